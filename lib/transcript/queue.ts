/**
 * The plainest way to script a run: the nth draw gets the nth mark.
 *
 * @module
 */

import { outcomeOf, type Script } from "./run.ts";
import { openingOf } from "./setup.ts";
import type { Transcript } from "./transcript.ts";

/** Scripts a transcript's setup and inputs, and its marks as one queue. */
export function queueScript(transcript: Transcript): Script {
  const { chance, marks } = transcript;
  return {
    ...openingOf(transcript),
    outcomes: chance === "own"
      ? "own"
      : [marks.map((mark) => outcomeOf(mark.value, mark))],
    simulation: chance === "fair",
  };
}
