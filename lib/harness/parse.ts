/**
 * Reads a `.transcript` file, as `docs/transcripts.md` describes it.
 *
 * @module
 */

import { parseLine, type Reject } from "./parse_line.ts";
import {
  type Line,
  type Mark,
  type Stretch,
  type Transcript,
  TranscriptError,
} from "./transcript.ts";
import { quoted } from "./visible.ts";

/** The largest transcript that is read. A whole game of Yacht is 15 kB. */
export const MAX_TRANSCRIPT_BYTES = 10_000_000;

/** The longest line. The marks in a longer one could take ages to find. */
const MAX_LINE_LENGTH = 1_000_000;

type Header = Pick<Transcript, "title" | "game" | "chance">;
type RejectAt = (line: number) => Reject;

/**
 * Reads a transcript, or throws a {@linkcode TranscriptError} that names the
 * line that is wrong.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const { marks } = parseTranscript("You threw {{4}}\nAgain? <<n>>");
 * assert.equal(marks[0].value, 4);
 * assert.throws(() => parseTranscript("\n{{7}}", "a"), /a:2: A die cannot/);
 * ```
 */
export function parseTranscript(
  text: string,
  file: string = "transcript",
): Transcript {
  const rejectAt: RejectAt = (line) => (cause) => {
    throw new TranscriptError(file, line, cause);
  };
  if (text.length > MAX_TRANSCRIPT_BYTES) {
    rejectAt(1)("A transcript may be at most 10 MB.");
  }
  const lines = text.replace(/^\ufeff/, "").trimEnd().split(/\r\n?|\n/)
    .map((line) => line.trimEnd());
  for (const [index, line] of lines.entries()) {
    if (line.includes("\0") || line.includes("\ufffd")) {
      rejectAt(index + 1)("This is not UTF-8 text. Save the file as UTF-8.");
    }
    if (line.length > MAX_LINE_LENGTH) {
      rejectAt(index + 1)("A line may be at most 1,000,000 characters.");
    }
  }
  const { header, bodyStart } = parseHeader(lines, rejectAt);
  return { file, ...header, ...parseBody(lines, bodyStart, rejectAt) };
}

function parseHeader(
  lines: string[],
  rejectAt: RejectAt,
): { header: Header; bodyStart: number } {
  let header: Header = { chance: "scripted" };
  const start = lines.findIndex((line) => line !== "");
  if (lines[start] !== "---") return { header, bodyStart: 0 };

  const end = lines.indexOf("---", start + 1);
  if (end === -1) rejectAt(start + 1)("This header has no closing --- line.");
  const seen = new Set<string>();
  for (let line = start + 2; line <= end; line++) {
    const text = lines[line - 1];
    if (text === "") continue;
    const reject = rejectAt(line);
    const colon = text.indexOf(":");
    if (colon === -1) reject('A header line looks like "key: value".');
    const key = text.slice(0, colon).trim().toLowerCase();
    if (seen.has(key)) reject(`The header gives ${quoted(key)} twice.`);
    seen.add(key);
    const value = text.slice(colon + 1).trim();
    header = { ...header, ...parseField(key, value, line, reject) };
  }
  return { header, bodyStart: end + 1 };
}

function parseField(
  key: string,
  value: string,
  line: number,
  reject: Reject,
): Partial<Header> {
  const word = value.toLowerCase();
  switch (key) {
    case "title":
      return { title: value };
    case "game":
      return { game: { name: word, line } };
    case "chance":
      return word === "own" || word === "scripted"
        ? { chance: word }
        : reject(`chance is own or scripted, not ${quoted(value)}.`);
    case "format":
      return value === "1"
        ? {}
        : reject(`This release reads format 1, not ${quoted(value)}.`);
    default:
      return reject(
        `${
          quoted(key)
        } is not a header key: use title, game, chance or format.`,
      );
  }
}

function parseBody(
  source: string[],
  start: number,
  rejectAt: RejectAt,
): Omit<Transcript, "file" | keyof Header> {
  const stretches: Stretch[] = [];
  const marks: Mark[] = [];
  let lines: Line[] = [];
  let openEnded = false;
  let lastLine = 0;

  for (let number = start + 1; number <= source.length; number++) {
    const text = source[number - 1];
    const { printed, draws, input } = parseLine(text, rejectAt(number));
    const stretch = stretches.length;
    const shown = draws.map((draw) => ({ ...draw, line: number, stretch }));
    for (const mark of shown) marks.push(mark);
    if (!printed) continue;

    const gap = text === "...";
    if (text !== "") [openEnded, lastLine] = [gap, number];
    // A `...` covers the prompt of a bare input, and a second `...` adds nothing.
    const covered = gap || (input !== undefined && printed.text === "");
    if (!(covered && lines.at(-1)?.gap)) {
      lines.push({ number, gap, ...printed, marks: shown });
    }
    if (input === undefined) continue;

    if (stretches.at(-1)?.input?.text === null) {
      rejectAt(number)("Nothing can be typed after {{end of input}}.");
    }
    stretches.push({ lines, input: { text: input, line: number } });
    lines = [];
  }

  if (lastLine === 0) rejectAt(source.length)("The transcript is empty.");
  while (lines.at(-1)?.text === "") {
    lines.pop();
  }
  stretches.push({ lines });
  return { stretches, marks, openEnded, lastLine };
}
