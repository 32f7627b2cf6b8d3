/**
 * C and C++, with gcc and glibc.
 *
 * @module
 */

import { basename, join } from "node:path";
import { UserError } from "../../../user_error.ts";
import { codeOnly, type Language, type Source } from "../../language.ts";
import { filesOfTool, findTool } from "../../tools.ts";
import shimC from "./shim.c" with { type: "text" };
import shimHpp from "./shim.hpp" with { type: "text" };

const WRAPPED = "rand random lrand48 drand48 read sleep usleep nanosleep";
const FRAME = /\n@frame (\w+)/g;

function hasMain({ text }: Source): boolean {
  return /\bmain\s*\([^()]*\)\s*(->\s*int\s*)?(try\s*)?\{/.test(codeOnly(text));
}

export const C: Language = {
  names: ["C", "C++"],
  shim: { "shim.c": shimC, "shim.hpp": shimHpp },
  extension: /\.(c|cc|cpp|cxx|h|hpp)$/,
  startsIn: hasMain,
  crashIn: (errors) => errors.match(/^terminate called (.*)/m)?.[1],

  async build(copy) {
    const { scratch, submission: { entry, sources } } = copy;
    const isC = entry.path.endsWith(".c");
    const compiler = isC
      ? findTool("gcc", "A C program needs a compiler")
      : findTool("g++", "A C++ program needs a compiler");
    const tools = filesOfTool(compiler);

    // Built once, and apart, so that a fault of ours is never the student's.
    const shim = join(scratch.shims, "shim.o");
    await scratch.once("c", async () => {
      const object = join(copy.build, "shim.o");
      const source = join(scratch.shims, "shim.c");
      const command = [compiler, "-x", "c", "-c", source, "-o", object];
      await copy.compile({ command, tools }).catch((error) => {
        throw new UserError(`C needs gcc and glibc. ${error.message}`);
      });
      Deno.renameSync(object, shim);
    });

    const included = ({ path }: Source): boolean =>
      sources.some(({ text }) => text.includes(`"${basename(path)}"`));
    const others = sources.filter((source) =>
      source !== entry && (isC ? /\.c$/ : /\.c\w*$/).test(source.path) &&
      !hasMain(source) && !included(source)
    );
    const program = join(copy.build, "program");
    const header = join(scratch.shims, "shim.hpp");
    await copy.compile({
      command: [
        ...[compiler, "-g", "-w", "-no-pie", "-fmax-errors=5", "-o", program],
        ...isC ? [] : ["-std=gnu++20", "-include", header],
        ...[entry, ...others].map(({ path }) => join(copy.work, path)),
        ...[shim, "-lm", "-pthread"],
        ...WRAPPED.split(" ").map((name) => `-Wl,--wrap=${name}`),
      ],
      tools,
    });

    const traces = new Map<string, Promise<string>>();
    return {
      command: [program],
      tools,
      async tidyErrors(errors) {
        const frames = [...errors.matchAll(FRAME)].map(([, address]) => address)
          .filter((address) => address.length < 12);
        if (frames.length === 0) return errors.replace(FRAME, "");
        const command = ["addr2line", "-e", program, ...frames];
        const key = frames.join();
        if (!traces.has(key)) {
          traces.set(key, copy.compile({ command, tools }));
        }
        const own = (await traces.get(key)!.catch(() => "")).split("\n")
          .filter((line) => line.startsWith(copy.work))
          .map((line) => `\n  at ${line.replace(/ \(discrim.*/, "")}`);
        return errors.replace(FRAME, "") + own.join("");
      },
    };
  },
};
