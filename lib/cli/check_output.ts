/**
 * What `check` prints as it goes.
 *
 * @module
 */

import { nameOf } from "../grading/results.ts";
import type { OnResult } from "../grading/run_suite.ts";
import { formatFailure } from "../harness/failure.ts";
import { print } from "../terminal/stdio.ts";
import { paint } from "../terminal/style.ts";

/** One mistake can fail many transcripts, and would scroll itself out of sight. */
const FAILURES_IN_FULL = 3;

export function resultPrinter(): OnResult {
  const failures = new Set<string>();
  return ({ test, failure }) => {
    if (!failure) return print(`${paint("green", "ok")}   ${nameOf(test)}`);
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
    const title = failure.kind === "compile-error" ? "" : test.title;
    print(`${label} ${place} ${title}`.trimEnd());
    print(`${lines.map(coloured).join("\n")}\n`);
  };
}

function coloured(line: string, index: number): string {
  if (index === 0) return paint("bold", line);
  if (/^(expected|- +\d+) \|/.test(line)) return paint("green", line);
  return /^( {2}actual|\+ +) \|/.test(line) ? paint("red", line) : line;
}
