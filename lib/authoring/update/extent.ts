/**
 * Chooses between two revisions that both pass.
 *
 * @module
 */

import { A_DRAW, textOf } from "../../transcript/transcript.ts";
import type { Marked, Revision } from "./rewrite.ts";

/** Gives the one that changes less. If a line is laid out anew, its marks may be too. */
export function lesserOf(inTurn: Revision, searched: Revision): Revision {
  const spared = extentOf(inTurn) - extentOf(searched);
  return spared > 0 || spared === 0 && inTurn.edits.every(isLaidOutAsBefore)
    ? searched
    : inTurn;
}

/** Says whether the new line, with its marks in place, has the old one's numbers. */
export function keepsNumbers({ old, text, marks }: Marked): boolean {
  const marked = marks.toSorted((a, b) => b.start - a.start).reduce(
    (line, { start, end, piece: { mark } }) =>
      mark ? line!.slice(0, start) + textOf(mark) + line!.slice(end) : line,
    text,
  );
  const [was, is] = [old?.text, marked].map((line) =>
    line?.match(/\d+/g)?.sort().join()
  );
  return was === is;
}

/** Counts the lines that are changed, and twice those whose numbers are. */
function extentOf({ edits }: Revision): number {
  return edits.length * 2 - edits.filter(keepsNumbers).length;
}

/** Says whether what stood between a line's draws is still in it. */
function isLaidOutAsBefore({ old, text = "" }: Marked): boolean {
  return (old?.template ?? "").split(A_DRAW).slice(1, -1)
    .every((between) => text.includes(between.trim()));
}
