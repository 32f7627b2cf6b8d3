/**
 * Reads the drivers that a suite's transcripts name.
 *
 * @module
 */

import { join as joinOnDisk } from "node:path";
import { dirname, isAbsolute, join } from "node:path/posix";
import { type Transcript, TranscriptError } from "../transcript/transcript.ts";
import { quoted } from "../transcript/visible.ts";
import type { Source } from "../programs/files.ts";
import { languageOf } from "../programs/languages/index.ts";
import { UserError } from "../user_error.ts";
import { readText } from "./find.ts";

/** Reads the driver of the transcript at `path`, if it has one. Its path starts at `root`. */
export function driverOf(
  { driver, file }: Transcript,
  root: string,
  path: string,
): Source | undefined {
  if (!driver) return undefined;
  try {
    if (isAbsolute(driver.path)) {
      throw new UserError("A driver's path starts at the transcript's folder.");
    }
    const place = join(dirname(path), driver.path);
    return { path: place, text: readDriver(joinOnDisk(root, place)) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new TranscriptError(file, driver.line, error.message);
  }
}

export function readDriver(path: string): string {
  if (!languageOf(path)) {
    throw new UserError(
      `A driver is a source file, and ${quoted(path)} is not.`,
    );
  }
  return readText(path);
}

/** Gives the drivers that a copy of some tests must have, by their paths in it. */
export function driverFiles(
  tests: readonly { readonly driver?: Source; readonly file: string }[],
): [path: string, text: string][] {
  return tests.flatMap(({ driver, file }) => {
    if (driver?.path.startsWith("../")) {
      throw new UserError(
        `The driver of ${file} is outside the suite's folder. Move it in, and correct the driver: line.`,
      );
    }
    return driver ? [[driver.path, driver.text]] : [];
  });
}
