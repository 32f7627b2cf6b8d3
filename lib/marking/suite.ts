/**
 * A suite: transcripts, and what each is worth.
 *
 * @module
 */

import { basename, join, resolve } from "node:path";
import { parseTranscript } from "../transcript/parse.ts";
import type { Tolerance } from "../transcript/tolerances.ts";
import type { Transcript } from "../transcript/transcript.ts";
import { quoted, visible } from "../transcript/visible.ts";
import { DEFAULT_LIMITS, type Limits } from "../programs/limits.ts";
import type { Source } from "../programs/language.ts";
import { languageOf } from "../programs/languages/index.ts";
import { isCalled, type Provided } from "../programs/submission.ts";
import { UserError } from "../user_error.ts";
import { driverOf } from "./drivers.ts";
import { type Found, isAtOrUnder, SETTINGS, within } from "./find.ts";
import { Hidden } from "./hidden.ts";
import type { Prices } from "./prices.ts";
import { type CourseFile, providedOf, readCourseFiles } from "./provided.ts";
import { parseSettings, type Settings, type SlipPrice } from "./settings.ts";

/** How marks are given. It is plain data, and is saved with a class's results. */
export interface Scheme {
  readonly title: string;
  /** A word to the marker, such as which marks are theirs to give. */
  readonly note?: string;
  /** Empty if `suite.json` names none. */
  readonly tasks: readonly Task[];
  readonly tests: readonly Test[];
  /** Set if a transcript's marks are earned whole, or not at all. */
  readonly strict?: boolean;
  /** The suite's own price for slips. With one, a slip fails no transcript. */
  readonly slips?: SlipPrice;
  readonly prices?: Prices;
  /** When Gradescope shows students the hidden transcripts, if ever. */
  readonly reveal?: Settings["reveal"];
  /** Set if the suite names classes or methods. */
  readonly hasRequirements?: boolean;
  /** The marks that only a person can give. */
  readonly byHand: readonly { readonly name: string; readonly marks: number }[];
}

export interface Suite extends Scheme {
  readonly tests: readonly SuiteTest[];
  /** What the assignment calls its entry point. */
  readonly entry: readonly string[];
  readonly tolerate: readonly Tolerance[];
  readonly limits: Limits;
  readonly courseFiles: readonly CourseFile[];
  /** The same, by the names that they have beside a program. */
  readonly provided: Provided;
  /** Reads every transcript of the suite, whether or not it was chosen. */
  whole(): Transcript[];
}

export interface Task {
  /** Its place among the suite's tasks. */
  readonly index: number;
  readonly name: string;
  readonly bonus: boolean;
  /** What it calls its own entry point, if it has one. */
  readonly entry: readonly string[];
}

/** One transcript, and its share of its task's marks. */
export interface Test {
  readonly file: string;
  readonly title: string;
  readonly task?: Task;
  readonly marks: number;
  /** Whether students are kept from seeing how they failed it. */
  readonly hidden: boolean;
}

export interface SuiteTest extends Test {
  readonly transcript: Transcript;
  /** What its transcript names, by its path in the suite's folder. */
  readonly driver?: Source;
  /** The classes and methods that its task, and the whole suite, call for. */
  readonly requires: readonly string[];
}

/** What flags add to a suite's settings. */
export interface Overrides {
  readonly tolerate?: readonly Tolerance[];
  readonly limits?: Partial<Limits>;
  readonly strict?: boolean;
  readonly slips?: SlipPrice;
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

  const hidden = new Hidden(settings, texts);
  const courseFiles = readCourseFiles(root, settings, hidden);
  named(
    settings.hidden.filter((item) =>
      !courseFiles.some(({ kind, path }) =>
        kind !== "library" && isAtOrUnder(item, path)
      )
    ),
  );
  for (const { entry } of [settings, ...settings.tasks ?? []]) {
    const isLibrary = (name: string): boolean =>
      courseFiles.some((each) =>
        each.kind === "library" && isCalled(name, each.name) &&
        languageOf(each.name)
      );
    if (entry.length === 0 || !entry.every(isLibrary)) continue;
    throw new UserError(
      `${file}: the entry ${
        quoted(entry[0])
      } is one of the libraries. To run it in place of each student's main, name it after "driver:" in the transcripts, and take it out of "entry" and "libraries".`,
    );
  }
  const parse = (path: string): Transcript =>
    parseTranscript(texts[path], visible(join(root, path)));
  const tests = chosen.map((path): SuiteTest => {
    const transcript = parse(path);
    const title = visible(transcript.title ?? "");
    const { task, marks = 1 } = shares.get(path) ?? {};
    const own = task ? settings.tasks![task.index].requires : [];
    return {
      transcript,
      driver: driverOf(transcript, root, path),
      file: transcript.file,
      title,
      hidden: hidden.transcripts.has(path),
      task,
      marks,
      requires: [...settings.requires, ...own],
    };
  });
  const tasks = [...new Set([...shares.values()].map(({ task }) => task))];
  let whole: Transcript[] | undefined;
  const order = (test: Test): number => tasks.indexOf(test.task!);
  return {
    title: visible(settings.title ?? basename(resolve(root))),
    note: settings.note && visible(settings.note),
    entry: settings.entry,
    tolerate: [...settings.tolerate, ...overrides.tolerate ?? []],
    limits: { ...DEFAULT_LIMITS, ...settings.limits, ...overrides.limits },
    tasks: tasks.filter((task) => tests.some((test) => test.task === task)),
    tests: tests.sort((a, b) => order(a) - order(b)),
    strict: overrides.strict || settings.strict,
    slips: overrides.slips ?? settings.slips,
    prices: settings.prices,
    reveal: settings.reveal,
    hasRequirements: tests.some(({ requires }) => requires.length > 0),
    byHand: settings.byHand.map(({ name, marks }) => ({
      name: visible(name),
      marks,
    })),
    courseFiles,
    provided: providedOf(courseFiles),
    whole: () =>
      whole ??= [
        ...tests.map(({ transcript }) => transcript),
        ...within("", texts).filter((path) => !chosen.includes(path)).flatMap(
          (path) => {
            try {
              return [parse(path)];
            } catch {
              return []; // It is reported when it is chosen.
            }
          },
        ),
      ],
  };
}

/** Shares each task's marks equally among its transcripts. */
function shareMarks(
  { tasks = [] }: Settings,
  named: (paths: string[]) => Set<string>,
  file: string,
): Map<string, { task: Task; marks: number }> {
  const shares = new Map<string, { task: Task; marks: number }>();
  for (
    const [index, { name, marks, bonus, transcripts, entry }] of tasks.entries()
  ) {
    const task = { index, name: visible(name), bonus, entry };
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
