/**
 * A class's marks as rows: for the gradebook, the terminal and the web page.
 *
 * @module
 */

import { stringify } from "csv-stringify/sync";
import type { Marked } from "../marking.ts";
import { outOf, scoreOf, taskMarks } from "../results.ts";
import type { Suite } from "../suite.ts";

export function heading(suite: Suite): string[] {
  const tasks = suite.tasks.map(({ name }) => name);
  return ["Student", ...tasks, "Total", "Out of", "Status", "Remark"];
}

export function row(suite: Suite, marked: Marked): string[] {
  const { name, results, status, remark } = marked;
  const marks = results
    ? [...taskMarks(suite, results), scoreOf(results).marks]
    : [...suite.tasks, "total"].map(() => "");
  return [name, ...marks, outOf(suite.tests), status, remark].map(String);
}

/** The mark at the start makes Excel read UTF-8. No cell can be a formula. */
export function csvReport(suite: Suite, everyone: readonly Marked[]): string {
  const rows = [heading(suite), ...everyone.map((each) => row(suite, each))];
  return stringify(rows, { bom: true, escape_formulas: true });
}

/** Lays out all but the remarks, which are too long for a terminal's table. */
export function table(suite: Suite, everyone: readonly Marked[]): string {
  const rows = [heading(suite), ...everyone.map((each) => row(suite, each))]
    .map((cells) => cells.slice(0, -1).toSpliced(-2, 1));
  const widths = rows[0].map((_, column) =>
    Math.max(...rows.map((cells) => cells[column].length))
  );
  return rows.map((cells) =>
    cells.map((cell, column) =>
      column === 0 || column === cells.length - 1
        ? cell.padEnd(widths[column])
        : cell.padStart(widths[column])
    ).join("  ").trimEnd()
  ).join("\n");
}
