/**
 * Chooses between gcc and clang, and knows what each must be told.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { quoted } from "../../../transcript/visible.ts";
import { UserError } from "../../../user_error.ts";
import { askTool, findTool, toolOnPath } from "../../tools.ts";

export interface Compiler {
  /** The names of its commands. */
  readonly c: string;
  readonly cpp: string;
  readonly forBoth: readonly string[];
  readonly forCpp: readonly string[];
  readonly cppLibrary: string;
}

const GCC: Compiler = {
  c: "gcc",
  cpp: "g++",
  forBoth: ["-fmax-errors=5"],
  forCpp: [],
  cppLibrary: "-lstdc++",
};

const CLANG: Compiler = {
  c: "clang",
  cpp: "clang++",
  forBoth: ["-ferror-limit=5", "-mno-omit-leaf-frame-pointer"],
  // It is to take what gcc takes, so that a student and a marker agree.
  forCpp: [
    ...["-fno-strict-return", "-Wno-c++11-narrowing", "-Wno-register"],
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-std=gnu++17", // Apple's own standard may be as old as C++98.
  ],
  cppLibrary: "-lstdc++",
};

const WITH_LIBCPP: Compiler = {
  ...CLANG,
  forCpp: [...CLANG.forCpp, "-stdlib=libc++"],
  cppLibrary: "-lc++",
};

/** Gives the compiler of this name, or else the usual one of this machine. */
export async function chooseCompiler(
  name: string | undefined = Deno.env.get("LOADED_DICE_COMPILER"),
  system: typeof Deno.build.os = Deno.build.os,
): Promise<Compiler> {
  if (system !== "linux" && system !== "darwin") {
    throw new UserError(
      "C and C++ can be checked only on Linux and macOS, whose C libraries let the checker supply typing and fork each run. On Windows, use WSL.",
    );
  }
  if (name && name !== "gcc" && name !== "clang") {
    throw new UserError(
      `LOADED_DICE_COMPILER must be gcc or clang, not ${quoted(name)}.`,
    );
  }
  // There, gcc is only another name for clang.
  if (system === "darwin") return WITH_LIBCPP;
  name ||= toolOnPath("gcc") || !toolOnPath("clang") ? "gcc" : "clang";
  if (name === "gcc") return GCC;
  const clang = findTool("clang", "LOADED_DICE_COMPILER asks for clang");
  const library = await askTool(clang, "-print-file-name=libc++.so");
  return isAbsolute(library) && existsSync(library) ? WITH_LIBCPP : CLANG;
}
