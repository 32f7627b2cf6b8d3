/**
 * Builds a model, and copies of it with one small bug each, for the search.
 *
 * @module
 */

import { basename } from "node:path";
import { SeededChance } from "../../core/seeded_chance.ts";
import { parsing, programsOf, submissionFor } from "../../marking/run_suite.ts";
import type { Suite, SuiteTest } from "../../marking/suite.ts";
import { judgeTests } from "../../judge/judge.ts";
import type { Failure } from "../../judge/compare/failure.ts";
import type { Program } from "../../transcript/run.ts";
import type { HandedIn } from "../../programs/handed_in.ts";
import {
  CompileError,
  isTestFile,
  mentions,
  stemOf,
} from "../../programs/language.ts";
import type { Limits } from "../../programs/limits.ts";
import { withProgram } from "../../programs/program.ts";
import type { ScratchRoot } from "../../programs/scratch_root.ts";
import { edited, type Submission } from "../../programs/submission.ts";
import { UserError } from "../../user_error.ts";
import { readModel } from "../bugs.ts";
import { ModelPlayer } from "./model.ts";
import type { Passed } from "./open_text.ts";
import { type Playthrough, scriptOf } from "./play.ts";
import type { Addition } from "./saving.ts";
import { BugSearch, type Quarry, type SearchHooks } from "./search.ts";

/** Far above a first-year assignment: the plainest games menu has 700 lines. */
const [MAX_LINES, MAX_KB] = [2000, 200];

/** The model itself fails a transcript, so nothing could be learned from its bugs. */
export class ModelFails extends Error {
  constructor(readonly failure: Failure) {
    super(failure.cause);
  }
}

export interface Strengthened {
  readonly quarries: Quarry[];
  readonly additions: Addition[];
  readonly crashes: Playthrough[];
}

interface StrengthenOptions extends Pick<SearchHooks, "isOver" | "onProgress"> {
  readonly entry?: string;
  readonly seed: bigint;
}

/** Throws {@linkcode ModelFails} or {@linkcode CompileError}. It writes nothing. */
export async function strengthen(
  suite: Suite,
  handedIn: HandedIn,
  scratch: ScratchRoot,
  options: StrengthenOptions,
): Promise<Strengthened> {
  const running = <T>(
    program: Submission,
    limits: Limits,
    use: (run: Program) => Promise<T>,
  ): Promise<T> =>
    withProgram(
      scratch,
      program,
      limits,
      (runner) => use(parsing((script) => runner.run(script), program)),
    );
  const parts = programsOf(suite).map((tests) => ({
    tests,
    model: submissionFor(suite, tests[0], handedIn, options),
  }));
  const entries = parts.map(({ model }) => model.entry.path);
  const quarries = new Map<string, Quarry>();
  const [additions, crashes]: [Addition[], Playthrough[]] = [[], []];
  for (const { tests, model } of parts) {
    const sources = ownSources(model, handedIn, entries);
    const { bugs, literals } = await readModel(model.language, sources);
    // A file that several programs share has each of its bugs caught just once.
    const open = bugs.map((bug) => {
      const key = JSON.stringify(bug);
      if (!quarries.has(key)) quarries.set(key, { bug, status: "untried" });
      return quarries.get(key)!;
    }).filter(({ status }) => status !== "caught" && status !== "exposed");

    const { passed, limits } = await running(
      model,
      suite.limits,
      (run) => measured(run, suite, tests),
    );
    await running(model, limits, async (run) => {
      const player = await ModelPlayer.of(
        run,
        passed,
        literals,
        suite.tolerate,
      );
      const search = new BugSearch(player, open, {
        ...options,
        chance: new SeededChance(options.seed),
        withBug: (bug, use) =>
          running(edited(model, [bug]), limits, use).catch((error) => {
            if (!(error instanceof CompileError)) throw error;
          }),
      });
      for (const addition of await search.run()) {
        addition.isHidden = await isTelltale(addition, tests, model, run);
        additions.push(addition);
      }
      crashes.push(...player.crashes.values());
    });
  }
  return { quarries: [...quarries.values()], additions, crashes };
}

/** Says whether a new transcript has a file, a driver or data that only hidden ones have. */
async function isTelltale(
  { transcript, text, play, driver }: Addition,
  tests: readonly SuiteTest[],
  { hiddenFiles }: Submission,
  model: Program,
): Promise<boolean> {
  const shown = tests.filter(({ hidden }) => !hidden);
  const isPublic = Object.entries(transcript.given ?? {}).every((
    [path, data],
  ) => shown.some((test) => test.transcript.given?.[path] === data));
  if (!isPublic || driver && shown.length === 0) return true;
  const names = Object.keys(hiddenFiles).map((path) => basename(path));
  if (names.length === 0) return false;
  const { output } = await model({ ...scriptOf(play), withholds: true });
  return names.some((name) => mentions(text, name)) ||
    play.run.output.some((said, n) => said !== output[n]);
}

/** Leaves out the course's libraries, tests, and the other tasks' programs. */
function ownSources(
  { sources, entry, language, driven }: Submission,
  { files, name }: HandedIn,
  entries: readonly string[],
): Submission["sources"] {
  const candidates = sources.filter(({ path }) =>
    path === entry.path ||
    files.has(path) && !entries.includes(path) && !isTestFile(path)
  );
  // A model's folder may hold other programs, so a file must be named or be no program.
  const own = [entry];
  for (const { text } of own) {
    own.push(
      ...candidates.filter((source) =>
        !own.includes(source) &&
        (mentions(text, stemOf(source.path)) ||
          !language.startsIn(source, sources))
      ),
    );
  }
  if (driven) own.shift();
  const text = own.map((source) => source.text).join("\n");
  const [lines, kB] = [text.split("\n").length, Math.ceil(text.length / 1000)];
  if (lines > MAX_LINES || kB > MAX_KB) {
    throw new UserError(
      `${name} is too large to strengthen: ${lines} lines and ${kB} kB. The limit is ${MAX_LINES} lines and ${MAX_KB} kB.`,
    );
  }
  return own.sort((a, b) => a.path < b.path ? -1 : 1);
}

/** Runs the suite. Many bugs loop for ever, so they get only a few times what this takes. */
async function measured(
  model: Program,
  suite: Suite,
  tests: readonly SuiteTest[],
): Promise<{ passed: Passed[]; limits: Limits }> {
  const passed = await judgeTests(suite, tests, model);
  const [fault] = passed.flatMap(({ judgement }) => judgement.faults);
  if (fault) throw new ModelFails(fault.failure);
  let slowest = 0;
  let longest = 0;
  for (const { run: { script, output } } of passed) {
    const start = performance.now();
    await model(script!);
    slowest = Math.max(slowest, (performance.now() - start) / 1000);
    longest = Math.max(longest, output.join("").length);
  }
  const { limits } = suite;
  const seconds = Math.min(limits.seconds, Math.ceil(5 * slowest));
  const outputMB = Math.min(
    limits.outputMB,
    Math.ceil(longest / 1e4 + 0.1) / 10,
  );
  return { passed, limits: { ...limits, seconds, outputMB } };
}
