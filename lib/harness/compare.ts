/**
 * The one comparison: finds where a run first leaves its transcript.
 *
 * @module
 */

import { type Match, matchStretch } from "./match.ts";
import { type Run, statusOf } from "./run.ts";
import type { Tolerance } from "./tolerances.ts";
import type { Transcript } from "./transcript.ts";

/** Where a run first differs. If `match.ok`, it is in what happened next. */
export interface Difference {
  /** The index of the stretch. */
  readonly stretch: number;
  /** The line number in the transcript. */
  readonly line: number;
  readonly match: Match;
}

/** Finds the first difference in text, reading or ending. Draws are apart. */
export function compare(
  transcript: Transcript,
  run: Run,
  tolerate: readonly Tolerance[],
): Difference | undefined {
  for (const [index, stretch] of transcript.stretches.entries()) {
    const match = matchStretch(stretch, run.output[index], tolerate);
    const wentOn = stretch.input
      ? index + 1 < run.output.length
      : transcript.openEnded ||
        statusOf(run.ending) === (transcript.status ?? 0);
    if (match.ok && wentOn) continue;

    const line = match.wanted[match.wantedAt]?.line.number ??
      stretch.input?.line ?? transcript.lastLine;
    return { stretch: index, line, match };
  }
  return undefined;
}
