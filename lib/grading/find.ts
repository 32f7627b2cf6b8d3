/**
 * Finds the files that a path, or the name of a bundled suite, stands for.
 *
 * @module
 */

import { basename, dirname, join } from "node:path";
import { MAX_TRANSCRIPT_BYTES } from "../harness/parse.ts";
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
}

const TRANSCRIPT = /\.transcript$/i;

/** Lists the top-level folders of the bundled files. */
export function bundledNames(bundled: Texts): string[] {
  return [...new Set(Object.keys(bundled).map((path) => path.split("/")[0]))];
}

/**
 * Finds transcripts, or nothing if there is no such path or name. A folder on
 * disk wins over a bundled suite only if it holds a transcript: a student's
 * program may well be in a folder called `horses`.
 */
export function find(path: string, bundled: Texts): Found | undefined {
  const found = findOnDisk(path);
  if (found?.chosen.length) return found;
  const suite = findBundled(path, bundled);
  if (found && !suite) {
    throw new UserError(`There is no .transcript file in ${path}.`);
  }
  return suite;
}

/** Finds a bundled suite, or a folder or a file within one. */
export function findBundled(path: string, bundled: Texts): Found | undefined {
  const [root, ...rest] = path.toLowerCase().split("/").filter(Boolean);
  const texts = Object.fromEntries(
    Object.entries(bundled).filter(([file]) => file.startsWith(`${root}/`))
      .map(([file, text]) => [file.slice(root.length + 1), text]),
  );
  const chosen = within(rest.join("/"), texts);
  return chosen.length > 0 ? { root, texts, chosen } : undefined;
}

function findOnDisk(path: string): Found | undefined {
  try {
    if (Deno.statSync(path).isDirectory) {
      const texts = readFolder(path);
      return { root: path, texts, chosen: within("", texts) };
    }
    const name = basename(path);
    return {
      root: dirname(path),
      texts: { [name]: read(path) },
      chosen: [name],
    };
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw fileError("read", path, error);
  }
}

/** Lists the transcripts at or under a path, in the order a person counts. */
function within(path: string, texts: Texts): string[] {
  return Object.keys(texts).filter((file) =>
    TRANSCRIPT.test(file) &&
    (path === "" || file.startsWith(`${path}/`) ||
      [file, file.replace(TRANSCRIPT, "")].includes(path))
  ).sort(new Intl.Collator("en", { numeric: true }).compare);
}

function readFolder(root: string, folder: string = ""): Texts {
  const texts: Record<string, string> = {};
  for (const { name, isDirectory } of Deno.readDirSync(join(root, folder))) {
    if (name.startsWith(".") || name === "node_modules") continue;
    if (isDirectory) {
      Object.assign(texts, readFolder(root, `${folder}${name}/`));
    } else if (TRANSCRIPT.test(name)) {
      texts[folder + name] = read(join(root, folder, name));
    }
  }
  return texts;
}

function read(path: string): string {
  try {
    const { size, isFile } = Deno.statSync(path);
    if (!isFile) throw new UserError(`${path} is not an ordinary file.`);
    if (size > MAX_TRANSCRIPT_BYTES) {
      throw new UserError(`${path} is over the limit of 10 MB.`);
    }
    return new TextDecoder().decode(Deno.readFileSync(path));
  } catch (error) {
    throw fileError("read", path, error);
  }
}
