/**
 * Runs the trials of mended copies of a program, within a budget. They add
 * likely causes to failures, and show which failures one mend puts right. That
 * bears on a mark, so the budget counts runs and not seconds.
 *
 * @module
 */

import type { Failure, Spot } from "../../judge/compare/failure.ts";
import type { Run } from "../../transcript/run.ts";
import { needsMarker } from "../../judge/fault.ts";
import type { Finding } from "../../judge/findings.ts";
import { DiceSolver } from "../../dice/dice_solver.ts";
import { withProgram } from "../../programs/program.ts";
import type { ScratchRoot } from "../../programs/scratch_root.ts";
import type { Submission } from "../../programs/submission.ts";
import type { Suite } from "../suite.ts";
import { likelyCauses } from "./mending.ts";

/** What all the trials of one program may take. */
const [MAX_TRIALS, MAX_RUNS] = [8, 800];

/** The time limit of a copy, and how many runs it counts as to reach any limit. */
const [SECONDS_A_RUN, RUNS_A_LIMIT] = [1, 40];

export async function diagnosed(
  { limits, tolerate }: Suite,
  all: ReadonlyMap<Finding, Failure>,
  submission: Submission,
  scratch: ScratchRoot,
): Promise<Failure[]> {
  const failures = new Map(
    [...all].filter(([{ isPlain }, failure]) =>
      !isPlain && !failure.likely?.places[0] && !needsMarker(failure)
    ),
  );
  const brief = { ...limits, seconds: Math.min(limits.seconds, SECONDS_A_RUN) };
  let [trials, runs] = [0, 0];

  const causes = await likelyCauses(
    submission,
    failures,
    async (copy, open, { isAlwaysWrong }) => {
      const helped: Finding[] = [];
      if (++trials > MAX_TRIALS || runs > MAX_RUNS) return helped;
      await withProgram(scratch, copy, brief, async (runner) => {
        const solver = new DiceSolver(async (script) => {
          const run = await runner.run(script);
          runs += run.ending.kind === "limit" ? RUNS_A_LIMIT : 1;
          return run;
        });
        for (const finding of open) {
          if (runs > MAX_RUNS) return;
          const { failure, run } = await solver.verdict(
            finding.unrepaired(),
            tolerate,
          );
          const before = failures.get(finding)!;
          // In a half-written program, the mended copy may soon fail anyway.
          const isChanged = isAlwaysWrong && failure?.spot &&
            failure.spot.stretch === before.spot?.stretch &&
            failure.line >= before.line &&
            (finding.kind === "dice"
              ? failure.line > before.line
              : !saysTheSame(before.spot, finding.run, run));
          if (isChanged || isFurther(failure, before)) helped.push(finding);
        }
      }).catch(() => {/* A copy that cannot be built or run shows nothing. */});
      return helped;
    },
  );

  return [...all].map(([finding, failure]) => (
    { ...failure, likely: causes.get(finding) ?? failure.likely }
  ));
}

/** Compares two runs' lines at a spot of the first, less their numbers, which are down to the dice. */
function saysTheSame({ stretch, offset }: Spot, ...runs: Run[]): boolean {
  const [first, second] = runs.map(({ output }) => output[stretch] ?? "");
  const index = first.slice(0, offset).split("\n").length - 1;
  const lineOf = (text: string): string | undefined =>
    text.replace(/\d/g, "").split("\n")[index];
  return lineOf(first) === lineOf(second);
}

/** To count, the copy must pass, or get right all that comes before the next input. */
function isFurther(after: Failure | undefined, before: Failure): boolean {
  return !after || after.line > before.line && !needsMarker(after) &&
      (after.spot?.stretch ?? 0) > (before.spot?.stretch ?? Infinity);
}
