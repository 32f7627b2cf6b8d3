/**
 * Writes the marks for drawn words, with long lists named in the header.
 *
 * @module
 */

import { parseList } from "../../transcript/parse_mark.ts";
import { divisorOf } from "../../dice/grid.ts";
import { tally } from "../../dice/shares.ts";

/** The longest list that stands in a mark itself. */
const MAX_INLINE = 40;

/** Says whether some text can stand in a list. A wide space is part of a layout. */
export function canBeWord(text: string): boolean {
  return text !== "" && text === text.trim() &&
    !/[{}|\p{C}\ufffd]| {2}/u.test(text);
}

/** Shortens a list in which every word comes several times over. */
export function inLowestTerms(words: readonly string[]): string[] {
  const counts = tally(words);
  const divisor = counts.values().reduce(divisorOf);
  return [...counts].flatMap(([word, count]) =>
    Array<string>(count / divisor).fill(word)
  );
}

export class WordLists {
  /** The header's lines, by their keys. */
  readonly header: Record<string, string> = {};
  readonly #names = new Map<string, string>();

  markFor(word: string, words: readonly string[], hidden: boolean): string {
    // A space keeps a word from being read as a note or as quoted text.
    const lead = hidden ? "hidden " : /^[#"]/.test(word) ? " " : "";
    return `{{${lead}${word} in ${this.#written(words)}}}`;
  }

  #written(words: readonly string[]): string {
    if (words.join("|").length <= MAX_INLINE) return words.join("|");
    const key = words.toSorted().join("|");
    if (!this.#names.has(key)) {
      const name = `${words.length === 52 ? "cards" : "words"}${
        this.#names.size ? this.#names.size + 1 : ""
      }`;
      this.#names.set(key, name);
      this.header[`list ${name}`] = shortest(words);
    }
    return this.#names.get(key)!;
  }
}

/** Writes a list as every start with every end, where that is what it is. */
function shortest(words: readonly string[]): string {
  const key = words.toSorted().join("|");
  const letters = words.toSorted().map((word) =>
    /^[a-z]$/i.test(word) ? word.charCodeAt(0) : NaN
  );
  if (letters.every((code, n) => code === letters[0] + n)) {
    return `{${key[0]}..${key.at(-1)}}`;
  }
  const forms = [/^(\S+)( .*? ?)(\S+)$/u, /^(.+)()(.)$/u, /^(.)()(.+)$/u]
    .flatMap((pattern) => {
      const parts = words.map((word) => word.match(pattern));
      if (parts.includes(null)) return [];
      const [starts, middles, ends] = [1, 2, 3].map((
        n,
      ) => [...new Set(parts.map((each) => each![n]))]);
      const isWhole = middles.length === 1 &&
        starts.length * ends.length === words.length;
      return isWhole
        ? [`{${starts.join("|")}}${middles[0]}{${ends.join("|")}}`]
        : [];
    });
  const reject = (cause: string): never => {
    throw new Error(cause);
  };
  return forms.find((form) =>
    form.length < key.length && parseList(form, reject).sort().join("|") === key
  ) ??
    words.join("|");
}
