/**
 * Gathers one program's failures by their cause, so that each is told once.
 *
 * @module
 */

import type { Failure } from "../../harness/failure.ts";

/** Groups things that failed, in the order of the first of each cause. */
export function byCause<T>(
  failed: readonly T[],
  failureOf: (item: T) => Failure,
): T[][] {
  return [...Map.groupBy(failed, (item) => keyOf(failureOf(item))).values()];
}

function keyOf({ kind, cause, origin, likely, versus }: Failure): string {
  if (likely) return [likely.advice, ...likely.places.toSorted()].join();
  // A number after a colon is a line of the program's.
  const shapeOf = (text: string = ""): string =>
    text.replace(/(?<![:\d])-?\d+/g, "0");
  if (origin?.act === "print") return [origin.calls[0], shapeOf(cause)].join();
  if (origin) return [origin.act, ...origin.calls].join();
  return kind.endsWith("-output")
    ? [shapeOf(cause), shapeOf(versus?.expected)].join()
    : shapeOf(cause);
}
