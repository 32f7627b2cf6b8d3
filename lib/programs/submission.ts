/**
 * Reads somebody's program, and finds its language and where it starts.
 *
 * @module
 */

import { isUtf8 } from "node:buffer";
import { basename, dirname, join, normalize } from "node:path/posix";
import type { Unmet } from "../transcript/run.ts";
import { quoted } from "../transcript/visible.ts";
import { driversAmong, placed } from "./drivers/driver.ts";
import type { Source, Tree } from "./files.ts";
import {
  type Files,
  type HandedIn,
  isPartOfProgram,
  SubmissionError,
} from "./handed_in.ts";
import { isTestFile, type Language, stemOf } from "./language.ts";
import { languageOf, LANGUAGES } from "./languages/index.ts";
import { slashed } from "./system.ts";

const NAMES = LANGUAGES.flatMap(({ names }) => names).join(", ")
  .replace(/, ([^,]*)$/, " or $1");

/** Old class files and transcripts are of no use to a program. */
const USELESS = /\.(class|transcript)$/i;

/** A file that only javadoc makes. The scripts beside it are not the student's. */
const JAVADOC = /(?<=^|\/)(element-list|package-list|index-all\.html)$/;

export interface Submission {
  readonly files: Tree;
  /** What lies beside them, except in a run whose script withholds it. */
  readonly hiddenFiles: Tree;
  readonly language: Language;
  /** The files in that language. */
  readonly sources: readonly Source[];
  /** The one that the program starts in. */
  readonly entry: Source;
  /** The other files that it might start in, where that was only a guess. */
  readonly rivals: readonly string[];
  /** Set if the entry is a driver. It stops at these lines, which would not compile. */
  readonly driven?: { readonly stops: ReadonlyMap<number, Unmet> };
  /** The sources that are not saved as UTF-8. */
  readonly misencoded: readonly {
    readonly path: string;
    readonly encoding: string;
  }[];
}

/** How to choose among the files. */
export interface EntryChoice {
  /** The file, or the class, that the user named. */
  readonly entry?: string;
  /** The names that the assignment gives its entry point. */
  readonly usual?: readonly string[];
  /** The entry points of the other tasks, which are not this one's. */
  readonly others?: readonly string[];
  /** The course's program, to run in place of theirs. */
  readonly driver?: Source;
  /** The files that transcripts give or expect. A copy that was handed in is left over from testing. */
  readonly without?: readonly string[];
}

/** What a course gives to every program, by paths within the suite's folder. */
export interface Provided {
  readonly files: Files;
  readonly hiddenFiles: Files;
  readonly libraries: Files;
}

/** A submission has no program for one task. */
export class MissingProgram extends SubmissionError {}

/** Gives a copy of a program in which some stretches of source have new text. */
export function edited(
  submission: Submission,
  edits: readonly { path: string; start: number; end: number; text: string }[],
): Submission {
  const files = { ...submission.files };
  const sources = submission.sources.map(({ path, text: old }) => {
    const own = edits.filter((edit) => edit.path === path);
    let text = old;
    for (const edit of own.sort((a, b) => b.start - a.start)) {
      text = text.slice(0, edit.start) + edit.text + text.slice(edit.end);
    }
    if (text !== old) files[path] = text;
    return { path, text };
  });
  const entry = sources.find(({ path }) => path === submission.entry.path)!;
  return { ...submission, files, sources, entry };
}

