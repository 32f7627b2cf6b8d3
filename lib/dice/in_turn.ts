/**
 * Puts right the text that marks only lead to, by giving choices the marks' values.
 *
 * @module
 */

import { FINEST, outcomeOf, sizeOf } from "../transcript/run.ts";
import type { Mark } from "../transcript/transcript.ts";
import type { Attempt } from "./attempt.ts";
import type { Choice } from "./choices.ts";
import type { Feed, ProgramProfile } from "./program_profile.ts";
import { movers } from "./influence.ts";
import type { Trace } from "./trace.ts";

/** How many of the latest choices are tried as the first of some marks. */
const MAX_STARTS = 12;

/**
 * Deals the marks that are due to the free choices, in turn. That is all that a
 * secret, a sum, a picture or a sorted hand needs.
 */
export async function inTurn(attempt: Attempt): Promise<boolean> {
  const { rerunner, target } = attempt.pairing;
  const { trace } = attempt;
  const { difference, at } = attempt.progress;
  const hidden = attempt.marks.filter((mark) =>
    mark.hidden && mark.line <= difference!.line && !attempt.settled.has(mark)
  );
  const shown = attempt.marks.filter((mark) =>
    !mark.hidden && mark.line >= difference!.line &&
    mark.stretch === at.stretch
  );
  const latest = hidden.filter(({ stretch }) =>
    stretch === hidden.at(-1)!.stretch
  );
  for (
    const due of new Set([
      latest,
      ...latest.length < hidden.length ? [hidden] : [],
    ])
  ) {
    const marks = [...due, ...shown];
    if (marks.length === 0) continue;
    const taken = attempt.keysOf((mark) =>
      mark.line < difference!.line && !due.includes(mark)
    );
    const free = trace.before(at).filter(({ key }) => !taken.has(key));
    const dealTo = (choices: readonly Choice[]): Promise<boolean> =>
      attempt.tryFeeds(
        dealtInTurn(attempt.pairing.profile, marks, choices),
        true,
      );

    const moved = (other: Trace): boolean =>
      target.signatureOf(other) !== target.signatureOf(trace) ||
      target.progressOf(other).line !== attempt.progress.line;
    const mattering: Choice[] = [];
    for await (const choice of movers(rerunner, trace, free, moved)) {
      if (mattering.push(choice) === Math.min(marks.length + 1, 40)) break;
    }
    if (mattering.length > 0 && await dealTo(mattering)) return true;
    if (mattering.length > 1 && await dealTo(mattering.toReversed())) {
      return true;
    }
    // An exact guess, or five alike, shows only when every value is right.
    for (
      let start = free.length - 1;
      due.length > 0 &&
      start >= Math.max(0, free.length - MAX_STARTS - due.length);
      start--
    ) {
      if (await dealTo(free.slice(start))) return true;
    }
  }
  return false;
}

/** Gives each mark the next choice, or one soon after that is of the mark's size. */
function dealtInTurn(
  profile: ProgramProfile,
  marks: readonly Mark[],
  choices: readonly Choice[],
): Map<Mark, Feed[]> {
  const left = [...choices];
  return new Map(
    marks.slice(0, left.length).map((mark) => {
      const at = left.slice(0, MAX_STARTS).findIndex(({ count }) =>
        count === sizeOf(mark) || count === FINEST
      );
      const [address] = left.splice(Math.max(0, at), 1);
      const table = profile.tables.get(profile.nameOf(address, mark));
      return [mark, [{
        address,
        table: table && (profile.fair.has(table) || profile.inHands.has(table))
          ? table
          : undefined,
      }]];
    }),
  );
}

/** Tries a secret as one whose range is out by one, so that it can be told so. */
export async function nearMiss(attempt: Attempt): Promise<boolean> {
  const { rerunner, target } = attempt.pairing;
  const mark = attempt.marks.findLast(({ hidden, line }) =>
    hidden && line <= attempt.progress.difference!.line
  );
  const feed = mark && attempt.feeds.get(mark)?.[0];
  if (!feed || mark.words || sizeOf(mark) <= MAX_STARTS) return false;
  const { index, count } = outcomeOf(mark.value, mark);
  for (
    const [step, size] of [[0, FINEST], [0, count - 1], [0, count + 1], [
      1,
      count,
    ], [-1, count]]
  ) {
    if (index + step < 0 || index + step >= size) continue;
    const trace = await rerunner.vary(attempt.trace, [[feed.address, {
      index: index + step,
      count: size,
    }]]);
    if (target.lead(trace, attempt.trace) <= 0) continue;
    attempt.trace = trace;
    return true;
  }
  return false;
}
