/**
 * Step 2, measure: finds what each outcome of a choice makes the program show.
 *
 * @module
 */

import type { Draw, Outcome, Run } from "../transcript/run.ts";
import { areTogether, type Choice, countOf, indexOf } from "./choices.ts";
import { upTo } from "./decks.ts";
import { gridOf } from "./find_grid.ts";
import {
  cellOf,
  edgeBetween,
  type Grid,
  MAX_LISTED,
  outcomeIn,
  someCells,
} from "./grid.ts";
import { isWhole, type SpotText } from "./page.ts";
import { type Effect, Table } from "./table.ts";
import type { DrawChange, Rerunner, Trace } from "./trace.ts";

/** Reads what a run shows in the place that is being measured. */
export type Reader = (
  trace: Trace,
) => Pick<SpotText, "text" | "sure" | "handSize"> | undefined;

/** Reads all that a run printed. */
export const wholeText: Reader = ({ text }) => ({ text, sure: true });

type Calls = "this call" | "any call";

/** Runs a program with one choice changed, once for each outcome that is asked for. */
export class Gauge {
  readonly #traces = new Map<string, Trace>();
  #redraws = false;
  /** The outcomes of the runs that are held, in the order that they were made. */
  readonly #tried: Outcome[] = [];

  constructor(
    readonly rerunner: Rerunner,
    readonly base: Trace,
    readonly choice: Choice,
    readonly lastStretch: number = Infinity,
  ) {
    this.#traces.set(`${choice.index}/${choice.count}`, base);
  }

  async run(outcome: Outcome): Promise<Trace> {
    const key = `${outcome.index}/${outcome.count}`;
    const { rerunner, base, choice, lastStretch } = this;
    const trace = this.#traces.get(key) ??
      await rerunner.vary(base, [[choice, outcome]], lastStretch);
    // Long runs are made again rather than held.
    const size = trace.run.draws.length * 20 + trace.run.output.join("").length;
    if (size * this.#traces.size < 2e6) {
      if (!this.#traces.has(key)) this.#tried.push(outcome);
      this.#traces.set(key, trace);
    }
    return trace;
  }

  /** Counts how many more times a run drew here before it printed anything. */
  extraDraws({ run }: Trace, by: Calls = "this call"): number {
    return this.#burstIn(run, by).length -
      this.#burstIn(this.base.run, by).length;
  }

  #burstIn({ draws }: Run, by: Calls): Draw[] {
    const { choice } = this;
    return draws.filter((draw) =>
      areTogether(draw, choice) &&
      (by === "any call" || draw.site === choice.site)
    );
  }

  /** Says whether the run is as it was when an outcome is slipped in before its own. */
  async #isRedrawn(
    outcome: Outcome,
    read: Reader,
    by: Calls,
  ): Promise<boolean> {
    const { rerunner, base, choice: { stretch, ordinal } } = this;
    const draws = base.run.draws.filter((draw) => draw.stretch === stretch);
    const burst = this.#burstIn(base.run, "this call");
    // What is thrown away may be one draw, or all the digits of a number.
    const digits = burst.length > 1 && burst.length < 10 ? [burst] : [];
    for (const again of [[draws[ordinal]], ...digits]) {
      const start = again[0].ordinal;
      const changes = [
        ...again.map((draw) =>
          draw.ordinal === ordinal ? outcome : draw.outcome
        ),
        ...draws.slice(start).map((draw) => draw.outcome),
      ].map((each, n): DrawChange => [{ stretch, ordinal: start + n }, each]);
      const trace = await rerunner.vary(base, changes, this.lastStretch);
      const isSame = read(trace)?.text === read(base)?.text;
      if (isSame && this.extraDraws(trace, by) === again.length) return true;
    }
    return false;
  }

  async effectOf(outcome: Outcome, read: Reader): Promise<Effect> {
    const trace = await this.run(outcome);
    const { stretch, ordinal, site, deck, place, index, asked } = this.choice;
    const drewMore = this.extraDraws(trace) > 0;
    const [next, was] = [trace, this.base].map(({ run }) =>
      run.draws.find((draw) =>
        draw.stretch === stretch && draw.ordinal === ordinal + 1
      )
    );
    const isNextNew = next?.site === site &&
      (was?.site !== site || countOf(was.asked) !== countOf(next.asked));
    // A first draw may stand before its loop, and the next inside it.
    const isPrimed = next !== undefined && next.site !== was?.site &&
      areTogether(next, this.choice) &&
      countOf(next.asked) === countOf(asked);
    if (!deck && (drewMore || isNextNew || isPrimed)) {
      // One more draw has once meant that, and is taken to again.
      const isRedrawn = this.#redraws && drewMore ||
        await this.#isRedrawn(
          outcome,
          read,
          drewMore || isNextNew ? "this call" : "any call",
        );
      this.#redraws ||= isRedrawn;
      if (isRedrawn) return { redrawn: true };
    }
    const reading = read(trace);
    // A card that is in a sorted hand already only changes places within it.
    const item = indexOf(asked, outcome);
    const from = deck?.order.indexOf(item) ?? -1;
    const isHeld = from !== -1 && item !== index &&
      Math.abs(from - place!) < (reading?.handSize ?? 0) &&
      reading!.text === read(this.base)?.text;
    if (isHeld || reading?.handSize && drewMore) return { redrawn: true };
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
    // On the very edge of a cell, the program's own rounding decides.
    const isWellIn = (cell: number, { index, count }: Outcome): boolean =>
      count === this.choice.count &&
      cellOf(grid, { ...this.choice, index }) === cell &&
      Math.abs((index + 0.5) / count * grid.count % 1 - 0.5) < 0.4991;
    const textIn = async (cell: number): Promise<string | undefined> => {
      // Finding the grid has often run the cell already.
      const outcome =
        [this.choice, ...this.#tried].find((each) => isWellIn(cell, each)) ??
          outcomeIn(grid, cell);
      if (!effects.has(cell)) {
        effects.set(cell, await this.effectOf(outcome, read));
      }
      return effects.get(cell)!.text;
    };
    const some = someCells(grid.cells, own);
    const texts: (string | undefined)[] = [];
    for (const cell of some) texts.push(await textIn(cell));

    const isLine = !all &&
      [1, -1].some((slope) =>
        texts.every((text, n) =>
          isWhole(text) && +text === +texts[0]! + slope * some[n]
        )
      );
    if (!isLine && grid.cells <= (all ? 1000 : MAX_LISTED)) {
      for (const cell of upTo(grid.cells)) await textIn(cell);
    } else if (await textIn(own) !== undefined) {
      // Finds where the outcomes that are kept begin and end.
      for (const end of [0, grid.cells - 1]) {
        const isKept = async (cell: number): Promise<boolean> =>
          await textIn(cell) !== undefined;
        if (await isKept(end)) continue;
        // Most often it is a round number of them that is thrown away.
        const round = 10 ** Math.floor(Math.log10(grid.cells - 1));
        if (
          end > 0 || round > own || await isKept(round - 1) ||
          !await isKept(round)
        ) await edgeBetween(own, end, isKept);
      }
    }
    return new Table(grid, effects);
  }
}