/** Finds the program among some files, and puts the course's own beside it. */
export function submissionFrom(
  handedIn: HandedIn,
  choice: EntryChoice = {},
  provided?: Provided,
): Submission {
  const { name } = handedIn;
  const libraries = new Map(provided?.libraries);
  const drivers = driversAmong(handedIn.files);
  const isLeftOver = (path: string): boolean =>
    !isPartOfProgram(path) &&
    Boolean(choice.without?.some((each) => `/${path}`.endsWith(`/${each}`)));
  // A student's copy of a library gives way to the course's, and is no entry point.
  const own = new Map(
    handedIn.files.entries().filter(([path]) =>
      !USELESS.test(path) && !drivers.has(path) && !isLeftOver(path) &&
      (!libraries.has(basename(path)) || path === handedIn.entry)
    ),
  );
  const all = sourcesIn(own);
  if (all.length === 0) {
    const isOneFile = handedIn.files.size === 1 &&
      handedIn.files.has(basename(slashed(name)));
    throw new SubmissionError(
      `${name} ${isOneFile ? "is not a" : "has no"} source file in ${NAMES}.`,
    );
  }
  const driver = choice.driver && placed(choice.driver, all);
  if (driver) own.set(driver.path, new TextEncoder().encode(driver.text));
  else if (choice.driver) {
    const { path } = choice.driver;
    const wanted = `source file in ${languageOf(path)!.names.join(" or ")}`;
    throw new MissingProgram(
      `${name} has no ${wanted}, for ${basename(path)} to call.`,
    );
  }
  const [start, ...rivals] = driver
    ? [driver.path]
    : chooseEntry(handedIn, all, choice);

  for (const [path, bytes] of libraries) {
    own.set(join(dirname(start), path), bytes);
  }
  const language = languageOf(start)!;
  const sources = sourcesIn(own)
    .filter(({ path }) => language.extension.test(path));
  const files = {
    ...Object.fromEntries(own),
    ...beside(start, provided?.files),
  };
  for (const { path, text } of language.needsCleanText ? sources : []) {
    files[path] = text;
  }
  return {
    files,
    hiddenFiles: beside(start, provided?.hiddenFiles),
    language,
    sources,
    entry: sources.find(({ path }) => path === start)!,
    rivals,
    driven: driver && { stops: new Map() },
    misencoded: sources.flatMap(({ path }) => {
      const bytes = own.get(path)!;
      if (bytes.includes(0)) return { path, encoding: "UTF-16" };
      return isUtf8(bytes)
        ? []
        : { path, encoding: "Windows-1252, or the like" };
    }),
  };
}

/** A program may look for a file where it was started, or beside its own source. */
export function placesOf(path: string, entry: string): string[] {
  return [path, join(dirname(entry), path)];
}

/** Puts each file in both of its places. */
export function beside(
  entry: string,
  files: Iterable<[string, Uint8Array | string]> = [],
): Tree {
  return Object.fromEntries(
    [...files].flatMap(([path, content]) =>
      placesOf(path, entry).map((place) => [place, content])
    ),
  );
}

function sourcesIn(files: Files): Source[] {
  const paths = [...files.keys()].sort();
  const javadocs = paths.filter((path) => JAVADOC.test(path)).map((path) =>
    path.replace(JAVADOC, "")
  );
  const isGenerated = (path: string): boolean =>
    path.includes("node_modules/") ||
    path.endsWith(".js") && javadocs.some((folder) => path.startsWith(folder));
  return paths.filter((path) => languageOf(path) && !isGenerated(path))
    .map((path) => ({ path, text: new TextDecoder().decode(files.get(path)) }));
}

/** Says whether a name, as a person gives it, is that of a file or its class. */
export function isCalled(name: string, path: string): boolean {
  return [path, basename(path), stemOf(path)].some((each) =>
    each.toLowerCase() === normalize(slashed(name)).toLowerCase()
  );
}

/** Gives the path to start in, and then any that were passed over on a guess. */
function chooseEntry(
  { name, entry: given }: HandedIn,
  sources: readonly Source[],
  { entry, usual = [], others }: EntryChoice,
): string[] {
  const all = sources.map(({ path }) => path)
    .filter((path) => !given || path === given);
  const called = (...names: string[]) => (path: string): boolean =>
    names.some((each) => isCalled(each, path));
  const isAsked = entry && !given;
  let starts = all;
  if (isAsked) starts = all.filter(called(entry));
  // With no choice to make, the compiler can best say what is missing.
  else if (all.length > 1) {
    starts = all.filter((path, n) =>
      languageOf(path)!.startsIn(sources[n], sources)
    );
  }
  if (others && !isAsked) {
    // One task's program may import another's, which still has a main of its own.
    starts = all.some(called(...usual))
      ? all.filter(called(...usual))
      : starts.filter((path) => !called(...others)(path));
    if (starts.length === 0) {
      throw new MissingProgram(
        `There is no program called ${usual[0] ?? "that"} for this task.`,
      );
    }
  }
  if (starts.length === 0) {
    throw new SubmissionError(
      isAsked
        ? `${name} has no source file called ${quoted(entry)}.`
        : `No file in ${name} has a main. Name the one to run with --entry FILE.`,
    );
  }

  const prefer = (isWanted: (path: string) => boolean): void => {
    if (starts.some(isWanted)) starts = starts.filter(isWanted);
  };
  prefer((path) => path === entry);
  for (const each of usual) prefer(called(each));
  const possible = starts;
  prefer((path) => !isTestFile(path));
  prefer(called("main"));
  if (starts.length === 1) return [...new Set([...starts, ...possible])];

  const names = starts.slice(0, 6).join(" or ");
  throw new SubmissionError(
    `${name} could start in ${names}. Choose with --entry FILE.`,
  );
}
