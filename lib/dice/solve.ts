/**
 * Step 3, solve: chooses outcomes that make a program print its transcript. It
 * tries the cheapest means first: habit, tables, the marks in turn, a search.
 * Any way to pass will do here, since verifying is what keeps a pass honest.
 *
 * @module
 */

import { sharedStart } from "../transcript/match.ts";
import { sizeOf } from "../transcript/run.ts";
import type { Mark } from "../transcript/transcript.ts";
import { Attempt, type Start } from "./attempt.ts";
import { type Choice, keyOf } from "./choices.ts";
import { findShuffles } from "./find_shuffles.ts";
import { fromTables } from "./from_tables.ts";
import { inTurn, nearMiss } from "./in_turn.ts";
import { Ownership } from "./ownership.ts";
import type { Pairing, Solution } from "./pairing.ts";
import { withoutRedraws } from "./redraws.ts";
import { Search } from "./search.ts";
import { isAtDifference, type Progress } from "./target.ts";
import { GiveUp } from "./trace.ts";
import { shownFault } from "./verify_shown.ts";

/** How many runs may go by with no step forward. */
const TRIES_PER_STEP = 1500;

/** How many choices that seem to be right already may be changed again. */
const MAX_SPENT = 40;

/** How far apart the draws that make one hidden value may be. */
const MAX_PARTNERS = 2;

/** Yields the solution as it stands before each step, and at the end. */
export async function* solve(
  pairing: Pairing,
  from?: Start,
): AsyncGenerator<Solution> {
  const { rerunner } = pairing;
  const attempt = new Attempt(pairing, from);
  await attempt.start();
  rerunner.budget = rerunner.tries + TRIES_PER_STEP;
  try {
    while (attempt.progress.difference) {
      // What the caller tries meanwhile is not the search's to pay for.
      const left = rerunner.budget - rerunner.tries;
      yield attempt;
      rerunner.budget = rerunner.tries + left;
      if (!await step(attempt) && !await rethink(attempt)) break;
    }
  } catch (error) {
    if (!(error instanceof GiveUp)) throw error;
    attempt.gaveUp = true;
  }
  yield attempt;
}

/** Gets nearer to the transcript, or gives false. */
async function step(attempt: Attempt): Promise<boolean> {
  const { rerunner, target } = attempt.pairing;
  const from = attempt.trace;
  if (from.before(attempt.progress.at).length === 0) return false;
  const wrong = target.locate(from)
    .filter(({ mark, spot }) => from.page.textAt(spot) !== target.textOf(mark));
  const isAtMark = wrong.length > 0 &&
    isAtDifference(wrong[0], attempt.progress);
  if (!isAtMark && attempt.free().length === 0) return false;

  const isNearer = isAtMark && await fromTables(attempt, wrong) ||
    isAtMark && await dropRedraws(attempt) ||
    await inTurn(attempt) ||
    await nearMiss(attempt) ||
    await asDecks(attempt) ||
    await bySearch(attempt, isAtMark);
  if (target.lead(attempt.trace, from) > 0) {
    rerunner.budget = rerunner.tries + TRIES_PER_STEP;
    await attempt.guessAgain();
  }
  return isNearer;
}

/** Takes out any draws that were thrown away just before the difference. */
async function dropRedraws(attempt: Attempt): Promise<boolean> {
  const { trace, pairing: { rerunner, target }, progress: { at } } = attempt;
  const suspects = trace.run.draws.filter(({ stretch }) =>
    stretch === at.stretch
  ).slice(0, MAX_SPENT);
  attempt.trace = await withoutRedraws(
    rerunner,
    trace,
    (each) => target.signatureOf(each),
    suspects,
  );
  return attempt.trace !== trace;
}

/** Sees whether some draws are a hand-written shuffle, to be taken as a deck. */
async function asDecks(attempt: Attempt): Promise<boolean> {
  const before = attempt.trace;
  attempt.trace = await findShuffles(
    attempt.pairing.rerunner,
    before,
    attempt.pairing.target.sizes,
  );
  attempt.keepsLayout ||= attempt.trace !== before;
  return attempt.trace !== before;
}

