/**
 * Finds a TypeScript starter's next step, by running the folder's own harness.
 *
 * @module
 */

import { clipped } from "../transcript/visible.ts";
import { type Progress, topicsOf } from "../starter/exercises.ts";
import { hintsOn, type Starter } from "../starter/starter.ts";
import { withTypeAdvice } from "../starter/type_advice.ts";
import type { NextStep } from "./step_output.ts";

/** How long a TypeScript starter's steps may take. */
const MAX_SECONDS = 30;

const MAX_ERROR_LINES = 12;

export async function nextInTypeScript(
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
  const { title } = starter;
  if (success) {
    const lines = said.split("\n");
    const progress: Progress = JSON.parse(lines.pop()!);
    const logs = [...lines.filter(Boolean), ...progress.logs];
    return {
      ...progress,
      logs,
      title,
      hints: hintsOn(starter, topicsOf(progress)),
    };
  }
  const message = signal
    ? `The steps were stopped after ${MAX_SECONDS} seconds.`
    : firstErrorIn(said);
  return {
    title,
    steps: [],
    done: 0,
    setback: { message },
    logs: [],
    hints: [],
  };
}

/** An error of Deno's ends with its place. */
function firstErrorIn(said: string): string {
  const [first] = said.replace(/^error: .*?(?=SyntaxError)/, "")
    .match(/^[^]*?\n +at .*|^.*/)!;
  return withTypeAdvice(first).split("\n").slice(0, MAX_ERROR_LINES)
    .map((line) => clipped(line.replace(/file:\S*\//, ""), 200)).join("\n");
}
