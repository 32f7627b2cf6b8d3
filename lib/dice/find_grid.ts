/**
 * A call such as `Math.random()` or `rand()` does not say what it is for. This
 * finds its grid from its effects.
 *
 * @module
 */

import { FINEST, nextState, USUAL_SEED } from "../transcript/run.ts";
import { type Choice, isRaw } from "./choices.ts";
import { upTo } from "./decks.ts";
import {
  cellOf,
  divisorOf,
  edgeBetween,
  finestGrid,
  type Grid,
  type Look,
  MAX_LISTED,
  someCells,
} from "./grid.ts";
import { NEARLY_ALL } from "./influence.ts";

/** The finest grid that is looked for by its edges. */
const MAX_SCALE = 10_000;

/** Ranges that people choose, beyond those that are tried one by one. */
const ROUND_SIZES = [300, 360, 365, 500, 900, 1000, 9000, 1e4, 9e4, 1e5, 1e6];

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

  const probe = new Probe(choice, look);
  const likely = async (
    sizes: readonly number[],
  ): Promise<Grid | undefined> => {
    for (const size of sizes.filter((size) => size > 1 && size < count)) {
      if (asked !== "fraction" && await probe.repeats(count, size)) {
        return { count, cells: size };
      }
      if (!await probe.flawIn(size)) return { count: size, cells: size };
    }
    return undefined;
  };
  const repeating = async (
    count: number,
    all: boolean,
  ): Promise<Grid | undefined> => {
    const others = all
      ? [
        ...upTo(MAX_LISTED).slice(2),
        ...ROUND_SIZES.flatMap((n) => [n, n - 1, n + 1]),
      ]
      : [];
    for (const cells of [...sizes, ...await probe.steps(count), ...others]) {
      if (await probe.repeats(count, cells)) return { count, cells };
    }
    return undefined;
  };

  const hinted = await likely(sizes);
  if (hinted) return hinted;
  if ((await probe.samples(count)).size === 1) return { count: 1, cells: 1 };
  const found = await likely(
    asked === "fraction"
      ? await probe.spans()
      : [...await probe.steps(count), ...await probe.spans()],
  );
  if (found) return found;
  if (typeof asked !== "string") return await repeating(count, false) ?? whole;

  const scale = await probe.scale();
  if (scale && scale <= MAX_LISTED) return { count: scale, cells: scale };
  if (scale) {
    return await repeating(scale, false) ?? { count: scale, cells: scale };
  }
  if (isRaw(asked)) return await repeating(count, true);
  for (const scale of [1e5, 1e6, 1e7, 1e8, 1e9, FINEST - 1]) {
    const grid = !await probe.flawIn(scale) && await repeating(scale, false);
    if (grid) return grid;
  }
  return undefined;
}

/** Asks the questions that tell one grid from another, each run once. */
class Probe {
  readonly #seen = new Map<string, Promise<string>>();

  constructor(readonly choice: Choice, readonly look: Look) {}

  at(index: number, count: number = this.choice.count): Promise<string> {
    const key = `${index}/${count}`;
    if (!this.#seen.has(key)) this.#seen.set(key, this.look({ index, count }));
    return this.#seen.get(key)!;
  }

  /** Gives an index for each of some different effects, the choice's own first. */
  async samples(count: number): Promise<Map<string, number>> {
    const found = new Map<string, number>();
    const own = cellOf({ count, cells: count }, this.choice);
    for (
      const index of [
        own,
        0,
        count - 1,
        1,
        2,
        ...spread(count, 20),
        ...count > NEARLY_ALL ? [NEARLY_ALL] : [],
      ]
    ) {
      const effect = await this.at(index, count);
      if (!found.has(effect)) found.set(effect, index);
      if (found.size === 4) break;
    }
    return found;
  }

  /** Says whether the effects of `count` parts repeat after every `cells`. */
  async repeats(count: number, cells: number): Promise<boolean> {
    if (cells < 2 || cells * 4 > count) return false;
    const samples = await this.samples(count);
    if (samples.size === 1) return false;
    // Few effects are met again by luck, and so need more laps.
    for (
      const lap of spread(
        Math.floor(count / cells),
        samples.size === 4 ? 2 : 16,
      )
    ) {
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
    const width = this.choice.count / size;
    // A thousandth is left at each edge, for the program's own rounding.
    const low = (cell: number): number =>
      Math.ceil((cell + 0.001) * width - 0.5);
    const high = (cell: number): number =>
      Math.ceil((cell + 0.999) * width - 1);
    const flaw = async (cell: number): Promise<[number, number] | undefined> =>
      await this.at(low(cell)) === await this.at(high(cell))
        ? undefined
        : [low(cell), high(cell)];

    const own = cellOf({ count: size, cells: size }, this.choice);
    const cells = [...new Set([own, ...someCells(size)])].sort((a, b) => a - b);
    const { index } = this.choice;
    const isInOwn =
      index >= low(own) - (isRaw(this.choice.asked) ? width : 0) &&
      index <= high(own);
    if (isInOwn && await this.at(index) !== await this.at(low(own))) {
      return [low(own), index];
    }
    // Under a remainder, a rare effect is gone again a few integers on.
    for (
      const [effect, index] of isRaw(this.choice.asked)
        ? await this.samples(this.choice.count)
        : []
    ) {
      for (
        const near of [37, 1063].map((step) =>
          index < step ? index + step : index - step
        )
      ) {
        if (
          Math.floor(near / width) === Math.floor(index / width) &&
          await this.at(near) !== effect
        ) return [index, near];
      }
    }
    const effects = new Set<string>();
    for (const cell of cells) {
      if (await flaw(cell)) return await flaw(cell);
      effects.add(await this.at(low(cell)));
    }
    // Where many cells act alike, it is the few edges that tell.
    for (
      let n = 1;
      n < cells.length && effects.size <= cells.length * 0.7;
      n++
    ) {
      const end = await this.at(low(cells[n]));
      for (
        let cell = cells[n - 1], edges = 0;
        cell < cells[n] && edges < 6;
        edges++
      ) {
        const effect = await this.at(low(cell));
        if (effect === end) break;
        const edge = await edgeBetween(
          cell,
          cells[n],
          async (each) => await this.at(low(each)) === effect,
        );
        cell = edge + 1;
        const found = await flaw(edge) ?? await flaw(cell);
        if (found) {
          return found;
        }
      }
    }
    // A remainder may have one effect at both edges by luck, but not all through.
    const inside = this.choice.asked === "fraction"
      ? 2
      : effects.size > 3
      ? 3
      : 14;
    for (const [n, index] of spread(high(0) - low(0), inside).entries()) {
      const start = low(n === 0 ? own : cells[n % cells.length]);
      if (await this.at(start + index) !== await this.at(start)) {
        return [start, start + index];
      }
    }
    return undefined;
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
      movesBetween(await this.at(from), await this.at(to)).map(Math.abs).filter(
        (move) => move > 1,
      );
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
      const laps = movesBetween(first, await this.at(index, count)).map((
        move,
      ) => index - move);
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
  let state = USUAL_SEED;
  return upTo(many).map(() =>
    Math.floor((state = nextState(state)) / FINEST * count)
  );
}

/** Gives how far the first few numbers that differ between two texts have moved. */
function movesBetween(from: string, to: string): number[] {
  const [before, after] = [from, to].map((text) => text.match(/-?\d+/g) ?? []);
  return before.map((number, n) => Number(after[n]) - Number(number))
    .filter((move) => move !== 0 && Number.isSafeInteger(move)).slice(0, 3);
}
