/**
 * Finds where one choice shows in a run, and what it is drawn from, by reading
 * the runs that its other outcomes give.
 *
 * @module
 */

import type { Range } from "../../transcript/run.ts";
import type { Mark } from "../../transcript/transcript.ts";
import { upTo } from "../../dice/decks.ts";
import {
  type Grid,
  MAX_LISTED,
  outcomeIn,
  someCells,
} from "../../dice/grid.ts";
import type { Gauge, Reader } from "../../dice/measure.ts";
import {
  isWhole,
  type Page,
  type Spot,
  type TextLine,
} from "../../dice/page.ts";
import { flawOf, tally } from "../../dice/shares.ts";
import { readInHand, sortedHandAt } from "../../dice/sorted.ts";
import type { Table } from "../../dice/table.ts";
import type { Trace } from "../../dice/trace.ts";
import { canBeWord, inLowestTerms } from "./word_lists.ts";

/** What a choice is drawn from. */
export type Values = Range | readonly string[];

/** One way in which a choice might be marked. */
export interface Showing {
  readonly spot: Spot;
  readonly values: Values;
  readonly table: Table;
  /** The sorted hand that it is one of. */
  readonly hand?: readonly Spot[];
}

/** How many of the tokens that a choice changes are looked at. */
const MAX_SPOTS = 40;

/** How a game of hangman shows a word that it is hiding. */
const BLANKS = /^\S( \S){2,}$|_.*_/u;

/** The most tokens in one drawn phrase. */
const MAX_PHRASE = 30;

export function isRange(values: Values): values is Range {
  return "low" in values;
}

/** Lists the tokens of `base` that some other page has changed. */
export function changedSpots(base: Page, others: readonly Page[]): Spot[] {
  const spots: Spot[] = [];
  for (const [stretch, output] of base.output.entries()) {
    const differing = others.filter((page) =>
      (page.output[stretch] ?? output) !== output
    );
    for (
      const [row, line] of differing.length ? base.lines(stretch).entries() : []
    ) {
      const lines = differing.flatMap((page) =>
        page.lineFor(base, { stretch, row }) ?? []
      );
      for (const [n, { start, end, text }] of line.tokens.entries()) {
        if (lines.every((other) => other.tokens[n]?.text === text)) continue;
        if (spots.push({ stretch, row, start, end }) === MAX_SPOTS) {
          return spots;
        }
      }
    }
  }
  return spots;
}

