/**
 * Puts right the text that marks only lead to, by dealing the marks that are due
 * to the free choices in turn. That is all that a secret, a sum, a picture or a
 * sorted hand needs.
 *
 * @module
 */

import { FINEST, outcomeOf, sizeOf } from "../../transcript/run.ts";
import type { Mark } from "../../transcript/transcript.ts";
import type { Choice } from "../choices.ts";
import { firstMovers } from "../influence.ts";
import { Gauge } from "../measure.ts";
import type { Feed } from "../program_profile.ts";
import { plainTable, type Table } from "../table.ts";
import type { Trace } from "../trace.ts";
import type { DiceAttempt } from "./attempt.ts";
import type { Secrets } from "./secrets.ts";

/** How many of the latest choices are tried as the first of some marks. */
const MAX_STARTS = 12;

/** The most secrets that are tried in every order. */
const MAX_REORDERED = 4;

export async function inTurn(attempt: DiceAttempt): Promise<boolean> {
  const { lineNumber } = attempt.progress;
  const hidden = attempt.marks.filter((mark) =>
    mark.hidden && mark.line <= lineNumber && !attempt.settled.has(mark)
  );
  const latest = hidden.filter(({ stretch }) =>
    stretch === hidden.at(-1)!.stretch
  );
  return await dealWith(attempt, latest) ||
    latest.length < hidden.length && await dealWith(attempt, hidden);
}

/** Deals some hidden marks, and then the shown ones from the difference on. */
async function dealWith(
  attempt: DiceAttempt,
  hidden: readonly Mark[],
): Promise<boolean> {
  const { trace, pairing: { rerunner, target } } = attempt;
  const { lineNumber, at, line } = attempt.progress;
  const shown = attempt.marks.filter((mark) =>
    !mark.hidden && mark.line >= lineNumber && mark.stretch === at.stretch
  );
  const marks = [...hidden, ...shown];
  if (marks.length === 0) return false;
  const taken = attempt.keysOf((mark) =>
    mark.line < lineNumber && !hidden.includes(mark)
  );
  const free = trace.before(at).filter(({ key }) => !taken.has(key));

  const moved = (other: Trace): boolean =>
    !target.differAlike(other, trace) || target.progressOf(other).line !== line;
  const most = Math.min(marks.length + 1, 40);
  const mattering = await firstMovers(rerunner, trace, free, moved, most);
  // An exact guess, or five alike, shows only when every value is right.
  const latest = hidden.length > 0
    ? free.slice(-MAX_STARTS - hidden.length)
    : [];
  const tails = latest.map((_, n) => latest.slice(-1 - n));
  for (const choices of [mattering, mattering.toReversed(), ...tails]) {
    if (choices.length > 0 && await dealTo(attempt, marks, choices)) {
      return true;
    }
  }
  return false;
}

/** Deals secrets to their choices in every order, and keeps the one that gets furthest. */
export async function inAnyOrder(
  attempt: DiceAttempt,
  { marks, choices }: Secrets,
): Promise<boolean> {
  const { trace } = attempt;
  if (marks.length !== choices.length || marks.length === 0) return false;
  for (const order of ordersOf(marks)) {
    if (attempt.progress.difference) await dealTo(attempt, order, choices);
  }
  return attempt.trace !== trace;
}

function ordersOf(marks: readonly Mark[]): (readonly Mark[])[] {
  if (marks.length > MAX_REORDERED) return [marks, marks.toReversed()];
  if (marks.length === 1) return [marks];
  return marks.flatMap((mark, n) =>
    ordersOf(marks.toSpliced(n, 1)).map((rest) => [mark, ...rest])
  );
}

/** Gives each mark the next choice, or one soon after that is of the mark's size. */
async function dealTo(
  attempt: DiceAttempt,
  marks: readonly Mark[],
  choices: readonly Choice[],
): Promise<boolean> {
  const left = [...choices];
  const feeds = new Map<Mark, Feed[]>();
  for (const mark of marks.slice(0, left.length)) {
    const at = left.slice(0, MAX_STARTS).findIndex(({ count }) =>
      count === sizeOf(mark) || count === FINEST
    );
    const [address] = left.splice(Math.max(0, at), 1);
    const table = attempt.pairing.profile.fairTable(address, mark) ??
      await narrowedTable(attempt, address, mark, [...feeds.keys()]);
    feeds.set(mark, [{ address, table }]);
  }
  return await attempt.tryFeeds(feeds, "found");
}

/**
 * Guesses the table of a call that is not quite the size of its mark. It may pick
 * from what the `dealt` marks have left, or draw again at one end of its range.
 */
async function narrowedTable(
  { trace, pairing: { rerunner } }: DiceAttempt,
  choice: Choice,
  mark: Mark,
  dealt: readonly Mark[],
): Promise<Table | undefined> {
  const { count } = choice;
  const spare = count - sizeOf(mark);
  const from = (low: number): Table =>
    plainTable({ low, high: low + count - 1 });
  if (spare < 0 && spare === -dealt.length) {
    return from(mark.low + dealt.filter((it) => it.value < mark.value).length);
  }
  if (spare !== 1) return undefined;
  const gauge = new Gauge(rerunner, trace, choice);
  const lowest = await gauge.run({ index: 0, count });
  return from(
    gauge.extraDraws(lowest, "any call") > 0 ? mark.low - 1 : mark.low,
  );
}

/** Tries a secret as one whose range is out by one, so that it can be told so. */
export async function nearMiss(attempt: DiceAttempt): Promise<boolean> {
  const { trace, progress, pairing: { rerunner, target } } = attempt;
  const mark = attempt.marks.findLast(({ hidden, line }) =>
    hidden && line <= progress.lineNumber
  );
  const feed = mark && attempt.feeds.get(mark)?.[0];
  if (!feed || mark.words || sizeOf(mark) <= MAX_STARTS) return false;
  const { index, count } = outcomeOf(mark.value, mark);
  const misses = [
    ...[FINEST, count - 1, count + 1].map((count) => ({ index, count })),
    ...[index + 1, index - 1].map((index) => ({ index, count })),
  ];
  for (const miss of misses) {
    if (miss.index < 0 || miss.index >= miss.count) continue;
    const other = await rerunner.vary(trace, [[feed.address, miss]]);
    if (target.lead(other, trace) <= 0) continue;
    attempt.trace = other;
    return true;
  }
  return false;
}
