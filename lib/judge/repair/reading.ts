/**
 * What one transcript has shown of a program, once its repairs are over.
 *
 * @module
 */

import { compare } from "../compare/compare.ts";
import type { Run } from "../../transcript/run.ts";
import type { Transcript } from "../../transcript/transcript.ts";
import type { Verdict } from "../compare/verdict.ts";
import type { Comparison } from "./comparison.ts";
import { atItsDraw } from "./wrong_draws.ts";
import type { Draft } from "./draft.ts";
import { isLogic } from "../fault.ts";
import { type Finding, findingOf, findingsIn } from "../group/findings.ts";

export interface Reading {
  readonly original: Transcript;
  /** The same, repaired as far as it could be. */
  readonly transcript: Transcript;
  /** The run that settled it. */
  readonly run: Run;
  /** In the order of their lines. */
  readonly findings: readonly Finding[];
  /** The line at which the repairs ran out, if they did. */
  readonly stop?: number;
}

/** Lists its runs. A repair may have left out answers that an earlier one replied to. */
export function runsOf({ run, findings }: Reading): Run[] {
  return [...new Set([run, ...findings.map(({ run }) => run)])];
}

const SPENT =
  "The program differs in too many places for them all to be followed, so a marker should look at it.";

/** `isSpent` says that there was a next repair, and no budget to try it. */
export function readingOf(
  original: Transcript,
  { transcript, found, doubted, isExcused, admitted }: Draft,
  verdict: Verdict,
  comparison: Comparison,
  isSpent: boolean,
): Reading {
  const { run, failure } = verdict;
  const inOrder = (...findings: Finding[]): Finding[] =>
    findings.sort((a, b) => a.line - b.line);
  if (!failure) {
    const findings = inOrder(...findingsIn(comparison, () => true), ...found);
    return { original, transcript, run, findings };
  }

  let last = findingOf(atItsDraw(transcript, verdict), transcript, comparison);
  // A reworded question is borne out by any later stretch that lines up.
  const [, lost] =
    doubted?.entries().find(([index]) =>
      !transcript.stretches.some((_, n) => n > index && comparison.linesUp(n))
    ) ?? [];
  if (lost) last = lost;
  else if (isSpent && last.kind === "wrong-turn") {
    const notes = [...failure.notes, SPENT];
    const doubt = { kind: "doubt", id: "budget", links: ["doubt"] } as const;
    last = { ...last, ...doubt, failure: () => ({ ...failure, notes }) };
  }

  // A draw that is wrong may not be able to give the marked value at all.
  const { tolerate } = comparison.roles.vocabulary;
  const difference = compare(transcript, run, tolerate);
  const isAtDraw = last.kind === "dice" || last.kind === "doubt" && !isSpent ||
    comparison.stepsAt(difference?.stretch ?? -1)
      ?.some(({ isOff, line }) => isOff && line === last.line);
  const isTold = isExcused && isAtDraw;

  const stop = last.line;
  const end = Math.min(stop, difference?.line ?? Infinity);
  const changes = findingsIn(comparison, (change, step, index) => {
    const isMade = admitted.has(change.id) || comparison.isKnown(change);
    const isTrusted = index !== difference?.stretch || doubted?.has(index) ||
      comparison.trustedAt(index).includes(step);
    if (step.line < end && isMade && isTrusted) return true;
    // Further on, only the wording of a line that is plainly the same can be judged.
    return !isLogic(change) && !step.isOff && comparison.isAnchor(step) &&
      (step.line === stop && isMade || comparison.linesUp(index));
  });
  const before = found.filter(({ line, kind }) =>
    line <= stop || kind === "dice"
  );
  const findings = inOrder(...changes, ...before, ...isTold ? [] : [last]);
  return { original, transcript, run, findings, stop };
}
