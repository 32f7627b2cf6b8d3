/**
 * Reads `suite.json`, as `docs/suites.md` describes it.
 *
 * @module
 */

import * as v from "valibot";
import { ALL_TOLERANCES } from "../transcript/tolerances.ts";
import { LIMIT_RANGES, type Limits } from "../programs/limits.ts";
import { object, parseJson } from "./json.ts";
import { MARKS, PRICES_SCHEMA } from "./prices.ts";
import { REQUIREMENT } from "./requires.ts";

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
const SCHEMA = object({
  format: v.optional(
    v.literal(1, "This release reads format 1, with no quotes."),
  ),
  title: v.optional(v.string()),
  /** A word to the marker, such as which marks are theirs to give. */
  note: v.optional(v.string()),
  /** What the assignment calls its entry point. */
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
    marks: MARKS,
    entry: names,
    requires,
    bonus: v.optional(v.boolean(), false),
    transcripts: v.pipe(strings, v.nonEmpty()),
  }))),
  hidden: v.optional(strings, []),
  /** When Gradescope shows students the hidden transcripts, in its own words. */
  reveal: v.optional(v.picklist(["after_due_date", "after_published"])),
  /** Set if a transcript's marks are earned whole, or not at all. */
  strict: v.optional(v.boolean(), false),
  /** What one slip costs, and all together. With this, a slip fails no transcript. */
  slips: v.optional(object({ each: MARKS, most: MARKS })),
  prices: PRICES_SCHEMA,
  /** The marks that only a person can give. */
  byHand: v.optional(v.array(object({ name, marks: MARKS })), []),
  files: v.optional(strings, []),
  libraries: v.optional(strings, []),
});

export type Settings = v.InferOutput<typeof SCHEMA>;

/** Reads the settings, or names the key that is wrong. */
export function parseSettings(text: string, file: string): Settings {
  return parseJson(SCHEMA, text, file);
}
