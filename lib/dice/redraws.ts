/**
 * Takes out of a run the draws that its program threw away and made again, such
 * as a lottery number that had come already. They would shift those after them
 * whenever one before was changed.
 *
 * @module
 */

import type { Draw } from "../transcript/run.ts";
import { countOf, isDeal } from "./choices.ts";
import { otherwise } from "./influence.ts";
import type { DrawChange, Rerunner, Trace } from "./trace.ts";

/** The most draws that are tried in one place. */
const MAX_TRIED = 300;

/** Cuts draws into those that were made with nothing printed between. */
function groupsOf({ run }: Trace): Draw[][] {
  const placeOf = ({ stretch, offset }: Draw): string => `${stretch} ${offset}`;
  return [...Map.groupBy(run.draws, placeOf).values()];
}

/**
 * Gives a run with the same text, and no draw that is made only to be dropped.
 * It looks where other dice change the number of draws, and at any `suspects`.
 */
export async function withoutRedraws(
  rerunner: Rerunner,
  base: Trace,
  textOf: (trace: Trace) => string,
  suspects: readonly Draw[] = [],
): Promise<Trace> {
  const others: Draw[][][] = [];
  for (const way of [0, 3, 4]) {
    const changes = otherwise(base.choices, way).filter((_, n) =>
      way === 0 || (n * n + way) % 5 < 3
    );
    others.push(groupsOf(await rerunner.vary(base, changes)));
  }

  const drop = async (first: Draw, count: number): Promise<void> => {
    const changes = base.run.draws.flatMap(
      ({ stretch, ordinal, outcome }): DrawChange[] => {
        const isLater = stretch === first.stretch &&
          ordinal >= first.ordinal + count;
        return isLater
          ? [[{ stretch, ordinal: ordinal - count }, outcome]]
          : [];
      },
    );
    const trace = await rerunner.vary(base, changes);
    const isShorter = trace.run.draws.length < base.run.draws.length;
    if (!isShorter || textOf(trace) !== textOf(base)) return;
    // Copies of the last outcomes are left over, and would hide a change that reached them.
    const end =
      base.run.draws.filter(({ stretch }) => stretch === first.stretch).length;
    const list = trace.given[first.stretch].toSpliced(end - count, count);
    base = rerunner.adopt(trace.run, trace.given.with(first.stretch, list));
  };
  for (const [n, group] of [...groupsOf(base).entries()].reverse()) {
    const lengths = others.map((groups) => groups[n]?.length ?? group.length);
    const isSteady = lengths.every((length) => length === group.length);
    // What was thrown away may be all the digits of a number, or any one draw.
    const spare = group.length - Math.min(...lengths);
    if (spare > 1) await drop(group[0], spare);
    for (let at = Math.min(group.length, MAX_TRIED) - 1; at >= 0; at--) {
      const draw = group[at];
      const next = group[at + 1];
      // A first draw may stand before its loop, and the next inside it.
      const isFollowed = next && !isDeal(draw) &&
        (next.site === draw.site ||
          countOf(next.asked) === countOf(draw.asked));
      if (isFollowed && (!isSteady || suspects.includes(draw))) {
        await drop(draw, 1);
      }
    }
  }
  return base;
}
