/**
 * Gives a reworded line its marked dice. The solver cannot, since it needs the
 * line's other values first, and those may depend on the dice.
 *
 * @module
 */

import { type Run, sizeOf } from "../../transcript/run.ts";
import { textOf } from "../../transcript/transcript.ts";
import { upTo } from "../../dice/decks.ts";
import { findShuffles } from "../../dice/find_shuffles.ts";
import { MAX_LISTED } from "../../dice/grid.ts";
import { feeders } from "../../dice/influence.ts";
import { GiveUp, type Rerunner, type Trace } from "../../dice/trace.ts";
import type { Proposed } from "./proposal.ts";

/** Puts right each mark in turn, for as long as one draw alone will do it. */
export async function steered(
  rerunner: Rerunner,
  run: Run,
  editsOf: (run: Run) => Proposed[],
): Promise<Run> {
  let trace = rerunner.adopt(run);
  const settled = new Set<string>();
  try {
    while (true) {
      const next = await withNextMark(
        rerunner,
        trace,
        editsOf(trace.run),
        settled,
      );
      if (!next) break;
      trace = next;
    }
  } catch (error) {
    if (!(error instanceof GiveUp)) throw error;
  }
  return trace.run;
}

async function withNextMark(
  rerunner: Rerunner,
  trace: Trace,
  edits: readonly Proposed[],
  settled: Set<string>,
): Promise<Trace | undefined> {
  const edit = edits.find(({ marks }) => marks.some(({ isOff }) => isOff));
  const { piece, start, end } = edit?.marks.find(({ isOff }) => isOff) ?? {};
  if (!edit || !piece?.mark) return undefined;

  const { stretch, row } = edit;
  const { mark } = piece;
  const spot = { stretch, row: row!, start: start!, end: end! };
  const words = mark.words?.toSorted((a, b) => b.length - a.length);
  const base = await findShuffles(rerunner, trace, [sizeOf(mark)]);
  const fed = await feeders(rerunner, base, base.before(spot), [{
    spot,
    words,
  }]);
  const [choice] = fed.values();
  if (!choice || settled.has(choice.key)) return undefined;
  settled.add(choice.key);

  const count = choice.count <= MAX_LISTED ? choice.count : sizeOf(mark);
  const likeliest = (mark.value - mark.low) % count;
  for (
    const index of new Set([
      likeliest,
      ...count <= MAX_LISTED ? upTo(count) : [],
    ])
  ) {
    const other = await rerunner.vary(base, [[choice, { index, count }]]);
    if (other.page.read(base.page, spot, words)?.text === textOf(mark)) {
      return other;
    }
  }
  return undefined;
}
