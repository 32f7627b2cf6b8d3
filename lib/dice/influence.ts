/**
 * Answers "which draw made this?" It changes many choices at once, runs the
 * program again, and sees what follows.
 *
 * @module
 */

import { FINEST } from "../transcript/run.ts";
import { type Choice, type Deck, isRaw } from "./choices.ts";
import { upTo } from "./decks.ts";
import { cellOf, outcomeIn } from "./grid.ts";
import type { PageSpot } from "./page.ts";
import type { Table } from "./table.ts";
import type { DrawChange, Rerunner, Trace } from "./trace.ts";

/** A prime of about half the finest count, so that every remainder moves too. */
const HALF_WAY = 1_073_751_551;

/** Near the top of the finest count, and one short of a multiple of most sizes. */
export const NEARLY_ALL = 18_018_000 * 119 - 1;

/**
 * Gives each choice another outcome. The first `way` is as far off as can be,
 * the next two are the extremes, and later ones are spread about.
 */
export function otherwise(
  choices: readonly Choice[],
  way: number,
): DrawChange[] {
  const changes: DrawChange[] = [];
  for (const [deck, group] of Map.groupBy(choices, ({ deck }) => deck)) {
    const items = deck && otherItems(deck, group, way);
    for (const [n, choice] of group.entries()) {
      const index = items?.[n] ?? otherIndex(choice, way);
      changes.push([choice, { index, count: choice.count }]);
    }
  }
  return changes;
}

/** Finds other items for some places of a deck, disturbing few that can be seen. */
function otherItems(
  { order, shuffle }: Deck,
  places: readonly Choice[],
  way: number,
): number[] {
  const taken = new Set(order);
  if (shuffle.size >= order.length + places.length) {
    return places.map((choice) => {
      let item = otherIndex(choice, way);
      while (taken.has(item)) item = (item + 1) % shuffle.size;
      taken.add(item);
      return item;
    });
  }
  // A sorted hand hides a change within itself, so some ways reach outside it.
  const own = places.map(({ index }) => index);
  const outside = order.filter((item) => !own.includes(item));
  if (places.length === 1 || way % 2 === 1 && outside.length > places.length) {
    const middle = Math.max(0, outside.length - places.length >> 1);
    return own.map((item, n) =>
      outside[(middle + way + n) % outside.length] ?? item
    );
  }
  // With a prime as the step, the ways differ for a deck of any size.
  const turn = 1 + way * HALF_WAY % (own.length - 1);
  return own.map((_, n) => own[(n + turn) % own.length]);
}

function otherIndex(
  { index, count, asked, ordinal }: Choice,
  way: number,
): number {
  if (way === 0) {
    return (index +
      (count === FINEST ? HALF_WAY : Math.floor(count / 4) * 2 + 1)) % count;
  }
  if (way < 3) return way === 1 ? 0 : isRaw(asked) ? NEARLY_ALL : count - 1;
  return count <= 20
    ? (way + ordinal) % count
    : Math.floor((way + ordinal * 7) * 0.6180339887 % 1 * count);
}

/**
 * Yields, in the order given, each choice that can make `moved` true alone. A
 * group in which none can costs only a run for each of the `ways`.
 */
export async function* movers(
  rerunner: Rerunner,
  base: Trace,
  choices: readonly Choice[],
  moved: (trace: Trace) => boolean,
  { ways = 3, lastStretch = Infinity, changed = otherwise } = {},
): AsyncGenerator<Choice> {
  if (choices.length === 0) return;
  // Two changes can hide each other, so two choices are tried one by one.
  let matters = choices.length === 2;
  for (let way = 0; way < ways && !matters; way++) {
    matters = moved(
      await rerunner.vary(base, changed(choices, way), lastStretch),
    );
  }
  if (!matters) return;
  if (choices.length === 1) return yield choices[0];
  const half = choices.length >> 1;
  for (const part of [choices.slice(0, half), choices.slice(half)]) {
    yield* movers(rerunner, base, part, moved, { ways, lastStretch, changed });
  }
}

/** Lists the first few {@linkcode movers}. */
export async function firstMovers(
  rerunner: Rerunner,
  base: Trace,
  choices: readonly Choice[],
  moved: (trace: Trace) => boolean,
  most: number,
): Promise<Choice[]> {
  const found: Choice[] = [];
  for await (const choice of movers(rerunner, base, choices, moved)) {
    if (found.push(choice) === most) break;
  }
  return found;
}

/** How many of the choices before a spot are held against its value, and in how many runs. */
const [MAX_BEHIND, MAX_RUNS] = [40, 3];

/** A spot to watch. With `words` it holds any text, and otherwise a number. */
export interface Watched {
  readonly spot: PageSpot;
  readonly words?: readonly string[];
}

