/**
 * Searches for a way past a run's first difference and, if there is none, says
 * whether that shows the difference to be the program's fault.
 *
 * @module
 */

import { sizeOf } from "../../transcript/run.ts";
import type { Choice } from "../choices.ts";
import type { Progress } from "../target.ts";
import type { DiceAttempt } from "./attempt.ts";
import { SAMPLED, Search } from "./search.ts";
import { inEveryWay, type Secrets } from "./secrets.ts";
import { isTypo } from "../../transcript/spelling.ts";

/** How many choices that seem to be right already may be changed again. */
const MAX_SPENT = 40;

/** Changes choices one at a time, and then together. Gives true if the run gets nearer. */
export async function bySearch(
  attempt: DiceAttempt,
  isAtMark: boolean,
  joint: Secrets,
): Promise<boolean> {
  const { trace, progress, pairing, pairing: { target, profile } } = attempt;
  const isAny = target.transcript.chance === "any";
  const search = new Search(pairing, trace, isAny);
  const free = attempt.free().reverse();
  const fresh = new Set(free.filter(({ key }) => !attempt.spent.has(key)));
  const spent = (isAtMark ? trace.before(progress.at).reverse() : free)
    .filter((choice) => !fresh.has(choice)).slice(0, MAX_SPENT);

  const hidden = attempt.marks.filter(({ hidden }) => hidden);
  const due = hidden.filter(({ line }) => line <= progress.lineNumber);
  const marked = attempt.keysOf(({ hidden }) => hidden);
  const secrets = isAny || due.length > 0
    ? [free.filter(({ key }) => marked.has(key)), free].flatMap((each) =>
      each.slice(0, 2)
    )
    : [];
  const found = await search.singly([...fresh]) || await search.singly(spent) ||
    await search.blindly(new Set(secrets)) ||
    await inEveryWay(search, joint) ||
    await search.together(search.sways.union(new Set(isAny ? free : [])));

  for (const { key } of [...search.changed, ...search.busy]) {
    attempt.spent.add(key);
  }
  attempt.trace = search.best;
  if (found && !isAtMark) attempt.searches++;
  if (found) return true;
  attempt.detour = isAtMark ? undefined : search.detour;
  attempt.isSwayed = !isAtMark && search.isPrintable;

  // A sample of a wide draw meets every one of a few words.
  const isMarked = (choice: Choice): boolean =>
    marked.has(choice.key) &&
    hidden.some((mark) =>
      mark.words && sizeOf(mark) <= SAMPLED || sizeOf(mark) ===
        (profile.grids.get(profile.nameOf(choice))?.cells ?? choice.count)
    );
  // With no marks to try, only a slip in the wording is surely not the dice.
  const isExplained = search.suspects.values().every(isMarked) &&
    (!isAny || isSlip(progress));
  // Secrets that were not given their marks may each have been set right only by luck.
  const isTangled = search.isPrintable && due.length > 1 &&
    free.some((choice) =>
      search.busy.has(choice) && !isMarked(choice) &&
      !joint.choices.includes(choice)
    );
  attempt.gaveUp = isTangled || search.isOpen ||
    !search.isComplete && !isExplained;
  return false;
}

/** Says whether the word that differs is the expected one, mistyped. */
function isSlip({ wanted, printed }: Progress): boolean {
  const [a, b] = [wanted, printed].map((token) => token.toLowerCase());
  return !/\d/.test(a + b) && a !== "" && (a === b || isTypo(a, b));
}
