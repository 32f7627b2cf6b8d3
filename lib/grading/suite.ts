/**
 * A suite: transcripts, and what each is worth.
 *
 * @module
 */

import { basename, join, resolve } from "node:path";
import { parseTranscript } from "../harness/parse.ts";
import type { Tolerance } from "../harness/tolerances.ts";
import type { Transcript } from "../harness/transcript.ts";
import { quoted, visible } from "../harness/visible.ts";
import { DEFAULT_LIMITS, type Limits } from "../programs/limits.ts";
import { UserError } from "../user_error.ts";
import { type Found, SETTINGS, within } from "./find.ts";
import { parseSettings, type Settings } from "./settings.ts";

export interface Suite {
  readonly title: string;
  /** A word to the marker, such as which marks are theirs to give. */
  readonly note?: string;
  /** What the assignment calls its entry point. */
  readonly entry: readonly string[];
  readonly tolerate: readonly Tolerance[];
  readonly limits: Limits;
  /** Empty if `suite.json` names none. */
  readonly tasks: readonly Task[];
  readonly tests: readonly Test[];
}

export interface Task {
  readonly name: string;
  readonly bonus: boolean;
}

/** One transcript. Its marks are earned whole, or not at all. */
export interface Test {
  readonly transcript: Transcript;
  readonly title: string;
  readonly task?: Task;
  readonly marks: number;
  /** Whether students are kept from seeing how they failed it. */
  readonly hidden: boolean;
}

/** What flags add to a suite's settings. */
export interface Overrides {
  readonly tolerate?: readonly Tolerance[];
  readonly limits?: Partial<Limits>;
}

/** Reads the settings and the chosen transcripts. */
export function readSuite(found: Found, overrides: Overrides = {}): Suite {
  const { root, texts, chosen } = found;
  const file = join(root, SETTINGS);
  const settings = parseSettings(texts[SETTINGS] ?? "{}", file);
  const named = (paths: string[]): Set<string> =>
    new Set(paths.flatMap((path) => {
      const files = within(path, texts);
      if (files.length > 0) return files;
      throw new UserError(`${file}: ${quoted(path)} names no transcript.`);
    }));

  const shares = shareMarks(settings, named, file);
  const stray = settings.tasks && within("", texts).find((t) => !shares.has(t));
  if (stray) throw new UserError(`${file}: no task includes ${stray}.`);

  const hidden = named(settings.hidden);
  const tests = chosen.map((path): Test => {
    const transcript = parseTranscript(texts[path], visible(join(root, path)));
    const title = visible(transcript.title ?? "");
    const share = shares.get(path) ?? { marks: 1 };
    return { transcript, title, hidden: hidden.has(path), ...share };
  });
  const tasks = [...new Set([...shares.values()].map(({ task }) => task))];
  const order = (test: Test): number => tasks.indexOf(test.task!);
  return {
    title: visible(settings.title ?? basename(resolve(root))),
    note: settings.note && visible(settings.note),
    entry: settings.entry,
    tolerate: [...settings.tolerate, ...overrides.tolerate ?? []],
    limits: { ...DEFAULT_LIMITS, ...settings.limits, ...overrides.limits },
    tasks: tasks.filter((task) => tests.some((test) => test.task === task)),
    tests: tests.sort((a, b) => order(a) - order(b)),
  };
}

/** Shares each task's marks equally among its transcripts. */
function shareMarks(
  { tasks = [] }: Settings,
  named: (paths: string[]) => Set<string>,
  file: string,
): Map<string, { task: Task; marks: number }> {
  const shares = new Map<string, { task: Task; marks: number }>();
  for (const { name, marks, bonus, transcripts } of tasks) {
    const task = { name: visible(name), bonus };
    const paths = named(transcripts);
    for (const path of paths) {
      if (shares.has(path)) {
        throw new UserError(`${file}: ${path} is in two tasks.`);
      }
      shares.set(path, { task, marks: marks / paths.size });
    }
  }
  return shares;
}
