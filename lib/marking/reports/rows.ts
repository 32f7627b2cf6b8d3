/**
 * A class's marks as rows: for the gradebook, the terminal and the web page.
 *
 * @module
 */

import { stringify } from "csv-stringify/sync";
import { rounded, worthOf } from "../ledger.ts";
import { earnedIn, missingIn, outOf } from "../results.ts";
import type { Standing } from "../standing.ts";
import type { Scheme } from "../suite.ts";

/** A heading, and each student's cell under it. */
export type Column = readonly [
  string,
  (standing: Standing) => string | number | undefined,
];

const STUDENT: Column = ["Student", ({ name }) => name];
const SLIPS: Column = ["Slips", ({ marks }) => marks?.charge];
const TOTAL: Column = ["Total", ({ total }) => total];
const STATUS: Column = ["Status", ({ status }) => status];
const FINAL: Column = ["Final", ({ final }) => final];
const MISSING: Column = [
  "Missing names",
  ({ marks }) => marks && (missingIn(marks)?.join(", ") ?? "not checked"),
];

/** Gives the marks on offer, with those that are given by hand. */
export function finalOutOf({ tests, byHand }: Scheme): number {
  return rounded(outOf(tests) + worthOf(byHand));
}

function taskColumns({ tasks }: Scheme, bonusLabel: string = ""): Column[] {
  return tasks.map((task) => [
    task.name + (task.bonus ? bonusLabel : ""),
    ({ marks }) => marks && earnedIn(marks, task),
  ]);
}

function byHandColumns({ byHand }: Scheme): Column[] {
  const parts = byHand.map((
    { name },
    n,
  ): Column => [name, ({ byHand }) => byHand[n]]);
  return parts.length > 0 ? [...parts, FINAL] : [];
}

/** Gives the columns that a person wants to see at a glance. */
export function briefColumns(
  scheme: Scheme,
  everyone: readonly Standing[],
): Column[] {
  const isAnyGiven = everyone.some(({ byHand }) =>
    byHand.some((given) => given !== undefined)
  );
  return [
    STUDENT,
    ...taskColumns(scheme, " (bonus)"),
    ...scheme.slips || everyone.some(({ marks }) => marks?.charge)
      ? [SLIPS]
      : [],
    TOTAL,
    ...isAnyGiven ? byHandColumns(scheme) : [],
    STATUS,
  ];
}

function cellsOf(
  columns: readonly Column[],
  everyone: readonly Standing[],
): string[][] {
  return [
    columns.map(([heading]) => heading),
    ...everyone.map((standing) =>
      columns.map(([, cell]) => String(cell(standing) ?? ""))
    ),
  ];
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
    [
      "If accepted",
      ({ marks, reason }) =>
        marks?.questions.length && !reason ? marks.atBest : "",
    ],
    ...byHandColumns(scheme),
    ...scheme.byHand.length > 0
      ? [["Final out of", () => finalOutOf(scheme)] as const]
      : [],
    ...scheme.hasRequirements ? [MISSING] : [],
  ];
  return stringify(cellsOf(columns, everyone), {
    bom: true,
    escape_formulas: true,
  });
}

/** A name longer than this pushes only its own row out of line. */
const MAX_WIDTH = 40;

export function table(scheme: Scheme, everyone: readonly Standing[]): string {
  const rows = cellsOf(briefColumns(scheme, everyone), everyone);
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
