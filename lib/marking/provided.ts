/**
 * Reads the data files and libraries that a course gives to programs.
 *
 * @module
 */

import { isAbsolute } from "node:path";
import { basename, dirname, join, normalize } from "node:path/posix";
import { quoted } from "../transcript/visible.ts";
import { Allowance, type Files, readItem } from "../programs/handed_in.ts";
import type { Provided } from "../programs/submission.ts";
import { slashed } from "../programs/system.ts";
import { UserError } from "../user_error.ts";
import { isLikeTranscript, isOfSuite, SETTINGS } from "./find.ts";
import type { Hidden } from "./hidden.ts";
import type { Settings } from "./settings.ts";

/** One file of those that `files` and `libraries` name. */
export interface CourseFile {
  readonly kind: "data" | "hidden data" | "library";
  /** The file or folder that the settings name. */
  readonly item: string;
  /** Its place in the suite's folder. */
  readonly path: string;
  /** Its path from the folder that holds the item. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Reads them all, less any transcripts that lie among them. */
export function readCourseFiles(
  root: string,
  { files, libraries }: Settings,
  hidden?: Hidden,
): CourseFile[] {
  const file = join(root, SETTINGS);
  const allowance = new Allowance(`${file}: what "files" and "libraries" name`);
  const read = (item: string): Files => {
    if (isAbsolute(item) || /^\.{1,2}(\/|$)/.test(normalize(slashed(item)))) {
      throw new UserError(
        `${file}: ${quoted(item)} must be inside the suite's folder.`,
      );
    }
    try {
      return readItem(join(root, item), allowance);
    } catch (error) {
      throw new UserError((error as Error).message);
    }
  };
  const all = [...files, ...libraries].flatMap((item, n) =>
    [...read(item)]
      .filter(([name]) => !isLikeTranscript(name) && !isOfSuite(name))
      .map(([name, bytes]): CourseFile => {
        const path = join(dirname(slashed(item)), name);
        const kind = n < files.length ? "data" : "library";
        return { kind, item, path, name, bytes };
      })
  );
  const secrets = hidden?.among(all.filter(({ kind }) => kind === "data"));
  return all.map((each) =>
    secrets?.has(each) ? { ...each, kind: "hidden data" } : each
  );
}

/** Each goes by its own name, and a data file by its place in the suite too. */
export function providedOf(all: readonly CourseFile[]): Provided {
  const namesOf = ({ kind, item, path, name }: CourseFile): string[] =>
    kind !== "library"
      ? [name, path]
      : basename(dirname(slashed(item))) === "node_modules"
      ? [`node_modules/${name}`]
      : [name];
  const of = (kind: CourseFile["kind"]): Files =>
    new Map(
      all.filter((each) => each.kind === kind).flatMap((each) =>
        namesOf(each).map((name) => [name, each.bytes] as const)
      ),
    );
  return {
    files: of("data"),
    hiddenFiles: of("hidden data"),
    libraries: of("library"),
  };
}
