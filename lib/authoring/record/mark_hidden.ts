/**
 * Marks a choice that changes the run but does not show.
 *
 * @module
 */

import { FINEST, type Range, sizeOf } from "../../transcript/run.ts";
import { areTogether, type Choice } from "../../dice/choices.ts";
import { cellOf, type Grid, MAX_LISTED, outcomeIn } from "../../dice/grid.ts";
import type { Gauge } from "../../dice/measure.ts";
import { type PageSpot, TextLine } from "../../dice/page.ts";
import { areEven } from "../../dice/fairness.ts";
import type { Table } from "../../dice/table.ts";
import { type DrawMark, isRange, type MarkedRun } from "./marked_run.ts";
import type { Survey } from "./showing.ts";
import { inLowestTerms } from "./write_marks.ts";

/** A choice that sends the run in no more ways than this is only a chance. */
const MAX_WAYS = 4;

/** A chance that something happens: the name of the way that each cell goes. */
interface Odds {
  readonly grid: Grid;
  readonly names: readonly string[];
}

export class HiddenMarker {
  /** How a number is marked, by its call and the shape of the line that it changes. */
  readonly #numbers = new Map<string, (choice: Choice) => DrawMark>();
  /** The chances so far, by their call, the latest first. */
  readonly #odds = new Map<string, Odds[]>();

  constructor(readonly marked: MarkedRun) {}

  /** Marks a choice as a like one was, if it can. `effect` is the first token that it changes. */
  async hideAsKnown(gauge: Gauge, effect?: PageSpot): Promise<boolean> {
    const { choice } = gauge;
    let mark = this.#numbers.get(this.#situationOf(choice, effect))?.(choice);
    for (const odds of this.#odds.get(choice.site) ?? []) {
      if (!mark && await this.#has(gauge, odds)) mark = markOf(choice, odds);
    }
    if (mark) this.marked.marks.set(choice, mark);
    return mark !== undefined;
  }

  /** `told` is a range that the run reveals later. */
  async hide(survey: Survey, told?: Range, effect?: PageSpot): Promise<void> {
    const { marked } = this;
    const { gauge: { choice }, grid, table } = survey;
    const { asked, count, deck, site } = choice;
    const like = marked.showingsAt(choice).find(({ table }) =>
      table.grid.cells === grid.cells
    );
    const card = deck && like?.table.textFor(choice);
    if (card && !isRange(like!.values)) {
      return void marked.marks.set(choice, {
        text: card,
        values: like!.values,
      });
    }

    const { size, indexOf } = numberingOf(survey);
    const given = [told, like?.values].find((values): values is Range =>
      values !== undefined && isRange(values) && sizeOf(values) === size
    );
    const secret = given || deck ? undefined : await survey.secret();
    const odds = !given && !secret && table && this.#oddsOf(choice, table);
    if (odds) {
      const known = [odds, ...this.#odds.get(site) ?? []];
      this.#odds.set(site, known.slice(0, MAX_WAYS));
      return void marked.marks.set(choice, markOf(choice, odds));
    }

    const isBounded = typeof asked !== "string";
    // A guess at a total says nothing of where one of its dice starts.
    const low = given?.low ??
      (this.#isAlone(choice) ? secret?.low : undefined) ??
      (isBounded && size === count && asked.low || 1);
    const values = { low, high: low + size - 1 };
    if (!given && !isBounded) marked.guesses.add(`${low}..${values.high}`);
    const numberOf = (each: Choice): DrawMark => (
      { text: String(low + indexOf(cellOf(grid, each))), values }
    );
    const situation = this.#situationOf(choice, effect);
    if (situation && !secret && !told) this.#numbers.set(situation, numberOf);
    marked.marks.set(choice, numberOf(choice));
  }

  #situationOf({ site, count, deck }: Choice, effect?: PageSpot): string {
    if (!effect || deck) return "";
    const { shape } = this.marked.base.page.lines(effect.stretch)[effect.row];
    return `${site} ${count} ${shape}`;
  }

  /** A choice has the same odds as another if it turns at the same cells. */
  async #has(gauge: Gauge, { grid, names }: Odds): Promise<boolean> {
    const own = names[cellOf(grid, gauge.choice)];
    for (const [cell, name] of names.entries()) {
      if (name === names[cell - 1] && name === names[cell + 1]) continue;
      const other = await gauge.run(outcomeIn(grid, cell));
      if (this.marked.differs(other) === (name === own)) return false;
    }
    return true;
  }

  #isAlone(choice: Choice): boolean {
    return this.marked.neighbours(choice).every((each) =>
      each.site !== choice.site || !areTogether(each, choice)
    );
  }

  /** Of a chance that something happens, only the share counts. */
  #oddsOf(choice: Choice, { grid, shown }: Table): Odds | undefined {
    const { text } = this.marked;
    const texts = shown.map(([, text]) => text);
    const ways = new Set(texts);
    const isChance = ways.size <= MAX_WAYS && ways.size < grid.cells &&
      texts.length === grid.cells && ways.has(text);
    const isPick = grid.cells > MAX_LISTED && ways.size > 2 && areEven(texts);
    if (!this.#isAlone(choice) || !isChance || isPick) return undefined;

    const [own, other] = namesFor(text, texts.find((each) => each !== text)!);
    const names = texts.map((each) => each === text ? own : other);
    const isStatable = inLowestTerms(names).length <= MAX_LISTED;
    return isStatable ? { grid, names } : undefined;
  }
}

function markOf(choice: Choice, { grid, names }: Odds): DrawMark {
  return { text: names[cellOf(grid, choice)], values: inLowestTerms(names) };
}

/**
 * Says how many values a number has, and which of them, from 0, each cell gives.
 * Cells that are drawn again give none, and those of a draw scaled twice share.
 */
function numberingOf(
  { grid: { cells }, table }: Survey,
): { size: number; indexOf(cell: number): number } {
  const size = Math.min(cells, FINEST - 1);
  if (!table) return { size, indexOf: (cell) => Math.min(cell, size - 1) };
  const { shown, ways } = table;
  const isShared = (ways.length > MAX_WAYS || cells > MAX_LISTED) &&
    areEven(shown.map(([, text]) => text));
  const values = isShared ? ways : shown;
  const indexOf = (cell: number): number =>
    values.findIndex(([own, text]) =>
      isShared ? text === table.textIn(cell) : own === cell
    );
  return { size: values.length, indexOf: (cell) => Math.max(0, indexOf(cell)) };
}

/** Names two ways that a run can go by the first words that tell them apart. */
function namesFor(text: string, other: string): string[] {
  const [a, b] = [text, other].map((each) =>
    new TextLine(each).tokens.map(({ text }) => text)
  );
  const at = a.findIndex((token, n) => token !== b[n]);
  const names = [a[at], b[at]];
  return names.every((name) => /^\p{L}+$/u.test(name ?? ""))
    ? names
    : ["this", "other"];
}
