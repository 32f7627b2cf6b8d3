/**
 * Builds a model, and copies of it with one small bug each, for the search.
 *
 * @module
 */

import { basename } from "node:path";
import { SeededChance } from "../../core/seeded_chance.ts";
import { parsing, programsOf, submissionFor } from "../../marking/run_suite.ts";
import type { Suite } from "../../marking/suite.ts";
import { judgeTests } from "../../judge/judge.ts";
import type { Failure } from "../../judge/compare/failure.ts";
import type { Program, Run } from "../../transcript/run.ts";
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
import { type Play, scriptOf } from "./play.ts";
import type { Addition } from "./saving.ts";
import { type Finding, search, type Setting } from "./search.ts";

/** Far above a first-year assignment: the plainest games menu has 700 lines. */
const MAX_MODEL = { lines: 2000, bytes: 200_000 };

/** The model itself fails a transcript, so nothing could be learned from its bugs. */
export class ModelFails extends Error {
  constructor(readonly failure: Failure) {
    super(failure.cause);
  }
}

export interface Strengthened {
  readonly findings: readonly Finding[];
  readonly additions: readonly Addition[];
  /** Those of them that would give away a hidden transcript's file or driver. */
  readonly toHide: ReadonlySet<Addition>;
  readonly crashes: readonly Play[];
}

export interface Options extends Pick<Setting, "isOver" | "onProgress"> {
  readonly entry?: string;
  readonly seed: bigint;
}

/** Throws {@linkcode ModelFails} or {@linkcode CompileError}. It writes nothing. */
export async function strengthen(
  suite: Suite,
  handedIn: HandedIn,
  scratch: ScratchRoot,
  options: Options,
): Promise<Strengthened> {
  const parts = programsOf(suite).map((tests) => ({
    tests,
    model: submissionFor(suite, tests[0], handedIn, options),
  }));
  const findings = new Map<string, Finding>();
  const [additions, crashes]: [Addition[], Play[]] = [[], []];
  const toHide = new Set<Addition>();
  for (const { tests, model } of parts) {
    const { bugs, literals } = await readModel(
      model.language,
      ownSources(model, handedIn, parts.map((part) => part.model.entry.path)),
    );
    // A file that several programs share has each of its bugs caught just once.
    const open = bugs.map((bug) => {
      const key = JSON.stringify(bug);
      if (!findings.has(key)) {
        findings.set(key, { bug, status: "untried", catchers: new Set() });
      }
      return findings.get(key)!;
    }).filter(({ status }) => status !== "caught" && status !== "exposed");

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
    const passed = await running(
      model,
      suite.limits,
      (run) => judgeTests(suite, tests, run),
    );
    const [fault] = passed.flatMap(({ judgement }) => judgement.faults);
    if (fault) throw new ModelFails(fault.failure);

    const limits = await running(
      model,
      suite.limits,
      (run) => limitsFor(run, passed.map((each) => each.run), suite.limits),
    );
    const found = await running(model, limits, (run) =>
      search(open, {
        ...options,
        model: run,
        passed,
        literals,
        tolerate: suite.tolerate,
        chance: new SeededChance(options.seed),
        withBug: (bug, use) =>
          running(edited(model, [bug]), limits, use).catch((error) => {
            if (!(error instanceof CompileError)) throw error;
          }),
      }));
    additions.push(...found.additions);
    crashes.push(...found.crashes);

    const shown = tests.filter(({ hidden }) => !hidden).map(({ transcript }) =>
      transcript.given ?? {}
    );
    for (const each of found.additions) {
      const isPublic = Object.entries(each.transcript.given ?? {})
        .every(([path, text]) => shown.some((given) => given[path] === text));
      if (!isPublic || each.driver && shown.length === 0) toHide.add(each);
    }

    const names = Object.keys(model.hiddenFiles).map((path) => basename(path));
    if (names.length === 0) continue;
    await running(model, suite.limits, async (run) => {
      for (const each of found.additions) {
        const { output } = await run({
          ...scriptOf(each.play),
          withholds: true,
        });
        const isAlike = each.play.run.output.every((text, n) =>
          text === output[n]
        );
        if (!isAlike || names.some((name) => mentions(each.text, name))) {
          toHide.add(each);
        }
      }
    });
  }
  return { findings: [...findings.values()], additions, toHide, crashes };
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
  const lines = text.split("\n").length;
  if (lines > MAX_MODEL.lines || text.length > MAX_MODEL.bytes) {
    throw new UserError(
      `${name} is too large to strengthen: ${lines} lines and ${
        Math.ceil(text.length / 1000)
      } kB. The limit is ${MAX_MODEL.lines} lines and ${
        MAX_MODEL.bytes / 1000
      } kB.`,
    );
  }
  return own.sort((a, b) => a.path < b.path ? -1 : 1);
}

/** Many bugs loop for ever, so a run gets only a few times what the model needs. */
async function limitsFor(
  model: Program,
  runs: readonly Run[],
  limits: Limits,
): Promise<Limits> {
  let slowest = 0;
  await model(runs[0].script!);
  for (const { script } of runs) {
    const start = performance.now();
    await model(script!);
    slowest = Math.max(slowest, (performance.now() - start) / 1000);
  }
  const longest = Math.max(...runs.map(({ output }) => output.join("").length));
  return {
    ...limits,
    seconds: Math.min(limits.seconds, Math.ceil(5 * slowest)),
    outputMB: Math.min(limits.outputMB, Math.ceil(longest / 1e4 + 0.1) / 10),
  };
}
