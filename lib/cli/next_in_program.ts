/**
 * Finds a Java or Python starter's next step, by judging its runs in order.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { basename, join, normalize } from "node:path";
import { runSuiteOn } from "../marking/run_suite.ts";
import { readSuite, type Test } from "../marking/suite.ts";
import { type Failure, formatFailure } from "../judge/compare/failure.ts";
import { parseTranscript } from "../transcript/parse.ts";
import { withoutFlags } from "../judge/compare/verdict.ts";
import { visible } from "../transcript/visible.ts";
import { type HandedIn, readHandedIn } from "../programs/handed_in.ts";
import { languageOf } from "../programs/languages/index.ts";
import type { ScratchRoot } from "../programs/scratch_root.ts";
import type { Setback } from "../starter/exercises.ts";
import {
  CLASSES_FOLDER,
  type PlannedRun,
  type PlannedStep,
  planOf,
} from "../starter/plan.ts";
import type { Starter } from "../starter/starter.ts";
import type { Catalog } from "./catalog.ts";
import { findOne } from "./suite_flags.ts";
import { type NextStep, notRunning } from "./step_output.ts";

interface FaultyRun {
  readonly run: PlannedRun;
  readonly failure: Failure;
}

export async function nextInProgram(
  path: string,
  tasks: readonly Starter[],
  catalog: Catalog,
  scratch: ScratchRoot,
): Promise<NextStep> {
  const classes = join(path, CLASSES_FOLDER);
  const handedIn = readHandedIn(path);
  const hasClasses = existsSync(join(classes, "suite.json"));
  const plan = planOf(tasks, await catalog.bundled(), hasClasses);
  const nameOf = ({ copy, file }: PlannedRun): string =>
    existsSync(join(path, copy)) ? copy : file;

  /** Judges every run of one suite, so that it is built only once. */
  async function firstFault(root: string): Promise<FaultyRun | undefined> {
    const suite = readSuite(
      await findOne(root === CLASSES_FOLDER ? classes : root, catalog),
    );
    const runs = plan.flatMap((step) => step.runs);
    const runOf = ({ file }: Test): PlannedRun =>
      runs.find((run) => isAt(file, run.file))!;
    const tests = runs.flatMap(({ file }) =>
      suite.tests.filter((test) => isAt(test.file, file))
    );
    const stopsAt = (failure: Failure, test: Test): boolean =>
      !isExcused(failure, runOf(test));
    const outcomes = await runSuiteOn(
      { ...suite, tests },
      handedIn,
      scratch,
      {},
      { stopsAt },
    );
    return tests.flatMap((test, n) =>
      outcomes[n].faults.map(({ failure }) => ({ run: runOf(test), failure }))
        .filter(({ failure }) => stopsAt(failure, test))
    )[0];
  }

  const faults = new Map<string, FaultyRun | undefined>();
  const steps = plan.map(({ work, runs }) => ({
    name: nameOf(runs[0]),
    title: work,
  }));
  for (const [done, step] of plan.entries()) {
    const [root] = step.suite.split("/");
    if (!faults.has(root)) faults.set(root, await firstFault(root));
    const fault = faults.get(root);
    if (!fault || !step.runs.includes(fault.run)) continue;

    const { run, failure } = fault;
    const file = isAt(failure.file, run.file) ? nameOf(run) : failure.file;
    const told = setbackOf({ ...failure, file });
    if (failure.kind === "compile-error") return notRunning(told);
    const setback = standInFor(step, tasks[0], handedIn) ??
      { ...told, about: parseTranscript(run.text).title };
    const { starter: { title }, hints } = step;
    return { title, steps, done, setback, logs: [], hints };
  }
  const { title } = tasks.at(-1)!;
  return { title, steps, done: steps.length, logs: [], hints: [] };
}

/**
 * The methods that a driver calls are the student's to rename. And in a run that
 * only enters a game, what follows the game's first line is that game's to tell.
 */
function isExcused(failure: Failure, { enters, text }: PlannedRun): boolean {
  const first = text.split("\n").findIndex((line) => /^\{\{not "/.test(line));
  const isInGame = failure.line > first + 1 &&
    ["crash", "limit", "early-input"].includes(failure.kind);
  return failure.kind === "missing-name" ||
    enters && (isInGame || Boolean(setbackOf(failure).unwritten));
}

/** Finds the line that still says, in a game's place, that it is not written. */
function standInFor(
  { suite }: PlannedStep,
  { unfinished = {} }: Starter,
  { files }: HandedIn,
): Setback | undefined {
  const name = basename(suite);
  const call = new RegExp(`^[^/#\\n]*print\\w*\\("${unfinished[name]}"`);
  for (const [file, bytes] of files) {
    if (!languageOf(file)) continue;
    const lines = new TextDecoder().decode(bytes).split("\n");
    const index = lines.findIndex((line) => call.test(line));
    if (index === -1) continue;
    const message =
      `Next, make ${name}() play the game, in place of its message.`;
    return { message, unwritten: name, place: `${visible(file)}:${index + 1}` };
  }
  return undefined;
}

function isAt(path: string, file: string): boolean {
  return path.endsWith(normalize(file));
}

/** A starter's own `throw` is no crash, but the next thing to write. */
function setbackOf(failure: Failure): Setback {
  const stub =
    /(?:UnsupportedOperationException|NotImplementedError): Write (.*)/;
  const [, what] = failure.cause.match(stub) ?? [];
  return what
    ? {
      message: `Next, write ${visible(what)}.`,
      place: failure.site,
      unwritten: what,
    }
    : { message: formatFailure(withoutFlags(failure)), failure };
}
