/**
 * The ways in which a correct program can turn draws into a marked value.
 *
 * @module
 */

import {
  type Draw,
  type Outcome,
  outcomeOf,
  type Range,
  sizeOf,
} from "../harness/run.ts";
import type { Mark } from "../harness/transcript.ts";

/** The range of the one draw that makes a value, or of one for each digit. */
export type Reading = readonly Range[];

const DIGIT = { low: 0, high: 9 };

/** Gives the obvious reading: one draw from the mark's own range. */
export function ownReading({ low, high }: Range): Reading {
  return [{ low, high }];
}

/** Gives the outcomes that make a value, if this reading can make it. */
export function outcomesFor(
  value: number,
  reading: Reading,
): Outcome[] | undefined {
  const parts = reading.length === 1 ? [value] : [...String(value)].map(Number);
  const possible = parts.length === reading.length &&
    parts.every((part, n) => reading[n].low <= part && part <= reading[n].high);
  return possible
    ? parts.map((part, n) => outcomeOf(part, reading[n]))
    : undefined;
}

/** Says whether a draw could be from this range. Only its size can be seen. */
export function couldBe({ asked }: Draw, range: Range): boolean {
  return typeof asked === "string" || sizeOf(asked) === sizeOf(range);
}

/**
 * Lists the readings worth trying for a mark, starting at this draw. A wider
 * range serves a program that draws until the value is good. One that is short
 * by a single value in hundreds is left to the transcript that needs that value.
 */
export function readingsFor(mark: Mark, draw: Draw): Reading[] {
  const { low, high } = mark;
  const size = typeof draw.asked === "string" ? undefined : sizeOf(draw.asked);
  const ranges = size === undefined
    ? [[0, high], [0, high - 1], [1, high], [low, high - 1], [low + 1, high]]
    : [0, 1, low, low + 1].map((from) => [from, from + size - 1]);
  const slack = sizeOf(mark) > 100 ? 1 : 0;
  const others = ranges
    .filter(([from, to]) =>
      Math.max(0, from - low) + Math.max(0, high - to) <= slack
    )
    .map(([low, high]): Reading => [{ low, high }]);

  if (/^10+,9+$/.test(`${low},${high}`) && high === low * 10 - 1) {
    const rest = Array(String(high).length - 1).fill(DIGIT);
    others.push([{ low: 1, high: 9 }, ...rest], [DIGIT, ...rest]);
  }
  // A hidden draw gives no way to see that a wider range is used rightly.
  const all = [ownReading(mark), ...mark.hidden ? [] : others];
  return [...new Map(all.map((each) => [JSON.stringify(each), each])).values()]
    .filter((each) => couldBe(draw, each[0]) && outcomesFor(mark.value, each));
}

/** Lists the outcomes that could take a value outside its mark's range. */
export function riskyOutcomes(mark: Mark, reading: Reading): Outcome[][] {
  const risky = [mark.low - 1, mark.high + 1]
    .map((value) => outcomesFor(value, reading));
  for (const end of ["low", "high"] as const) {
    const value = Number(reading.map((range) => range[end]).join(""));
    if (value < mark.low || value > mark.high) {
      risky.push(reading.map((range) => outcomeOf(range[end], range)));
    }
  }
  return risky.filter((outcomes) => outcomes !== undefined);
}
