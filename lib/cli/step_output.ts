/**
 * Tells a student which steps are done, and about the next in a few lines.
 *
 * @module
 */

import {
  failureLines,
  type ToldLine,
  toldLines,
} from "../judge/compare/failure.ts";
import { visible } from "../transcript/visible.ts";
import type { Setback, StepProgress } from "../starter/exercises.ts";
import { paint } from "../terminal/style.ts";
import { colouredLines } from "./check_output.ts";

/** Where a student stands, and what may help. */
export interface NextStep extends StepProgress {
  readonly title: string;
  readonly hints: readonly string[];
  /** The task that follows, if that needs a folder of its own. */
  readonly nextTask?: string;
}

/** How many finished steps, rows of a run, and logs or lines of errors are shown. */
const [MAX_DONE, MAX_ROWS, MAX_LOGS] = [3, 3, 4];

/** Stands for a program that cannot be run, so that no step can be tried. */
export function notRunning(setback: Setback): NextStep {
  const title = "Your program does not run yet.";
  return { title, steps: [], done: 0, setback, logs: [], hints: [] };
}

/** Lists every step. */
export function stepList({ steps, done }: NextStep): string[] {
  return steps.map(({ title }, n) =>
    n < done ? paint("green", `✓ ${n + 1}. ${title}`) : paint(
      n === done ? "bold" : "dim",
      `${n === done ? "▸" : " "} ${n + 1}. ${title}`,
    )
  );
}

export function stepLines(next: NextStep): string[] {
  const { title, steps, done, setback, logs, nextTask } = next;
  const folded = done > MAX_DONE ? done - MAX_DONE + 1 : 0;
  const count = ` (${done} of ${steps.length} steps done)`;
  return [
    paint("bold", title) + (steps.length > 0 ? count : ""),
    ...folded > 0 ? [paint("green", `✓ Steps 1 to ${folded}`)] : [],
    ...stepList(next).slice(folded, done + 1),
    "",
    ...logs.slice(-MAX_LOGS).map((line) => `Logged: ${visible(line)}`),
    ...setback ? colouredLines(inBrief(setback, next)) : [
      "Every step is done.",
      ...nextTask
        ? [`For the next task: loaded-dice start ${nextTask} ../${nextTask}`]
        : [],
    ],
  ];
}

function inBrief(
  { message, place, unwritten, failure, about }: Setback,
  { steps, done }: NextStep,
): ToldLine[] {
  if (unwritten) {
    const { name } = steps[done];
    return toldLines(
      message + (place ? ` It is at ${place}.` : ""),
      ...name.endsWith(".transcript") ? [`The run to match is ${name}.`] : [],
    );
  }
  if (!failure) return toldLines(message);
  const { context, errors, origin } = failure;
  const [where, cause, ...rest] = failureLines({
    ...failure,
    context: context.slice(-MAX_ROWS),
    errors: failure.kind === "crash" ? [] : errors.slice(0, MAX_LOGS),
    origin: failure.likely
      ? undefined
      : origin && { ...origin, calls: origin.calls.slice(0, 1) },
    history: undefined,
    rest: [],
    notes: [],
  }).filter(({ text }) => text !== "");
  return [
    cause,
    ...toldLines(...about ? [`The run: ${about}`] : [], `At ${where.text}`),
    ...rest,
  ];
}