async function bySearch(attempt: Attempt, isAtMark: boolean): Promise<boolean> {
  const isAny = attempt.pairing.target.transcript.chance === "any";
  const free = attempt.free().reverse();
  const fresh = free.filter(({ key }) => !attempt.spent.has(key));
  const isFresh = new Set(fresh);
  const spent =
    (isAtMark ? attempt.trace.before(attempt.progress.at).reverse() : free)
      .filter((choice) => !isFresh.has(choice)).slice(0, MAX_SPENT);
  const search = new Search(attempt.pairing, attempt.trace, isAny);
  const marked = attempt.keysOf(({ hidden }) => hidden);
  const sizes = new Set(
    attempt.marks.filter(({ hidden }) => hidden).map(sizeOf),
  );
  const isMarked = (choice: Choice): boolean =>
    marked.has(choice.key) &&
    sizes.has(
      attempt.pairing.profile.grids.get(attempt.pairing.profile.nameOf(choice))
        ?.cells ?? choice.count,
    );
  const isExplained = (): boolean =>
    [...search.suspects].every(isMarked) &&
    // With no marks to try, only a slip in the wording is surely not the dice.
    (!isAny || isSlip(attempt.progress));

  const isDue = ({ hidden, line }: Mark): boolean =>
    hidden && line <= attempt.progress.difference!.line;
  const hasSecret = isAny || attempt.marks.some(isDue);
  const secrets = hasSecret
    ? [
      ...new Set([
        ...free.filter(({ key }) => marked.has(key)).slice(0, 2),
        ...free.slice(0, 2),
      ]),
    ]
    : [];
  // Of two coins that make one hidden value, one may do nothing by itself.
  const partners = (): Choice[] => {
    const [first = free[0]] = search.sways;
    const ways = search.waysOf(first);
    const isPart = ways > 1 &&
      free.length > attempt.marks.filter(isDue).length &&
      sizes.values().some((size) => size > ways && size % ways === 0);
    return free.filter(({ stretch, offset, ordinal }) =>
      isPart && stretch === first.stretch && offset === first.offset &&
      Math.abs(ordinal - first.ordinal) <= MAX_PARTNERS
    );
  };
  const found = await search.singly(fresh, spent) ||
    await search.blindly(secrets) ||
    await search.together([
      ...new Set([...search.sways, ...isAny ? free : partners()]),
    ]);
  for (const { key } of [...search.changed, ...search.busy]) {
    attempt.spent.add(key);
  }
  attempt.trace = search.best;
  if (found && !isAtMark) attempt.searches++;
  if (!found) attempt.gaveUp = !search.isComplete && !isExplained();
  return found;
}

/** Says whether the line that differs is the expected one, but for a letter or so. */
function isSlip({ wanted, printed }: Progress): boolean {
  const [a, b] = [wanted, printed].map((token) => token.toLowerCase());
  return !/\d/.test(a + b) && a !== "" &&
    (a === b || sharedStart(a, b) >= 2 && b !== "");
}

/** Before stopping, proves what was believed. Gives true if some of it was luck. */
async function rethink(attempt: Attempt): Promise<boolean> {
  const { target } = attempt.pairing;
  const { at } = attempt.progress;
  const shown = attempt.marks.filter(({ hidden, line }) =>
    !hidden && line < attempt.progress.difference!.line
  );
  const isAllShown = attempt.trace.before(at).length <= shown.length;
  if (attempt.rethought === attempt.trace || shown.length === 0 || isAllShown) {
    return false;
  }
  attempt.rethought = attempt.trace;

  const proof = new Ownership(attempt.pairing, attempt, false);
  if (
    await shownFault(
      proof,
      target.locate(attempt.trace).filter(({ mark }) =>
        mark.line <= shown.at(-1)!.line
      ),
    )
  ) return false;
  let isChanged = false;
  for (
    const [{ mark }, owned] of Map.groupBy(
      proof.owners,
      ([, located]) => located,
    )
  ) {
    const old = attempt.feeds.get(mark) ?? [];
    if (
      owned.every(([key]) => old.some(({ address }) => keyOf(address) === key))
    ) continue;
    attempt.feeds.set(
      mark,
      owned.map(([key]) => ({
        address: attempt.trace.choices.find((each) => each.key === key)!,
      })),
    );
    isChanged = true;
  }
  if (isChanged) attempt.gaveUp = false;
  return isChanged;
}
