/**
 * What has been learned about one program, kept for the whole suite. With it,
 * most transcripts need a single run.
 *
 * @module
 */

import { type Outcome, outcomeOf, sizeOf } from "../transcript/run.ts";
import type { Mark, Transcript } from "../transcript/transcript.ts";
import { type Address, type Choice, keyOf, type Shuffles } from "./choices.ts";
import type { Grid } from "./grid.ts";
import { type Effect, Table } from "./table.ts";
import type { Target } from "./target.ts";
import type { Change } from "./trace.ts";

/** A choice that is thought to feed a mark. A number may take one for each digit. */
export interface Feed {
  readonly address: Address;
  /** With none, the lowest outcome gives the lowest value, and so on up. */
  readonly table?: Table;
}

export class ProgramProfile {
  readonly shuffles: Shuffles = new Map();
  /** By the name of a call. */
  readonly grids = new Map<string, Grid>();
  /** The outcome that last gave a token, by the name of a call and that token. */
  readonly outcomes = new Map<string, Outcome>();
  /** By the name of a call and the values that it stands for. */
  readonly tables = new Map<string, Table>();
  /** The tables that have been found to hold the right values in fair shares. */
  readonly fair = new WeakSet<Table>();
  /** The calls that have been found at fault, by the same names as the tables. */
  readonly bad = new Map<string, { table: Table; cause: string }>();
  /** The tables that were read from a sorted hand. */
  readonly inHands = new WeakSet<Table>();
  /** The hidden draws that are right, with how each is numbered if it is a number. */
  readonly hidden = new Map<
    string,
    {
      grid: Grid;
      cellFor(index: number): number;
      /** Set if it may be a pick from a list of numbers: which one a cell gives. */
      itemIn?(cell: number): number;
    } | undefined
  >();
  /** The calls whose faults are overlooked, so that what lies behind them can be judged. */
  readonly excused = new Set<string>();
  /** What has been proved of this program and need not be again. */
  readonly proved = new Set<string>();

  readonly #feeds = new Map<string, readonly Feed[]>();
  readonly #lastTables = new Map<string, (Table | undefined)[]>();
  readonly #names = new Map<string, number>();
  readonly #lists = new WeakMap<readonly string[], number>();
  readonly #situations = new WeakMap<Mark, string>();

  /** Names a call, and the values of the mark that it feeds. */
  nameOf({ site, count }: Choice, mark?: Mark): string {
    return `${site} ${count} ${mark ? this.valuesOf(mark) : ""}`;
  }

  /** Gives a call's table for a mark's values, if it has been found fair. */
  fairTable(choice: Choice, mark: Mark): Table | undefined {
    const table = this.tables.get(this.nameOf(choice, mark));
    return table && this.fair.has(table) ? table : undefined;
  }

  /** Gives a call's fair table or, with none, one in which the lowest outcome gives the lowest value. */
  likelyTable(choice: Choice, mark: Mark): Table | undefined {
    const cells = sizeOf(mark);
    if (choice.deck || cells < 2) return undefined;
    const table = this.fairTable(choice, mark);
    if (table) return this.inHands.has(table) ? undefined : table;
    const isPlain = choice.count === cells || choice.asked === "fraction";
    if (!isPlain || mark.words) return undefined;
    const ends = [0, cells - 1].map((
      cell,
    ): [number, Effect] => [cell, { text: `${mark.low + cell}`, sure: true }]);
    return new Table({ count: cells, cells }, new Map(ends));
  }

  /** Names the values that a mark is drawn from. */
  valuesOf({ low, high, words }: Mark): string {
    if (!words) return `${low}..${high}`;
    if (!this.#lists.has(words)) {
      this.#lists.set(words, this.#short(words.join("|")));
    }
    return `list ${this.#lists.get(words)}`;
  }

  learn(transcript: Transcript, mark: Mark, feeds: readonly Feed[]): void {
    this.#feeds.set(
      this.#situationOf(transcript, mark),
      feeds.map(({ address: { stretch, ordinal, place }, table }) => ({
        address: { stretch: stretch - mark.stretch, ordinal, place },
        table,
      })),
    );
    if (feeds[0].table) {
      this.#lastTables.set(
        this.valuesOf(mark),
        feeds.map(({ table }) => table),
      );
    }
  }

  /** Guesses the feeds of some marks: as in a like place before, or in turn. */
  guess(
    transcript: Transcript,
    marks: readonly Mark[],
    taken: Set<string>,
  ): Map<Mark, readonly Feed[]> {
    const guesses = new Map<Mark, readonly Feed[]>();
    const take = (mark: Mark, feeds: readonly Feed[]): void => {
      guesses.set(mark, feeds);
      for (const { address } of feeds) taken.add(keyOf(address));
    };
    for (const mark of marks) {
      const feeds = this.#feeds.get(this.#situationOf(transcript, mark))?.map((
        feed,
      ) => ({
        ...feed,
        address: {
          ...feed.address,
          stretch: feed.address.stretch + mark.stretch,
        },
      }));
      const isFree = ({ address }: Feed): boolean =>
        address.stretch >= 0 && !taken.has(keyOf(address));
      if (feeds?.every(isFree)) take(mark, feeds);
    }
    let address = { stretch: 0, ordinal: 0 };
    for (const mark of marks.filter((mark) => !guesses.has(mark))) {
      if (address.stretch !== mark.stretch) {
        address = { stretch: mark.stretch, ordinal: 0 };
      }
      const tables =
        !mark.hidden && this.#lastTables.get(this.valuesOf(mark)) ||
        [undefined];
      take(
        mark,
        tables.map((table) => {
          while (taken.has(keyOf(address))) {
            address = { ...address, ordinal: address.ordinal + 1 };
          }
          taken.add(keyOf(address));
          return { address, table };
        }),
      );
    }
    return guesses;
  }

  /** Two marks are in the same situation if they stand alike in like lines. */
  #situationOf(transcript: Transcript, mark: Mark): string {
    if (this.#situations.has(mark)) return this.#situations.get(mark)!;
    for (
      const [stretch, marks] of Map.groupBy(
        transcript.marks,
        ({ stretch }) => stretch,
      )
    ) {
      const { lines } = transcript.stretches[stretch];
      const first = lines.findIndex((line) => line.marks.length > 0);
      const last = lines.findLastIndex((line) => line.marks.length > 0);
      const shape = lines.slice(Math.max(0, first - 1), last + 1)
        .map(({ template }) => template.replace(/^.*\?|-?\d+|[-+]/g, "0"));
      const name = this.#short(
        [marks[0] === transcript.marks[0], marks.length, shape].join(),
      );
      marks.forEach((each, n) =>
        this.#situations.set(each, `${name} ${n} ${this.valuesOf(each)}`)
      );
    }
    return this.#situations.get(mark)!;
  }

  #short(text: string): number {
    if (!this.#names.has(text)) this.#names.set(text, this.#names.size);
    return this.#names.get(text)!;
  }
}

/** Gives the changes that make some feeds show a mark's value. */
export function changesFor(
  target: Target,
  mark: Mark,
  feeds: readonly Feed[],
): Change[] {
  const text = target.textOf(mark);
  return feeds.map(({ address, table }) => [
    address,
    (feeds.length > 1 ? table?.outcomeLike(text) : table?.outcomeFor(text)) ??
      outcomeOf(mark.value, mark),
  ]);
}
