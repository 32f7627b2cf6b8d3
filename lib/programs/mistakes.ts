/**
 * The mistakes that beginners make again and again. Source only ever gives
 * suspects: one is named when mending it gets the program further.
 *
 * @module
 */

import type { SourceEdit, Syntax } from "./syntax.ts";

/** Where a suspect was found. Comments, and the insides of strings, are blank. */
export interface Surroundings {
  readonly file: string;
  readonly program: string;
}

export interface Mistake {
  /** What is wrong at such a line and how to put it right, in a sentence or two. */
  readonly advice: string;
  /** Set if every suspect is a mistake, so that there is no need to single one out. */
  readonly isAlwaysWrong?: boolean;
  /** Matches a suspect in blanked code. It may be made from the program's whole text. */
  readonly wrong: RegExp | ((program: string, whole: string) => RegExp);
  /** What mends it, with `$&` and `$1` for the real text of the match and its groups. */
  readonly right: string | ((match: string[]) => string);
  /** Says whether a match is a suspect, where that takes more than the pattern. */
  when?(match: string[], surroundings: Surroundings): boolean;
}

/** Makes a pattern out of smaller ones, and of names that stand for themselves. */
export function pattern(
  template: TemplateStringsArray,
  ...parts: (RegExp | string)[]
): RegExp {
  const sources = parts.map((part) =>
    typeof part === "string" ? RegExp.escape(part) : `(?:${part.source})`
  );
  return new RegExp(String.raw(template, ...sources), "m");
}

/** Gives the mends for all the suspects of each mistake. */
export function suspectsIn(
  files: readonly Syntax[],
  mistakes: readonly Mistake[],
): Map<Mistake, SourceEdit[]> {
  const codes = files.map((syntax) => syntax.without("comment", "string"));
  const program = codes.join("\n");
  const whole = files.map(({ source }) => source.text).join("\n");
  const mendsOf = ({ wrong, right, when }: Mistake): SourceEdit[] => {
    const sought = wrong instanceof RegExp ? wrong : wrong(program, whole);
    return files.flatMap((syntax, n) => {
      const { path, text: real } = syntax.source;
      const found = [...codes[n].matchAll(new RegExp(sought, "dgm"))];
      return found.flatMap(({ index: start, indices }) => {
        const match = indices!.map((span) => span ? real.slice(...span) : "");
        if (when && !when(match, { file: codes[n], program })) return [];
        const text = typeof right === "string"
          ? right.replace(/\$([&\d])/g, (_, group) => match[+group || 0])
          : right(match);
        const end = start + match[0].length;
        return { path, line: syntax.lineAt(start), start, end, text };
      });
    });
  };
  return new Map(mistakes.map((mistake) => [mistake, mendsOf(mistake)]));
}

/** A string on one line, or a whole number. */
export const LITERAL = /"[^"\n]*"|'[^'\n]*'|\d+\b/;

const CASE_LABEL = /\b(?:case\b(?:(?!->)[^:;\n])*|default\s*):/;
const JUMP = /\b(?:break|continue|return|throw|yield|goto)\b[^;\n]*;?[\s}]*/;

/** A `case` that the one before runs on into, in any language that has C's `switch`. */
export const FALLING_THROUGH: Mistake = {
  advice:
    "This case has no break after it, so the switch runs on into the next. End each case with break.",
  wrong: pattern`(?<=[^\s{:])(?=\s*${CASE_LABEL})(?<!${JUMP})`,
  right: ";break;",
};

export const SIGNS_SWAPPED: Mistake = {
  advice:
    "=+ sets the variable, and what it held is lost. To add to it, write +=.",
  wrong: /(?<![=!<>])=\+(?!\+)/,
  right: "+=",
};

/** Replaces each of some operator in a suspect that has literals in it. */
export function replacedOutsideStrings(
  text: string,
  operator: RegExp,
  other: string,
): string {
  const parts = new RegExp(pattern`(${LITERAL})|${operator}`, "g");
  return text.replace(parts, (_, literal) => literal ?? other);
}
