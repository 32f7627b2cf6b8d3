/**
 * What the page and its two workers say to each other.
 *
 * @module
 */

import type { Script } from "../../../../lib/transcript/run.ts";
import type {
  Setback,
  StepProgress,
  StepResult,
} from "../../../../lib/starter/exercises.ts";
import type { TextFiles } from "../../../../lib/starter/starter.ts";

/** A starter's files as JavaScript, line for line, or else its first error. */
export type Compiled = { code: TextFiles } | { setback: Setback };

/** With a script, the game is played. Without one, the steps are tried. */
export interface Job {
  readonly files: TextFiles;
  readonly code: TextFiles;
  readonly script?: Script;
}

/** A game so far. */
export interface Played extends StepResult {
  /** What it printed before the first answer, and after each. */
  readonly output: readonly string[];
  readonly isAsking: boolean;
}

/** What a job gives. Code that fails as it loads gives only a setback. */
export type Reply<Result extends StepProgress | Played> =
  & Partial<Result>
  & StepResult;

/** Gives the file that an import means, as the starter's deno.json has it. */
export function resolverFor(files: TextFiles): (from: string) => string {
  const { imports } = JSON.parse(files["deno.json"]);
  return (from) => (imports[from] ?? from).replace(/^\.\//, "");
}
