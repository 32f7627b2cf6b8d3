/**
 * Shows the neighbourhood of a difference: what led up to it, and what else
 * differs soon after. It looks at a bounded window, so its cost does not grow
 * with the transcript.
 *
 * @module
 */

import { aligned } from "../../transcript/align.ts";
import type { Difference } from "./compare.ts";
import type { DiffRow } from "./failure.ts";
import { likeness } from "../../transcript/likeness.ts";
import { type Match, matchStretch } from "../../transcript/match.ts";
import { shapeOf } from "../../transcript/tokens.ts";
import type { Run } from "../../transcript/run.ts";
import type { Tolerance } from "../../transcript/tolerances.ts";
import {
  ANY_TEXT,
  type Line,
  SOME_NUMBER,
  type Stretch,
  type Transcript,
} from "../../transcript/transcript.ts";
import { clipped } from "../../transcript/visible.ts";

const CONTEXT_ROWS = 5;
const DICE_ROWS = 6;
const MAX_INPUTS_SINCE_DICE = 12;
const REST_ROWS = 8;
const WINDOW = 40;

/** Writes an expected line with its `[..]`, `between` or `not` put back. */
export function asWritten({ text, not, between = [] }: Line): string {
  if (not) return `{{not ${JSON.stringify(text)}}}`;
  for (const [low, high] of between) {
    text = text.replace(SOME_NUMBER, `{{between ${low} and ${high}}}`);
  }
  return text.replaceAll(ANY_TEXT, "[..]");
}

/** Gives what was on the screen before a difference: the latest dice, input and lines. */
export function leadUp(
  transcript: Transcript,
  run: Run,
  difference: Difference,
  tolerate: readonly Tolerance[],
): DiffRow[] {
  const rows = lastRows(transcript, run, difference, tolerate);
  const dice = lastDice(transcript, run, difference, tolerate);
  if (dice.every((die) => rows.some(({ line }) => line === die.line))) {
    return rows;
  }
  const numbered = rows.filter(({ line }) => line !== undefined);
  const kept = new Map([...dice, ...numbered].map((row) => [row.line!, row]));
  const isTyped = ({ line }: DiffRow): boolean =>
    line === transcript.stretches[difference.stretch - 1]?.input?.line;
  return [...kept.values()].sort((a, b) => a.line! - b.line!)
    .filter((row, n, all) =>
      n >= all.length - 2 || isTyped(row) ||
      dice.some(({ line }) => line === row.line)
    )
    .flatMap((row, n, all) =>
      n > 0 && row.line! > all[n - 1].line! + 1 ? [ELLIPSIS_ROW, row] : [row]
    );
}

/** Gives the latest line that showed a draw, with the like lines around it. */
function lastDice(
  transcript: Transcript,
  run: Run,
  difference: Difference,
  tolerate: readonly Tolerance[],
): DiffRow[] {
  const mark = transcript.marks.findLast(({ line, hidden, stretch }) =>
    !hidden && line < difference.line && stretch <= difference.stretch
  );
  if (!mark || mark.stretch < difference.stretch - MAX_INPUTS_SINCE_DICE) {
    return [];
  }
  const { wanted, printed, found } = matchStretch(
    transcript.stretches[mark.stretch],
    run.output[mark.stretch],
    tolerate,
  );
  const at = wanted.findIndex(({ line }) => line.number === mark.line);
  const isLike = (n: number): boolean =>
    found[n] !== undefined && Math.abs(n - at) < DICE_ROWS &&
    shapeOf(wanted[n].key) === shapeOf(wanted[at].key);
  let first = at;
  while (isLike(first - 1)) first--;
  const rows: DiffRow[] = [];
  for (let n = first; isLike(n); n++) {
    const text = clipped(printed[found[n]].text);
    rows.push({ sign: " ", line: wanted[n].line.number, text });
  }
  return rows;
}

