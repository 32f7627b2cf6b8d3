/**
 * Finds the usual mistakes by experiment: it mends the suspects in a copy of
 * the program, and names them only if the copy gets further. Failures that one
 * mend puts right are charged once, so the budget counts runs and not seconds.
 *
 * @module
 */

import { DiceSolver } from "../../dice/dice_solver.ts";
import type { Failure, LikelyCause } from "../compare/failure.ts";
import { needsMarker } from "../fault.ts";
import type { Finding } from "../group/findings.ts";
import type { Limits } from "../../programs/limits.ts";
import { type Mistake, suspectsIn } from "../../programs/mistakes.ts";
import { withProgram } from "../../programs/program.ts";
import type { ScratchRoot } from "../../programs/scratch_root.ts";
import { edited, type Submission } from "../../programs/submission.ts";
import type { SourceEdit } from "../../programs/syntax.ts";
import type { Run } from "../../transcript/run.ts";
import { shapeOf } from "../../transcript/tokens.ts";
import type { Tolerance } from "../../transcript/tolerances.ts";
import { visible } from "../../transcript/visible.ts";
import { codeAt, parsed, placeOf } from "./places.ts";

/** What all the trials of one program may take. */
const [MAX_TRIALS, MAX_RUNS] = [8, 800];

/** The time limit of a copy, and how many runs it counts as to reach any limit. */
const [SECONDS_A_RUN, RUNS_A_LIMIT] = [1, 40];

/** How many lines of one kind are tried alone. */
const MAX_ALONE = 3;

/** How the suite runs and compares a program. */
interface TrialSettings {
  readonly limits: Limits;
  readonly tolerate: readonly Tolerance[];
}

/** A failure whose cause is sought. */
interface Case {
  readonly finding: Finding;
  readonly failure: Failure;
  likely?: LikelyCause;
}

/** Gives the failures again, each with its likely cause if a mend shows one. */
export async function diagnosed(
  suite: TrialSettings,
  failures: ReadonlyMap<Finding, Failure>,
  submission: Submission,
  scratch: ScratchRoot,
): Promise<Failure[]> {
  const cases = [...failures].map(([finding, failure]): Case => (
    { finding, failure }
  ));
  if (cases.some(isOpen)) {
    const { language, sources } = submission;
    const all = await Promise.all(sources.map((each) => parsed(each, sources)));
    const files = all.filter((syntax) => syntax !== undefined);
    const trials = new Trials(suite, submission, scratch);
    for (const [mistake, mends] of suspectsIn(files, language.mistakes ?? [])) {
      await trials.blame(mistake, mends, cases.filter(isOpen));
    }
  }
  return cases.map(({ failure, likely }) => (
    { ...failure, likely: likely ?? failure.likely }
  ));
}

function isOpen({ finding, failure, likely }: Case): boolean {
  return !likely && !finding.isPlain && !failure.likely?.places[0] &&
    !needsMarker(failure);
}

class Trials {
  #trials = 0;
  #runs = 0;

  constructor(
    readonly suite: TrialSettings,
    readonly submission: Submission,
    readonly scratch: ScratchRoot,
  ) {}

  /** Gives a likely cause to each case that the mends of one mistake help. */
  async blame(
    mistake: Mistake,
    mends: readonly SourceEdit[],
    open: readonly Case[],
  ): Promise<void> {
    if (open.length === 0 || mends.length === 0) return;
    const { advice, isAlwaysWrong } = mistake;
    const untried = Map.groupBy(mends, ({ path, line }) => `${path}:${line}`);
    const name = (cases: readonly Case[], places: string[]): void => {
      const code = places[0] && codeAt(places[0], this.submission.sources);
      const likely = { advice, places: places.map(visible), code };
      for (const each of cases) each.likely = likely;
    };

    const helped = await this.#helpedBy(mends, mistake, open);
    if (isAlwaysWrong || untried.size === 1) {
      return helped[0] && name(helped, nearestTo(helped[0], untried.keys()));
    }
    // One line that is meant to be so can spoil the trial of them all.
    const [suspected, tries] = helped[0] ? [helped, MAX_ALONE] : [open, 1];
    for (let n = 0; n < tries && untried.size > 0; n++) {
      const left = suspected.filter(isOpen);
      if (left.length === 0) break;
      const [place] = nearestTo(left[0], untried.keys());
      name(await this.#helpedBy(untried.get(place)!, mistake, left), [place]);
      untried.delete(place);
    }
    // The mistake is known and its line is not, so no line is named.
    name(helped.filter(isOpen), []);
  }

  /** Builds a mended copy, and gives the cases in which it does better. */
  async #helpedBy(
    mends: readonly SourceEdit[],
    { isAlwaysWrong }: Mistake,
    cases: readonly Case[],
  ): Promise<Case[]> {
    if (++this.#trials > MAX_TRIALS || this.#runs > MAX_RUNS) return [];
    const { limits, tolerate } = this.suite;
    const seconds = Math.min(limits.seconds, SECONDS_A_RUN);
    const copy = edited(this.submission, mends);
    const helped: Case[] = [];
    await withProgram(
      this.scratch,
      copy,
      { ...limits, seconds },
      async (runner) => {
        const solver = new DiceSolver(async (script) => {
          const run = await runner.run(script);
          this.#runs += run.ending.kind === "limit" ? RUNS_A_LIMIT : 1;
          return run;
        });
        for (const each of cases) {
          if (this.#runs > MAX_RUNS) return;
          const transcript = each.finding.unrepaired();
          const { failure, run } = await solver.verdict(transcript, tolerate);
          // In a half-written program, the mended copy may soon fail anyway.
          const isBetter = !failure || isFurther(failure, each.failure) ||
            isAlwaysWrong && isChanged(failure, run, each);
          if (isBetter) helped.push(each);
        }
      },
    ).catch(() => {/* A copy that cannot be built or run shows nothing. */});
    return helped;
  }
}

/** Says whether a copy gets right all that comes before the next input. */
function isFurther(after: Failure, before: Failure): boolean {
  return after.line > before.line && !needsMarker(after) &&
    (after.spot?.stretch ?? 0) > (before.spot?.stretch ?? Infinity);
}

/** Says whether a copy fails before the same input, but no longer in the same way. */
function isChanged(after: Failure, run: Run, before: Case): boolean {
  const { finding, failure: { spot, line } } = before;
  if (!spot || after.spot?.stretch !== spot.stretch) return false;
  if (finding.kind === "dice") return after.line > line;
  // The lines are compared less their numbers, which are down to the dice.
  const [was, now] = [finding.run, run].map(({ output }) =>
    output[spot.stretch] ?? ""
  );
  const index = was.slice(0, spot.offset).split("\n").length - 1;
  return after.line >= line &&
    shapeOf(was).split("\n")[index] !== shapeOf(now).split("\n")[index];
}

/** Sorts places by how near they are to the calls that were under way at a failure. */
function nearestTo({ failure }: Case, places: Iterable<string>): string[] {
  const { origin, site } = failure;
  const calls = (origin?.calls ?? (site ? [site] : [])).map(placeOf);
  const distance = (place: string): number => {
    const [path, number] = placeOf(place);
    const inFile = calls.filter(([file]) => path.endsWith(file));
    return Math.min(1e6, ...inFile.map(([, line]) => Math.abs(line - number)));
  };
  return [...places].sort((a, b) => distance(a) - distance(b));
}
