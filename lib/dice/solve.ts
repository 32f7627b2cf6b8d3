/**
 * Step 3, solve: chooses outcomes that make a program print its transcript. It
 * tries the cheapest means first: what worked in a like place, the tables, the
 * marks in turn, a search. Any way to pass will do here, since verifying is what
 * keeps a pass honest.
 *
 * @module
 */

import { keyOf } from "./choices.ts";
import { findShuffles } from "./find_shuffles.ts";
import type { Pairing, Solution } from "./pairing.ts";
import { withoutRedraws } from "./redraws.ts";
import { DiceAttempt, type Start } from "./solve/attempt.ts";
import { bySearch } from "./solve/by_search.ts";
import { fromTables } from "./solve/from_tables.ts";
import { inAnyOrder, inTurn, nearMiss } from "./solve/in_turn.ts";
import { latestSecrets } from "./solve/secrets.ts";
import { GiveUp } from "./trace.ts";
import { Ownership } from "./verify/ownership.ts";
import { shownFault } from "./verify/shown.ts";

/** How many runs may go by with no step forward. */
const TRIES_PER_STEP = 1500;

/** How many draws of a stretch are tried as ones that were thrown away. */
const MAX_SUSPECTS = 40;

/** Yields the solution as it stands before each step, and at the end. */
export async function* solve(
  pairing: Pairing,
  from?: Start,
): AsyncGenerator<Solution> {
  const { rerunner } = pairing;
  const attempt = new DiceAttempt(pairing, from);
  await attempt.start();
  rerunner.allow(TRIES_PER_STEP);
  try {
    while (attempt.progress.difference) {
      // What the caller tries meanwhile is not the search's to pay for.
      const left = rerunner.budget - rerunner.tries;
      yield attempt;
      rerunner.allow(left);
      if (!await step(attempt) && !await rethink(attempt)) break;
    }
  } catch (error) {
    if (!(error instanceof GiveUp)) throw error;
    attempt.gaveUp = true;
  }
  yield attempt;
}

/** Gets nearer to the transcript, or gives false. */
async function step(attempt: DiceAttempt): Promise<boolean> {
  const { trace, pairing: { rerunner, target } } = attempt;
  if (trace.before(attempt.progress.at).length === 0) return false;
  const wrong = target.wrongAtDifference(trace);
  if (!wrong && attempt.free().length === 0) return false;

  const isNearer =
    wrong && (await fromTables(attempt, wrong) || await dropRedraws(attempt)) ||
    await inTurn(attempt) ||
    await nearMiss(attempt) ||
    await asDecks(attempt) ||
    await asSecrets(attempt, Boolean(wrong));
  if (target.lead(attempt.trace, trace) > 0) {
    rerunner.allow(TRIES_PER_STEP);
    await attempt.guessAgain();
  }
  return isNearer;
}

/** Tries any secrets in other orders, and then searches. */
async function asSecrets(
  attempt: DiceAttempt,
  isAtMark: boolean,
): Promise<boolean> {
  let secrets = await latestSecrets(attempt);
  if (secrets.choices.length > 0 && await dropRedraws(attempt)) {
    secrets = await latestSecrets(attempt);
  }
  return await inAnyOrder(attempt, secrets) ||
    await bySearch(attempt, isAtMark, secrets) ||
    await byDetour(attempt) || await byWhatIsTold(attempt);
}

/** Gives a secret the value that is told at the end, where that is its mark. */
async function byWhatIsTold(attempt: DiceAttempt): Promise<boolean> {
  const { trace, progress: { at }, pairing: { target } } = attempt;
  const told = attempt.isSwayed &&
    target.locate(trace).find(({ mark, spot }) =>
      spot.stretch > at.stretch &&
      trace.page.textAt(spot) !== target.textOf(mark)
    );
  if (!told || !await fromTables(attempt, told)) return false;
  attempt.gaveUp = false;
  return true;
}

/** Goes back to a run that went wrong sooner, and solves that instead. */
async function byDetour(attempt: DiceAttempt): Promise<boolean> {
  const { pairing, detour, from } = attempt;
  if (!detour || from) return false;
  const solutions = await Array.fromAsync(solve(pairing, detour));
  const { trace, feeds } = solutions.at(-1)!;
  if (pairing.target.lead(trace, attempt.trace) <= 0) return false;
  [attempt.trace, attempt.gaveUp] = [trace, false];
  for (const [mark, each] of feeds) attempt.feeds.set(mark, each);
  return true;
}

/** Takes out any draws that were thrown away just before the difference. */
async function dropRedraws(attempt: DiceAttempt): Promise<boolean> {
  const { trace, pairing: { rerunner, target }, progress: { at } } = attempt;
  const suspects = trace.run.draws.filter(({ stretch }) =>
    stretch === at.stretch
  ).slice(0, MAX_SUSPECTS);
  attempt.trace = await withoutRedraws(
    rerunner,
    trace,
    target.signatureOf,
    suspects,
  );
  return attempt.trace !== trace;
}

/** Sees whether some draws are a hand-written shuffle, to be taken as a deck. */
async function asDecks(attempt: DiceAttempt): Promise<boolean> {
  const { trace, pairing: { rerunner, target } } = attempt;
  attempt.trace = await findShuffles(rerunner, trace, target.sizes);
  attempt.keepsLayout ||= attempt.trace !== trace;
  return attempt.trace !== trace;
}

/** Before stopping, proves what was believed. Gives true if some of it was luck. */
async function rethink(attempt: DiceAttempt): Promise<boolean> {
  const { trace, pairing, feeds, progress: { at, lineNumber } } = attempt;
  const shown = attempt.marks.filter(({ hidden, line }) =>
    !hidden && line < lineNumber
  );
  const isAllShown = trace.before(at).length <= shown.length;
  if (attempt.rethought === trace || shown.length === 0 || isAllShown) {
    return false;
  }
  attempt.rethought = trace;

  const proof = new Ownership(pairing, attempt, false);
  const marks = pairing.target.locate(trace).filter(({ mark }) =>
    mark.line < lineNumber
  );
  if (await shownFault(proof, marks)) return false;
  let isChanged = false;
  for (
    const [mark, owned] of Map.groupBy(proof.owners, ([, { mark }]) => mark)
  ) {
    const believed = feeds.get(mark)?.map(({ address }) => keyOf(address));
    if (owned.every(([{ key }]) => believed?.includes(key))) continue;
    feeds.set(mark, owned.map(([address]) => ({ address })));
    isChanged = true;
  }
  if (isChanged) attempt.gaveUp = false;
  return isChanged;
}
