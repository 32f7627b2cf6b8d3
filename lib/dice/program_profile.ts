/**
 * What has been learned of how one program draws, kept for the whole suite. With
 * it, most transcripts need a single run.
 *
 * @module
 */

import { sizeOf } from "../transcript/run.ts";
import { shapeOf } from "../transcript/tokens.ts";
import type { Mark, Transcript } from "../transcript/transcript.ts";
import { type Address, type Choice, keyOf, type Shuffles } from "./choices.ts";
import type { Grid } from "./grid.ts";
import { plainTable, type Table } from "./table.ts";

/** A choice that is thought to feed a mark. A number may take one for each digit. */
export interface Feed {
  readonly address: Address;
  /** With none, the lowest outcome gives the lowest value, and so on up. */
  readonly table?: Table;
}

/** How a hidden number's values lie in its draw's cells. */
export interface CellNumbering {
  readonly grid: Grid;
  cellFor(index: number): number;
  /** Set if it may be a pick from a list of numbers: which one a cell gives. */
  itemIn?(cell: number): number;
}

export class ProgramProfile {
  readonly shuffles: Shuffles = new Map();
  /** By the name of a call. */
  readonly grids = new Map<string, Grid>();
  /** By the name of a call and the values that it stands for. */
  readonly tables = new Map<string, Table>();
  /** The calls that have been found at fault, by the same names as the tables. */
  readonly bad = new Map<string, { table: Table; cause: string }>();
  /** The hidden draws that are right, with how each is numbered if it is a number. */
  readonly hidden = new Map<string, CellNumbering | undefined>();
  /** The calls whose faults are overlooked, so that what lies behind them can be judged. */
  readonly excused = new Set<string>();
  /** What has been proved of this program and need not be again. */
  readonly proved = new Set<string>();

  /** The tables that have been found to hold the right values in fair shares. */
  readonly #fair = new WeakSet<Table>();
  /** By a mark's situation, with stretches counted from the mark's own. */
  readonly #feeds = new Map<string, readonly Feed[]>();
  /** The latest feeds that had tables, by their mark's values. */
  readonly #latest = new Map<string, readonly Feed[]>();
  readonly #plain = new Map<string, Table>();
  readonly #names = new Map<string, number>();
  readonly #lists = new WeakMap<readonly string[], number>();
  readonly #situations = new WeakMap<Mark, string>();

  /** Names a call, and the values of the mark that it feeds. */
  nameOf({ site, count }: Choice, mark?: Mark): string {
    return `${site} ${count} ${mark ? this.valuesOf(mark) : ""}`;
  }

  keep(choice: Choice, mark: Mark, table: Table, isFair: boolean): void {
    this.tables.set(this.nameOf(choice, mark), table);
    if (isFair) this.#fair.add(table);
  }

  /** Gives a call's table for a mark's values, if it has been found fair. */
  fairTable(choice: Choice, mark: Mark): Table | undefined {
    const table = this.tables.get(this.nameOf(choice, mark));
    return table && this.#fair.has(table) ? table : undefined;
  }

  /** Gives a call's fair table or, with none, the one that most such calls have. */
  likelyTable = (
    choice: Choice,
    { mark }: { mark: Mark },
  ): Table | undefined => {
    const cells = sizeOf(mark);
    if (choice.deck || cells < 2) return undefined;
    const table = this.fairTable(choice, mark);
    if (table) return table.isOfHand ? undefined : table;
    const isPlain = choice.count === cells || choice.asked === "fraction";
    if (!isPlain || mark.words) return undefined;
    const name = this.valuesOf(mark);
    if (!this.#plain.has(name)) this.#plain.set(name, plainTable(mark));
    return this.#plain.get(name);
  };

  /** Names the values that a mark is drawn from. */
  valuesOf({ low, high, words }: Mark): string {
    if (!words) return `${low}..${high}`;
    if (!this.#lists.has(words)) {
      this.#lists.set(words, this.#short(words.join("|")));
    }
    return `list ${this.#lists.get(words)}`;
  }

  areAlike(a: Mark, b: Mark): boolean {
    return this.valuesOf(a) === this.valuesOf(b);
  }

  learn(transcript: Transcript, mark: Mark, feeds: readonly Feed[]): void {
    const situation = this.#situationOf(transcript, mark);
    this.#feeds.set(situation, moved(feeds, -mark.stretch));
    if (feeds[0].table) this.#latest.set(this.valuesOf(mark), feeds);
  }

  /** Guesses the feeds of some marks: as in a like place before, or in turn. */
  guess(
    transcript: Transcript,
    marks: readonly Mark[],
    taken: Set<string>,
  ): Map<Mark, readonly Feed[]> {
    const guesses = new Map<Mark, readonly Feed[]>();
    const take = (address: Address, table?: Table): Feed => {
      taken.add(keyOf(address));
      return { address, table };
    };
    for (const mark of marks) {
      const known = this.#feeds.get(this.#situationOf(transcript, mark));
      const feeds = known && moved(known, mark.stretch);
      const isFree = ({ address }: Feed): boolean =>
        address.stretch >= 0 && !taken.has(keyOf(address));
      if (!feeds?.every(isFree)) continue;
      guesses.set(
        mark,
        feeds.map(({ address, table }) => take(address, table)),
      );
    }
    let [stretch, ordinal] = [0, 0];
    for (const mark of marks.filter((mark) => !guesses.has(mark))) {
      if (stretch !== mark.stretch) [stretch, ordinal] = [mark.stretch, 0];
      const like = !mark.hidden && this.#latest.get(this.valuesOf(mark));
      const feeds = (like || [undefined]).map((feed) => {
        while (taken.has(keyOf({ stretch, ordinal }))) ordinal++;
        return take({ stretch, ordinal }, feed?.table);
      });
      guesses.set(mark, feeds);
    }
    return guesses;
  }

  /** Two marks are in the same situation if they stand alike in like lines. */
  #situationOf(transcript: Transcript, mark: Mark): string {
    if (this.#situations.has(mark)) return this.#situations.get(mark)!;
    const byStretch = Map.groupBy(transcript.marks, ({ stretch }) => stretch);
    for (const [stretch, marks] of byStretch) {
      const { lines } = transcript.stretches[stretch];
      const first = lines.findIndex((line) => line.marks.length > 0);
      const last = lines.findLastIndex((line) => line.marks.length > 0);
      const shape = lines.slice(Math.max(0, first - 1), last + 1)
        .map(({ template }) => shapeOf(template).replace(/^.*\?|[-+]/g, "0"));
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

function moved(feeds: readonly Feed[], stretches: number): Feed[] {
  return feeds.map(({ address: { stretch, ordinal, place }, table }) => (
    { address: { stretch: stretch + stretches, ordinal, place }, table }
  ));
}
