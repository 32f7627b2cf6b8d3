/**
 * Reads a `.transcript` file, as `docs/transcripts.md` describes it.
 *
 * @module
 */

import { checkPath, headingFor, headingIn, parseGiven } from "./files.ts";
import { type Header, parseHeader, type RejectAt } from "./parse_header.ts";
import { type ParsedLine, parseLine } from "./parse_line.ts";
import type { Lists } from "./parse_mark.ts";
import {
  type Line,
  type Mark,
  type Stretch,
  type Transcript,
  TranscriptError,
} from "./transcript.ts";
import { NO_BREAK_SPACE } from "./tolerances.ts";

/** The largest transcript that is read. A whole game of Yacht is 15 kB. */
export const MAX_TRANSCRIPT_BYTES = 10_000_000;

/** The longest line. The marks in a longer one could take ages to find. */
const MAX_LINE_LENGTH = 1_000_000;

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
  const lines = text.replace(/^\ufeff/, "").replace(NO_BREAK_SPACE, " ")
    .trimEnd().split(/\r\n?|\n/)
    .map((line) => line.trimEnd());
  for (const [index, line] of lines.entries()) {
    if (line.includes("\0") || line.includes("\ufffd")) {
      rejectAt(index + 1)("This is not UTF-8 text. Save the file as UTF-8.");
    }
    if (line.length > MAX_LINE_LENGTH) {
      rejectAt(index + 1)("A line may be at most 1,000,000 characters.");
    }
  }
  const { header, lists, bodyStart } = parseHeader(lines, rejectAt);
  const { runStart, ...given } = parseGiven(lines, bodyStart, rejectAt);
  const body = parseBody(lines, runStart, lists, rejectAt);
  if (header.chance === "fair" && body.marks.length > 0) {
    rejectAt(body.marks[0].line)(
      "With chance: fair no draw can be chosen. Use {{between LOW and HIGH}}.",
    );
  }
  if (header.status && body.openEnded) {
    rejectAt(body.lastLine)(
      'A status needs the program to end. To allow any goodbye, add a last line {{""}}.',
    );
  }
  return { file, ...header, ...given, ...body };
}

function parseBody(
  source: string[],
  start: number,
  lists: Lists,
  rejectAt: RejectAt,
): Omit<Transcript, "file" | keyof Header> {
  const stretches: Stretch[] = [];
  const marks: Mark[] = [];
  const messages: { text: string; line: number }[] = [];
  const leaves: string[] = [];
  let lines: Line[] = [];
  let notAs: Pick<Stretch, "unlike"> = {};
  let openEnded = false;
  let lastLine = 0;

  for (let number = start + 1; number <= source.length; number++) {
    const text = source[number - 1];
    const heading = headingIn(text);
    const isLeft = heading && heading.kind !== "given";
    if (isLeft) {
      checkPath(heading.path, leaves, rejectAt(number));
      leaves.push(heading.path);
      dropBlankEnd(lines);
    }
    const parsed = isLeft
      ? asPrinted(headingFor(heading))
      : parseLine(text, lists, rejectAt(number));
    const { printed, draws, input, message } = parsed;
    if (leaves.length > 0 && (input !== undefined || message)) {
      rejectAt(number)(
        "The files that a run leaves come after all of the run.",
      );
    }
    if (message) messages.push({ text: message, line: number });
    const stretch = stretches.length;
    const shown = draws.map((draw) => ({ ...draw, line: number, stretch }));
    for (const mark of shown) marks.push(mark);
    if (parsed.unlike !== undefined) {
      const typedAt = stretches.slice(0, -1).findLastIndex(({ input }) =>
        input!.text === parsed.unlike
      );
      if (typedAt === -1 || notAs.unlike) {
        rejectAt(number)(
          "{{not as for …}} comes once in a reply, and names an input before the latest.",
        );
      }
      notAs = { unlike: { stretch: typedAt + 1, line: number } };
    }
    if (!printed) continue;

    const gap = text === "...";
    if (text !== "") {
      [openEnded, lastLine] = [gap && leaves.length === 0, number];
    }
    // A `...` covers the prompt of a bare input, and a second `...` adds nothing.
    const covered = gap || (input !== undefined && printed.text === "");
    if (!(covered && lines.at(-1)?.gap)) {
      lines.push({ number, gap, ...printed, marks: shown });
    }
    if (input === undefined) continue;

    if (stretches.at(-1)?.input?.text === null) {
      rejectAt(number)("Nothing can be typed after {{end of input}}.");
    }
    stretches.push({ lines, input: { text: input, line: number }, ...notAs });
    [lines, notAs] = [[], {}];
  }

  if (lastLine === 0) rejectAt(source.length)("The transcript is empty.");
  dropBlankEnd(lines);
  stretches.push({ lines, ...notAs });
  return {
    ...{ stretches, marks, openEnded, lastLine },
    ...leaves.length > 0 && { leaves },
    ...messages.length > 0 && { messages },
  };
}

function asPrinted(text: string): ParsedLine {
  return { printed: { text, template: text }, draws: [] };
}

function dropBlankEnd(lines: Line[]): void {
  while (lines.at(-1)?.text === "" && !lines.at(-1)!.not) lines.pop();
}
