/**
 * Pairs the expected lines of a stretch with the printed ones that stand for them.
 *
 * @module
 */

import { aligned, MAX_PAIRS, type Pair } from "../../transcript/align.ts";
import { likenesses } from "../../transcript/likeness.ts";
import type { Printed, Wanted } from "../../transcript/match.ts";
import { ANY_TEXT, type Line } from "../../transcript/transcript.ts";

/** Beside a gap, any line could be taken for one in other words. This much must agree. */
const ALIKE = 0.4;

/** What a blank line that is missing or extra counts, so that lines with words pair first. */
const BLANK = 0.4;

/** What a caller knows beyond the two texts. */
export interface Leanings {
  /** Says whether two lines are known to stand for each other. */
  isKnown(ours: Wanted, theirs: Printed): boolean;
  /** Says whether a line is one that comes only in some cases. */
  isMessage?(line: Wanted | Printed): boolean;
  /** What it costs to find nothing for a line that may be in any words. */
  readonly noMessage: number;
}

/** Says whether a line stands for one in any words. */
export function isOpen({ not, text }: Line): boolean {
  return Boolean(not) || text === ANY_TEXT;
}

/**
 * Gives the likeliest pairs and how great their differences are, where an extra
 * line counts 1. Gives nothing if there are too many lines to weigh.
 */
export function pairLines(
  wanted: readonly Wanted[],
  printed: readonly Printed[],
  { isKnown, isMessage, noMessage }: Leanings,
): { pairs: Pair<Wanted, Printed>[]; cost: number } | undefined {
  // What is the same at the start need not be weighed.
  const unlike = wanted.findIndex(({ line, fits }, n) =>
    line.gap || isOpen(line) || !printed[n] || !fits(printed[n].key)
  );
  const same = Math.max(0, unlike - 1);
  const [ours, theirs] = [wanted.slice(same), printed.slice(same)];
  if (ours.length * theirs.length > MAX_PAIRS) return undefined;

  const isAdrift = new Set(
    ours.filter((_, n) => ours[n - 1]?.line.gap || ours[n + 1]?.line.gap),
  );
  const likeness = likenesses();
  const { pairs, cost } = aligned(ours, theirs, {
    together(a, b): number {
      // A lone wildcard is there for a message, and not for a blank line.
      if (a.fits(b.key)) {
        return !isOpen(a.line)
          ? 0
          : b.key === ""
          ? 0.1
          : isMessage?.(b) === false
          ? 0.01
          : 0;
      }
      if (a.line.not) return 0.3;
      if (!a.key !== !b.key) return Infinity;
      if (isKnown(a, b)) return 0.1;
      const alike = likeness(a.key, b.key);
      if (isAdrift.has(a) && alike < ALIKE) return Infinity;
      const areMessages = isMessage?.(a) && isMessage(b);
      return 1.4 - 1.2 * alike - (areMessages ? 0.1 : 0);
    },
    dropping: ({ line, key }) =>
      isOpen(line) ? noMessage : line.marks.length > 0 ? 1.2 : key ? 1 : BLANK,
    adding: ({ key }) => key ? 1 : BLANK,
    taking: ({ line }) => line.gap ? 0 : undefined,
  });
  const start = wanted.slice(0, same).map((each, n) =>
    [each, printed[n]] as const
  );
  return { pairs: [...start, ...pairs], cost };
}
