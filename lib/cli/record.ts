/**
 * `record`: saves a run of somebody's program as a transcript. The run is played,
 * or pasted from a handout.
 *
 * @module
 */

import { dirname, join, relative } from "node:path";
import { unmetValues } from "../authoring/record/chosen_dice.ts";
import {
  findRun,
  type Found,
  type NotFound,
} from "../authoring/paste/find_run.ts";
import { readModelFiles } from "../authoring/record/model_files.ts";
import { readPasted } from "../authoring/paste/pasted.ts";
import { plainTranscript, record } from "../authoring/record/record.ts";
import { openSetup, settled } from "../authoring/record/settle.ts";
import { misencodedCause } from "../marking/cannot_run.ts";
import { readDriver } from "../marking/drivers.ts";
import { readText, SETTINGS, settingsAround } from "../marking/find.ts";
import { providedOf, readCourseFiles } from "../marking/provided.ts";
import { parseSettings } from "../marking/settings.ts";
import { errorLines } from "../judge/compare/explain.ts";
import { formatFailure } from "../judge/compare/failure.ts";
import { parseClock, parseLocale } from "../transcript/parse_header.ts";
import type { Program } from "../transcript/run.ts";
import type { Setup } from "../transcript/setup.ts";
import { visible } from "../transcript/visible.ts";
import { CompileError } from "../programs/language.ts";
import { DEFAULT_LIMITS, SIMULATION_TIMES } from "../programs/limits.ts";
import { withProgram } from "../programs/program.ts";
import type { Runner } from "../programs/runner.ts";
import { ScratchRoot } from "../programs/scratch_root.ts";
import { submissionFrom } from "../programs/submission.ts";
import { slashed } from "../programs/system.ts";
import { warn, write } from "../terminal/stdio.ts";
import { UserError } from "../user_error.ts";
import { CHANCE_FLAGS, parseSeedFlag } from "./chance_flags.ts";
import { defineCommand } from "./command.ts";
import { notesOn, whyNoTest } from "./record_notes.ts";
import { play } from "./record_play.ts";
import { openRecording } from "./recording_file.ts";
import { SANDBOX_FLAGS, sandboxFrom } from "./sandbox_flags.ts";
import { interruption } from "./signals.ts";
import { ENTRY_FLAG, overridesFrom, SUITE_FLAGS } from "./suite_flags.ts";

