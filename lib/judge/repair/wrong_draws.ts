/**
 * What the judge makes of a draw that the solver has found at fault.
 *
 * @module
 */

import type { Failure } from "../compare/failure.ts";
import {
  A_DRAW,
  textOf,
  type Transcript,
} from "../../transcript/transcript.ts";
import type { Verdict } from "../compare/verdict.ts";
import { clipped, quoted } from "../../transcript/visible.ts";
import type { Finding } from "../group/findings.ts";
import { idOfDrawn } from "../classify/reword.ts";
import { withMarks } from "./rewrites.ts";
import { isTypo } from "../../transcript/spelling.ts";

/**
 * A misspelt word in a program's list makes its draw look wrong, whichever word
 * comes up. Gives the program's word for each of those, if that is all that is wrong.
 */
export function misspeltIn({ faulty }: Verdict): [string, string][] {
  const [ours, theirs] = [new Set(faulty?.mark.words), new Set(faulty?.texts)];
  const [lost, strays] = [[...ours.difference(theirs)], [
    ...theirs.difference(ours),
  ]];
  const pairs = lost.flatMap((word): [string, string][] => {
    const stray = strays.find((each) =>
      isTypo(word.toLowerCase(), each.toLowerCase())
    );
    return stray ? [[word, stray]] : [];
  });
  return pairs.length === lost.length && lost.length === strays.length
    ? pairs
    : [];
}

/** Gives the transcript that draws the program's words, and a slip for each in place of a `finding`. */
export function respelt(
  base: Transcript,
  spelling: ReadonlyMap<string, string>,
  finding: Finding,
): { base: Transcript; found: Finding[] } {
  const words = base.marks.flatMap(({ line, words }) =>
    line === finding.line && words || []
  );
  const found = [...spelling].filter(([word]) => words.includes(word))
    .map(([word, stray]): Finding => {
      const id = idOfDrawn(word, stray);
      const [expected, actual] = [clipped(word), clipped(stray)];
      return {
        ...finding,
        kind: "wording",
        id,
        links: [id],
        isPlain: true,
        isTurn: false,
        shape: stray,
        sides: { expected, printed: actual },
        failure: () => ({
          ...finding.failure(),
          kind: "different-output",
          cause: `The program spells ${quoted(word)} as ${quoted(stray)}.`,
          versus: { expected, actual },
        }),
      };
    });
  return {
    base: withMarks(base, (mark) => (
      { ...mark, words: mark.words?.map((word) => spelling.get(word) ?? word) }
    )),
    found,
  };
}

/** Puts the caret under the draw, where its line is otherwise right. */
export function atItsDraw(
  { stretches }: Transcript,
  { failure, faulty }: Verdict,
): Failure {
  const line = stretches.flatMap(({ lines }) => lines)
    .find(({ number, marks }) => number === failure!.line && marks.length > 0);
  if (!line || failure!.versus) return failure!;

  const at = Math.max(0, line.marks.indexOf(faulty?.mark!));
  const [before, after] = [[0, at + 1], [at + 1, Infinity]].map(([from, to]) =>
    line.template.split(A_DRAW).map((text, n) =>
      n === from ? text : (n > 0 ? textOf(line.marks[n - 1]) : "") + text
    ).slice(from, to).join("").replaceAll("\n", "[..]")
  );
  const mark = line.marks[at];
  const values = mark.words?.join("|") ?? `${mark.low}..${mark.high}`;
  const versus = {
    expected: clipped(
      `${before}{{${textOf(mark)} in ${values}}}${after}`.trimEnd(),
    ),
    actual: clipped(`${before}${textOf(mark)}${after}`.trimEnd()),
    caret: [...clipped(before)].length,
  };
  return { ...failure!, column: versus.caret + 1, versus };
}
