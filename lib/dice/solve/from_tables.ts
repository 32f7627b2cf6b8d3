/**
 * Puts wrong values right by finding their choices and looking the outcomes up.
 *
 * @module
 */

import { sizeOf } from "../../transcript/run.ts";
import type { Mark } from "../../transcript/transcript.ts";
import type { Choice } from "../choices.ts";
import { feeders, otherwise } from "../influence.ts";
import { MarkGauge } from "../mark_gauge.ts";
import { Gauge } from "../measure.ts";
import type { Feed } from "../program_profile.ts";
import { waysOf } from "../fairness.ts";
import { readInHand, sortedHandAt } from "../sorted.ts";
import type { Table } from "../table.ts";
import type { MarkSpot } from "../target.ts";
import type { DiceAttempt } from "./attempt.ts";

/** Gives its value to the first mark that is wrong, and to as many more as it can. */
export async function fromTables(
  attempt: DiceAttempt,
  first: MarkSpot,
): Promise<boolean> {
  const { trace, pairing: { rerunner, target } } = attempt;
  if (!attempt.keepsLayout) return await fromParts(attempt, first);
  // A value before the wrong one may be right by luck, so its stretch is redone.
  const { stretch } = first.mark;
  const marks = target.locate(trace).filter(({ mark }) =>
    mark.stretch >= stretch
  );
  const earlier = attempt.keysOf((mark) =>
    mark.stretch < stretch || mark.hidden && attempt.settled.has(mark)
  );
  const choices = trace.before(marks.at(-1)!.spot).filter(({ key }) =>
    !earlier.has(key)
  );
  if (await atAGlance(attempt, choices, marks)) return true;

  const fed = await feeders(rerunner, trace, choices, marks);
  if (![...fed.keys()].some(({ mark }) => mark === first.mark)) {
    attempt.keepsLayout = choices.length < 30;
    return await fromParts(attempt, first);
  }
  const found = new Map<Mark, Feed[]>();
  for (const [choice, [[located]]] of Map.groupBy(fed, ([, each]) => each)) {
    const { mark } = located;
    const table = await tableOf(attempt, choice, located, mark === first.mark);
    if (table?.outcomeFor(target.textOf(mark))) {
      found.set(mark, [{ address: choice, table }]);
    }
  }
  return found.has(first.mark) && await attempt.tryFeeds(found, "found");
}

/** Tries the choices that the values point to, for the stretches where every mark has one. */
async function atAGlance(
  attempt: DiceAttempt,
  choices: readonly Choice[],
  marks: readonly MarkSpot[],
): Promise<boolean> {
  const { trace, pairing: { rerunner, profile } } = attempt;
  const { likelyTable } = profile;
  if (!choices.some((choice) => likelyTable(choice, marks[0]))) return false;
  const fed = await feeders(rerunner, trace, choices, marks, likelyTable);
  const sharers = Map.groupBy(fed.keys(), (each) => fed.get(each));
  const lost = marks.find((each) => sharers.get(fed.get(each))?.[0] !== each);
  const found = new Map<Mark, Feed[]>();
  for (const [{ mark, spot }, address] of fed) {
    if (spot.stretch >= (lost?.spot.stretch ?? Infinity)) break;
    found.set(mark, [{ address, table: profile.fairTable(address, mark) }]);
  }
  return found.size > 0 && await attempt.tryFeeds(found, "found");
}

/** Finds the choice behind one value, or one for each of its digits or words. */
async function fromParts(
  attempt: DiceAttempt,
  located: MarkSpot,
): Promise<boolean> {
  const { mark, words } = located;
  const text = attempt.pairing.target.textOf(mark);
  const gauge = new MarkGauge(attempt.pairing, attempt.trace, located, false);
  const tryFeeds = (feeds: Feed[]): Promise<boolean> =>
    attempt.tryFeeds(new Map([[mark, feeds]]), "found");
  const parts: Required<Feed>[] = [];
  for await (const address of gauge.movers(attempt.free().reverse(), 3)) {
    const table = await tableOf(attempt, address, located, true);
    // A sorted hand is dealt in turn, and needs only its table from here.
    if (!table || table.isOfHand) return false;
    if (table.outcomeFor(text) && await tryFeeds([{ address, table }])) {
      return true;
    }
    parts.unshift({ address, table });
    const ways = waysOf(parts.map(({ table }) => table), mark, words);
    if (ways === sizeOf(mark)) return await tryFeeds(parts);
    if (!(ways > 1 && sizeOf(mark) % ways === 0)) return false;
  }
  return false;
}

/** Gives a call's table if it fits this run, and measures it if there is none. */
async function tableOf(
  { trace, pairing }: DiceAttempt,
  choice: Choice,
  { mark, spot, words }: MarkSpot,
  mustFit: boolean,
): Promise<Table | undefined> {
  const { profile, rerunner } = pairing;
  const known = profile.tables.get(profile.nameOf(choice, mark));
  if (known?.textFor(choice) === trace.page.textAt(spot)) return known;
  if (known && !mustFit) return undefined;

  // A draw that was thrown away shows only when it is changed into one that is kept.
  const other = await rerunner.vary(
    trace,
    otherwise([choice], 0),
    spot.stretch,
  );
  const isThrownAway = new Gauge(rerunner, trace, choice).extraDraws(other) < 0;
  if (isThrownAway && !choice.deck) return undefined;
  // Of a sorted hand, the choice gives the one that has just gone from it.
  const hand = words ? [] : await sortedHandAt(rerunner, trace, spot);
  const own = hand.find((each) =>
    readInHand(trace.page, hand, each, other.page)
  );
  const located = { mark, spot: own ?? spot, words };
  const gauge = new MarkGauge(pairing, trace, located, own !== undefined);
  const { table, flaw } = await gauge.measure(choice) ?? {};
  if (table && !profile.fairTable(choice, mark)) {
    profile.keep(choice, mark, table, !flaw);
  }
  return table;
}
