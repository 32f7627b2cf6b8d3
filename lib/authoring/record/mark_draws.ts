/**
 * Writes the solver's tables as marks: each choice that matters to a recorded run
 * is marked where it shows, or else as hidden.
 *
 * @module
 */

import { coarsest, tableOfBands } from "../../dice/bands.ts";
import type { Choice } from "../../dice/choices.ts";
import { finestGrid, type Grid, MAX_LISTED } from "../../dice/grid.ts";
import { feeders, movers, otherwise } from "../../dice/influence.ts";
import { Gauge, type Reader } from "../../dice/measure.ts";
import type { Spot } from "../../dice/page.ts";
import { areEven, tally } from "../../dice/shares.ts";
import type { Table } from "../../dice/table.ts";
import { order } from "../../dice/target.ts";
import type { Trace } from "../../dice/trace.ts";
import type { Draft } from "./draft.ts";
import { inLowestTerms } from "./word_lists.ts";
import { HiddenMarker } from "./mark_hidden.ts";
import { show, showAsKnown } from "./mark_shown.ts";
import { changedSpots } from "./showing.ts";

/** How many outcomes must all change nothing for a choice to count as wasted. */
const WAYS_TO_BE_WASTED = 24;

/** Marks the draws of a draft. `onProgress` is called as each is done. */
export async function markDraws(
  draft: Draft,
  onProgress: () => void,
): Promise<void> {
  const { rerunner, base } = draft;
  const marker = new Marker(draft);
  const tokens = base.run.output.flatMap((_, stretch) =>
    base.page.lines(stretch).flatMap(({ tokens }, row) =>
      tokens.map(({ start, end }) => ({
        spot: { stretch, row, start, end },
        words: [],
      }))
    )
  );
  // A few runs find most draws, and one table then serves all from the same call.
  const fed = Map.groupBy(
    await feeders(rerunner, base, base.choices, tokens),
    ([, choice]) => choice,
  );
  const alike = Map.groupBy(tokens, ({ spot }) => base.page.textAt(spot));
  const placeOf = ({ stretch, row }: Spot): number[] => [stretch, row];
  // A total can spell a wasted draw by luck, so a new kind of line is put to the test.
  const proved = new Set<string>();
  for (const choice of base.choices.filter((choice) => fed.has(choice))) {
    const spots = fed.get(choice)!.map(([{ spot }]) => spot);
    const { stretch, row } = spots[0];
    const kind = `${choice.site} ${base.page.lines(stretch)[row].shape}`;
    // A showing is missed if other draws moved it, as by ending a question early.
    const isFirst = !alike.get(base.page.textAt(spots[0]))!.some(({ spot }) =>
      order(placeOf(spot), placeOf(spots[0])) < 0 &&
      base.isBefore(choice, spot) && draft.isFree(spot)
    );
    const isTrusted = choice.deck || proved.has(kind) && isFirst;
    if (!(isTrusted && showAsKnown(draft, choice, spots))) {
      await marker.mark(choice);
    }
    if (draft.placements.get(choice)?.length) proved.add(kind);
    onProgress();
  }

  const text = draft.textOf(base);
  const moved = (trace: Trace): boolean => draft.textOf(trace) !== text;
  const rest = base.choices.filter((choice) => !fed.has(choice));
  const [places, draws] = [true, false].map((isPlace) =>
    rest.filter(({ deck }) => Boolean(deck) === isPlace)
  );
  // A few ways are enough for a deck: any more, and shown cards are swapped in.
  for (
    const [choices, ways] of [[draws, WAYS_TO_BE_WASTED], [places, 3]] as const
  ) {
    for await (
      const choice of movers(rerunner, base, choices, moved, { ways })
    ) {
      await marker.mark(choice);
      onProgress();
    }
  }
  await marker.hidePlaces();
}

