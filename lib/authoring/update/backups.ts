/**
 * Keeps what each `--update` replaced, in the suite's own folder, so that the
 * updates can be taken back from the latest to the first.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import * as v from "valibot";
import { readText } from "../../marking/find.ts";
import { parseJson } from "../../marking/json.ts";
import { save } from "../../save.ts";
import { UserError } from "../../user_error.ts";

/** A transcript's text as it was read, and as it is to be. */
export interface NewText {
  /** Its suite's folder, and its path within that. */
  readonly root: string;
  readonly file: string;
  readonly text: string;
  readonly updated: string;
}

const BYTE_ORDER_MARK = "\ufeff";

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

/** Writes all the new texts, having kept the old, or else none. */
export function saveAll(all: readonly NewText[]): void {
  const edited = all.find(({ root, file, text }) =>
    readText(join(root, file)) !== text
  );
  if (edited) {
    const path = join(edited.root, edited.file);
    throw new UserError(
      `${path} was edited meanwhile, so nothing was changed.`,
    );
  }
  const begun: string[] = [];
  try {
    for (const [root, own] of Map.groupBy(all, ({ root }) => resolve(root))) {
      const changes = own.map(({ file, updated }) => {
        const before = Deno.readTextFileSync(join(root, file));
        const start = before.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
        return { file, before, after: start + updated };
      });
      save(recordOf(root, countIn(root) + 1), JSON.stringify(changes, null, 2));
      begun.push(root);
      for (const { file, after } of changes) save(join(root, file), after);
    }
  } catch (error) {
    begun.forEach(undo);
    throw new UserError(`${(error as Error).message} Nothing was changed.`);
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
