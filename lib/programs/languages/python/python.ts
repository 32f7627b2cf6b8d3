/**
 * Python 3: one interpreter, which forks for each run.
 *
 * @module
 */

import { join } from "node:path";
import { type Language, mentions, stemOf } from "../../language.ts";
import { commandLine } from "../../shell.ts";
import { askTool, filesOfTool, findTool } from "../../tools.ts";
import { crashIn, isSyntaxError, lackIn, withoutFramesIn } from "./errors.ts";
import { MISTAKES } from "./mistakes.ts";
import attach from "./shim/attach.py" with { type: "text" };
import chance from "./shim/chance.py" with { type: "text" };
import clock from "./shim/clock.py" with { type: "text" };
import debug from "./shim/debugger.py" with { type: "text" };
import main from "./shim/main.py" with { type: "text" };
import numpyChance from "./shim/numpy_chance.py" with { type: "text" };
import patches from "./shim/patches.py" with { type: "text" };
import program from "./shim/program.py" with { type: "text" };
import protocol from "./shim/protocol.py" with { type: "text" };
import server from "./shim/server.py" with { type: "text" };
import terminal from "./shim/terminal.py" with { type: "text" };
import tracing from "./shim/tracing.py" with { type: "text" };

export const PYTHON: Language = {
  names: ["Python"],
  shim: {
    "python/attach.py": attach,
    "python/chance.py": chance,
    "python/clock.py": clock,
    "python/debugger.py": debug,
    "python/main.py": main,
    "python/numpy_chance.py": numpyChance,
    "python/patches.py": patches,
    "python/program.py": program,
    "python/protocol.py": protocol,
    "python/server.py": server,
    "python/terminal.py": terminal,
    "python/tracing.py": tracing,
  },
  innermostLast: true,
  extension: /\.py$/i,

  startsIn(source, all) {
    const name = stemOf(source.path);
    return name !== "__init__" &&
      !all.some(({ path, text }) =>
        path !== source.path && !/(^|\/)test|_test\.py$/.test(path) &&
        mentions(text.match(/^[ \t]*(from|import) .*/gm)?.join() ?? "", name)
      );
  },

  crashIn,
  lackIn,
  isSyntaxError,
  mistakes: MISTAKES,

  async build({ scratch, submission, debugging }) {
    // A version manager's launcher is slow, and needs the user's environment.
    const python = await scratch.once("python", () =>
      askTool(
        findTool("python3", "A Python program needs Python 3"),
        ...["-c", "import os, sys; print(os.path.realpath(sys.executable))"],
      ));
    const shim = join(scratch.shims, "python");
    return {
      command: [
        // A set of words must come out in the same order in every run.
        ...["env", "PYTHONHASHSEED=0", python, "-B", "-X", "utf8"],
        ...[
          join(shim, "main.py"),
          debugging ? "debug" : "many",
          submission.entry.path,
        ],
      ],
      tools: filesOfTool(python),
      reusable: !debugging,
      howToAttach(said) {
        const [, port, key] = said.match(/^pdb (\d+) (\w+)\n/m) ?? [];
        if (!port) return undefined;
        const { path } = submission.entry;
        return [
          "In a second terminal, start pdb with:",
          `  ${commandLine([python, join(shim, "attach.py"), port, key])}`,
          "Then type:",
          `  break ${path}:LINE  to choose a line to stop at`,
          ...[
            ["continue", "to run until there, or until a crash or Ctrl-C"],
            ["p NAME", "to see a variable (list shows the code)"],
            ["next", "to run one line"],
          ].map(([words, use]) =>
            `  ${words.padEnd(path.length + 11)}  ${use}`
          ),
        ];
      },
      tidyErrors: (errors) => withoutFramesIn(shim, errors),
    };
  },
};