/** Says what each outcome of a choice would show, if the choice did feed a spot. */
export type TableOf<T> = (choice: Choice, watched: T) => Table | undefined;

/**
 * Finds the one choice behind each of some spots, and leaves out a spot that has
 * none or several. Both lists are in the order of the run. It takes about log₂
 * as many runs as there are choices. With `tableOf` it takes at most three, but
 * finds only the choices that do as their tables say.
 */
export function feeders<T extends Watched>(
  rerunner: Rerunner,
  base: Trace,
  choices: readonly Choice[],
  watched: readonly T[],
  tableOf?: TableOf<T>,
): Promise<Map<T, Choice>> {
  return tableOf
    ? byValues(rerunner, base, choices, watched, tableOf)
    : byHalves(rerunner, base, choices, watched);
}

/**
 * Each choice is changed in its own half of the runs, so the runs in which a spot
 * changes spell out its choice. A spot that two choices change spells none, since
 * it changes in more than half.
 */
async function byHalves<T extends Watched>(
  rerunner: Rerunner,
  base: Trace,
  choices: readonly Choice[],
  watched: readonly T[],
): Promise<Map<T, Choice>> {
  if (choices.length === 0) return new Map();
  const { runs, codes } = codesFor(choices.length);
  const lastStretch = watched.at(-1)?.spot.stretch ?? 0;
  const spelt = watched.map(() => 0);
  for (let bit = 0; bit < runs; bit++) {
    const changes = otherwise(choices.filter((_, n) => codes[n] >> bit & 1), 0);
    const { page } = await rerunner.vary(base, changes, lastStretch);
    for (const [n, { spot, words }] of watched.entries()) {
      const text = page.read(base.page, spot, words)?.text;
      if (text !== base.page.textAt(spot)) spelt[n] |= 1 << bit;
    }
  }
  const byCode = new Map(choices.map((choice, n) => [codes[n], choice]));
  const fed = new Map<T, Choice>();
  for (const [n, code] of spelt.entries()) {
    if (byCode.has(code)) fed.set(watched[n], byCode.get(code)!);
  }
  return fed;
}

/** Makes so many different patterns of bits, each with half of them set. */
function codesFor(count: number): { runs: number; codes: number[] } {
  for (let runs = Math.ceil(Math.log2(count + 1));; runs++) {
    const codes = upTo(2 ** runs).filter((code) =>
      code.toString(2).replaceAll("0", "").length === (runs + 1) >> 1
    );
    if (codes.length >= count) return { runs, codes };
  }
}

/**
 * A die's face tells more than whether it changed. Each spot is given the latest
 * choice whose table has foretold it in every run.
 */
async function byValues<T extends Watched>(
  rerunner: Rerunner,
  base: Trace,
  choices: readonly Choice[],
  watched: readonly T[],
  tableOf: TableOf<T>,
): Promise<Map<T, Choice>> {
  const suspects = new Map<T, Choice[]>();
  let end = 0;
  for (const each of watched) {
    while (choices[end] && base.isBefore(choices[end], each.spot)) end++;
    suspects.set(each, choices.slice(Math.max(0, end - MAX_BEHIND), end));
  }
  const narrow = (trace: Trace): void => {
    for (const [each, like] of suspects) {
      const text = trace.page.read(base.page, each.spot, each.words)?.text;
      const left = like.filter((choice) => {
        const now = trace.at(choice);
        return text && now && tableOf(now, each)?.textFor(now) === text;
      });
      if (left.length > 0) suspects.set(each, left);
      else suspects.delete(each);
    }
  };
  const isTied = (like: Choice[]): boolean =>
    like.at(-1)!.stretch === like.at(-2)?.stretch;

  narrow(base);
  for (let run = 0; run < MAX_RUNS && suspects.size > 0; run++) {
    const { stretch } = [...suspects.keys()].at(-1)!.spot;
    narrow(await rerunner.vary(base, apart(suspects, tableOf), stretch));
    if (!suspects.values().some(isTied)) break;
  }
  return new Map([...suspects].map(([each, like]) => [each, like.at(-1)!]));
}

/** Changes every suspect, and those of one spot each by a step of its own. */
function apart<T>(
  suspects: ReadonlyMap<T, readonly Choice[]>,
  tableOf: TableOf<T>,
): DrawChange[] {
  const steps = new Map<Choice, number>();
  const changes: DrawChange[] = [];
  for (const [each, like] of suspects) {
    for (const [n, choice] of like.entries()) {
      if (steps.has(choice)) continue;
      const { grid } = tableOf(choice, each)!;
      const step = (steps.get(like[n - 1]) ?? 0) % (grid.cells - 1) + 1;
      const cell = (cellOf(grid, choice) + step) % grid.cells;
      steps.set(choice, step);
      changes.push([choice, outcomeIn(grid, cell)]);
    }
  }
  return changes;
}
