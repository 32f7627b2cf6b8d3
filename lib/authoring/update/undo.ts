/**
 * Keeps what each `--update` replaced, in the suite's own folder, so that the
 * updates can be taken back from the latest to the first.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { parseJson } from "../../marking/json.ts";
import { save } from "../../save.ts";
import { UserError } from "../../user_error.ts";

/** One transcript's whole text, on either side of an update. */
export interface Rewrite {
  /** Its path within the suite's folder. */
  readonly file: string;
  readonly before: string;
  readonly after: string;
}

const SCHEMA = v.array(
  v.object({ file: v.string(), before: v.string(), after: v.string() }),
);

function recordOf(root: string, n: number): string {
  return join(root, ".updates", `${n}.json`);
}

function countIn(root: string): number {
  let count = 0;
  while (existsSync(recordOf(root, count + 1))) count++;
  return count;
}

/** Writes the new texts, having kept the old. */
export function rewrite(root: string, all: readonly Rewrite[]): void {
  const record = recordOf(root, countIn(root) + 1);
  save(record, JSON.stringify(all, null, 2));
  try {
    for (const { file, after } of all) save(join(root, file), after);
  } catch (error) {
    undo(root);
    throw error;
  }
}

/** Takes back the latest update, and gives the files that it had changed. */
export function undo(root: string): string[] {
  const record = recordOf(root, countIn(root));
  if (!existsSync(record)) return [];
  const changed = parseJson(SCHEMA, Deno.readTextFileSync(record), record)
    .filter(({ file, before, after }) => {
      const path = join(root, file);
      const now = existsSync(path) && Deno.readTextFileSync(path);
      if (now === before || now === after) return now === after;
      throw new UserError(
        `${path} has been edited or removed since the update, so nothing was changed. Its old text is in ${record}.`,
      );
    });
  for (const { file, before } of changed) save(join(root, file), before);
  Deno.removeSync(record);
  return changed.map(({ file }) => join(root, file));
}
