/**
 * Lines up two lists by the cheapest edits. A library diff will not do, since an
 * item may be a pattern, and a gap takes any number of the others.
 *
 * @module
 */

/** One of ours, one of theirs, or the two that stand for each other. */
export type Pair<A, B> = readonly [ours?: A, theirs?: B];

export interface Costs<A, B> {
  together(ours: A, theirs: B): number;
  dropping(ours: A): number;
  /** It is 1 if this is not given. */
  adding?(theirs: B): number;
  /** What each item that it takes costs, if this is a gap. */
  taking(ours: A): number | undefined;
}

/** The most pairs that are weighed. */
export const MAX_PAIRS = 10_000_000;

const [TOGETHER, TAKE, DROP, ADD] = [0, 1, 2, 3];

/** A gap is paired with each item that it takes, then with none. */
export function aligned<A, B>(
  ours: readonly A[],
  theirs: readonly B[],
  costs: Costs<A, B>,
): { pairs: Pair<A, B>[]; cost: number } {
  const width = theirs.length + 1;
  const moves = new Uint8Array((ours.length + 1) * width).fill(ADD);
  const adding = theirs.map((item) => costs.adding?.(item) ?? 1);
  let below = new Array<number>(width).fill(0);
  for (let t = theirs.length - 1; t >= 0; t--) {
    below[t] = adding[t] + below[t + 1];
  }
  for (let o = ours.length - 1; o >= 0; o--) {
    const row = new Array<number>(width);
    const taking = costs.taking(ours[o]);
    const dropping = taking === undefined ? costs.dropping(ours[o]) : 0;
    for (let t = theirs.length; t >= 0; t--) {
      const offer = (move: number, cost: number): void => {
        if (!(cost >= row[t] - 1e-9)) {
          [row[t], moves[o * width + t]] = [cost, move];
        }
      };
      const isLeft = t < theirs.length;
      if (isLeft && taking === undefined) {
        offer(TOGETHER, costs.together(ours[o], theirs[t]) + below[t + 1]);
      }
      offer(DROP, dropping + below[t]);
      if (isLeft) {
        offer(
          taking === undefined ? ADD : TAKE,
          (taking ?? adding[t]) + row[t + 1],
        );
      }
    }
    below = row;
  }

  const pairs: Pair<A, B>[] = [];
  for (let [o, t] = [0, 0]; o < ours.length || t < theirs.length;) {
    const move = moves[o * width + t];
    pairs.push([
      move === ADD ? undefined : ours[move === TAKE ? o : o++],
      move === DROP ? undefined : theirs[t++],
    ]);
  }
  return { pairs, cost: below[0] };
}
