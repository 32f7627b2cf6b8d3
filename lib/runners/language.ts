/**
 * What the harness needs to know about a programming language.
 *
 * @module
 */

import type { Bench } from "./bench.ts";

/** A source file's path and text. */
export interface Source {
  readonly path: string;
  readonly text: string;
}

export interface Language {
  readonly extension: RegExp;
  /** Says whether a program could start in this file, given all the others. */
  startsIn(source: Source, all: readonly Source[]): boolean;
  /** Compiles if need be. Throws {@linkcode CompileError}. */
  build(bench: Bench): Promise<Launch>;
}

/** How to start a program that has been built. */
export interface Launch {
  readonly command: readonly string[];
  /** What a sandbox must show for it. */
  readonly tools: readonly string[];
  /** Set if the runtime enforces the memory limit, and fails under `ulimit`. */
  readonly limitsOwnMemory?: boolean;
  /** Set if one process serves many runs. */
  readonly reusable?: boolean;
  /** Makes standard error fit for a student to read. */
  tidyErrors?(errors: string): string | Promise<string>;
}

/** The student's own mistake, in the compiler's words. */
export class CompileError extends Error {}

/** Says whether some text has this word in it. */
export function mentions(text: string, word: string): boolean {
  return new RegExp(`(?<!\\w)${RegExp.escape(word)}(?!\\w)`).test(text);
}

/** Gives a file's name without its folder or its extension. */
export function stemOf(path: string): string {
  return path.replace(/^.*\/|\.[^./]*$/g, "");
}

/** Takes out comments and strings of the kind that Java and C have. */
export function codeOnly(text: string): string {
  return text.replace(/"(\\.|[^"\\\n])*"|\/\/.*|\/\*[^]*?(\*\/|$)/g, " ");
}

/** Drops the lines of some text that match. */
export function without(pattern: RegExp, text: string): string {
  return text.split("\n").filter((line) => !pattern.test(line)).join("\n");
}
