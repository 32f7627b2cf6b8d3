/**
 * The five dice of Horses, some of which can be held back from a roll.
 *
 * A `SeededChance` always gives the same dice for the same seed. Here die 5 is
 * kept, so the second roll changes only the other four:
 *
 * ```example
 * const dice = new SelectableDice(new SeededChance(BigInt(11223344)));
 * dice.roll();
 * dice.getFaces() gives [2, 4, 5, 2, 6]
 * dice.keep([5]);
 * dice.roll();
 * dice.getFaces() gives [1, 1, 6, 4, 6]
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
  private chance: Chance;
  private dice: Die[] = [];
  private keptNumbers: readonly number[] = [];

  /** Makes five dice, with none kept. */
  constructor(chance: Chance) {
    this.chance = chance;
    while (this.dice.length < DICE) {
      this.dice.push(new Die(chance));
    }
  }

  /** Keeps the dice with these numbers, and lets all the others go. */
  keep(dieNumbers: readonly number[]): void {
    this.keptNumbers = dieNumbers;
  }

  /** Says, for each die in order, whether it is kept. */
  getKept(): boolean[] {
    const kept: boolean[] = [];
    for (let dieNumber = 1; dieNumber <= DICE; dieNumber++) {
      kept.push(this.keptNumbers.includes(dieNumber));
    }
    return kept;
  }

  /** Gives the five faces, in order. */
  getFaces(): Faces {
    const faces: number[] = [];
    for (const die of this.dice) {
      faces.push(die.getFaceValue());
    }
    return faces;
  }

  /**
   * Rolls the dice that are not kept.
   *
   * A kept die skips a random number. That looks wasteful, but the handout's
   * program did so, and only this way do its good-luck numbers give the dice
   * of its sample runs.
   */
  roll(): void {
    const kept = this.getKept();
    for (let index = 0; index < DICE; index++) {
      if (kept[index]) {
        this.chance.skip(1, SIDES);
      } else {
        this.dice[index].roll();
      }
    }
  }
}
