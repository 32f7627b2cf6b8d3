/**
 * What `check` prints as it goes.
 *
 * @module
 */

import { wordingParts } from "../grading/reports/slip_text.ts";
import { counted, markLines, type Marks, nameOf } from "../grading/results.ts";
import type { OnOutcome } from "../grading/wording/judge.ts";
import { formatFailure } from "../harness/failure.ts";
import { print } from "../terminal/stdio.ts";
import { paint } from "../terminal/style.ts";

/** One mistake can fail many transcripts, and would scroll itself out of sight. */
const FAILURES_IN_FULL = 3;

export function outcomePrinter(): OnOutcome {
  const failures = new Set<string>();
  const told = new Map<unknown, string | undefined>();
  return (test, { failure, slips }) => {
    if (told.has(test) && told.get(test) === failure?.cause) return;
    told.set(test, failure?.cause);
    if (!failure) {
      const isAsked = slips.some(({ orElse }) => orElse);
      return print(
        `${isAsked ? paint("yellow", "ask ") : paint("green", "ok  ")} ${
          nameOf(test)
        }`,
      );
    }
    // A program that does not compile has one failure for every transcript.
    const text = formatFailure(failure);
    if (failures.has(text)) return;
    failures.add(text);

    const label = paint(["red", "bold"], "FAIL");
    if (failures.size > FAILURES_IN_FULL) {
      const { file, line, column, cause } = failure;
      return print(`${label} ${file}:${line}:${column} ${cause}`);
    }
    const [place, ...lines] = text.split("\n");
    const title = failure.file === test.file ? test.title : "";
    print(`${label} ${place} ${title}`.trimEnd());
    print(`${lines.map(coloured).join("\n")}\n`);
  };
}

/** Prints the slips apart from the failures, then the marks and the counts. */
export function printSummary(
  suites: readonly Marks[],
  { withMarks, advice }: { withMarks: boolean; advice: readonly string[] },
): void {
  for (const part of suites.flatMap((marks) => wordingParts(marks, false))) {
    print(`\n${part.split("\n").map(coloured).join("\n")}`);
  }
  const results = suites.flatMap(({ results }) => results);
  const failed = results.filter(({ failure }) => failure).length;
  const slips = suites.flatMap(({ slips }) => slips).length;
  print([
    "",
    ...suites.flatMap((marks) =>
      withMarks && marks.scheme.tasks.length > 0 ? markLines(marks) : []
    ),
    ...advice,
    ...slips > 0 ? [`${counted(slips, "slip")} to put right.`] : [],
    `${results.length - failed} passed, ${failed} failed`,
  ].join("\n"));
}

function coloured(line: string, index: number): string {
  if (index === 0) return paint("bold", line);
  if (/^(expected|- +\d+) \|/.test(line)) return paint("green", line);
  return /^( {2}actual|\+ +) \|/.test(line) ? paint("red", line) : line;
}
