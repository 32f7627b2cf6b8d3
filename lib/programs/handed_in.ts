/**
 * Reads the files that somebody hands in, within limits.
 *
 * @module
 */

import { basename, dirname, join } from "node:path";
import { fileError, UserError } from "../user_error.ts";
import { filesIn } from "./files.ts";
import { mentions, stemOf } from "./language.ts";
import { languageOf } from "./languages/index.ts";

/** What a program may need without naming it. */
const UNNAMED = /^(package\.json|deno\.jsonc?|.*\.jar)$/;
const MAX_FILES = 2000;
const MAX_BYTES = 50_000_000;

/** Files by their paths, as they came. */
export type Files = ReadonlyMap<string, Uint8Array>;

export interface HandedIn {
  /** What a message calls it. */
  readonly name: string;
  readonly files: Files;
  /** Set if it was one source file that was named. */
  readonly entry?: string;
}

/** A submission that cannot be run until a person has looked at it. */
export class SubmissionError extends UserError {}

/** Counts one submission's files before they are read, and refuses too many. */
export class Allowance {
  #files = 0;
  #bytes = 0;

  constructor(readonly name: string) {}

  take(bytes: number): void {
    if (++this.#files > MAX_FILES || (this.#bytes += bytes) > MAX_BYTES) {
      throw new SubmissionError(
        `${this.name} is over the limit of ${MAX_FILES} files or ${
          MAX_BYTES / 1e6
        } MB.`,
      );
    }
  }
}

/** Tells code, and what it is built with, from data. */
export function isPartOfProgram(path: string): boolean {
  return Boolean(languageOf(path)) || UNNAMED.test(basename(path)) ||
    path.includes("node_modules/");
}

/** Reads a folder, or a file with whatever beside it it names. */
export function readHandedIn(path: string): HandedIn {
  const files = readItem(path, new Allowance(path));
  const entry = basename(path);
  if (!files.has(entry)) return { name: path, files: outOfFolder(files) };
  return languageOf(path)
    ? { name: path, files: readWithCompanions(path), entry }
    : { name: path, files };
}

/** Reads a file, or all of a folder, with paths that start at its own name. */
export function readItem(path: string, allowance: Allowance): Files {
  return reading(path, () => {
    const [root, name] = [dirname(path), basename(path)];
    const isFolder = Deno.statSync(path).isDirectory;
    const files = new Map<string, Uint8Array>();
    for (const file of isFolder ? filesIn(root, `${name}/`) : [name]) {
      const { size, isFile } = Deno.statSync(join(root, file));
      allowance.take(size);
      if (isFile) files.set(file, Deno.readFileSync(join(root, file)));
    }
    return files;
  });
}

/** Moves files up out of the folder that they are all in. */
export function outOfFolder(files: Files): Files {
  const inner = (path: string): string => path.slice(path.indexOf("/") + 1);
  return new Map([...files].map(([path, bytes]) => [inner(path), bytes]));
}

function reading<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new SubmissionError(fileError("read", path, error).message);
  }
}

/** It may be among a thousand other people's. */
function readWithCompanions(path: string): Files {
  const root = dirname(path);
  const allowance = new Allowance(root);
  const { extension } = languageOf(path)!;
  const files = new Map(readItem(path, allowance));
  const unread = reading(path, () => new Set(Deno.readDirSync(root)));
  // A loop over a map also visits what is added on the way.
  for (const [file, bytes] of files) {
    if (!extension.test(file)) continue;
    const text = new TextDecoder().decode(bytes);
    for (const entry of unread) {
      const { name, isFile, isDirectory } = entry;
      const word = extension.test(name) ? stemOf(name) : name;
      const isNamed = isDirectory
        ? [`${name}/`, `import ${name}`, `from ${name}`]
          .some((form) => text.includes(form))
        : isFile && (mentions(text, word) || UNNAMED.test(name));
      if (!isNamed || files.has(name)) continue;
      unread.delete(entry);
      readItem(join(root, name), allowance)
        .forEach((content, each) => files.set(each, content));
    }
  }
  return files;
}
