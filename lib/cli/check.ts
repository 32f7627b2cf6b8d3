/**
 * `check`: replays transcripts against the built-in games or somebody's program.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isOfSuite } from "../marking/find.ts";
import * as reports from "../marking/reports/check_reports.ts";
import { countLine } from "../marking/reports/feedback.ts";
import { type Marks, marksOf, type TestOutcome } from "../marking/results.ts";
import { runSuiteOn } from "../marking/run_suite.ts";
import { readSuite, type Suite, type Test } from "../marking/suite.ts";
import { TranscriptError } from "../transcript/transcript.ts";
import { visible } from "../transcript/visible.ts";
import { failedBy } from "../judge/fault.ts";
import { replay } from "../dice/games.ts";
import { unzipped } from "../programs/archive.ts";
import { readHandedIn, SubmissionError } from "../programs/handed_in.ts";
import { languageOf } from "../programs/languages/index.ts";
import { ScratchRoot } from "../programs/scratch_root.ts";
import { commandLine } from "../programs/shell.ts";
import { checks } from "../starter/starter.ts";
import { print } from "../terminal/stdio.ts";
import { UserError } from "../user_error.ts";
import type { Catalog } from "./catalog.ts";
import { suiteLines } from "./check_output.ts";
import { defineCommand, type Given } from "./command.ts";
import { nextStepIn } from "./next_step.ts";
import { stepLines } from "./step_output.ts";
import { save } from "../save.ts";
import { sandboxFrom } from "./sandbox_flags.ts";
import { interruption } from "./signals.ts";
import {
  runOwnTests,
  type StarterFolder,
  starterHere,
} from "./starter_folder.ts";
import { unknown } from "./suggest.ts";
import {
  findAll,
  numberFrom,
  overridesFrom,
  SUITE_FLAGS,
} from "./suite_flags.ts";
import { ownCommand } from "./user_folder.ts";
import { watch } from "./watch.ts";
import { showProgress } from "./progress.ts";

const FLAGS = {
  program: { value: "PATH", help: "Check this source file, folder or zip" },
  watch: { help: "Check again whenever a file is saved" },
  all: { help: "Show every pass and fault, however many" },
  update: { help: "Rewrite the transcripts to suit a changed model solution" },
  undo: { help: "Take back the latest --update" },
  ...SUITE_FLAGS,
  "total-limit": { value: "SECONDS", help: "For all runs together (none)" },
  user: { value: "NAME", help: "As root, run the program as this user" },
  json: { value: "FILE", help: "Also write the results as JSON" },
  junit: { value: "FILE", help: "Also write JUnit XML" },
  gradescope: { value: "FILE", help: "Also write Gradescope's results.json" },
};

const OUR_GAMES =
  "This checks Loaded Dice's own games. For your program, add --program PATH.";

const NEED_PROGRAM = [
  "entry",
  "sandbox",
  "slips",
  "user",
  "total-limit",
  "update",
] as const;

const NOT_WITH_UPDATE = [
  "watch",
  "slips",
  "strict",
  "json",
  "junit",
  "gradescope",
] as const;

export default defineCommand({
  arguments: "[PATH...]",
  help: () =>
    `Replays transcripts against a program, or against the built-in games. A PATH is
a file, a folder, a bundled suite or a part of one. With none, all that are
bundled are replayed. In a folder that start wrote, the program is that folder.`,
  flags: FLAGS,

  async run(paths, flags, catalog): Promise<number> {
    if (flags.undo) {
      if (Object.keys(flags).length > 1) {
        throw new UserError("--undo takes no other flag.");
      }
      const { undoUpdate } = await import("./update.ts" as string);
      return await undoUpdate(paths, catalog);
    }
    const here = flags.update ? undefined : starterHere();
    const starter =
      here && resolve(flags.program ?? here.path) === resolve(here.path)
        ? here
        : undefined;
    if (starter?.suite) {
      flags = { ...flags, program: starter.path };
      if (paths.length === 0) paths = [starter.suite];
    } else if (starter && !flags.program && !paths.some(existsSync)) {
      const advice = "A TypeScript starter is checked by: deno test";
      if (Object.keys(flags).length > 0) throw new UserError(advice);
      print(advice);
      return runOwnTests(starter);
    }

    const { program, user, "total-limit": total } = flags;
    const stray = !program && NEED_PROGRAM.find((flag) => flags[flag]);
    if (stray) throw new UserError(`--${stray} needs --program.`);
    const totalSeconds = total
      ? numberFrom("total-limit", total, 1, 86400)
      : undefined;
    const interrupted = interruption();
    const hide = (await findAll(paths, catalog)).map(({ root }) => root);
    const sandbox = sandboxFrom(flags);
    const scratch = program
      ? new ScratchRoot({ sandbox, hide, user, totalSeconds })
      : undefined;
    if (flags.update) {
      const other = NOT_WITH_UPDATE.find((flag) => flags[flag]);
      if (other) throw new UserError(`--update does not go with --${other}.`);
      const { update } = await import("./update.ts" as string);
      const updated = update(paths, program, flags, catalog, scratch);
      return await Promise.race([updated, interrupted]);
    }
    const once = (): Promise<number> =>
      check(paths, flags, catalog, scratch, starter);
    if (!flags.watch) return await Promise.race([once(), interrupted]);

    const written = [flags.json, flags.gradescope].map((f) => f && resolve(f));
    const matters = (path: string): boolean =>
      !written.includes(resolve(path)) &&
      (languageOf(path) !== undefined || isOfSuite(path));
    const watched = program ? [program, ...paths] : paths;
    return await Promise.race([watch(watched, matters, once), interrupted]);
  },
});

async function check(
  paths: string[],
  flags: Given<typeof FLAGS>,
  catalog: Catalog,
  scratch?: ScratchRoot,
  starter?: StarterFolder,
): Promise<number> {
  const overrides = await overridesFrom(flags);
  const suites = (await findAll(paths, catalog))
    .map((found) => readSuite(found, overrides));

  const telling = {
    all: flags.all,
    replayOf: scratch && ((test: Test) => replayCommand(test, flags)),
  };
  const all: Marks[] = [];
  const lines = scratch ? [] : [OUR_GAMES];
  for (const suite of suites) {
    const outcomes = await (scratch
      ? runProgram(suite, flags, scratch)
      : runBuiltIn(suite, catalog));
    all.push(marksOf(suite, outcomes));
    if (scratch && lines.length > 0) {
      lines.push("");
    }
    lines.push(...suiteLines(all.at(-1)!, telling));
  }

  if (flags.json) save(flags.json, reports.jsonReport(all));
  if (flags.junit) save(flags.junit, reports.junitReport(all));
  if (flags.gradescope) save(flags.gradescope, reports.gradescopeReport(all));
  if (!scratch) lines.push("");
  else if (paths.length === 0) {
    lines.push("That was every bundled suite. Name yours: check SUITE …");
  }
  const isWrong = all.some(({ charges }) => charges.length > 0);
  const isPlain = Object.keys(flags).every((flag) =>
    ["program", "watch"].includes(flag)
  );
  const step = isWrong && isPlain && starter?.suite && paths.length === 1 &&
    await stepTowards(paths[0], starter, catalog, scratch!);
  const count = countLine(all.flatMap(({ results }) => results));
  print([...step || lines, count].join("\n"));
  return isWrong ? 1 : 0;
}

/** A half-written program fails in many ways, and only its next step is worth telling. */
async function stepTowards(
  suite: string,
  folder: StarterFolder,
  catalog: Catalog,
  scratch: ScratchRoot,
): Promise<string[] | undefined> {
  const all = Object.entries(await catalog.starters());
  const at = all.findIndex(([, each]) =>
    checks(suite, each) && checks(folder.suite!.split("/")[0], each)
  );
  if (at === -1) return undefined;
  const next = await nextStepIn(folder, catalog, scratch, all[at][0]);
  const isAhead = all.slice(at + 1).some(([, each]) =>
    each.title === next.title && !checks(suite, each)
  );
  return next.setback && !isAhead
    ? [...stepLines(next), "", "For every fault and your marks, add --all."]
    : undefined;
}

