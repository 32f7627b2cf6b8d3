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
  suspectsIn(text: string): Suspect[];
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

/** Makes a suspect of each match in blanked code. `mend` gets the real text of its groups. */
export function suspectsBy(
  pattern: RegExp,
  text: string,
  mend: (whole: string, ...groups: string[]) => string,
  code: string = blanked(text),
): Suspect[] {
  return [...code.matchAll(new RegExp(pattern, "gd"))].map(({ indices }) => {
    const [whole, ...groups] = indices!
      .map((span) => span ? text.slice(...span) : "");
    const [start, end] = indices![0]!;
    return { start, end, mended: mend(whole, ...groups) };
  });
}

/** A `case` that the one before runs on into, in any language that has C's `switch`. */
export const FALLING_THROUGH: Mistake = {
  advice:
    "The case before this one has no break, so the switch runs on into this one too. End each case with break.",
  suspectsIn(text) {
    const code = blanked(text);
    const jump = /\b(break|continue|return|throw|yield|goto)\b[^;\n]*;?[\s}]*$/;
    return suspectsBy(
      /\b(case\b(?:(?!->)[^:;\n])*|default\s*):/,
      text,
      (label) => `;break; ${label}`,
      code,
    ).filter(({ start }) => {
      const before = code.slice(0, start).trimEnd().slice(-300);
      return !/[{:]$/.test(before) && !jump.test(before);
    });
  },
};
