/**
 * The files that `check` can write for other tools to read.
 *
 * @module
 */

import XMLBuilder from "fast-xml-builder";
import { formatFailure } from "../../harness/failure.ts";
import { withoutFlags } from "../../harness/verdict.ts";
import {
  type Marks,
  missingIn,
  missingLines,
  nameOf,
  needsMarker,
  outOf,
  type Result,
  rounded,
  type SlipIn,
  worthOf,
} from "../results.ts";
import { slipText, wordingParts } from "./slip_text.ts";

function resultsOf(suites: readonly Marks[]): Result[] {
  return suites.flatMap(({ results }) => results);
}

function totalOf(suites: readonly Marks[]): number {
  return rounded(suites.reduce((sum, { total }) => sum + total, 0));
}

function secondsOf(results: readonly Result[]): number {
  return results.reduce((total, { seconds }) => total + seconds, 0);
}

function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function jsonReport(suites: readonly Marks[]): string {
  const results = resultsOf(suites);
  const failed = results.filter(({ failure }) => failure).length;
  const plain = (
    { file, line, expected, printed, source, test }: SlipIn,
  ): object => ({ file, line, expected, printed, source, hidden: test.hidden });
  return jsonText({
    passed: results.length - failed,
    failed,
    marks: totalOf(suites),
    outOf: outOf(results.map(({ test }) => test)),
    tests: results.map(({ test, failure, seconds }) => ({
      file: test.file,
      title: test.title,
      task: test.task?.name,
      hidden: test.hidden,
      passed: !failure,
      marks: failure ? 0 : test.marks,
      outOf: test.marks,
      seconds,
      failure,
    })),
    slips: suites.flatMap(({ slips }) => slips.map(plain)),
    charge: rounded(suites.reduce((sum, { charge }) => sum + charge, 0)),
    questions: suites.flatMap(({ questions }) => questions.map(plain)),
    missing: suites.flatMap((marks) => missingIn(marks) ?? []),
  });
}

/** GitLab drops tests of the same name and shows only a failure's body. */
export function junitReport(suites: readonly Marks[]): string {
  const results = resultsOf(suites);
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
    ...suites.flatMap(({ slips }) => slips).map((slip, n) => ({
      "@_name": `Slip ${n + 1}`,
      "@_classname": "wording",
      "@_file": slip.file,
      "@_time": "0.000",
      failure: {
        "@_type": "slip",
        "@_message": "A slip of wording.",
        "#text": slipText(slip, false),
      },
    })),
  ];
  const testsuite = {
    "@_name": "loaded-dice",
    "@_tests": testcase.length,
    "@_failures": testcase.filter(({ failure }) => failure).length,
    "@_errors": 0,
    "@_time": secondsOf(results).toFixed(3),
    testcase,
  };
  const builder = new XMLBuilder({
    ignoreAttributes: false,
    format: true,
    suppressBooleanAttributes: false,
  });
  const xml = builder.build({ testsuites: { testsuite } });
  return `<?xml version="1.0" encoding="UTF-8"?>\n${xml}`;
}

/** Unless it is told otherwise, Gradescope renders output as HTML. */
const AS_TEXT = { output_format: "text", test_output_format: "text" };

export function gradescopeReport(suites: readonly Marks[]): string {
  const results = resultsOf(suites);
  const doubtful = results.some(({ failure }) => needsMarker(failure));
  // It is the running total that is rounded, so that the shares add up exactly.
  const upTo = (count: number): number =>
    worthOf(results.slice(0, count).map(({ test }) => test));
  const tests = results.map(({ test, failure }, index) => {
    const share = rounded(upTo(index + 1) - upTo(index));
    return {
      name: nameOf(test),
      number: String(index + 1),
      score: failure ? 0 : share,
      max_score: share,
      status: failure ? "failed" : "passed",
      output: failure ? formatFailure(withoutFlags(failure)) : "",
      output_format: "text",
      visibility: test.hidden ? "hidden" : "visible",
    };
  });
  const wording = suites.filter(({ slips, questions }) =>
    slips.length + questions.length > 0
  ).map((marks, n) => ({
    name: "Wording",
    number: String(tests.length + n + 1),
    score: -marks.charge,
    max_score: 0,
    status: "failed",
    output: wordingParts(marks, true).join("\n\n"),
    output_format: "text",
    visibility: "visible",
  }));
  return jsonText({
    score: totalOf(suites),
    execution_time: Math.ceil(secondsOf(results)),
    output: [
      ...doubtful
        ? [
          "Part of this program could not be checked here. If you believe that it is right, ask for it to be checked by hand.",
        ]
        : [],
      ...suites.flatMap(missingLines),
    ].join("\n"),
    ...AS_TEXT,
    test_name_format: "text",
    tests: [...tests, ...wording],
  });
}

/** Tells a student on Gradescope why nothing was run, so that they resubmit. */
export function gradescopeRefusal(reason: string): string {
  const output = `This submission was not marked. ${reason}`;
  return jsonText({ score: 0, output, ...AS_TEXT, tests: [] });
}
