/**
 * Finds the files that a path, or the name of a bundled suite, stands for.
 *
 * @module
 */

import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { MAX_TRANSCRIPT_BYTES } from "../transcript/parse.ts";
import { entriesIn } from "../programs/files.ts";
import { slashed } from "../programs/system.ts";
import { fileError, UserError } from "../user_error.ts";

/** The text of some files, by their paths within one folder. */
export type Texts = Readonly<Record<string, string>>;

/** Some transcripts, and the folder that they belong to. */
export interface Found {
  /** What to put before a path to name it in a message. */
  readonly root: string;
  /** Every transcript in the folder, and its `suite.json` if it has one. */
  readonly texts: Texts;
  /** The paths of the transcripts that were asked for. */
  readonly chosen: readonly string[];
  /** Set if they came with the command, and are not files at `root`. */
  readonly isBundled?: true;
}

/** The file that makes a folder more than its transcripts. */
export const SETTINGS = "suite.json";

/** Notepad adds `.txt` to a name, and Windows then hides it. */
const TRANSCRIPT = /\.transcript(\.txt)?$/i;
const SETTINGS_AS_SAVED = /^suite\.json(\.txt)?$/i;

/** How a file of Word, Excel, PDF or rich text starts. */
const DOCUMENT = /^(PK\p{Cc}{2}|%PDF-|\{\\rtf)/u;

/** Says whether a file is one that a suite is made of. */
export function isOfSuite(path: string): boolean {
  return TRANSCRIPT.test(path) || SETTINGS_AS_SAVED.test(basename(path));
}

/** A transcript, or a copy of one that `record` or an editor has left. */
export function isLikeTranscript(path: string): boolean {
  return /\.transcript\b/i.test(basename(path));
}

/** Sorts names as a person counts, with 9 before 10. */
export const naturally: (a: string, b: string) => number =
  new Intl.Collator("en", { numeric: true }).compare;

/** Lists the top-level folders of the bundled files. */
export function bundledNames(bundled: Texts): string[] {
  return [...new Set(Object.keys(bundled).map((path) => path.split("/")[0]))];
}

/**
 * Finds transcripts, by suite, or nothing if there is no such path or name. A
 * folder on disk wins over a bundled suite only if it holds a transcript: a
 * student's program may well be in a folder called `horses`.
 */
export function find(path: string, bundled: Texts): Found[] | undefined {
  const found = existsSync(path) ? findOnDisk(path) : undefined;
  if (found?.length) return found;
  const suite = findBundled(path, bundled);
  if (found && !suite) {
    throw new UserError(
      `There is no .transcript file in ${path}. To check a program, name it after --program.`,
    );
  }
  return suite && [suite];
}

/** Finds a bundled suite, or a folder or a file within one. */
export function findBundled(path: string, bundled: Texts): Found | undefined {
  const [root, ...rest] = slashed(path).toLowerCase().split("/").filter(
    Boolean,
  );
  const texts = Object.fromEntries(
    Object.entries(bundled).filter(([file]) => file.startsWith(`${root}/`))
      .map(([file, text]) => [file.slice(root.length + 1), text]),
  );
  const chosen = within(rest.join("/"), texts);
  return chosen.length > 0
    ? { root, texts, chosen, isBundled: true }
    : undefined;
}

function findOnDisk(path: string): Found[] {
  try {
    const isFolder = Deno.statSync(path).isDirectory;
    const top = isFolder ? path : dirname(path);
    const files = isFolder ? transcriptsIn(path) : [basename(path)];
    const roots = new Map<string, string>();
    for (const folder of new Set(files.map(dirname))) {
      roots.set(folder, suiteAround(join(top, folder)) ?? top);
    }
    const bySuite = Map.groupBy(files, (file) => roots.get(dirname(file))!);
    return [...bySuite].map(([root, own]) =>
      foundIn(root, own.map((file) => slashed(relative(root, join(top, file)))))
    );
  } catch (error) {
    throw fileError("read", path, error);
  }
}

function foundIn(root: string, chosen: readonly string[]): Found {
  const settings = settingsIn(root);
  const all = settings ? [settings, ...transcriptsIn(root)] : [];
  const texts: Record<string, string> = {};
  for (const file of new Set([...all, ...chosen])) {
    texts[file === settings ? SETTINGS : file] = readText(join(root, file));
  }
  return { root, texts, chosen };
}

/** A transcript is judged by its suite's settings even when checked alone. */
function suiteAround(folder: string): string | undefined {
  return [".", "..", "../.."].map((up) => join(folder, up))
    .find(settingsIn);
}

/** Gives the suite that a transcript would be in, whether or not it is written yet. */
export function settingsAround(
  path: string,
): { root: string; text: string } | undefined {
  const root = suiteAround(dirname(path));
  return root
    ? { root, text: readText(join(root, settingsIn(root)!)) }
    : undefined;
}

/** Gives the name of a folder's `suite.json`, as it was saved. */
export function settingsIn(folder: string): string | undefined {
  if (existsSync(join(folder, SETTINGS))) return SETTINGS;
  try {
    return readdirSync(folder).find((name) => SETTINGS_AS_SAVED.test(name));
  } catch {
    return undefined; // A folder above the user's own may be closed to them.
  }
}

/** Lists the transcripts at or under a path. */
export function within(path: string, texts: Texts): string[] {
  return Object.keys(texts)
    .filter((file) => file !== SETTINGS && isAtOrUnder(path, file))
    .sort(naturally);
}

/** Says whether a path, as a person would write it, names a file or its folder. */
export function isAtOrUnder(path: string, file: string): boolean {
  const folder = path.replace(/^\.(\/|$)|\/$/g, "");
  return folder === "" || file.startsWith(`${folder}/`) ||
    [file, file.replace(TRANSCRIPT, "")].includes(folder);
}

function transcriptsIn(root: string): string[] {
  const isCopy = (path: string): boolean =>
    /\.txt$/i.test(path) && existsSync(join(root, path.slice(0, -4)));
  return entriesIn(root, (name) => /^(\.|node_modules$)/.test(name))
    .filter(({ isDirectory, path }) => !isDirectory && TRANSCRIPT.test(path))
    .map(({ path }) => path).filter((path) => !isCopy(path))
    .toArray().sort(naturally);
}

/** Reads a UTF-8 file of no more than 10 MB. */
export function readText(path: string): string {
  try {
    const { size, isFile } = Deno.statSync(path);
    if (!isFile) throw new UserError(`${path} is not an ordinary file.`);
    if (size > MAX_TRANSCRIPT_BYTES) {
      throw new UserError(`${path} is over the limit of 10 MB.`);
    }
    const bytes = Deno.readFileSync(path);
    const text = new TextDecoder().decode(bytes);
    if (DOCUMENT.test(text)) {
      throw new UserError(
        `${path} is a document. Save its text as a plain text file.`,
      );
    }
    if (isUtf8(bytes) && !bytes.includes(0)) return text;
    const line = text.split(/[\0\ufffd]/, 1)[0].split(/\r\n?|\n/).length;
    throw new UserError(
      `${path}:${line}: This is not UTF-8 text. Save the file as UTF-8.`,
    );
  } catch (error) {
    throw fileError("read", path, error);
  }
}
