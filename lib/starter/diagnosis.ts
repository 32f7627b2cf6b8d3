/**
 * Replays a transcript against a student's game, and leads from a failure to
 * their own line.
 *
 * @module
 */

import type { Game } from "../core/chance.ts";
import type { Failure, Origin } from "../judge/compare/failure.ts";
import { historyOf } from "../judge/compare/history.ts";
import { queueScript } from "../transcript/queue.ts";
import { firstBadDraw, judgeInOrder } from "../judge/compare/replay.ts";
import { crashed, type Run } from "../transcript/run.ts";
import { originOf } from "../judge/compare/source.ts";
import type { Tolerance } from "../transcript/tolerances.ts";
import type { Transcript } from "../transcript/transcript.ts";
import { failureAt, withoutFlags } from "../judge/compare/verdict.ts";
import { likelyCause, missingAwait, notRefused } from "./causes.ts";
import { callsBehind, ownCodeAt } from "./own_code.ts";
import { type WatchedRun, watchedRun } from "./watched_run.ts";

export interface Diagnosed {
  readonly failure?: Failure;
  readonly output: Run["output"];
  /** What the game logged on its way there, which is how a student looks inside it. */
  readonly logs: string[];
}

/** Gives the first failure, with all that the run tells of its cause. */
export async function diagnosed(
  game: Game,
  transcript: Transcript,
  tolerate: readonly Tolerance[],
): Promise<Diagnosed> {
  const run = await watchedRun(game, queueScript(transcript));
  const found = await judgeInOrder(transcript, inOwnTerms(run), tolerate);
  let failure = found && withoutFlags(found);
  const stretch = failure?.spot?.stretch ?? run.output.length - 1;

  const { unawaited, output } = run;
  const taken = failure && !unawaited &&
    await notRefused({ game, transcript, tolerate, run, failure, stretch });
  if (unawaited && !(failure && stretch < unawaited.stretch)) {
    const { line } = transcript.stretches[unawaited.stretch].input!;
    failure = failureAt(transcript, run, line, tolerate, {
      kind: "different-output",
      cause: "The program asked a question, and went on without the answer.",
      errors: [],
      likely: missingAwait(unawaited),
    });
  } else if (taken) {
    failure = taken;
  } else if (failure) {
    const origin = originIn(run, transcript, failure);
    failure = {
      ...failure,
      origin: origin && { ...origin, code: ownCodeAt(origin.calls[0]) },
      likely: await likelyCause(
        { game, transcript, tolerate, run, failure, stretch },
      ),
    };
  }
  failure &&= { ...failure, history: historyOf(transcript, failure.line) };
  return { failure, output, logs: logsOf(run, stretch) };
}

/** Lists what a game gave to `console.log`, up to the end of a stretch. */
export function logsOf(
  { steps }: WatchedRun,
  upTo: number = Infinity,
): string[] {
  return steps.filter(({ kind, stretch }) =>
    kind === "aside" && stretch <= upTo
  )
    .map(({ text }) => text.slice(0, -1));
}

/** Words a bad ending by the student's own lines, and none of the harness's. */
export function inOwnTerms(run: WatchedRun): Run {
  const { ending, loop } = run;
  if (loop) {
    const cause = `The loop at ${
      loop.calls[0]
    } seems never to end, so it was stopped.`;
    return {
      ...run,
      ending: { kind: "limit", cause, isLoop: true, site: loop.calls[0] },
      errors: "",
    };
  }
  if (ending.kind !== "crash") return run;
  const calls = callsBehind(ending.error!, run.errors);
  if (calls.length === 0) return run;
  const errors = calls.map((call) => `at ${call}: ${ownCodeAt(call)}`);
  return {
    ...run,
    ending: crashed(ending.error!, calls[0]),
    errors: errors.join("\n"),
  };
}

function originIn(
  run: WatchedRun,
  { marks }: Transcript,
  failure: Failure,
): Origin | undefined {
  const { kind } = failure;
  if (run.loop && kind === "limit") {
    return { act: "loop", calls: run.loop.calls };
  }
  if (kind === "draws-left-over") return undefined;
  if (kind !== "wrong-range" && kind !== "draws-ran-out") {
    return originOf(failure, run);
  }
  const calls = run.drawers[firstBadDraw(marks, run)];
  return calls[0] ? { act: "draw", calls } : undefined;
}
