/**
 * Reads a sample run as it is pasted from a handout.
 *
 * @module
 */

import { splitLines } from "../../transcript/match.ts";
import type { Run } from "../../transcript/run.ts";
import {
  ANY_TEXT,
  gapAt,
  type Line,
  literal,
} from "../../transcript/transcript.ts";
import { UserError } from "../../user_error.ts";

/** A whole game of Yacht is 700 lines. */
const [MAX_LINES, MAX_LINE_LENGTH] = [2000, 1000];

/** A line that says that something is left out. */
const DOTS = /^\s*[[(]?(\.( ?\.){2,5}|⋮)[\])]?$/;

/** A run with no marks. Its lines keep their numbers in the file. */
export interface Pasted {
  readonly file: string;
  readonly lines: readonly Line[];
}

/** Undoes what a word processor does to text, and a forum to a dash. */
function plainText(text: string): string {
  return !/[^\0-~]| \? /.test(text) ? text : text
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, "")
    .replace(/[\u2028\u2029]/g, "\n")
    .replace(/\p{Zs}/gu, " ")
    .replace(/[‘’‚′]/g, "'")
    .replace(/[“”„″]/g, '"')
    .replace(/[\p{Pd}−]|(?<=\p{L} )\?(?= \p{L})/gu, "-")
    .replaceAll("…", "...")
    .normalize();
}

/** Gives a run plain text too, so that the program's own curly quotes still match. */
export function inPlainText(run: Run): Run {
  const output = run.output.map(plainText);
  const draws = run.draws.map((draw) => {
    const text = run.output[draw.stretch];
    return text.length === output[draw.stretch].length
      ? draw
      : { ...draw, offset: plainText(text.slice(0, draw.offset)).length };
  });
  return { ...run, output, draws };
}

/** Refuses what is too long, or holds no run. */
export function readPasted(text: string, file: string): Pasted {
  const refuse = (cause: string): never => {
    throw new UserError(`${file} ${cause}`);
  };
  // Word's own line break is a vertical tab.
  const texts = splitLines(plainText(text).replace(/[\v\f]/g, "\n").trimEnd());
  if (texts.length > MAX_LINES) {
    refuse(`has ${texts.length} lines, and the limit is ${MAX_LINES}.`);
  }
  for (const [n, line] of texts.entries()) {
    if (line.length > MAX_LINE_LENGTH) {
      refuse(`has over ${MAX_LINE_LENGTH} characters in line ${n + 1}.`);
    }
  }
  const lines = texts.map((line, n) =>
    DOTS.test(line.trimEnd())
      ? gapAt(n + 1)
      : literal(line.trimEnd().replaceAll("[..]", ANY_TEXT), n + 1)
  );
  const isBlank = ({ text }: Line): boolean => text === "";
  if (lines.every((line) => line.gap || isBlank(line))) refuse("holds no run.");
  // The blank lines around dots, and before the run, are the handout's layout.
  const isLayout = (n: number): boolean =>
    lines.findLast((line, at) => at < n && !isBlank(line))?.gap !== false ||
    lines.find((line, at) => at > n && !isBlank(line))!.gap;
  return {
    file,
    lines: lines.filter((line, n) => !isBlank(line) || !isLayout(n)),
  };
}
