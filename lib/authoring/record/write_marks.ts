/**
 * Writes the marks of a recorded run, with long lists of words named in the header.
 *
 * @module
 */

import { parseList } from "../../transcript/parse_mark.ts";
import { numberPlacement, type Placement } from "../../transcript/write.ts";
import { divisorOf } from "../../dice/grid.ts";
import { tally } from "../../dice/fairness.ts";
import { isRange, type MarkedRun } from "./marked_run.ts";

/** The longest list that stands in a mark itself. */
const MAX_INLINE = 40;

/** The ways to cut a card into its rank, what comes between, and its suit. */
const CUTS = [/^(\S+)( .*? ?)(\S+)$/u, /^(.+)()(.)$/u, /^(.)()(.+)$/u];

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

/** Places each draw's mark, and those of the wildcards that can stand beside them. */
export function writeMarks(
  { base, marks }: MarkedRun,
  wildcards: readonly Placement[],
): { header: Record<string, string>; placements: Placement[] } {
  const header: Record<string, string> = {};
  const names = new Map<string, string>();
  const listOf = (words: readonly string[]): string => {
    if (words.join("|").length <= MAX_INLINE) return words.join("|");
    const key = words.toSorted().join("|");
    if (!names.has(key)) {
      const kind = words.length === 52 ? "cards" : "words";
      names.set(key, names.size > 0 ? `${kind}${names.size + 1}` : kind);
      header[`list ${names.get(key)}`] = shortest(words);
    }
    return names.get(key)!;
  };

  const marked = base.choices.filter((choice) => marks.has(choice));
  const draws = marked.map((choice): Placement => {
    const { text, values, spot } = marks.get(choice)!;
    const place = spot ? base.page.placeOf(spot) : { ...choice, length: 0 };
    if (isRange(values)) return numberPlacement(+text, values, place, !spot);
    // A space keeps a word from being read as a note or as quoted text.
    const lead = !spot ? "hidden " : /^[#"]/.test(text) ? " " : "";
    return { ...place, mark: `{{${lead}${text} in ${listOf(values)}}}` };
  });
  // A wildcard could swallow the digits of a draw that it touched.
  const apart = wildcards.filter((wild) =>
    !draws.some(({ stretch, offset, length }) =>
      length > 0 && stretch === wild.stretch &&
      offset <= wild.offset + wild.length && wild.offset <= offset + length
    )
  );
  return { header, placements: [...draws, ...apart] };
}

/** Writes a list as a run of letters, or as every start with every end, if it is one. */
function shortest(words: readonly string[]): string {
  const sorted = words.toSorted();
  const isAlphabet = sorted.every((word, n) =>
    /^[a-z]$/i.test(word) && word.charCodeAt(0) === sorted[0].charCodeAt(0) + n
  );
  if (isAlphabet) return `{${sorted[0]}..${sorted.at(-1)}}`;

  for (const cut of CUTS) {
    const parts = words.map((word) => word.match(cut));
    if (parts.includes(null)) continue;
    const [starts, middles, ends] = [1, 2, 3].map((
      n,
    ) => [...new Set(parts.map((each) => each![n]))]);
    if (starts.length * ends.length !== words.length) continue;
    const form = `{${starts.join("|")}}${middles[0]}{${ends.join("|")}}`;
    const read = parseList(form, (cause) => {
      throw new Error(cause);
    });
    const isSame = read.sort().join("|") === sorted.join("|");
    if (isSame && form.length < sorted.join("|").length) return form;
  }
  return words.join("|");
}
