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
import type { Tree } from "./files.ts";
import {
  type Files,
  type HandedIn,
  isPartOfProgram,
  readHandedIn,
  SubmissionError,
} from "./handed_in.ts";
import { isTestFile, type Language, type Source, stemOf } from "./language.ts";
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
export interface Choice {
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

/** Reads a source file or a folder. */
export function readSubmission(path: string, choice: Choice = {}): Submission {
  return submissionFrom(readHandedIn(path), choice);
}

/** Gives a copy of a program in which some stretches of source have new text. */
export function edited(
  submission: Submission,
  edits: readonly { path: string; start: number; end: number; text: string }[],
): Submission {
  const files = { ...submission.files };
  const sources = submission.sources.map(({ path, text: old }) => {
    const text = edits.filter((edit) => edit.path === path)
      .sort((a, b) => b.start - a.start)
      .reduce(
        (all, { start, end, text }) =>
          all.slice(0, start) + text + all.slice(end),
        old,
      );
    if (text !== old) files[path] = text;
    return { path, text };
  });
  const entry = sources.find(({ path }) => path === submission.entry.path)!;
  return { ...submission, files, sources, entry };
}

/** Finds the program among some files, and puts the course's own beside it. */
export function submissionFrom(
  handedIn: HandedIn,
  choice: Choice = {},
  { files: data, hiddenFiles, libraries }: Provided = {
    files: new Map(),
    hiddenFiles: new Map(),
    libraries: new Map(),
  },
): Submission {
  const { name } = handedIn;
  // A student's copy of a library gives way to the course's, and is no entry point.
  const copies = new Set(
    libraries.keys().filter((path) => !path.includes("/")),
  );
  const drivers = driversAmong(handedIn.files);
  const isLeftOver = (path: string): boolean =>
    !isPartOfProgram(path) &&
    Boolean(choice.without?.some((each) => `/${path}`.endsWith(`/${each}`)));
  const own = new Map(
    handedIn.files.entries().filter(([path]) =>
      !USELESS.test(path) && !drivers.has(path) && !isLeftOver(path) &&
      (!copies.has(basename(path)) || path === handedIn.entry)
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
    throw new MissingProgram(
      `${name} has no source file in ${
        languageOf(choice.driver.path)!.names.join(" or ")
      }, for ${basename(choice.driver.path)} to call.`,
    );
  }
  const [start, ...rivals] = driver
    ? [driver.path]
    : handedIn.entry
    ? chooseEntry(name, all.filter(({ path }) => path === handedIn.entry), {
      ...choice,
      entry: undefined,
    })
    : chooseEntry(name, all, choice);

  for (const [path, bytes] of libraries) {
    own.set(join(dirname(start), path), bytes);
  }
  const language = languageOf(start)!;
  const sources = sourcesIn(own).filter(({ path }) =>
    language.extension.test(path)
  );
  const beside = (files: Files): [string, Uint8Array][] =>
    [...files].flatMap(([path, bytes]) =>
      placesOf(path, start).map((place): [string, Uint8Array] => [place, bytes])
    );
  const cleaned = language.needsCleanText
    ? sources.map(({ path, text }) => [path, text])
    : [];
  const entry = sources.find(({ path }) => path === start)!;
  return {
    files: Object.fromEntries([...own, ...beside(data), ...cleaned]),
    hiddenFiles: Object.fromEntries(beside(hiddenFiles)),
    language,
    sources,
    entry,
    rivals,
    driven: driver && { stops: new Map() },
    misencoded: sources.flatMap(({ path }) =>
      own.get(path)!.includes(0)
        ? [{ path, encoding: "UTF-16" }]
        : isUtf8(own.get(path)!)
        ? []
        : [{ path, encoding: "Windows-1252, or the like" }]
    ),
  };
}

/** A program may look for a file where it was started, or beside its own source. */
export function placesOf(path: string, entry: string): string[] {
  return [path, join(dirname(entry), path)];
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
function chooseEntry(path: string, all: Source[], choice: Choice): string[] {
  const called = (name: string) => ({ path }: Source): boolean =>
    isCalled(name, path);
  let starts = choice.entry
    ? all.filter(called(choice.entry))
    : all.filter((source) => languageOf(source.path)!.startsIn(source, all));
  // With no choice to make, the compiler can best say what is missing.
  if (all.length === 1 && !choice.entry) starts = all;
  if (choice.others && !choice.entry) {
    // One task's program may import another's, which still has a main of its own.
    const named = all.filter((source) =>
      choice.usual?.some((name) => called(name)(source))
    );
    starts = named.length > 0
      ? named
      : starts.filter((source) =>
        !choice.others!.some((name) => called(name)(source))
      );
    if (starts.length === 0) {
      throw new MissingProgram(
        `There is no program called ${
          choice.usual?.[0] ?? "that"
        } for this task.`,
      );
    }
  }
  if (starts.length === 0) {
    throw new SubmissionError(
      choice.entry
        ? `${path} has no source file called ${quoted(choice.entry)}.`
        : `No file in ${path} has a main. Name the one to run with --entry FILE.`,
    );
  }

  const prefer = (wanted: (source: Source) => boolean): void => {
    if (starts.some(wanted)) starts = starts.filter(wanted);
  };
  prefer(({ path }) => path === choice.entry);
  for (const name of choice.usual ?? []) prefer(called(name));
  const possible = starts;
  prefer(({ path }) => !isTestFile(path));
  prefer(called("main"));
  if (starts.length === 1) {
    return [...new Set([...starts, ...possible])].map(({ path }) => path);
  }

  const names = starts.slice(0, 6).map(({ path }) => path).join(" or ");
  throw new SubmissionError(
    `${path} could start in ${names}. Choose with --entry FILE.`,
  );
}
