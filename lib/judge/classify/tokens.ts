/**
 * Cuts lines into wording and values, and pairs the pieces of two lines.
 *
 * @module
 */

import { aligned, type Pair } from "../../transcript/align.ts";
import { isTypo } from "../../transcript/spelling.ts";
import { anyOf, tokeniser } from "../../transcript/tokens.ts";
import { normalise } from "../../transcript/tolerances.ts";
import {
  A_DRAW,
  ANY_TEXT,
  type Line,
  type Mark,
  SOME_NUMBER,
  textOf,
} from "../../transcript/transcript.ts";
import type { Vocabulary } from "./vocabulary.ts";

export interface LineToken {
  readonly kind:
    | "number"
    | "operator"
    | "drawn"
    | "echo"
    | "word"
    | "space"
    | "break"
    | "sign"
    | "any";
  readonly text: string;
  readonly mark?: Mark;
  readonly between?: readonly [number, number];
  /** Set for the 10 of "7/10", and a number in brackets such as "(0 to quit)". */
  readonly isBound?: boolean;
}

const BREAK: LineToken = { kind: "break", text: " " };
const WHOLE = String.raw`\d{1,3}(?:,\d{3})+(?!\d)|\d+`;
const DECIMAL = String.raw`(?:${WHOLE})(?:\.\d+)?|(?<![\p{L}\d.\r])\.\d+`;
const OPERATOR = String
  .raw`(?:[=!<>]=|[-+*/%^×÷<]|(?<![-=])>)(?=\s*-?[\d\r\n\0])`;

/** The signs of "-$3" and of the grade "A-". */
const SIGN = String.raw`[-+](?=\p{Sc})|(?<=(?<![\p{L}\d])\p{L})[-+](?!\S)`;

const BEFORE_BOUND = /\d ?(\/|of|out of) ?$|[([][^)\]]*$/i;

/** In a sum, as against "1-13" or "Ones - 5", the sign before a number is a value. */
const ARITHMETIC =
  /^\s*[-+*/]\s*[\d\r\n]|[\d\r]\s+([-+*/%^×÷<>]|[=!<>]=)\s+-?[\d\r]|[-+*/%^×÷]\s*[\d\r].*=/;

/**
 * Cuts up some expected lines, and the printed ones that may stand for them. With
 * `glued`, a name or a drawn word is found even with no space beside it.
 */
export function tokensOf(
  lines: readonly Line[],
  printed: readonly string[],
  vocabulary: Vocabulary,
  glued: boolean,
): [LineToken[], LineToken[]] {
  const templates = lines.map(({ template }) =>
    normalise(template, vocabulary.tolerate)
  );
  const isSum = templates.some((text) => ARITHMETIC.test(text));
  // In a time or a date, a full stop is no decimal point.
  const isTime = templates.some((text) => /\d[:/]\d\d/.test(text)) &&
    !templates.some((text) => /\d\.\d/.test(text));
  const echoes = lines.flatMap((line) => vocabulary.echoesIn(line));
  const kinds = {
    echo: anyOf(echoes, glued),
    drawn: anyOf(vocabulary.drawn, glued),
    operator: isSum ? `${OPERATOR}|${SIGN}` : SIGN,
    number: `${isSum ? "" : String.raw`(?:(?<![\p{L}\d\r-])[-+])?`}(?:${
      isTime ? WHOLE : DECIMAL
    }|[\\r\\0])`,
    any: ANY_TEXT,
    word: `(?:${
      glued ? `(?!${anyOf([...echoes, ...vocabulary.drawn], true)})` : ""
    }[\\p{L}\\p{M}])+`,
    space: String.raw`[\t\p{Zs}]+`,
    sign: String.raw`\x1b\[[\d;?]*[A-Za-z]|[^]`,
  };
  const cutLine = tokeniser(kinds);
  const cut = (lines: readonly string[]): LineToken[] =>
    lines.flatMap((line, n) => [
      ...n > 0 ? [BREAK] : [],
      ...cutLine(line).map(({ kind, text, start }) => ({
        kind,
        text,
        isBound: BEFORE_BOUND.test(line.slice(Math.max(0, start - 30), start)),
      })),
    ]);

  const marks = lines.flatMap(({ marks }) => marks);
  const bounds = lines.flatMap(({ between }) => between ?? []);
  const ours = cut(templates).map((token): LineToken => {
    if (token.text.endsWith(SOME_NUMBER)) {
      return { ...token, between: bounds.shift() };
    }
    return token.text.endsWith(A_DRAW)
      ? { ...token, mark: marks.shift() }
      : token;
  });
  return [ours, cut(printed)];
}

/** Says whether a token tells something, as against how it is told. */
export function isValue({ kind, text, isBound }: LineToken): boolean {
  return kind === "number"
    ? !(isBound && /\d/.test(text))
    : kind === "operator" || kind === "echo" || kind === "drawn";
}

/** What it costs to leave a token out, or to put one in. */
function costAlone(token: LineToken, isOurs: boolean): number {
  const { kind } = token;
  if (isValue(token) && (isOurs || !/echo|drawn/.test(kind))) return 20;
  return kind === "sign" ? 2 : kind === "space" || kind === "break" ? 1 : 4;
}

/** Values pair whatever they are: the dice may not have been chosen yet. */
function costTogether(ours: LineToken, theirs: LineToken): number {
  const [a, b] = [ours.mark ? textOf(ours.mark) : ours.text, theirs.text]
    .map((text) => text.toLowerCase());
  if (ours.mark?.words) {
    if (a === b) return 0;
    const isListed = /drawn|number/.test(theirs.kind) ||
      ours.mark.words.includes(theirs.text);
    return isListed ? 0.5 : theirs.kind === "word" ? 12 : Infinity;
  }
  if (/drawn|echo/.test(ours.kind) && theirs.kind === "word") {
    return Math.min(12, costTogether({ ...ours, kind: "word" }, theirs));
  }
  if (ours.kind !== theirs.kind) return Infinity;
  if (ours.text === theirs.text || ours.between) return 0;
  if (ours.mark) return a === b ? 0 : 0.5;
  if (isValue(ours) || ours.kind === "number") return +a === +b ? 0.5 : 3;
  if (ours.kind !== "word") return Infinity;
  return a === b ? 1 : isTypo(a, b) ? 2 : Infinity;
}

/** Pairs the pieces of two lines by fewest changes. */
export function paired(
  ours: readonly LineToken[],
  theirs: readonly LineToken[],
): Pair<LineToken, LineToken>[] {
  return aligned(ours, theirs, {
    together: costTogether,
    dropping: (token) => costAlone(token, true),
    adding: (token) => costAlone(token, false),
    taking: ({ kind }) => kind === "any" ? 0.01 : undefined,
  }).pairs;
}
