/**
 * What each outcome of a choice makes the program show. A table is the one answer
 * to "what is this draw".
 *
 * @module
 */

import type { Outcome, Range } from "../transcript/run.ts";
import type { Choice } from "./choices.ts";
import { cellOf, type Grid, MAX_LISTED, outcomeIn } from "./grid.ts";

/** What one cell does. With no `text`, the run went some other way. */
export interface Effect {
  readonly text?: string;
  /** Unset if the text was found in a line that is worded differently. */
  readonly sure?: boolean;
  /** Set if the program threw this outcome away and drew again. */
  readonly redrawn?: boolean;
  readonly crashed?: boolean;
  /** Set if it was read as one of a sorted hand. */
  readonly handSize?: number;
}

export class Table {
  /** The cells that show a text, from first to last. */
  readonly shown: (readonly [cell: number, text: string])[];
  /** The straight line that its numbers lie on, which tells what was not seen. */
  readonly #line?: { start: number; slope: number };

  constructor(
    readonly grid: Grid,
    /** For each cell or, if there are too many, for enough to draw a line through. */
    readonly effects: ReadonlyMap<number, Effect>,
  ) {
    this.shown = [...effects].sort(([a], [b]) => a - b).flatMap((
      [cell, { text }],
    ) => text === undefined ? [] : [[cell, text] as const]);
    const points = this.shown.filter(([cell]) => effects.get(cell)!.sure);
    if (points.length < 2) return;
    const [[first, from], [last, to]] = [points[0], points.at(-1)!];
    const slope = (+to - +from) / (last - first);
    const start = +from - slope * first;
    const isOnIt = ([cell, text]: typeof points[0]): boolean =>
      Math.abs(start + slope * cell - +text) < 1;
    if (slope && points.every(isOnIt)) this.#line = { start, slope };
  }

  /** Says whether some outcome that is kept shows nothing that could be read. */
  get isPatchy(): boolean {
    return this.effects.values().some(({ text, redrawn }) =>
      text === undefined && !redrawn
    );
  }

  get isOfHand(): boolean {
    return this.effects.get(this.shown[0]?.[0])?.handSize !== undefined;
  }

  /** Lists the cells that show something else than a choice does: the sure ones, if any. */
  othersThan(choice: Choice): number[] {
    const own = this.textFor(choice);
    const cells = this.shown.flatMap(([cell, text]) =>
      text === own ? [] : cell
    );
    const sure = cells.filter((cell) => this.effects.get(cell)!.sure);
    return sure.length > 0 ? sure : cells;
  }

  /**
   * Gives a cell for each different text, in order. In a wide grid it is the middle
   * one, since a gap between two thresholds may fall to any text.
   */
  get ways(): (readonly [cell: number, text: string])[] {
    return [...Map.groupBy(this.shown, ([, text]) => text).values()]
      .map((way) => way[this.grid.cells > MAX_LISTED ? way.length >> 1 : 0])
      .sort(([a], [b]) => a - b);
  }

  /** Says whether its numbers rise or fall evenly. */
  get isStraight(): boolean {
    return this.#line !== undefined;
  }

  with(effects: ReadonlyMap<number, Effect>): Table {
    return new Table(this.grid, effects);
  }

  get isListed(): boolean {
    return this.effects.size === this.grid.cells;
  }

  /** Gives what a choice like the measured one should be showing. */
  textFor(choice: Choice): string | undefined {
    return this.textIn(cellOf(this.grid, choice));
  }

  textIn(cell: number): string | undefined {
    const text = this.effects.get(cell)?.text;
    if (text !== undefined || !this.#line) return text;
    return String(Math.round(this.#line.start + this.#line.slope * cell));
  }

  /** Gives an outcome that shows some text, if there is one. */
  outcomeFor(text: string): Outcome | undefined {
    const cell = this.shown.find(([, shown]) => shown === text)?.[0] ??
      (this.#line && Math.round((+text - this.#line.start) / this.#line.slope));
    return cell !== undefined && cell >= 0 && cell < this.grid.cells
      ? outcomeIn(this.grid, cell)
      : undefined;
  }

  /** For a choice that makes only part of some text: gives the nearest outcome. */
  outcomeLike(text: string): Outcome {
    const likeness = (cell: number): number => {
      const shown = this.textIn(cell) ?? "";
      const words = new Set(text.split(" "));
      return [...shown].filter((character, n) => character === text[n]).length +
        100 * shown.split(" ").filter((word) => words.has(word)).length;
    };
    const cell = this.shown.map(([cell]) => cell)
      .reduce((best, cell) => likeness(cell) > likeness(best) ? cell : best);
    return outcomeIn(this.grid, cell);
  }
}

/** Makes the table in which the lowest outcome gives the lowest value, and so on up. */
export function plainTable({ low, high }: Range): Table {
  const ends = new Map<number, Effect>();
  for (const end of [low, high]) {
    ends.set(end - low, { text: `${end}`, sure: true });
  }
  return new Table({ count: high - low + 1, cells: high - low + 1 }, ends);
}
