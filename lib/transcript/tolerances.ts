/**
 * Differences that a suite or a flag may choose to overlook.
 *
 * @module
 */

/** The name of something to overlook. */
export type Tolerance =
  | "case"
  | "spaces"
  | "blank-lines"
  | "colour"
  | "dashes"
  | "prompt-newline"
  | "rounding";

/** What there is to know about one tolerance. */
interface Overlooking {
  /** What does not count, for a sentence. */
  readonly what: string;
  /**
   * Takes that out of a line. Those with none are for `match.ts` and `fit.ts`. It
   * must treat an expected line as it does a printed one, though that has `\r` for
   * a draw, `\0` for a `{{between …}}` and `\n` for `[..]`.
   */
  strip?(line: string): string;
  /** Said in place of the usual sentence, when two lines differ in nothing else. */
  readonly alone?: string;
}

/** They strip a line from the last up, so that spaces are tidied after the rest. */
export const TOLERANCES: Readonly<Record<Tolerance, Overlooking>> = {
  "case": {
    what: "letter case",
    strip: (line) => line.toLowerCase(),
    alone: "Only the letter case differs.",
  },
  "spaces": {
    what: "runs of spaces",
    strip: (line) => line.replace(ODD_SPACES, " ").replace(/^ /, ""),
    alone: "Only the spacing differs (a · is a space).",
  },
  "blank-lines": { what: "blank lines" },
  "colour": {
    what: "screen codes",
    strip: (line) => line.replace(SCREEN_CODE, ""),
    alone:
      "Only the screen codes differ, which set colours or clear the screen.",
  },
  "dashes": {
    what: "kinds of dash",
    strip: (line) => line.replace(/[\p{Pd}−]/gu, "-"),
  },
  "prompt-newline": { what: "whether a prompt ends its line" },
  "rounding": { what: "digits beyond the transcript's" },
};

/** Every tolerance. */
export const ALL_TOLERANCES = Object.keys(TOLERANCES) as readonly Tolerance[];

const STRIPPING = ALL_TOLERANCES.filter((name) => TOLERANCES[name].strip)
  .reverse();

/**
 * What a terminal obeys and does not show: `ESC [` sequences, a window's title,
 * short escapes such as `ESC c`, and the form feed that clears BlueJ's screen.
 */
export const SCREEN_CODE =
  // deno-lint-ignore no-control-regex -- finding the escape character is the point
  /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*[0-Z\\^-~])|\f/g;

/** What a web page or a word processor has in place of a space. */
export const NO_BREAK_SPACE = /[\u00a0\u2007\u202f]/g;

/** Any spacing but one plain space. */
const ODD_SPACES = /[\t\p{Zs}]{2,}|(?! )[\t\p{Zs}]/gu;

/** Drops each of some tolerances that a test is met without. */
export function fewestOf(
  names: readonly Tolerance[],
  isEnough: (some: readonly Tolerance[]) => boolean,
): readonly Tolerance[] {
  return names.reduce((needed, name) => {
    const fewer = needed.filter((other) => other !== name);
    return isEnough(fewer) ? fewer : needed;
  }, names);
}

/** Says what some tolerances overlook, for a sentence. */
export function inWords(names: readonly Tolerance[]): string {
  return names.map((name) => TOLERANCES[name].what).join(" and ");
}

/**
 * Takes out of one line whatever does not count. Trailing spaces never do, nor
 * whether an accent is a character of its own, nor whether a space may break.
 */
export function normalise(
  line: string,
  tolerate: readonly Tolerance[],
): string {
  line = line.normalize().replace(NO_BREAK_SPACE, " ");
  for (const name of STRIPPING) {
    if (tolerate.includes(name)) line = TOLERANCES[name].strip!(line);
  }
  let end = line.length;
  while (end > 0 && /[\t\p{Zs}]/u.test(line[end - 1])) end--;
  return line.slice(0, end);
}
