/**
 * Finds the lines of one stretch that a run prints in another way.
 *
 * @module
 */

import {
  matchStretch,
  type Printed,
  type Wanted,
} from "../../harness/match.ts";
import { normalise, type Tolerance } from "../../harness/tolerances.ts";
import { ANY_TEXT, type Line, type Stretch } from "../../harness/transcript.ts";
import { aligned, MAX_PAIRS, type Pair } from "./align.ts";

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

/** Beside a gap, any line could be taken for one in other words. This much must agree. */
const ALIKE = 0.4;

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
  // What is the same at the start need not be weighed.
  const same = wanted.findIndex(({ line, fits }, n) =>
    isOpen(line) || !printed[n] || !fits(printed[n].key)
  );
  for (const lines of [wanted, printed]) lines.splice(0, Math.max(0, same - 1));
  if (wanted.length * printed.length > MAX_PAIRS) return undefined;

  const isAdrift = new Set(
    wanted.filter((_, n) => wanted[n - 1]?.line.gap || wanted[n + 1]?.line.gap),
  );
  const hasGap = wanted.some(({ line }) => line.gap);
  const likeness = likenesses();
  const together = (ours: Wanted, { key, text }: Printed): number => {
    // A lone wildcard is there for a message, and not for a blank line.
    if (ours.fits(key)) return isOpen(ours.line) && key === "" ? 0.1 : 0;
    if (ours.line.not) return 0.3;
    if (!ours.key !== !key) return Infinity;
    if (hasGap && known.has(wordingOf({ old: ours.line, text }))) return 0.1;
    const alike = likeness(ours.key, key);
    return isAdrift.has(ours) && alike < ALIKE ? Infinity : 1.4 - 1.2 * alike;
  };
  const { pairs, cost } = aligned(wanted, printed, {
    together,
    dropping: ({ line }) => isOpen(line) ? 5 : line.marks.length > 0 ? 1.2 : 1,
    taking: ({ line }) => line.gap ? 0 : undefined,
  });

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
  const last = prompt?.[0] && !prompt[0].fits(prompt[1]!.key)
    ? Math.min(2, together(prompt[0], prompt[1]!))
    : 0;
  return { edits: edits.reverse(), cost: cost + last };
}

/** Says whether a line stands for one in any words. */
export function isOpen({ not, text }: Line): boolean {
  return Boolean(not) || text === ANY_TEXT;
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

/** Makes the function that says how much two lines have in common, from 0 to 1. */
function likenesses(): (a: string, b: string) => number {
  const cache = new Map<string, Set<string>>();
  // A word goes by its first four letters, and counts for as many.
  const wordsOf = (text: string): Set<string> => {
    if (!cache.has(text)) {
      const lower = text.toLowerCase();
      const words = lower.match(/\p{L}+|\d+/gu) ?? lower.match(/\S/gu) ?? [];
      const anyValue = /[\d\n\0]/.test(text) ? ["##"] : [];
      cache.set(
        text,
        new Set([...words.map((word) => word.slice(0, 4)), ...anyValue]),
      );
    }
    return cache.get(text)!;
  };
  return (a, b) => {
    const [ours, theirs] = [wordsOf(a), wordsOf(b)];
    let [shared, all] = [0, 0];
    for (const word of theirs) all += word.length;
    for (const word of ours) {
      all += word.length;
      if (theirs.has(word)) shared += 2 * word.length;
    }
    return shared / (all || 1);
  };
}
