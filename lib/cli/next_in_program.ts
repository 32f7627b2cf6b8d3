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
import type { NextStep } from "./step_output.ts";

export async function nextInProgram(
  path: string,
  tasks: readonly Starter[],
  catalog: Catalog,
  scratch: ScratchRoot,
): Promise<NextStep> {
  const classes = join(path, CLASSES_FOLDER);
  const handedIn = readHandedIn(path);
  const plan = planOf(
    tasks,
    await catalog.bundled(),
    existsSync(join(classes, "suite.json")),
  );
  const nameOf = ({ copy, file }: PlannedRun): string =>
    existsSync(join(path, copy)) ? copy : file;
  const steps = plan.map(({ work, runs }) => ({
    name: nameOf(runs[0]),
    title: work,
  }));
  const runs = plan.flatMap((step, done) =>
    step.runs.map((run) => ({ ...run, step, done }))
  );

  // Each suite is built once, and the earliest failure of any is the one to tell.
  let first: { at: number; failure: Failure } | undefined;
  for (const root of new Set(plan.map(({ suite }) => suite.split("/")[0]))) {
    const suite = readSuite(
      await findOne(root === CLASSES_FOLDER ? classes : root, catalog),
    );
    const tests = runs.slice(0, first?.at).flatMap(({ file }, at) =>
      suite.tests.filter((test) => isAt(test.file, file))
        .map((test) => ({ ...test, at }))
    );
    const stopsAt = (failure: Failure, { file }: Test): boolean =>
      !isExcused(failure, runs.find((run) => isAt(file, run.file))!);
    const outcomes = await runSuiteOn(
      { ...suite, tests },
      handedIn,
      scratch,
      {},
      { stopsAt },
    );
    first = tests.flatMap((test, n) =>
      outcomes[n].faults.filter(({ failure }) =>
        stopsAt(failure, test)
      )
        .map(({ failure }) => ({ at: test.at, failure }))
    )[0] ?? first;
  }

  if (!first) {
    const { title } = tasks.at(-1)!;
    return { title, steps, done: steps.length, logs: [], hints: [] };
  }
  const { step: { starter: { title }, hints }, done, file } = runs[first.at];
  const { failure } = first;
  const standIn = standInFor(runs[first.at].step, tasks[0], handedIn);
  const { title: about } = parseTranscript(runs[first.at].text);
  const setback = setbackOf(
    isAt(failure.file, file)
      ? { ...failure, file: nameOf(runs[first.at]) }
      : failure,
  );
  return failure.kind === "compile-error"
    ? { title, steps: [], done: 0, setback, logs: [], hints: [] }
    : {
      title,
      steps,
      done,
      setback: standIn ?? { ...setback, about },
      logs: [],
      hints,
    };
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
