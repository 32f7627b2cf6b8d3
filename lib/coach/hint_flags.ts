/**
 * Reads the flags that describe a position, and refuses what cannot be.
 *
 * @module
 */

import { wholeNumber } from "../core/dialogue.ts";
import type { Faces } from "../core/views.ts";
import { quoted } from "../transcript/visible.ts";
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

/** Reads `--dice`, with or without anything between the faces. */
export function diceFlag(flags: HintFlags, count: number): Faces {
  const faces = (textOf(flags, "dice").match(/\d|[^\s,]+/g) ?? []).map(
    (word) => {
      const face = wholeNumber(word, 1, SIDES);
      if (face !== undefined) return face;
      throw new UserError(
        `--dice takes faces from 1 to ${SIDES}, not ${quoted(word)}.`,
      );
    },
  );
  if (faces.length === count) return faces;
  throw new UserError(
    `This game has ${count} dice, but --dice gives ${faces.length}.`,
  );
}

/** Reads a list of entries, each by its number or the start of its name. */
export function entriesFlag(
  flags: HintFlags,
  name: string,
  entries: readonly string[],
): number[] {
  const plain = (text: string): string =>
    text.toLowerCase().replace(/[\s_-]/g, "");
  const named = (text: string): string[] =>
    entries.filter((entry) =>
      plain(text) && plain(entry).startsWith(plain(text))
    );

  // A space is either inside a name or between two entries.
  const words = textOf(flags, name).split(",").flatMap((part) =>
    named(part).length > 0 ? [part.trim()] : part.match(/\S+/g) ?? []
  );
  return words.map((word) => {
    const found = named(word);
    if (found.length > 1) {
      throw new UserError(`${quoted(word)} could be ${found.join(" or ")}.`);
    }
    const number = entries.indexOf(found[0]) + 1 ||
      wholeNumber(word, 1, entries.length);
    if (number) return number;
    throw new UserError(
      `--${name} takes numbers from 1 to ${entries.length}, or names, not ${
        quoted(word)
      }. The entries are ${entries.join(", ")}.`,
    );
  });
}

function textOf(flags: HintFlags, name: string, usual?: number): string {
  const text = flags[name] ?? usual;
  if (text === undefined) throw new UserError(`--${name} is missing.`);
  return String(text).trim();
}
