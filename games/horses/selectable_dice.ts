/**
 * The five dice of Horses, some of which can be held back from a roll.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { SeededChance } from "../../mod.ts";
 *
 * const dice = new SelectableDice(new SeededChance(11223344n));
 * dice.roll();
 * assert.deepEqual(dice.getFaces(), [2, 4, 5, 2, 6]);
 * dice.keep([5]);
 * dice.roll();
 * assert.deepEqual(dice.getFaces(), [1, 1, 6, 4, 6]);
 * ```
 *
 * @module
 */

import type { Chance } from "../../lib/core/chance.ts";
import { Die, SIDES } from "../die.ts";
import type { Faces } from "../faces.ts";

/** How many dice Horses is played with. */
export const DICE = 5;

/** Five dice, numbered from 1. A kept die stays in its place. */
export class SelectableDice {
  readonly #chance: Chance;
  readonly #dice: Die[];
  #keptNumbers: readonly number[] = [];

  /** Makes five dice, with none kept. */
  constructor(chance: Chance) {
    this.#chance = chance;
    this.#dice = Array.from({ length: DICE }, () => new Die(chance));
  }

  /** Keeps the dice with these numbers, and lets all the others go. */
  keep(dieNumbers: readonly number[]): void {
    this.#keptNumbers = dieNumbers;
  }

  /** Says, for each die in order, whether it is kept. */
  getKept(): boolean[] {
    return this.#dice.map((_, index) => this.#keptNumbers.includes(index + 1));
  }

  /** Gives the five faces, in order. */
  getFaces(): Faces {
    return this.#dice.map((die) => die.getFaceValue());
  }

  /**
   * Rolls the dice that are not kept.
   *
   * A kept die makes a draw too, and throws it away. That looks wasteful, but
   * the handout's program did so, and only this way do its good-luck numbers
   * give the dice of its sample runs.
   */
  roll(): void {
    const kept = this.getKept();
    for (const [index, die] of this.#dice.entries()) {
      if (kept[index]) this.#chance.skip(1, SIDES);
      else die.roll();
    }
  }
}
