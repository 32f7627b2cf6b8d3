/**
 * Works out how to mark the draws of a recorded run of somebody's program. A
 * call such as `Math.random()` does not say what it is for, so each draw is
 * pushed to its two extremes, to see what changes.
 *
 * @module
 */

import { firstChange } from "../harness/locate.ts";
import {
  type Draw,
  type Outcome,
  type Program,
  type Range,
  type Run,
  sizeOf,
  valueIn,
} from "../harness/run.ts";

/** Fine enough to pass for a fraction, and a multiple of every likely `% n`. */
export const FINE = 360_360_000;

/** The largest range that is looked for behind a hidden draw. */
const MAX_GUESSED_SIZE = 1000;

/** A hidden draw's range is `guessed` if its call does not give one. */
type Marking = {
  value: number;
  range: Range;
  stretch: number;
  offset: number;
  hidden: boolean;
  guessed?: boolean;
};

/** Runs the program again with one draw's outcome changed to this index. */
type Rerun = (index: number) => Promise<Run>;

/** Marks each draw as shown or hidden, and leaves out those that were wasted. */
export async function markDraws(
  program: Program,
  run: Run,
  inputs: readonly (string | null)[],
  outcomes: readonly Outcome[],
): Promise<Marking[]> {
  const placements: Marking[] = [];
  for (const [n, draw] of run.draws.entries()) {
    const rerun: Rerun = (index) =>
      program({ inputs, outcomes: [outcomes.with(n, { index, count: FINE })] });
    const placement = await place(draw, outcomes[n], run, rerun);
    if (placement) placements.push(placement);
  }
  return placements;
}

async function place(
  draw: Draw,
  outcome: Outcome,
  run: Run,
  rerun: Rerun,
): Promise<Marking | undefined> {
  const { asked, stretch, offset } = draw;
  const valueFrom = (range: Range): number =>
    asked === "integer" || asked === "signed"
      ? range.low + outcome.index % sizeOf(range)
      : valueIn(range, outcome);

  const change = firstChange(run, [await rerun(0), await rerun(FINE - 1)]);
  if (change) {
    const [value, low, high] = change.numbers;
    const range = { low, high };
    const fits = typeof asked === "string" || sizeOf(asked) === sizeOf(range);
    if (fits && low < high && valueFrom(range) === value) {
      return { ...change, value, range, hidden: false };
    }
  }

  const same = async (index: number): Promise<boolean> =>
    !firstChange(run, [await rerun(index)]);
  if (!change && await isWasted(same)) return undefined;

  const size = typeof asked !== "string"
    ? sizeOf(asked)
    : await (asked === "fraction" ? cellsOf : modulusOf)(outcome.index, same);
  const range = { low: 1, high: size };
  const guessed = typeof asked === "string";
  return {
    stretch,
    offset,
    range,
    value: valueFrom(range),
    hidden: true,
    guessed,
  };
}

/** Tries the other four faces of a die, both as a fraction and as a remainder. */
async function isWasted(
  same: (index: number) => Promise<boolean>,
): Promise<boolean> {
  for (const face of [1, 2, 3, 4]) {
    if (!await same((face + 0.5) * FINE / 6 + face)) return false;
  }
  return true;
}

/** Finds the `n` of a `rand() % n`: the shortest step that changes nothing. */
async function modulusOf(
  index: number,
  same: (index: number) => Promise<boolean>,
): Promise<number> {
  for (let size = 2; size <= MAX_GUESSED_SIZE; size++) {
    if (FINE % size !== 0) continue;
    let repeats = true;
    // Laps far apart, since a size that is nearly right stays close for a few.
    for (let laps = 1; laps < 1e7; laps = Math.ceil(laps * 1.4)) {
      repeats &&= await same((index + laps * size) % FINE);
    }
    if (repeats) return size;
  }
  return FINE;
}

/** Finds the `n` of a `random() * n` from the edges of the span that acts alike. */
async function cellsOf(
  index: number,
  same: (index: number) => Promise<boolean>,
): Promise<number> {
  const edges: number[] = [];
  for (let outside of [-1, FINE]) {
    let inside = index;
    while (Math.abs(outside - inside) > FINE / 1e7) {
      const middle = Math.round((inside + outside) / 2);
      if (await same(middle)) inside = middle;
      else outside = middle;
    }
    edges.push(inside / FINE);
  }
  for (let size = 2; size <= MAX_GUESSED_SIZE; size++) {
    const onEdge = (edge: number): boolean =>
      Math.abs(edge - Math.round(edge * size) / size) < 3e-7;
    if (edges.every(onEdge)) return size;
  }
  return FINE;
}
