/**
 * Runs a suite's transcripts on a submission, one after another.
 *
 * @module
 */

import { errorLines } from "../harness/explain.ts";
import type { Failure } from "../harness/failure.ts";
import type { Program } from "../harness/run.ts";
import { visible } from "../harness/visible.ts";
import { lackCause, ownPlace } from "../programs/crash.ts";
import { type HandedIn, SubmissionError } from "../programs/handed_in.ts";
import { CompileError } from "../programs/language.ts";
import { withProgram } from "../programs/program.ts";
import type { ScratchRoot } from "../programs/scratch_root.ts";
import {
  type Choice,
  MissingProgram,
  type Submission,
  submissionFrom,
} from "../programs/submission.ts";
import type { Outcome } from "./results.ts";
import type { Suite, SuiteTest } from "./suite.ts";
import { judgeTests, type OnOutcome } from "./wording/judge.ts";

/** Builds a program for each entry point, and gives outcomes in the suite's order. */
export async function runSuiteOn(
  suite: Suite,
  handedIn: HandedIn,
  scratch: ScratchRoot,
  choice: Choice = {},
  onOutcome?: OnOutcome,
): Promise<Outcome[]> {
  const outcomes = new Map<SuiteTest, Outcome>();
  const hear: OnOutcome = (test, outcome) => {
    outcomes.set(test, outcome);
    onOutcome?.(test, outcome);
  };
  const failAll = (tests: readonly SuiteTest[], failure: Failure): void =>
    tests.forEach((test) => hear(test, { failure, slips: [], seconds: 0 }));

  const entries = suite.tasks.flatMap(({ entry }) => entry);
  const parts = Map.groupBy(
    suite.tests,
    ({ task }) => task?.entry.join("/") ?? "",
  );
  for (const tests of parts.values()) {
    const own = tests[0].task?.entry ?? [];
    const usual = [
      ...own,
      ...choice.usual ?? [],
      ...own.length > 0 ? [] : suite.entry,
    ];
    const others = own.length > 0
      ? entries.filter((name) => !own.includes(name))
      : undefined;
    let submission: Submission;
    try {
      submission = submissionFrom(
        handedIn,
        { ...choice, usual, others },
        suite.provided,
      );
    } catch (error) {
      // One task's program may be lacking, or in doubt, and the others be marked.
      const isMissing = error instanceof MissingProgram;
      if (
        !(error instanceof SubmissionError) || !isMissing && parts.size === 1
      ) throw error;
      failAll(
        tests,
        failureOf(
          isMissing ? "no-program" : "unsupported",
          usual[0] ?? handedIn.name,
          error.message,
        ),
      );
      continue;
    }
    try {
      await withProgram(
        scratch,
        submission,
        suite.limits,
        (runner) =>
          judgeTests(
            suite,
            tests,
            parsing((script) => runner.run(script), submission),
            submission.sources,
            hear,
          ),
      );
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      failAll(tests, compileFailure(error.message, submission));
    }
  }
  return suite.tests.map((test) => outcomes.get(test)!);
}

/** A language with no compiler finds its syntax errors as the program starts. */
function parsing(program: Program, { language }: Submission): Program {
  let hasRun = false;
  return async (script) => {
    const run = await program(script);
    // With nothing given to it, it would go the same way in every transcript.
    const isRefused = !hasRun && !script.args?.length &&
      run.ending.kind === "crash" &&
      run.output.length === 1 && language.isSyntaxError?.(run.errors);
    if (isRefused) throw new CompileError(run.errors);
    hasRun = true;
    return run;
  };
}

function failureOf(
  kind: Failure["kind"],
  file: string,
  cause: string,
): Failure {
  const parts = { context: [], rest: [], notes: [], errors: [] };
  return {
    kind,
    file: visible(file),
    line: 1,
    column: 1,
    cause: visible(cause),
    ...parts,
  };
}

function compileFailure(message: string, submission: Submission): Failure {
  const first = message.match(/^.*\berror\b.*/m)?.[0] ?? "";
  const place = ownPlace(`${first}\n${message}`, submission);
  const [, file = submission.entry.path, line = 1] =
    place?.match(/(.*):(\d+)/) ?? [];
  const lack = submission.language.lackIn?.(message);
  return {
    ...lack
      ? failureOf("unsupported", file, lackCause(lack))
      : failureOf("compile-error", file, "The program does not compile."),
    line: Number(line),
    errors: errorLines(message),
  };
}
