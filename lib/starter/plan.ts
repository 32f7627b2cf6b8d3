/**
 * The way through a Java or Python starter: which tasks its folder is for, and
 * their steps in order.
 *
 * @module
 */

import { basename } from "node:path";
import {
  hintsOn,
  type Stage,
  type Starter,
  type TextFiles,
} from "./starter.ts";

export interface PlannedStep {
  readonly starter: Starter;
  readonly work: string;
  /** The bundled suite that checks it, or else the folder's own `classes`. */
  readonly suite: string;
  readonly runs: readonly PlannedRun[];
  readonly hints: readonly string[];
}

export interface PlannedRun {
  /** The transcript's path, as `check` names it. */
  readonly file: string;
  /** The path of the folder's copy of it. */
  readonly copy: string;
  readonly text: string;
  /** Whether it enters a later task, which may be half written. */
  readonly enters: boolean;
}

export const CLASSES_FOLDER = "classes";

/**
 * Lists the tasks of one task's folder. Tasks that share a program all start at
 * the first, so each needs that one, and the first leads on to them all.
 */
export function tasksOf(
  own: Starter,
  all: Readonly<Record<string, Starter>>,
): Starter[] {
  const sharing = Object.values(all)
    .filter(({ program }) => program === own.program);
  return own === sharing[0] ? sharing : [sharing[0], own];
}

/** Lists the steps of some tasks. `bundled` holds their suites. */
export function planOf(
  tasks: readonly Starter[],
  bundled: TextFiles,
  hasClasses: boolean,
): PlannedStep[] {
  return tasks.flatMap((starter, index) => {
    const { suite, classes, steps = [] } = starter;
    const isNew = hasClasses && classes &&
      tasks.findIndex((each) => each.classes === classes) === index;
    const own = Object.entries(bundled)
      .filter(([path]) => path.startsWith(`${suite}/`));
    return [
      ...isNew
        ? stepsOf(
          starter,
          classes.steps,
          Object.entries(classes.files),
          CLASSES_FOLDER,
          CLASSES_FOLDER,
        )
        : [],
      ...stepsOf(starter, steps, own, suite, `transcripts/${basename(suite)}`),
    ];
  });
}

/** Gives each step its transcripts. Those that no step claims come last. */
function stepsOf(
  starter: Starter,
  stages: readonly Stage[],
  files: readonly [path: string, text: string][],
  suite: string,
  folder: string,
): PlannedStep[] {
  const all = files.filter(([path]) => path.endsWith(".transcript"))
    .map(([path, text]) => ({ name: basename(path), text }));
  const rest = all.map(({ name }) => parseInt(name))
    .filter((number) => !stages.some(({ runs }) => runs.includes(number)));
  return [...stages, { work: "Finish it.", runs: rest, topics: [] }]
    .filter(({ runs }) => runs.length > 0)
    .map(({ work, runs, topics, entering }: Stage) => ({
      starter,
      work,
      suite,
      runs: runs.flatMap((n) => all.filter(({ name }) => parseInt(name) === n))
        .map(({ name, text }) => ({
          file: `${suite}/${name}`,
          copy: `${folder}/${name}`,
          text,
          enters: entering?.includes(parseInt(name)) ?? false,
        })),
      hints: hintsOn(starter, topics),
    }));
}
