/**
 * `replay`: shows the whole of one transcript's run, or holds it for a debugger.
 *
 * @module
 */

import { compileFailure } from "../marking/cannot_run.ts";
import { marksOf, type TestOutcome } from "../marking/results.ts";
import { judgeOn, submissionFor } from "../marking/run_suite.ts";
import { readSuite } from "../marking/suite.ts";
import { errorLines } from "../judge/compare/explain.ts";
import { queueScript } from "../transcript/queue.ts";
import type { Run, Script } from "../transcript/run.ts";
import { visible } from "../transcript/visible.ts";
import { failedBy } from "../judge/fault.ts";
import type { Judged } from "../judge/judge.ts";
import { unzipped } from "../programs/archive.ts";
import { readHandedIn } from "../programs/handed_in.ts";
import { CompileError } from "../programs/language.ts";
import { withProgram } from "../programs/program.ts";
import type { Runner } from "../programs/runner.ts";
import { ScratchRoot } from "../programs/scratch_root.ts";
import { harmless } from "../terminal/plain.ts";
import { print, write } from "../terminal/stdio.ts";
import { paint } from "../terminal/style.ts";
import { UserError } from "../user_error.ts";
import { suiteLines } from "./check_output.ts";
import { defineCommand } from "./command.ts";
import { sandboxFrom } from "./sandbox_flags.ts";
import { interruption } from "./signals.ts";
import { findOne, overridesFrom, SUITE_FLAGS } from "./suite_flags.ts";

/** How much is shown of what a program printed in a loop that never ended. */
const MAX_FLOOD_LINES = 60;

export default defineCommand({
  arguments: "TRANSCRIPT",
  help: () =>
    `Runs a program with one transcript's dice and typing, shows all that it prints,
and then what is wrong. Every failure of check gives this command.`,
  flags: {
    program: { value: "PATH", help: "The source file, folder or zip" },
    debug: { help: "Wait for a debugger, with no time limit or sandbox" },
    ...SUITE_FLAGS,
  },

  async run([path], flags, catalog): Promise<number> {
    const { program, entry, sandbox, debug } = flags;
    if (!program) throw new UserError("replay needs --program PATH.");
    if (debug && sandbox) {
      throw new UserError(
        "A debugger cannot reach into the sandbox. Leave out --sandbox.",
      );
    }
    const found = await findOne(path, catalog);
    const suite = readSuite(found, await overridesFrom(flags));
    const { tests, limits } = suite;
    if (tests.length > 1) {
      throw new UserError(
        `${path} holds ${tests.length} transcripts. Name one, such as ${
          tests[0].file
        }.`,
      );
    }
    const handedIn = await unzipped(readHandedIn(program));
    const submission = submissionFor(suite, tests[0], handedIn, { entry });
    const scratch = new ScratchRoot({
      sandbox: debug ? false : sandboxFrom(flags),
      hide: [found.root],
    });

    const shown = async (): Promise<TestOutcome> => {
      const [judged] = await judgeOn(suite, tests, submission, scratch);
      const show = debug ? showLive : showTraced;
      await withProgram(
        scratch,
        submission,
        limits,
        (runner) => show(runner, scriptOf(judged)),
        { debugging: debug },
      );
      return judged.outcome;
    };
    const replay = async (): Promise<number> => {
      const outcome = await shown().catch((error): TestOutcome => {
        if (!(error instanceof CompileError)) throw error;
        const failure = compileFailure(error, submission);
        return { ...failedBy(failure), seconds: 0 };
      });
      const marks = marksOf(suite, [outcome]);
      print(suiteLines(marks, { all: true }).join("\n"));
      return marks.charges.length > 0 ? 1 : 0;
    };
    return await Promise.race([replay(), interruption()]);
  },
});

/** Gives the script that settled a test, without input that was never read. */
function scriptOf({ run, transcript }: Judged): Script {
  const script = run.script ?? queueScript(transcript);
  return { ...script, inputs: script.inputs.slice(0, run.output.length - 1) };
}

async function showTraced(runner: Runner, script: Script): Promise<void> {
  print(`${screenOf(await runner.run({ ...script, traced: true }))}\n`);
}

/** Under a debugger the program may be made to go further, so it is shown as it goes. */
async function showLive(runner: Runner, script: Script): Promise<void> {
  const inputs = [...script.inputs];
  const { errors } = await runner.run(script, {
    hold: (advice) =>
      print(
        ["The program is waiting for a debugger.", ...advice, ""].map(visible)
          .join("\n"),
      ),
    print: (text) => write(harmless(text)),
    read() {
      const input = inputs.shift();
      if (input !== undefined) print(typing(input));
      return Promise.resolve(input);
    },
  });
  print(["", ...errorLines(errors), ""].join("\n"));
}

/** Marks what is typed as a transcript does. */
function typing(input: string | null): string {
  return paint(
    "bold",
    input === null ? "{{end of input}}" : `<<${visible(input)}>>`,
  );
}

/** Puts what a traced run's own lines sent to standard error in its place. */
function screenOf(
  { output, steps = [], script, ending }: Run,
): string {
  const asides = Map.groupBy(
    steps.filter(({ kind, calls }) => kind === "aside" && calls.length > 0),
    ({ stretch }) => stretch,
  );
  const stretches = output.map((text, n) => {
    let [shown, at] = ["", 0];
    for (const { offset, text: aside } of asides.get(n) ?? []) {
      shown += harmless(text.slice(at, offset)) + paint("red", harmless(aside));
      at = offset;
    }
    shown += harmless(text.slice(at));
    if (n < output.length - 1) return `${shown}${typing(script!.inputs[n])}\n`;
    const lines = shown.trimEnd().split("\n");
    return ending.kind === "limit" && lines.length > MAX_FLOOD_LINES
      ? [...lines.slice(0, MAX_FLOOD_LINES), "⋮"].join("\n")
      : shown;
  });
  return stretches.join("").trimEnd();
}
