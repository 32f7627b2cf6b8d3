/**
 * A transcript on its way to expecting what a program does.
 *
 * @module
 */

import type { Transcript } from "../../transcript/transcript.ts";
import type { Comparison } from "./comparison.ts";
import { isLogic } from "../fault.ts";
import type { Finding } from "../group/findings.ts";
import { upTo, withSteps } from "./rewrites.ts";
import type { DiffStep } from "../classify/steps.ts";

export interface Draft {
  /** The transcript with its typing and its ending repaired, and its text as it was. */
  readonly base: Transcript;
  /** What those repairs, and any excused draws, were for. */
  readonly found: readonly Finding[];
  /** The changes of text that may be made, by their ids. */
  readonly admitted: ReadonlySet<string>;
  /** How many of those send the run another way. */
  readonly turns: number;
  /** The base with those changes, as the latest run has them. */
  readonly transcript: Transcript;
  /** Set once it goes on past a draw that is wrong. */
  readonly isExcused?: boolean;
  /** The draft to go back to, if a guess at a fault of logic proves doubtful. */
  readonly beforeGuessing?: Draft;
  /** Set once it has gone back, so that it guesses no more. */
  readonly isCareful?: boolean;
  /** The stretches that are only supposed to be in step, each with its fault if it is not. */
  readonly doubted?: ReadonlyMap<number, Finding>;
}

export function draftOf(transcript: Transcript): Draft {
  return {
    base: transcript,
    transcript,
    found: [],
    admitted: new Set(),
    turns: 0,
  };
}

export function keyOf(draft: Draft): string {
  const { transcript: { stretches, status }, found, isCareful } = draft;
  return JSON.stringify([
    found.length,
    isCareful,
    status,
    stretches.map(({ lines }) => lines.map(({ text }) => text)),
  ]);
}

/** Makes the admitted changes afresh, from the text of another run. */
export function redrafted(draft: Draft, comparison: Comparison): Draft {
  const { base, admitted, doubted } = draft;
  // Once the dice or the typing have gone astray, only wording can be trusted.
  let isAstray = false;
  const steps = base.stretches.map((_, index) => {
    const all = comparison.stepsAt(index);
    const trusted = comparison.isInStep(index) || doubted?.has(index)
      ? Infinity
      : comparison.anchoredAt(index).length;
    // What follows a line that is not let in may be a whole round that other dice would spare.
    let isSurplus = false;
    const kept = all?.map((step, n): DiffStep => {
      isAstray ||= Boolean(step.isOff) || n >= trusted;
      const made = upTo(
        step,
        (change) =>
          isLogic(change)
            ? isAstray || !admitted.has(change.id)
            : !comparison.isKnown(change) ||
              n >= trusted && step.printed.length === 0,
      );
      isSurplus = step.wanted.length === 0 &&
        (isSurplus || made.changes.length < step.changes.length);
      return isSurplus ? { ...step, changes: [] } : made;
    });
    isAstray ||= trusted !== Infinity;
    return kept;
  });
  return { ...draft, transcript: withSteps(base, steps) };
}
