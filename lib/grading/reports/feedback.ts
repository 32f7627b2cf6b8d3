/**
 * What one student is told.
 *
 * @module
 */

import { formatFailure } from "../../harness/failure.ts";
import { withoutFlags } from "../../harness/verdict.ts";
import { byCause } from "../diagnosis/causes.ts";
import {
  earnedBy,
  isOfProgram,
  markLines,
  type Marks,
  missingLines,
  nameOf,
  needsMarker,
  type Result,
} from "../results.ts";
import type { Standing } from "../standing.ts";
import type { Scheme } from "../suite.ts";
import { finalOutOf } from "./rows.ts";
import { wordingParts } from "./slip_text.ts";

export function feedback(scheme: Scheme, standing: Standing): string {
  const { name, marks, remark, reason, total, byHand, final } = standing;
  const title = `${scheme.title}: ${name}`;
  if (total === undefined) return `${title}\n\nNot marked yet. ${remark}\n`;

  const isComplete = byHand.length > 0 && !byHand.includes(undefined);
  const bonus = earnedBy(
    marks?.results.filter(({ test }) => test.task?.bonus) ?? [],
  );
  const lines = [
    ...marks ? markLines(marks, total) : [`Total: ${total}`],
    ...reason
      ? [remark]
      : bonus > 0
      ? [`That includes a bonus of ${bonus}.`]
      : [],
    ...scheme.byHand.flatMap(({ name, marks }, n) =>
      byHand[n] === undefined ? [] : [`${name}: ${byHand[n]} of ${marks}`]
    ),
    ...isComplete ? [`Final: ${final} of ${finalOutOf(scheme)}`] : [],
  ];
  const parts = [title, lines.join("\n")];
  if (scheme.note && !isComplete) parts.push(scheme.note);
  if (!reason && marks?.results.some(({ failure }) => needsMarker(failure))) {
    parts.push(
      "Some of these failures may not be your fault, so a marker will check them.",
    );
  }
  if (marks) {
    parts.push(
      missingLines(marks).join("\n"),
      ...wordingParts(reason ? { ...marks, questions: [] } : marks, true),
      ...failureParts(marks),
    );
  }
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

function failureParts({ results }: Marks): string[] {
  const failed = results.filter(({ failure }) => failure);
  // A question has been shown already, and may fail any number of transcripts.
  const told = failed.filter(({ isAsked }) => !isAsked);
  const isSecret = (result: Result): boolean =>
    result.test.hidden && !isOfProgram(result);
  const isOneCause = failed.length === results.length &&
    failed.every(isOfProgram);
  return [
    ...isOneCause
      ? []
      : [`${results.length - failed.length} passed, ${failed.length} failed`],
    ...byCause(told.filter((each) => !isSecret(each)), (each) => each.failure!)
      .map(explained),
    ...told.filter(isSecret).map(({ test: { task } }) =>
      `FAIL a hidden test${task ? ` of ${task.name}` : ""}`
    ),
  ];
}

function explained([first, ...others]: readonly Result[]): string {
  const text = formatFailure(withoutFlags(first.failure!));
  if (isOfProgram(first)) return text;
  const alike = others.map(({ test }) => `\n  ${nameOf(test)}`).join("");
  return `FAIL ${nameOf(first.test)}\n${text}${
    alike && `\n\nThese fail in the same way:${alike}`
  }`;
}
