/**
 * Finds what was typed: a program that waits for input has printed its prompt,
 * so the answer is what the pasted run has next.
 *
 * @module
 */

import { matchStretch, splitLines, strictly } from "../../transcript/match.ts";
import { normalise, type Tolerance } from "../../transcript/tolerances.ts";
import {
  type Line,
  literal,
  type Stretch,
} from "../../transcript/transcript.ts";
import { TextLine } from "../../dice/page.ts";

/** How handouts draw the Enter key. */
const ENTER = /^(_+|[↵⏎]|[<[(](press )?(enter|return)[>\])])$/i;

/** One way to read the next lines: as a stretch, and those that are left. */
export interface Answer {
  readonly stretch: Required<Pick<Stretch, "lines" | "input">>;
  readonly rest: readonly Line[];
}

/** Lists the ways in which some output and an answer start these lines, best first. */
export function answersIn(
  lines: readonly Line[],
  output: string,
  tolerate: readonly Tolerance[],
): Answer[] {
  const printed = splitLines(output).map((text) => normalise(text, tolerate));
  const isLoose = tolerate.includes("prompt-newline");
  const prompts = [
    printed.at(-1)!,
    ...isLoose ? [printed.at(-1) ? "" : printed.findLast(Boolean) ?? ""] : [],
  ];
  const filled = printed.filter(Boolean).length;

  const cuts: Answer[] = [];
  let [seen, hasGap] = [0, false];
  for (const [at, line] of lines.entries()) {
    if (seen > filled) break;
    const cut = (prompt: string, text: string, used: number = 1): Answer => ({
      stretch: {
        lines: [...lines.slice(0, at), literal(prompt, line.number)],
        input: { text, line: line.number },
      },
      rest: lines.slice(at + used),
    });
    const here: Answer[] = [];
    const isDue = !line.gap && (hasGap || seen >= filled - 1);
    for (const prompt of isDue ? new Set(prompts) : []) {
      // After dots, any line at all could be taken for a bare answer.
      if (prompt === "" && lines[at - 1]?.gap) continue;
      const end = endOfPrompt(line, prompt, tolerate);
      if (end === undefined) continue;
      const [asked, typed] = [
        line.text.slice(0, end),
        line.text.slice(end).trim(),
      ];
      if (ENTER.test(typed)) here.push(cut(asked, ""));
      // A prompt alone on its line has its answer on the next, as the model has it.
      if (typed !== "" || prompt === prompts[0]) here.push(cut(asked, typed));
      // An empty answer is lost with the blank lines.
      const isLost = prompt === "" && prompts[0] === "" && typed !== "" &&
        tolerate.includes("blank-lines");
      if (isLost) here.push(cut("", "", 0));
    }
    const fitting = here.filter(({ stretch }) =>
      matchStretch(stretch, output, tolerate).ok
    );
    if (hasGap || !prompts[0]) cuts.unshift(...fitting);
    else cuts.push(...fitting);
    hasGap ||= line.gap;
    if (!line.gap && line.text !== "") seen++;
  }
  return cuts;
}

/** Gives where a prompt ends in a pasted line, if the line starts with it. */
function endOfPrompt(
  { text, number }: Line,
  prompt: string,
  tolerate: readonly Tolerance[],
): number | undefined {
  const ends = new TextLine(text).tokens.map(({ end }) => end);
  // An answer may touch its prompt's last letter, but "1" does not start "12".
  return [0, ...ends, .../\d$/.test(prompt) ? [] : [prompt.length]].find((
    end,
  ) => strictly(literal(text.slice(0, end), number), tolerate).fits(prompt));
}
