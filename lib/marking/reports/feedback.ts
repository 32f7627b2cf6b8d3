/**
 * What one student is told.
 *
 * @module
 */

import { rounded } from "../ledger.ts";
import { earnedIn, markLines, type Marks, missingLines } from "../results.ts";
import { doubtIn, type Standing } from "../standing.ts";
import type { Scheme } from "../suite.ts";
import { faultsForStudent, isOfProgram } from "./fault_text.ts";
import { finalOutOf } from "./rows.ts";

export function feedback(scheme: Scheme, standing: Standing): string {
  const { name, marks, remark, reason, total, byHand, final } = standing;
  const title = `${scheme.title}: ${name}`;
  if (total === undefined) return `${title}\n\nNot marked yet. ${remark}\n`;

  const isComplete = byHand.length > 0 && !byHand.includes(undefined);
  const bonus = rounded(
    scheme.tasks.filter(({ bonus }) => bonus)
      .reduce((sum, task) => sum + (marks ? earnedIn(marks, task) : 0), 0),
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
  if (!reason && marks && doubtIn(marks)) {
    parts.push(
      "Part of this program could not be checked, so a marker will look at it.",
    );
  }
  if (marks) {
    parts.push(
      missingLines(marks).join("\n"),
      countOf(marks),
      ...faultsForStudent(reason ? { ...marks, questions: [] } : marks),
    );
  }
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

function countOf({ results, charges }: Marks): string {
  const failed = results.filter(({ failure }) => failure).length;
  const neverRan = failed === results.length && charges.every(isOfProgram);
  return neverRan ? "" : `${results.length - failed} passed, ${failed} failed`;
}
