/**
 * Finds where one choice shows in a run, and what it is drawn from, by reading
 * the runs that its other outcomes give.
 *
 * @module
 */

import type { Range } from "../../transcript/run.ts";
import { shapeOf } from "../../transcript/tokens.ts";
import type { Mark } from "../../transcript/transcript.ts";
import { type Choice, isSwapped } from "../../dice/choices.ts";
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
  type PageSpot,
  type Span,
  type TextLine,
} from "../../dice/page.ts";
import { flawOf, tally } from "../../dice/fairness.ts";
import { readInHand, sortedHandAt } from "../../dice/sorted.ts";
import { Table } from "../../dice/table.ts";
import type { Trace } from "../../dice/trace.ts";
import { isRange, type Showing } from "./marked_run.ts";
import { canBeWord, inLowestTerms } from "./write_marks.ts";

/** A choice, and what its outcomes do to the run as a whole. */
export interface Survey {
  readonly gauge: Gauge;
  readonly grid: Grid;
  /** The whole text for each cell, unless it goes too many ways to list. */
  readonly table?: Table;
  /** Finds out, once, whether it is a number to be guessed. */
  secret(): Promise<{ low?: number } | undefined>;
}

/** Some text that a choice may show as, and how to read it in another run. */
type Candidate = Pick<Showing, "spot" | "hand"> & { readonly read: Reader };

/** How many of the tokens that a choice changes are looked at. */
const MAX_SPOTS = 40;

/** How a game of hangman shows a word that it is hiding. */
const BLANKS = /^\S( \S){2,}$|_.*_/u;

/** The most tokens in one drawn phrase. */
const MAX_PHRASE = 30;

/** Lists the first tokens of `base` that some other page has changed. */
export function changedSpots(base: Page, others: readonly Page[]): PageSpot[] {
  const spots: PageSpot[] = [];
  for (const [stretch, output] of base.output.entries()) {
    const differing = others.filter((page) =>
      (page.output[stretch] ?? output) !== output
    );
    if (differing.length === 0) continue;
    for (const [row, line] of base.lines(stretch).entries()) {
      const lines = differing.flatMap((page) =>
        page.lineFor(base, { stretch, row }) ?? []
      );
      for (const [n, { start, end, text }] of line.tokens.entries()) {
        if (lines.every((other) => other.tokens[n]?.text === text)) continue;
        spots.push({ stretch, row, start, end });
        if (spots.length === MAX_SPOTS) return spots;
      }
    }
  }
  return spots;
}

/** Lists the choices that a run makes before its own version of a line of `base`. */
export function choicesBefore(
  trace: Trace,
  base: Page,
  spot: PageSpot,
): Choice[] | undefined {
  return trace.page.lineFor(base, spot) &&
    trace.before({ ...spot, row: trace.page.rowFor(base, spot) });
}

