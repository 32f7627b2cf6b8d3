/**
 * `record`: saves a run of somebody's program as a transcript. The run is played,
 * or pasted from a handout.
 *
 * @module
 */

import { dirname, join, relative } from "node:path";
import { findRun } from "../authoring/paste/find_run.ts";
import { readPasted } from "../authoring/paste/pasted.ts";
import { unmetValues } from "../authoring/record/chosen_dice.ts";
import { readModelFiles } from "../authoring/record/model_files.ts";
import type { Played } from "../authoring/record/played.ts";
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
import { warn } from "../terminal/stdio.ts";
import { UserError } from "../user_error.ts";
import { CHANCE_FLAGS, parseSeedFlag } from "./chance_flags.ts";
import { defineCommand } from "./command.ts";
import { notesOn, whyNoTest, whyNotFound } from "./record_notes.ts";
import { play } from "./record_play.ts";
import { openRecording } from "./recording_file.ts";
import { SANDBOX_FLAGS, sandboxFrom } from "./sandbox_flags.ts";
import { interruption } from "./signals.ts";
import { ENTRY_FLAG, overridesFrom, SUITE_FLAGS } from "./suite_flags.ts";
import { showProgress } from "./progress.ts";

export default defineCommand({
  arguments: "PROGRAM FILE [-- ARGS...]",
  help: () =>
    `Plays a program, a source file or a folder, and saves the run as a transcript
with its draws tagged. Ctrl-C ends the transcript there, with "...". With --from
it asks nothing, and works out what a sample run typed and threw. Whatever
follows -- is given to the program as its arguments.`,
  flags: {
    ...ENTRY_FLAG,
    ...CHANCE_FLAGS,
    from: { value: "RUN", help: "A sample run, as pasted from a handout" },
    driver: {
      value: "PATH",
      help: "A program of yours that calls the solution's functions",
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
    const separator = flags.dice?.includes(",") ? "," : /\s/;
    const dice = (flags.dice ?? "").split(separator)
      .map((value) => value.trim()).filter(Boolean);
    const save = openRecording(file);

    // An interruption ends the play and keeps it. At any other time it gives up.
    let [signal, isPlaying, kept] = [0, false, "Nothing was saved."];
    const stopped = interruption();
    const abandoned = stopped.then(async (status) => {
      if (isPlaying) {
        signal = status;
        status = await interruption();
      }
      warn(`\nStopped. ${kept}`);
      return status;
    });

    const markAndSave = async (
      program: Program,
      raw: Played,
      notes: readonly string[],
    ): Promise<number> => {
      const refusal = whyNoTest(raw, submission);
      if (refusal) {
        refuse(["", visible(refusal), ...errorLines(raw.run.errors)]);
        return signal || 1;
      }
      const played = {
        ...await settled(program, raw, Boolean(flags.clock)),
        driver,
      };
      save(plainTranscript(played));
      kept = `${visible(file)} holds the run with no tags for its draws.`;
      if (played.run.draws.length > 0) {
        if (!pasted) warn("");
        warn("The run is saved. Working out what each draw is for…");
      }

      const recording = await record(program, played, file, showProgress);
      const { text, markedDraws = 0, failure } = recording;
      showProgress("");
      save(text);
      if (failure) {
        warn(`Saved ${visible(file)}, but it does not replay.`);
        warn(formatFailure(failure));
      } else warn(`Saved ${visible(file)}. Tagged draws: ${markedDraws}.`);
      const all = [
        ...notesOn(played),
        ...notes,
        ...recording.notes,
        ...unmetValues(text, dice),
      ];
      for (const note of all) warn(note);
      return signal || (failure ? 1 : 0);
    };
    const findOrPlay = async (runner: Runner): Promise<number> => {
      const program: Program = (script) => runner.run(script);
      if (pasted) {
        const options = { setup, tolerate, onProgress: showProgress };
        const found = await findRun(program, pasted, options);
        showProgress("");
        return "failure" in found
          ? refuse(whyNotFound(found))
          : await markAndSave(found.program, found.played, found.notes);
      }
      isPlaying = true;
      const seconds = limits.seconds * SIMULATION_TIMES;
      const options = { setup, seed, dice, seconds, stopped };
      const played = await play(runner, options);
      isPlaying = false;
      return await markAndSave(program, played, []);
    };

    try {
      const scratch = new ScratchRoot({ sandbox: sandboxFrom(flags) });
      const done = withProgram(scratch, submission, limits, findOrPlay);
      return await Promise.race([done, abandoned]);
    } catch (error) {
      showProgress("");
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
