/**
 * Carries the marks of a stretch's old lines over to its new ones.
 *
 * @module
 */

import { NUMBER } from "../../transcript/fit.ts";
import { MARK_TOKEN } from "../../transcript/parse_line.ts";
import {
  A_DRAW,
  ANY_TEXT,
  type Line,
  type Mark,
  SOME_NUMBER,
  textOf,
} from "../../transcript/transcript.ts";
import type { Span, Token } from "../../dice/page.ts";
import { aligned, MAX_PAIRS } from "../../transcript/align.ts";
import type { Edit } from "./edits.ts";

/** A piece of an old line: some text, a draw, a `between` or a `[..]`. */
export interface Piece {
  readonly text: string;
  /** For a mark, how the file has it. */
  readonly written?: string;
  readonly mark?: Mark;
  readonly between?: readonly [number, number];
}

/** A mark at its place in a new line. */
export interface Carried extends Span {
  readonly piece: Piece;
  readonly edit: Edit;
  /** Set if another value stands there, so that the dice may not be right yet. */
  readonly isOff?: boolean;
  /** Set if its value is in other places too. It names this one. */
  readonly place?: string;
}

export interface Carrying {
  /** The lines of the transcript's file. */
  readonly source: readonly string[];
  /** The places that have been found not to show their marks' draws. */
  readonly ruledOut: ReadonlySet<string>;
}

const NOT_A_LETTER = String.raw`[^\p{L}\p{M}\d]`;

/**
 * Gives where each mark goes, and those that have nowhere to. Unless it `reorders`,
 * a line's marks keep their order even where the dice have not.
 */
export function carry(
  edits: readonly Edit[],
  { source, ruledOut }: Carrying,
  reorders: boolean,
): { carried: Carried[]; lost: [Piece, Edit][] } {
  const marked = edits.filter(({ old }) =>
    old && /[\r\n\0]/.test(old.template)
  );
  if (marked.length === 0) return { carried: [], lost: [] };
  const pattern = tokenPattern(marked.map(({ old }) => old!));
  const tokens = new Map(edits.map((edit): [Edit, Token[]] => [
    edit,
    Array.from((edit.text ?? "").matchAll(pattern), ({ 0: text, index }) => (
      { text, start: index, end: index + text.length }
    )),
  ]));
  const byText = Map.groupBy(
    edits.flatMap((edit) =>
      tokens.get(edit)!.map((token) => ({ edit, token }))
    ),
    ({ token }) => token.text.toLowerCase(),
  );
  const placeOf = ({ mark }: Piece, edit: Edit, { start }: Span): string =>
    `${mark?.line} ${mark?.value} ${edit.text} ${start}`;
  const shows = (piece: Piece, edit: Edit, token: Token): boolean =>
    hasValue(piece, token.text) && !ruledOut.has(placeOf(piece, edit, token));

  const carried = new Map(edits.map((edit): [Edit, Carried[]] => [edit, []]));
  const isFree = (edit: Edit, token: Span): boolean =>
    carried.get(edit)!.every(({ start, end }) =>
      end <= token.start || token.end <= start
    );
  const put = (piece: Piece, edit: Edit, { start, end }: Span): void => {
    const text = edit.text!.slice(start, end);
    const isOff = piece.text !== ANY_TEXT && !hasValue(piece, text);
    const isOnly = !piece.mark || isOff ||
      (byText.get(text.toLowerCase())?.length ?? 0) < 2;
    const place = isOnly ? undefined : placeOf(piece, edit, { start, end });
    carried.get(edit)!.push({ piece, edit, start, end, isOff, place });
  };

  // Each mark looks for its value in its own line, and then in the others.
  const astray: [Piece, Edit, Piece[]][] = [];
  for (const edit of marked) {
    const pieces = piecesOf(edit.old!, source, pattern);
    const costOf = (piece: Piece, token: Token): number => {
      if (hasValue(piece, token.text)) {
        return shows(piece, edit, token) ? 0 : Infinity;
      }
      return !reorders && isAmongOthers && isOfKind(piece, token.text)
        ? 0.4
        : Infinity;
    };
    const isAmongOthers = edit.old!.marks.length > 1;
    const spans = !reorders && inPlace(pieces, tokens.get(edit)!) ||
      spansOf(pieces, edit, tokens.get(edit)!, costOf);
    for (const piece of pieces.filter(({ written }) => written)) {
      if (spans.has(piece)) put(piece, edit, spans.get(piece)!);
      else if (piece.text !== ANY_TEXT) astray.push([piece, edit, pieces]);
    }
  }
  const lost: [Piece, Edit][] = [];
  const unfound = astray.filter(([piece, own]) => {
    const [found] = (piece.mark
      ? byText.get(textOf(piece.mark).toLowerCase()) ?? []
      : [...byText.values()].flat())
      .filter(({ edit, token }) =>
        shows(piece, edit, token) && isFree(edit, token)
      )
      .sort((a, b) =>
        Math.abs(a.edit.at - own.at) - Math.abs(b.edit.at - own.at)
      );
    if (found) {
      put(piece, found.edit, found.token);
    }
    return !found;
  });
  for (const [piece, edit, pieces] of unfound) {
    const free = tokens.get(edit)!.filter((token) => isFree(edit, token));
    const placed = [...carried.values()].flat().map(({ piece }) => piece);
    const left = pieces.filter((each) => !placed.includes(each));
    const span = spansOf(
      left,
      edit,
      free,
      (each, { text }) =>
        isOfKind(each, text)
          ? 2.2
          : each.mark?.words && /\p{L}/u.test(text)
          ? 2.8
          : Infinity,
    )
      .get(piece);
    if (span) put(piece, edit, span);
    else lost.push([piece, edit]);
  }
  return { carried: [...carried.values()].flat(), lost };
}

