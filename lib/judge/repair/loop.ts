/**
 * Repair and replay. A transcript is replayed, changed to expect what the program
 * does where they differ, and replayed again with its own typing and dice. The
 * judge reads the changes as faults, and `--update` writes them down.
 *
 * Two whole outputs are never compared, since after one difference the dice and
 * the typing may be out of step.
 *
 * @module
 */

import { compare } from "../compare/compare.ts";
import { type Run, sizeOf } from "../../transcript/run.ts";
import type { Tolerance } from "../../transcript/tolerances.ts";
import { openingOf } from "../../transcript/setup.ts";
import type { Transcript } from "../../transcript/transcript.ts";
import type { Verdict } from "../compare/verdict.ts";
import type { DiceSolver } from "../../dice/dice_solver.ts";
import { firstMovers } from "../../dice/influence.ts";
import { GiveUp, Rerunner, type Trace } from "../../dice/trace.ts";

/** How many of the latest draws are tried as the pick behind a line, and in how many ways. */
const [MAX_PICKS, WAYS_PER_PICK] = [4, 12];

/** One way to repair drafts of a transcript. */
export interface Repairs<Draft> {
  replay(draft: Draft): Promise<Verdict>;
  /** Gives the next draft after a failure, or nothing if there is no way past it. */
  repair(
    draft: Draft,
    verdict: Verdict,
    isTried: (draft: Draft) => boolean,
  ): Promise<Draft | undefined>;
  /** Tells drafts apart, so that none is tried twice. */
  keyOf(draft: Draft): string;
}

/** Gives the last draft and its verdict, which is a pass unless the repairs ran out. */
export async function repairAndReplay<Draft>(
  draft: Draft,
  repairs: Repairs<Draft>,
): Promise<{ draft: Draft; verdict: Verdict }> {
  const tried = new Set<string>();
  const isTried = (draft: Draft): boolean => tried.has(repairs.keyOf(draft));
  while (true) {
    const verdict = await repairs.replay(draft);
    if (!verdict.failure) return { draft, verdict };
    tried.add(repairs.keyOf(draft));
    const next = await repairs.repair(draft, verdict, isTried);
    if (!next || isTried(next)) return { draft, verdict };
    draft = next;
  }
}

/** Says whether there are draws whose outcomes only the text can tell. */
export function hasPicks({ marks, chance }: Transcript): boolean {
  return chance === "any" || marks.some(({ hidden, words }) => hidden && words);
}

/**
 * Chooses the run that a failed replay is repaired from. A search ends on whatever
 * is spelt most like the expected line, so the run with the marked values is
 * preferred. For a pick, it is the outcome whose stretch has the least `misfit`.
 */
export async function runToLearnFrom(
  solver: DiceSolver,
  transcript: Transcript,
  { run: searched }: Verdict,
  tolerate: readonly Tolerance[],
  misfit: (run: Run, stretch: number) => number,
): Promise<Run> {
  const { marks, chance, stretches } = transcript;
  const reach = (run: Run): number =>
    compare(transcript, run, tolerate)?.line ?? Infinity;
  let best = searched;
  if (chance === "scripted" && marks.some(({ hidden }) => hidden)) {
    const likeliest = await solver.glance(transcript, tolerate);
    if (reach(likeliest) === reach(searched)) best = likeliest;
  }
  const difference = compare(transcript, best, tolerate);
  if (!hasPicks(transcript) || !difference) return best;

  const { stretch, line, match } = difference;
  const goesOn = ({ length }: readonly unknown[]): boolean =>
    length > stretch + 1;
  const costOf = (run: Run): number =>
    reach(run) < line ? Infinity : misfit(run, stretch) +
      (goesOn(run.output) === goesOn(stretches) ? 0 : 2);
  const rerunner = new Rerunner(
    solver.program,
    openingOf(transcript),
    [],
    solver.profile.shuffles,
  );
  const bound = marks.filter(({ hidden, words }) => hidden && !words)
    .map(sizeOf);
  const base = rerunner.adopt(best);
  const { row = -1 } = match.printed[match.printedAt] ?? {};
  const picks = base.before({ stretch, row: row < 0 ? Infinity : row })
    .filter(({ count }) => !bound.includes(count));
  let least = costOf(best) - 0.1;
  try {
    // A program may make all of a turn's draws first, and use only some.
    const latest = picks.splice(-MAX_PICKS);
    const moved = ({ run }: Trace): boolean =>
      run.output[stretch] !== best.output[stretch];
    const earlier = await firstMovers(
      rerunner,
      base,
      picks.reverse().slice(0, 2 * MAX_PICKS),
      moved,
      2,
    );
    for (const choice of [...earlier, ...latest]) {
      const count = Math.min(choice.count, WAYS_PER_PICK);
      for (let index = 0; index < count; index++) {
        const { run } = await rerunner.vary(base, [[choice, { index, count }]]);
        if (costOf(run) < least) [best, least] = [run, costOf(run)];
      }
    }
  } catch (error) {
    if (!(error instanceof GiveUp)) throw error;
  }
  return best;
}
