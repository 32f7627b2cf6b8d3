/**
 * For games that can come back to where they were, so that there is no last
 * position to work backwards from.
 *
 * @module
 */

import { ROUNDING } from "./hands.ts";

/**
 * Improves some estimates again and again, until they stop changing.
 *
 * How many throws does it take to get a 6? One, and five times in six we are
 * back where we began:
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const [throws] = settle([0], ([throws]) => [1 + 5 / 6 * throws]);
 * assert.equal(throws.toFixed(6), "6.000000");
 * ```
 */
export function settle(
  estimates: readonly number[],
  improve: (estimates: readonly number[]) => number[],
): number[] {
  while (true) {
    const better = improve(estimates);
    const changed = better.some((value, index) =>
      Math.abs(value - estimates[index]) > ROUNDING
    );
    if (!changed) return better;
    estimates = better;
  }
}
