/**
 * What one student is told: in their feedback file, by `check` and on Gradescope.
 *
 * @module
 */

import { withoutFlags } from "../../judge/compare/verdict.ts";
import { type Charge, costOf, sumOf, worthOf } from "../ledger.ts";
import {
  counted,
  earnedIn,
  finalOutOf,
  type Marks,
  outOf,
  type TestResult,
  worthOfTask,
} from "../results.ts";
import { doubtIn, type Standing } from "../standing.ts";
import type { Scheme, Test } from "../suite.ts";
import { faultText, headingOf, isOfProgram, priceLine } from "./fault_text.ts";

export function feedback(
  scheme: Scheme,
  { name, remark, reason, total, byHand, final }: Standing,
  marks?: Marks,
): string {
  const title = `${scheme.title}: ${name}`;
  if (total === undefined) return `${title}\n\nNot marked yet. ${remark}\n`;

  const lines = marks ? markLines(marks, total) : [`Total: ${total}`];
  const bonuses = scheme.tasks.filter(({ bonus }) => bonus);
  const bonus = marks && sumOf(bonuses.map((task) => earnedIn(marks, task)));
  if (reason) lines.push(remark);
  else if (bonus) lines.push(`That includes a bonus of ${bonus}.`);
  for (const [n, { name, marks }] of scheme.byHand.entries()) {
    if (byHand[n] !== undefined) {
      lines.push(`${name}: ${byHand[n]} of ${marks}`);
    }
  }
  const isComplete = byHand.length > 0 && !byHand.includes(undefined);
  if (isComplete) lines.push(`Final: ${final} of ${finalOutOf(scheme)}`);

  const parts = [title, lines.join("\n"), !isComplete && scheme.note];
  if (marks) {
    const hasRun = marks.results.some(({ failure }) => !failure) ||
      !marks.charges.every(isOfProgram);
    parts.push(
      !reason && doubtIn(marks) &&
        "Part of this program could not be checked, so a marker will look at it.",
      missingLines(marks).join("\n"),
      hasRun && countLine(marks.results),
      ...faultsForStudent(reason ? { ...marks, questions: [] } : marks),
    );
  }
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

/** Tells of every fault, giving away nothing of a hidden transcript's. */
export function faultsForStudent(marks: Marks): string[] {
  return [
    ...marks.charges.map(faultForStudent),
    ...questionLines(marks),
    ...unjudgedLines(marks, ({ hidden }) => !hidden),
  ];
}

function faultForStudent(charge: Charge): string {
  const { fault, tariff, tests: [test, ...others] } = charge;
  const explained = faultText(charge, withoutFlags(fault.failure));
  const text = `${explained}\n${priceLine(charge)}`;
  if (isOfProgram(charge)) return text;
  const heading = headingOf(charge);
  if (test.hidden) {
    const task = test.task ? ` of ${test.task.name}` : "";
    return `${heading} a hidden test${task}\nCosts ${costOf(charge)}.`;
  }
  const alike = others.filter(({ hidden }) => tariff !== "slip" && !hidden)
    .map((each) => `\n  ${nameOf(each)}`).join("");
  const also = alike && `\n\nThese fail in the same way:${alike}`;
  return `${heading} ${text}${also}`;
}

/** Lists each task's marks and the charge for slips, and then the total. */
export function markLines(marks: Marks, total: number = marks.total): string[] {
  const { scheme, slips } = marks;
  if (worthOf(scheme.tests) === 0) return ["These runs carry no marks."];
  const lines = scheme.tasks.map((task) => {
    const worth = `${worthOfTask(scheme, task)}${task.bonus ? " bonus" : ""}`;
    return `${task.name}: ${earnedIn(marks, task)} of ${worth}`;
  });
  if (slips.length > 0) {
    const cost = costOf(...slips);
    lines.push(`${counted(slips.length, "slip")} of wording: -${cost}`);
  }
  return [...lines, `Total: ${total} of ${outOf(scheme.tests)}`];
}

/** Tells of the required names that are missing, if there are any. */
export function missingLines({ missing = [] }: Marks): string[] {
  const names = missing.join(", ");
  return missing.length === 0 ? [] : [
    `The assignment names these, and the program lacks them: ${names}.`,
    "No test fails for that, but the marker will see it.",
  ];
}

/** Says that there are open questions, if there are. */
export function questionLines({ questions, atBest }: Marks): string[] {
  const count = counted(questions.length, "question");
  return questions.length === 0 ? [] : [
    `Only a marker can say whether the wording in ${count} will do. If it is accepted, the total is ${atBest}.`,
  ];
}

/** Says which transcripts were not judged to their ends. Any that it may not name are counted. */
export function unjudgedLines(
  { results }: Marks,
  mayName: (test: Test, n: number) => boolean,
): string[] {
  const cut = results.filter(({ judgedTo, failure }) =>
    failure && judgedTo !== undefined
  );
  const parts = cut.filter(({ test }, n) => mayName(test, n))
    .map(({ test, judgedTo }) => `${test.file} after line ${judgedTo}`);
  const rest = cut.length - parts.length;
  const thing = parts.length > 0 ? "other transcript" : "transcript";
  if (rest > 0) parts.push(`the end of ${counted(rest, thing)}`);
  return cut.length === 0 ? [] : [`Not judged: ${parts.join(", ")}.`];
}

/** Gives the line that `check` closes with, which programs may read. */
export function countLine(results: readonly TestResult[]): string {
  const failed = results.filter(({ failure }) => failure).length;
  return `${results.length - failed} passed, ${failed} failed`;
}

/** Names a test by its file and its title. */
export function nameOf({ file, title }: Test): string {
  return title ? `${file}: ${title}` : file;
}
