/**
 * Makes edits in a transcript's text, and leaves every other byte as it is.
 *
 * @module
 */

import { MARK_TOKEN } from "../../transcript/parse_line.ts";
import type { Transcript } from "../../transcript/transcript.ts";
import { plain, STDERR } from "../../transcript/write.ts";
import type { LineEdit, OldMark } from "./edits.ts";

/** One line of the old file or of the new, or with a space for its sign of both. */
export interface FileRow {
  readonly sign: " " | "-" | "+";
  /** Its number in the old file, or that of the line that it replaces or goes before. */
  readonly line: number;
  readonly text: string;
  readonly ending: string;
}

/** A transcript with some edits made. */
export interface Revision {
  readonly edits: readonly LineEdit[];
  readonly rows: readonly FileRow[];
  readonly transcript: Transcript;
}

/** Cuts a file into rows. */
export function rowsOf(text: string): FileRow[] {
  const lines = [...text.matchAll(/(?!$)([^\r\n]*)(\r\n?|\n|$)/g)];
  return lines.map(([, text, ending], n) => ({
    sign: " ",
    line: n + 1,
    text,
    ending,
  }));
}

/** Gives the rows of the new file. */
export function newRows(rows: readonly FileRow[]): FileRow[] {
  return rows.filter(({ sign }) => sign !== "-");
}

/** Gives the number that a line of the new file has in the old. */
export function oldLine(rows: readonly FileRow[], line: number): number {
  return newRows(rows)[line - 1]?.line ?? 1;
}

export function textOfRows(rows: readonly FileRow[]): string {
  return newRows(rows).map(({ text, ending }) => text + ending).join("");
}

/** Gives the rows of both files, as a diff has them. */
export function rewrite(
  source: readonly FileRow[],
  { openEnded, messages }: Transcript,
  edits: readonly LineEdit[],
): FileRow[] {
  const usual = source[0].ending || "\n";
  const added = (line: number, text: string): FileRow => (
    { sign: "+", line, text, ending: source[line - 1]?.ending || usual }
  );
  const prompts = edits.filter(({ isPrompt, old }) => isPrompt && !old);
  // A comment is about the line after it, so nothing is put between the two.
  const byLine = Map.groupBy(edits, ({ at, old }) => {
    if (old || prompts.some((each) => each.at === at)) return at;
    while (/^\s*\{\{#/.test(source[at - 2]?.text ?? "")) at--;
    return at;
  });

  const rows: FileRow[] = [];
  for (let line = 1; line <= source.length + 1; line++) {
    const [row, here] = [source[line - 1], byLine.get(line) ?? []];
    const isReplaced = here.some(({ old, isPrompt }) => old || isPrompt);
    if (isReplaced) rows.push({ ...row, sign: "-" });
    for (const edit of here) {
      for (const mark of edit.unshown) rows.push(added(line, hidden(mark)));
      if (edit.text === undefined) continue;
      const isMessage = edit.old &&
        messages?.some((each) => each.line === line);
      const typed = edit.isPrompt ? typedIn(row.text) : "";
      rows.push(added(line, (isMessage ? STDERR : "") + written(edit) + typed));
    }
    if (row && !isReplaced) rows.push(row);
  }

  // The program must still be held to end, and the file still say something.
  const last = newRows(rows).findLast(({ text }) =>
    !/^\s*(\{\{\s*(#|hidden).*)?$/.test(text)
  );
  const isLeftOpen = !last ||
    last.sign === " " && /^(\.\.\.|---)\s*$/.test(last.text) &&
      rows.some(({ sign, line }) => sign === "-" && line > last.line);
  if (isLeftOpen && !openEnded) rows.push(added(source.length, '{{""}}'));
  const final = newRows(rows).at(-1);
  return rows.map((row) => ({
    ...row,
    ending: row !== final
      ? row.ending || usual
      : source.at(-1)!.ending && row.ending,
  }));
}

function written({ text = "", marks }: LineEdit): string {
  // At the top of a file this would start a header.
  if (text === "---") return '{{"---"}}';
  let [line, at] = ["", 0];
  for (const mark of marks.toSorted((a, b) => a.start - b.start)) {
    line += plain(text.slice(at, mark.start)) + mark.written;
    at = Math.max(at, mark.end);
  }
  return line + plain(text.slice(at));
}

/** Gives the end of a line, from its input on, as it is written. */
function typedIn(line: string): string {
  const tokens = line.split(MARK_TOKEN);
  const isTyped = line.trimEnd().endsWith(">>");
  return tokens.slice(isTyped ? tokens.lastIndexOf("<<") : -2).join("");
}

function hidden({ written }: OldMark): string {
  const draw = written.slice(2, -2).trim();
  return `{{hidden ${draw}${/^\d+$/.test(draw) ? " in 1..6" : ""}}}`;
}
