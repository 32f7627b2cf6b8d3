/**
 * A Gradescope autograder: the harness, a suite, and the two scripts that
 * Gradescope looks for at the root of a zip.
 *
 * @module
 */

import { strToU8, type Zippable, type ZippableFile, zipSync } from "fflate";
import type { Tree } from "../programs/files.ts";
import runAutograder from "./gradescope/run_autograder" with { type: "text" };
import setup from "./gradescope/setup.sh" with { type: "text" };

/** Makes a Unix file with mode 755. A shell chokes on a Windows clone's line ends. */
function script(text: string): ZippableFile {
  const bytes = strToU8(text.replaceAll("\r\n", "\n"));
  return [bytes, { os: 3, attrs: 0o100755 * 2 ** 16 }];
}

export function autograderZip(suite: Tree, harness: Uint8Array): Uint8Array {
  const files: Zippable = {
    "setup.sh": script(setup),
    "run_autograder": script(runAutograder),
    "deno-version": strToU8(Deno.version.deno),
    "loaded-dice.js": harness,
  };
  for (const [path, text] of Object.entries(suite)) {
    files[`suite/${path}`] = typeof text === "string" ? strToU8(text) : text;
  }
  return zipSync(files);
}
