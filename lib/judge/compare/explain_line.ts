/**
 * Says how one printed line differs from the expected one.
 *
 * @module
 */

import { asWritten } from "./diff.ts";
import type { Failure } from "./failure.ts";
import { fitterOf, reconciled } from "../../transcript/fit.ts";
import {
  type Printed,
  sharedStart,
  type Wanted,
} from "../../transcript/match.ts";
import { NUMBER, tokeniser, WORD } from "../../transcript/tokens.ts";
import {
  ALL_TOLERANCES,
  normalise,
  type Tolerance,
  TOLERANCES,
} from "../../transcript/tolerances.ts";
import { ANY_TEXT } from "../../transcript/transcript.ts";
import {
  clipped,
  codePointOf,
  quoted,
  visible,
} from "../../transcript/visible.ts";

const wordsAndSigns = tokeniser({ word: WORD, digits: "\\d+", sign: "[^]" });

/** Finds the column, words the cause, and sets the two lines side by side. */
export function explainLine(
  wanted: Wanted,
  printed: Printed,
  tolerate: readonly Tolerance[],
): Pick<Failure, "column" | "cause" | "versus"> {
  const key = reconciled(wanted.line, printed.key, tolerate);
  const at = wanted.line.not ? 0 : firstWrongIndex(key, printed, tolerate);
  const only = ALL_TOLERANCES.find((name) =>
    TOLERANCES[name].alone &&
    fitterOf({ text: key }, [name])(normalise(printed.key, [name]))
  );
  const cause = wanted.line.not
    ? "The program printed the one line that it should not print here."
    : outOfBounds(key, printed) ?? (only && TOLERANCES[only].alone) ??
      causeOf(key, printed, wanted.file ? "wrote" : "printed");

  // In a long line, show the part around the difference.
  const start = at > 80 ? at - 40 : 0;
  const lead = start > 0 ? "…" : "";
  const skipped = printed.text.slice(0, start).normalize().length;
  const show = (text: string): string => {
    const line = lead + clipped(normalise(text, []).slice(skipped));
    return only === "spaces" ? line.replaceAll(" ", "·") : line;
  };
  return {
    column: [...printed.text.slice(0, at)].length + 1,
    cause: wanted.file ? `In ${clipped(wanted.file)}: ${cause}` : cause,
    versus: {
      expected: show(asWritten(wanted.line)) || "(a blank line)",
      actual: show(printed.text) || "(a blank line)",
      caret:
        [...lead + visible(printed.text.slice(start, at).normalize())].length,
    },
  };
}

/** Tolerances shorten a line, so the place is sought again in the real one. */
function firstWrongIndex(
  wanted: string,
  printed: Printed,
  tolerate: readonly Tolerance[],
): number {
  const shared = sharedStart(wanted, printed.key);
  const limit = Math.min(printed.text.length, shared + 200);
  // A letter is added so that spaces at the end still count.
  const keyLength = (end: number): number =>
    normalise(`${printed.text.slice(0, end)}x`, tolerate).length - 1;
  let at = shared;
  while (at < limit && keyLength(at + 1) <= shared) at++;
  return /[\udc00-\udfff]/.test(printed.text[at] ?? "") ? at - 1 : at;
}

/** Words a number that is out of its range, given the line as `reconciled` has it. */
function outOfBounds(wanted: string, printed: Printed): string | undefined {
  const found = wanted.match(/\{\{(between \S+ and \S+?)\}\}/);
  if (!found) return undefined;
  const before = wanted.slice(0, found.index);
  const actual = printed.key.match(NUMBER)?.[before.match(NUMBER)?.length ?? 0];
  return fitterOf({ text: before + ANY_TEXT }, [])(printed.key)
    ? `The program printed ${actual ?? "no number"} where a number ${
      found[1]
    } was expected.`
    : undefined;
}

function causeOf(wanted: string, printed: Printed, verb: string): string {
  if (printed.text.includes("\ufffd")) {
    return `The program ${verb} bytes that are not UTF-8 text. Is its source saved as UTF-8?`;
  }
  if (wanted.includes(ANY_TEXT)) {
    return "This line does not fit the transcript's, where [..] is any text.";
  }

  const [expected, actual] = differingWords(wanted, printed.key);
  if (actual === "") return `The program left out ${named(expected)}.`;
  if (expected === "") return `The program ${verb} an extra ${named(actual)}.`;
  return `The program ${verb} ${named(actual)} where ${
    named(expected)
  } was expected.`;
}

/** Drops the words that both lines start and end with. */
function differingWords(a: string, b: string): [string, string] {
  const [left, right] = [a, b].map((line) =>
    wordsAndSigns(line).map(({ text }) => text)
  );
  let start = 0;
  while (start < left.length && left[start] === right[start]) start++;
  while (
    start < Math.min(left.length, right.length) && left.at(-1) === right.at(-1)
  ) [left.length, right.length] = [left.length - 1, right.length - 1];
  return [left.slice(start).join(""), right.slice(start).join("")];
}

/** Quotes some text, and identifies a character that may be a look-alike. */
function named(text: string): string {
  return /^[^\p{ASCII}\p{C}\p{Z}]$/u.test(text)
    ? `${quoted(text)} (${codePointOf(text)})`
    : quoted(text);
}
