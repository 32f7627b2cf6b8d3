/**
 * C and C++, with gcc and glibc.
 *
 * @module
 */

import { basename, dirname, join } from "node:path";
import { UserError } from "../../../user_error.ts";
import {
  type BuildPlace,
  codeOnly,
  CompileError,
  type Language,
  type Source,
} from "../../language.ts";
import { filesOfTool, findTool } from "../../tools.ts";
import { Lines } from "./lines.ts";
import { crashIn, lackIn, tidyMessages } from "./messages.ts";
import { SHIM } from "./shim.ts";

/** The compiler's own standard comes first: a newer one refuses some old code. */
const CPP_STANDARDS = [[], ["-std=gnu++2b"]];

export const C: Language = {
  names: ["C", "C++"],
  shim: SHIM,
  extension: /\.(c|cc|cpp|cxx|h|hpp)$/i,
  startsIn: hasMain,
  crashIn,
  lackIn,

  async build(copy) {
    const isC = /\.c$/i.test(copy.submission.entry.path);
    const compiler = isC
      ? findTool("gcc", "A C program needs a compiler")
      : findTool("g++", "A C++ program needs a compiler");
    const tools = filesOfTool(compiler);
    const shim = await copy.scratch.once("c", () => buildShim(copy));
    const program = join(copy.build, "program");
    const command = [
      ...[compiler, "-w", "-fmax-errors=5", "-o", program],
      // Fixed addresses and a table of lines, for sites and traces.
      ...["-no-pie", "-gdwarf-4"],
      `-fmacro-prefix-map=${copy.work}/=`,
      // The shim must never call a program's own `kill` or `write`.
      "-fvisibility=hidden",
      ...headerFolders(copy).flatMap((folder) => ["-idirafter", folder]),
      ...isC ? wordsForC(copy) : wordsForCpp(copy),
      ...["-x", "none", shim, "-lm", "-pthread"],
    ];
    const attempts = (isC ? [[]] : CPP_STANDARDS)
      .map((standard) => [...command, ...standard]);
    await compileAny(copy, attempts, tools);

    const lines = new Lines(copy, program, tools);
    return {
      command: [program],
      tools,
      reusable: true,
      nameSites: (sites) => lines.nameSites(sites),
      tidyErrors: (errors) => lines.tidyErrors(errors),
    };
  },
};

function hasMain({ text }: Source): boolean {
  return /\bmain\s*\([^()]*\)\s*(->\s*int\s*)?(try\s*)?\{/.test(codeOnly(text));
}

function inShim({ scratch }: BuildPlace, name: string): string {
  return join(scratch.shims, "c", name);
}

/** Builds the shim apart, so that a fault of ours is never the student's. */
async function buildShim(copy: BuildPlace): Promise<string> {
  // g++ would tie it to the C++ library, which would then start before it.
  const compiler = findTool("gcc", "A C or C++ program needs a compiler");
  const built = join(copy.build, "shim.so");
  await copy.compile({
    command: [
      ...[compiler, "-O1", "-shared", "-fPIC", "-o", built],
      ...["-I", inShim(copy, "include")],
      ...["library.c", "script.c", "server.c"].map((c) => inShim(copy, c)),
      ...["-pthread", "-ldl"],
    ],
    tools: filesOfTool(compiler),
  }).catch((error) => {
    throw new UserError(`C needs gcc and glibc. ${error.message}`);
  });
  const shim = inShim(copy, "shim.so");
  Deno.renameSync(built, shim);
  return shim;
}

/** Tries each command. If all fail, the one with fewest errors says why. */
async function compileAny(
  copy: BuildPlace,
  commands: readonly string[][],
  tools: readonly string[],
): Promise<void> {
  const failures: string[] = [];
  for (const command of commands) {
    try {
      await copy.compile({ command, tools });
      return;
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      failures.push(error.message);
      // Another standard brings no missing header, and no more time.
      if (/fatal error: |^The compiler was stopped/.test(error.message)) break;
    }
  }
  const errorsIn = (text: string): number =>
    text.match(/(?<!ld|collect2): error: /g)?.length ?? 0;
  const [best] = failures
    .filter((text, n) => n === 0 || !/unrecognized command/.test(text))
    .sort((a, b) => errorsIn(a) - errorsIn(b));
  throw new CompileError(
    tidyMessages(best, copy.work, inShim(copy, "include")),
  );
}

function headerFolders({ submission, work }: BuildPlace): string[] {
  const headers = submission.sources.filter(({ path }) =>
    /\.h\w*$/i.test(path)
  );
  return [...new Set(headers.map(({ path }) => join(work, dirname(path))))];
}

/** Lists the entry, and each file that is neither a program nor included. */
function filesToCompile(copy: BuildPlace, extension: RegExp): string[] {
  const { entry, sources } = copy.submission;
  const included = ({ path }: Source): boolean => {
    const name = RegExp.escape(basename(path));
    const include = new RegExp(
      `^\\s*#\\s*include\\s*["<](.*/)?${name}[">]`,
      "m",
    );
    return sources.some(({ text }) => include.test(text));
  };
  const others = sources.filter((source) =>
    source !== entry && extension.test(source.path) && !hasMain(source) &&
    !included(source)
  );
  return [entry, ...others].map(({ path }) => join(copy.work, path));
}

function wordsForC(copy: BuildPlace): string[] {
  const isVoid = /\bvoid\s+main\s*\(/.test(
    codeOnly(copy.submission.entry.text),
  );
  return [
    ...["-x", "c", ...filesToCompile(copy, /\.c$/i)],
    ...isVoid ? [inShim(copy, "void_main.c"), "-Wl,--wrap=main"] : [],
    "-Wl,--no-as-needed",
  ];
}

function wordsForCpp(copy: BuildPlace): string[] {
  const code = copy.submission.sources.map(({ text }) => codeOnly(text)).join();
  return [
    ...["-isystem", inShim(copy, "include")],
    ...deviceOnlySeeds(code) ? ["-DLOADED_DICE_SEEDS_ONLY"] : [],
    ...["-x", "c++", ...filesToCompile(copy, /\.c\w*$/i)],
    "-Wl,--wrap=_ZNSt8ios_base15sync_with_stdioEb",
    // The last library starts first, and `cin` must find the shim's `stdin`.
    ...["-Wl,--no-as-needed", "-lstdc++"],
  ];
}

/**
 * Guesses whether a `random_device` only makes seeds: there is something to
 * seed, and no number straight from the device is divided, as in `rd() % 6`.
 */
function deviceOnlySeeds(code: string): boolean {
  const names = [...code.matchAll(/\brandom_device[\s&]+(\w+)/g)]
    .map(([, name]) => name);
  const device = [...names, String.raw`random_device\s*(\{\s*\}|\(\s*\))`];
  const divided = String.raw`\b(${device.join("|")})\s*\(\s*\)[\s)]*[%/]`;
  return /mt19937|_random_engine|minstd_rand|ranlux|knuth_b|\bsrand/.test(
    code,
  ) &&
    !new RegExp(divided).test(code);
}
