/**
 * A class's marks as rows: for the gradebook, the terminal and the web page.
 *
 * @module
 */

import { stringify } from "csv-stringify/sync";
import { finalOutOf, outOf } from "../results.ts";
import type { Standing } from "../standing.ts";
import type { Scheme } from "../suite.ts";

/** A heading, and each student's cell under it. */
type Column = [string, (standing: Standing) => string | number | undefined];

const STUDENT: Column = ["Student", ({ name }) => name];
const SLIPS: Column = ["Slips", ({ marks }) => marks?.slips];
const TOTAL: Column = ["Total", ({ total }) => total];
const STATUS: Column = ["Status", ({ status }) => status];
const MISSING: Column = [
  "Missing names",
  ({ marks }) => marks && (marks.missing?.join(", ") ?? "not checked"),
];

function taskColumns({ tasks }: Scheme, bonusLabel: string = ""): Column[] {
  return tasks.map(({ name, bonus }, n) => [
    name + (bonus ? bonusLabel : ""),
    ({ marks }) => marks?.earned[n],
  ]);
}

function byHandColumns({ byHand }: Scheme): Column[] {
  return [
    ...byHand.map(({ name }, n): Column => [name, ({ byHand }) => byHand[n]]),
    ["Final", ({ final }) => final],
  ];
}

function rowsOf(columns: Column[], everyone: readonly Standing[]): string[][] {
  return [
    columns.map(([heading]) => heading),
    ...everyone.map((standing) =>
      columns.map(([, cell]) => String(cell(standing) ?? ""))
    ),
  ];
}

/** Gives what a person wants to see at a glance: headings, and a row for each student. */
export function briefRows(
  scheme: Scheme,
  everyone: readonly Standing[],
): string[][] {
  const hasSlips = scheme.slips || everyone.some(({ marks }) => marks?.slips);
  const isAnyGiven = everyone.some(({ byHand }) =>
    byHand.some((given) => given !== undefined)
  );
  return rowsOf([
    STUDENT,
    ...taskColumns(scheme, " (bonus)"),
    ...hasSlips ? [SLIPS] : [],
    TOTAL,
    ...isAnyGiven ? byHandColumns(scheme) : [],
    STATUS,
  ], everyone);
}

/** The mark at the start makes Excel read UTF-8. No cell can be a formula. */
export function csvReport(
  scheme: Scheme,
  everyone: readonly Standing[],
): string {
  // Programs read these by position, so a new column goes at the end.
  const columns: Column[] = [
    STUDENT,
    ...taskColumns(scheme),
    TOTAL,
    ["Out of", () => outOf(scheme.tests)],
    STATUS,
    ["Remark", ({ remark }) => remark],
    ["Id", ({ id }) => id],
    ["Late", ({ late }) => late ? "late" : ""],
    SLIPS,
    ["If accepted", ({ marks, reason }) => reason ? "" : marks?.atBest],
  ];
  if (scheme.byHand.length > 0) {
    const most = finalOutOf(scheme);
    columns.push(...byHandColumns(scheme), ["Final out of", () => most]);
  }
  if (scheme.hasRequirements) columns.push(MISSING);
  const rows = rowsOf(columns, everyone);
  return stringify(rows, { bom: true, escape_formulas: true });
}

/** A name longer than this pushes only its own row out of line. */
const MAX_WIDTH = 40;

export function table(scheme: Scheme, everyone: readonly Standing[]): string {
  const rows = briefRows(scheme, everyone);
  const widths = rows[0].map((_, column) =>
    Math.min(MAX_WIDTH, Math.max(...rows.map((cells) => cells[column].length)))
  );
  return rows.map((cells) =>
    cells.map((cell, column) =>
      column === 0 || column === cells.length - 1
        ? cell.padEnd(widths[column])
        : cell.padStart(widths[column])
    ).join("  ").trimEnd()
  ).join("\n");
}
