/**
 * The files that `check` can write for other tools to read.
 *
 * @module
 */

import XMLBuilder from "fast-xml-builder";
import { formatFailure } from "../../judge/compare/failure.ts";
import { withoutFlags } from "../../judge/compare/verdict.ts";
import { jsonText } from "../json.ts";
import { type Charge, costOf, rounded, sumOf } from "../ledger.ts";
import {
  earnedIn,
  type Marks,
  outOf,
  type TestResult,
  worthOfTask,
} from "../results.ts";
import { doubtIn } from "../standing.ts";
import { faultText, priceLine } from "./fault_text.ts";
import { faultsForStudent, missingLines, nameOf } from "./feedback.ts";

/** All the suites together, with marks for each test, which tools want. */
interface Totals {
  readonly results: readonly (TestResult & { earned: number })[];
  readonly total: number;
  readonly seconds: number;
}

function totalsOf(suites: readonly Marks[]): Totals {
  const results = suites.flatMap((marks) =>
    marks.results.map((each) => ({ ...each, earned: earnedBy(each, marks) }))
  );
  return {
    results,
    total: sumOf(suites.map(({ total }) => total)),
    seconds: results.reduce((sum, { seconds }) => sum + seconds, 0),
  };
}

/** A task's loss is shared among its failed tests. What they cannot bear comes off the total. */
function earnedBy({ test, failure }: TestResult, marks: Marks): number {
  if (!failure) return test.marks;
  const { task } = test;
  const failed = marks.results.filter((r) => r.failure && r.test.task === task);
  const loss = worthOfTask(marks.scheme, task) - earnedIn(marks, task);
  const kept = test.marks - loss / failed.length;
  return kept < 0.01 ? 0 : kept;
}

export function jsonReport(suites: readonly Marks[]): string {
  const { results, total } = totalsOf(suites);
  const failed = results.filter(({ failure }) => failure).length;
  const plain = ({ fault, tests: [{ hidden }] }: Charge): object => {
    const { file, line, origin } = fault.failure;
    return { file, line, ...fault.lines[0], source: origin?.calls[0], hidden };
  };
  const earned = results.reduce((sum, { earned }) => sum + earned, 0);
  return jsonText({
    passed: results.length - failed,
    failed,
    marks: total,
    outOf: outOf(results.map(({ test }) => test)),
    tests: results.map(({ test, earned, failure, seconds, judgedTo }) => ({
      file: test.file,
      title: test.title,
      task: test.task?.name,
      hidden: test.hidden,
      passed: !failure,
      marks: earned,
      outOf: test.marks,
      seconds,
      failure,
      judgedTo,
    })),
    faults: suites.flatMap(({ charges }) => charges).map((charge) => ({
      kind: charge.fault.kind,
      id: charge.fault.id,
      cost: costOf(charge),
      files: charge.tests.map(({ file }) => file),
      failure: charge.fault.failure,
    })),
    slips: suites.flatMap(({ slips }) => slips)
      .filter(({ isOpen }) => !isOpen).map(plain),
    charge: Math.max(0, rounded(earned - total)),
    questions: suites.flatMap(({ questions }) => questions).map(plain),
    missing: suites.flatMap(({ missing = [] }) => missing),
  });
}

/** GitLab drops tests of the same name and shows only a failure's body. */
export function junitReport(suites: readonly Marks[]): string {
  const { results, seconds } = totalsOf(suites);
  const slips = suites.flatMap(({ slips }) => slips);
  const testcase = [
    ...results.map(({ test, failure, seconds }) => ({
      "@_name": nameOf(test),
      "@_classname": test.task?.name ?? "transcripts",
      "@_file": test.file,
      "@_time": seconds.toFixed(3),
      failure: failure && {
        "@_type": failure.kind,
        "@_message": failure.cause,
        "#text": formatFailure(failure),
      },
    })),
    ...slips.filter(({ fails }) => !fails).map((slip, n) => ({
      "@_name": `Slip ${n + 1}`,
      "@_classname": "wording",
      "@_file": slip.fault.failure.file,
      "@_time": "0.000",
      failure: {
        "@_type": "slip",
        "@_message": "A slip of wording.",
        "#text": `${faultText(slip)}\n${priceLine(slip)}`,
      },
    })),
  ];
  const testsuite = {
    "@_name": "loaded-dice",
    "@_tests": testcase.length,
    "@_failures": testcase.filter(({ failure }) => failure).length,
    "@_errors": 0,
    "@_time": seconds.toFixed(3),
    testcase,
  };
  const xml = new XMLBuilder({
    ignoreAttributes: false,
    format: true,
    suppressBooleanAttributes: false,
  }).build({ testsuites: { testsuite } });
  return `<?xml version="1.0" encoding="UTF-8"?>\n${xml}`;
}

