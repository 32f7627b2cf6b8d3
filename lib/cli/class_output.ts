/**
 * What `grade` and `review` share: the roster, and what they print at the end.
 *
 * @module
 */

import { readText } from "../grading/find.ts";
import type { Gradebook } from "../grading/gradebook.ts";
import type { GradesFolder } from "../grading/grades_folder.ts";
import { table } from "../grading/reports/rows.ts";
import { counted } from "../grading/results.ts";
import type { RosterFile } from "../grading/roster.ts";
import { visible } from "../harness/visible.ts";
import { print, warn } from "../terminal/stdio.ts";
import { UserError } from "../user_error.ts";
import type { Given } from "./command.ts";

export const ROSTER_FLAGS = {
  roster: { value: "CSV", help: "Fill in a copy of this exported gradebook" },
  column: { value: "NAME", help: "The roster's column for these marks" },
};

/** A roster that was given once is kept, so that its copy never goes stale. */
export function rosterFrom(
  { roster: path, column }: Given<typeof ROSTER_FLAGS>,
  { earlier }: GradesFolder,
): RosterFile | undefined {
  if (path) return { path, text: readText(path), column };
  if (column && !earlier?.roster) {
    throw new UserError("--column needs --roster.");
  }
  return earlier?.roster &&
    { ...earlier.roster, column: column ?? earlier.roster.column };
}

/** Writes the reports, and says how the class stands. */
export function finishAndTell(
  book: Gradebook,
  { withTable = true } = {},
): void {
  const { scheme, everyone, folder } = book;
  let notes: string[];
  try {
    notes = book.finish();
  } finally {
    if (withTable) print(`${table(scheme, everyone)}\n`);
  }
  for (const { name, status, remark } of everyone) {
    if (status === "check by hand") print(`Check ${name} by hand: ${remark}`);
    if (status === "error") warn(`Could not mark ${name}: ${remark}`);
  }
  for (const note of notes) print(note);

  const out = visible(folder.path);
  const open = book.rubric.rows.filter(({ isOpen }) => isOpen).length;
  if (open > 0) {
    print(`${counted(open, "question")} for you: run review ${out}`);
  }
  const isAllGiven = scheme.byHand.length > 0 &&
    everyone.every(({ byHand }) => !byHand.includes(undefined));
  if (scheme.note && !isAllGiven) print(scheme.note);
  print(
    `See grades.csv, ${
      book.hasRoster ? "roster.csv, " : ""
    }report.html and feedback/ in ${out}.`,
  );
}
