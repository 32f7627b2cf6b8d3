/**
 * Puts wrong values right by finding their choices and looking the outcomes up.
 *
 * @module
 */

import { sizeOf } from "../transcript/run.ts";
import type { Mark } from "../transcript/transcript.ts";
import type { Attempt } from "./attempt.ts";
import { tableForMark, tableOfBands } from "./bands.ts";
import type { Choice } from "./choices.ts";
import { finestGrid } from "./grid.ts";
import type { Feed } from "./program_profile.ts";
import { feeders, movers, otherwise } from "./influence.ts";
import { Gauge, type Reader } from "./measure.ts";
import { flawOf, waysOf } from "./shares.ts";
import { readInHand, sortedHandAt } from "./sorted.ts";
import type { Table } from "./table.ts";
import type { Located } from "./target.ts";
import type { Trace } from "./trace.ts";

/** Finds the choice behind each wrong value, and looks its outcome up. */
export async function fromTables(
  attempt: Attempt,
  wrong: readonly Located[],
): Promise<boolean> {
  const { rerunner, target } = attempt.pairing;
  const { trace } = attempt;
  const [first] = wrong;
  // A value before the wrong one may be right by luck, so its stretch is redone.
  const earlier = attempt.keysOf((mark) =>
    mark.stretch < first.mark.stretch ||
    mark.hidden && attempt.settled.has(mark)
  );
  const all = target.locate(trace).filter(({ mark }) =>
    mark.stretch >= first.mark.stretch
  );
  const choices = trace.before(all.at(-1)!.spot).filter(({ key }) =>
    !earlier.has(key)
  );

  if (attempt.keepsLayout && await atAGlance(attempt, choices, all)) {
    return true;
  }
  const fed = attempt.keepsLayout && choices.length > 0
    ? await feeders(rerunner, trace, choices, all)
    : new Map<Located, Choice>();
  if (![...fed.keys()].some(({ mark }) => mark === first.mark)) {
    attempt.keepsLayout &&= choices.length < 30;
    return await fromParts(attempt, first);
  }

  const found = new Map<Mark, Feed[]>();
  const used = new Set<Choice>();
  for (const [located, choice] of fed) {
    if (used.has(choice)) continue;
    used.add(choice);
    const table = await tableOf(
      attempt,
      choice,
      located,
      located.mark === first.mark,
    );
    if (table?.outcomeFor(target.textOf(located.mark))) {
      found.set(located.mark, [{ address: choice, table }]);
    }
  }
  return found.has(first.mark) && await attempt.tryFeeds(found, true);
}

/** Tries the choices that the values point to. */
async function atAGlance(
  attempt: Attempt,
  choices: readonly Choice[],
  all: readonly Located[],
): Promise<boolean> {
  const { pairing, trace } = attempt;
  const found = await feeders(
    pairing.rerunner,
    trace,
    choices,
    all,
    (choice, { mark }) => pairing.profile.likelyTable(choice, mark),
  );
  const gap = all.find((each) => !found.has(each))?.spot.stretch ?? Infinity;
  if (gap === all[0].spot.stretch) return false;
  const feeds = [...found].filter(([{ spot }]) => spot.stretch < gap).map((
    [{ mark }, address],
  ): [Mark, Feed[]] => [
    mark,
    [{ address, table: pairing.profile.fairTable(address, mark) }],
  ]);
  return await attempt.tryFeeds(new Map(feeds), true);
}

/** Finds the choice behind one value, or one for each of its digits or words. */
async function fromParts(attempt: Attempt, located: Located): Promise<boolean> {
  const { rerunner, target } = attempt.pairing;
  const { mark, spot, words } = located;
  const base = attempt.trace;
  const moved = ({ page }: Trace): boolean =>
    page.read(base.page, spot, words)?.text !== base.page.textAt(spot);
  const parts: Feed[] = [];
  const options = { lastStretch: spot.stretch };
  for await (
    const address of movers(
      rerunner,
      base,
      attempt.free().reverse(),
      moved,
      options,
    )
  ) {
    const table = await tableOf(attempt, address, located, true);
    if (!table || attempt.pairing.profile.inHands.has(table)) return false;
    if (
      table.outcomeFor(target.textOf(mark)) &&
      await attempt.tryFeeds(new Map([[mark, [{ address, table }]]]), true)
    ) return true;
    parts.unshift({ address, table });
    const ways = waysOf(parts.map(({ table }) => table!), mark, words);
    if (ways === sizeOf(mark)) {
      return await attempt.tryFeeds(new Map([[mark, parts]]), true);
    }
    if (!(ways > 1 && sizeOf(mark) % ways === 0)) return false;
  }
  return false;
}

/** Gives a call's table if it fits this run, and measures it if there is none. */
async function tableOf(
  attempt: Attempt,
  choice: Choice,
  { mark, spot, words }: Located,
  mustFit: boolean,
): Promise<Table | undefined> {
  const { profile, rerunner } = attempt.pairing;
  const base = attempt.trace;
  const name = profile.nameOf(choice, mark);
  const known = profile.tables.get(name);
  if (known?.textFor(choice) === base.page.textAt(spot)) return known;
  if (known && !mustFit) return undefined;

  const gauge = new Gauge(rerunner, base, choice, spot.stretch);
  // A draw that was thrown away shows only when it is changed into one that is kept.
  const other = await gauge.run(otherwise([choice], 0)[0][1]);
  if (gauge.extraDraws(other) < 0 && !choice.deck) return undefined;
  const read: Reader = ({ page }) => page.read(base.page, spot, words);
  const hand = words ? [] : await sortedHandAt(rerunner, base, spot);
  // Which of a sorted hand a choice gives is not known, so each is tried.
  const line: Reader = ({ page }) => ({
    text: hand.map((each) => page.read(base.page, each)?.text).join(" "),
    sure: true,
  });
  const grid = await gauge.grid(hand.length > 0 ? line : read, [
    sizeOf(mark),
  ]);
  let table = grid
    ? await tableForMark(gauge, grid, read, mark)
    : await tableOfBands(gauge, finestGrid(choice), read);
  for (const own of grid ? hand : []) {
    const inHand = await gauge.table(
      grid!,
      ({ page }) => readInHand(base.page, hand, own, page),
    );
    if (inHand.isPatchy || flawOf(inHand, mark)) continue;
    profile.inHands.add(table = inHand);
    break;
  }
  if (table && !(known && profile.fair.has(known))) {
    profile.tables.set(name, table);
  }
  return table;
}
