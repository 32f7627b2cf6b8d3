/**
 * Reads the flags that describe a position, and refuses what cannot be.
 *
 * @module
 */

import { wholeNumber } from "../core/dialogue.ts";
import type { Faces } from "../core/views.ts";
import { quoted } from "../harness/visible.ts";
import { SIDES } from "../solver/hands.ts";
import { UserError } from "../user_error.ts";
import type { HintFlags } from "./coach.ts";

/** Reads a whole number. Without `usual`, the flag must be given. */
export function numberFlag(
  flags: HintFlags,
  name: string,
  [low, high]: [number, number],
  usual?: number,
): number {
  const text = textOf(flags, name, usual);
  if (/^[+-]?\d+$/.test(text) && low <= +text && +text <= high) return +text;
  throw new UserError(
    `--${name} takes a whole number from ${low} to ${high}, not ${
      quoted(text)
    }.`,
  );
}

/** Reads numbers from 1 to `high`, with spaces or commas between. */
export function listFlag(
  flags: HintFlags,
  name: string,
  high: number,
): number[] {
  const words = textOf(flags, name).match(/[^\s,]+/g) ?? [];
  return words.map((word) => {
    const value = wholeNumber(word, 1, high);
    if (value !== undefined) return value;
    throw new UserError(
      `--${name} takes numbers from 1 to ${high}, with spaces or commas between, not ${
        quoted(word)
      }.`,
    );
  });
}

/** Reads `--dice`. */
export function diceFlag(flags: HintFlags, count: number): Faces {
  const faces = listFlag(flags, "dice", SIDES);
  if (faces.length === count) return faces;
  throw new UserError(
    `This game has ${count} dice, but --dice gives ${faces.length}.`,
  );
}

function textOf(flags: HintFlags, name: string, usual?: number): string {
  const text = flags[name] ?? usual;
  if (text === undefined) throw new UserError(`--${name} is missing.`);
  return String(text).trim();
}
