/**
 * What the page and its two workers say to each other.
 *
 * @module
 */

import type { Script } from "../../../../lib/transcript/run.ts";
import type {
  Attempt,
  Progress,
  Setback,
} from "../../../../lib/starter/exercises.ts";
import type { Files } from "../../../../lib/starter/starter.ts";

/** A starter's files as JavaScript, line for line, or else its first error. */
export type Compiled = { code: Files } | { setback: Setback };

/** With a script, the game is played. Without one, the steps are tried. */
export interface Job {
  readonly files: Files;
  readonly code: Files;
  readonly script?: Script;
}

/** A game so far. */
export interface Played extends Attempt {
  /** What it printed before the first answer, and after each. */
  readonly output: readonly string[];
  readonly isAsking: boolean;
}

/** What a job gives. Code that fails as it loads gives only a setback. */
export type Reply<Result extends Progress | Played> = Partial<Result> & Attempt;

/** Gives the file that an import means, as the starter's deno.json has it. */
export function resolverFor(files: Files): (from: string) => string {
  const { imports } = JSON.parse(files["deno.json"]);
  return (from) => (imports[from] ?? from).replace(/^\.\//, "");
}
