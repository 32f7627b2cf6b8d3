/**
 * Takes the difference between two lines apart, into wording and values, and
 * writes the expected line in the program's wording.
 *
 * @module
 */

import { normalise } from "../../transcript/tolerances.ts";
import {
  A_DRAW,
  ANY_TEXT,
  type Line,
  type Mark,
  textOf,
} from "../../transcript/transcript.ts";
import { isValue, type LineToken, paired, tokensOf } from "./tokens.ts";
import { CASES, type Vocabulary } from "./vocabulary.ts";

/** What stands in place of some expected text. */
export type Edit = [ours: string, theirs: string];

/** How some printed lines differ from the expected ones. Marked draws are never changed. */
export interface Reworded {
  /** The changes of wording. */
  readonly edits: readonly Edit[];
  /** The values that are wrong, missing or extra. */
  readonly values: readonly (readonly [ours?: LineToken, theirs?: LineToken])[];
  /** The expected lines in the program's wording. */
  readonly worded: readonly Line[];
  /** The same, with the program's values. */
  readonly valued: readonly Line[];
  /** Set if a draw shows another value, so that the dice are not the transcript's. */
  readonly isOff: boolean;
  /** What was typed, where the program says it back in another letter case. */
  readonly recased: readonly Edit[];
}

/** These stand in an edit for any such word, in a case that every change of case alters. */
const [DRAWN, TYPED] = ["a DRAWN word", "TYPED text"];

/** Names a change by what it takes out and puts in. A ruling is kept under this name. */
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

/** Names the change from one drawn word to another. A list in other letter case is one change. */
export function idOfDrawn(ours: string, theirs: string): string {
  const recase = CASES.find((each) => each(ours) === theirs);
  return idOf([recase ? [DRAWN, recase(DRAWN)] : [ours, theirs]]);
}

export function reword(
  lines: readonly Line[],
  printed: readonly string[],
  vocabulary: Vocabulary,
): Reworded {
  const [apart, glued] = [false, true].map((isGlued) => () =>
    merged(
      paired(...tokensOf(lines, printed, vocabulary, isGlued)),
      lines.at(-1)!.number,
      vocabulary,
    )
  );
  const first = apart();
  if (first.values.length === 0 && !first.isOff) return first;
  // A name or a drawn word may only lack the space beside it.
  const second = glued();
  const isSpacing = second.values.length === 0 && !second.isOff &&
    second.edits.flat().every((text) => !/\p{L}/u.test(text));
  return isSpacing ? second : first;
}

function merged(
  pairs: ReturnType<typeof paired>,
  number: number,
  { tolerate }: Vocabulary,
): Reworded {
  const [worded, valued]: LineToken[][] = [[], []];
  const [edits, recased]: Edit[][] = [[], []];
  const values: Reworded["values"][0][] = [];
  let [isOpen, isOff] = [false, false];
  const edit = (ours: string, theirs: string): void => {
    if (!isOpen) edits.push(["", ""]);
    edits.at(-1)![0] += ours;
    edits.at(-1)![1] += theirs;
    isOpen = true;
  };
  const put = (token?: LineToken): void => {
    if (token) [worded, valued].forEach((tokens) => tokens.push(token));
  };
  const keep = (token: LineToken): void => {
    put(token);
    isOpen = false;
  };

  for (const [a, b] of pairs) {
    if (a?.kind === "any") {
      if (!b) keep(a);
    } else if (a?.mark?.words && b) {
      const { words } = a.mark;
      const shows = (word: string): boolean =>
        normalise(word, tolerate) === b.text;
      const recase = CASES.find((each) => words.map(each).some(shows)) ??
        CASES[0];
      const mark = recase === CASES[0]
        ? a.mark
        : { ...a.mark, words: words.map(recase) };
      if (mark !== a.mark) edit(DRAWN, recase(DRAWN));
      isOff ||= !shows(textOf(mark));
      keep({ ...a, mark });
    } else if (a?.mark && b) {
      isOff ||= +b.text !== +a.text.replace(A_DRAW, `${a.mark.value}`);
      keep(a);
      const [noughts] = b.text.match(/\.0+$/) ?? [];
      if (!noughts) continue;
      edit("", noughts);
      put({ kind: "sign", text: noughts });
    } else if (a && b && (a.text === b.text || isWithin(a, b))) keep(a);
    else if (isOtherValue(a, b)) {
      values.push([a, b]);
      if (a) worded.push(a);
      // A value that the transcript does not have may depend on the dice.
      if (b) valued.push(a ? b : { kind: "any", text: ANY_TEXT });
      isOpen = false;
    } else if (a && a.kind === b?.kind && /drawn|echo/.test(a.kind)) {
      const recase = CASES.find((recase) => recase(a.text) === b.text) ??
        CASES[1];
      const name = a.kind === "drawn" ? DRAWN : TYPED;
      if (a.kind === "echo") recased.push([a.text, b.text]);
      edit(name, recase(name));
      keep(b);
    } else {
      const isNumber = a?.kind === "number" && b;
      edit(
        ...[a, b].map((each) =>
          isNumber ? formOf(each!.text) : each?.text ?? ""
        ) as Edit,
      );
      put(b);
    }
  }
  return {
    edits,
    values,
    recased,
    isOff,
    worded: linesOf(worded, number),
    valued: linesOf(valued, number),
  };
}

function isWithin({ between }: LineToken, { text }: LineToken): boolean {
  return between !== undefined && between[0] <= +text && +text <= between[1];
}

/** 7 is the same value as 07 or 7.0, and a name is the same in any letter case. */
function isOtherValue(ours?: LineToken, theirs?: LineToken): boolean {
  if (!ours) return /number|operator/.test(theirs!.kind) && isValue(theirs!);
  if (!theirs) return isValue(ours);
  const [a, b] = [ours, theirs].map(({ text }) =>
    text.replaceAll(",", "").toLowerCase()
  );
  if (ours.kind === "number") {
    return +a !== +b || a.startsWith("+") !== b.startsWith("+");
  }
  return a !== b && (ours.kind === "echo" || isValue(theirs));
}

/** Gives the way that a number is written, whatever number it is. */
function formOf(number: string): string {
  return number.replace(
    /^-?(0(?=\d))?[\d,]+/,
    (whole, nought = "") => whole.includes(",") ? "9,999" : `${nought}9`,
  ).replace(/(?<=\.\d*)\d/g, "9");
}

function linesOf(tokens: readonly LineToken[], number: number): Line[] {
  const rows: LineToken[][] = [[]];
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
