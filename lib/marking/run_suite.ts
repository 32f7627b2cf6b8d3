/**
 * Runs a suite's transcripts on a submission, one after another.
 *
 * @module
 */

import { basename } from "node:path";
import type { Failure } from "../judge/compare/failure.ts";
import type { Program } from "../transcript/run.ts";
import { failedBy } from "../judge/fault.ts";
import type { Finding } from "../judge/group/findings.ts";
import { type Hooks, type Judged, judgeTests } from "../judge/judge.ts";
import {
  type HandedIn,
  isPartOfProgram,
  SubmissionError,
} from "../programs/handed_in.ts";
import { CompileError, mentions } from "../programs/language.ts";
import { withProgram } from "../programs/program.ts";
import type { ScratchRoot } from "../programs/scratch_root.ts";
import {
  type EntryChoice,
  MissingProgram,
  type Submission,
  submissionFrom,
} from "../programs/submission.ts";
import { compileFailure, failureOf, unmetFailure } from "./cannot_run.ts";
import { diagnosed } from "../judge/diagnosis/diagnosed.ts";
import { placeOf } from "../judge/diagnosis/places.ts";
import { sharedLines } from "../judge/diagnosis/too_soon.ts";
import { Tracing } from "../judge/diagnosis/trace.ts";
import { missingOf } from "./requires.ts";
import type { TestOutcome } from "./results.ts";
import type { Suite, SuiteTest } from "./suite.ts";
import { lackOfHiddenFile, lackOfOutsideFile } from "./withheld.ts";

type Pace = Pick<Hooks<SuiteTest>, "onStart" | "stopsAt">;

/**
 * Builds a program for each entry point, and gives outcomes in the suite's
 * order. With `stopsAt`, a test that is not reached has no faults.
 */
export async function runSuiteOn(
  suite: Suite,
  handedIn: HandedIn,
  scratch: ScratchRoot,
  choice: EntryChoice = {},
  pace: Pace = {},
): Promise<TestOutcome[]> {
  const parts = programsOf(suite);
  const outcomes = new Map<SuiteTest, TestOutcome>();
  const failAll = (tests: readonly SuiteTest[], failure: Failure): void =>
    tests.forEach((test) =>
      outcomes.set(test, { ...failedBy(failure), seconds: 0 })
    );

  for (const tests of parts) {
    const pick = (without?: string[]): Submission =>
      submissionFor(suite, tests[0], handedIn, { ...choice, without });
    let submission: Submission;
    try {
      submission = pick();
    } catch (error) {
      // One task's program may be lacking, or in doubt, and the others be marked.
      const isMissing = error instanceof MissingProgram;
      const isInDoubt = error instanceof SubmissionError && parts.length > 1;
      if (!isMissing && !isInDoubt) throw error;
      const [file = handedIn.name] = usualEntries(suite, tests[0], choice);
      const kind = isMissing ? "no-program" : "unsupported";
      failAll(tests, failureOf(kind, file, error.message));
      continue;
    }
    try {
      let all = await judgeOn(suite, tests, submission, scratch, pace);
      // A transcript may be of a first run, and a file be left over from the student's own.
      const own = faultsIn(all) > 0 ? ownData(submission, handedIn) : [];
      if (own.length > 0) {
        const { stopsAt } = pace;
        const bare = await judgeOn(suite, tests, pick(own), scratch, {
          stopsAt,
        })
          .catch((e) => e instanceof CompileError ? all : Promise.reject(e));
        if (faultsIn(bare) < faultsIn(all)) all = bare;
      }
      for (const { test, outcome } of all) outcomes.set(test, outcome);
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      failAll(tests, compileFailure(error, submission));
    }
  }
  return suite.tests.map((test) =>
    outcomes.get(test) ?? { faults: [], seconds: 0 }
  );
}

function faultsIn(all: readonly Judged[]): number {
  return all.flatMap(({ judgement }) => judgement.faults).length;
}

/** Lists the data files that came with a program, and that its source names. */
function ownData({ files, sources }: Submission, handedIn: HandedIn): string[] {
  return [...handedIn.files].filter(([path, bytes]) =>
    files[path] === bytes && !isPartOfProgram(path) &&
    sources.some(({ text }) => mentions(text, basename(path)))
  ).map(([path]) => path);
}

