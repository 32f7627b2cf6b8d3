/**
 * A suite: transcripts, and what each is worth.
 *
 * @module
 */

import { basename, join, resolve } from "node:path";
import { parseTranscript } from "../transcript/parse.ts";
import type { Transcript } from "../transcript/transcript.ts";
import { quoted, visible } from "../transcript/visible.ts";
import { DEFAULT_LIMITS, type Limits } from "../programs/limits.ts";
import type { Source } from "../programs/files.ts";
import { languageOf } from "../programs/languages/index.ts";
import { isCalled, type Provided } from "../programs/submission.ts";
import { UserError } from "../user_error.ts";
import { driverOf } from "./drivers.ts";
import { type Found, isAtOrUnder, SETTINGS, within } from "./find.ts";
import { Hidden } from "./hidden.ts";
import { type CourseFile, providedOf, readCourseFiles } from "./provided.ts";
import { parseSettings, type Settings } from "./settings.ts";

type Terms = "note" | "strict" | "slips" | "prices" | "reveal" | "byHand";

/** How marks are given. It is plain data, and is saved with a class's results. */
export interface Scheme extends Readonly<Pick<Settings, Terms>> {
  readonly title: string;
  /** Empty if `suite.json` names none. */
  readonly tasks: readonly Task[];
  readonly tests: readonly Test[];
  /** Set if the suite names classes or methods. */
  readonly hasRequirements?: boolean;
}

export interface Suite extends Scheme, Pick<Settings, "entry" | "tolerate"> {
  readonly tests: readonly SuiteTest[];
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
export type Overrides = Partial<
  Pick<Settings, "tolerate" | "limits" | "strict" | "slips">
>;

/** Reads the settings and the chosen transcripts. */
export function readSuite(found: Found, overrides: Overrides = {}): Suite {
  const { root, texts, chosen } = found;
  const file = join(root, SETTINGS);
  const settings = parseSettings(texts[SETTINGS] ?? "{}", file);
  const hidden = new Hidden(settings, texts);
  const courseFiles = readCourseFiles(root, settings, hidden);
  const flaw = flawIn(settings, found, courseFiles);
  if (flaw) throw new UserError(`${file}: ${flaw}`);

  const parse = (path: string): Transcript =>
    parseTranscript(texts[path], visible(join(root, path)));
  const testOf = (path: string): SuiteTest => {
    const transcript = parse(path);
    return {
      transcript,
      driver: driverOf(transcript, root, path),
      file: transcript.file,
      title: visible(transcript.title ?? ""),
      hidden: hidden.transcripts.has(path),
      marks: 1,
      requires: settings.requires,
    };
  };
  const tests = settings.tasks?.flatMap((own, index) => {
    const { name, bonus, entry } = own;
    const task = { index, name: visible(name), bonus, entry };
    const paths = new Set(own.transcripts.flatMap((p) => within(p, texts)));
    const marks = own.marks / paths.size;
    const requires = [...settings.requires, ...own.requires];
    return chosen.filter((path) => paths.has(path))
      .map((path) => ({ ...testOf(path), task, marks, requires }));
  }) ?? chosen.map(testOf);

  const others = (): Transcript[] =>
    within("", texts).flatMap((path) => {
      try {
        return chosen.includes(path) ? [] : parse(path);
      } catch {
        return []; // It is reported when it is chosen.
      }
    });
  let whole: Transcript[] | undefined;
  return {
    ...settings,
    title: visible(settings.title ?? basename(resolve(root))),
    note: settings.note && visible(settings.note),
    tolerate: [...settings.tolerate, ...overrides.tolerate ?? []],
    limits: { ...DEFAULT_LIMITS, ...settings.limits, ...overrides.limits },
    tasks: [...new Set(tests.flatMap(({ task }) => task ?? []))],
    tests,
    strict: overrides.strict || settings.strict,
    slips: overrides.slips ?? settings.slips,
    hasRequirements: tests.some(({ requires }) => requires.length > 0),
    byHand: settings.byHand.map((it) => ({ ...it, name: visible(it.name) })),
    courseFiles,
    provided: providedOf(courseFiles),
    whole: () => whole ??= [...tests.map((t) => t.transcript), ...others()],
  };
}

/** Says how the settings fail to fit the suite's files, if they do. */
function flawIn(
  settings: Settings,
  { texts }: Found,
  courseFiles: readonly CourseFile[],
): string | undefined {
  const { tasks = [], hidden } = settings;
  const { libraries = [], data = [] } = Object.groupBy(
    courseFiles,
    ({ kind }) => kind === "library" ? "libraries" : "data",
  );
  const empty = [
    ...tasks.flatMap(({ transcripts }) => transcripts),
    ...hidden.filter((item) => !data.some((it) => isAtOrUnder(item, it.path))),
  ].find((item) => within(item, texts).length === 0);
  if (empty) return `${quoted(empty)} names no transcript.`;

  for (const path of settings.tasks ? within("", texts) : []) {
    const { length } = tasks.filter(({ transcripts }) =>
      transcripts.some((item) => isAtOrUnder(item, path))
    );
    if (length === 0) return `no task includes ${path}.`;
    if (length > 1) return `${path} is in two tasks.`;
  }

  const isLibrary = (entry: string): boolean =>
    libraries.some(({ name }) => isCalled(entry, name) && languageOf(name));
  const [entry] = [settings, ...tasks].map(({ entry }) => entry)
    .filter((names) => names.every(isLibrary)).flat().map(quoted);
  return entry &&
    `the entry ${entry} is one of the libraries. To run it in place of each student's main, name it after "driver:" in the transcripts, and take it out of "entry" and "libraries".`;
}
