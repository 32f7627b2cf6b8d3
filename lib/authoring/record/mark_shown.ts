/**
 * Marks a choice where it shows.
 *
 * @module
 */

import type { Range } from "../../transcript/run.ts";
import type { Choice } from "../../dice/choices.ts";
import { type Grid, outcomeIn } from "../../dice/grid.ts";
import { otherwise } from "../../dice/influence.ts";
import type { Gauge } from "../../dice/measure.ts";
import type { Spot } from "../../dice/page.ts";
import { asSecret } from "../../dice/secret.ts";
import { handAround, readInHand } from "../../dice/sorted.ts";
import type { Table } from "../../dice/table.ts";
import type { Trace } from "../../dice/trace.ts";
import type { Draft } from "./draft.ts";
import { changedSpots, isRange, type Showing, showingsOf } from "./showing.ts";

/**
 * Marks a choice at one of the tokens that it changes, if the table of an earlier
 * one foretells it. If other choices may change them too, a run with an `other`
 * outcome must bear the table out.
 */
export function showAsKnown(
  draft: Draft,
  choice: Choice,
  tokens: readonly Spot[],
  other?: Trace,
): boolean {
  const { page } = draft.base;
  for (
    const { table, values, count, hand: wasInHand } of draft.showingsAt(choice)
  ) {
    const text = count === choice.count && table.textFor(choice);
    if (!text) continue;
    for (const token of tokens) {
      // A phrase may start before the token that changed.
      const line = page.lines(token.stretch)[token.row].text;
      const start = isRange(values) || text.length === 1
        ? token.start
        : line.lastIndexOf(text, token.start);
      const spot = { ...token, start, end: start + text.length };
      if (start < 0 || page.textAt(spot) !== text || spot.end < token.end) {
        continue;
      }

      const due = other && table.textFor(other.at(choice) ?? choice);
      const hand = other && wasInHand ? handAround(page, spot) : [];
      const isInHand = hand.length > 0 &&
        readInHand(page, hand, spot, other!.page)?.text === due;
      const follows = !other || due && due !== text &&
          (isInHand ||
            other.page.read(page, spot, isRange(values) ? undefined : [due])
                ?.text === due);
      if (
        follows &&
        draft.show(choice, {
          spot,
          values,
          table,
          hand: isInHand ? hand : undefined,
        })
      ) return true;
    }
  }
  return false;
}

/**
 * Finds where a choice shows, and marks it there. A number that is told only
 * after it has been used is a secret, whose range is given back instead.
 */
export async function show(
  draft: Draft,
  gauge: Gauge,
  grid: Grid,
  ways?: Table,
): Promise<boolean | Range> {
  const { base, choice } = gauge;
  const ends = [
    await gauge.run(outcomeIn(grid, 0)),
    await gauge.run(outcomeIn(grid, grid.cells - 1)),
  ];
  const [effect] = changedSpots(base.page, ends.map(({ page }) => page));
  const count = new Set(ways?.shown.map(([, text]) => text)).size;

  let told: Range | undefined;
  for await (const showing of showingsOf(gauge, grid, draft.whole, count)) {
    const { spot, values, table } = showing;
    if (!await standsAlone(draft, choice, showing)) continue;
    const isLate = effect &&
      (effect.stretch < spot.stretch ||
        effect.row < spot.row && await asSecret(gauge, grid));
    if (isRange(values) && isLate) {
      told ??= values;
      continue;
    }
    // "Higher" and "lower" are not words that were drawn.
    const isReply = !isRange(values) &&
      new Set(values).size < table.shown.length;
    if (isReply && !choice.deck && await asSecret(gauge, grid)) break;
    if (draft.show(choice, asDealt(draft, choice, showing))) return true;
  }
  return told ?? false;
}

/** Says whether a value is one choice's alone, and not a sum. */
async function standsAlone(
  draft: Draft,
  choice: Choice,
  { spot, values, hand }: Showing,
): Promise<boolean> {
  const { rerunner, base } = draft;
  const earlier = new Set(base.before(spot));
  const all = draft.neighbours(choice).filter((each) =>
    earlier.has(each) && (!choice.deck || each.deck === choice.deck)
  );
  const near = all.filter(({ offset }) => offset === choice.offset);
  const text = base.page.textAt(spot);
  const words = isRange(values)
    ? undefined
    : values.toSorted((a, b) => b.length - a.length);
  for (const others of near.length < all.length ? [near, all] : [near]) {
    for (
      let [way, told] = [0, 0];
      others.length > 0 && way < 20 && told < 3;
      way += way ? 2 : 4
    ) {
      const trace = await rerunner.vary(
        base,
        otherwise(others, way),
        spot.stretch,
      );
      // A run that has gone another way says nothing.
      const row = trace.page.rowFor(base.page, spot);
      if (
        !trace.page.lineFor(base.page, spot) ||
        trace.before({ ...spot, row }).length !== earlier.size
      ) continue;
      told++;
      const now = (hand ?? [spot]).map((each) =>
        trace.page.read(base.page, each, words)
      );
      if (
        now.every((each) => each && (each.sure || words) && each.text !== text)
      ) return false;
    }
  }
  return true;
}

/** A card from what is left of a deck is marked as one from the whole deck. */
function asDealt(draft: Draft, choice: Choice, showing: Showing): Showing {
  const { cells } = showing.table.grid;
  const texts = (table: Table): Set<string | undefined> =>
    new Set(
      Array.from({ length: Math.min(table.grid.cells, 1000) }, (_, cell) =>
        table.textIn(cell)),
    );
  const left = texts(showing.table);
  const whole = draft.showingsAt(choice).find(({ table }) =>
    table.grid.cells > cells && left.isSubsetOf(texts(table)) &&
    texts(table).difference(left).isSubsetOf(draft.shown)
  );
  return whole ? { ...showing, values: whole.values } : showing;
}
