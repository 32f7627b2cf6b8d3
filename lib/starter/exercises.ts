/**
 * The steps of a TypeScript starter, and how far some code gets through them.
 * `deno test`, `learn` and the course's pages all ask here.
 *
 * @module
 */

import type { Game } from "../core/chance.ts";
import { Refusal } from "../core/dialogue.ts";
import { type Failure, formatFailure } from "../judge/compare/failure.ts";
import { historyOf } from "../judge/compare/history.ts";
import { parseTranscript } from "../transcript/parse.ts";
import { queueScript } from "../transcript/queue.ts";
import type { Run } from "../transcript/run.ts";
import type { Transcript } from "../transcript/transcript.ts";
import { clipped } from "../transcript/visible.ts";
import { mathRandom } from "./causes.ts";
import { diagnosed, logsOf } from "./diagnosis.ts";
import {
  callsBehind,
  EndlessLoop,
  forgetTurns,
  ownCalls,
  ownCodeAt,
} from "./own_code.ts";
import { Unwritten } from "./unwritten.ts";
import { written } from "./values.ts";
import { overheard, watchedRun } from "./watched_run.ts";

/** How many of the student's last `console.log`s are shown. */
const MAX_LOGS = 40;

export interface Exercise {
  /** A function, a file, or the path of a transcript. */
  readonly name: string;
  /** What it asks for, in a few words. */
  readonly title: string;
  attempt(): Promise<StepResult>;
}

/** What came of trying some code. */
export interface StepResult {
  readonly logs: readonly string[];
  readonly setback?: Setback;
}

/** Why a step is not done. */
export interface Setback {
  /** All that there is to say. */
  readonly message: string;
  /** The student's own `file:line` to look at. */
  readonly place?: string;
  /** Set if nothing is wrong but that this is still to be written. */
  readonly unwritten?: string;
  readonly failure?: Failure;
  /** The title of its transcript, where a step has several. */
  readonly about?: string;
  /** What a failure is a difference between. */
  readonly sides?: { transcript: Transcript; output: Run["output"] };
}

export interface StepProgress extends StepResult {
  readonly steps: readonly Pick<Exercise, "name" | "title">[];
  /** How many of them pass, from the first. */
  readonly done: number;
}

/** An example that gives the wrong value. */
class WrongValue extends Error {}

/** Checks one line of an example. `Refusal` stands for any refusal. */
export function gives(code: string, actual: unknown, wanted: unknown): void {
  const [got, due] = [actual, wanted].map((value) =>
    value === Refusal || value instanceof Refusal ? "a Refusal" : written(value)
  );
  if (got === due) return;
  const advice = actual === undefined ? "\nIs a return missing?" : "";
  throw new WrongValue(
    `${code} gave ${clipped(got)}, but should give ${due}.${advice}`,
  );
}

/** Makes a step of the example in a doc comment. */
export function example(name: string, check: () => void): Exercise {
  const attempt = async (): Promise<StepResult> => {
    const logs: string[] = [];
    let random: string | undefined;
    let setback: Setback | undefined;
    forgetTurns();
    try {
      await overheard(check, {
        log: (text) => logs.push(text),
        random: () => random ??= ownCalls()[0],
      });
    } catch (error) {
      const where = `That is from the example in the comment on ${name}.`;
      setback = error instanceof WrongValue
        ? { message: `${error.message}\n${where}` }
        : thrown(error);
    }
    // It might give the right value by luck.
    if (random) {
      const message = `${mathRandom().advice}\n    ${ownCodeAt(random)}`;
      Unwritten.met = undefined;
      setback = { message: `At ${random}: ${message}`, place: random };
    }
    return { logs, setback };
  };
  return { name, title: `Write ${name}`, attempt };
}

/** Makes a step of a transcript. */
export function sampleRun(game: Game, file: string, text: string): Exercise {
  const transcript = parseTranscript(text, file);
  const attempt = async (): Promise<StepResult> => {
    const run = await watchedRun(game, queueScript(transcript));
    const found = await diagnosed(game, transcript, run);
    const logs = logsOf(run, found?.spot?.stretch);
    if (!found) return { logs };
    const failure = { ...found, history: historyOf(transcript, found.line) };
    const { likely, origin, site } = failure;
    const setback = {
      message: formatFailure(failure),
      place: likely?.places[0] ?? origin?.calls[0] ?? site,
      failure,
      sides: { transcript, output: run.output },
    };
    return { logs, setback };
  };
  return { name: file, title: transcript.title ?? file, attempt };
}

/** Words what a student's code threw, by their own line. */
export function thrown(error: unknown): Setback {
  if (error instanceof Unwritten) {
    return {
      message: error.message,
      place: error.place,
      unwritten: error.what,
    };
  }
  if (error instanceof EndlessLoop) {
    return { message: error.message, place: error.calls[0] };
  }
  const [place] = callsBehind(
    `${error}`,
    (error as Error | undefined)?.stack ?? "",
  );
  const where = place ? ` at ${place}` : "";
  const code = place ? `\n    ${ownCodeAt(place)}` : "";
  const message = `The program crashed${where}: ${clipped(`${error}`)}${code}`;
  return { message, place };
}

/** These can come out of a call with no `await`, and would bury the report of that. */
export function isToldElsewhere(error: unknown): boolean {
  return error instanceof EndlessLoop || error instanceof Unwritten;
}

/** Tries a step. A failure that comes of unwritten code is told as that. */
export async function attempted(exercise: Exercise): Promise<StepResult> {
  Unwritten.met = undefined;
  const { logs, setback } = await exercise.attempt();
  return {
    logs: lastLogs(logs),
    setback: setback && Unwritten.met ? thrown(Unwritten.met) : setback,
  };
}

/** Tries the steps in order, as far as the first that fails. */
export async function progressThrough(
  exercises: readonly Exercise[],
): Promise<StepProgress> {
  const steps = exercises.map(({ name, title }) => ({ name, title }));
  let shown: StepResult["logs"] = [];
  for (const [done, exercise] of exercises.entries()) {
    const { logs, setback } = await attempted(exercise);
    if (logs.length > 0 || setback && !setback.unwritten) shown = logs;
    if (setback) return { steps, done, setback, logs: shown };
  }
  return { steps, done: steps.length, logs: shown };
}

export function lastLogs(logs: readonly string[]): string[] {
  const cut = logs.length - MAX_LOGS;
  return [
    ...cut > 0 ? [`(${cut} earlier logs are left out)`] : [],
    ...logs.slice(-MAX_LOGS),
  ];
}

/** Lists the topics of the next step's hints, the closest first. */
export function topicsOf({ steps, done, setback }: StepProgress): string[] {
  const step = steps[done]?.name.replace(/^.*\/\d+-|\.transcript$/g, "");
  const [file] = setback?.place?.split(":") ?? [];
  return [setback?.unwritten?.split(" ")[0] ?? step, file];
}
