// Holds the fixtures to the verdicts that `check --json` gave in release 8febb45.
//
// In verdicts.json, a verdict is the exit status and then a sign for each of the
// suite's transcripts. One that is meant to move is edited there by hand.

import assert from "node:assert/strict";
import { GradesFolder } from "../lib/marking/grades_folder.ts";
import { jsonReport } from "../lib/marking/reports/check_reports.ts";
import { marksOf } from "../lib/marking/results.ts";
import json from "./fixtures/released/verdicts.json" with { type: "json" };
import { cli } from "./support.ts";

const RELEASED: Record<string, {
  transcripts: string[];
  /** A list where the verdict depends on what the machine has installed. */
  programs: Record<string, string | string[]>;
}> = json;

const SIGNS: Record<string, string> = {
  ".": "passed",
  "x": "failed",
  "L": "not-lined-up",
  "U": "unsupported",
};

interface Report {
  failed: number;
  slips: unknown[];
  tests: { file: string; passed: boolean; failure?: { kind: string } }[];
}

/** Runs `check SUITE --program PROGRAM`, and compares its verdicts. */
export async function checkAsReleased(
  cwd: string,
  suite: string,
  program: string,
  ...flags: string[]
) {
  const file = Deno.makeTempFileSync();
  try {
    const args = [suite, "--program", program, ...flags, "--json", file];
    const result = await cli(["check", ...args], { cwd });
    assert.notEqual(result.code, 2, result.err);
    const report = JSON.parse(Deno.readTextFileSync(file));
    const name = [program, ...flags].join(" ");
    assert.deepEqual(moved(suite, name, result.code, report), []);
    return result;
  } finally {
    Deno.removeSync(file);
  }
}

/**
 * Compares the verdicts of everybody whom `grade` has marked in `cwd`, running
 * nothing. The report and the status are worked out as `check` would.
 */
export function assertGradedAsReleased(
  cwd: string,
  suite: string,
  programOf = (student: string) => student,
) {
  const folder = new GradesFolder(`${cwd}/grades`);
  const { scheme, names } = folder.saved!;
  assert.ok(names.length > 0);
  const moves = names.flatMap((name) => {
    const { outcomes, problem } = folder.loadStudent(name);
    assert.ok(outcomes, `${programOf(name)}: ${problem?.remark}`);
    const report: Report = JSON.parse(jsonReport([marksOf(scheme, outcomes)]));
    const status = report.failed + report.slips.length > 0 ? 1 : 0;
    return moved(suite, programOf(name), status, report);
  });
  assert.deepEqual(moves, []);
}

/** Gives a sentence for each verdict that is not the released one. */
function moved(suite: string, program: string, status: number, report: Report) {
  const { transcripts, programs } = RELEASED[suite];
  const signs = transcripts.map((name) => {
    const test = report.tests.find(({ file }) =>
      `/${file}`.endsWith(`/${name}.transcript`)
    );
    assert.ok(test, `${suite} no longer has ${name}.`);
    const kind = test.passed ? "passed" : test.failure!.kind;
    return Object.keys(SIGNS).find((sign) => SIGNS[sign] === kind) ?? "x";
  });
  const now = `${status} ${signs.join("")}`;
  const allowed = [programs[program] ?? []].flat();
  if (allowed.includes(now)) return [];
  if (allowed.length === 0) {
    return [`verdicts.json lacks "${program}": "${now}"`];
  }
  const [, wasSigns] = allowed[0].split(" ");
  return [
    `${program}: "${allowed[0]}" is now "${now}"`,
    ...transcripts.flatMap((name, n) =>
      signs[n] === wasSigns[n]
        ? []
        : `  ${name}: ${SIGNS[wasSigns[n]]}, now ${SIGNS[signs[n]]}`
    ),
  ];
}
