/**
 * Takes out of a run the draws that its program threw away and made again, such
 * as a lottery number that had come already. They would shift those after them
 * whenever one before was changed.
 *
 * @module
 */

import type { Draw } from "../transcript/run.ts";
import { isDeal } from "./choices.ts";
import { otherwise } from "./influence.ts";
import type { Change, Rerunner, Trace } from "./trace.ts";

/** The most draws that are tried in one place. */
const MAX_TRIED = 300;

/** Cuts draws into those that were made with nothing printed between. */
function groupsOf({ run }: Trace): Map<string, Draw[]> {
  return Map.groupBy(
    run.draws,
    ({ stretch, offset }) => `${stretch} ${offset}`,
  );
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
    others.push([...groupsOf(await rerunner.vary(base, changes)).values()]);
  }

  const drop = async (
    { stretch, ordinal }: Draw,
    count: number,
  ): Promise<void> => {
    const changes = base.run.draws
      .filter((draw) =>
        draw.stretch === stretch && draw.ordinal >= ordinal + count
      )
      .map((
        { ordinal, outcome },
      ): Change => [{ stretch, ordinal: ordinal - count }, outcome]);
    const trace = await rerunner.vary(base, changes);
    if (
      trace.run.draws.length < base.run.draws.length &&
      textOf(trace) === textOf(base)
    ) base = trace;
  };
  for (
    const [n, group] of [...groupsOf(base).values()].entries().toArray()
      .reverse()
  ) {
    const lengths = others.map((groups) => groups[n]?.length ?? group.length);
    const isSteady = lengths.every((length) => length === group.length);
    // What was thrown away may be all the digits of a number, or any one draw.
    const spare = group.length - Math.min(...lengths);
    if (spare > 1) await drop(group[0], spare);
    for (
      const [at, draw] of [...group.entries()].slice(0, MAX_TRIED).reverse()
    ) {
      const isFollowed = group[at + 1]?.site === draw.site && !isDeal(draw);
      if (isFollowed && (!isSteady || suspects.includes(draw))) {
        await drop(draw, 1);
      }
    }
  }
  return base;
}