/** Writes the command that makes one test's run again, judged as it was here. */
function replayCommand({ file }: Test, flags: Given<typeof FLAGS>): string {
  const kept = Object.entries(flags)
    .filter(([name]) => name === "program" || name in SUITE_FLAGS)
    .flatMap(([name, value]) =>
      value === true ? [`--${name}`] : [`--${name}`, value]
    );
  return visible(commandLine([...ownCommand(), "replay", file, ...kept]));
}

async function runProgram(
  suite: Suite,
  { program, entry, gradescope }: Given<typeof FLAGS>,
  scratch: ScratchRoot,
): Promise<TestOutcome[]> {
  let started = 0;
  const onStart = (): void =>
    showProgress(`Checking ${++started} of ${suite.tests.length}… `);
  try {
    const handedIn = await unzipped(readHandedIn(program!));
    return await runSuiteOn(suite, handedIn, scratch, { entry }, { onStart });
  } catch (error) {
    if (gradescope && error instanceof SubmissionError) {
      save(gradescope, reports.gradescopeRefusal(error.message));
    }
    throw error;
  } finally {
    showProgress("");
  }
}

async function runBuiltIn(
  { tests, tolerate }: Suite,
  { games, defaultGame }: Catalog,
): Promise<TestOutcome[]> {
  const outcomes: TestOutcome[] = [];
  for (const { transcript } of tests) {
    const { name = defaultGame, line = 1 } = transcript.game ?? {};
    if (!Object.hasOwn(games, name)) {
      const { message } = await unknown("game", name, Object.keys(games));
      throw new TranscriptError(transcript.file, line, message);
    }
    const start = performance.now();
    const failure = await replay(games[name], transcript, { tolerate });
    outcomes.push({
      ...failure ? failedBy(failure) : { faults: [] },
      seconds: (performance.now() - start) / 1000,
    });
  }
  return outcomes;
}
