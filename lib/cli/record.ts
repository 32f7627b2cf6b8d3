/**
 * `record`: plays somebody's program and saves the run as a transcript.
 *
 * @module
 */

import { SeededChance } from "../core/seeded_chance.ts";
import { errorLines } from "../harness/explain.ts";
import { formatFailure } from "../harness/failure.ts";
import { parseTranscript } from "../harness/parse.ts";
import type { Program, Script } from "../harness/run.ts";
import { visible } from "../harness/visible.ts";
import { numberPlacement, writeTranscript } from "../harness/write.ts";
import { replayerFor } from "../lineup/line_up.ts";
import { FINE, markDraws } from "../lineup/mark_draws.ts";
import { CompileError } from "../programs/language.ts";
import { DEFAULT_LIMITS } from "../programs/limits.ts";
import { withProgram } from "../programs/program.ts";
import type { Runner } from "../programs/runner.ts";
import { readSubmission } from "../programs/submission.ts";
import { ScratchRoot } from "../programs/scratch_root.ts";
import { harmless, lineReader } from "../terminal/plain.ts";
import { warn, write } from "../terminal/stdio.ts";
import { defineCommand } from "./command.ts";
import { parseSeedFlag, SEED_FLAG } from "./chance_flags.ts";
import { openRecording } from "./recording_file.ts";
import { interruption } from "./signals.ts";
import { ENTRY_FLAG } from "./suite_flags.ts";

/** How many draws are dealt. A run that makes more meets them again. */
const DEALT = 5000;

export default defineCommand({
  arguments: "PROGRAM FILE",
  help: () =>
    `Plays a program, a source file or a folder, and saves the run as a transcript
with its draws marked. Ctrl-C ends the transcript there, with "...".`,
  flags: { ...ENTRY_FLAG, ...SEED_FLAG },

  async run([path, file], flags): Promise<number> {
    const submission = readSubmission(path, { entry: flags.entry });
    const chance = new SeededChance(parseSeedFlag(flags.seed));
    const save = openRecording(file);
    const outcomes = Array.from(
      { length: DEALT },
      () => ({ index: chance.draw(0, FINE - 1), count: FINE }),
    );

    // The first interruption ends the play and keeps it. A second gives up.
    let signal = 0;
    let playing: Runner | undefined;
    const abandoned = interruption().then((status) => {
      if (!playing) return status;
      signal = status;
      playing.interrupt();
      return interruption();
    });

    const record = async (runner: Runner): Promise<number> => {
      const inputs: (string | null)[] = [];
      const readLine = lineReader();
      playing = runner;
      const run = await runner.run({ inputs, outcomes: [outcomes] }, {
        print: (text) => write(harmless(text)),
        async read() {
          const line = await readLine();
          if (!signal) inputs.push(line);
          return signal ? undefined : line;
        },
      });
      playing = undefined;
      if ("cause" in run.ending) warn(`\n${visible(run.ending.cause)}`);

      if (run.draws.length > 0) warn("\nWorking out what each draw is for…");
      const program: Program = (script: Script) => runner.run(script);
      const dealt = outcomes.slice(0, run.draws.length + 100);
      const marks = await markDraws(program, run, inputs, dealt);
      const text = writeTranscript(
        { format: "1" },
        run,
        inputs,
        marks.map((mark) =>
          numberPlacement(mark.value, mark.range, mark, mark.hidden)
        ),
      );
      save(text);

      const failure = await replayerFor(program)(
        parseTranscript(text, file),
        [],
      );
      warn(
        failure
          ? `Saved, but it does not replay. Does the program use the clock, or shuffle?\n${
            formatFailure(failure)
          }`
          : `Saved ${visible(file)}. Marked draws: ${marks.length}.`,
      );
      const guesses = marks.filter(({ guessed }) => guessed)
        .map(({ range }) => `${range.low}..${range.high}`);
      for (const range of new Set(guesses)) {
        warn(
          `The hidden range ${range} is a guess from how this run went. If it is wrong, correct the file, or record a run that gives the number away.`,
        );
      }
      return signal || (failure || "cause" in run.ending ? 1 : 0);
    };

    try {
      const done = withProgram(
        new ScratchRoot(),
        submission,
        DEFAULT_LIMITS,
        record,
      );
      return await Promise.race([done, abandoned]);
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      warn(["It does not compile.", ...errorLines(error.message)].join("\n"));
      return 1;
    }
  },
});
