/**
 * The files in a transcript. Those that a run is given come first, exactly as they
 * are. Those that it leaves come last, each under a heading, and a run's output ends
 * in the same way. So whatever compares, marks or explains text does so for files.
 *
 * @module
 */

import type { Reject } from "./parse_mark.ts";
import { quoted } from "./visible.ts";

/** How many files a transcript may give, or leave, and how large each may be. */
export const [MAX_FILES, MAX_FILE_BYTES] = [20, 1_000_000];

/** What the heading of a file says. */
export interface Heading {
  readonly kind: "given" | "written" | "no";
  readonly path: string;
}

const HEADING = /^\s*\{\{\s*(given|written|no) +file +(".*")\s*\}\}$/i;
const FIRST_LEFT = /^\{\{(written|no) file ".*"\}\}$/m;
const END_OF_FILE = /\{\{\s*end of file\s*\}\}$/i;
const QUOTED = /\{\{("(?:[^"\\]|\\.)*")\}\}/g;

/** What would be misread, or lost, in a line of a given file. */
const FRAGILE = /\{\{|[^\P{C}\t]|[\ufffd\u2028\u2029]|(?! )\p{Zs}|\s$/gu;

export function headingFor({ kind, path }: Heading): string {
  return `{{${kind} file ${JSON.stringify(path)}}}`;
}

/** Reads a line as a heading, if it is one. */
export function headingIn(line: string): Heading | undefined {
  const [, kind, json] = line.endsWith("}}") && line.match(HEADING) || [];
  const path = json && unquoted(json);
  return path ? { kind: kind.toLowerCase() as "no", path } : undefined;
}

/** Gives a run's output without the files that follow it. */
export function onScreen(output: string): string {
  const at = output.includes(' file "') ? output.search(FIRST_LEFT) : -1;
  return at === -1 ? output : output.slice(0, at);
}

/** Cuts lines into those of the screen, and then those of each file, heading first. */
export function sectionsOf<Line>(
  lines: readonly Line[],
  textOf: (line: Line) => string,
): Line[][] {
  const sections: Line[][] = [[]];
  for (const line of lines) {
    if (headingIn(textOf(line))) sections.push([]);
    sections.at(-1)!.push(line);
  }
  return sections;
}

/** Refuses a path that is taken, one too many, or not within the program's folder. */
export function checkPath(
  path: string,
  others: readonly string[],
  reject: Reject,
): void {
  if (/(^|\/)\.{0,2}(\/|$)|[\\\p{Cc}]|^\w:/u.test(path)) {
    reject(
      `${
        quoted(path)
      } must be a path within the program's folder, such as "data/a.txt".`,
    );
  }
  const twin = others.find((other) =>
    `${other}/`.startsWith(`${path}/`) || path.startsWith(`${other}/`)
  );
  if (twin) reject(`The transcript has ${quoted(twin)} already.`);
  if (others.length === MAX_FILES) {
    reject(`A run may be given ${MAX_FILES} files, and may leave as many.`);
  }
}

/** Reads the given files that start at one of some lines, and says where the rest starts. */
export function parseGiven(
  lines: readonly string[],
  start: number,
  rejectAt: (line: number) => Reject,
): { given?: Record<string, string>; runStart: number } {
  const given = new Map<string, string>();
  let runStart = start;
  for (let at = start; at < lines.length; at++) {
    if (/^(\s*\{\{#.*\}\})?$/.test(lines[at])) continue;
    const heading = headingIn(lines[at]);
    if (heading?.kind !== "given") break;
    const reject = rejectAt(at + 1);
    checkPath(heading.path, [...given.keys()], reject);
    const end = lines.findIndex((line, n) => n > at && END_OF_FILE.test(line));
    if (end === -1) reject("This file has no {{end of file}}.");
    const text = lines.slice(at + 1, end + 1).join("\n")
      .replace(END_OF_FILE, "")
      .replace(QUOTED, (whole, json) => unquoted(json) ?? whole);
    if (new TextEncoder().encode(text).length > MAX_FILE_BYTES) {
      reject(
        'A given file may be at most 1 MB. List it under "files" in suite.json.',
      );
    }
    given.set(heading.path, text);
    [at, runStart] = [end, end + 1];
  }
  return given.size > 0
    ? { given: Object.fromEntries(given), runStart }
    : { runStart };
}

/** Writes a given file, so that it is read back just as it is. */
export function writeGiven(path: string, text: string): string {
  const lines = text.split("\n").map((line) => line.replace(FRAGILE, asString));
  return `${headingFor({ kind: "given", path })}\n${
    lines.join("\n")
  }{{end of file}}`;
}

/** Writes text as a `{{"string"}}`, with nothing in it that cannot be seen. */
export function asString(text: string): string {
  const escape = (unit: string): string =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(text).replace(
    /[\p{C}\ufffd\u2028\u2029]|(?! )\p{Zs}/gu,
    (found) => found.split("").map(escape).join(""),
  );
  return `{{${json}}}`;
}

function unquoted(json: string): string | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
