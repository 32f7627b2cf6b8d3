/**
 * Reads a model for `record`, and sets its data apart: a student's program will have
 * only the files that travel with the transcript.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { MAX_FILE_BYTES } from "../../transcript/files.ts";
import { isLikeTranscript } from "../../marking/find.ts";
import { isClutter } from "../../programs/files.ts";
import {
  type HandedIn,
  isPartOfProgram,
  readHandedIn,
} from "../../programs/handed_in.ts";
import type { Provided } from "../../programs/submission.ts";

/** How many files beside a single source file are offered to it, unless it names them. */
const MAX_BESIDE = 200;

/** A path that does not lead out of its folder. */
const WITHIN = /^(?!\.\.)[^/\\]+(\/(?!\.\.)[^/\\]+)*$/;

export function readModelFiles(
  path: string,
  args: readonly string[],
  { files: course, hiddenFiles }: Provided,
): { model: HandedIn; data: Record<string, Uint8Array> } {
  const handedIn = readHandedIn(path);
  const all = new Map(handedIn.files);
  const offer = (name: string, file: string, most: number): void => {
    if (all.has(name) || !existsSync(file)) return;
    const { isFile, size } = Deno.statSync(file);
    try {
      if (isFile && size <= most) all.set(name, Deno.readFileSync(file));
    } catch { /* The model could not have read it either. */ }
  };

  // The name of a file may be typed, or be an argument.
  const folder = handedIn.entry ? dirname(path) : path;
  for (const name of args.filter((word) => WITHIN.test(word))) {
    for (const root of [folder, "."]) {
      offer(name.replace(/^\.\//, ""), join(root, name), 50 * MAX_FILE_BYTES);
    }
  }
  const beside = [...Deno.readDirSync(folder)].map(({ name }) => name)
    .filter((name) => !isClutter(name) && !isPartOfProgram(name));
  for (const name of beside.sort().slice(0, MAX_BESIDE)) {
    offer(name, join(folder, name), 2 * MAX_FILE_BYTES);
  }

  const isData = (name: string): boolean =>
    !isPartOfProgram(name) && !isLikeTranscript(name);
  const files = new Map([...handedIn.files].filter(([name]) => !isData(name)));
  const data = [...all].filter(([name]) =>
    isData(name) && !course.has(name) && !hiddenFiles.has(name)
  );
  return { model: { ...handedIn, files }, data: Object.fromEntries(data) };
}
