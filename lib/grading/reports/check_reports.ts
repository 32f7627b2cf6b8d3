/**
 * The files that `check` can write for other tools to read.
 *
 * @module
 */

import XMLBuilder from "fast-xml-builder";
import { formatFailure } from "../../harness/failure.ts";
import {
  nameOf,
  needsMarker,
  type Result,
  rounded,
  scoreOf,
} from "../results.ts";

function secondsOf(results: readonly Result[]): number {
  return results.reduce((total, { seconds }) => total + seconds, 0);
}

function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function jsonReport(results: readonly Result[]): string {
  const failed = results.filter(({ failure }) => failure).length;
  return jsonText({
    passed: results.length - failed,
    failed,
    ...scoreOf(results),
    tests: results.map(({ test, failure, seconds }) => ({
      file: test.transcript.file,
      title: test.title,
      task: test.task?.name,
      hidden: test.hidden,
      passed: !failure,
      marks: failure ? 0 : test.marks,
      outOf: test.marks,
      seconds,
      failure,
    })),
  });
}

/** GitLab drops tests of the same name and shows only a failure's body. */
export function junitReport(results: readonly Result[]): string {
  const testsuite = {
    "@_name": "loaded-dice",
    "@_tests": results.length,
    "@_failures": results.filter(({ failure }) => failure).length,
    "@_errors": 0,
    "@_time": secondsOf(results).toFixed(3),
    testcase: results.map(({ test, failure, seconds }) => ({
      "@_name": nameOf(test),
      "@_classname": test.task?.name ?? "transcripts",
      "@_file": test.transcript.file,
      "@_time": seconds.toFixed(3),
      failure: failure && {
        "@_type": failure.kind,
        "@_message": failure.cause,
        "#text": formatFailure(failure),
      },
    })),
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

export function gradescopeReport(results: readonly Result[]): string {
  const doubtful = results.some(({ failure }) => needsMarker(failure));
  return jsonText({
    score: scoreOf(results).marks,
    execution_time: Math.ceil(secondsOf(results)),
    output: doubtful
      ? "Part of this program could not be checked here. If you believe that it is right, ask for it to be checked by hand."
      : "",
    ...AS_TEXT,
    test_name_format: "text",
    tests: results.map(({ test, failure }, index) => ({
      name: nameOf(test),
      number: String(index + 1),
      score: failure ? 0 : rounded(test.marks),
      max_score: rounded(test.marks),
      status: failure ? "failed" : "passed",
      output: failure ? formatFailure(failure) : "",
      output_format: "text",
      visibility: test.hidden ? "hidden" : "visible",
    })),
  });
}

/** Tells a student on Gradescope why nothing was run, so that they resubmit. */
export function gradescopeRefusal(reason: string): string {
  const output = `This submission was not marked. ${reason}`;
  return jsonText({ score: 0, output, ...AS_TEXT, tests: [] });
}
