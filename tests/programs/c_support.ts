// Builds a C or C++ program with each compiler in turn.

import { chooseCompiler } from "../../lib/programs/languages/c/compilers.ts";
import { DEFAULT_LIMITS } from "../../lib/programs/limits.ts";
import { withProgram } from "../../lib/programs/program.ts";
import type { Runner } from "../../lib/programs/runner.ts";
import { ScratchRoot } from "../../lib/programs/scratch_root.ts";
import { readSubmission } from "./outside.ts";
import { systemTest, writeFiles } from "../support.ts";

export const C =
  "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n";

export function compilersTest(
  name: string,
  files: Record<string, string>,
  use: (runner: Runner, compiler: string) => Promise<void>,
  { limits = DEFAULT_LIMITS, debugging = false, tools = [] as string[] } = {},
) {
  for (const [compiler, cpp] of [["gcc", "g++"], ["clang", "clang++"]]) {
    systemTest(`${name} (${compiler})`, async (folder) => {
      writeFiles(folder, files);
      const scratch = new ScratchRoot({
        sandbox: debugging ? false : undefined,
      });
      try {
        await scratch.once("C compiler", () => chooseCompiler(compiler));
        await withProgram(
          scratch,
          readSubmission(folder),
          limits,
          (runner) => use(runner, compiler),
          { debugging },
        );
      } finally {
        scratch.close();
      }
    }, [compiler, cpp, ...tools]);
  }
}
