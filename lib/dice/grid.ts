/**
 * The equal chances that a program cuts a draw into.
 *
 * @module
 */

import { nextState, type Outcome, USUAL_SEED } from "../transcript/run.ts";
import type { Choice } from "./choices.ts";
import { upTo } from "./decks.ts";

/**
 * A choice is cut into `count` equal parts, whose effects repeat after `cells`
 * of them. For `random() * 6` both are 6; for `rand() % 6` only `cells` is.
 */
export interface Grid {
  readonly count: number;
  readonly cells: number;
}

/** Gives the effect of an outcome, as text that is the same for the same effect. */
export type Look = (outcome: Outcome) => Promise<string>;

/** The most cells that are all looked at. */
export const MAX_LISTED = 256;

export function outcomeIn({ count }: Grid, cell: number): Outcome {
  return { index: cell, count };
}

/** Gives the grid that has a cell for every outcome. */
export function finestGrid({ count }: Choice): Grid {
  return { count, cells: count };
}

export function cellOf(grid: Grid, { index, count }: Choice): number {
  return Math.floor((index + 0.5) / count * grid.count) % grid.cells;
}

/** Counts the ways in which some choices can come out together. */
export function waysIn(grids: readonly Grid[]): number {
  return grids.reduce((product, { cells }) => product * cells, 1);
}

/** Picks some cells of a wide grid: those at each end, a few between, and `own`. */
export function someCells(cells: number, own: number = 0): number[] {
  const inner = [0.07, 0.31, 0.52, 0.83].map((share) =>
    Math.floor(share * cells)
  );
  const some = cells <= 12
    ? upTo(cells)
    : [0, 1, ...inner, cells - 2, cells - 1];
  return [...new Set([own, ...some])].sort((a, b) => a - b);
}

/** Narrows two indexes whose effects differ until they are neighbours. */
export async function edgeBetween(
  inside: number,
  outside: number,
  isInside: (index: number) => Promise<boolean>,
): Promise<number> {
  while (Math.abs(outside - inside) > 1) {
    const middle = Math.floor((inside + outside) / 2);
    if (await isInside(middle)) inside = middle;
    else outside = middle;
  }
  return inside;
}

/** Makes a source of numbers that look random, and are the same every time. */
export function generator(): () => number {
  let state = USUAL_SEED;
  return () => state = nextState(state);
}

/** Gives the greatest common divisor. */
export function divisorOf(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : divisorOf(b, a % b);
}
