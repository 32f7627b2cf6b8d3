/**
 * Runs a suite's transcripts on a submission, one after another.
 *
 * @module
 */

import { basename } from "node:path";
import type { Failure } from "../judge/compare/failure.ts";
import type { Program } from "../transcript/run.ts";
import { failedBy } from "../judge/fault.ts";
import type { Finding } from "../judge/findings.ts";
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
  type Choice,
  MissingProgram,
  type Submission,
  submissionFrom,
} from "../programs/submission.ts";
import { compileFailure, failureOf, unmetFailure } from "./cannot_run.ts";
import { diagnosed } from "./diagnosis/diagnosed.ts";
import { placeOf } from "./diagnosis/places.ts";
import { sharedLines } from "./diagnosis/too_soon.ts";
import { Tracing } from "./diagnosis/trace.ts";
import { missingOf } from "./requires.ts";
import type { Outcome } from "./results.ts";
import type { Suite, SuiteTest, Task } from "./suite.ts";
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
  choice: Choice = {},
  pace: Pace = {},
): Promise<Outcome[]> {
  const outcomes = new Map<SuiteTest, Outcome>();
  const failAll = (tests: readonly SuiteTest[], failure: Failure): void =>
    tests.forEach((test) =>
      outcomes.set(test, { ...failedBy(failure), seconds: 0 })
    );

  const parts = programsOf(suite);
  for (const tests of parts) {
    let submission: Submission;
    try {
      submission = submissionFor(suite, tests[0], handedIn, choice);
    } catch (error) {
      // One task's program may be lacking, or in doubt, and the others be marked.
      const isMissing = error instanceof MissingProgram;
      if (
        !(error instanceof SubmissionError) || !isMissing && parts.length === 1
      ) throw error;
      failAll(
        tests,
        failureOf(
          isMissing ? "no-program" : "unsupported",
          usualEntries(suite, tests[0].task, choice)[0] ?? handedIn.name,
          error.message,
        ),
      );
      continue;
    }
    try {
      let all = await judgeOn(suite, tests, submission, scratch, pace);
      // A transcript may be of a first run, and a file be left over from the student's own.
      const without = failuresIn(all) > 0 ? ownData(submission, handedIn) : [];
      if (without.length > 0) {
        const bare = submissionFor(suite, tests[0], handedIn, {
          ...choice,
          without,
        });
        const others = await judgeOn(suite, tests, bare, scratch, {
          stopsAt: pace.stopsAt,
        }).catch(
          (error) => {
            if (!(error instanceof CompileError)) throw error;
          },
        );
        if (others && failuresIn(others) < failuresIn(all)) all = others;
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

function failuresIn(all: readonly Judged[]): number {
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
  return [
    ...Map.groupBy(
      tests,
      ({ task, driver }) => driver?.path ?? task?.entry.join("/") ?? "",
    ).values(),
  ];
}

/** Picks out the program that a test is judged on. */
export function submissionFor(
  suite: Suite,
  { task, driver }: SuiteTest,
  handedIn: HandedIn,
  choice: Choice,
): Submission {
  const usual = usualEntries(suite, task, choice);
  const others = task?.entry.length
    ? suite.tasks.flatMap(({ entry }) => entry)
      .filter((name) => !task.entry.includes(name))
    : undefined;
  const named = suite.whole().flatMap((
    { given = {}, leaves = [] },
  ) => [...Object.keys(given), ...leaves]);
  const without = [...named, ...choice.without ?? []];
  return submissionFrom(
    handedIn,
    { ...choice, usual, others, driver, without },
    suite.provided,
  );
}

function usualEntries(
  suite: Suite,
  task: Task | undefined,
  { usual = [] }: Choice,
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
): Promise<(Judged<SuiteTest> & { outcome: Outcome })[]> {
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
        const tracing = new Tracing(
          program,
          sources,
          suite.tolerate,
          sharedLines(suite.whole()),
        );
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
      const { test, seconds } = judged;
      const lack =
        scratch.isSandboxed && lackOfOutsideFile(judged, submission) ||
        await lackOfHiddenFile(
          judged,
          submission,
          (script) => runner.run(script),
        );
      const { ending } = judged.run;
      const judgement = lack
        ? failedBy(failureOf("unsupported", test.file, lack))
        : "unmet" in ending && judged.judgement.faults.length > 0
        ? failedBy(unmetFailure(ending.unmet!, test.file))
        : judged.judgement;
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