/** Unless it is told otherwise, Gradescope renders output as HTML. */
const AS_TEXT = { output_format: "text", test_output_format: "text" };

export function gradescopeReport(suites: readonly Marks[]): string {
  const { results, total, seconds } = totalsOf(suites);
  const shares = sharesOf(results.map(({ test }) => test.marks));
  const scores = sharesOf(results.map(({ earned }) => earned));
  const visibilities = suites.flatMap(({ scheme: { tests, reveal } }) =>
    tests.map(({ hidden }) => hidden ? reveal ?? "hidden" : "visible")
  );
  const tests = results.map(({ test, failure }, n) => ({
    name: nameOf(test),
    score: failure ? Math.min(shares[n], scores[n]) : shares[n],
    max_score: shares[n],
    status: failure ? "failed" : "passed",
    output: failure ? formatFailure(withoutFlags(failure)) : "",
    output_format: "text",
    visibility: visibilities[n],
  }));

  // Whoever learns whether hidden tests pass can submit until they do.
  const rest = sumOf([total, ...tests.map(({ score }) => -score)]);
  const hiding = visibilities.find((each) => each !== "visible");
  const shown = suites.map(withoutHidden);
  const listings = [
    listing("Faults, and what each costs", shown, hiding ? 0 : rest, "visible"),
    hiding &&
    listing("Faults, with those of hidden tests", suites, rest, hiding),
  ].filter((each) => typeof each === "object");

  const notes = suites.flatMap(missingLines);
  if (shown.some(doubtIn)) {
    notes.unshift(
      "Part of this program could not be checked here. If you believe that it is right, ask for it to be checked by hand.",
    );
  }
  return jsonText({
    score: total,
    execution_time: Math.ceil(seconds),
    output: notes.join("\n"),
    ...AS_TEXT,
    test_name_format: "text",
    tests: [...tests, ...listings]
      .map((test, n) => ({ ...test, number: String(n + 1) })),
  });
}

/** It is the running total that is rounded, so that the shares add up exactly. */
function sharesOf(marks: readonly number[]): number[] {
  return marks.map((_, n) =>
    rounded(sumOf(marks.slice(0, n + 1)) - sumOf(marks.slice(0, n)))
  );
}

/** Makes a test that lists the faults, if there are any. */
function listing(
  name: string,
  suites: readonly Marks[],
  score: number,
  visibility: string,
): object | undefined {
  const output = suites.flatMap(faultsForStudent).join("\n\n");
  if (!output) return undefined;
  const failed = { status: "failed", output, output_format: "text" };
  return { name, score, max_score: 0, ...failed, visibility };
}

/** Leaves out all that only a hidden transcript shows, and the total that it would move. */
function withoutHidden(marks: Marks): Marks {
  const results = marks.results.filter(({ test }) => !test.hidden);
  if (results.length === marks.results.length) return marks;
  const charges = marks.charges.filter(({ tests }) => !tests[0].hidden);
  return { ...marks, results, charges, questions: [] };
}

/** Tells a student on Gradescope why nothing was run, so that they resubmit. */
export function gradescopeRefusal(reason: string): string {
  const output = `This submission was not marked. ${reason}`;
  return jsonText({ score: 0, output, ...AS_TEXT, tests: [] });
}
