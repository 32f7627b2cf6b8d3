/**
 * A wide draw is often only held against a few thresholds, as in `u < 0.26`. Its
 * outcomes then fall into bands, whose edges tell the whole table.
 *
 * @module
 */

import { upTo } from "./decks.ts";
import { cellOf, divisorOf, type Grid, outcomeIn } from "./grid.ts";
import type { Gauge, Reader } from "./measure.ts";
import { asSecret } from "./secret.ts";
import { type Effect, Table } from "./table.ts";

/** The most effects and edges that are looked for. */
const [MAX_WAYS, MAX_EDGES] = [12, 24];

/** The finest grid that edges are put on. */
const MAX_CELLS = 10_000;

/** How many cells are looked at to find the bands, and again to bear them out. */
const SAMPLES = 16;

/** Lists every cell of a wide grid, if they fall into a few bands. */
export async function tableOfBands(
  gauge: Gauge,
  wide: Grid,
  read: Reader,
): Promise<Table | undefined> {
  if (wide.cells > MAX_CELLS && wide.cells !== wide.count) return undefined;
  const grid = wide.cells > MAX_CELLS
    ? { count: MAX_CELLS, cells: MAX_CELLS }
    : wide;
  const [own, last] = [cellOf(grid, gauge.choice), grid.cells - 1];
  const seen = new Map<number, Effect>();
  const at = async (cell: number): Promise<Effect> => {
    if (!seen.has(cell)) {
      seen.set(cell, await gauge.effectOf(outcomeIn(grid, cell), read));
    }
    return seen.get(cell)!;
  };
  // An outcome that acts like neither neighbour is a value, and so is a secret.
  const isAlone = !isAlike(await at(own), await at(own === 0 ? 1 : own - 1)) &&
    !isAlike(await at(own), await at(own === last ? own - 1 : own + 1));
  if (isAlone || await asSecret(gauge, wide)) return undefined;

  const spread = upTo(2 * SAMPLES).map((n) =>
    Math.floor(n * 0.6180339887 % 1 * grid.cells)
  );
  const ends = [...spread.slice(0, SAMPLES), own, last].sort((a, b) => b - a);
  const texts = new Set<string | undefined>();
  for (const cell of ends) texts.add((await at(cell)).text);
  if (texts.size > MAX_WAYS) return undefined;

  const effects = [await at(0)];
  for (let edges = 0; ends.length > 0;) {
    const [from, to] = [effects.length - 1, ends.at(-1)!];
    const isEdge = !isAlike(effects[from], await at(to));
    if (isEdge && to - from > 1) ends.push((from + to) >> 1);
    else if (isEdge && ++edges > MAX_EDGES) return undefined;
    else {
      while (effects.length <= to) effects.push(seen.get(to)!);
      ends.pop();
    }
  }
  for (const cell of spread.slice(SAMPLES)) {
    if (!isAlike(effects[cell], await at(cell))) return undefined;
  }
  return new Table(grid, new Map(effects.entries()));
}

/** Puts a listed table on the coarsest grid that has all of its edges. */
export function coarsest(table: Table): Table {
  const { grid, effects } = table;
  if (grid.count !== grid.cells) return table;
  const width = upTo(grid.cells)
    .filter((n) => n > 0 && !isAlike(effects.get(n - 1)!, effects.get(n)!))
    .reduce(divisorOf, grid.cells);
  const cells = grid.cells / width;
  return new Table(
    { count: cells, cells },
    new Map(upTo(cells).map((n) => [n, effects.get(n * width)!])),
  );
}

function isAlike(a: Effect, b: Effect): boolean {
  return a.text === b.text && a.redrawn === b.redrawn &&
    a.crashed === b.crashed;
}
