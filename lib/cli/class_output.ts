/**
 * What `grade` and `review` share: the roster, and what they print at the end.
 *
 * @module
 */

import { readText } from "../marking/find.ts";
import type { Gradebook } from "../marking/gradebook.ts";
import type { GradesFolder } from "../marking/grades_folder.ts";
import { table } from "../marking/reports/rows.ts";
import { counted } from "../marking/results.ts";
import type { RosterFile } from "../marking/roster/sheet.ts";
import { visible } from "../transcript/visible.ts";
import { print, warn } from "../terminal/stdio.ts";
import { UserError } from "../user_error.ts";
import type { Given } from "./command.ts";

export const GO_ON = "The same grade command goes on from where it stopped.";

export const ROSTER_FLAGS = {
  roster: {
    value: "CSV",
    help: "Make a file to import, from this exported gradebook",
  },
  column: { value: "NAME", help: "The roster's column for these marks" },
};

/** A roster that was given once is kept, so that its copy never goes stale. */
export function rosterFrom(
  { roster: path, column }: Given<typeof ROSTER_FLAGS>,
  { saved }: GradesFolder,
): RosterFile | undefined {
  if (path) return { path, text: readText(path), column };
  if (column && !saved?.roster) {
    throw new UserError("--column needs --roster.");
  }
  return saved?.roster &&
    { ...saved.roster, column: column ?? saved.roster.column };
}

/** Writes the reports, says how the class stands, and gives the exit status. */
export function finishAndTell(
  book: Gradebook,
  { withTable = true } = {},
): number {
  const { scheme, folder } = book;
  let notes: string[], refusal: string | undefined;
  try {
    ({ notes, refusal } = book.finish());
  } finally {
    if (withTable) print(`${table(scheme, book.everyone)}\n`);
  }
  const { everyone } = book;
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
  const roster = book.roster && !refusal ? "roster.csv, " : "";
  print(`See grades.csv, ${roster}report.html and feedback/ in ${out}.`);
  const { expected } = folder.saved!;
  if (everyone.length < expected) {
    warn(
      `Marking is unfinished: these are ${everyone.length} of ${expected}. ${GO_ON}`,
    );
  }
  if (refusal) warn(`There is nothing to import: ${refusal}`);
  return refusal ? 2 : 0;
}
