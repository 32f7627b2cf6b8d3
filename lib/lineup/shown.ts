/**
 * Reads which numbers a run printed where its transcript marks a draw.
 *
 * @module
 */

import { fitterOf } from "../harness/fit.ts";
import { matchStretch } from "../harness/match.ts";
import type { Run } from "../harness/run.ts";
import { normalise, type Tolerance } from "../harness/tolerances.ts";
import {
  A_DRAW,
  ANY_TEXT,
  type Mark,
  type Transcript,
} from "../harness/transcript.ts";

/** The number printed at each mark that could be found. */
export type Shown = Map<Mark, number>;

/**
 * Other dice make other totals, so lines are matched with every number in them
 * ignored. Reading stops where the dialogue takes another path.
 */
export function readShown(
  transcript: Transcript,
  run: Run,
  tolerate: readonly Tolerance[],
): Shown {
  const shown: Shown = new Map();
  const shapeOf = (line: string): string =>
    normalise(line, tolerate).replace(/-?\d+/g, "0");
  for (const [index, output] of run.output.entries()) {
    const stretch = transcript.stretches[index];
    const match = matchStretch(stretch, output, tolerate, (line) => {
      const key = shapeOf(line.text);
      const fits = fitterOf({ text: key }, []);
      return { line, key, fits: (printed) => fits(shapeOf(printed)) };
    });
    match.found.forEach((printedAt, wantedAt) => {
      const { marks, template } = match.wanted[wantedAt].line;
      if (marks.length === 0) return;
      const numbers = normalise(match.printed[printedAt].text, tolerate)
        .match(patternOf(normalise(template, tolerate)));
      if (numbers) marks.forEach((mark, n) => shown.set(mark, +numbers[n + 1]));
    });
    if (!match.ok) break;
  }
  return shown;
}

function patternOf(template: string): RegExp {
  const pieces = template.split(/(\r|\n|-?\d+)/).map((piece, index) => {
    if (index % 2 === 0) return RegExp.escape(piece).replace(/\\x20$/, " *");
    if (piece === ANY_TEXT) return ".*?";
    return piece === A_DRAW ? "(-?\\d+)" : "-?\\d+";
  });
  return new RegExp(`^${pieces.join("")}$`, "s");
}
