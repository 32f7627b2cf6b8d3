/**
 * A call such as `Math.random()` or `rand()` does not say what it is for. This
 * finds its grid from its effects.
 *
 * @module
 */

import { FINEST } from "../transcript/run.ts";
import { type Choice, isRaw } from "./choices.ts";
import { upTo } from "./decks.ts";
import {
  cellOf,
  divisorOf,
  edgeBetween,
  finestGrid,
  generator,
  type Grid,
  type Look,
  MAX_LISTED,
  someCells,
} from "./grid.ts";
import { NEARLY_ALL } from "./influence.ts";

/** The finest grid that is looked for by its edges. */
const MAX_SCALE = 10_000;

/** Ranges that people choose: any that is small, or a round one give or take one. */
const USUAL_SIZES = [
  ...upTo(MAX_LISTED).slice(2),
  ...[300, 360, 365, 500, 900, 1000, 9000, 1e4, 9e4, 1e5, 1e6]
    .flatMap((size) => [size, size - 1, size + 1]),
];

/** Finds a choice's grid, trying `sizes` first. It has 1 cell if nothing changes. */
export async function gridOf(
  choice: Choice,
  look: Look,
  sizes: readonly number[],
): Promise<Grid | undefined> {
  const { count, asked } = choice;
  const whole = finestGrid(choice);
  if (count <= MAX_LISTED || choice.deck) return whole;
  if (typeof asked !== "string" && sizes.includes(count)) return whole;

  const probe = new Probe(choice, look, sizes);
  const hinted = await probe.firstFit(sizes);
  if (hinted) return hinted;
  if ((await probe.samples(count)).size === 1) return { count: 1, cells: 1 };
  const steps = asked === "fraction" ? [] : await probe.steps(count);
  const found = await probe.firstFit([...steps, ...await probe.spans()]);
  if (found || typeof asked !== "string") return found ?? whole;

  // It may be scaled to many parts, of which a remainder is then taken.
  const within = async (count: number): Promise<Grid | undefined> =>
    await probe.firstLap(count, [...sizes, ...await probe.steps(count)]);
  const scale = await probe.scale();
  if (scale) {
    return scale > MAX_LISTED && await within(scale) ||
      { count: scale, cells: scale };
  }
  if (isRaw(asked)) return await probe.firstLap(count, USUAL_SIZES);
  for (const scale of [1e5, 1e6, 1e7, 1e8, 1e9, FINEST - 1]) {
    const grid = !await probe.flawIn(scale) && await within(scale);
    if (grid) return grid;
  }
  return undefined;
}

/** Asks the questions that tell one grid from another, each run once. */
class Probe {
  readonly #seen = new Map<string, Promise<string>>();

  constructor(
    readonly choice: Choice,
    readonly look: Look,
    readonly likelySizes: readonly number[],
  ) {}

  at(index: number, count: number = this.choice.count): Promise<string> {
    const key = `${index}/${count}`;
    if (!this.#seen.has(key)) this.#seen.set(key, this.look({ index, count }));
    return this.#seen.get(key)!;
  }

  /** Gives an index for each of some different effects, the choice's own first. */
  async samples(count: number): Promise<Map<string, number>> {
    const found = new Map<string, number>();
    const own = cellOf({ count, cells: count }, this.choice);
    const top = count > NEARLY_ALL ? [NEARLY_ALL] : [];
    for (
      const index of [own, 0, count - 1, 1, 2, ...spread(count, 20), ...top]
    ) {
      const effect = await this.at(index, count);
      if (!found.has(effect)) found.set(effect, index);
      if (found.size === 4) break;
    }
    // Those can all miss an effect that only one remainder has.
    const [size = 0] = isRaw(this.choice.asked) ? this.likelySizes : [];
    for (const index of size <= MAX_LISTED ? upTo(size) : []) {
      if (found.size > 1) break;
      const effect = await this.at(index, count);
      if (!found.has(effect)) found.set(effect, index);
    }
    return found;
  }

  /** Gives the grid for the first size that the choice is a remainder of, or scaled to. */
  async firstFit(sizes: readonly number[]): Promise<Grid | undefined> {
    const { count, asked } = this.choice;
    for (const size of sizes.filter((size) => size > 1 && size < count)) {
      const lap = asked !== "fraction" && await this.firstLap(count, [size]);
      if (lap) return lap;
      if (!await this.flawIn(size)) return { count: size, cells: size };
    }
    return undefined;
  }

  /** Gives the grid for the first size after which the effects of `count` parts repeat. */
  async firstLap(
    count: number,
    sizes: readonly number[],
  ): Promise<Grid | undefined> {
    for (const cells of sizes) {
      if (await this.#repeats(count, cells)) return { count, cells };
    }
    return undefined;
  }

  async #repeats(count: number, cells: number): Promise<boolean> {
    if (cells < 2 || cells * 4 > count) return false;
    const samples = await this.samples(count);
    if (samples.size === 1) return false;
    // Few effects are met again by luck, and so need more laps.
    const laps = spread(Math.floor(count / cells), samples.size === 4 ? 2 : 16);
    for (const lap of laps) {
      for (const [effect, index] of samples) {
        if (await this.at(lap * cells + index % cells, count) !== effect) {
          return false;
        }
      }
    }
    return true;
  }

  /** Finds two indexes in one of `size` equal parts that differ in their effects. */
  async flawIn(size: number): Promise<[number, number] | undefined> {
    for await (const [a, b] of this.#pairsIn(size)) {
      if (await this.at(a) !== await this.at(b)) return [a, b];
    }
    return undefined;
  }

  /** Yields the pairs of indexes, each within one part, that are likeliest to differ. */
  async *#pairsIn(size: number): AsyncGenerator<[number, number]> {
    const { count, asked, index } = this.choice;
    const width = count / size;
    // A thousandth is left at each edge, for the program's own rounding.
    const low = (cell: number): number =>
      Math.ceil((cell + 0.001) * width - 0.5);
    const high = (cell: number): number =>
      Math.ceil((cell + 0.999) * width - 1);
    const own = cellOf({ count: size, cells: size }, this.choice);
    const least = low(own) - (isRaw(asked) ? width : 0);
    if (least <= index && index <= high(own)) yield [low(own), index];

    // Under a remainder, a rare effect is gone again a few integers on.
    for (const [, index] of isRaw(asked) ? await this.samples(count) : []) {
      for (const step of [37, 1063]) {
        const near = index < step ? index + step : index - step;
        if (Math.floor(near / width) === Math.floor(index / width)) {
          yield [index, near];
        }
      }
    }
    const cells = someCells(size, own);
    const effectIn = (cell: number): Promise<string> => this.at(low(cell));
    const effects = new Set<string>();
    for (const cell of cells) {
      yield [low(cell), high(cell)];
      effects.add(await effectIn(cell));
    }
    // Where many cells act alike, it is the few edges that tell.
    const areAlike = effects.size <= cells.length * 0.7;
    for (const [n, end] of cells.slice(1).entries()) {
      for (let cell = cells[n], edges = 0; areAlike && edges < 6; edges++) {
        const effect = await effectIn(cell);
        if (effect === await effectIn(end)) break;
        const isInside = async (each: number): Promise<boolean> =>
          await effectIn(each) === effect;
        cell = await edgeBetween(cell, end, isInside) + 1;
        for (const each of [cell - 1, cell]) yield [low(each), high(each)];
      }
    }
    // A remainder may have one effect at both edges by luck, but not all through.
    const inside = asked === "fraction" ? 2 : effects.size > 3 ? 3 : 14;
    for (const [n, offset] of spread(high(0) - low(0), inside).entries()) {
      const start = low(n === 0 ? own : cells[n % cells.length]);
      yield [start, start + offset];
    }
  }