/** Lists a wide grid if it is cut into a few shares that a mark can state. */
async function fewWays(
  gauge: Gauge,
  grid: Grid,
  whole: Reader,
): Promise<Table | undefined> {
  const table = await tableOfBands(gauge, grid, whole);
  const texts = table?.shown.map(([, text]) => text) ?? [];
  return new Set(texts).size > 1 &&
      (areEven(texts) || inLowestTerms(texts).length <= MAX_LISTED)
    ? table
    : undefined;
}

class Marker {
  readonly #hidden: HiddenMarker;
  /** How many cells each call was last found to have. */
  readonly #sizes = new Map<string, number[]>();
  /** Places of a deck that do not show, which wait until all that do are known. */
  readonly #places: [Gauge, Table][] = [];

  constructor(readonly draft: Draft) {
    this.#hidden = new HiddenMarker(draft);
  }

  async mark(choice: Choice): Promise<void> {
    const { draft } = this;
    const { page } = draft.base;
    const gauge = new Gauge(draft.rerunner, draft.base, choice);
    const other = await gauge.run(otherwise([choice], 0)[0][1]);
    const spots = changedSpots(page, [other.page]);
    if (showAsKnown(draft, choice, spots, other)) return;

    const [first] = spots;
    const situation = first && !choice.deck
      ? `${choice.site} ${choice.count} ${
        page.lines(first.stretch)[first.row].shape
      }`
      : undefined;
    if (await this.#hidden.hideAsKnown(gauge, situation)) return;

    const [grid, ways] = await this.#measure(gauge);
    if (ways && ways.shown.every(([, text]) => text === ways.shown[0][1])) {
      return;
    }
    const shown = await show(draft, gauge, grid, ways);
    if (shown === true) return;
    if (choice.deck && ways) this.#places.push([gauge, ways]);
    else {await this.#hidden.hide(
        gauge,
        grid,
        ways,
        shown || undefined,
        situation,
      );}
  }

  /** Hides the places whose own items matter, such as a card that only adds to a total. */
  async hidePlaces(): Promise<void> {
    const { base, placements, textOf } = this.draft;
    for (const [gauge, ways] of this.#places) {
      const { deck } = gauge.choice;
      const held = new Set(
        placements.keys().filter((each) => each.deck === deck).map((
          { index },
        ) => index),
      );
      const others = ways.shown.filter(([item]) => !held.has(item));
      if (
        others.filter(([, text]) => text !== textOf(base)).length * 4 >
          others.length
      ) {
        await this.#hidden.hide(gauge, ways.grid, ways);
      }
    }
  }

  /** Finds a choice's grid and, unless it goes many ways, the whole text for each cell. */
  async #measure(gauge: Gauge): Promise<[Grid, Table | undefined]> {
    const { choice } = gauge;
    const { whole } = this.draft;
    const measure = async (
      sizes: number[],
    ): Promise<[Grid, Table | undefined]> => {
      const grid = await gauge.grid(whole, sizes) ?? finestGrid(choice);
      const ways = grid.cells <= MAX_LISTED
        ? await gauge.table(grid, whole, true)
        : await fewWays(gauge, grid, whole);
      if (!ways) return [grid, undefined];
      // Any multiple of the true size fits a call that does not give its own.
      const table = choice.count > MAX_LISTED && !choice.deck
        ? coarsest(ways)
        : ways;
      return [table.grid, table];
    };
    const known = choice.count <= 1000
      ? [choice.count]
      : this.#sizes.get(choice.site) ?? [];
    let [grid, ways] = await measure(known);
    // A size that worked before will fit any that it is a multiple of, too.
    const hasOwnCell = ways &&
      [...tally(ways.shown.map(([, text]) => text)).values()].includes(1);
    if (
      known.includes(grid.cells) && grid.cells !== choice.count && !hasOwnCell
    ) [grid, ways] = await measure([]);
    if (ways) {
      this.#sizes.set(
        choice.site,
        [...new Set([grid.cells, ...known])].slice(0, 3),
      );
    }
    return [grid, ways];
  }
}