/** Cuts text so that whatever these lines' marks may stand for is one token. */
function tokenPattern(lines: readonly Line[]): RegExp {
  const marks = lines.flatMap(({ marks }) => marks);
  const isGlued = (pattern: RegExp): boolean =>
    lines.some(({ template }) => pattern.test(template));
  const words = [...new Set(marks.flatMap(({ words }) => words ?? []))]
    .sort((a, b) => b.length - a.length).map(RegExp.escape).join("|");
  const drawn = isGlued(/[\p{L}\d\r]\r|\r[\p{L}\d]/u)
    ? words
    : `(?<=^|${NOT_A_LETTER})(?:${words})(?=$|${NOT_A_LETTER})`;
  const number = lines.some(({ between }) => between)
    ? NUMBER.source
    : isGlued(/[\d\r]\r|\r\d/) && marks.every(({ high }) => high < 10)
    ? "\\d"
    : marks.some(({ low }) => low < 0)
    ? "(?:(?<![\\d-])-)?\\d+"
    : "\\d+";
  return new RegExp(
    `${words && `${drawn}|`}${number}|[\\p{L}\\p{M}]+|\\S`,
    "giu",
  );
}

function piecesOf(
  line: Line,
  source: readonly string[],
  pattern: RegExp,
): Piece[] {
  const written = source[line.number - 1].split(MARK_TOKEN).filter((token, n) =>
    n % 2 === 1 && token !== "<<" && !token.startsWith('{{"')
  );
  const [marks, bounds] = [[...line.marks], [...line.between ?? []]];
  const cut = line.between ? /([\r\n\0])/ : /([\r\n])/;
  return line.template.split(cut).flatMap((text, n): Piece[] =>
    n % 2 === 0 ? (text.match(pattern) ?? []).map((text) => ({ text })) : [{
      text,
      written: written.shift(),
      mark: text === A_DRAW ? marks.shift() : undefined,
      between: text === SOME_NUMBER ? bounds.shift() : undefined,
    }]
  );
}

function isNumber(text: string): boolean {
  return /^-?\d/.test(text);
}

function hasValue({ mark, between }: Piece, text: string): boolean {
  return mark
    ? textOf(mark).toLowerCase() === text.toLowerCase()
    : between !== undefined && between[0] <= +text && +text <= between[1];
}

function isOfKind({ mark }: Piece, text: string): boolean {
  return mark?.words?.some((word) =>
    word.toLowerCase() === text.toLowerCase()
  ) ??
    isNumber(text);
}

/** In a line that is worded as it was, each mark stays where it is, whatever shows there. */
function inPlace(
  pieces: readonly Piece[],
  tokens: readonly Token[],
): Map<Piece, Span> | undefined {
  const isSame = pieces.length === tokens.length &&
    pieces.every((piece, n) => {
      const { text } = tokens[n];
      if (piece.written) {
        return piece.text !== ANY_TEXT && isOfKind(piece, text);
      }
      return piece.text === text || isNumber(piece.text) && isNumber(text);
    });
  return isSame
    ? new Map(pieces.map((piece, n) => [piece, tokens[n]]))
    : undefined;
}

/** Lines up an old line with a new one, and gives what each piece stands for. */
function spansOf(
  pieces: readonly Piece[],
  { text }: Edit,
  tokens: readonly Token[],
  costOfMark: (piece: Piece, token: Token) => number,
): Map<Piece, Span> {
  const spans = new Map<Piece, Span>();
  if (text === undefined || pieces.length * tokens.length > MAX_PAIRS) {
    return spans;
  }
  const kindOf = (text: string): number =>
    isNumber(text) ? 0 : /^\p{L}/u.test(text) ? 1 : 2;
  const { pairs } = aligned(pieces, tokens, {
    together: (piece, token) =>
      piece.written
        ? costOfMark(piece, token)
        : piece.text.toLowerCase() === token.text.toLowerCase()
        ? 0
        : kindOf(piece.text) === kindOf(token.text)
        ? 1.2
        : Infinity,
    dropping: ({ written }) => written ? 2 : 1,
    taking: ({ text }) => text === ANY_TEXT ? 0.4 : undefined,
  });
  let end = 0;
  for (const [piece, token] of pairs) {
    end = token?.end ?? end;
    if (!piece || !token && piece.text !== ANY_TEXT) continue;
    spans.set(piece, {
      start: spans.get(piece)?.start ?? token?.start ?? end,
      end,
    });
  }
  return spans;
}
