/**
 * Python 3: a fresh interpreter for each run.
 *
 * @module
 */

import { join } from "node:path";
import { type Language, mentions, stemOf, without } from "../../language.ts";
import { askTool, filesOfTool, findTool } from "../../tools.ts";
import shim from "./shim.py" with { type: "text" };

export const PYTHON: Language = {
  names: ["Python"],
  shim: { "shim.py": shim },
  innermostLast: true,
  extension: /\.py$/,

  startsIn(source, all) {
    const name = stemOf(source.path);
    return name !== "__init__" &&
      !all.some(({ path, text }) =>
        path !== source.path && !/(^|\/)test|_test\.py$/.test(path) &&
        mentions(text.match(/^[ \t]*(from|import) .*/gm)?.join() ?? "", name)
      );
  },

  crashIn: (errors) => errors.match(/^[\w.]*(?:Error|Exception)\b.*/gm)?.at(-1),

  async build({ scratch, submission }) {
    // A version manager's launcher is slow, and needs the user's environment.
    const python = await scratch.once("python", () =>
      askTool(
        findTool("python3", "A Python program needs Python 3"),
        ...["-c", "import os, sys; print(os.path.realpath(sys.executable))"],
      ));
    const shim = join(scratch.shims, "shim.py");
    return {
      command: [python, "-B", "-X", "utf8", shim, submission.entry.path],
      tools: filesOfTool(python),
      tidyErrors: (errors) => without(/shim\.py", line/, errors),
    };
  },
};
