/**
 * Marks each choice that matters to a recorded run: where it shows, or else as hidden.
 *
 * @module
 */

import { coarsest, tableOfBands } from "../../dice/bands.ts";
import { type Choice, isSwapped } from "../../dice/choices.ts";
import { finestGrid, MAX_LISTED } from "../../dice/grid.ts";
import { feeders, movers, otherwise } from "../../dice/influence.ts";
import { Gauge, type Reader } from "../../dice/measure.ts";
import type { PageSpot } from "../../dice/page.ts";
import { asSecret } from "../../dice/secret.ts";
import { areEven } from "../../dice/fairness.ts";
import type { Rerunner, Trace } from "../../dice/trace.ts";
import { HiddenMarker } from "./mark_hidden.ts";
import { show, showAsKnown } from "./mark_shown.ts";
import { MarkedRun } from "./marked_run.ts";
import type { OnProgress } from "./played.ts";
import { changedSpots, type Survey } from "./showing.ts";
import type { Varying } from "./varying.ts";
import { inLowestTerms } from "./write_marks.ts";

/** How many outcomes must all change nothing for a draw to count as wasted. */
const WAYS_FOR_A_DRAW = 24;

/** A few ways are enough for a deck: any more, and shown cards are swapped in. */
const WAYS_FOR_A_PLACE = 3;

export async function markDraws(
  rerunner: Rerunner,
  base: Trace,
  varying: Varying,
  onProgress: OnProgress = () => {},
): Promise<MarkedRun> {
  const marked = new MarkedRun(rerunner, base, varying);
  const hidden = new HiddenMarker(marked);
  /** Places of a deck that do not show, which wait until all that do are known. */
  const unseen: Survey[] = [];

  const mark = async (choice: Choice): Promise<void> => {
    onProgress(`${marked.marks.size} draws tagged`);
    const gauge = new Gauge(rerunner, base, choice);
    const other = await gauge.run(otherwise([choice], 0)[0][1]);
    const spots = changedSpots(base.page, [other.page]);
    if (showAsKnown(marked, choice, spots, other)) return;
    if (await hidden.hideAsKnown(gauge, spots[0])) return;

    const survey = await measure(gauge, marked.whole);
    const { table } = survey;
    if (table && table.ways.length < 2) return;
    const told = await show(marked, survey);
    if (marked.marks.has(choice)) return;
    if (choice.deck && table) unseen.push(survey);
    else await hidden.hide(survey, told, spots[0]);
  };

  const rest = await markFeeders(marked, mark);
  const { draws = [], places = [] } = Object.groupBy(
    rest,
    (choice) => isSwapped(choice) ? "places" : "draws",
  );
  for (const choices of [draws, places]) {
    const ways = choices === draws ? WAYS_FOR_A_DRAW : WAYS_FOR_A_PLACE;
    const found = movers(rerunner, base, choices, marked.differs, { ways });
    for await (const choice of found) await mark(choice);
  }
  for (const place of unseen) {
    if (itemMatters(marked, place)) await hidden.hide(place);
  }
  return marked;
}

/**
 * A few runs find most draws, and one table then serves all from the same call.
 * Gives the choices that they do not find.
 */
async function markFeeders(
  marked: MarkedRun,
  mark: (choice: Choice) => Promise<void>,
): Promise<Choice[]> {
  const { rerunner, base, base: { page, choices } } = marked;
  const tokens = page.output.flatMap((_, stretch) =>
    page.lines(stretch).flatMap(({ tokens }, row) =>
      tokens.map(({ start, end }): PageSpot => ({ stretch, row, start, end }))
    )
  );
  const watched = tokens.map((spot) => ({ spot, words: [] }));
  const fed = Map.groupBy(
    await feeders(rerunner, base, choices, watched),
    ([, choice]) => choice,
  );
  const alike = Map.groupBy(tokens, (spot) => page.textAt(spot));
  // A total can spell a wasted draw by luck, so a new kind of line is put to the test.
  const proved = new Set<string>();
  for (const choice of choices.filter((choice) => fed.has(choice))) {
    const spots = fed.get(choice)!.map(([{ spot }]) => spot);
    const { stretch, row } = spots[0];
    const kind = `${choice.site} ${page.lines(stretch)[row].shape}`;
    // A showing is missed if other draws moved it, as by ending a question early.
    const isFirst = !alike.get(page.textAt(spots[0]))!.some((spot) =>
      (spot.stretch - stretch || spot.row - row) < 0 &&
      base.isBefore(choice, spot) && marked.isFree(spot)
    );
    const isTrusted = choice.deck || proved.has(kind) && isFirst;
    if (!(isTrusted && showAsKnown(marked, choice, spots))) await mark(choice);
    if (marked.marks.get(choice)?.spot) proved.add(kind);
  }
  return choices.filter((choice) => !fed.has(choice));
}

async function measure(gauge: Gauge, whole: Reader): Promise<Survey> {
  const { choice, choice: { count, deck } } = gauge;
  let grid = await gauge.grid(whole, count <= 1000 ? [count] : []) ??
    finestGrid(choice);
  let table = grid.cells <= MAX_LISTED
    ? await gauge.table(grid, whole, true)
    : await tableOfBands(gauge, grid, whole);
  // A wide grid is listed only if it is cut into a few shares that a mark can state.
  const texts = table?.shown.map(([, text]) => text) ?? [];
  const isStatable = new Set(texts).size > 1 &&
    (areEven(texts) || inLowestTerms(texts).length <= MAX_LISTED);
  if (grid.cells > MAX_LISTED && !isStatable) table = undefined;
  // Any multiple of the true size fits a call that does not give its own.
  if (table && count > MAX_LISTED && !deck) table = coarsest(table);
  grid = table?.grid ?? grid;

  let secret: ReturnType<typeof asSecret> | undefined;
  return { gauge, grid, table, secret: () => secret ??= asSecret(gauge, grid) };
}

/** Says whether a place's own item matters, as a card does that only adds to a total. */
function itemMatters(marked: MarkedRun, { gauge, table }: Survey): boolean {
  const held = [...marked.marks.keys()]
    .filter(({ deck }) => deck === gauge.choice.deck).map(({ index }) => index);
  const others = table!.shown.filter(([item]) => !held.includes(item));
  const changing = others.filter(([, text]) => text !== marked.text);
  return changing.length >
    (isSwapped(gauge.choice)
      ? others.length / 4
      : gauge.choice.deck!.order.length - 1);
}
