/**
 * Finds and measures the choices behind one shown mark. Solving does this to give
 * the mark its value, and verifying to see that its draw is fair.
 *
 * @module
 */

import { sizeOf } from "../transcript/run.ts";
import { tableOfBands } from "./bands.ts";
import type { Choice } from "./choices.ts";
import { finestGrid, MAX_LISTED } from "./grid.ts";
import { movers } from "./influence.ts";
import { Gauge, type Reader } from "./measure.ts";
import type { Pairing } from "./pairing.ts";
import { type Flaw, flawOf, isValueOf, isWeighted } from "./fairness.ts";
import { handAround, readInHand } from "./sorted.ts";
import type { Table } from "./table.ts";
import type { MarkSpot } from "./target.ts";
import type { Trace } from "./trace.ts";

/** A choice that changes a value, and what it makes of it. */
export interface Measured {
  readonly choice: Choice;
  readonly table: Table;
  readonly flaw?: Flaw;
}

/** Makes the reader of a mark: in its own place, or anywhere in its sorted hand. */
export function readerOf(
  { page }: Trace,
  { spot, words }: MarkSpot,
  isInHand: boolean,
): Reader {
  const hand = isInHand ? handAround(page, spot) : [];
  return hand.length > 0
    ? (other) => readInHand(page, hand, spot, other.page)
    : (other) => other.page.read(page, spot, words);
}

export class MarkGauge {
  /** Set once a choice has changed the run too much for another value to be seen. */
  derails = false;
  readonly #readers: Reader[];

  constructor(
    readonly pairing: Pairing,
    readonly base: Trace,
    readonly located: MarkSpot,
    readonly isInHand: boolean,
  ) {
    const ways = isInHand ? [false, true] : [false];
    this.#readers = ways.map((way) => readerOf(base, located, way));
  }

  /** Yields those of some choices that change the mark's value. */
  async *movers(
    choices: readonly Choice[],
    ways: number,
  ): AsyncGenerator<Choice> {
    const { base, pairing: { rerunner }, located: { mark, spot } } = this;
    const moved = (trace: Trace): boolean =>
      this.#readers.some((read) =>
        read(trace)?.text !== base.page.textAt(spot)
      );
    const options = { ways, lastStretch: spot.stretch };
    const left = new Set(choices.filter(({ deck }) => !deck));
    for await (
      const choice of movers(rerunner, base, choices, moved, options)
    ) {
      left.delete(choice);
      yield choice;
    }

    // A few ways can all miss a rare word, so each of its list's chances is tried.
    if (!isWeighted(mark)) return;
    const count = sizeOf(mark);
    yield* movers(rerunner, base, [...left], moved, {
      ...options,
      ways: count,
      changed: (some, index) => some.map((each) => [each, { index, count }]),
    });
  }

  /** Makes a choice's table, unless it gives the mark only one value. */
  async measure(choice: Choice): Promise<Measured | undefined> {
    const { mark, spot, words } = this.located;
    const { rerunner } = this.pairing;
    const gauge = new Gauge(rerunner, this.base, choice, spot.stretch);
    let measured: Measured | undefined;
    for (const read of this.#readers) {
      const table = await this.#tableBy(gauge, read);
      const effects = [...table.effects.values()].filter((each) =>
        !each.redrawn
      );
      const values = effects.filter(({ text, sure }) =>
        text !== undefined && (sure || isValueOf(mark, words, text))
      );
      if (new Set(values.map(({ text }) => text)).size > 1) {
        const flaw = flawOf(table, mark, words, this.#valuesElsewhere()) ??
          await this.#negativeFlaw(gauge, read);
        measured = { choice, table, flaw };
        if (!flaw) break;
      } else if (values.length < effects.length) {
        // In a hand, going astray means only that the choice is behind another die.
        if (read !== this.#readers[0]) return undefined;
        this.derails ||= !this.isInHand;
      }
    }
    return measured;
  }

  /** A grid that is too wide to list is measured by its bands, if it has any. */
  async #tableBy(gauge: Gauge, read: Reader): Promise<Table> {
    const { mark, words } = this.located;
    const size = sizeOf(mark);
    const grid = await gauge.grid(read, [size]) ?? finestGrid(gauge.choice);
    const isWide = grid.cells > Math.max(MAX_LISTED, 4 * size);
    return isWide && await tableOfBands(gauge, grid, read) ||
      await gauge.table(grid, read, Boolean(words));
  }

  /** Lists the values of the other marks that are drawn from the same ones. */
  #valuesElsewhere(): string[] {
    const { pairing: { target, profile }, located: { mark } } = this;
    return target.transcript.marks
      .filter((other) => other !== mark && profile.areAlike(other, mark))
      .map((other) => target.textOf(other));
  }

  /** Java's `nextInt() % 6 + 1` is right until the draw is negative. */
  async #negativeFlaw(gauge: Gauge, read: Reader): Promise<Flaw | undefined> {
    if (gauge.choice.asked !== "signed") return undefined;
    const { mark, words } = this.located;
    const negative = { index: -1, count: sizeOf(mark) };
    const { text, crashed } = await gauge.effectOf(negative, read);
    if (crashed) {
      return { does: "can be negative, and then the program crashes" };
    }
    return text === undefined || isValueOf(mark, words, text)
      ? undefined
      : { does: `can be negative, and then gives ${text}` };
  }
}