function lastRows(
  transcript: Transcript,
  run: Run,
  { stretch, match }: Difference,
  tolerate: readonly Tolerance[],
): DiffRow[] {
  let rows = matchedRows(match).filter((row, index, all) =>
    row.text !== "" || index < all.length - 1 || !match.ok
  );
  for (let index = stretch - 1; index >= 0; index--) {
    const earlier = transcript.stretches[index];
    const before = matchedRows(
      matchStretch(earlier, run.output[index], tolerate),
    );
    const prompt = before.pop()?.text ?? "";
    const line = earlier.input!.line;
    before.push({ sign: " ", line, text: prompt + typedText(earlier) });

    // The latest input is always shown, however much has been printed since.
    if (index === stretch - 1 && rows.length >= CONTEXT_ROWS) {
      const skipped = rows.length > CONTEXT_ROWS ? [ELLIPSIS_ROW] : [];
      return [before.at(-1)!, ...skipped, ...rows.slice(-CONTEXT_ROWS)];
    }
    rows = [...before, ...rows];
    if (rows.length >= CONTEXT_ROWS) break;
  }
  return rows.slice(-CONTEXT_ROWS);
}

const ELLIPSIS_ROW: DiffRow = { sign: " ", text: "⋮" };

function typedText({ input }: Stretch): string {
  return input!.text === null
    ? "{{end of input}}"
    : `<<${clipped(input!.text)}>>`;
}

function matchedRows({ wanted, printed, printedAt, found }: Match): DiffRow[] {
  const rows: DiffRow[] = [];
  const start = Math.max(0, printedAt - CONTEXT_ROWS - 2);
  for (let index = start; index < printedAt; index++) {
    const line = wanted[found.lastIndexOf(index)]?.line.number;
    rows.push({ sign: " ", line, text: clipped(printed[index].text) });
  }
  return rows;
}

/** Aligns what is left of a stretch. Each edit is a `-` row, a `+` row, or both. */
export function editsOf(match: Match): DiffRow[][] {
  const wanted = match.wanted.slice(match.wantedAt, match.wantedAt + WINDOW);
  const printed = match.printed.slice(
    match.printedAt,
    match.printedAt + 2 * WINDOW,
  );
  // Lines beyond the window may be the ones that would have matched.
  const beyond = match.wanted[match.wantedAt + WINDOW];
  if (beyond) wanted.push({ ...beyond, line: { ...beyond.line, gap: true } });
  const { pairs } = aligned(wanted, printed, {
    together: (ours, theirs) => ours.fits(theirs.key) ? 0 : 1,
    dropping: () => 1,
    taking: ({ line }) => line.gap ? 0 : undefined,
  });
  return pairs.filter(([ours, theirs]) =>
    !ours?.line.gap && !(theirs && ours?.fits(theirs.key))
  )
    .map(([ours, theirs]) => {
      const rows: DiffRow[] = [];
      if (ours) {
        const text = clipped(asWritten(ours.line).trimEnd());
        rows.push({ sign: "-", line: ours.line.number, text });
      }
      if (theirs) {
        rows.push({ sign: "+", text: clipped(theirs.text.trimEnd()) });
      }
      return rows;
    });
}

/** Says whether one line is the other gone wrong: most words agree, numbers apart. */
function isAlike(a: string, b: string): boolean {
  return a === b || likeness(shapeOf(a), shapeOf(b)) >= 0.5;
}

/** Gives the next few differences, for as long as the run keeps in step. */
export function restOfDiff(
  transcript: Transcript,
  run: Run,
  { stretch, match }: Difference,
  tolerate: readonly Tolerance[],
): DiffRow[] {
  const rows: DiffRow[] = [];
  for (
    let index = stretch;
    index < run.output.length && rows.length <= REST_ROWS;
    index++
  ) {
    const later = transcript.stretches[index];
    const next = index === stretch
      ? match
      : matchStretch(later, run.output[index], tolerate);
    if (next.ok) continue;
    const edits = editsOf(next).slice(index === stretch ? 1 : 0);
    const [prompt, asked] = [next.wanted, next.printed].map((lines) =>
      lines.findLast(({ key }) => key !== "")?.key ?? ""
    );
    const isInStep = (!later.input || isAlike(prompt, asked)) &&
      edits.every(([minus, plus]) => !plus || isAlike(minus.text, plus.text));
    if (!isInStep) break;
    rows.push(...edits.flat());
  }
  const shown = rows.filter((row) => row.text !== "");
  return shown.length > REST_ROWS
    ? [...shown.slice(0, REST_ROWS), ELLIPSIS_ROW]
    : shown;
}
