/**
 * Step 2, measure: finds what each outcome of a choice makes the program show.
 * That table is the one answer to "what is this draw".
 *
 * @module
 */

import type { Draw, Outcome } from "../harness/run.ts";
import { type Choice, countOf, indexOf } from "./choices.ts";
import { upTo } from "./decks.ts";
import {
  cellOf,
  edgeBetween,
  type Grid,
  gridOf,
  MAX_LISTED,
  outcomeIn,
  someCells,
} from "./grid.ts";
import { isWhole, type Reading } from "./page.ts";
import type { Trace, Tracer } from "./trace.ts";

/** What one cell does. With no `text`, the run went some other way. */
export interface Effect {
  readonly text?: string;
  /** Unset if the text was found in a line that is worded differently. */
  readonly sure?: boolean;
  /** Set if the program threw this outcome away and drew again. */
  readonly redrawn?: boolean;
  readonly crashed?: boolean;
}

/** Reads what a run shows in the place that is being measured. */
export type Reader = (
  trace: Trace,
) => Pick<Reading, "text" | "sure" | "handSize"> | undefined;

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

function isLike(draw: Draw, other?: Draw): boolean {
  return draw.site === other?.site &&
    countOf(draw.asked) === countOf(other.asked);
}

/** Runs a program with one choice changed, once for each outcome that is asked for. */
export class Gauge {
  readonly #traces = new Map<string, Trace>();
  readonly #redrawn = new Map<string, boolean>();

  constructor(
    readonly tracer: Tracer,
    readonly base: Trace,
    readonly choice: Choice,
    readonly lastStretch: number = Infinity,
  ) {
    this.#traces.set(`${choice.index}/${choice.count}`, base);
  }

  async run(outcome: Outcome): Promise<Trace> {
    const key = `${outcome.index}/${outcome.count}`;
    const trace = this.#traces.get(key) ??
      await this.tracer.vary(
        this.base,
        [[this.choice, outcome]],
        this.lastStretch,
      );
    // Long runs are made again rather than held.
    const size = trace.run.draws.length * 20 + trace.run.output.join("").length;
    if (size * this.#traces.size < 2e6) this.#traces.set(key, trace);
    return trace;
  }

  /** The runs that have been made, as far as they are held. */
  get traces(): Trace[] {
    return [...this.#traces.values()];
  }

  /** Counts how many more times a run drew here before it printed anything. */
  extraDraws({ run }: Trace): number {
    const { stretch, offset, site } = this.choice;
    const [now, before] = [run, this.base.run].map(({ draws }) =>
      draws.filter((draw) =>
        draw.stretch === stretch && draw.offset === offset && draw.site === site
      ).length
    );
    return now - before;
  }

  /** Says whether the run is as it was when an outcome is slipped in before its own. */
  async #isRedrawn(outcome: Outcome, read: Reader): Promise<boolean> {
    const { stretch, ordinal, offset, site } = this.choice;
    const draws = this.base.run.draws.filter((draw) =>
      draw.stretch === stretch
    );
    const burst = draws.filter((draw) =>
      draw.offset === offset && draw.site === site
    );
    // What is thrown away may be one draw, or all the digits of a number.
    for (
      const again of new Set([
        [draws[ordinal]],
        ...burst.length > 1 && burst.length < 10 ? [burst] : [],
      ])
    ) {
      const start = again[0].ordinal;
      const outcomes = [
        ...again.map((draw) =>
          draw.ordinal === ordinal ? outcome : draw.outcome
        ),
        ...draws.slice(start).map((draw) => draw.outcome),
      ];
      const trace = await this.tracer.vary(
        this.base,
        outcomes.map((each, n) => [{ stretch, ordinal: start + n }, each]),
        this.lastStretch,
      );
      if (
        this.extraDraws(trace) === again.length &&
        read(trace)?.text === read(this.base)?.text
      ) return true;
    }
    return false;
  }

  async effectOf(outcome: Outcome, read: Reader): Promise<Effect> {
    const trace = await this.run(outcome);
    const { stretch, ordinal, site, deck } = this.choice;
    const [next, was] = [trace, this.base].map(({ run }) =>
      run.draws.find((draw) =>
        draw.stretch === stretch && draw.ordinal === ordinal + 1
      )
    );
    if (
      !deck &&
      (this.extraDraws(trace) > 0 || next?.site === site && !isLike(next, was))
    ) {
      const key = `${outcome.index}/${outcome.count}`;
      if (!this.#redrawn.has(key)) {
        this.#redrawn.set(key, await this.#isRedrawn(outcome, read));
      }
      if (this.#redrawn.get(key)) return { redrawn: true };
    }
    const reading = read(trace);
    // A card that is in a sorted hand already only changes places within it.
    const { place, index, asked } = this.choice;
    const item = indexOf(asked, outcome);
    const from = deck?.order.indexOf(item) ?? -1;
    const isHeld = from !== -1 && item !== index &&
      Math.abs(from - place!) < (reading?.handSize ?? 0) &&
      reading!.text === read(this.base)?.text;
    if (isHeld || reading?.handSize && this.extraDraws(trace) > 0) {
      return { redrawn: true };
    }
    return reading ?? { crashed: trace.run.ending.kind === "crash" };
  }

  /** Finds the grid by what `read` sees, trying `sizes` first. */
  grid(read: Reader, sizes: readonly number[]): Promise<Grid | undefined> {
    const look = async (outcome: Outcome): Promise<string> => {
      const { text, redrawn } = await this.effectOf(outcome, read);
      return text ?? (redrawn ? "\0again" : "\0");
    };
    return gridOf(this.choice, look, sizes);
  }

  /** Fills in a table. A list of words has no line through it, so `all` are tried. */
  async table(grid: Grid, read: Reader, all: boolean = false): Promise<Table> {
    const effects = new Map<number, Effect>();
    const own = cellOf(grid, this.choice);
    const along = (this.choice.index + 0.5) / this.choice.count * grid.count %
      1;
    const isOnEdge = along < 0.01 || along > 0.99;
    const textIn = async (cell: number): Promise<string | undefined> => {
      const outcome = cell === own && !isOnEdge
        ? this.choice
        : outcomeIn(grid, cell);
      if (!effects.has(cell)) {
        effects.set(cell, await this.effectOf(outcome, read));
      }
      return effects.get(cell)!.text;
    };
    const some = [...new Set([own, ...someCells(grid.cells)])].sort((a, b) =>
      a - b
    );
    for (const cell of some) await textIn(cell);

    const numbers = some.map((cell) =>
      [cell, effects.get(cell)!.text] as const
    );
    const isLine = !all &&
      [1, -1].some((slope) =>
        numbers.every(([cell, text]) =>
          isWhole(text) && +text === +numbers[0][1]! + slope * cell
        )
      );
    if (!isLine && grid.cells <= (all ? 1000 : MAX_LISTED)) {
      for (const cell of upTo(grid.cells)) await textIn(cell);
    } else if (await textIn(own) !== undefined) {
      // Finds where the outcomes that are kept begin and end.
      for (const end of [0, grid.cells - 1]) {
        const isKept = async (cell: number): Promise<boolean> =>
          await textIn(cell) !== undefined;
        if (!await isKept(end)) await edgeBetween(own, end, isKept);
      }
    }
    return new Table(grid, effects);
  }
}
