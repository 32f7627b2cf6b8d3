/**
 * Matches the lines of one stretch against what a program printed.
 *
 * @module
 */

import { headingIn, onScreen } from "./files.ts";
import { fitterOf } from "./fit.ts";
import { normalise, type Tolerance } from "./tolerances.ts";
import { ANY_TEXT, type Line, type Stretch } from "./transcript.ts";

/** An expected line, with the form of it that is compared. */
export interface Wanted {
  readonly line: Line;
  readonly key: string;
  /** The file that it is in, or is the heading of. */
  readonly file?: string;
  fits(printed: string): boolean;
}

/** A printed line, with the form of it that is compared. */
export interface Printed {
  readonly text: string;
  /** Its index among all the lines of its stretch. */
  readonly row: number;
  readonly key: string;
}

/** How far a stretch matched. */
export interface Match {
  readonly ok: boolean;
  readonly wanted: readonly Wanted[];
  readonly printed: readonly Printed[];
  /** The index in `wanted` of the first line that did not match. */
  readonly wantedAt: number;
  /** The index in `printed` of the line that stood in its place. */
  readonly printedAt: number;
  /** For each line of `wanted` that matched, its index in `printed`. */
  readonly found: readonly number[];
}

/** Cuts output into lines. The last is the unfinished one, perhaps empty. */
export function splitLines(output: string): string[] {
  return output.split(/\r\n?|\n/);
}

/** Gives where one of those lines starts, or the end of the output if there is none. */
export function startOfRow(output: string, row: number): number {
  if (row === 0) return 0;
  for (const { index, 0: ending } of output.matchAll(/\r\n?|\n/g)) {
    if (--row === 0) return index + ending.length;
  }
  return output.length;
}

/** Matches one stretch. `wantedOf` can overlook more than the tolerances do. */
export function matchStretch(
  stretch: Stretch,
  output: string,
  tolerate: readonly Tolerance[],
  wantedOf: (line: Line) => Wanted = (line) => strictly(line, tolerate),
): Match {
  let file: string | undefined;
  let wanted = stretch.lines.map((line): Wanted => {
    file = headingIn(line.text)?.path ?? file;
    return file ? { ...wantedOf(line), file } : wantedOf(line);
  });
  // A program that ends too soon leaves its files there.
  let printed = splitLines(file ? output : onScreen(output))
    .map((text, row) => ({ text, row, key: normalise(text, tolerate) }));

  if (tolerate.includes("blank-lines")) {
    const prompt = stretch.input && wanted.at(-1);
    wanted = wanted.filter((line) => line.key !== "" || line === prompt);
    printed = printed.filter((line, i, all) =>
      line.key || i === all.length - 1
    );
  }
  if (!stretch.input) {
    // How a program's last line ends is never compared, nor blank ones after it.
    if (printed.at(-1)?.key === "") printed.pop();
    if (!wanted.at(-1)?.line.gap) {
      while (printed.at(-1)?.key === "") printed.pop();
    }
    return matchLines(wanted, printed, false);
  }

  const match = matchLines(wanted, printed);
  if (match.ok || !tolerate.includes("prompt-newline")) return match;
  const other = matchLines(
    wanted,
    printed.at(-1)!.key === ""
      ? printed.slice(0, -1)
      : [...printed, { text: "", row: -1, key: "" }],
  );
  return other.ok ? other : match;
}

/** Makes a line ready to compare. */
export function strictly(line: Line, tolerate: readonly Tolerance[]): Wanted {
  const key = line.not ? ANY_TEXT : normalise(line.text, tolerate);
  const isPlain = !key.includes(ANY_TEXT) && !line.between &&
    !tolerate.includes("rounding");
  return {
    line,
    key,
    fits: isPlain ? (printed) => printed === key : fitterOf(line, tolerate),
  };
}

/** Counts the characters that two strings start with in common. */
export function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function matchLines(
  wanted: Wanted[],
  printed: Printed[],
  beforeInput: boolean = true,
): Match {
  // Nothing but a prompt can be met by the empty place where input goes.
  const blankEnd = beforeInput && printed.at(-1)?.key === "";
  const meets: Meets = (w, p) =>
    p < printed.length && wanted[w].fits(printed[p].key) &&
    !(blankEnd && p === printed.length - 1 && w < wanted.length - 1);

  const found: number[] = [];
  let [wantedAt, printedAt] = [0, 0];
  for (; wantedAt < wanted.length; wantedAt++) {
    if (wanted[wantedAt].line.gap) {
      printedAt = endOfGap(wanted, wantedAt + 1, printed, printedAt, meets);
    } else if (meets(wantedAt, printedAt)) found[wantedAt] = printedAt++;
    else break;
  }
  const ok = wantedAt === wanted.length && printedAt === printed.length;
  return { ok, wanted, printed, wantedAt, printedAt, found };
}

type Meets = (wantedAt: number, printedAt: number) => boolean;

/**
 * Finds where the block of lines after a `...` starts. The first place that
 * fits is always safe, but the last block must reach the end. If none fits,
 * the closest one makes for the most helpful message.
 */
function endOfGap(
  wanted: Wanted[],
  start: number,
  printed: Printed[],
  from: number,
  meets: Meets,
): number {
  let end = start;
  while (end < wanted.length && !wanted[end].line.gap) end++;
  const size = end - start;
  const fitting = (at: number): number => {
    let count = 0;
    while (count < size && meets(start + count, at + count)) count++;
    return count;
  };

  const flush = printed.length - size;
  if (end === wanted.length && flush >= from && fitting(flush) === size) {
    return flush;
  }
  const scoreOf = (at: number, count: number): number => {
    const { key } = wanted[start + count];
    const shared = sharedStart(key, printed[at + count]?.key ?? "");
    return count + shared / (key.length + 1);
  };

  // A line that shares under half of its start is not the same line gone wrong.
  let [best, bestScore] = [printed.length, 0.49];
  let stumble = -1;
  for (let at = from; at < printed.length; at++) {
    // Among many like lines, the two that stopped other tries stop most.
    const isBeaten = [Math.floor(bestScore), stumble - at].some((count) =>
      count >= 0 && count < size && !meets(start + count, at + count) &&
      scoreOf(at, count) <= bestScore
    );
    if (isBeaten) continue;
    const count = fitting(at);
    if (count === size) return at;
    stumble = at + count;
    const score = scoreOf(at, count);
    if (score > bestScore) [best, bestScore] = [at, score];
  }
  return best;
}
