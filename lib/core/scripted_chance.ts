/**
 * Loaded dice: chance that gives the values you chose, in order.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const chance = new ScriptedChance([4, 20580]);
 * assert.equal(chance.draw(1, 6), 4);
 * assert.equal(chance.draw(10000, 99999), 20580);
 * ```
 *
 * @module
 */

import type { Chance } from "./chance.ts";
import { SeededChance } from "./seeded_chance.ts";

/** Gives some chosen values first, then hands over to another source. */
export class ScriptedChance implements Chance {
  readonly #values: number[];
  readonly #afterwards: Chance;

  /** Scripts these values, to be followed by draws from `afterwards`. */
  constructor(
    values: readonly number[],
    afterwards: Chance = new SeededChance(),
  ) {
    this.#values = [...values];
    this.#afterwards = afterwards;
  }

  /** Gives the next value, or throws a `RangeError` if it does not fit. */
  draw(low: number, high: number): number {
    const value = this.#values.shift();
    if (value === undefined) return this.#afterwards.draw(low, high);
    if (value < low || value > high) {
      throw new RangeError(
        `The next chosen value is ${value}, but the game needs one from ${low} to ${high}.`,
      );
    }
    return value;
  }

  /** Never uses up a scripted value: a script lists only what is thrown. */
  skip(low: number, high: number): void {
    if (this.#values.length === 0) this.#afterwards.skip(low, high);
  }

  /** Seeds only what comes after the script. */
  seed(seed: bigint): void {
    this.#afterwards.seed(seed);
  }
}
