/**
 * JSON files that a person writes or reads.
 *
 * @module
 */

import * as v from "valibot";
import { UserError } from "../user_error.ts";

/** An object with no keys but these. */
export function object<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected }) => {
    if (expected === "Object") return "This should be an object.";
    return expected === "never"
      ? `There is no such key. Choose from ${Object.keys(entries).join(", ")}.`
      : "This key is missing.";
  });
}

/** Reads the text, or names the key that is wrong. */
export function parseJson<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
  file: string,
): v.InferOutput<Schema> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new UserError(`${file} is not JSON: ${(error as Error).message}`);
  }
  const { success, output, issues } = v.safeParse(schema, json);
  if (success) return output;
  const key = v.getDotPath(issues[0]);
  throw new UserError(`${file}: ${key ? `${key}: ` : ""}${issues[0].message}`);
}

/** Lays a value out for a person to read. */
export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