/** Lists the ways in which a choice might show, the likeliest first. */
export async function showingsOf(
  survey: Survey,
  whole: Reader,
): Promise<Showing[]> {
  const { gauge, gauge: { base, choice }, grid } = survey;
  const isListed = grid.cells <= MAX_LISTED;
  const pages: Page[] = [];
  for (const cell of isListed ? upTo(grid.cells) : someCells(grid.cells)) {
    const outcome = outcomeIn(grid, cell);
    if ((await gauge.effectOf(outcome, whole)).redrawn) continue;
    pages.push((await gauge.run(outcome)).page);
  }
  const changed = changedSpots(base.page, pages);
  const isFirstLine = ({ stretch, row }: PageSpot): boolean =>
    stretch === changed[0].stretch && row === changed[0].row;

  // Once a choice has set off more draws or fewer, what changes is not its own.
  const inStep = ({ spot, read }: Candidate): Reader => {
    const callsIn = (trace: Trace): string | undefined =>
      choicesBefore(trace, base.page, spot)?.map(({ site }) => site).join();
    const calls = callsIn(base)!;
    return (trace) => {
      const now = callsIn(trace);
      // A draw may also follow on the same line, and not be made for every outcome.
      const isOwn = isFirstLine(spot) ? now?.startsWith(calls) : now === calls;
      return isOwn ? read(trace) : undefined;
    };
  };
  const wordsIn = (table: Table, spot: PageSpot): string[] | undefined => {
    const texts = table.shown.map(([, text]) => text);
    const isAll = table.isListed && texts.length === pages.length &&
      texts.every(canBeWord) && !texts.every((text) => BLANKS.test(text));
    // A word must tell all that the choice does, or it is only one of its effects.
    const others = choice.deck ? choice.deck.order.length - 1 : 0;
    const tells = isSwapped(choice)
      ? tally(texts).values().every((count) => count <= texts.length * 0.6)
      : new Set(texts).size >=
        Math.max(2, (survey.table?.ways.length ?? 0) - others);
    const isResult = texts.every(isWhole) &&
      (!isFirstLine(spot) || isTotal(spot, base.page, pages, changed));
    return isAll && tells && !isResult ? inLowestTerms(texts) : undefined;
  };

  const showings: Showing[] = [];
  const add = async (candidate: Candidate, isText?: true): Promise<void> => {
    const { spot, hand } = candidate;
    const table = await gauge.table(grid, inStep(candidate), isText);
    const values = rangeOf(table) ?? wordsIn(table, spot);
    if (values) showings.push({ spot, values, table, hand });
  };
  let hand: PageSpot[] = [];
  for (const spot of changed) {
    if (isWhole(base.page.textAt(spot))) {
      const isInHand = hand.some(({ stretch, row, start }) =>
        stretch === spot.stretch && row === spot.row && start === spot.start
      );
      if (!isInHand) hand = await sortedHandAt(gauge.rerunner, base, spot);
      const read: Reader = ({ page }) =>
        readInHand(base.page, hand, spot, page);
      if (hand.length > 0) await add({ spot, hand, read });
      await add({ spot, read: ({ page }) => page.read(base.page, spot) });
    }
    if (!isListed) continue;
    for (const part of textsAt(base.page, spot, pages)) await add(part, true);
  }
  return likeliestFirst(showings, choice, grid);
}

function likeliestFirst(
  showings: readonly Showing[],
  { asked }: Choice,
  { cells }: Grid,
): Showing[] {
  const words = showings.filter(({ values }) => !isRange(values));
  // Among cards, those with numbers are only some of the words.
  const numbers = showings.filter(({ spot, table, values }) =>
    isRange(values) &&
    !words.some((each) =>
      each.spot.start === spot.start && each.spot.row === spot.row &&
      table.isListed && each.table.shown.length > table.shown.length
    )
  );
  const asAsked = numbers.filter(({ values }) =>
    typeof asked !== "string" && asked.low !== 0 &&
    asked.low === (values as Range).low
  );
  const varieties = words.map(({ table }) => table.ways.length);
  const best = words.filter((_, n) =>
    varieties[n] * 1.5 > Math.max(...varieties)
  );
  // Any count that a coin changes has two values too.
  const rest = cells === 2 ? [...best, ...numbers] : [...numbers, ...best];
  return [...new Set([...asAsked, ...rest])];
}

/**
 * Says whether a number is a running total that rises or falls with a choice: the
 * next one like it is another number, and moves with it step for step.
 */
function isTotal(
  spot: PageSpot,
  base: Page,
  pages: readonly Page[],
  changed: readonly PageSpot[],
): boolean {
  const nameOf = ({ stretch, row, start }: PageSpot): string => {
    const line = base.lines(stretch)[row];
    return `${line.tokenAt(start)} ${line.shape}`;
  };
  const movesAt = (at: PageSpot): number[] =>
    pages.map((page) => Number(page.read(base, at)?.text) - +base.textAt(at));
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
  const arePlain = shown.every(([, text]) =>
    isWhole(text) && String(+text) === text
  );
  const sure = shown.filter(([cell]) => effects.get(cell)!.sure);
  if (!arePlain || sure.length === 0) return undefined;

  const numbers = shown.map(([, text]) => Number(text));
  const seen = { low: Math.min(...numbers), high: Math.max(...numbers) };
  const hasHoles = table.isListed &&
    shown.slice(1).some(([cell]) => effects.get(cell - 1)?.redrawn);
  if (seen.low < seen.high && !hasHoles && !table.isPatchy) {
    const trusted = new Map(effects);
    for (const [cell, text] of shown) trusted.set(cell, { text, sure: true });
    if (!flawOf(new Table(grid, trusted), seen as Mark)) return seen;
  }

  // One face may have a sentence with no number in it, or be drawn again.
  if (sure.length < (grid.cells > 2 ? 3 : 2)) return undefined;
  for (const slope of [1, -1]) {
    const first = +sure[0][1] - slope * sure[0][0];
    const isOff = ([cell, text]: typeof shown[0]): boolean =>
      +text !== first + slope * cell;
    if (sure.some(isOff) || shown.filter(isOff).length > 1) continue;
    const low = Math.min(first, first + slope * (grid.cells - 1));
    return { low, high: low + grid.cells - 1 };
  }
  return undefined;
}

