/**
 * A hidden draw's table holds the ways that it sends the run. This reads them.
 *
 * @module
 */

import { sizeOf } from "../transcript/run.ts";
import type { Mark } from "../transcript/transcript.ts";
import type { Reader } from "./measure.ts";
import { isWhole } from "./page.ts";
import type { Pairing } from "./pairing.ts";
import { choosesFrom, type Flaw, isFair, percent, tally } from "./shares.ts";
import type { Table } from "./table.ts";
import type { Trace } from "./trace.ts";

/** The effect of an outcome with which the run goes as it should. */
export const SAME = "same";

/** Makes the reader that tells runs apart by how they leave the transcript. */
export function waysReader({ target }: Pairing, base: Trace): Reader {
  return (trace) => {
    const signature = target.signatureOf(trace);
    const isSame = signature === target.signatureOf(base);
    return {
      text: isSame ? SAME : [
        signature,
        target.progressOf(trace).wanted,
        target.aftermathOf(trace),
      ].join(" "),
      sure: true,
    };
  };
}

/** Makes the function that finds the cell for a number's nth value. */
export function numberingOf(
  table: Table,
  size: number,
): (index: number) => number {
  const kept = table.shown.map(([cell]) => cell);
  if (!table.isListed) return (index) => kept[0] + index;
  // A draw may be scaled twice, so that each value has several cells.
  const { ways } = table;
  return ways.length === size
    ? (index) => ways[index][0]
    : (index) => kept[Math.floor((index + 0.5) / size * kept.length)];
}

/** Says whether a printed number rises or falls with a choice, and by what steps. */
export function climbOf(table: Table): "even" | "uneven" | undefined {
  const ways = table.ways.map(([, text]) => text);
  const numbers = ways.flatMap((text, way) => {
    const [place, token, wanted] = text.split(" ");
    return isWhole(token) ? [{ place, way, value: +token, wanted }] : [];
  });
  const own = ways.indexOf(SAME);
  for (const all of Map.groupBy(numbers, ({ place }) => place).values()) {
    const steps = all.slice(1).map(({ way, value }, n) =>
      (value - all[n].value) / (way - all[n].way)
    );
    const climbs = steps.length >= 2 && all.length * 2 >= ways.length - 1 &&
      steps.every((step) => step * steps[0] > 0);
    if (!climbs) continue;
    if (new Set(steps).size === 1) return "even";
    // The rest of a list may be in order by luck, so the right number must fit in.
    const isOut = all.some(({ way, value, wanted }) =>
      (value - +wanted) * (way - own) * steps[0] < 0
    );
    if (own === -1 || !isOut) return "uneven";
  }
  return undefined;
}

/** Holds the shares of the ways that a run can go against those of a mark. */
export function flawInWays(
  table: Table,
  mark: Mark,
  isNumber: boolean,
): Flaw | undefined {
  const size = sizeOf(mark);
  const { cells } = table.grid;
  if (!table.isListed) {
    const kept = table.shown.at(-1)![0] - table.shown[0][0] + 1;
    if (kept === size) return undefined;
    return {
      does: choosesFrom(kept, mark),
      unsure: !isNumber || kept >= 4 * size,
    };
  }
  const ways = tally(table.shown.map(([, text]) => text));
  const kept = table.shown.length;
  const due = tally(mark.words ?? []);
  if (due.size > 0 && due.size < size) {
    const [share, right] = [
      (ways.get(SAME) ?? 0) / kept,
      due.get(mark.words![mark.value - 1])! / size,
    ];
    const isRight = isFair(share, right) &&
      (share === 1 || isFair(1 - share, 1 - right));
    if (isRight || share > right && ways.size < due.size) return undefined;
    return {
      does: `makes this happen ${
        percent(share)
      } of the time, but it should be ${percent(right)}`,
    };
  }
  if (kept === size || cells === size) return undefined;

  // Outcomes that act alike must come to a whole number of the mark's values.
  const isWholeShare = (count: number): boolean => {
    if (ways.size === size) return isFair(count, kept / size);
    const share = Math.round(count / kept * size) * kept / size;
    return kept >= 4 * size
      ? isFair(count, share)
      : Math.abs(count - share) <= 1e-9;
  };
  if (
    ways.size <= size && ways.values().every(isWholeShare) &&
    !(isNumber && kept < size)
  ) return undefined;
  if (ways.size !== size || kept < size) {
    const does = choosesFrom(ways.size > size ? ways.size : kept, mark);
    return {
      does,
      unsure: !isNumber && (kept >= 2 * size || kept * 2 <= size),
    };
  }
  return {
    does: `is loaded: its ${size} values have the shares ${
      [...ways.values()].map((count) => percent(count / kept)).join(", ")
    }`,
  };
}
