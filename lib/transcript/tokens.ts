/**
 * Cuts a line into pieces. Whatever needs the words or the numbers of a line, or
 * the line without its numbers, gets them here.
 *
 * @module
 */

/** A piece of a line. */
export interface Token<Kind extends string = string> {
  readonly kind: Kind;
  readonly text: string;
  /** Its offset in the line. */
  readonly start: number;
}

/** The pattern for a word, in any alphabet. */
export const WORD: string = String.raw`[\p{L}\p{M}]+`;

/** A number as programs print them. A hyphen after a digit is not a sign. */
export const NUMBER = /(?:(?<![\d-])-)?\d+(?:\.\d+(?:[eE][-+]?\d+)?)?/g;

const WORDS_AND_DIGITS = new RegExp(`${WORD}|\\d+`, "gu");

/**
 * Makes a tokeniser from a pattern for each kind of token, in any letter case.
 * The first kind that fits wins, and text that fits none is passed over.
 */
export function tokeniser<Kind extends string>(
  patterns: Readonly<Record<Kind, string>>,
): (line: string) => Token<Kind>[] {
  const kinds = Object.keys(patterns) as Kind[];
  const pattern = new RegExp(
    kinds.map((kind) => `(?<${kind}>${patterns[kind]})`).join("|"),
    "giu",
  );
  return (line) =>
    [...line.matchAll(pattern)].map(({ 0: text, index, groups }) => ({
      kind: kinds.find((kind) => groups![kind] !== undefined)!,
      text,
      start: index,
    }));
}

/** Gives a text's words and runs of digits, in lower case. */
export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(WORDS_AND_DIGITS) ?? [];
}

/** Gives a text's numbers, with their signs and decimals. */
export function numbersIn(text: string): number[] {
  return (text.match(NUMBER) ?? []).map(Number);
}

/** Writes every number as 0, so that lines which differ only in their values are equal. */
export function shapeOf(text: string): string {
  return text.replace(NUMBER, "0");
}

/** Keeps only a text's letters and digits, in lower case. */
export function skeletonOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
}

export function hasLetters(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** Makes a pattern for any of some phrases, as whole words unless `anywhere`. */
export function anyOf(
  phrases: Iterable<string>,
  anywhere: boolean = false,
): string {
  const all = [...phrases].sort((a, b) => b.length - a.length).map(
    RegExp.escape,
  );
  const any = `(?:${all.join("|") || "(?!)"})`;
  return anywhere ? any : `(?<![\\p{L}\\d])${any}(?![\\p{L}\\d])`;
}
