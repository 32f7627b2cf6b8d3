/**
 * Says where a model and a pasted run part ways, and whether that is certain.
 *
 * @module
 */

import { compare } from "../../judge/compare/compare.ts";
import type { Failure } from "../../judge/compare/failure.ts";
import { failureAt, verdictOn } from "../../judge/compare/verdict.ts";
import { brokeDown, type Program } from "../../transcript/run.ts";
import {
  ALL_TOLERANCES,
  fewestOf,
  inWords,
  type Tolerance,
} from "../../transcript/tolerances.ts";
import { Rerunner, type Trace } from "../../dice/trace.ts";
import { canMatter } from "../record/simulation.ts";
import { findVarying } from "../record/varying.ts";
import { answersIn } from "./answers.ts";
import type { Follower, Foothold, Stop } from "./follow.ts";

/** How many throws must all change nothing for some dice to count as wasted. */
const WAYS_TO_BE_WASTED = 60;

/** A die with more sides than this may have a rare one that matters. */
const MAX_SIDES = 20;

/** The first line that the program was not brought to print. */
export interface NotFound {
  readonly failure: Failure;
  /** Why the pasted run may be right all the same. If unset, the two disagree. */
  readonly doubt?: string;
}

/** A model that crashes, or refuses answers in silence, would take all the rest of a run as typed. */
export function swallowed(
  follower: Follower,
  place: Foothold,
): NotFound | undefined {
  const { stretches, rest, trace: { run, run: { output, ending } } } = place;
  const { transcript, tolerate } = follower.pairingAt(place).target;
  const failureAfter = (stretch: number, cause: string): Failure => {
    const { line } = stretches.at(stretch)!.input!;
    const details = { kind: "missing-output", cause } as const;
    return failureAt(transcript, run, line, tolerate, details);
  };
  if (brokeDown(ending) && rest.length === 0) {
    const cause = `With this line typed, the model went wrong. ${ending.cause}`;
    return { failure: failureAfter(-1, cause) };
  }
  const last = output.findLastIndex((text) => text.trim() !== "");
  if (ending.kind !== "reading" || output.length - last <= 2) return undefined;
  return {
    failure: failureAfter(
      last + 1,
      "The model printed nothing in reply to the answer before this line, nor to any later line.",
    ),
    doubt:
      "it cannot tell whether the last lines were typed. If they were, add the model's reply to them",
  };
}

/** Explains the line at which following stopped, with any tolerances that would get past it. */
export function failureOf(follower: Follower, { place }: Stop): Failure {
  const { transcript, tolerate } = follower.pairingAt(place).target;
  const { run } = place.trace;
  const failure = verdictOn(transcript, run, tolerate).failure!;
  const mayAnswer = run.ending.kind === "reading" && !place.isOutputFrom;
  const helps = (names: readonly Tolerance[]): boolean => {
    const all = [...tolerate, ...names];
    return (compare(transcript, run, all)?.line ?? Infinity) > failure.line ||
      mayAnswer && answersIn(place.rest, run.output.at(-1)!, all)
          .some(({ stretch }) => stretch.input.line >= failure.line);
  };
  const needed = fewestOf(ALL_TOLERANCES, helps);
  const what = inWords(needed);
  const note =
    `This line would do if ${what} did not count (--tolerate ${needed}).`;
  return {
    ...failure,
    rest: [],
    notes: needed.length > 0 && helps(needed) ? [note] : [],
    errors: failure.kind === "crash" ? failure.errors : [],
  };
}

/** Gives the reason, if there is one, not to blame the pasted run. `afresh` remembers no run. */
export async function doubtAbout(
  follower: Follower,
  { place, progress: { at }, doubts }: Stop,
  isGuess: boolean,
  afresh: Program,
): Promise<string | undefined> {
  const { script, tolerate, shuffles } = follower.pairingAt(place).rerunner;
  const rerunner = new Rerunner(afresh, script, tolerate, shuffles);
  const { spots } = await findVarying(rerunner, place.trace);
  if (
    spots.some(({ stretch, row }) => stretch === at.stretch && row === at.row)
  ) {
    return "the model prints something else here each time, whatever its dice. Write [..] for a time or an address";
  }
  if (isGuess) {
    return "the run leaves out some typing, and other answers than those tried might lead to this line. This is the nearest run that was found";
  }
  for (const each of doubts) {
    if (!await hasOnlyWaste(follower, each)) {
      return "other dice than those tried might give this line";
    }
  }
  return undefined;
}

/** Says whether the draws that do not show are small dice that change nothing. */
async function hasOnlyWaste(
  follower: Follower,
  place: Foothold,
): Promise<boolean> {
  const { rerunner, target } = follower.pairingAt(place);
  const { trace, pinned } = place;
  const free = trace.before(target.progressOf(trace).at)
    .filter(({ key }) => !pinned.has(key));
  const areSmall = free.map(follower.dice.tableOf)
    .every((table) => table && table.grid.cells <= MAX_SIDES);
  const textOf = (each: Trace): string => target.signatureOf(each);
  return areSmall &&
    !await canMatter(rerunner, trace, free, textOf, WAYS_TO_BE_WASTED);
}
