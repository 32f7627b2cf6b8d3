/**
 * Runs a suite's transcripts, one after another.
 *
 * @module
 */

import { errorLines } from "../harness/explain.ts";
import type { Failure } from "../harness/failure.ts";
import { visible } from "../harness/visible.ts";
import { type Replayer, replayerFor } from "../lineup/line_up.ts";
import { lackCause, ownPlace } from "../programs/crash.ts";
import { CompileError } from "../programs/language.ts";
import { withProgram } from "../programs/program.ts";
import type { Submission } from "../programs/submission.ts";
import type { ScratchRoot } from "../programs/scratch_root.ts";
import type { Result } from "./results.ts";
import type { Suite, Test } from "./suite.ts";

/** Hears of each result as it comes. */
export type OnResult = (result: Result) => void;

export async function runSuite(
  suite: Suite,
  replay: Replayer,
  onResult?: OnResult,
): Promise<Result[]> {
  const results = new Map<Test, Result>();
  // Hidden ones go last, so that no program can carry their text into another.
  for (const test of suite.tests.toSorted((a, b) => +a.hidden - +b.hidden)) {
    const start = performance.now();
    const failure = await replay(test.transcript, suite.tolerate);
    const seconds = (performance.now() - start) / 1000;
    results.set(test, { test, failure, seconds });
    onResult?.(results.get(test)!);
  }
  return suite.tests.map((test) => results.get(test)!);
}

/** Builds a submission and runs a suite on it. If it will not build, all fail. */
export async function runSuiteOn(
  suite: Suite,
  submission: Submission,
  scratch: ScratchRoot,
  onResult?: OnResult,
): Promise<Result[]> {
  try {
    return await withProgram(scratch, submission, suite.limits, (runner) => {
      const replay = replayerFor((script) => runner.run(script));
      return runSuite(suite, replay, onResult);
    });
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const failure = compileFailure(error.message, submission);
    return await runSuite(suite, () => Promise.resolve(failure), onResult);
  }
}

function compileFailure(message: string, submission: Submission): Failure {
  const first = message.match(/^.*\berror\b.*/m)?.[0] ?? "";
  const place = ownPlace(`${first}\n${message}`, submission);
  const [, file = submission.entry.path, line = 1] =
    place?.match(/(.*):(\d+)/) ?? [];
  const lack = submission.language.lackIn?.(message);
  return {
    kind: lack ? "unsupported" : "compile-error",
    file: visible(file),
    line: Number(line),
    column: 1,
    cause: lack ? lackCause(lack) : "The program does not compile.",
    context: [],
    rest: [],
    notes: [],
    errors: errorLines(message),
  };
}
