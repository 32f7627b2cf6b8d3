/**
 * Reads `suite.json`, as `docs/instructors.md` describes it.
 *
 * @module
 */

import * as v from "valibot";
import { ALL_TOLERANCES } from "../harness/tolerances.ts";
import { LIMIT_RANGES, type Limits } from "../programs/limits.ts";
import { UserError } from "../user_error.ts";

/** Every key is optional. */
export interface Settings {
  readonly title?: string;
  readonly note?: string;
  readonly entry: string[];
  readonly tolerate: (typeof ALL_TOLERANCES)[number][];
  readonly limits: Partial<Limits>;
  readonly tasks?: {
    name: string;
    marks: number;
    bonus: boolean;
    transcripts: string[];
  }[];
  readonly hidden: string[];
}

function object<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.strictObject(entries, ({ expected }) => {
    if (expected === "Object") return "This should be an object.";
    return expected === "never"
      ? `There is no such key. Choose from ${Object.keys(entries).join(", ")}.`
      : "This key is missing.";
  });
}

function limit(name: keyof Limits) {
  const [least, most] = LIMIT_RANGES[name];
  return v.optional(v.pipe(v.number(), v.minValue(least), v.maxValue(most)));
}

const strings = v.array(v.string());
const SCHEMA = object({
  format: v.optional(
    v.literal(1, "This release reads format 1, with no quotes."),
  ),
  title: v.optional(v.string()),
  note: v.optional(v.string()),
  entry: v.optional(strings, []),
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
    name: v.pipe(v.string(), v.nonEmpty()),
    marks: v.pipe(v.number(), v.minValue(0), v.finite()),
    bonus: v.optional(v.boolean(), false),
    transcripts: v.pipe(strings, v.nonEmpty()),
  }))),
  hidden: v.optional(strings, []),
});

/** Reads the settings, or names the key that is wrong. */
export function parseSettings(text: string, file: string): Settings {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new UserError(`${file} is not JSON: ${(error as Error).message}`);
  }
  const { success, output, issues } = v.safeParse(SCHEMA, json);
  if (success) return output;
  const key = v.getDotPath(issues[0]);
  throw new UserError(`${file}: ${key ? `${key}: ` : ""}${issues[0].message}`);
}
