/**
 * The flags that load the dice.
 *
 * @module
 */

import { type Chance, parseSeed } from "../core/chance.ts";
import { ScriptedChance } from "../core/scripted_chance.ts";
import { SeededChance } from "../core/seeded_chance.ts";
import { quoted } from "../transcript/visible.ts";
import { UserError } from "../user_error.ts";
import type { Given } from "./command.ts";

export const CHANCE_FLAGS = {
  seed: { value: "N", help: "Make the dice repeatable" },
  dice: { value: '"4 5 1"', help: "Throw these values first" },
};

export function parseSeedFlag(text?: string): bigint | undefined {
  const seed = parseSeed(text ?? "");
  if (text === undefined || seed !== undefined) return seed;
  throw new UserError(
    `--seed takes a whole number of up to 18 digits, not ${quoted(text)}.`,
  );
}

export function chanceFrom(flags: Given<typeof CHANCE_FLAGS>): Chance {
  const values = flags.dice?.match(/[^\s,]+/g) ?? [];
  const bad = values.find((value) => !/^\d{1,9}$/.test(value));
  if (bad) {
    throw new UserError(
      `--dice takes whole numbers, such as "4 5 1", not ${quoted(bad)}.`,
    );
  }
  const seeded = new SeededChance(parseSeedFlag(flags.seed));
  return new ScriptedChance(values.map(Number), seeded);
}
