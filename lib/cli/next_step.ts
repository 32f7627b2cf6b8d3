/**
 * Checks a starter's folder, in any language, as far as the first step that is
 * not done.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ScratchRoot } from "../programs/scratch_root.ts";
import { type StepProgress, topicsOf } from "../starter/exercises.ts";
import { STEPS_FILE } from "../starter/own_code.ts";
import { tasksOf } from "../starter/plan.ts";
import { checks, hintsOn, type Starter } from "../starter/starter.ts";
import { withTypeAdvice } from "../starter/type_advice.ts";
import { clipped } from "../transcript/visible.ts";
import { UserError } from "../user_error.ts";
import type { Catalog } from "./catalog.ts";
import { nextInProgram } from "./next_in_program.ts";
import type { StarterFolder } from "./starter_folder.ts";
import { type NextStep, notRunning } from "./step_output.ts";

/** How long a TypeScript starter's steps may take. */
const MAX_SECONDS = 30;

const MAX_ERROR_LINES = 12;

/** `task` picks one of the tasks that share the folder's program. */
export async function nextStepIn(
  { path, suite }: StarterFolder,
  catalog: Catalog,
  scratch: ScratchRoot,
  task?: string,
): Promise<NextStep> {
  const all = await catalog.starters();
  const [name, starter] =
    Object.entries(all).find(([name, starter]) =>
      suite ? checks(suite, starter) : existsSync(join(path, `${name}_test.ts`))
    ) ?? [];
  if (!starter) {
    throw new UserError("This folder is no task's starter. See its README.md.");
  }
  if (!suite && !existsSync(join(path, STEPS_FILE))) {
    throw new UserError(
      `This starter has no ${STEPS_FILE}. Check it with: deno test --watch`,
    );
  }
  const wanted = task ? all[task] : starter;
  if (wanted.program !== starter.program || !suite && wanted !== starter) {
    throw new UserError(
      `This folder is not for ${task}. To begin that: loaded-dice start ${task} FOLDER`,
    );
  }
  if (suite) {
    return await nextInProgram(path, tasksOf(wanted, all), catalog, scratch);
  }
  const tasks = Object.keys(all);
  const nextTask = tasks[tasks.indexOf(name!) + 1];
  return { ...await nextInTypeScript(path, name!, starter), nextTask };
}

/** Asks the folder's own harness, which is what `deno test` would use. */
async function nextInTypeScript(
  path: string,
  task: string,
  starter: Starter,
): Promise<NextStep> {
  const { success, signal, stdout, stderr } = await new Deno.Command(
    Deno.execPath(),
    {
      args: ["run", "-q", "--check", `${task}_test.ts`, "--progress"],
      cwd: path,
      stdin: "null",
      env: { NO_COLOR: "1", RUST_BACKTRACE: "0" },
      signal: AbortSignal.timeout(MAX_SECONDS * 1000),
    },
  ).output();
  const said = new TextDecoder().decode(success ? stdout : stderr).trim();
  if (!success) {
    const stopped = `The steps were stopped after ${MAX_SECONDS} seconds.`;
    return notRunning({ message: signal ? stopped : firstErrorIn(said) });
  }
  const lines = said.split("\n");
  const progress: StepProgress = JSON.parse(lines.pop()!);
  const logs = [...lines.filter(Boolean), ...progress.logs];
  const hints = hintsOn(starter, topicsOf(progress));
  return { ...progress, logs, title: starter.title, hints };
}

/** An error of Deno's ends with its place. */
function firstErrorIn(said: string): string {
  const [first] = said.replace(/^error: .*?(?=SyntaxError)/, "")
    .match(/^[^]*?\n +at .*|^.*/)!;
  return withTypeAdvice(first).split("\n").slice(0, MAX_ERROR_LINES)
    .map((line) => clipped(line.replace(/file:\S*\//, ""), 200)).join("\n");
}
