/**
 * Runs the trials of mended copies of a program, within a budget. They add
 * likely causes to failures, and never change a verdict.
 *
 * @module
 */

import type { Failure } from "../../harness/failure.ts";
import { Engine } from "../../lineup/line_up.ts";
import { withProgram } from "../../programs/program.ts";
import type { ScratchRoot } from "../../programs/scratch_root.ts";
import type { Submission } from "../../programs/submission.ts";
import { needsMarker } from "../results.ts";
import type { Suite } from "../suite.ts";
import type { Judged } from "../wording/judge.ts";
import type { Slip } from "../wording/slips.ts";
import { byCause } from "./causes.ts";
import { likelyCauses } from "./mending.ts";

/** What all the trials of one program may take, and one run of a copy. */
const [MAX_TRIALS, MAX_SECONDS, SECONDS_A_RUN] = [8, 20, 1];

export async function diagnosed(
  { limits, tolerate }: Suite,
  all: readonly Judged[],
  submission: Submission,
  scratch: ScratchRoot,
): Promise<readonly Judged[]> {
  const failures = new Map(all.flatMap((judged) => {
    const failure = judged.outcome.failure ?? questionIn(judged)?.orElse;
    return failure && !failure.likely?.places[0] && !needsMarker(failure)
      ? [[judged, failure]]
      : [];
  }));
  const brief = { ...limits, seconds: Math.min(limits.seconds, SECONDS_A_RUN) };
  const end = performance.now() + MAX_SECONDS * 1000;
  let trials = 0;

  const causes = await likelyCauses(
    submission,
    failures,
    async (copy, open) => {
      const helped: Judged[] = [];
      if (++trials > MAX_TRIALS || performance.now() > end) return helped;
      await withProgram(scratch, copy, brief, async (runner) => {
        const engine = new Engine((script) => runner.run(script));
        for (const alike of byCause(open, (each) => failures.get(each)!)) {
          // What does not help the first of a kind is not tried on the rest.
          for (const judged of alike) {
            if (performance.now() > end) return;
            // The program's own wording allows for the line that is in question.
            const { transcript } = questionIn(judged) ? judged.test : judged;
            const { failure } = await engine.verdict(transcript, tolerate);
            if (isFurther(failure, failures.get(judged)!)) helped.push(judged);
            else if (judged === alike[0]) break;
          }
        }
      }).catch(() => {/* A copy that cannot be built or run shows nothing. */});
      return helped;
    },
  );

  return all.map((judged) => {
    const likely = causes.get(judged);
    if (!likely) return judged;
    const failure = { ...failures.get(judged)!, likely };
    const slips = judged.outcome.slips.map((slip) =>
      slip === questionIn(judged) ? { ...slip, orElse: failure } : slip
    );
    const change = judged.outcome.failure ? { failure } : { slips };
    return { ...judged, outcome: { ...judged.outcome, ...change } };
  });
}

/** A line that only a marker can allow may be the sign of a mistake, too. */
function questionIn({ outcome }: Judged): Slip | undefined {
  return outcome.slips.find(({ orElse }) => orElse);
}

/** To count, the copy must pass, or get right all that comes before the next input. */
function isFurther(after: Failure | undefined, before: Failure): boolean {
  return !after || after.line > before.line && !needsMarker(after) &&
      (after.spot?.stretch ?? 0) > (before.spot?.stretch ?? Infinity);
}
