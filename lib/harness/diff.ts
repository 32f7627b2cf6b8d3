/**
 * Shows the neighbourhood of a difference: what led up to it, and what else
 * differs soon after. It looks at a bounded window, so its cost does not grow
 * with the transcript.
 *
 * @module
 */

import type { Difference } from "./compare.ts";
import type { DiffRow } from "./failure.ts";
import { type Match, matchStretch } from "./match.ts";
import type { Run } from "./run.ts";
import type { Tolerance } from "./tolerances.ts";
import {
  ANY_TEXT,
  type Line,
  SOME_NUMBER,
  type Stretch,
  type Transcript,
} from "./transcript.ts";
import { clipped } from "./visible.ts";

const CONTEXT_ROWS = 5;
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

/** Gives what was on the screen just before a difference, input included. */
export function leadUp(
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

/**
 * Aligns what is left of a stretch, by fewest edits. A library diff will not
 * do, since a `...` must be able to take any number of lines for nothing.
 * Each edit is a `-` row, a `+` row, or the two for a changed line.
 */
export function editsOf(match: Match): DiffRow[][] {
  const wanted = match.wanted.slice(match.wantedAt, match.wantedAt + WINDOW);
  const printed = match.printed.slice(
    match.printedAt,
    match.printedAt + WINDOW,
  );

  type Path = { cost: number; edits: DiffRow[][] };
  const edit = (rows: DiffRow[], rest: Path): Path => ({
    cost: rest.cost + 1,
    edits: [rows, ...rest.edits],
  });
  const paths: Path[][] = [];
  for (let w = wanted.length; w >= 0; w--) {
    paths[w] = [];
    const minus: DiffRow = wanted[w] && {
      sign: "-",
      line: wanted[w].line.number,
      text: clipped(asWritten(wanted[w].line).trimEnd()),
    };
    for (let p = printed.length; p >= 0; p--) {
      const options: Path[] = [];
      if (wanted[w]?.line.gap) {
        options.push(paths[w + 1][p], ...paths[w].slice(p + 1, p + 2));
      } else {
        const plus: DiffRow = printed[p] &&
          { sign: "+", text: clipped(printed[p].text.trimEnd()) };
        if (minus && plus) {
          const rest = paths[w + 1][p + 1];
          const same = wanted[w].fits(printed[p].key);
          options.push(same ? rest : edit([minus, plus], rest));
        }
        if (minus) options.push(edit([minus], paths[w + 1][p]));
        if (plus) options.push(edit([plus], paths[w][p + 1]));
      }
      // Lines beyond the window may be the ones that would have matched.
      const atEdge = w === WINDOW || p === WINDOW;
      paths[w][p] = atEdge || options.length === 0
        ? { cost: 0, edits: [] }
        : options.reduce((best, path) => path.cost < best.cost ? path : best);
    }
  }
  return paths[0][0].edits;
}

/** Gives the first few differences after the first. */
export function restOfDiff(
  transcript: Transcript,
  run: Run,
  { stretch, match }: Difference,
  tolerate: readonly Tolerance[],
): DiffRow[] {
  const rows = editsOf(match).slice(1).flat();
  for (
    let index = stretch + 1;
    index < run.output.length && rows.length <= REST_ROWS;
    index++
  ) {
    const later = transcript.stretches[index];
    const next = matchStretch(later, run.output[index], tolerate);
    if (!next.ok) rows.push(...editsOf(next).flat());
  }
  const shown = rows.filter((row) => row.text !== "");
  return shown.length > REST_ROWS
    ? [...shown.slice(0, REST_ROWS), ELLIPSIS_ROW]
    : shown;
}
