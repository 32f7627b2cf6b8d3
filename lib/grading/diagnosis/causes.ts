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
  if (origin?.act === "print") {
    // The wrong values that one line prints are one cause, whatever they are of.
    const actual = shapeOf(versus?.actual);
    const isValue = actual === shapeOf(versus?.expected);
    return [origin.calls[0], isValue ? "" : actual].join();
  }
  if (origin) return [origin.act, ...origin.calls].join();
  return kind.endsWith("-output")
    ? [shapeOf(cause), shapeOf(versus?.expected)].join()
    : shapeOf(cause);
}
