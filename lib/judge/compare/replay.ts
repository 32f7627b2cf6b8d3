/**
 * Replays a transcript against a game in this process. Such a game draws
 * through its port, so its draws must be exactly the marked ones.
 *
 * @module
 */

import type { Game } from "../../core/chance.ts";
import { compare } from "./compare.ts";
import { explain } from "./explain.ts";
import { type Failure, formatFailure } from "./failure.ts";
import { gameProgram } from "../../transcript/game_program.ts";
import { queueScript } from "../../transcript/queue.ts";
import { before, type Range, type Run } from "../../transcript/run.ts";
import type { Tolerance } from "../../transcript/tolerances.ts";
import type { Mark, Transcript } from "../../transcript/transcript.ts";
import {
  failureAt,
  type Judge,
  judgeWithAdvice,
  verdictOn,
} from "./verdict.ts";

/** How to replay. */
export interface ReplayOptions {
  /** Differences to overlook. By default there are none. */
  readonly tolerate?: readonly Tolerance[];
}

/** Gives the nth draw the nth mark, and gives any failure. */
export async function replayInOrder(
  game: Game,
  transcript: Transcript,
  options: ReplayOptions = {},
): Promise<Failure | undefined> {
  const run = await gameProgram(game)(queueScript(transcript));
  return await judgeInOrder(transcript, run, options.tolerate ?? []);
}

/** Judges a run whose nth draw got the nth mark. */
export function judgeInOrder(
  transcript: Transcript,
  run: Run,
  tolerate: readonly Tolerance[],
): Promise<Failure | undefined> {
  const judge: Judge = (tolerate) =>
    Promise.resolve({ run, failure: firstFailure(transcript, run, tolerate) });
  return judgeWithAdvice(transcript, judge, tolerate);
}

/** Throws an error that explains a failure, if there is one. */
export function assertPassed(failure: Failure | undefined): void {
  if (!failure) return;

  // The frames of the harness would only bury the explanation.
  const error = new Error(formatFailure(failure));
  error.stack = undefined;
  throw error;
}

/** Gives the index of the first draw that has no mark or the wrong range, or -1. */
export function firstBadDraw(marks: readonly Mark[], { draws }: Run): number {
  return draws.findIndex(({ asked }, index) =>
    index >= marks.length ||
    rangeText(asked as Range) !== rangeText(marks[index])
  );
}

function firstFailure(
  transcript: Transcript,
  run: Run,
  tolerate: readonly Tolerance[],
): Failure | undefined {
  const { marks, chance } = transcript;
  if (chance === "fair") return verdictOn(transcript, run, tolerate).failure;
  const asked = (index: number): string =>
    rangeText(run.draws[index].asked as Range);
  const bad = firstBadDraw(marks, run);

  if (bad !== -1) {
    // The draw is to blame unless the text had gone wrong before it, or had
    // already reached a final `...`.
    const cut = before(run.draws[bad], run);
    const difference = compare(transcript, cut, tolerate);
    const soFar = difference && explain(transcript, cut, difference, tolerate);
    const textWasRight = !soFar || soFar.kind === "early-end";
    if (textWasRight && bad < marks.length) {
      const line = Math.min(marks[bad].line, soFar?.line ?? Infinity);
      return failureAt(transcript, cut, line, tolerate, {
        kind: "wrong-range",
        line: marks[bad].line,
        cause: `The program drew from ${asked(bad)}, but this draw is from ${
          rangeText(marks[bad])
        }.`,
      });
    }
    if (textWasRight && (soFar || !transcript.openEnded)) {
      const line = soFar?.line ?? transcript.lastLine + 1;
      return failureAt(transcript, cut, line, tolerate, {
        kind: "draws-ran-out",
        line: Math.min(line, transcript.lastLine),
        cause: `The program drew from ${
          asked(bad)
        } here, but the transcript's draws had run out.`,
      });
    }
  }

  const { failure } = verdictOn(transcript, run, tolerate);
  const unused = marks[run.draws.length];
  if (failure || !unused || chance === "own") return failure;
  return failureAt(transcript, run, unused.line, tolerate, {
    kind: "draws-left-over",
    cause: run.draws.length === 0
      ? "The program drew nothing, so this tagged draw was left over."
      : `The program made only ${run.draws.length} of the ${marks.length} tagged draws, so this one was left over.`,
  });
}

function rangeText({ low, high }: Range): string {
  return `${low}..${high}`;
}
