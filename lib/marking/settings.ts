/**
 * Reads `suite.json`, as `docs/suites.md` describes it.
 *
 * @module
 */

import * as v from "valibot";
import { ALL_TOLERANCES } from "../transcript/tolerances.ts";
import { LIMIT_RANGES, type Limits } from "../programs/limits.ts";
import { object, parseJson } from "./json.ts";
import { type Prices, PRICES_SCHEMA } from "./prices.ts";
import { REQUIREMENT } from "./requires.ts";

/** The times at which Gradescope can show a test, in its own words. */
const REVEALS = ["after_due_date", "after_published"] as const;

/** Every key is optional. */
export interface Settings {
  readonly title?: string;
  readonly note?: string;
  readonly entry: string[];
  readonly requires: string[];
  readonly tolerate: (typeof ALL_TOLERANCES)[number][];
  readonly limits: Partial<Limits>;
  readonly tasks?: {
    name: string;
    marks: number;
    bonus: boolean;
    transcripts: string[];
    entry: string[];
    requires: string[];
  }[];
  readonly hidden: string[];
  readonly reveal?: (typeof REVEALS)[number];
  readonly strict: boolean;
  readonly slips?: SlipPrice;
  readonly prices: Prices;
  readonly byHand: { name: string; marks: number }[];
  readonly files: string[];
  readonly libraries: string[];
}

/** What one slip of wording costs, and all of them together. */
export interface SlipPrice {
  readonly each: number;
  readonly most: number;
}

function limit(name: keyof Limits) {
  const [least, most] = LIMIT_RANGES[name];
  return v.optional(v.pipe(v.number(), v.minValue(least), v.maxValue(most)));
}

const strings = v.array(v.string());
const names = v.optional(
  v.union(
    [strings, v.pipe(v.string(), v.transform((name) => [name]))],
    "This should be a name, or a list of names.",
  ),
  [],
);
const name = v.pipe(v.string(), v.nonEmpty());
const requires = v.optional(
  v.array(v.pipe(
    v.string(),
    v.transform((text) => text.replace(/\s|\(\s*\)/g, "")),
    v.regex(REQUIREMENT, 'This should be like "Die", "Die.roll" or "*.roll".'),
  )),
  [],
);
const marks = v.pipe(v.number(), v.minValue(0), v.finite());
const SCHEMA = object({
  format: v.optional(
    v.literal(1, "This release reads format 1, with no quotes."),
  ),
  title: v.optional(v.string()),
  note: v.optional(v.string()),
  entry: names,
  requires,
  tolerate: v.optional(
    v.array(v.pipe(v.string(), v.toLowerCase(), v.picklist(ALL_TOLERANCES))),
    [],
  ),
  limits: v.optional(
    object({
      seconds: limit("seconds"),
      outputMB: limit("outputMB"),
      memoryMB: limit("memoryMB"),
    }),
    {},
  ),
  tasks: v.optional(v.array(object({
    name,
    marks,
    entry: names,
    requires,
    bonus: v.optional(v.boolean(), false),
    transcripts: v.pipe(strings, v.nonEmpty()),
  }))),
  hidden: v.optional(strings, []),
  reveal: v.optional(v.picklist(REVEALS)),
  strict: v.optional(v.boolean(), false),
  slips: v.optional(object({ each: marks, most: marks })),
  prices: PRICES_SCHEMA,
  byHand: v.optional(v.array(object({ name, marks })), []),
  files: v.optional(strings, []),
  libraries: v.optional(strings, []),
});

/** Reads the settings, or names the key that is wrong. */
export function parseSettings(text: string, file: string): Settings {
  return parseJson(SCHEMA, text, file);
}