/** Groups a suite's tests by the program that they are for. */
export function programsOf({ tests }: Suite): SuiteTest[][] {
  const programOf = ({ task, driver }: SuiteTest): string =>
    driver?.path ?? task?.entry.join("/") ?? "";
  return [...Map.groupBy(tests, programOf).values()];
}

/** Picks out the program that a test is judged on. */
export function submissionFor(
  suite: Suite,
  test: SuiteTest,
  handedIn: HandedIn,
  choice: EntryChoice,
): Submission {
  const { task, driver } = test;
  const usual = usualEntries(suite, test, choice);
  const others = task?.entry.length
    ? suite.tasks.flatMap(({ entry }) => entry)
      .filter((name) => !task.entry.includes(name))
    : undefined;
  const given = suite.whole().flatMap(({ given = {} }) => Object.keys(given));
  const left = suite.whole().flatMap(({ leaves = [] }) => leaves);
  const without = [...given, ...left, ...choice.without ?? []];
  const fullChoice = { ...choice, usual, others, driver, without };
  return submissionFrom(handedIn, fullChoice, suite.provided);
}

function usualEntries(
  suite: Suite,
  { task }: SuiteTest,
  { usual = [] }: EntryChoice,
): string[] {
  return task?.entry.length
    ? [...task.entry, ...usual]
    : [...usual, ...suite.entry];
}

/** Judges one program, and looks into each fault. Throws {@linkcode CompileError}. */
export function judgeOn(
  suite: Suite,
  tests: readonly SuiteTest[],
  submission: Submission,
  scratch: ScratchRoot,
  { onStart, stopsAt }: Pace = {},
): Promise<(Judged<SuiteTest> & { outcome: TestOutcome })[]> {
  const { sources } = submission;
  return withProgram(scratch, submission, suite.limits, async (runner) => {
    let withholds = true;
    const program = parsing(
      (script) => runner.run({ ...script, withholds }),
      submission,
    );
    const all = await judgeTests(suite, tests, program, {
      stopsAt,
      onStart(test): void {
        withholds = !test.hidden;
        onStart?.(test);
      },
      async lookInto(findings): Promise<Failure[]> {
        // A process that has seen a hidden transcript could repeat it in a shown one.
        if (tests.some(({ hidden }) => hidden)) await runner.close();
        const shared = sharedLines(suite.whole());
        const tracing = new Tracing(program, sources, suite.tolerate, shared);
        const traced = new Map<Finding, Failure>();
        for (const each of findings) {
          withholds = each.run.script?.withholds ?? true;
          const failure = await tracing.explained(each);
          // One line of a driver may print the results of many functions.
          const isDrivers = submission.driven &&
            placeOf(failure.origin?.calls[0] ?? "")[0].endsWith(
              basename(submission.entry.path),
            );
          traced.set(
            each,
            isDrivers ? { ...failure, origin: undefined } : failure,
          );
        }
        await runner.close();
        return await diagnosed(suite, traced, submission, scratch);
      },
    });
    const { declared } = runner;
    const outcomes = [];
    for (const judged of all) {
      let { test, seconds, judgement, run: { ending } } = judged;
      const lack =
        scratch.isSandboxed && lackOfOutsideFile(judged, submission) ||
        await lackOfHiddenFile(judged, submission, runner);
      if (lack) judgement = failedBy(failureOf("unsupported", test.file, lack));
      else if ("unmet" in ending && judgement.faults.length > 0) {
        judgement = failedBy(unmetFailure(ending.unmet!, test.file));
      }
      // A driver has only what it calls compiled.
      const missing = declared && !submission.driven
        ? missingOf(test.requires, declared, sources)
        : undefined;
      outcomes.push({ ...judged, outcome: { ...judgement, seconds, missing } });
    }
    return outcomes;
  });
}

/** A language with no compiler finds its syntax errors as the program starts. */
export function parsing(
  program: Program,
  { language, misencoded }: Submission,
): Program {
  let hasRun = false;
  return async (script) => {
    const run = await program(script);
    // With nothing given to it, it would go the same way in every transcript.
    const isRefused = !hasRun &&
      (!script.setup?.args?.length || misencoded.length > 0) &&
      run.ending.kind === "crash" &&
      run.output.length === 1 && language.isSyntaxError?.(run.errors);
    if (isRefused) throw new CompileError(run.errors);
    hasRun = true;
    return run;
  };
}
