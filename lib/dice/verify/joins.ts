/**
 * Takes several small draws as one choice, where together they make one hidden
 * value: two coins for one of four, or two digits for a secret.
 *
 * @module
 */

import { sizeOf } from "../../transcript/run.ts";
import type { Mark } from "../../transcript/transcript.ts";
import { areTogether, type Choice } from "../choices.ts";
import { upTo } from "../decks.ts";
import { cellOf, finestGrid, type Grid, outcomeIn } from "../grid.ts";
import { Gauge, wholeText } from "../measure.ts";
import type { Pairing } from "../pairing.ts";
import { asSecret } from "../secret.ts";
import { isFair, isWeighted } from "../fairness.ts";
import type { Trace } from "../trace.ts";
import { climbOf, waysReader } from "./hidden_tables.ts";

/** The most values that several draws are taken to make. */
const MAX_JOINT = 10_000;

/** The cells of a draw, in groups that each give one part of a value. */
interface Grouping {
  readonly grid: Grid;
  readonly groups: readonly (readonly number[])[];
}

/** One of the draws that make a value. */
type Digit = Grouping & { readonly choice: Choice };

export class Joiner {
  /** By the name of a call, and its place among the parts. */
  readonly #groupings = new Map<string, Grouping>();
  /** For calls that are proved to make a value: whether the last counts for most. */
  readonly #isReversed = new Map<string, boolean>();

  constructor(readonly pairing: Pairing, readonly base: Trace) {}

  /** Gives the choices, with each group that makes one of the marks as one. */
  async join(
    marks: readonly Mark[],
    choices: readonly Choice[],
  ): Promise<Choice[]> {
    const joints = new Map<Choice, Choice[]>();
    let parts: Digit[] = [];
    let next = 0;
    for (const choice of choices) {
      // Draws beyond the last mark may be one more of the same.
      const mark = marks[next] ?? marks.at(-1);
      if (!mark || choice.deck) continue;
      const first = parts[0]?.choice;
      if (first && !areTogether(first, choice)) parts = [];
      const cut = await this.#groupingOf(choice, mark, parts.length);
      if (cut?.groups.length === 1) continue;
      if (cut) parts.push({ ...cut, choice });
      if (cut && countOf(parts) < sizeOf(mark)) continue;

      const joint = cut && parts.length > 1 && await this.#joint(parts, mark);
      if (joint) {
        for (const part of parts) joints.set(part.choice, []);
        joints.set(first, [joint]);
      }
      parts = [];
      next++;
    }
    return choices.flatMap((choice) => joints.get(choice) ?? choice);
  }

  /** Finds the parts that a choice can give. One that is wasted has one group. */
  async #groupingOf(
    choice: Choice,
    mark: Mark,
    place: number,
  ): Promise<Grouping | undefined> {
    const size = sizeOf(mark);
    const factors = upTo(size > MAX_JOINT ? 0 : size).slice(2)
      .filter((n) => size % n === 0);
    if (factors.length === 0) return undefined;
    const gauge = new Gauge(this.pairing.rerunner, this.base, choice);
    const name = `${this.pairing.profile.nameOf(choice, mark)} ${place}`;
    const known = this.#groupings.get(name);
    for (const [cell] of known?.groups ?? []) {
      const other = await gauge.run(outcomeIn(known!.grid, cell));
      if (other.text !== this.base.text) return known;
    }

    const grid = await gauge.grid(wholeText, factors);
    const table = grid && await gauge.table(grid, wholeText);
    if (!table?.isListed) return undefined;
    const ways = Map.groupBy(table.shown, ([, text]) => text);
    // Most of a secret's digits act alike, and are different values all the same.
    const groups = ways.size > 1 && factors.includes(table.shown.length)
      ? table.shown.map(([cell]) => [cell])
      : [...ways.values()].map((way) => way.map(([cell]) => cell));
    const cut = { grid: table.grid, groups };
    if (factors.includes(groups.length)) this.#groupings.set(name, cut);
    return groups.length < size ? cut : undefined;
  }

  /** Makes one choice of some parts, if they give a mark's values in fair shares. */
  async #joint(parts: Digit[], mark: Mark): Promise<Choice | undefined> {
    const { rerunner, profile } = this.pairing;
    const size = sizeOf(mark);
    const shareAt = (extreme: typeof Math.min): number =>
      parts.reduce((share, { groups }) => {
        const sizes = groups.map(({ length }) => length);
        return share * extreme(...sizes) / groups.flat().length;
      }, size);
    const areFair = isFair(shareAt(Math.min), 1) &&
      isFair(shareAt(Math.max), 1);
    if (countOf(parts) !== size || !areFair) return undefined;

    const orders = [parts, parts.toReversed()].map(asOne);
    const name = parts.map(({ choice }) => profile.nameOf(choice, mark)).join();
    if (this.#isReversed.has(name)) return orders[+this.#isReversed.get(name)!];

    const gauges = orders.map((each) => new Gauge(rerunner, this.base, each));
    const grid = finestGrid(orders[0]);
    for (const [n, gauge] of gauges.entries()) {
      if (!await asSecret(gauge, grid)) continue;
      this.#isReversed.set(name, n === 1);
      return orders[n];
    }
    // Two coins that are added give only three values.
    const sums = parts.reduce((all, { groups }) => all + groups.length - 1, 1);
    const { ways } = await gauges[0].table(grid, wholeText, true);
    if (ways.length <= sums && !isWeighted(mark)) return undefined;
    const read = waysReader(this.pairing, this.base);
    const climbs = climbOf(await gauges[1].table(grid, read)) !== undefined;
    this.#isReversed.set(name, climbs);
    return orders[+climbs];
  }
}

function countOf(parts: readonly Digit[]): number {
  return parts.reduce((count, { groups }) => count * groups.length, 1);
}

/** Counts through the parts as through the digits of a number. */
function asOne(parts: readonly Digit[]): Choice {
  const count = countOf(parts);
  const [first] = parts.map(({ choice }) => choice).sort((a, b) =>
    a.ordinal - b.ordinal
  );
  let index = 0;
  for (const { choice, grid, groups } of parts) {
    const own = cellOf(grid, choice);
    index = index * groups.length +
      groups.findIndex((each) => each.includes(own));
  }
  const digits = parts.map(({ choice, grid, groups }) => ({
    ordinal: choice.ordinal,
    outcomes: groups.map(([cell]) => outcomeIn(grid, cell)),
  }));
  const asked = { low: 0, high: count - 1 };
  return { ...first, asked, count, index, parts: digits };
}
