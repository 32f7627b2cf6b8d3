/**
 * Marks a choice that changes the run but does not show.
 *
 * @module
 */

import { FINEST, type Range, sizeOf } from "../../transcript/run.ts";
import type { Choice } from "../../dice/choices.ts";
import { cellOf, type Grid, MAX_LISTED, outcomeIn } from "../../dice/grid.ts";
import type { Gauge } from "../../dice/measure.ts";
import { TextLine } from "../../dice/page.ts";
import { asSecret } from "../../dice/secret.ts";
import { areEven } from "../../dice/shares.ts";
import type { Table } from "../../dice/table.ts";
import type { Draft } from "./draft.ts";
import { inLowestTerms } from "./word_lists.ts";
import { isRange } from "./showing.ts";

/** A choice that sends the run in no more ways than this is only a chance. */
const MAX_WAYS = 4;

/** Which of a number's values, from 0, each cell gives. */
interface Numbering {
  readonly size: number;
  indexOf(cell: number): number;
}

export class HiddenMarker {
  /** How to hide a number, by its call and the shape of the line that it changes. */
  readonly #numbers = new Map<string, (choice: Choice) => void>();
  /** The two-way chances so far, by their call: which way each cell goes. */
  readonly #chances = new Map<string, { grid: Grid; names: string[] }[]>();

  constructor(readonly draft: Draft) {}

  /** Marks a choice as an earlier one in the same `situation` was, if it can. */
  async hideAsKnown(gauge: Gauge, situation?: string): Promise<boolean> {
    const { draft } = this;
    const { choice, base } = gauge;
    const hide = this.#numbers.get(situation ?? "");
    hide?.(choice);
    if (hide) return true;

    for (const { grid, names } of this.#chances.get(choice.site) ?? []) {
      const name = names[cellOf(grid, choice)];
      let fits = true;
      // It is the same chance if it turns at the same cells.
      for (const [cell, each] of names.entries()) {
        if (!fits || each === names[cell - 1] && each === names[cell + 1]) {
          continue;
        }
        const isSame = draft.textOf(await gauge.run(outcomeIn(grid, cell))) ===
          draft.textOf(base);
        fits = isSame === (each === name);
      }
      if (fits) draft.hideWord(choice, name, inLowestTerms(names));
      if (fits) return true;
    }
    return false;
  }

  /** `ways` has the whole text for each cell, and `told` a range that is revealed. */
  async hide(
    gauge: Gauge,
    grid: Grid,
    ways?: Table,
    told?: Range,
    situation?: string,
  ): Promise<void> {
    const { draft } = this;
    const { choice } = gauge;
    const { asked, count, deck } = choice;
    const { size, indexOf } = numberingOf(grid, ways);
    const like = draft.showingsAt(choice).find(({ table }) =>
      table.grid.cells === grid.cells
    );
    const word = deck && like?.table.textFor(choice);
    if (word && !isRange(like!.values)) {
      return draft.hideWord(choice, word, like!.values);
    }

    const given = [told, like?.values].find((values): values is Range =>
      values !== undefined && isRange(values) && sizeOf(values) === size
    );
    const secret = given || deck ? undefined : await asSecret(gauge, grid);
    if (!given && !secret && ways && this.#hideAsChance(choice, ways)) return;

    const low = given?.low ?? secret?.low ??
      (typeof asked !== "string" && size === count && asked.low || 1);
    const range = { low, high: low + size - 1 };
    if (!given && typeof asked === "string") {
      draft.guesses.add(`${low}..${range.high}`);
    }
    const hide = (each: Choice): void =>
      draft.hideNumber(each, low + indexOf(cellOf(grid, each)), range);
    if (!secret && !told && situation) this.#numbers.set(situation, hide);
    hide(choice);
  }

  /** Of a chance that something happens, only the share counts. */
  #hideAsChance(choice: Choice, { grid, shown }: Table): boolean {
    const { draft } = this;
    const texts = new Set(shown.map(([, text]) => text));
    const text = draft.textOf(draft.base);
    const isAlone = draft.neighbours(choice).every(({ site, offset }) =>
      site !== choice.site || offset !== choice.offset
    );
    const isChance = texts.size <= MAX_WAYS && texts.size < grid.cells &&
      shown.length === grid.cells;
    const isPick = grid.cells > MAX_LISTED && texts.size > 2 &&
      areEven(shown.map(([, text]) => text));
    if (!isAlone || !isChance || isPick || !texts.delete(text)) return false;

    const [name, other] = namesFor(text, [...texts][0]);
    const names = shown.map(([, each]) => each === text ? name : other);
    if (inLowestTerms(names).length > MAX_LISTED) return false;
    this.#chances.set(
      choice.site,
      [{ grid, names }, ...this.#chances.get(choice.site) ?? []].slice(
        0,
        MAX_WAYS,
      ),
    );
    draft.hideWord(choice, name, inLowestTerms(names));
    return true;
  }
}

/** Cells that are drawn again give no value, and those of a draw scaled twice share. */
function numberingOf({ cells }: Grid, ways?: Table): Numbering {
  const most = Math.min(cells, FINEST - 1);
  if (!ways) return { size: most, indexOf: (cell) => Math.min(cell, most - 1) };
  const all = ways.shown.map(([, text]) => text);
  const kept = ways.shown.map(([cell]) => cell);
  const texts = ways.ways.map(([, text]) => text);
  const isEven = (texts.length > MAX_WAYS || cells > MAX_LISTED) &&
    areEven(all);
  return isEven
    ? {
      size: texts.length,
      indexOf: (cell) => Math.max(0, texts.indexOf(ways.textIn(cell)!)),
    }
    : { size: kept.length, indexOf: (cell) => Math.max(0, kept.indexOf(cell)) };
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
