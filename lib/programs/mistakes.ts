/**
 * The mistakes that beginners make again and again. Source only ever gives
 * suspects: one is named when mending it gets the program further.
 *
 * @module
 */

/** A stretch of source that may be a mistake, and the text that would mend it. */
export interface Suspect {
  readonly start: number;
  readonly end: number;
  /** It must hold as many line ends as the text that it replaces. */
  readonly mended: string;
}

export interface Mistake {
  /** What is wrong at such a line and how to put it right, in a sentence or two. */
  readonly advice: string;
  /** Set if every suspect is a mistake, so that there is no need to single one out. */
  readonly isAlwaysWrong?: boolean;
  /** `all` is the text of every source file of the program. */
  suspectsIn(text: string, all: readonly string[]): Suspect[];
}

/** Blanks comments and the insides of quotes, as C has them, and moves nothing. */
export function blanked(text: string): string {
  const blank = (part: string): string => part.replace(/[^\n]/g, " ");
  return text.replace(
    /(["'])((?:\\.|(?!\1)[^\\\n])*)\1|\/\/.*|\/\*[^]*?\*\//g,
    (whole, quote, inside) =>
      quote ? quote + blank(inside) + quote : blank(whole),
  );
}

/** Makes a suspect of each match in blanked code. `mend` gets the real text of its groups, and may clear it. */
export function suspectsBy(
  pattern: RegExp,
  text: string,
  mend: (whole: string, ...groups: string[]) => string | undefined,
  code: string = blanked(text),
): Suspect[] {
  return [...code.matchAll(new RegExp(pattern, "gd"))].flatMap(
    ({ indices }) => {
      const [whole, ...groups] = indices!
        .map((span) => span ? text.slice(...span) : "");
      const [start, end] = indices![0]!;
      const mended = mend(whole, ...groups);
      return mended === undefined ? [] : [{ start, end, mended }];
    },
  );
}

/** A `case` that the one before runs on into, in any language that has C's `switch`. */
export const FALLING_THROUGH: Mistake = {
  advice:
    "This case has no break after it, so the switch runs on into the next. End each case with break.",
  suspectsIn(text) {
    const code = blanked(text);
    const jump = /\b(break|continue|return|throw|yield|goto)\b[^;\n]*;?[\s}]*$/;
    const labels = code.matchAll(/\b(case\b(?:(?!->)[^:;\n])*|default\s*):/g);
    return [...labels].flatMap(({ index }) => {
      const before = code.slice(0, index).trimEnd();
      const last = before.slice(-300);
      return /[{:]$/.test(last) || jump.test(last)
        ? []
        : [{ start: before.length, end: before.length, mended: ";break;" }];
    });
  },
};
