/**
 * Judges a run of a student's game, and leads from a failure to their own line.
 *
 * @module
 */

import type { Game } from "../core/chance.ts";
import type { Failure, Origin } from "../judge/compare/failure.ts";
import { firstBadDraw, judgeInOrder } from "../judge/compare/replay.ts";
import { crashed, type Run } from "../transcript/run.ts";
import { originOf } from "../judge/compare/source.ts";
import type { Transcript } from "../transcript/transcript.ts";
import { failureAt, withoutFlags } from "../judge/compare/verdict.ts";
import { likelyCause, missingAwait, notRefused } from "./causes.ts";
import { callsBehind, ownCodeAt } from "./own_code.ts";
import type { WatchedRun } from "./watched_run.ts";

/** Gives a run's first failure, with all that the run tells of its cause. */
export async function diagnosed(
  game: Game,
  transcript: Transcript,
  run: WatchedRun,
): Promise<Failure | undefined> {
  const found = await judgeInOrder(transcript, inOwnTerms(run), []);
  const stretch = found?.spot?.stretch ?? run.output.length - 1;
  const { unawaited } = run;
  if (unawaited && !(found && stretch < unawaited.stretch)) {
    const { line } = transcript.stretches[unawaited.stretch].input!;
    return failureAt(transcript, run, line, [], {
      kind: "different-output",
      cause: "The program asked a question, and went on without the answer.",
      errors: [],
      likely: missingAwait(unawaited),
    });
  }
  if (!found) return undefined;

  const failure = withoutFlags(found);
  const failed = { game, transcript, run, failure, stretch };
  const taken = !unawaited && await notRefused(failed);
  const origin = originIn(run, transcript, failure);
  return taken || {
    ...failure,
    origin: origin && { ...origin, code: ownCodeAt(origin.calls[0]) },
    likely: await likelyCause(failed),
  };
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
