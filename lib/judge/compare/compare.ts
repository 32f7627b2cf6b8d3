/**
 * The one comparison: finds where a run first leaves its transcript.
 *
 * @module
 */

import { type Match, matchStretch } from "../../transcript/match.ts";
import { type Run, statusOf } from "../../transcript/run.ts";
import { anyOf } from "../../transcript/tokens.ts";
import type { Tolerance } from "../../transcript/tolerances.ts";
import type { Transcript } from "../../transcript/transcript.ts";

/** Where a run first differs. If `match.ok`, it is in what happened next. */
export interface Difference {
  /** The index of the stretch. */
  readonly stretch: number;
  /** The line number in the transcript. */
  readonly line: number;
  readonly match: Match;
  /** Set if the text is right but for being the reply to another input. */
  readonly isRepeat?: boolean;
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
    if (match.ok && stretch.unlike && repeats(transcript, run, index)) {
      return {
        stretch: index,
        line: stretch.unlike.line,
        match,
        isRepeat: true,
      };
    }
    if (match.ok && wentOn) continue;

    const line = match.wanted[match.wantedAt]?.line.number ??
      stretch.input?.line ?? transcript.lastLine;
    return { stretch: index, line, match };
  }
  return undefined;
}

/** A reply may quote its input, so the two inputs count as one word. */
function repeats(
  { stretches }: Transcript,
  { output }: Run,
  index: number,
): boolean {
  const both = [index, stretches[index].unlike!.stretch];
  const typed = both.flatMap((n) => stretches[n - 1].input!.text || []);
  const quote = new RegExp(anyOf(typed), "giu");
  const [now, before] = both.map((n) => output[n].replace(quote, "\0"));
  return now === before;
}
