/**
 * Replays a transcript against a student's game, and leads from a failure to
 * their own line.
 *
 * @module
 */

import type { Game } from "../core/chance.ts";
import type { Failure, Origin } from "../harness/failure.ts";
import { historyOf } from "../harness/history.ts";
import { queueScript } from "../harness/queue.ts";
import { firstBadDraw, judgeInOrder } from "../harness/replay.ts";
import { crashed, type Run } from "../harness/run.ts";
import { originOf } from "../harness/source.ts";
import type { Tolerance } from "../harness/tolerances.ts";
import type { Transcript } from "../harness/transcript.ts";
import { failureAt, withoutFlags } from "../harness/verdict.ts";
import { likelyCause, missingAwait } from "./causes.ts";
import { ownCalls, ownCodeAt } from "./own_code.ts";
import { type WatchedRun, watchedRun } from "./watched_run.ts";

/** How many of the game's last `console.log`s are shown. */
const MAX_LOGS = 40;

/** Gives the first failure, with all that the run tells of its cause. */
export async function diagnosed(
  game: Game,
  transcript: Transcript,
  tolerate: readonly Tolerance[],
): Promise<Failure | undefined> {
  const run = await watchedRun(game, queueScript(transcript));
  const found = await judgeInOrder(transcript, inOwnTerms(run), tolerate);
  let failure = found && withoutFlags(found);
  const stretch = failure?.spot?.stretch ?? run.output.length - 1;
  showLogs(run, stretch);

  const { unawaited } = run;
  if (unawaited && !(failure && stretch < unawaited.stretch)) {
    const { line } = transcript.stretches[unawaited.stretch].input!;
    failure = failureAt(transcript, run, line, tolerate, {
      kind: "different-output",
      cause: "The program asked a question, and went on without the answer.",
      errors: [],
      likely: missingAwait(unawaited),
    });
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
  return failure &&
    { ...failure, history: historyOf(transcript, failure.line) };
}

/** Words a bad ending by the student's own lines, and none of the harness's. */
function inOwnTerms(run: WatchedRun): Run {
  const { ending, loop } = run;
  if (loop) {
    const cause = `The loop at ${
      loop.calls[0]
    } seems never to end, so it was stopped.`;
    return {
      ...run,
      ending: { kind: "limit", cause, isLoop: true },
      errors: "",
    };
  }
  const calls = [...new Set(ownCalls(run.errors))];
  if (ending.kind !== "crash" || calls.length === 0) return run;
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

/** Shows what the game logged on its way to a failure, which is how a student looks inside it. */
function showLogs({ steps }: WatchedRun, upTo: number): void {
  const logs = steps.filter(({ kind, stretch }) =>
    kind === "aside" && stretch <= upTo
  );
  if (logs.length > MAX_LOGS) {
    console.log(`(${logs.length - MAX_LOGS} earlier logs are left out)`);
  }
  for (const { text } of logs.slice(-MAX_LOGS)) console.log(text.slice(0, -1));
}
