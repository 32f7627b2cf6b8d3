/**
 * The usual ways to shuffle. Once a program's way is known, the draws that put
 * "this card in that place" can be worked out.
 *
 * @module
 */

import { FINEST } from "../transcript/run.ts";

/** An order lists, for each place, where its item stood before the shuffle. */
export interface Shuffle {
  /** How many items there are. */
  readonly size: number;
  /** For each draw, how many ways it can come out. */
  readonly counts: readonly number[];
  orderFrom(indexes: readonly number[]): number[];
  indexesFor(order: readonly number[]): number[];
}

/** Gives 0, 1, 2 and so on, short of `length`. */
export function upTo(length: number): number[] {
  return Array.from({ length }, (_, n) => n);
}

/** Each place takes one of the items that are left, as the shims deal. */
export function dealing(size: number, places: number): Shuffle {
  return {
    size,
    counts: upTo(places).map((place) => size - place),
    orderFrom(indexes): number[] {
      // The items are never listed, since a sample can be from billions.
      const taken: number[] = [];
      return indexes.map((item) => {
        let at = 0;
        for (; taken[at] <= item; at++) item++;
        taken.splice(at, 0, item);
        return item;
      });
    },
    indexesFor: (order) =>
      order.slice(0, places).map((item, place) =>
        item - order.slice(0, place).filter((other) => other < item).length
      ),
  };
}

/** Swaps a place with one of the `count` places from `low` up. */
type Swap = readonly [place: number, low: number, count: number];

function swap(order: number[], a: number, b: number): void {
  [order[a], order[b]] = [order[b], order[a]];
}

function swapping(size: number, swaps: readonly Swap[]): Shuffle {
  return {
    size,
    counts: swaps.map(([, , count]) => count),
    orderFrom(indexes): number[] {
      const order = upTo(size);
      swaps.forEach(([place, low], n) => swap(order, place, low + indexes[n]));
      return order;
    },
    indexesFor(wanted): number[] {
      const order = upTo(size);
      return swaps.map(([place, low]) => {
        const from = order.indexOf(wanted[place]);
        swap(order, place, from);
        return from - low;
      });
    },
  };
}

/** Each item in turn is swapped in among those before it. */
function insideOut(size: number, draws: number): Shuffle {
  const swaps = upTo(size).slice(size - draws).map((n): Swap => [n, 0, n + 1]);
  return {
    ...swapping(size, swaps),
    indexesFor(wanted): number[] {
      const order = [...wanted];
      return swaps.toReversed().map(([place]) => {
        const to = order.indexOf(place);
        swap(order, place, to);
        return to;
      }).reverse();
    },
  };
}

/** Two places are drawn and swapped, over and over. */
function inPairs(size: number, draws: number): Shuffle {
  const once = swapping(size, upTo(size).map((place) => [place, 0, size]));
  return {
    size,
    counts: upTo(draws).map(() => size),
    orderFrom(indexes): number[] {
      const order = upTo(size);
      for (let n = 0; n < draws; n += 2) {
        swap(order, indexes[n], indexes[n + 1]);
      }
      return order;
    },
    indexesFor(wanted): number[] {
      const pairs = once.indexesFor(wanted).flatMap((from, to) => [from, to]);
      return upTo(draws).map((n) => pairs[n] ?? 0);
    },
  };
}

/** The items are sorted by a number drawn for each. */
function byKeys(size: number): Shuffle {
  return {
    size,
    counts: upTo(size).map(() => FINEST),
    orderFrom: (keys) => upTo(size).sort((a, b) => keys[a] - keys[b]),
    indexesFor: (order) =>
      upTo(size).map((item) => Math.floor(order.indexOf(item) / size * FINEST)),
  };
}

/** Lists the ways to shuffle in so many draws. `sizes` are likely deck sizes. */
export function shufflesIn(draws: number, sizes: readonly number[]): Shuffle[] {
  const turns = upTo(draws);
  const inOnePass = [draws + 1, draws].filter((size) => size <= 1000);
  const inPasses = [...new Set([...inOnePass, ...sizes])]
    .filter((size) => size > 2 && size <= Math.min(draws + 1, 1000));
  // A deal may stop when it has taken a few.
  const larger = [...new Set(sizes)].filter((size) =>
    size > draws + 1 && size <= 1000
  );
  return [
    ...[...inOnePass, ...larger].flatMap((size) => [
      swapping(size, turns.map((n) => [size - 1 - n, 0, size - n])),
      swapping(size, turns.map((n) => [n, n, size - n])),
      dealing(size, draws),
      ...size <= draws + 1 ? [insideOut(size, draws)] : [],
    ]),
    ...inPasses.flatMap((size) => [
      swapping(size, turns.map((n) => [n % size, 0, size])),
      swapping(size, turns.map((n) => [size - 1 - n % size, 0, size])),
      ...draws % 2 === 0 && draws >= 2 * size - 2 ? [inPairs(size, draws)] : [],
    ]),
    ...draws <= 1000 ? [byKeys(draws)] : [],
  ];
}
