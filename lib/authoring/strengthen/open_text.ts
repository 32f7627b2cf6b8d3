/**
 * The lines that a suite's maker left to the students, such as error messages.
 * A new transcript leaves them open too.
 *
 * @module
 */

import type { Judged } from "../../judge/judge.ts";
import type { SuiteTest } from "../../marking/suite.ts";
import { headingIn } from "../../transcript/files.ts";
import { matchStretch } from "../../transcript/match.ts";
import { parseTranscript } from "../../transcript/parse.ts";
import { normalise, type Tolerance } from "../../transcript/tolerances.ts";
import { ANY_TEXT } from "../../transcript/transcript.ts";
import { shapeOf } from "../../transcript/tokens.ts";

/** A test of the suite, and the model's run that passes it. */
export type Passed = Judged<SuiteTest>;

export class OpenText {
  /** The shapes of the lines that some transcript spells out. */
  readonly spelt = new Set<string>();
  readonly #open: Set<string>;

  constructor(
    passed: readonly Passed[],
    readonly tolerate: readonly Tolerance[],
  ) {
    const seen = new Set<string>();
    for (const { transcript: { stretches, openEnded }, run } of passed) {
      for (const [n, stretch] of stretches.entries()) {
        const { wanted, printed, found } = matchStretch(
          stretch,
          run.output[n],
          tolerate,
        );
        // A transcript that merely stops says nothing of what comes next.
        if (!openEnded || n < stretches.length - 1) {
          for (const { key } of printed) seen.add(this.shapeOf(key));
        }
        for (const [at, { line }] of wanted.entries()) {
          const key = printed[found[at]]?.key;
          if (line.gap || key === undefined) continue;
          const isOpen = line.not || line.text.includes(ANY_TEXT);
          (isOpen ? seen : this.spelt).add(this.shapeOf(key));
        }
      }
    }
    this.#open = seen.difference(this.spelt);
    this.#open.delete("");
  }

  shapeOf(line: string): string {
    return shapeOf(normalise(line, this.tolerate).trim());
  }

  /** Puts `...` for each such line of a transcript, unless it shows a draw. */
  opened(text: string): string {
    if (this.#open.size === 0) return text;
    const rows = text.split("\n");
    for (const { lines, input } of parseTranscript(text).stretches) {
      for (const { number, marks, text } of lines) {
        if (
          marks.length > 0 || headingIn(text) ||
          !this.#open.has(this.shapeOf(text))
        ) continue;
        const typed = rows[number - 1].match(/<<(?!.*<<).*|\{\{end of input.*/);
        rows[number - 1] = number === input?.line ? `...\n${typed![0]}` : "...";
      }
    }
    return rows.join("\n").replace(/^\.\.\.\n(?:\n*\.\.\.\n)+/gm, "...\n");
  }
}
