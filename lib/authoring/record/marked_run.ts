/**
 * A recorded run, and the marks that its draws have been given so far.
 *
 * @module
 */

import type { Range } from "../../transcript/run.ts";
import type { Choice } from "../../dice/choices.ts";
import type { Reader } from "../../dice/measure.ts";
import { isWhole, type PageSpot } from "../../dice/page.ts";
import type { Table } from "../../dice/table.ts";
import type { Rerunner, Trace } from "../../dice/trace.ts";
import type { Varying } from "./varying.ts";

/** How many choices on either side may share in one value. */
const NEIGHBOURS = 12;

/** How many of the ways in which one call has shown are remembered. */
const MAX_SHOWINGS = 8;

/** What a choice is drawn from. */
export type Values = Range | readonly string[];

/** One way in which a choice shows. */
export interface Showing {
  readonly spot: PageSpot;
  readonly values: Values;
  readonly table: Table;
  /** The sorted hand that it is one of. */
  readonly hand?: readonly PageSpot[];
}

/** What a choice's mark will say. It is hidden unless it has a spot. */
export interface DrawMark extends Partial<Showing> {
  readonly text: string;
  readonly values: Values;
}

export function isRange(values: Values): values is Range {
  return "low" in values;
}

export function isAmong(text: string, values: Values): boolean {
  return isRange(values)
    ? isWhole(text) && values.low <= +text && +text <= values.high
    : values.includes(text);
}

export class MarkedRun {
  readonly marks = new Map<Choice, DrawMark>();
  /** The hidden ranges that no call gave, and that the run had to suggest. */
  readonly guesses = new Set<string>();
  /** All that the run prints, less what varies by itself. */
  readonly text: string;

  /** The characters that a mark stands for already. */
  readonly #covered = new Set<string>();
  readonly #showings = new Map<string, (Showing & { count: number })[]>();

  constructor(
    readonly rerunner: Rerunner,
    readonly base: Trace,
    readonly varying: Varying,
  ) {
    this.text = varying.textOf(base);
    for (const key of varying.spots.flatMap(keysOf)) this.#covered.add(key);
  }

  /** Reads all that another run prints. */
  readonly whole: Reader = (trace) => (
    { text: this.varying.textOf(trace), sure: true }
  );

  /** Says whether another run prints anything else. */
  readonly differs = (trace: Trace): boolean =>
    this.varying.textOf(trace) !== this.text;

  /** Lists how the call behind a choice has shown so far, the latest first. */
  showingsAt({ site }: Choice): (Showing & { count: number })[] {
    return this.#showings.get(site) ?? [];
  }

  /**
   * Lists the choices made just before and after one that no mark shows. Another
   * call, before the last input, is more likely to have set its range than to add to it.
   */
  neighbours(choice: Choice): Choice[] {
    const { choices } = this.base;
    const at = choices.indexOf(choice);
    return choices.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1)
      .filter((each) =>
        each !== choice &&
        (each.stretch >= choice.stretch || each.site === choice.site) &&
        !this.marks.get(each)?.spot
      );
  }

  /** Says whether no mark stands for any of a spot yet. */
  isFree(spot: PageSpot): boolean {
    return keysOf(spot).every((key) => !this.#covered.has(key));
  }

  /** Marks a choice at its spot, or in a hand at any free one with the same value. */
  show(choice: Choice, showing: Showing): boolean {
    const { page } = this.base;
    const { values, table, hand = [showing.spot] } = showing;
    const text = page.textAt(showing.spot);
    const spot = hand.find((each) =>
      page.textAt(each) === text && this.isFree(each)
    );
    const isPadded = isRange(values) && String(+text) !== text;
    if (!spot || isPadded || !isAmong(text, values)) return false;
    const { stretch, offset } = page.placeOf(spot);
    if ((stretch - choice.stretch || offset - choice.offset) < 0) return false;

    for (const key of keysOf(spot)) this.#covered.add(key);
    this.marks.set(choice, { ...showing, spot, text });
    const known = this.showingsAt(choice);
    if (known.every((each) => each.table !== table)) {
      const all = [{ ...showing, count: choice.count }, ...known];
      this.#showings.set(choice.site, all.slice(0, MAX_SHOWINGS));
    }
    return true;
  }
}

function keysOf({ stretch, row, start, end }: PageSpot): string[] {
  const length = end - start;
  return Array.from({ length }, (_, n) => `${stretch} ${row} ${start + n}`);
}
