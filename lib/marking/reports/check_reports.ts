/**
 * The files that `check` can write for other tools to read.
 *
 * @module
 */

import XMLBuilder from "fast-xml-builder";
import { formatFailure } from "../../judge/compare/failure.ts";
import { withoutFlags } from "../../judge/compare/verdict.ts";
import { type Charge, costOf, rounded, worthOf } from "../ledger.ts";
import {
  type Marks,
  missingIn,
  missingLines,
  nameOf,
  outOf,
  type Result,
  testMarks,
} from "../results.ts";
import { doubtIn } from "../standing.ts";
import { faultsForStudent, faultText } from "./fault_text.ts";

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
  const earned = suites.flatMap(testMarks);
  const plain = (
    { fault: { failure, lines }, tests: [{ hidden }] }: Charge,
  ): object => {
    const { file, line, origin } = failure;
    return { file, line, ...lines[0], source: origin?.calls[0], hidden };
  };
  return jsonText({
    passed: results.length - failed,
    failed,
    marks: totalOf(suites),
    outOf: outOf(results.map(({ test }) => test)),
    tests: results.map(({ test, failure, seconds, judgedTo }, n) => ({
      file: test.file,
      title: test.title,
      task: test.task?.name,
      hidden: test.hidden,
      passed: !failure,
      marks: earned[n],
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
    slips: suites.flatMap(({ slips }) =>
      slips.filter(({ isOpen }) => !isOpen).map(plain)
    ),
    charge: Math.max(
      0,
      rounded(earned.reduce((a, b) => a + b, 0) - totalOf(suites)),
    ),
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
    ...suites.flatMap((marks) =>
      marks.slips.filter(({ fails }) => !fails).map((slip) => ({ slip, marks }))
    ).map(({ slip, marks }, n) => ({
      "@_name": `Slip ${n + 1}`,
      "@_classname": "wording",
      "@_file": slip.fault.failure.file,
      "@_time": "0.000",
      failure: {
        "@_type": "slip",
        "@_message": "A slip of wording.",
        "#text": faultText(slip, marks)[1],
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
  const earned = suites.flatMap(testMarks).map((marks) => ({ marks }));
  // It is the running total that is rounded, so that the shares add up exactly.
  const nth = (all: readonly { marks: number }[], n: number): number =>
    rounded(worthOf(all.slice(0, n + 1)) - worthOf(all.slice(0, n)));
  const hiddenUntil = ({ scheme }: Marks): string => scheme.reveal ?? "hidden";
  const visibilities = suites.flatMap((marks) =>
    marks.results.map(({ test }) =>
      test.hidden ? hiddenUntil(marks) : "visible"
    )
  );
  const tests = results.map(({ test, failure }, index) => {
    const share = nth(results.map(({ test }) => test), index);
    return {
      name: nameOf(test),
      score: failure ? Math.min(share, nth(earned, index)) : share,
      max_score: share,
      status: failure ? "failed" : "passed",
      output: failure ? formatFailure(withoutFlags(failure)) : "",
      output_format: "text",
      visibility: visibilities[index],
    };
  });
  const rest = rounded(
    tests.reduce((rest, { score }) => rest - score, totalOf(suites)),
  );
  const listing = (
    name: string,
    some: readonly Marks[],
    score: number,
    visibility: string,
  ): object[] => {
    const output = some.flatMap(faultsForStudent).join("\n\n");
    const failed = { status: "failed", output, output_format: "text" };
    return output ? [{ name, score, max_score: 0, ...failed, visibility }] : [];
  };
  // Whoever learns whether hidden tests pass can submit until they do.
  const hiding = suites.find(({ scheme }) =>
    scheme.tests.some(({ hidden }) => hidden)
  );
  const shown = suites.map(withoutHidden);
  const listings = [
    ...listing(
      "Faults, and what each costs",
      shown,
      hiding ? 0 : rest,
      "visible",
    ),
    ...hiding
      ? listing(
        "Faults, with those of hidden tests",
        suites,
        rest,
        hiddenUntil(hiding),
      )
      : [],
  ];
  return jsonText({
    score: totalOf(suites),
    execution_time: Math.ceil(secondsOf(results)),
    output: [
      ...shown.some(doubtIn)
        ? [
          "Part of this program could not be checked here. If you believe that it is right, ask for it to be checked by hand.",
        ]
        : [],
      ...suites.flatMap(missingLines),
    ].join("\n"),
    ...AS_TEXT,
    test_name_format: "text",
    tests: [...tests, ...listings].map((test, n) => ({
      ...test,
      number: String(n + 1),
    })),
  });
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