  /** Finds the coarsest equal parts on whose edges the effect changes. */
  async scale(): Promise<number | undefined> {
    const { count } = this.choice;
    const [first, second] = (await this.samples(count)).values();
    const edges: [number, number][] = [[first, second]];
    // An edge is narrowed only as far as it takes to tell the parts.
    for (const finest of [12, 12, 100, 100, 1000, MAX_SCALE, MAX_SCALE]) {
      const step = count / finest ** 2 / 2;
      for (const edge of edges) {
        const effect = await this.at(edge[0]);
        while (Math.abs(edge[0] - edge[1]) > Math.max(1, step)) {
          const middle = Math.floor((edge[0] + edge[1]) / 2);
          edge[await this.at(middle) === effect ? 0 : 1] = middle;
        }
      }
      const size = upTo(finest + 1).slice(2).find((size) =>
        edges.every((edge) =>
          Math.ceil((Math.min(...edge) - 4) / count * size) <=
            (Math.max(...edge) + 4) / count * size
        )
      );
      const flaw = size && await this.flawIn(size);
      if (size && !flaw) return size;
      if (flaw) edges.push(flaw);
    }
    return undefined;
  }

  /** Suggests sizes from how far the numbers move between the two extremes. */
  async spans(): Promise<number[]> {
    const { count } = this.choice;
    const between = async (from: number, to: number): Promise<number[]> =>
      movesBetween(await this.at(from), await this.at(to))
        .map(Math.abs).filter((move) => move > 1);
    const moves = await between(0, count - 1);
    // Rounding makes each end half as wide as the rest.
    const rounded = moves.filter((move) => move > 50).map((move) => move * 2);
    if (moves.length > 0) return [...moves.map((move) => move + 1), ...rounded];

    // One end may be drawn again, so half of the way is measured.
    const half = Math.floor(count / 2);
    const halves = [
      ...await between(half, count - 1),
      ...await between(0, half),
    ];
    return halves.filter((move) => move > 50).flatMap((move) =>
      [2, 1, 0].map((more) => move * 2 + more)
    );
  }

  /** Suggests sizes from how a number moves if it is a remainder of the index. */
  async steps(count: number): Promise<number[]> {
    const first = await this.at(0, count);
    let sizes: number[] | undefined;
    for (const index of spread(count, 7)) {
      const moves = movesBetween(first, await this.at(index, count));
      const laps = moves.map((move) => index - move);
      if (laps.length === 0) continue;
      sizes = sizes?.flatMap((size) =>
        laps.map((each) => divisorOf(size, each))
      ) ?? laps;
    }
    return [...new Set(sizes)].filter((size) => size > 1).sort((a, b) => b - a)
      .slice(0, 4);
  }
}

function spread(count: number, many: number): number[] {
  const random = generator();
  return upTo(many).map(() => Math.floor(random() / FINEST * count));
}

/** Gives how far the first few numbers that differ between two texts have moved. */
function movesBetween(from: string, to: string): number[] {
  const [before, after] = [from, to].map((text) => text.match(/-?\d+/g) ?? []);
  return before.map((number, n) => Number(after[n]) - Number(number))
    .filter((move) => move !== 0 && Number.isSafeInteger(move)).slice(0, 3);
}