/** Yields the ways in which a choice might show, the likeliest first. */
export async function* showingsOf(
  gauge: Gauge,
  grid: Grid,
  whole: Reader,
  ways: number,
): AsyncGenerator<Showing> {
  const { page } = gauge.base;
  const traces: Trace[] = [];
  for (
    const cell of grid.cells <= MAX_LISTED
      ? upTo(grid.cells)
      : someCells(grid.cells)
  ) {
    const outcome = outcomeIn(grid, cell);
    if (!(await gauge.effectOf(outcome, whole)).redrawn) {
      traces.push(await gauge.run(outcome));
    }
  }
  const pages = traces.map(({ page }) => page);
  // Once a choice has set off more draws or fewer, what changes is not its own.
  const callsBefore = (trace: Trace, spot: Spot): string | undefined => {
    const row = trace.page.rowFor(page, spot);
    return !trace.page.lineFor(page, spot)
      ? undefined
      : trace.before({ ...spot, row }).map(({ site }) => site).join();
  };
  const changed = changedSpots(page, pages);
  const isFirstLine = ({ stretch, row }: Spot): boolean =>
    stretch === changed[0].stretch && row === changed[0].row;
  const tableAt = (spot: Spot, read: Reader, all?: boolean): Promise<Table> => {
    const calls = callsBefore(gauge.base, spot)!;
    return gauge.table(grid, (trace) => {
      const now = callsBefore(trace, spot);
      // A draw may also follow on the same line, and not be made for every outcome.
      return now === calls || isFirstLine(spot) && now?.startsWith(calls)
        ? read(trace)
        : undefined;
    }, all);
  };

  let numbers: Showing[] = [];
  const words: Showing[] = [];
  const add = (table: Table, spot: Spot, hand?: Spot[]): void => {
    const range = rangeOf(table);
    const texts = table.shown.map(([, text]) => text);
    const isAll = table.isListed && texts.length === pages.length &&
      texts.every(canBeWord) && !texts.every((text) => BLANKS.test(text));
    // A word must tell all that the choice does, or it is only one of its effects.
    const tells = gauge.choice.deck
      ? tally(texts).values().every((count) => count <= texts.length * 0.6)
      : new Set(texts).size >= Math.max(2, ways);
    if (range) numbers.push({ spot, values: range, table, hand });
    else if (
      isAll && tells &&
      (!texts.every(isWhole) ||
        isFirstLine(spot) && !isTotal(spot, page, pages, changed))
    ) {
      words.push({ spot, values: inLowestTerms(texts), table, hand });
    }
  };

  let hand: Spot[] = [];
  for (const spot of changed) {
    const isIn = ({ row, start, stretch }: Spot): boolean =>
      stretch === spot.stretch && row === spot.row && start === spot.start;
    if (!isWhole(page.textAt(spot))) hand = [];
    else if (!hand.some(isIn)) {
      hand = await sortedHandAt(gauge.rerunner, gauge.base, spot);
    }
    if (hand.length > 0) {
      add(
        await tableAt(
          spot,
          (trace) => readInHand(page, hand, spot, trace.page),
        ),
        spot,
        hand,
      );
    }
    if (isWhole(page.textAt(spot))) {
      add(
        await tableAt(spot, (trace) => trace.page.read(page, spot)),
        spot,
      );
    }
    for (
      const [part, read] of grid.cells <= MAX_LISTED
        ? partsAt(page, spot, pages)
        : []
    ) {
      add(await tableAt(spot, read, true), part);
    }
  }

  const { asked } = gauge.choice;
  const isAsked = ({ values }: Showing): boolean =>
    typeof asked !== "string" && isRange(values) && values.low === asked.low &&
    asked.low !== 0;
  const variety = ({ values }: Showing): number =>
    isRange(values) ? 0 : new Set(values).size;
  const most = Math.max(...words.map(variety));
  // Among cards, those with numbers are only some of the words.
  const isPartial = ({ spot, table }: Showing): boolean =>
    words.some((each) =>
      each.spot.start === spot.start && each.spot.row === spot.row &&
      each.table.shown.length > table.shown.length
    );
  numbers = numbers.filter((each) => !isPartial(each));
  yield* numbers.filter(isAsked);
  // Any count that a coin changes has two values too.
  const best = words.filter((each) => variety(each) * 1.5 > most);
  yield* grid.cells === 2 ? [...best, ...numbers] : [...numbers, ...best];
}

/**
 * Says whether a number is a running total that rises or falls with a choice: the
 * next one like it is another number, and moves with it step for step.
 */
function isTotal(
  spot: Spot,
  base: Page,
  pages: readonly Page[],
  changed: readonly Spot[],
): boolean {
  const nameOf = ({ stretch, row, start }: Spot): string => {
    const line = base.lines(stretch)[row];
    return `${line.tokenAt(start)} ${line.shape}`;
  };
  const movesAt = (each: Spot): number[] =>
    pages.map((page) =>
      Number(page.read(base, each)?.text) - +base.textAt(each)
    );
  const next = changed.find((each) =>
    nameOf(each) === nameOf(spot) && base.textAt(each) !== base.textAt(spot)
  );
  const moves = movesAt(spot);
  const steps = moves.slice(1).map((move, n) => Math.sign(move - moves[n]));
  return next !== undefined && new Set(steps).size === 1 &&
    movesAt(next).every((move, n) => move === moves[n]);
}