export default defineCommand({
  arguments: "PROGRAM FILE [-- ARGS...]",
  help: () =>
    `Plays a program, a source file or a folder, and saves the run as a transcript
with its draws marked. Ctrl-C ends the transcript there, with "...". With --from
it asks nothing, and works out what a sample run typed and threw. Whatever
follows -- is given to the program as its arguments.`,
  flags: {
    ...ENTRY_FLAG,
    ...CHANCE_FLAGS,
    from: { value: "RUN", help: "A sample run, as pasted from a handout" },
    driver: {
      value: "PATH",
      help: "A program of yours that calls the model's code",
    },
    clock: {
      value: "TIME",
      help: 'What its clock shows, as "2026-03-14 09:26" (now)',
    },
    locale: {
      value: "NAME",
      help: "Its language and country, as de-DE (yours)",
    },
    tolerate: SUITE_FLAGS.tolerate,
    ...SANDBOX_FLAGS,
  },

  async run([path, file], flags, _catalog, args): Promise<number> {
    if (flags.from && (flags.dice || flags.seed)) {
      throw new UserError(
        "--from takes its dice from the run, so it cannot go with --dice or --seed.",
      );
    }
    if (flags.tolerate && !flags.from) {
      throw new UserError("--tolerate needs --from.");
    }
    const pasted = flags.from &&
      readPasted(readText(flags.from), visible(flags.from));
    const { root = "", text = "{}" } = settingsAround(file) ?? {};
    const settings = parseSettings(text, join(root, SETTINGS));
    const tolerate = [
      ...settings.tolerate,
      ...(await overridesFrom(flags)).tolerate!,
    ];
    const provided = providedOf(readCourseFiles(root, settings));
    const { model, data } = readModelFiles(path, args ?? [], provided);
    const submission = submissionFrom(model, {
      entry: flags.entry,
      usual: settings.entry,
      driver: flags.driver
        ? { path: slashed(flags.driver), text: readDriver(flags.driver) }
        : undefined,
    }, provided);
    const driver = flags.driver &&
      slashed(relative(dirname(file), flags.driver));
    const setup = openSetup({ args, given: data, ...clockAndLocale(flags) });
    const limits = { ...DEFAULT_LIMITS, ...settings.limits };
    const seed = parseSeedFlag(flags.seed);
    const dice =
      flags.dice?.split(flags.dice.includes(",") ? "," : /\s/).map((value) =>
        value.trim()
      ).filter(Boolean) ?? [];
    const save = openRecording(file);
    const progress = progressLine();

    // An interruption ends the play and keeps it. At any other time it gives up.
    let signal = 0;
    let [isPlaying, isSaved] = [false, false];
    const stopped = interruption();
    const abandoned = stopped.then(async (status) => {
      if (isPlaying) {
        signal = status;
        status = await interruption();
      }
      warn(
        `\nStopped. ${
          isSaved
            ? `${visible(file)} holds the run with no marks.`
            : "Nothing was saved."
        }`,
      );
      return status;
    });

    const findAndSave = async (runner: Runner): Promise<number> => {
      const program: Program = (script) => runner.run(script);
      isPlaying = !pasted;
      const result: Found | NotFound = pasted
        ? await findRun(program, pasted, {
          setup,
          tolerate,
          onProgress: progress,
        })
        : {
          played: await play(runner, {
            setup,
            seed,
            dice,
            seconds: limits.seconds * SIMULATION_TIMES,
            stopped,
          }),
          program,
          notes: [],
        };
      isPlaying = false;
      progress("");
      if ("failure" in result) return refuse(notFoundLines(result));

      const { run } = result.played;
      const refusal = whyNoTest(result.played, submission);
      if (refusal) {
        refuse(["", visible(refusal), ...errorLines(run.errors)]);
        return signal || 1;
      }
      const played = {
        ...await settled(result.program, result.played, Boolean(flags.clock)),
        driver,
      };
      save(plainTranscript(played));
      isSaved = true;

      if (played.run.draws.length > 0) {
        warn(
          `${
            pasted ? "" : "\n"
          }The run is saved. Working out what each draw is for…`,
        );
      }
      const { text, markedDraws, notes, failure } = await record(
        result.program,
        played,
        file,
        progress,
      );
      progress("");
      save(text);
      warn(
        failure
          ? `Saved ${visible(file)}, but it does not replay.\n${
            formatFailure(failure)
          }`
          : `Saved ${visible(file)}. Marked draws: ${markedDraws}.`,
      );
      for (
        const note of [
          ...notesOn(played),
          ...result.notes,
          ...notes,
          ...unmetValues(text, dice),
        ]
      ) warn(note);
      return signal || (failure ? 1 : 0);
    };

    try {
      const done = withProgram(
        new ScratchRoot({ sandbox: sandboxFrom(flags) }),
        submission,
        limits,
        findAndSave,
      );
      return await Promise.race([done, abandoned]);
    } catch (error) {
      progress("");
      if (!(error instanceof CompileError)) throw error;
      return refuse([
        "It does not compile.",
        ...submission.misencoded.map(misencodedCause),
        ...errorLines(error.message),
      ]);
    }
  },
});

function refuse(lines: readonly string[]): number {
  warn([...lines, "Nothing was saved."].join("\n"));
  return 1;
}

function notFoundLines({ failure, doubt }: NotFound): string[] {
  const place = `line ${failure.line} of ${failure.file}`;
  return [
    formatFailure(failure),
    "",
    doubt
      ? `The search gave up at ${place}, which may be right: ${doubt}.`
      : `The model and the run disagree at ${place}.`,
  ];
}

function clockAndLocale(
  { clock, locale }: { clock?: string; locale?: string },
): Setup {
  const reject = (cause: string): never => {
    throw new UserError(`--${cause}`);
  };
  return {
    clock: clock && parseClock(clock, reject),
    locale: locale
      ? parseLocale(locale, reject)
      : navigator.language.match(/^[a-z]{2,3}-[A-Z]{2}\b/)?.[0],
  };
}

/** Makes the function that keeps one line of a terminal up to date. */
function progressLine(): (doing: string) => void {
  let shown = "";
  return (doing) => {
    if (doing !== shown && Deno.stderr.isTerminal()) {
      write(`\r\x1b[K${shown = doing}`, Deno.stderr);
    }
  };
}
