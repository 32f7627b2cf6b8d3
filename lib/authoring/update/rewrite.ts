/**
 * Makes edits in a transcript's text, and leaves every other byte as it is.
 *
 * @module
 */

import { sizeOf } from "../../transcript/run.ts";
import { MARK_TOKEN } from "../../transcript/parse_line.ts";
import type { Transcript } from "../../transcript/transcript.ts";
import { plain, STDERR } from "../../transcript/write.ts";
import type { Carried, Piece } from "./carry.ts";
import type { Edit } from "./edits.ts";

/** An edit, with the marks of its new line. */
export interface Marked extends Edit {
  readonly marks: readonly Carried[];
  /** The draws of its old line that no longer show. */
  readonly unshown: readonly Piece[];
}

/** One line of the old file or of the new, or with a space for its sign of both. */
export interface Row {
  readonly sign: " " | "-" | "+";
  /** Its number in the old file, or that of the line that it replaces or goes before. */
  readonly line: number;
  readonly text: string;
  readonly ending: string;
}

/** A transcript with some edits made. */
export interface Revision {
  readonly edits: readonly Marked[];
  readonly rows: readonly Row[];
  readonly transcript: Transcript;
}

/** Cuts a file into rows. */
export function rowsOf(text: string): Row[] {
  return [...text.matchAll(/([^\r\n]*)(\r\n?|\n|$)/g)].filter(([whole]) =>
    whole
  )
    .map(([, text, ending], n) => ({ sign: " ", line: n + 1, text, ending }));
}

/** Gives the rows of the new file. */
export function newRows(rows: readonly Row[]): Row[] {
  return rows.filter(({ sign }) => sign !== "-");
}

export function textOfRows(rows: readonly Row[]): string {
  return newRows(rows).map(({ text, ending }) => text + ending).join("");
}

/** Gives the rows of both files, as a diff has them. */
export function rewrite(
  source: readonly Row[],
  { stretches, openEnded, messages }: Transcript,
  edits: readonly Marked[],
): Row[] {
  const usual = source[0].ending || "\n";
  const added = (line: number, text: string): Row => (
    { sign: "+", line, text, ending: source[line - 1]?.ending || usual }
  );
  const inputs = new Map(stretches.map(({ input }) => [input?.line, input]));
  // A comment is about the line after it, so nothing is put between the two.
  const byLine = Map.groupBy(edits, ({ at, old, isPrompt }) => {
    if (
      old || isPrompt ||
      edits.some((each) => each.at === at && each.isPrompt && !each.old)
    ) return at;
    while (/^\s*\{\{#/.test(source[at - 2]?.text ?? "")) at--;
    return at;
  });

  const rows: Row[] = [];
  for (let line = 1; line <= source.length + 1; line++) {
    const [row, here] = [source[line - 1], byLine.get(line) ?? []];
    const isReplaced = here.some(({ old, isPrompt }) => old || isPrompt);
    if (isReplaced) rows.push({ ...row, sign: "-" });
    for (const edit of here) {
      for (const piece of edit.unshown) rows.push(added(line, hidden(piece)));
      if (edit.text === undefined) continue;
      const typed = edit.isPrompt
        ? typedIn(row.text, inputs.get(line)!.text)
        : "";
      const stream = edit.old && messages?.some((each) => each.line === line)
        ? STDERR
        : "";
      rows.push(added(line, stream + written(edit) + typed));
    }
    if (row && !isReplaced) rows.push(row);
  }

  // The program must still be held to end, and the file still say something.
  const last = newRows(rows).findLast(({ text }) =>
    !/^\s*(\{\{\s*(#|hidden).*)?$/.test(text)
  );
  if (
    !openEnded &&
    (!last ||
      last.sign === " " && /^(\.\.\.|---)\s*$/.test(last.text) &&
        rows.some(({ sign, line }) => sign === "-" && line > last.line))
  ) {
    rows.push(added(source.length, '{{""}}'));
  }
  const final = newRows(rows).at(-1);
  return rows.map((row) => ({
    ...row,
    ending: row !== final
      ? row.ending || usual
      : source.at(-1)!.ending && row.ending,
  }));
}

function written({ text = "", marks }: Marked): string {
  // At the top of a file this would start a header.
  if (text === "---") return '{{"---"}}';
  let [line, at] = ["", 0];
  for (
    const { start, end, piece } of marks.toSorted((a, b) => a.start - b.start)
  ) {
    line += plain(text.slice(at, Math.max(at, start))) + piece.written;
    at = Math.max(at, end);
  }
  return line + plain(text.slice(at));
}

/** Gives the end of a line, from its input on, as it is written. */
function typedIn(line: string, input: string | null): string {
  const tokens = line.split(MARK_TOKEN);
  return tokens.slice(input === null ? -2 : tokens.lastIndexOf("<<")).join("");
}

function hidden({ written, mark }: Piece): string {
  const draw = written!.slice(2, -2).trim();
  const isDie = sizeOf(mark!) === 6 && /^\d+$/.test(draw);
  return `{{hidden ${draw}${isDie ? " in 1..6" : ""}}}`;
}
