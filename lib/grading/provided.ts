/**
 * Reads the data files and libraries that a course gives to every program.
 *
 * @module
 */

import { basename, dirname, isAbsolute, join, normalize } from "node:path";
import { quoted } from "../harness/visible.ts";
import { Allowance, type Files, readItem } from "../programs/handed_in.ts";
import type { Provided } from "../programs/submission.ts";
import { slashed } from "../programs/system.ts";
import { UserError } from "../user_error.ts";
import { SETTINGS } from "./find.ts";
import type { Settings } from "./settings.ts";

/** Each goes by its own name, and a data file by the path that the suite gives too. */
export function readProvided(
  root: string,
  { files, libraries }: Settings,
): Provided {
  const read = reader(root);
  return {
    files: new Map(
      files.flatMap((
        path,
      ) => [...read(path, "."), ...read(path, dirname(path))]),
    ),
    libraries: new Map(libraries.flatMap((path) => [
      ...read(
        path,
        basename(dirname(path)) === "node_modules" ? "node_modules" : ".",
      ),
    ])),
  };
}

/** Gives them all by their places in the suite's folder, to copy it. */
export function providedInPlace(
  root: string,
  { files, libraries }: Settings,
): Files {
  const read = reader(root);
  return new Map(
    [...files, ...libraries].flatMap((path) => [...read(path, dirname(path))]),
  );
}

function reader(root: string): (path: string, into: string) => Files {
  const file = join(root, SETTINGS);
  const allowance = new Allowance(`${file}: what "files" and "libraries" name`);
  const items = new Map<string, Files>();
  return (path, into) => {
    if (isAbsolute(path) || /^\.{1,2}(\/|$)/.test(slashed(normalize(path)))) {
      throw new UserError(
        `${file}: ${quoted(path)} must be inside the suite's folder.`,
      );
    }
    try {
      if (!items.has(path)) {
        items.set(path, readItem(join(root, path), allowance));
      }
    } catch (error) {
      throw new UserError((error as Error).message);
    }
    return new Map(
      [...items.get(path)!].map((
        [name, bytes],
      ) => [slashed(join(into, name)), bytes]),
    );
  };
}
