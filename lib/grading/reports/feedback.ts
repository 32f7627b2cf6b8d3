/**
 * What one student is told.
 *
 * @module
 */

import { formatFailure } from "../../harness/failure.ts";
import type { Marked } from "../marking.ts";
import { markLines, nameOf, type Result } from "../results.ts";
import type { Suite } from "../suite.ts";

export function feedback(suite: Suite, marked: Marked): string {
  const { name, results, status, remark } = marked;
  const parts = [`${suite.title}: ${name}`];
  if (!results) return `${parts[0]}\n\nNot marked yet. ${remark}\n`;

  parts.push(markLines(suite, results).join("\n"));
  if (suite.note) parts.push(suite.note);
  if (status === "check by hand") {
    parts.push(
      "Some of these failures may not be your fault, so a marker will check them.",
    );
  }
  const failed = results.filter(({ failure }) => failure);
  if (failed[0]?.failure?.kind === "compile-error") {
    parts.push(formatFailure(failed[0].failure!));
  } else {
    const passed = results.length - failed.length;
    parts.push(`${passed} passed, ${failed.length} failed`);
    parts.push(...failed.map(explained));
  }
  return `${parts.join("\n\n")}\n`;
}

function explained({ test, failure }: Result): string {
  const task = test.task ? ` of ${test.task.name}` : "";
  return test.hidden
    ? `FAIL a hidden test${task}`
    : `FAIL ${nameOf(test)}\n${formatFailure(failure!)}`;
}
