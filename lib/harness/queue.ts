/**
 * The plainest way to script a run: the nth draw gets the nth mark.
 *
 * @module
 */

import { outcomeOf, type Script } from "./run.ts";
import { inputsOf, type Transcript } from "./transcript.ts";

/** Scripts a transcript's arguments and inputs, and its marks as one queue. */
export function queueScript(transcript: Transcript): Script {
  const { args, chance, marks } = transcript;
  return {
    args,
    inputs: inputsOf(transcript),
    outcomes: chance === "own"
      ? "own"
      : [marks.map((mark) => outcomeOf(mark.value, mark))],
    simulation: chance === "fair",
  };
}
