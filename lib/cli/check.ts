/**
 * `check`: replays transcripts against the built-in games or somebody's program.
 *
 * @module
 */

import { resolve } from "node:path";
import * as reports from "../grading/reports/check_reports.ts";
import { markLines, type Result } from "../grading/results.ts";
import { runSuite, runSuiteOn } from "../grading/run_suite.ts";
import { readSuite, type Suite } from "../grading/suite.ts";
import { type Transcript, TranscriptError } from "../harness/transcript.ts";
import { replay } from "../lineup/games.ts";
import type { Replayer } from "../lineup/line_up.ts";
import {
  isSource,
  readSubmission,
  SubmissionError,
} from "../programs/submission.ts";
import { ScratchRoot } from "../programs/scratch_root.ts";
import { print } from "../terminal/stdio.ts";
import { UserError } from "../user_error.ts";
import type { Catalog } from "./catalog.ts";
import { resultPrinter } from "./check_output.ts";
import { defineCommand, type Given } from "./command.ts";
import { save } from "./save.ts";
import { interruption } from "./signals.ts";
import { unknown } from "./suggest.ts";
import { findAll, overridesFrom, SUITE_FLAGS } from "./suite_flags.ts";
import { watch } from "./watch.ts";

const FLAGS = {
  program: { value: "PATH", help: "Check this source file or folder" },
  watch: { help: "Check again whenever a file is saved" },
  ...SUITE_FLAGS,
  json: { value: "FILE", help: "Also write the results as JSON" },
  junit: { value: "FILE", help: "Also write JUnit XML" },
  gradescope: { value: "FILE", help: "Also write Gradescope's results.json" },
};

export default defineCommand({
  arguments: "[PATH...]",
  help: () =>
    `Replays transcripts against a program, or against the built-in games. A PATH is
a file, a folder, a bundled suite or a part of one. With none, all that are
bundled are replayed.`,
  flags: FLAGS,

  async run(paths, flags, catalog): Promise<number> {
    const { program, sandbox, entry } = flags;
    if (!program && (sandbox || entry)) {
      throw new UserError(`--${entry ? "entry" : "sandbox"} needs --program.`);
    }
    const interrupted = interruption();
    const hide = (await findAll(paths, catalog)).map(({ root }) => root);
    const scratch = program ? new ScratchRoot({ sandbox, hide }) : undefined;
    const once = (): Promise<number> => check(paths, flags, catalog, scratch);
    if (!flags.watch) return await Promise.race([once(), interrupted]);

    const written = [flags.json, flags.gradescope].map((f) => f && resolve(f));
    const matters = (path: string): boolean =>
      !written.includes(resolve(path)) &&
      (isSource(path) || /(\.transcript|suite\.json)$/i.test(path));
    const watched = program ? [program, ...paths] : paths;
    return await Promise.race([watch(watched, matters, once), interrupted]);
  },
});

async function check(
  paths: string[],
  flags: Given<typeof FLAGS>,
  catalog: Catalog,
  scratch?: ScratchRoot,
): Promise<number> {
  const overrides = await overridesFrom(flags);
  const suites = (await findAll(paths, catalog))
    .map((found) => readSuite(found, overrides));
  const builtIn = scratch ? undefined : await builtInReplayer(suites, catalog);

  const onResult = resultPrinter();
  const all: Result[] = [];
  const summary = [""];
  for (const suite of suites) {
    const results = await (scratch
      ? runSuiteOn(suite, submissionFor(suite, flags), scratch, onResult)
      : runSuite(suite, builtIn!, onResult));
    all.push(...results);
    if (scratch && suite.tasks.length > 0) {
      summary.push(...markLines(suite, results));
    }
  }

  if (flags.json) save(flags.json, reports.jsonReport(all));
  if (flags.junit) save(flags.junit, reports.junitReport(all));
  if (flags.gradescope) save(flags.gradescope, reports.gradescopeReport(all));
  const failed = all.filter(({ failure }) => failure).length;
  if (scratch && paths.length === 0) {
    summary.push("That was every bundled suite. Name yours: check SUITE …");
  }
  print(
    `${summary.join("\n")}\n${all.length - failed} passed, ${failed} failed`,
  );
  return failed > 0 ? 1 : 0;
}

function submissionFor(
  suite: Suite,
  { program, entry, gradescope }: Given<typeof FLAGS>,
): ReturnType<typeof readSubmission> {
  try {
    return readSubmission(program!, { entry, usual: suite.entry });
  } catch (error) {
    if (gradescope && error instanceof SubmissionError) {
      save(gradescope, reports.gradescopeRefusal(error.message));
    }
    throw error;
  }
}

/** Checks every header first, so that a bad one stops the run before it starts. */
async function builtInReplayer(
  suites: Suite[],
  { games, defaultGame }: Catalog,
): Promise<Replayer> {
  for (const { transcript } of suites.flatMap(({ tests }) => tests)) {
    const { game, file } = transcript;
    if (!game || Object.hasOwn(games, game.name)) continue;
    const { message } = await unknown("game", game.name, Object.keys(games));
    throw new TranscriptError(file, game.line, message);
  }
  return (transcript: Transcript, tolerate) =>
    replay(games[transcript.game?.name ?? defaultGame], transcript, {
      tolerate,
    });
}
