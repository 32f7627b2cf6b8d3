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

/** What each tolerance overlooks. */
export const TOLERANCES: Readonly<Record<Tolerance, string>> = {
  "case": "letter case",
  "spaces": "runs of spaces",
  "blank-lines": "blank lines",
  "colour": "screen codes",
  "dashes": "kinds of dash",
  "prompt-newline": "whether a prompt ends its line",
  "rounding": "digits beyond the transcript's",
};

/** Every tolerance. */
export const ALL_TOLERANCES = Object.keys(TOLERANCES) as readonly Tolerance[];

/**
 * What a terminal obeys and does not show: `ESC [` sequences, a window's title,
 * short escapes such as `ESC c`, and the form feed that clears BlueJ's screen.
 */
export const SCREEN_CODE =
  // deno-lint-ignore no-control-regex -- finding the escape character is the point
  /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*[0-Z\\^-~])|\f/g;

/** What a web page or a word processor has in place of a space. */
export const NO_BREAK_SPACE = /[\u00a0\u2007\u202f]/g;

/** Most lines are printable ASCII, with one kind of space and one of dash. */
const NOT_PLAIN = /[^ -~]/;

/**
 * Takes out of one line whatever does not count. Trailing spaces never do, nor
 * whether an accent is a character of its own, nor whether a space may break.
 */
export function normalise(
  line: string,
  tolerate: readonly Tolerance[],
): string {
  if (tolerate.includes("colour")) line = line.replace(SCREEN_CODE, "");
  if (tolerate.includes("case")) line = line.toLowerCase();
  if (!NOT_PLAIN.test(line)) {
    return tolerate.includes("spaces")
      ? line.trim().replace(/ {2,}/g, " ")
      : line.trimEnd();
  }
  line = line.normalize().replace(NO_BREAK_SPACE, " ");
  if (tolerate.includes("dashes")) line = line.replace(/[\p{Pd}−]/gu, "-");
  if (tolerate.includes("spaces")) {
    line = line.replace(/[\t\p{Zs}]+/gu, " ").replace(/^ /, "");
  }
  let end = line.length;
  while (end > 0 && /[\t\p{Zs}]/u.test(line[end - 1])) end--;
  return line.slice(0, end);
}
