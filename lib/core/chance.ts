/**
 * The second of a game's two ports: where its luck comes from.
 *
 * A game never calls `Math.random`. It is handed a {@linkcode Chance}, which
 * in play is random and in a test gives exactly the dice of a sample run.
 *
 * @module
 */

import type { Dialogue } from "./dialogue.ts";

/** A source of random whole numbers. */
export interface Chance {
  /** Draws a whole number from `low` to `high`, both included. */
  draw(low: number, high: number): number;

  /** Makes a draw and throws it away. Scripted chance ignores this. */
  skip(low: number, high: number): void;

  /** Starts the sequence that this seed names. Scripted chance ignores this. */
  seed(seed: bigint): void;
}

/** A game is a function of the two ports, and touches nothing else. */
export type Game = (dialogue: Dialogue, chance: Chance) => Promise<unknown>;

/**
 * Reads text as a seed, which is a signed 64-bit integer like Java's `long`,
 * or gives `undefined`.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(parseSeed("-9223372036854775808"), -(2n ** 63n));
 * assert.equal(parseSeed("9223372036854775808"), undefined);
 * ```
 */
export function parseSeed(text: string): bigint | undefined {
  if (!/^[+-]?0*\d{1,19}$/.test(text)) return undefined;
  const seed = BigInt(text);
  return seed === BigInt.asIntN(64, seed) ? seed : undefined;
}
