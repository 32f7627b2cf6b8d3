/**
 * What the harness needs to know about a programming language.
 *
 * @module
 */

import type { Source, Tree } from "./files.ts";
import type { Grammar } from "./grammar.ts";
import type { Limits } from "./limits.ts";
import type { Mistake } from "./mistakes.ts";
import type { ScratchRoot } from "./scratch_root.ts";

export interface Language {
  /** The names that people know it by. */
  readonly names: readonly string[];
  readonly extension: RegExp;
  /** The shim's files, imported as text so that the installed command has them. */
  readonly shim: Tree;
  /** Set if a trace puts the innermost call, and the error, last. */
  readonly innermostLast?: boolean;
  /** Set if its compiler refuses a byte-order mark or a stray byte. */
  readonly needsCleanText?: boolean;
  /** Says whether a program could start in this file, given all the others. */
  startsIn(source: Source, all: readonly Source[]): boolean;
  /**
   * Finds the error in what a program that failed wrote to standard error. Gives
   * nothing if it only complained and chose to exit.
   */
  crashIn(errors: string): string | undefined;
  /**
   * Reads a crash, or a compiler's messages, for something that the program
   * needs and cannot have here, such as "the package numpy" or "a window".
   */
  lackIn?(errors: string): string | undefined;
  /** Says whether a crash is what a compiler would have refused. */
  isSyntaxError?(errors: string): boolean;
  /** What its beginners often get wrong. */
  readonly mistakes?: readonly Mistake[];
  readonly driving: Driving;
  /** Loads its parser, which only `strengthen` and drivers need. */
  grammar(): Promise<{ default: Grammar }>;
  /** Compiles if need be. Throws {@linkcode CompileError}. */
  build(copy: BuildPlace): Promise<Launch>;
}

/** What it takes for a driver to call a student's code. */
export interface Driving {
  /** What must go from the student's files: a function called main, or loose statements. */
  readonly ownMain?: "function" | "statements";
  /** Matches an error that says that something is missing. One group has its name. */
  readonly missing: RegExp;
  /** Matches a crash that comes of a call that does not fit its function. */
  readonly misdeclared?: RegExp;
  /** The statement that takes the place of one that does not compile. */
  readonly stop?: string;
  /** Fits a driver's text to one student's file, without moving a line. */
  fitted?(driver: string, subject: Source): string;
}

/** A submission's scratch copy, as a language sees it. */
export interface BuildPlace {
  readonly scratch: ScratchRoot;
  readonly submission: {
    readonly sources: readonly Source[];
    readonly entry: Source;
    readonly driven?: object;
  };
  readonly limits: Limits;
  /** Set if the program is to run once, and first wait for a debugger. */
  readonly debugging: boolean;
  /** Where the program's files are, and where it runs. */
  readonly work: string;
  /** Its home and temporary folders, which each run finds empty. */
  readonly folders: { readonly home: string; readonly tmp: string };
  /** Where compiled files go. */
  readonly build: string;
  /** Runs a compiler or the like, and gives what it printed. */
  compile(launch: Launch): Promise<string>;
}

/** How to start a program that has been built. */
export interface Launch {
  /** The program's own arguments go after these words. */
  readonly command: readonly string[];
  /** What a sandbox must show for it. */
  readonly tools: readonly string[];
  /** Set if the runtime enforces the memory limit, and fails under `ulimit`. */
  readonly limitsOwnMemory?: boolean;
  /** Set if one process serves many runs. */
  readonly reusable?: boolean;
  /** Each `Class` and `Class.method` that was compiled, if the compiler tells. */
  readonly declared?: readonly string[];
  /** Turns each site that the shim reports into the calls that it stands for, if it is not `file:line`. */
  nameSites?(sites: readonly string[]): Promise<string[][]>;
  /**
   * Reads all that a program has said, on either stream, before it starts. Once a
   * debugger can call, gives the lines that tell a student how to attach.
   */
  howToAttach?(said: string): string[] | undefined;
  /** Makes standard error fit for a student to read. */
  tidyErrors?(errors: string): string | Promise<string>;
}

/** The student's own mistake, in the compiler's words. */
export class CompileError extends Error {}

/** The program kept its compiler busy for longer than is allowed. */
export class CompilerTooSlow extends CompileError {}

/** Says whether some text has this word in it. */
export function mentions(text: string, word: string): boolean {
  return new RegExp(`(?<!\\w)${RegExp.escape(word)}(?!\\w)`).test(text);
}

/** Gives a file's name without its folder or its extension. */
export function stemOf(path: string): string {
  return path.replace(/^.*\/|\.[^./]*$/g, "");
}

/** Says whether a file is named as a unit test is. */
export function isTestFile(path: string): boolean {
  return /^[Tt]est|Test(s|er)?$|[._]test$/.test(stemOf(path));
}

/** Takes out comments and strings of the kind that Java and C have. */
export function codeOnly(text: string): string {
  return text.replace(/"(\\.|[^"\\\n])*"|\/\/.*|\/\*[^]*?(\*\/|$)/g, " ");
}

/** Drops the lines of some text that match. */
export function without(pattern: RegExp, text: string): string {
  return text.split("\n").filter((line) => !pattern.test(line)).join("\n");
}
