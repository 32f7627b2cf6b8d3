/**
 * The plainest way to script a run: the nth draw gets the nth mark.
 *
 * @module
 */

import { type Outcome, outcomeOf, type Script } from "./run.ts";
import { inputsOf, type Transcript } from "./transcript.ts";

/** For draws past the last mark: varied, so that a "roll until" loop ends. */
const LATER_OUTCOMES: Outcome[] = Array.from(
  { length: 101 },
  (_, n) => ({ index: (n * n * 17 + n * 37 + 50) % 101, count: 101 }),
);

/** Scripts a transcript's inputs, and its marks as one queue. */
export function queueScript(transcript: Transcript): Script {
  const marked = transcript.marks.map((mark) => outcomeOf(mark.value, mark));
  return {
    inputs: inputsOf(transcript),
    outcomes: transcript.chance === "own"
      ? "own"
      : [[...marked, ...LATER_OUTCOMES]],
  };
}
