/**
 * Reads somebody's program, and finds its language and where it starts.
 *
 * @module
 */

import { basename, dirname, join, normalize } from "node:path";
import { quoted } from "../harness/visible.ts";
import { fileError, UserError } from "../user_error.ts";
import { filesIn, type Tree } from "./files.ts";
import { type Language, mentions, type Source, stemOf } from "./language.ts";
import { LANGUAGES } from "./languages/index.ts";

const NAMES = LANGUAGES.flatMap(({ names }) => names).join(", ")
  .replace(/, ([^,]*)$/, " or $1");
const SETTINGS = /^(package\.json|deno\.jsonc?)$/;
const MAX_FILES = 2000;
const MAX_BYTES = 50_000_000;

export interface Submission {
  readonly files: Tree;
  readonly language: Language;
  /** The files in that language. */
  readonly sources: readonly Source[];
  /** The one that the program starts in. */
  readonly entry: Source;
}

/** How to choose among the files. */
export interface Choice {
  /** The file, or the class, that the user named. */
  readonly entry?: string;
  /** The names that the assignment gives its entry point. */
  readonly usual?: readonly string[];
  /** Whether the files beside a lone source file belong to other people. */
  readonly alone?: boolean;
}

/** A submission that cannot be run until a person has looked at it. */
export class SubmissionError extends UserError {}

/** Reads a source file or a folder. */
export function readSubmission(path: string, choice: Choice = {}): Submission {
  let isFolder: boolean;
  let files: Record<string, Uint8Array | string>;
  try {
    isFolder = Deno.statSync(path).isDirectory;
    if (!isFolder && !languageOf(path)) {
      throw new SubmissionError(`${path} is not a source file in ${NAMES}.`);
    }
    if (isFolder) files = read(path, filesIn(path));
    else if (choice.alone) files = read(dirname(path), [basename(path)]);
    else files = readWithCompanions(path);
  } catch (error) {
    throw new SubmissionError(fileError("read", path, error).message);
  }

  const all = Object.keys(files).sort()
    .filter((file) => languageOf(file) && !file.includes("node_modules/"))
    .map((file) => ({ path: file, text: textOf(files[file]) }));
  if (all.length === 0) {
    throw new SubmissionError(`${path} has no source file in ${NAMES}.`);
  }
  const entry = isFolder
    ? chooseEntry(path, all, choice)
    : all.find((source) => source.path === basename(path))!;
  const language = languageOf(entry.path)!;
  const sources = all.filter(({ path }) => language.extension.test(path));
  if (language.needsCleanText) {
    for (const { path, text } of sources) files[path] = text;
  }
  return { files, language, sources, entry };
}

/** Says whether a file is in a language that can be checked. */
export function isSource(path: string): boolean {
  return languageOf(path) !== undefined;
}

function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ extension }) => extension.test(path));
}

function textOf(content: Uint8Array | string): string {
  return typeof content === "string"
    ? content
    : new TextDecoder().decode(content);
}

function read(
  root: string,
  paths: Iterable<string>,
): Record<string, Uint8Array> {
  const files: Record<string, Uint8Array> = Object.create(null);
  let [count, bytes] = [0, 0];
  for (const path of paths) {
    bytes += Deno.statSync(join(root, path)).size;
    if (++count > MAX_FILES || bytes > MAX_BYTES) {
      throw new SubmissionError(
        `${root} is over the limit of ${MAX_FILES} files or ${
          MAX_BYTES / 1e6
        } MB.`,
      );
    }
    // Old class files and transcripts are of no use to the program.
    if (/\.(class|transcript)$/i.test(path)) continue;
    files[path] = Deno.readFileSync(join(root, path));
  }
  return files;
}

/** Reads a file and whatever beside it it names: it may be among a thousand. */
function readWithCompanions(path: string): Record<string, Uint8Array> {
  const root = dirname(path);
  const { extension } = languageOf(path)!;
  const beside = new Set(Deno.readDirSync(root));
  const paths = new Set([basename(path)]);
  for (const file of paths) {
    if (!extension.test(file) || paths.size > MAX_FILES) continue;
    const text = textOf(read(root, [file])[file]);
    for (const entry of beside) {
      const { name, isFile, isDirectory } = entry;
      const word = extension.test(name) ? stemOf(name) : name;
      const wanted = isDirectory
        ? text.includes(`${name}/`) || text.includes(`import ${name}`) ||
          text.includes(`from ${name}`)
        : isFile && (mentions(text, word) || SETTINGS.test(name));
      if (!wanted) continue;
      beside.delete(entry);
      for (const each of isFile ? [name] : filesIn(root, `${name}/`)) {
        if (paths.add(each).size > MAX_FILES) break;
      }
    }
  }
  return read(root, paths);
}

function chooseEntry(path: string, all: Source[], choice: Choice): Source {
  const called = (name: string) => ({ path }: Source): boolean =>
    [path, basename(path), stemOf(path)].some((each) =>
      each.toLowerCase() === normalize(name).toLowerCase()
    );
  let starts = choice.entry
    ? all.filter(called(choice.entry))
    : all.filter((source) => languageOf(source.path)!.startsIn(source, all));
  if (starts.length === 0) {
    // With no choice to make, the compiler can best say what is missing.
    if (all.length === 1 && !choice.entry) return all[0];
    throw new SubmissionError(
      choice.entry
        ? `${path} has no source file called ${quoted(choice.entry)}.`
        : `No file in ${path} has a main. Name the one to run with --entry FILE.`,
    );
  }

  for (
    const prefer of [
      ({ path }: Source) => path === choice.entry,
      ...(choice.usual ?? []).map(called),
      ({ path }: Source) =>
        !/^[Tt]est|Test(s|er)?$|[._]test$/.test(stemOf(path)),
      called("main"),
    ]
  ) if (starts.some(prefer)) starts = starts.filter(prefer);
  if (starts.length === 1) return starts[0];

  const names = starts.slice(0, 6).map(({ path }) => path).join(" or ");
  throw new SubmissionError(
    `${path} could start in ${names}. Choose with --entry FILE.`,
  );
}
