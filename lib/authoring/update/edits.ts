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
import { normalise, type Tolerance } from "../../transcript/tolerances.ts";
import type { Line, Stretch } from "../../transcript/transcript.ts";
import { isOpen, pairLines } from "../../judge/lines.ts";

/** A line that is added, removed or replaced. */
export interface Edit {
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
}

/** The changes of wording that other transcripts have borne out. */
export type Wording = Set<string>;

/** Names a change of wording, whatever its values. */
export function wordingOf({ old, text }: Omit<Edit, "at">): string {
  return [old?.text, text].map((line) =>
    line?.replace(/-?\d+/g, "0").replace(/\s+/g, " ").trim()
  ).join("\r");
}

/**
 * Gives the edits and how great they are, or nothing if there are too many lines
 * to weigh. `end` is the number of the line after the stretch's last.
 */
export function editsIn(
  stretch: Stretch,
  output: string,
  end: number,
  tolerate: readonly Tolerance[],
  known: Wording,
): { edits: Edit[]; cost: number } | undefined {
  const match = matchStretch(stretch, output, tolerate);
  if (match.ok) return { edits: [], cost: 0 };
  const [wanted, printed] = [[...match.wanted], [...match.printed]];
  const prompt = stretch.input && takePrompt(wanted, printed, tolerate);
  const hasGap = wanted.some(({ line }) => line.gap);
  const leanings = {
    noMessage: 5,
    isKnown: ({ line }: Wanted, { text }: Printed): boolean =>
      hasGap && known.has(wordingOf({ old: line, text })),
  };
  const paired = pairLines(wanted, printed, leanings);
  if (!paired) return undefined;
  const { pairs, cost } = paired;

  const hasTaken = pairs.some(([ours, theirs]) =>
    ours?.line.gap && theirs?.key
  );
  const edits: Edit[] = [];
  let at = stretch.input?.line ?? end;
  const all = prompt ? [...pairs, prompt] : pairs;
  for (let n = all.length - 1; n >= 0; n--) {
    const [ours, theirs] = all[n];
    const isPrompt = all[n] === prompt;
    at = ours?.line.number ?? at;
    const wasPrompt = ours?.line.number === stretch.input?.line;
    const fits = ours && theirs && ours.fits(theirs.key);
    if (ours?.line.gap || fits && (!wasPrompt || isPrompt)) continue;
    const text = theirs && plainText(theirs.text, tolerate, isPrompt);
    const edit = { at, old: ours?.line, text, row: theirs?.row, isPrompt };
    const isGuess = ours
      ? !theirs && hasTaken && ours.key !== "" && !known.has(wordingOf(edit))
      : theirs!.key !== "" && !known.has(wordingOf(edit)) &&
        [n - 1, n + 1].some((near) =>
          all[near]?.[0] && isOpen(all[near][0]!.line)
        );
    edits.push({ ...edit, isGuess });
  }
  const last = prompt?.[0]
    ? pairLines([prompt[0]], [prompt[1]!], leanings)!.cost
    : 0;
  return { edits: edits.reverse(), cost: cost + last };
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
  const bare = normalise(
    `${text}.`,
    tolerate.filter((name) => name === "colour"),
  )
    .slice(0, -1);
  return isPrompt ? bare : bare.trimEnd();
}
