/**
 * Finds the lines of one stretch that a run prints in another way.
 *
 * @module
 */

import type { Pair } from "../../transcript/align.ts";
import {
  matchStretch,
  type Printed,
  type Wanted,
} from "../../transcript/match.ts";
import { shapeOf } from "../../transcript/tokens.ts";
import { normalise, type Tolerance } from "../../transcript/tolerances.ts";
import type { Line, Mark, Transcript } from "../../transcript/transcript.ts";
import type { Span } from "../../dice/page.ts";
import { isOpen, pairLines } from "../../judge/classify/lines.ts";

/** A transcript that is being brought up to date. */
export interface Subject {
  readonly transcript: Transcript;
  /** The lines of its file. */
  readonly source: readonly string[];
  readonly tolerate: readonly Tolerance[];
  /** The changes of wording that other transcripts have borne out. */
  readonly known: Set<string>;
}

/** A line that is added, removed or replaced. */
export interface LineEdit {
  readonly stretch: number;
  /** The number of the old line, or of the one that the new line goes before. */
  readonly at: number;
  readonly old?: Line;
  readonly text?: string;
  /** The index of the new line among those that its stretch printed. */
  readonly row?: number;
  /** Set if the stretch's input is typed at the end of the new line. */
  readonly isPrompt?: boolean;
  /** Set if what the transcript leaves open makes this a guess. */
  readonly isGuess?: boolean;
  /** Set if it stands for a whole stretch, which has too many lines to weigh. */
  readonly isTooLarge?: boolean;
  /** The marks of the new line. */
  readonly marks: Carried[];
  /** The marks of the old line that have nowhere to go. */
  readonly unshown: OldMark[];
}

/** A draw, a `between` or else a `[..]`, and how the file has it. */
export interface OldMark {
  readonly written: string;
  readonly draw?: Mark;
  readonly between?: readonly [number, number];
}

/** A mark at its place in a new line. */
export interface Carried extends OldMark, Span {
  /** Set if another value stands there, so that the dice may not be right yet. */
  readonly isOff?: boolean;
  /** Set if its value is in other places too. It names this one. */
  readonly place?: string;
}

/** Names a change of wording, whatever its values. */
export function wordingOf(
  { old, text }: Pick<LineEdit, "old" | "text">,
): string {
  return `${gistOf(old?.text)}\r${gistOf(text)}`;
}

/** Gives a line without its values or its spacing. */
export function gistOf(line: string = ""): string {
  return shapeOf(line).replace(/\s+/g, " ").trim();
}

/** Says whether the dice may not have been the transcript's, by the look of an edit. */
export function isAstray({ marks, unshown }: LineEdit): boolean {
  return unshown.length > 0 || marks.some(({ isOff }) => isOff);
}

/** Gives the edits that suit a stretch to some output, with no marks yet, and how great they are. */
export function editsIn(
  { transcript, source, tolerate, known }: Subject,
  stretch: number,
  output: string,
): { edits: LineEdit[]; cost: number } {
  const expected = transcript.stretches[stretch];
  const { lines, input } = expected;
  const match = matchStretch(expected, output, tolerate);
  if (match.ok) return { edits: [], cost: 0 };
  const editAt = (at: number): LineEdit => ({
    stretch,
    at,
    marks: [],
    unshown: [],
  });
  const [wanted, printed] = [[...match.wanted], [...match.printed]];
  const prompt = input && takePrompt(wanted, printed, tolerate);
  const hasGap = wanted.some(({ line }) => line.gap);
  const leanings = {
    noMessage: 5,
    isKnown: ({ line }: Wanted, { text }: Printed): boolean =>
      hasGap && known.has(wordingOf({ old: line, text })),
  };
  const paired = pairLines(wanted, printed, leanings);
  if (!paired) {
    const edit = { ...editAt(lines[0].number), isTooLarge: true };
    return { edits: [edit], cost: Infinity };
  }

  const pairs = prompt ? [...paired.pairs, prompt] : paired.pairs;
  const hasTaken = pairs.some(([ours, theirs]) =>
    ours?.line.gap && theirs?.key
  );
  const isBesideOpen = (n: number): boolean =>
    [pairs[n - 1]?.[0], pairs[n + 1]?.[0]].some((near) =>
      near && isOpen(near.line)
    );
  const edits: LineEdit[] = [];
  let at = input?.line ?? source.findLastIndex((line) => line.trim()) + 2;
  for (const [n, [ours, theirs]] of [...pairs.entries()].reverse()) {
    const [old, isPrompt] = [ours?.line, pairs[n] === prompt];
    at = old?.number ?? at;
    const fits = theirs && ours?.fits(theirs.key);
    if (old?.gap || fits && (at !== input?.line || isPrompt)) continue;
    const text = theirs && plainText(theirs.text, tolerate, isPrompt);
    const isUnclear = ours
      ? !theirs && hasTaken && ours.key !== ""
      : theirs!.key !== "" && isBesideOpen(n);
    const isGuess = isUnclear && !known.has(wordingOf({ old, text }));
    edits.push({
      ...editAt(at),
      old,
      text,
      row: theirs?.row,
      isPrompt,
      isGuess,
    });
  }
  const last = prompt?.[0] && pairLines([prompt[0]], [prompt[1]!], leanings);
  return { edits: edits.reverse(), cost: paired.cost + (last?.cost ?? 0) };
}

/** Sets aside the line at which the input is typed, unless that is left open. */
function takePrompt(
  wanted: Wanted[],
  printed: Printed[],
  tolerate: readonly Tolerance[],
): Pair<Wanted, Printed> | undefined {
  const ours = wanted.at(-1)!;
  const isBare = printed.at(-1)!.key === "";
  if (ours.line.gap) {
    if (isBare) printed.pop();
    return undefined;
  }
  if (isBare === (ours.key === "")) return [wanted.pop(), printed.pop()];
  if (!tolerate.includes("prompt-newline") || isBare && printed.length === 1) {
    return [isBare ? undefined : wanted.pop(), printed.pop()];
  }
  if (isBare) printed.pop();
  return isBare ? [wanted.pop(), printed.pop()] : void wanted.pop();
}

function plainText(
  text: string,
  tolerate: readonly Tolerance[],
  isPrompt: boolean,
): string {
  const colour = tolerate.filter((name) => name === "colour");
  // A prompt keeps the space that ends it.
  return isPrompt
    ? normalise(`${text}.`, colour).slice(0, -1)
    : normalise(text, colour);
}
