/**
 * Finds where a draw shows in a program's output, by experiment: run it again
 * with that one draw changed, and see which number moves first.
 *
 * @module
 */

import { sharedStart } from "./match.ts";
import type { Run } from "./run.ts";

/** The first place at which some runs differ from the original. */
export interface Change {
  readonly stretch: number;
  readonly offset: number;
  /** The number there in each run, the original first; `NaN` if it is text. */
  readonly numbers: number[];
}

/** Finds the first change, or nothing if all the runs printed the same. */
export function firstChange(run: Run, others: Run[]): Change | undefined {
  for (const [stretch, output] of run.output.entries()) {
    const texts = [run, ...others].map((each) => each.output[stretch]);
    if (texts.every((text) => text === output)) continue;

    let offset = Math.min(
      ...texts.map((text) => sharedStart(output, text ?? "")),
    );
    while (/\d/.test(output[offset - 1] ?? "")) offset--;
    const numbers = texts.map((text) =>
      Number(text?.slice(offset).match(/^(0|[1-9]\d*)(?!\d)/)?.[0])
    );
    return { stretch, offset, numbers };
  }
  return undefined;
}
