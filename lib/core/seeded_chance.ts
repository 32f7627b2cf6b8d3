/**
 * Chance that can be repeated: the same seed always gives the same draws.
 *
 * It follows the algorithm that Java documents for `java.util.Random`, because
 * the sample runs of Horses were made with that generator. Here is the first
 * roll of the first one:
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const chance = new SeededChance(11223344n);
 * const roll = Array.from({ length: 5 }, () => chance.draw(1, 6));
 * assert.deepEqual(roll, [2, 4, 5, 2, 6]);
 * ```
 *
 * @module
 */

import type { Chance } from "./chance.ts";

const MULTIPLIER = 0x5deece66dn;
const INCREMENT = 11n;
const STATE_BITS = 48;

/** How many different values one step of the generator can give. */
const STEP_VALUES = 2 ** 31;

/** A generator that draws what `java.util.Random` would from the same seed. */
export class SeededChance implements Chance {
  /** A `bigint`, since the products are too long for a `number` to hold. */
  #state = 0n;

  /** Starts from this seed, or from an unpredictable one. */
  constructor(seed: bigint = crypto.getRandomValues(new BigInt64Array(1))[0]) {
    this.seed(seed);
  }

  /** Java's `setSeed`. */
  seed(seed: bigint): void {
    this.#state = BigInt.asUintN(STATE_BITS, seed ^ MULTIPLIER);
  }

  /** Java's `low + nextInt(high - low + 1)`. */
  draw(low: number, high: number): number {
    const count = high - low + 1;
    if (!Number.isInteger(count) || count < 1 || count >= STEP_VALUES) {
      throw new RangeError(`Cannot draw a whole number in ${low}..${high}.`);
    }

    // A power of two takes the top bits, which are the most random ones.
    if (STEP_VALUES % count === 0) {
      return low + Math.floor(this.#step() / (STEP_VALUES / count));
    }

    // Anything else takes a remainder. The last few values would make small
    // remainders slightly more likely, so they are drawn again.
    const fairValues = STEP_VALUES - STEP_VALUES % count;
    let value = this.#step();
    while (value >= fairValues) value = this.#step();
    return low + value % count;
  }

  /** Moves on just as far as a draw would. */
  skip(low: number, high: number): void {
    this.draw(low, high);
  }

  /** Scrambles the state once more and returns its top 31 bits. */
  #step(): number {
    const next = this.#state * MULTIPLIER + INCREMENT;
    this.#state = BigInt.asUintN(STATE_BITS, next);
    return Number(this.#state >> 17n);
  }
}
