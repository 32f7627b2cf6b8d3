/**
 * A recorded run, and the marks that have been placed in it so far.
 *
 * @module
 */

import type { Range } from "../../transcript/run.ts";
import { numberPlacement, type Placement } from "../../transcript/write.ts";
import type { Choice } from "../../dice/choices.ts";
import { upTo } from "../../dice/decks.ts";
import type { Reader } from "../../dice/measure.ts";
import type { Spot } from "../../dice/page.ts";
import { order } from "../../dice/target.ts";
import type { Rerunner, Trace } from "../../dice/trace.ts";
import { WordLists } from "./word_lists.ts";
import { isRange, type Showing } from "./showing.ts";

/** How many choices on either side may share in one value. */
const NEIGHBOURS = 12;

/** How many of the ways in which one call has shown are remembered. */
const MAX_SHOWINGS = 8;

export class Draft {
  readonly lists = new WordLists();
  readonly placements = new Map<Choice, Placement>();
  /** The hidden ranges that no call gave, and that the run had to suggest. */
  readonly guesses = new Set<string>();
  /** The values that are marked where they show. */
  readonly shown = new Set<string>();

  /** The characters that a mark stands for already. */
  readonly #covered = new Set<string>();
  readonly #showings = new Map<string, (Showing & { count: number })[]>();

  /** `textOf` gives a run's text, less the `varying` spots. */
  constructor(
    readonly rerunner: Rerunner,
    readonly base: Trace,
    readonly textOf: (trace: Trace) => string,
    varying: readonly Spot[],
  ) {
    for (const key of varying.flatMap(keysOf)) this.#covered.add(key);
  }

  /** Reads all that a run prints. */
  readonly whole: Reader = (trace) => ({
    text: this.textOf(trace),
    sure: true,
  });

  /** Lists how the call behind a choice has shown so far, the latest first. */
  showingsAt({ site }: Choice): (Showing & { count: number })[] {
    return this.#showings.get(site) ?? [];
  }

  /** Lists the choices made just before and after one that no mark shows. */
  neighbours(choice: Choice): Choice[] {
    const { choices } = this.base;
    const at = choices.indexOf(choice);
    return choices.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1)
      .filter((each) =>
        each !== choice && each.stretch === choice.stretch &&
        !this.placements.get(each)?.length
      );
  }

  /** Says whether no mark stands for any of a spot yet. */
  isFree(spot: Spot): boolean {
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
    const isValue = isRange(values)
      ? String(+text) === text && values.low <= +text && +text <= values.high
      : values.includes(text);
    if (!spot || !isValue) return false;
    const place = page.placeOf(spot);
    if (
      order([place.stretch, place.offset], [choice.stretch, choice.offset]) < 0
    ) return false;

    for (const key of keysOf(spot)) this.#covered.add(key);
    this.shown.add(text);
    this.placements.set(
      choice,
      isRange(values) ? numberPlacement(Number(text), values, place, false) : {
        ...place,
        mark: this.lists.markFor(text, values, false),
      },
    );
    if (this.showingsAt(choice).some((each) => each.table === table)) {
      return true;
    }
    const others = this.showingsAt(choice);
    this.#showings.set(
      choice.site,
      [{ ...showing, count: choice.count }, ...others].slice(0, MAX_SHOWINGS),
    );
    return true;
  }

  hideNumber(choice: Choice, value: number, range: Range): void {
    this.placements.set(choice, numberPlacement(value, range, choice, true));
  }

  hideWord(choice: Choice, word: string, words: readonly string[]): void {
    const { stretch, offset } = choice;
    this.placements.set(choice, {
      mark: this.lists.markFor(word, words, true),
      stretch,
      offset,
      length: 0,
    });
  }
}

function keysOf({ stretch, row, start, end }: Spot): string[] {
  return upTo(end - start).map((n) => `${stretch} ${row} ${start + n}`);
}
