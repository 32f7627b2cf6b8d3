/**
 * One bad die fails most of a suite. This knows it again in a run or two, where
 * finding it afresh would take a hundred.
 *
 * @module
 */

import type { DrawFault } from "./fault.ts";
import { outcomeIn } from "./grid.ts";
import { Ownership } from "./ownership.ts";
import type { Pairing, Solution } from "./pairing.ts";

/** Finds a mark, no later than the difference, that a call known to be bad feeds. */
export async function recurringFault(
  pairing: Pairing,
  solution: Solution,
): Promise<DrawFault | undefined> {
  const { rerunner, target, profile } = pairing;
  if (profile.bad.size === 0) return undefined;
  const { trace } = solution;
  const line = target.progressOf(trace).difference?.line ?? Infinity;
  const proof = new Ownership(pairing, solution, false);

  for (const located of target.locate(trace)) {
    const { mark, spot } = located;
    const [choice] = mark.line <= line ? proof.beliefAbout(mark) : [];
    if (choice && profile.excused.has(choice.site)) continue;
    const bad = choice && profile.bad.get(profile.nameOf(choice, mark));
    if (bad?.table.textFor(choice) !== trace.page.textAt(spot)) continue;

    // One line of code may serve several draws, so both ends must act as before.
    const { table, cause } = bad;
    for (const [cell, text] of [table.shown[0], table.shown.at(-1)!]) {
      const other = await rerunner.vary(trace, [[
        choice,
        outcomeIn(table.grid, cell),
      ]], spot.stretch);
      if (proof.readerFor(located, table)(other)?.text !== text) {
        return undefined;
      }
    }
    return { mark, kind: "wrong-range", cause, site: choice.site };
  }
  return undefined;
}
