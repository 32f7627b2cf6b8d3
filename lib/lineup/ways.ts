/**
 * A hidden draw's table holds the ways that it sends the run. This reads them.
 *
 * @module
 */

import { sizeOf } from "../harness/run.ts";
import type { Mark } from "../harness/transcript.ts";
import type { Gauge } from "./measure.ts";
import { isWhole } from "./page.ts";
import { asSecret } from "./secret.ts";
import { choosesFrom, type Flaw, isFair, percent, tally } from "./shares.ts";
import type { Table } from "./table.ts";

/** The effect of an outcome with which the run goes as it should. */
export const SAME = "same";

/** Makes the function that finds the cell for a number's nth value. */
export function numberingOf(
  table: Table,
  size: number,
): (index: number) => number {
  const kept = table.shown.map(([cell]) => cell);
  if (!table.isListed) return (index) => kept[0] + index;
  // A draw may be scaled twice, so that each value has several cells.
  const firsts = [...Map.groupBy(table.shown, ([, text]) => text).values()].map(
    ([[cell]]) => cell,
  );
  return firsts.length === size
    ? (index) => firsts[index]
    : (index) => kept[Math.floor((index + 0.5) / size * kept.length)];
}

/** A number makes a printed number rise or fall with it, or is compared with typing. */
export async function actsAsNumber(
  gauge: Gauge,
  table: Table,
): Promise<boolean> {
  const numbers = [...new Set(table.shown.map(([, text]) => text))].map((
    text,
  ) => text.split(" ")).filter((
    [, token],
  ) => isWhole(token));
  const places = [...Map.groupBy(numbers, ([place]) => place).values()];
  const climbs = places.some((all) => {
    const steps = all.slice(1).map(([, token], n) =>
      Math.sign(+token - +all[n][1])
    );
    return steps.length >= 2 &&
      all.length * 2 >= new Set(table.shown.map(([, text]) => text)).size - 1 &&
      Math.abs(steps.reduce((a, b) => a + b)) === steps.length;
  });
  return climbs || await asSecret(gauge, table.grid) !== undefined;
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
    const values = Math.round(count / kept * size);
    return Math.abs(count - values * kept / size) <=
      (kept >= 4 * size ? values : 1e-9);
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
