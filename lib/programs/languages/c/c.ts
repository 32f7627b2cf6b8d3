/**
 * C and C++, with gcc or clang, on Linux or macOS.
 *
 * @module
 */

import { basename, dirname, join } from "node:path";
import { UserError } from "../../../user_error.ts";
import type { Source } from "../../files.ts";
import {
  type BuildPlace,
  codeOnly,
  CompileError,
  CompilerTooSlow,
  type Language,
} from "../../language.ts";
import { ON_LINUX } from "../../system.ts";
import { filesOfTool, findTool, toolOnPath } from "../../tools.ts";
import { chooseCompiler, type Compiler } from "./compilers.ts";
import { attaching } from "./debugger.ts";
import { Lines } from "./lines.ts";
import { crashIn, lackIn, tidyMessages } from "./messages.ts";
import { MISTAKES } from "./mistakes.ts";
import * as SHIM from "./shim.ts";

/** What compilers long only warned of, and the newest refuse. */
const OLD_C = [
  "implicit-function-declaration",
  "implicit-int",
  "int-conversion",
  "incompatible-pointer-types",
  "return-type",
].map((habit) => `-Wno-${habit}`);

/** What a `void main` is renamed to, for void_main.c to call. */
const VOID_MAIN = "loaded_dice_main";

export const C: Language = {
  names: ["C", "C++"],
  shim: SHIM,
  extension: /\.(c|cc|cpp|cxx|h|hpp)$/i,
  startsIn: hasMain,
  crashIn,
  lackIn,
  mistakes: MISTAKES,
  driving: {
    ownMain: "function",
    missing:
      /undefined reference to .(?:\w+::)*(\w+)|"_?(?:\w+::)*(\w+).*", referenced|(\w+)['’] was not declared|(?:no member named|undeclared identifier|unknown type name) ['‘](\w+)|fatal error: '?([\w./-]+)/,
    stop: "__builtin_abort();",
  },
  grammar: () => import("./grammar.ts" as string),

  async build(copy) {
    const { scratch, submission: { entry }, debugging } = copy;
    const isC = /\.c$/i.test(entry.path);
    const compiler = await scratch.once("C compiler", chooseCompiler);
    const tool = isC
      ? findTool(compiler.c, "A C program needs a compiler")
      : findTool(compiler.cpp, "A C++ program needs a compiler");
    const tools = filesOfTool(tool);
    const name = debugging ? "held.so" : "shim.so";
    const shim = await scratch.once(
      name,
      () => buildShim(copy, compiler, name),
    );
    const program = join(copy.build, "program");
    const command = [
      ...[tool, "-w", ...compiler.forBoth, "-o", program],
      // A table of lines, and fixed addresses where the system allows them.
      ...["-O0", "-gdwarf-4", ...ON_LINUX ? ["-no-pie"] : []],
      `-f${debugging ? "file" : "macro"}-prefix-map=${copy.work}/=`,
      // The shim must never call a program's own `kill` or `write`.
      "-fvisibility=hidden",
      ...headerFolders(copy).flatMap((folder) => ["-idirafter", folder]),
      ...isC ? wordsForC(copy) : wordsForCpp(copy, compiler),
      // The last library starts first, and `cin` must find the shim's `stdin`.
      ...ON_LINUX ? ["-Wl,--no-as-needed"] : [],
      ...ON_LINUX && !isC ? [compiler.cppLibrary] : [],
      ...["-x", "none", shim, "-lm", "-pthread"],
    ];
    // The usual standard comes first: a newer one refuses some old code.
    const newer = isC ? [] : [[...command, "-std=gnu++2b"]];
    await compileAny(copy, [command, ...newer], tools);

    const lines = new Lines(copy, program, tools);
    return {
      command: [program],
      tools,
      reusable: !debugging,
      nameSites: (sites) => lines.nameSites(sites),
      howToAttach(said) {
        const pid = said.match(/^held (\d+)\n/m)?.[1];
        if (!pid) return undefined;
        const isLldb = !ON_LINUX || !toolOnPath("gdb") && toolOnPath("lldb");
        const main = isC && hasVoidMain(entry) ? VOID_MAIN : "main";
        return attaching(isLldb ? "lldb" : "gdb", pid, main, entry.path);
      },
      tidyErrors: (errors) => lines.tidyErrors(errors),
    };
  },
};

function hasVoidMain({ text }: Source): boolean {
  return /\bvoid\s+main\s*\(/.test(codeOnly(text));
}

function hasMain({ text }: Source): boolean {
  return /\bmain\s*\([^()]*\)\s*(->\s*int\s*)?(try\s*)?\{/.test(codeOnly(text));
}

function inShim({ scratch }: BuildPlace, name: string): string {
  return join(scratch.shims, "c", name);
}

/** Builds the shim apart, so that a fault of ours is never the student's. */
async function buildShim(
  copy: BuildPlace,
  { c }: Compiler,
  name: string,
): Promise<string> {
  // g++ would tie it to the C++ library, which would then start before it.
  const tool = findTool(c, "A C or C++ program needs a compiler");
  const [built, shim] = [join(copy.build, name), inShim(copy, name)];
  await copy.compile({
    command: [
      ...[tool, "-O1", "-shared", "-fPIC", "-o", built, inShim(copy, "shim.c")],
      ...["-I", inShim(copy, "include"), "-D_GNU_SOURCE", "-U_FORTIFY_SOURCE"],
      `-DLOADED_DICE_DEBUGGING=${Number(copy.debugging)}`,
      // libc++ brings an unwinder of its own, which loses calls after a signal.
      ...ON_LINUX
        ? ["-static-libgcc", "-pthread", "-ldl"]
        : ["-install_name", shim],
    ],
    tools: filesOfTool(tool),
  }).catch((error) => {
    throw new UserError(
      `C and C++ need a working ${c}, with glibc or on macOS. ${error.message}`,
    );
  });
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
      if (error instanceof CompilerTooSlow) break;
      if (/fatal error: (?!too many)/.test(error.message)) break;
    }
  }
  const errorsIn = (text: string): number =>
    text.match(/(?<!ld|collect2|clang\S*): error: /g)?.length ?? 0;
  const [best] = failures
    .filter((text, n) =>
      n === 0 || !/unrecognized command|invalid value/.test(text)
    )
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
  return [
    ...[...OLD_C, "-x", "c", ...filesToCompile(copy, /\.c$/i)],
    ...hasVoidMain(copy.submission.entry)
      ? [inShim(copy, "void_main.c"), `-Dmain=${VOID_MAIN}`]
      : [],
  ];
}

function wordsForCpp(copy: BuildPlace, { forCpp }: Compiler): string[] {
  const code = copy.submission.sources.map(({ text }) => codeOnly(text)).join();
  return [
    ...[...forCpp, "-isystem", inShim(copy, "include")],
    ...["-idirafter", inShim(copy, "spare")],
    ...deviceOnlySeeds(code) ? ["-DLOADED_DICE_SEEDS_ONLY"] : [],
    ...["-x", "c++", ...filesToCompile(copy, /\.c\w*$/i)],
    ...code.includes("sync_with_stdio") ? [inShim(copy, "no_sync.cpp")] : [],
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