/** Gives the range that a table runs through evenly, if it does. */
function rangeOf(table: Table): Range | undefined {
  const { shown, grid, effects } = table;
  if (
    shown.length < 2 ||
    !shown.every(([, text]) => isWhole(text) && String(+text) === text)
  ) return undefined;
  const isKept = ([cell]: typeof shown[0]): boolean =>
    Boolean(effects.get(cell)!.sure);
  const values = shown.map(([, text]) => Number(text));
  const seen = { low: Math.min(...values), high: Math.max(...values) };
  const isDealt = shown.some(([cell], n) =>
    n > 0 && effects.get(cell - 1)?.redrawn && table.isListed
  );
  if (!isDealt && shown.some(isKept) && seen.low < seen.high) {
    const unsure = new Map(
      [...effects].map((
        [cell, effect],
      ) => [cell, { ...effect, sure: effect.text !== undefined }]),
    );
    if (!table.isPatchy && !flawOf(table.with(unsure), seen as Mark)) {
      return seen;
    }
  }
  // One face may have a sentence with no number in it, or be drawn again.
  const sure = shown.filter(isKept);
  const slope = [1, -1].find((slope) =>
    sure.every(([cell, text]) =>
      +text - +sure[0][1] === slope * (cell - sure[0][0])
    )
  );
  if (!slope || sure.length < Math.max(2, Math.min(3, grid.cells))) {
    return undefined;
  }
  const first = +sure[0][1] - slope * sure[0][0];
  if (
    shown.filter(([cell, text]) => +text !== first + slope * cell).length > 1
  ) return undefined;
  const low = Math.min(first, first + slope * (grid.cells - 1));
  return { low, high: low + grid.cells - 1 };
}

/** Lists the ways to read text from a token on: one letter of it, or a phrase. */
function partsAt(
  base: Page,
  spot: Spot,
  pages: readonly Page[],
): [Spot, Reader][] {
  const line = base.lines(spot.stretch)[spot.row];
  const found = pages.map((page) => page.lineFor(base, spot));
  if (found.includes(undefined)) return [];
  const lines = found as TextLine[];
  const first = line.tokenAt(spot.start);
  const reader =
    (read: (other: TextLine) => string | undefined): Reader => ({ page }) => {
      const text = read(page.lineFor(base, spot) ?? line);
      return text === undefined ? undefined : { text, sure: true };
    };
  const variety = (read: (other: TextLine) => string | undefined): number =>
    new Set(lines.map(read)).size;

  const parts: [Spot, Reader][] = [];
  const isAligned = lines.every(({ tokens }) =>
    tokens.length === line.tokens.length
  );
  // Two sentences may have as many words by chance.
  const leadsAlike = lines.every(({ text, tokens }) =>
    text.startsWith(line.text.slice(0, spot.start)) || isAligned &&
      line.tokens.slice(0, first).filter((token, n) =>
          token.text !== tokens[n].text
        )
          .length <= Math.max(3, first / 2)
  );
  let [most, shortest] = [1, 0];
  for (
    let last = first;
    leadsAlike && last < Math.min(line.tokens.length, first + MAX_PHRASE);
    last++
  ) {
    // A phrase ends where the token that follows it here comes in the other line.
    const phrase = ({ tokens, text }: TextLine): string | undefined => {
      const after = line.tokens[last + 1]?.text;
      const end = isAligned
        ? last + 1
        : after
        ? tokens.findIndex((token, n) => n > first && token.text === after)
        : tokens.length;
      return tokens[first] && tokens[end - 1] &&
        text.slice(tokens[first].start, tokens[end - 1].end);
    };
    const texts = lines.map(phrase);
    // A number in one of a few sentences is likely to be another draw's.
    const isMixed = last > first || !isAligned
      ? new Set(texts).size < 6 && texts.some((text) => /\d/.test(text ?? ""))
      : false;
    // The same token may come again further on, which makes the phrases too long.
    const length = texts.join("").length;
    const isBetter = variety(phrase) > most ||
      variety(phrase) === most && length < shortest;
    if (texts.includes(undefined) || isMixed || !isBetter) continue;
    if (variety(phrase) === most) parts.pop();
    shortest = length;
    most = variety(phrase);
    parts.push([{ ...spot, end: line.tokens[last].end }, reader(phrase)]);
  }

  if (lines.every(({ text }) => text.length === line.text.length)) {
    const columns = upTo(Math.min(spot.end - spot.start, 100)).map((n) =>
      spot.start + n
    );
    const column = columns.reduce((a, b) =>
      variety(({ text }) => text[b]) > variety(({ text }) => text[a]) ? b : a
    );
    parts.push([
      { ...spot, start: column, end: column + 1 },
      reader(({ text }) => text[column]),
    ]);
  }
  return parts;
}