/** Lists the ways to read text from a token on: as a phrase, or as one letter of it. */
function textsAt(
  base: Page,
  spot: PageSpot,
  pages: readonly Page[],
): Candidate[] {
  const line = base.lines(spot.stretch)[spot.row];
  const lines = pages.flatMap((page) => page.lineFor(base, spot) ?? []);
  if (lines.length < pages.length) return [];

  const parts = phrasesAt(line, spot.start, lines);
  if (lines.every(({ text }) => text.length === line.text.length)) {
    const varietyAt = (column: number): number =>
      new Set(lines.map(({ text }) => text[column])).size;
    const start = upTo(Math.min(spot.end - spot.start, 100))
      .map((n) => spot.start + n)
      .reduce((a, b) => varietyAt(b) > varietyAt(a) ? b : a);
    parts.push({ start, end: start + 1, textIn: ({ text }) => text[start] });
  }
  return parts.map(({ start, end, textIn }) => ({
    spot: { ...spot, start, end },
    read({ page }) {
      const text = textIn(page.lineFor(base, spot) ?? line);
      return text === undefined ? undefined : { text, sure: true };
    },
  }));
}

/** Lists the phrases that start at an offset, each with more variety than the last. */
function phrasesAt(
  line: TextLine,
  start: number,
  others: readonly TextLine[],
): (Span & { textIn(other: TextLine): string | undefined })[] {
  const first = line.tokenAt(start);
  const isAligned = others.every(({ tokens }) =>
    tokens.length === line.tokens.length
  );
  // Two sentences may have as many words by chance.
  const leadsAlike = ({ text, tokens }: TextLine): boolean =>
    text.startsWith(line.text.slice(0, start)) || isAligned &&
      upTo(first).filter((n) => line.tokens[n].text !== tokens[n].text)
          .length <=
        Math.max(3, first / 2);
  if (!others.every(leadsAlike)) return [];

  const phrases = [];
  let [most, shortest] = [1, 0];
  const limit = Math.min(line.tokens.length, first + MAX_PHRASE);
  for (let last = first; last < limit; last++) {
    // A phrase ends where the token that follows it here comes in the other line.
    const after = line.tokens[last + 1]?.text;
    const textIn = ({ tokens, text }: TextLine): string | undefined => {
      const end = isAligned
        ? last + 1
        : after
        ? tokens.findIndex((token, n) => n > first && token.text === after)
        : tokens.length;
      return tokens[first] && tokens[end - 1] &&
        text.slice(tokens[first].start, tokens[end - 1].end);
    };
    const texts = others.map(textIn);
    const [variety, joined] = [new Set(texts).size, texts.join("")];
    // A number in one of a few sentences is likely to be another draw's.
    const kinds = isAligned
      ? variety
      : new Set(texts.map((text) => shapeOf(text ?? ""))).size;
    const isMixed = (last > first || !isAligned) && kinds < 6 &&
      /\d/.test(joined);
    // The same token may come again further on, which makes the phrases too long.
    const isBetter = (variety - most || shortest - joined.length) > 0;
    if (texts.includes(undefined) || isMixed || !isBetter) continue;
    if (variety === most) phrases.pop();
    [most, shortest] = [variety, joined.length];
    phrases.push({ start, end: line.tokens[last].end, textIn });
  }
  return phrases;
}
