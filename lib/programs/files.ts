/**
 * Trees of files, held in memory.
 *
 * @module
 */

import { existsSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileError } from "../user_error.ts";
import type { Account } from "./account.ts";

/** Files by their paths within a folder. */
export type Tree = Readonly<Record<string, Uint8Array | string>>;

/** A source file's path and text. */
export interface Source {
  readonly path: string;
  readonly text: string;
}

/** Says whether a file or folder is a tool's, and no part of anybody's program. */
export function isClutter(name: string): boolean {
  return /^(\..*|__MACOSX|__pycache__|venv|CMakeFiles|Thumbs\.db|desktop\.ini)$/
    .test(name);
}

/** Writes a tree into a folder. */
export function writeTree(folder: string, tree: Tree): void {
  Deno.mkdirSync(folder, { recursive: true });
  for (const [path, content] of Object.entries(tree)) {
    const file = join(folder, path);
    try {
      Deno.mkdirSync(dirname(file), { recursive: true });
      if (typeof content === "string") Deno.writeTextFileSync(file, content);
      else Deno.writeFileSync(file, content);
    } catch (error) {
      // A zip may hold a name that this system does not allow.
      throw fileError("make a copy of", path, error);
    }
  }
}

/** Makes a folder that an account, if one is named, may write in. */
export function makeFolder(folder: string, owner?: Account): void {
  Deno.mkdirSync(folder);
  if (owner) Deno.chownSync(folder, owner.uid, owner.gid);
}

/** Removes a folder if it is there. Windows keeps one until a killed process has left it. */
export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** Finds the first of some files that is beside a path within `root`, or in a folder above it. */
export function fileAround(
  root: string,
  path: string,
  ...names: string[]
): string | undefined {
  const folder = dirname(path);
  return names.map((name) => join(root, folder, name)).find(existsSync) ??
    (folder === "." ? undefined : fileAround(root, folder, ...names));
}

/**
 * Yields all that is under a folder, each folder before what it holds, less what
 * `skips` names. A link could lead anywhere, so none is followed.
 */
export function* entriesIn(
  root: string,
  skips: (name: string, path: string) => boolean = isClutter,
  folder: string = "",
): Generator<Deno.DirEntry & { path: string }> {
  for (const entry of Deno.readDirSync(join(root, folder))) {
    const path = folder + entry.name;
    if (skips(entry.name, path)) continue;
    yield { ...entry, path };
    if (entry.isDirectory) yield* entriesIn(root, skips, `${path}/`);
  }
}

/** Yields the path of each file that is somebody's work. */
export function filesIn(
  root: string,
  folder: string = "",
): IteratorObject<string> {
  return entriesIn(root, isClutter, folder).filter(({ isFile }) => isFile)
    .map(({ path }) => path);
}
