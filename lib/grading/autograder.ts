/**
 * A Gradescope autograder: the harness, a suite, and the two scripts that
 * Gradescope looks for at the root of a zip.
 *
 * @module
 */

import { strToU8, type Zippable, zipSync } from "fflate";
import type { Tree } from "../programs/files.ts";
import runAutograder from "./gradescope/run_autograder" with { type: "text" };
import setup from "./gradescope/setup.sh" with { type: "text" };

/** A Unix file with mode 755. */
const EXECUTABLE = { os: 3, attrs: 0o100755 * 2 ** 16 };

export function autograderZip(suite: Tree, harness: Uint8Array): Uint8Array {
  const files: Zippable = {
    "setup.sh": [strToU8(setup), EXECUTABLE],
    "run_autograder": [strToU8(runAutograder), EXECUTABLE],
    "deno-version": strToU8(Deno.version.deno),
    "loaded-dice.js": harness,
  };
  for (const [path, text] of Object.entries(suite)) {
    files[`suite/${path}`] = typeof text === "string" ? strToU8(text) : text;
  }
  return zipSync(files);
}
