/**
 * Marks a choice where it shows.
 *
 * @module
 */

import type { Range } from "../../transcript/run.ts";
import type { Choice } from "../../dice/choices.ts";
import { outcomeIn, someCells } from "../../dice/grid.ts";
import { otherwise } from "../../dice/influence.ts";
import type { Page, PageSpot } from "../../dice/page.ts";
import { handAround, readInHand } from "../../dice/sorted.ts";
import type { Table } from "../../dice/table.ts";
import type { Trace } from "../../dice/trace.ts";
import { isRange, type MarkedRun, type Showing } from "./marked_run.ts";
import {
  changedSpots,
  choicesBefore,
  showingsOf,
  type Survey,
} from "./showing.ts";

/** The ways in which a value's neighbours are changed, until three runs have told. */
const WAYS_TO_CHANGE = [0, 4, 6, 8, 10, 12, 14, 16, 18];

/**
 * Marks a choice at one of the tokens that it changes, if the table of an earlier
 * one foretells it. If other choices may change them too, a run with an `other`
 * outcome must bear the table out.
 */
export function showAsKnown(
  marked: MarkedRun,
  choice: Choice,
  tokens: readonly PageSpot[],
  other?: Trace,
): boolean {
  const { page } = marked.base;
  for (const known of marked.showingsAt(choice)) {
    const { table, values } = known;
    const text = known.count === choice.count && table.textFor(choice);
    const due = other && table.textFor(other.at(choice) ?? choice);
    if (!text || other && (!due || due === text)) continue;
    const words = isRange(values) ? undefined : [due!];
    for (const token of tokens) {
      // A phrase may start before the token that changed.
      const line = page.lines(token.stretch)[token.row].text;
      const start = words && text.length > 1
        ? line.lastIndexOf(text, token.start)
        : token.start;
      const spot = { ...token, start, end: start + text.length };
      if (page.textAt(spot) !== text || spot.end < token.end) continue;

      const hand = other && known.hand ? handAround(page, spot) : [];
      const isInHand = hand.length > 0 &&
        readInHand(page, hand, spot, other!.page)?.text === due;
      const follows = !other || isInHand ||
        other.page.read(page, spot, words)?.text === due;
      const showing = { spot, values, table, ...isInHand && { hand } };
      if (follows && marked.show(choice, showing)) return true;
    }
  }
  return false;
}

/**
 * Finds where a choice shows, and marks it there. A number that is told only
 * after it has been used is a secret, whose range is given back instead.
 */
export async function show(
  marked: MarkedRun,
  survey: Survey,
): Promise<Range | undefined> {
  const { gauge, gauge: { choice }, grid, secret } = survey;
  // A place in a deck changes earlier ones too, by swapping with them.
  const cells = choice.deck ? [0, grid.cells - 1] : someCells(grid.cells);
  const pages: Page[] = [];
  for (const cell of cells) {
    pages.push((await gauge.run(outcomeIn(grid, cell))).page);
  }
  const [effect] = changedSpots(marked.base.page, pages);

  let told: Range | undefined;
  for (const showing of await showingsOf(survey, marked.whole)) {
    const { spot, values, table } = showing;
    if (!await standsAlone(marked, choice, showing)) continue;
    if (isRange(values)) {
      const isLate = effect?.stretch < spot.stretch ||
        effect?.row < spot.row && await secret();
      if (isLate) told ??= values;
      if (isLate) continue;
    } else if (new Set(values).size < table.shown.length) {
      // "Higher" and "lower" are not words that were drawn.
      if (!choice.deck && await secret()) break;
    }
    if (marked.show(choice, asDealt(marked, choice, showing))) break;
  }
  return told;
}

/** Says whether a value is one choice's alone, and not a sum. */
async function standsAlone(
  marked: MarkedRun,
  choice: Choice,
  { spot, values, hand = [spot] }: Showing,
): Promise<boolean> {
  const { rerunner, base, base: { page } } = marked;
  const earlier = new Set(base.before(spot));
  const all = marked.neighbours(choice).filter((each) =>
    earlier.has(each) && (!choice.deck || each.deck === choice.deck)
  );
  const near = all.filter(({ offset }) => offset === choice.offset);
  const words = isRange(values)
    ? undefined
    : values.toSorted((a, b) => b.length - a.length);
  for (const others of near.length < all.length ? [near, all] : [near]) {
    let told = 0;
    for (const way of others.length > 0 ? WAYS_TO_CHANGE : []) {
      const changes = otherwise(others, way);
      const trace = await rerunner.vary(base, changes, spot.stretch);
      // A run that has gone another way says nothing.
      if (choicesBefore(trace, page, spot)?.length !== earlier.size) continue;
      const isGone = hand.every((each) => {
        const now = trace.page.read(page, each, words);
        return now && (now.sure || words) && now.text !== page.textAt(spot);
      });
      if (isGone) return false;
      if (++told === 3) break;
    }
  }
  return true;
}

/** A card from what is left of a deck is marked as one from the whole deck. */
function asDealt(marked: MarkedRun, choice: Choice, showing: Showing): Showing {
  const textsIn = (table: Table): Set<string | undefined> => {
    const length = Math.min(table.grid.cells, 1000);
    return new Set(Array.from({ length }, (_, cell) => table.textIn(cell)));
  };
  const left = textsIn(showing.table);
  const shown = marked.marks.values().filter(({ spot }) => spot);
  const dealt = new Set(shown.map(({ text }) => text));
  const whole = marked.showingsAt(choice).find(({ table }) =>
    table.grid.cells > showing.table.grid.cells &&
    left.isSubsetOf(textsIn(table)) &&
    textsIn(table).difference(left).isSubsetOf(dealt)
  );
  return whole ? { ...showing, values: whole.values } : showing;
}
