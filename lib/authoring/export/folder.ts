/**
 * Keeps an exported folder up to date. A list in it says what was written, so
 * that a later export replaces those files and nobody else's.
 *
 * @module
 */

import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import * as v from "valibot";
import { isLikeTranscript, isOfSuite, readText } from "../../marking/find.ts";
import { parseJson } from "../../marking/json.ts";
import { filesIn } from "../../programs/files.ts";
import type { Files } from "../../programs/handed_in.ts";
import { save } from "../../save.ts";
import { fileError, UserError } from "../../user_error.ts";

/** Holds the digest of each file that was written, by its path. */
const LIST = ".exported.json";

/** Writes the files, and gives the paths of the earlier ones that it removed. */
export function exportTo(
  folder: string,
  files: Files,
  root?: string,
): string[] {
  try {
    if (root !== undefined) refuseOverlap(folder, root);
    const stale = replaceable(folder, files).filter((path) => !files.has(path));
    for (const path of stale) remove(folder, path);
    for (const [path, bytes] of files) save(join(folder, path), bytes);
    const digests = [...files].map(([path, bytes]) => [path, digestOf(bytes)]);
    const list = JSON.stringify(Object.fromEntries(digests), null, 2);
    save(join(folder, LIST), `${list}\n`);
    return stale;
  } catch (error) {
    throw fileError("write", folder, error);
  }
}

function refuseOverlap(folder: string, root: string): void {
  const [to, from] = [folder, root].map((path) => join(real(path), sep));
  if (!to.startsWith(from) && !from.startsWith(to)) return;
  const is = to === from ? "is" : to.startsWith(from) ? "is inside" : "holds";
  throw new UserError(
    `${folder} ${is} the suite itself. Name a folder apart from it.`,
  );
}

/** Follows links, in as much of a path as exists. */
function real(given: string): string {
  const path = resolve(given);
  const parent = dirname(path);
  return existsSync(path) || parent === path
    ? Deno.realPathSync(path)
    : join(real(parent), path.slice(parent.length));
}

/** Lists an earlier export's files, or refuses if any other is in the way. */
function replaceable(folder: string, files: Files): string[] {
  if (!existsSync(folder)) return [];
  const refuse = (path: string, why: string): never => {
    const advice = "Move it away, or name another folder.";
    const file = join(folder, path);
    throw new UserError(`${file} ${why}, so nothing was written. ${advice}`);
  };
  const present = new Set(filesIn(folder));
  for (const path of [...files.keys(), LIST]) {
    let part = "";
    for (const name of path.split("/")) {
      part += part ? `/${name}` : name;
      const there = lstatSync(join(folder, part), { throwIfNoEntry: false });
      if (!there) break;
      // Writing would follow a link.
      if (part === path ? !there.isFile() : !there.isDirectory()) {
        refuse(part, "is in the way");
      }
      if (part === path && path !== LIST) present.add(path);
    }
  }

  const list = join(folder, LIST);
  const written = new Map(Object.entries(
    existsSync(list)
      ? parseJson(v.record(v.string(), v.string()), readText(list), list)
      : {},
  ));
  return [...present].filter((path) => {
    const matters = written.has(path) || files.has(path) ||
      isLikeTranscript(path) || isOfSuite(path);
    if (!matters) return false;
    const digest = digestOf(Deno.readFileSync(join(folder, path)));
    // One that is already as it will be was left by an export that was cut short.
    const isDone = files.has(path) && digest === digestOf(files.get(path)!);
    if (isDone || digest === written.get(path)) return true;
    return written.has(path)
      ? refuse(path, "has been changed since it was exported")
      : refuse(path, "was not written by export");
  });
}

/** Git may have changed the ends of lines since. */
function digestOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes.filter((byte) => byte !== 13))
    .digest("hex");
}

/** The name of an empty folder would tell what has been hidden. */
function remove(folder: string, path: string): void {
  do {
    Deno.removeSync(join(folder, path));
    path = dirname(path);
  } while (path !== "." && readdirSync(join(folder, path)).length === 0);
}
