/**
 * Python 3: one interpreter, which forks for each run. Windows cannot fork, and
 * starts one for each.
 *
 * @module
 */

import { delimiter, join } from "node:path";
import { UserError } from "../../../user_error.ts";
import { commandTable, openMeeting } from "../../gate.ts";
import {
  type BuildPlace,
  type Language,
  mentions,
  stemOf,
} from "../../language.ts";
import { commandLine } from "../../shell.ts";
import { ON_WINDOWS } from "../../system.ts";
import { askTool, filesOfTool } from "../../tools.ts";
import {
  crashIn,
  isSyntaxError,
  lackIn,
  moduleIn,
  withoutFramesIn,
} from "./errors.ts";
import { MISTAKES } from "./mistakes.ts";
import * as SHIM from "./shim.ts";

export const PYTHON: Language = {
  names: ["Python"],
  shim: SHIM,
  innermostLast: true,
  extension: /\.py$/i,

  startsIn(source, all) {
    const name = stemOf(source.path);
    return name !== "__init__" &&
      !all.some(({ path, text }) =>
        path !== source.path && !/(^|\/)test|_test\.py$/.test(path) &&
        importsIn(text).includes(name)
      );
  },

  crashIn,
  lackIn,
  isSyntaxError,
  mistakes: MISTAKES,
  driving: {
    ownMain: "statements",
    missing:
      /(?:No module named|(?<!'NoneType' object )has no attribute|NameError: name|cannot import name) '(\w+)'/,
    misdeclared: /^TypeError: (\S+\(\) (missing|takes|got)|.* not callable)/,
    // One name that cannot be imported must not keep the others from being called.
    fitted: (driver) =>
      driver.replace(
        /^from +(?!__)(\w+) +import +(\w+(?: *, *\w+)+) *$/gm,
        (_, module, names) =>
          `import ${module} as _; globals().update({n: getattr(_, n) for n in "${names}".replace(",", " ").split() if hasattr(_, n)})`,
      ),
  },
  grammar: () => import("./grammar.ts" as string),

  async build(place) {
    const { scratch, submission: { entry, sources }, build, debugging } = place;
    const { python, packages, others } = await scratch.once("py", findPython);
    const own = sources.flatMap(({ path }) => path.slice(0, -3).split("/"));
    const imported = new Set(sources.flatMap(({ text }) => importsIn(text)));
    for (const name of imported.difference(new Set(own))) {
      const installed = packages.flatMap((at) => moduleIn(at, name) ?? []);
      for (const path of installed) scratch.sandbox?.demandSight(path);
      if (installed.length === 0) aliasIfRenamed(name, place);
    }
    const ports = debugging ? openMeeting() : undefined;
    const how = ports ? String(ports.program) : ON_WINDOWS ? "once" : "many";
    const shim = join(scratch.shims, "python");
    return {
      command: [
        ...[python, "-B", "-X", "utf8", join(shim, "main.py")],
        ...[how, [...packages, build].join(delimiter), entry.path],
      ],
      tools: [...filesOfTool(python), ...packages, ...others],
      reusable: how === "many",
      howToAttach: () => [
        "In a second terminal, start pdb with:",
        `  ${
          commandLine([python, join(shim, "attach.py"), `${ports!.debugger}`])
        }`,
        "Then type:",
        ...commandTable([
          [`break ${entry.path}:LINE`, "to choose a line to stop at"],
          ["continue", "to run until there, or until a crash or Ctrl-C"],
          ["p NAME", "to see a variable (list shows the code)"],
          ["next", "to run one line"],
        ]),
      ],
      tidyErrors: (errors) => withoutFramesIn(shim, errors),
    };
  },
};

/** Gives every word of a file's imports. */
function importsIn(text: string): string[] {
  return text.match(/^[ \t]*(from|import) .*/gm)?.join().match(/\w+/g) ?? [];
}

/** A submission system may rename the one file that a driver imports. */
function aliasIfRenamed(name: string, { submission, build }: BuildPlace): void {
  const { driven, entry, sources } = submission;
  const [subject, another] = sources.filter((each) => each !== entry);
  if (!driven || another || importsIn(subject.text).includes(name)) return;
  const stem = stemOf(subject.path);
  if (mentions(entry.text, stem)) return;
  Deno.writeTextFileSync(
    join(build, `${name}.py`),
    `import sys; sys.modules[__name__] = __import__(${JSON.stringify(stem)})`,
  );
}

/** Where Python is, as the user runs it. */
interface Installation {
  /** The real interpreter, since a launcher is slow and needs the user's environment. */
  readonly python: string;
  /** The folders of packages, and those that an editable install has added. */
  readonly packages: string[];
  /** Its standard library, and whatever a package is a link to. */
  readonly others: string[];
}

const WHERE = `import itertools, json, os, sys
real = os.path.realpath
added = itertools.dropwhile(lambda p: not p.endswith('-packages'), sys.path)
packages = [real(p) for p in added if os.path.exists(p)]
links = [real(e) for p in packages if os.path.isdir(p) for e in os.scandir(p) if e.is_symlink()]
others = [os.path.dirname(os.path.dirname(os.__file__)), *links]
print(json.dumps(dict(python=real(sys.executable), packages=packages, others=others)))`;

/** A name may stand for Python 2, or only for an offer to install it. */
async function findPython(): Promise<Installation> {
  const names = ON_WINDOWS
    ? ["python", "py", "python3"]
    : ["python3", "python"];
  let why: string | undefined;
  for (const name of names) {
    try {
      return JSON.parse(await askTool(name, "-X", "utf8", "-c", WHERE));
    } catch (error) {
      if (error instanceof UserError) why ??= error.message;
    }
  }
  throw new UserError(
    `A Python program needs Python 3, but ${
      why ?? `${names[0]} is not on the PATH.`
    }`,
  );
}
