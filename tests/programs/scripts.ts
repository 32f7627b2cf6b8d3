// Writes the outcomes of a script, and reads what a run made of them.

import {
  FINEST,
  nextState,
  type Run,
  USUAL_SEED,
  valueIn,
} from "../../lib/transcript/run.ts";

/** Reads lists of outcomes such as `3/6 0/6`, one for each stretch. */
export function listed(...lists: string[]) {
  return lists.map((list) =>
    [...list.matchAll(/(\d+)\/(\d+)/g)].map(([, index, count]) => ({
      index: Number(index),
      count: Number(count),
    }))
  );
}

/** Gives the first dice that the generator throws. */
export function dice(count: number, state = USUAL_SEED) {
  return Array.from(
    { length: count },
    () =>
      valueIn({ low: 1, high: 6 }, {
        index: state = nextState(state),
        count: FINEST,
      }),
  );
}

export function said({ ending }: Run) {
  return "cause" in ending ? `${ending.kind}: ${ending.cause}` : ending.kind;
}
