/**
 * Decides whether a printed line is an expected one in other wording, and if so
 * writes the expected line in that wording, with its own values.
 *
 * @module
 */

import { normalise } from "../../harness/tolerances.ts";
import {
  A_DRAW,
  ANY_TEXT,
  type Line,
  type Mark,
  textOf,
} from "../../harness/transcript.ts";
import { isTypo, type Pair, paired, type Token, tokensOf } from "./tokens.ts";
import { CASES, hasLetters, type Vocabulary } from "./vocabulary.ts";

/** One difference of wording. */
export interface Change {
  /** The same wherever, and whoever, makes this change. */
  readonly id: string;
  /** Unset if it is for a person to say whether this is only a slip. */
  readonly sure: boolean;
  /** Set if no more than the letter case differs. */
  readonly isCase?: boolean;
}

/** Expected lines as a program would word them. With no `change`, a value differs. */
export interface Reworded {
  readonly lines: readonly Line[];
  readonly change?: Change;
}

/** What stands in place of some expected text. */
type Edit = [ours: string, theirs: string];

/** These stand in an edit for any such word, in a case that every change of case alters. */
const [DRAWN, TYPED] = ["a DRAWN word", "TYPED text"];

/** Signs that say nothing by themselves, unlike $ or %. */
const PUNCTUATION =
  // deno-lint-ignore no-control-regex -- a colour code is such a sign
  /\x1b\[[\d;?]*[A-Za-z]|[\s\p{Pd}\p{Ps}\p{Pe}\p{Pi}\p{Pf}.,:;!?'"`´…¡¿_=*<>|/\\~#]/gu;
const BAR = /[*#_|]/;
const OPPOSITES =
  "win lose,wins loses,won lost,win lost,winner loser,high low,higher lower,big small,bigger smaller,more less,true false,yes no,odd even,right wrong,correct incorrect,correct wrong,valid invalid,pass fail"
    .split(",").flatMap((pair) => [pair, pair.split(" ").reverse().join(" ")]);

/** Names a change by what it takes out and puts in. */
export function idOf(edits: readonly Edit[]): string {
  const named = edits.map((edit) => edit.map((text) => text.trim()))
    .filter(([ours, theirs]) => ours !== theirs)
    .map(([ours, theirs]) =>
      [
        `${ours} → ${theirs}`.trim(),
        ours.toLowerCase() === theirs.toLowerCase(),
      ] as const
    )
    .map(([name, isCase]) => isCase ? name : name.toLowerCase());
  return [...new Set(named)].join("; ") || "spacing";
}

/** Gives nothing if the printed lines are something else. */
export function reword(
  lines: readonly Line[],
  printed: readonly string[],
  vocabulary: Vocabulary,
): Reworded | undefined {
  const pairsIf = (glued: boolean): Pair[] | undefined =>
    paired(...tokensOf(lines, printed, vocabulary, glued));
  const apart = pairsIf(false);
  const pairs = apart ?? pairsIf(true);
  if (!pairs) return undefined;
  const { tokens, edits } = merged(pairs, vocabulary);
  if (edits.length === 0) return { lines };

  const [ours, theirs] = [
    lines.map(({ text }) => text).join(" "),
    printed.join(" "),
  ];
  const signs = new Set(lines.flatMap((line) => [...vocabulary.signsIn(line)]));
  const isValue = ([a, b]: Edit): boolean =>
    [...signs].some((sign) => a.split(sign).length !== b.split(sign).length) ||
    [a, b].every((text) => (lettersOf(text) + symbolsOf(text)).length === 1) &&
      lettersOf(a) !== lettersOf(b);
  if (edits.some(isValue) || vocabulary.isAnother(theirs, ours)) {
    return undefined;
  }

  const typos = edits.filter(([a, b]) => lettersOf(a) !== lettersOf(b));
  if (
    typos.length === 1 && OPPOSITES.includes(typos[0].map(lettersOf).join(" "))
  ) return undefined;
  const sure = typos.length <= 2 &&
    typos.every(([a, b]) =>
      isTypo(lettersOf(a), lettersOf(b)) &&
      !lines.some((line) => vocabulary.mayVary(line, a.trim()))
    ) &&
    edits.every(([a, b]) => symbolsOf(a) === symbolsOf(b)) &&
    // Changing the case of what was typed may be the program's job.
    pairs.every(([a, b]) => a?.kind !== "echo" || a.text === b!.text) &&
    // After a number or a label, stars or blanks may be a bar or a hidden word.
    !(/[\d:_]/.test(ours) && BAR.test(ours) &&
      edits.flat().some((text) => BAR.test(text)));

  // Letters that are stuck to a name and come from nowhere make it another name.
  if (!apart && typos.length > 0) return undefined;

  // With none of its own words left, a wildcard would fit any line at all.
  const isKept = pairs.some(([a, b]) => a?.kind === "word" && b);
  if (
    !sure &&
    (ours.includes(ANY_TEXT) && !isKept ||
      !hasLetters(theirs) && !/\d/.test(theirs))
  ) {
    return undefined;
  }
  const isCase = edits.every(([a, b]) => a.toLowerCase() === b.toLowerCase());
  return {
    lines: linesOf(tokens, lines.at(-1)!.number),
    change: {
      id: isCase && sure && wholeCaseOf(theirs) || idOf(edits),
      sure,
      isCase,
    },
  };
}

/** A program that is all in one case has made one slip. */
function wholeCaseOf(text: string): string | undefined {
  if (text === text.toUpperCase()) return "upper case";
  return text === text.toLowerCase() ? "lower case" : undefined;
}

function lettersOf(text: string): string {
  return text.replace(PUNCTUATION, "").replace(/\P{L}/gu, "").toLowerCase();
}

function symbolsOf(text: string): string {
  return text.replace(PUNCTUATION, "").replace(/[\p{L}\p{M}]/gu, "");
}

/** Takes the program's wording and the transcript's values. */
function merged(
  pairs: readonly Pair[],
  { tolerate }: Vocabulary,
): { tokens: Token[]; edits: Edit[] } {
  const tokens: Token[] = [];
  const edits: Edit[] = [];
  let isOpen = false;
  const edit = (ours: string, theirs: string): void => {
    if (!isOpen) edits.push(["", ""]);
    edits.at(-1)![0] += ours;
    edits.at(-1)![1] += theirs;
    isOpen = true;
  };
  const keep = (token: Token): void => {
    tokens.push(token);
    isOpen = false;
  };

  for (const [a, b] of pairs) {
    if (a?.mark?.words) {
      const { words } = a.mark;
      const recase = CASES.find((recase) =>
        words.some((word) =>
          normalise(recase(word), tolerate) === b!.text
        )
      ) ?? CASES[0];
      if (recase !== CASES[0]) edit(DRAWN, recase(DRAWN));
      keep(
        recase === CASES[0]
          ? a
          : { ...a, mark: { ...a.mark, words: words.map(recase) } },
      );
    } else if (a?.mark) {
      keep(a);
      const [noughts] = b!.text.match(/\.0+$/) ?? [];
      if (!noughts) continue;
      edit("", noughts);
      tokens.push({ kind: "sign", text: noughts });
    } else if (a?.kind === "any" || a && b && !isSameValue(a, b)) keep(a);
    else if (a?.text === b?.text) keep(a!);
    else if (a && a.kind === b?.kind && /drawn|echo/.test(a.kind)) {
      const recase = CASES.find((recase) => recase(a.text) === b.text) ??
        CASES[1];
      const name = a.kind === "drawn" ? DRAWN : TYPED;
      edit(name, recase(name));
      keep(b);
    } else {
      const isNumber = a?.kind === "number" && b;
      edit(
        ...[a, b].map((each) =>
          isNumber ? formOf(each!.text) : each?.text ?? ""
        ) as Edit,
      );
      if (b) tokens.push(b);
    }
  }
  return { tokens, edits };
}

/** Wording is always the same value; 7 is the same as 07 or 7.0. */
function isSameValue(ours: Token, theirs: Token): boolean {
  const [a, b] = [ours, theirs].map(({ text }) =>
    text.replaceAll(",", "").toLowerCase()
  );
  if (ours.kind === "number") {
    return +a === +b && a.startsWith("+") === b.startsWith("+");
  }
  return a === b || !/drawn|operator/.test(theirs.kind);
}

/** Gives the way that a number is written, whatever number it is. */
function formOf(number: string): string {
  return number.replace(
    /^-?(0(?=\d))?[\d,]+/,
    (whole, nought = "") => whole.includes(",") ? "9,999" : `${nought}9`,
  ).replace(/(?<=\.\d*)\d/g, "9");
}

function linesOf(tokens: readonly Token[], number: number): Line[] {
  const rows: Token[][] = [[]];
  for (const token of tokens) {
    if (token.kind === "break") rows.push([]);
    else rows.at(-1)!.push(token);
  }
  return rows.map((row) => {
    const between = row.flatMap(({ between }) => between ? [between] : []);
    return {
      number,
      gap: false,
      text: row.map(({ text, mark }) =>
        mark ? text.replace(A_DRAW, () => textOf(mark)) : text
      ).join(""),
      template: row.map(({ text }) => text).join(""),
      marks: row.flatMap(({ mark }): Mark[] => mark ? [mark] : []),
      between: between.length > 0 ? between : undefined,
    };
  });
}
