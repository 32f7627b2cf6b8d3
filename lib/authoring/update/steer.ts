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
import type { LineEdit } from "./edits.ts";

/** Puts right each mark in turn, for as long as one draw alone will do it. */
export async function steered(
  rerunner: Rerunner,
  run: Run,
  editsOf: (run: Run) => LineEdit[],
): Promise<Run> {
  const settled = new Set<string>();
  const withNextMark = async (trace: Trace): Promise<Trace | undefined> => {
    const edit = editsOf(trace.run).find(({ marks }) =>
      marks.some(({ isOff }) => isOff)
    );
    const off = edit?.marks.find(({ isOff }) => isOff);
    if (!edit || !off?.draw) return undefined;

    const { draw, start, end } = off;
    const spot = { stretch: edit.stretch, row: edit.row!, start, end };
    const words = draw.words?.toSorted((a, b) => b.length - a.length);
    const base = await findShuffles(rerunner, trace, [sizeOf(draw)]);
    const fed = await feeders(rerunner, base, base.before(spot), [{
      spot,
      words,
    }]);
    const [choice] = fed.values();
    if (!choice || settled.has(choice.key)) return undefined;
    settled.add(choice.key);

    const count = choice.count <= MAX_LISTED ? choice.count : sizeOf(draw);
    const likeliest = (draw.value - draw.low) % count;
    const others = count <= MAX_LISTED ? upTo(count) : [];
    for (const index of new Set([likeliest, ...others])) {
      const other = await rerunner.vary(base, [[choice, { index, count }]]);
      const shown = other.page.read(base.page, spot, words);
      if (shown?.text === textOf(draw)) return other;
    }
    return undefined;
  };
  try {
    let trace: Trace | undefined = rerunner.adopt(run);
    while ((trace = await withNextMark(trace))) run = trace.run;
  } catch (error) {
    if (!(error instanceof GiveUp)) throw error;
  }
  return run;
}
