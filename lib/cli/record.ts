/**
 * `record`: plays somebody's program and saves the run as a transcript.
 *
 * @module
 */

import { createHash } from "node:crypto";
import { plainTranscript, type Played, record } from "../authoring/record.ts";
import { errorLines } from "../harness/explain.ts";
import { formatFailure } from "../harness/failure.ts";
import { FINEST, statusOf } from "../harness/run.ts";
import { visible } from "../harness/visible.ts";
import { CompileError } from "../programs/language.ts";
import { DEFAULT_LIMITS } from "../programs/limits.ts";
import { withProgram } from "../programs/program.ts";
import type { Runner } from "../programs/runner.ts";
import { ScratchRoot } from "../programs/scratch_root.ts";
import { readSubmission } from "../programs/submission.ts";
import { harmless, lineReader } from "../terminal/plain.ts";
import { onTerminal, warn, write } from "../terminal/stdio.ts";
import { parseSeedFlag, SEED_FLAG } from "./chance_flags.ts";
import { defineCommand } from "./command.ts";
import { openRecording } from "./recording_file.ts";
import { interruption } from "./signals.ts";
import { ENTRY_FLAG } from "./suite_flags.ts";

export default defineCommand({
  arguments: "PROGRAM FILE [-- ARGS...]",
  help: () =>
    `Plays a program, a source file or a folder, and saves the run as a transcript
with its draws marked. Ctrl-C ends the transcript there, with "...". Whatever
follows -- is given to the program as its arguments.`,
  flags: { ...ENTRY_FLAG, ...SEED_FLAG },

  async run([path, file], flags, _catalog, args): Promise<number> {
    const submission = readSubmission(path, { entry: flags.entry });
    const seed = generatorStart(parseSeedFlag(flags.seed));
    const save = openRecording(file, { backUp: true });

    // An interruption ends the play and keeps it. At any other time it gives up.
    let signal = 0;
    let playing: Runner | undefined;
    let isSaved = false;
    const abandoned = interruption().then(async (status) => {
      if (playing) {
        signal = status;
        playing.interrupt();
        status = await interruption();
      }
      if (isSaved) {
        warn(`\nStopped. ${visible(file)} holds the run with no marks.`);
      }
      return status;
    });

    const playAndSave = async (runner: Runner): Promise<number> => {
      const inputs: (string | null)[] = [];
      const readLine = lineReader();
      playing = runner;
      const run = await runner.run({
        args,
        inputs,
        outcomes: [],
        seed,
        simulation: true,
      }, {
        print: (text) => write(harmless(text)),
        async read() {
          const line = await readLine();
          if (!signal) inputs.push(line);
          return signal ? undefined : line;
        },
      });
      playing = undefined;

      const played = onTerminal()
        ? beforeEndOfInput({ run, args, inputs })
        : { run, args, inputs };
      const refusal = whyNoTest(played);
      if (refusal) {
        warn(
          [
            "",
            visible(refusal),
            ...errorLines(run.errors),
            "Nothing was saved.",
          ].join("\n"),
        );
        return signal || 1;
      }
      save(plainTranscript(played));
      isSaved = true;

      if (run.draws.length > 0) {
        warn("\nThe run is saved. Working out what each draw is for…");
      }
      const progress = progressLine();
      const { text, markedDraws, notes, failure } = await record(
        (script) => runner.run(script),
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
      for (const note of notes) warn(note);
      return signal || (failure ? 1 : 0);
    };

    try {
      const done = withProgram(
        new ScratchRoot(),
        submission,
        DEFAULT_LIMITS,
        playAndSave,
      );
      return await Promise.race([done, abandoned]);
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      warn(
        [
          "It does not compile.",
          ...errorLines(error.message),
          "Nothing was saved.",
        ].join("\n"),
      );
      return 1;
    }
  },
});

/** Scrambles a seed, since the generator's neighbouring starts begin alike. */
function generatorStart(seed: number | bigint = Math.random()): number {
  return createHash("sha256").update(String(seed)).digest().readUInt32BE() %
      (FINEST - 2) + 1;
}

/** A person who presses Ctrl-D means to stop, and few programs are ready for it. */
function beforeEndOfInput(played: Played): Played {
  const { run, inputs } = played;
  const last = inputs.indexOf(null);
  if (last === -1 || run.ending.kind !== "crash" || statusOf(run.ending)) {
    return played;
  }
  const output = run.output.slice(0, last + 1);
  const draws = run.draws.filter(({ stretch }) => stretch <= last);
  return {
    ...played,
    inputs: inputs.slice(0, last),
    run: { output, draws, ending: { kind: "reading" }, errors: "" },
  };
}

/** Says why a run would make a bad test, if it would. */
function whyNoTest(
  { run: { ending, output }, args }: Played,
): string | undefined {
  if ("cause" in ending && ending.status === undefined) return ending.cause;
  if (output.length > 1) return undefined;
  if (statusOf(ending) && !args) {
    return `The program ended with status ${
      statusOf(ending)
    } before it read anything. If it needs arguments, give them after --. To record it as it is, end the command with --.`;
  }
  return ending.kind === "reading" && output[0].trim() === ""
    ? "The program had printed nothing."
    : undefined;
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
