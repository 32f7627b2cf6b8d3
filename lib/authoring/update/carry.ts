/**
 * Carries the marks of a stretch's old lines over to its new ones.
 *
 * @module
 */

import { aligned, MAX_PAIRS } from "../../transcript/align.ts";
import { MARK_TOKEN } from "../../transcript/parse_line.ts";
import {
  anyOf,
  hasLetters,
  NUMBER,
  shapeOf,
  type Token,
  tokeniser,
  WORD,
} from "../../transcript/tokens.ts";
import {
  A_DRAW,
  type Line,
  SOME_NUMBER,
  textOf,
} from "../../transcript/transcript.ts";
import type { Span } from "../../dice/page.ts";
import type { LineEdit, OldMark } from "./edits.ts";

/** A token of a new line. */
interface NewToken extends Token, Span {
  readonly edit: LineEdit;
}

/** What it costs to put a mark on a token. */
type MarkCost = (mark: OldMark, token: NewToken) => number;

/**
 * Fills in the marks of some edits. Unless it `reorders`, a line's marks keep their
 * order even where the dice have not. `source` has the lines of the file, and
 * `ruledOut` the places that have been found not to show their marks' draws.
 */
export function carry(
  edits: readonly LineEdit[],
  source: readonly string[],
  ruledOut: ReadonlySet<string>,
  reorders: boolean,
): void {
  const marked = edits.filter(({ old }) =>
    /[\r\n\0]/.test(old?.template ?? "")
  );
  if (marked.length === 0) return;
  const tokensOf = tokeniserFor(marked.map(({ old }) => old!));
  const tokens = edits.flatMap((edit) =>
    tokensOf(edit.text ?? "").map((token): NewToken => (
      { ...token, edit, end: token.start + token.text.length }
    ))
  );
  const byEdit = Map.groupBy(tokens, ({ edit }) => edit);
  const byText = Map.groupBy(tokens, ({ text }) => text.toLowerCase());
  const tokensFor = ({ draw }: OldMark): NewToken[] =>
    draw ? byText.get(textOf(draw).toLowerCase()) ?? [] : tokens;
  const placeOf = (
    { draw }: OldMark,
    edit: LineEdit,
    { start }: Span,
  ): string => `${draw?.line} ${draw?.value} ${edit.text} ${start}`;
  const shows = (mark: OldMark, token: NewToken): boolean =>
    hasValue(mark, token.text) &&
    !ruledOut.has(placeOf(mark, token.edit, token));
  const isFree = (token: NewToken): boolean =>
    token.edit.marks.every(({ start, end }) =>
      end <= token.start || token.end <= start
    );

  const placed = new Set<OldMark | Token>();
  const put = (mark: OldMark, edit: LineEdit, { start, end }: Span): void => {
    const isOff = !isWild(mark) &&
      !hasValue(mark, edit.text!.slice(start, end));
    const isInDoubt = mark.draw && !isOff && tokensFor(mark).length > 1;
    const place = isInDoubt ? placeOf(mark, edit, { start, end }) : undefined;
    edit.marks.push({ ...mark, start, end, isOff, place });
    placed.add(mark);
  };
  const lines = new Map(
    marked.map((edit) => [edit, piecesOf(edit.old!, source, tokensOf)]),
  );
  const strays = (edit: LineEdit): OldMark[] =>
    lines.get(edit)!.filter(isMark).filter((mark) =>
      !placed.has(mark) && !isWild(mark)
    );
  const putInOwnLine = (edit: LineEdit, costOf: MarkCost): void => {
    if (edit.text === undefined) return;
    const pieces = lines.get(edit)!.filter((piece) => !placed.has(piece));
    const free = byEdit.get(edit)?.filter(isFree) ?? [];
    for (const [mark, span] of spansOf(pieces, free, costOf)) {
      put(mark, edit, span);
    }
  };

  // Each mark looks for its value in its own line, and then in the nearest other.
  for (const [edit, pieces] of lines) {
    const own = byEdit.get(edit) ?? [];
    const isWordedAlike = pieces.length === own.length &&
      pieces.every((piece, n) =>
        isMark(piece) || shapeOf(piece.text) === shapeOf(own[n].text)
      );
    const stays = !reorders && (isWordedAlike || edit.old!.marks.length > 1);
    putInOwnLine(edit, (mark, token) => {
      if (hasValue(mark, token.text)) return shows(mark, token) ? 0 : Infinity;
      return stays && isOfKind(mark, token.text) ? 0.4 : Infinity;
    });
  }
  for (const edit of marked) {
    const distanceTo = (token: NewToken): number =>
      Math.abs(token.edit.at - edit.at);
    for (const mark of strays(edit)) {
      const [nearest] = tokensFor(mark)
        .filter((token) => shows(mark, token) && isFree(token))
        .sort((a, b) => distanceTo(a) - distanceTo(b));
      if (nearest) put(mark, nearest.edit, nearest);
    }
  }
  // Failing that, it goes where another value has taken its place.
  for (const edit of marked.filter((edit) => strays(edit).length > 0)) {
    putInOwnLine(edit, (mark, { text }) => {
      if (isOfKind(mark, text)) return 2.2;
      return mark.draw?.words && hasLetters(text) ? 2.8 : Infinity;
    });
    edit.unshown.push(...strays(edit));
  }
}

/** Cuts text so that whatever these lines' marks may stand for is one token. */
function tokeniserFor(lines: readonly Line[]): (text: string) => Token[] {
  const marks = lines.flatMap(({ marks }) => marks);
  const isGlued = (pattern: RegExp): boolean =>
    lines.some(({ template }) => pattern.test(template));
  const words = new Set(marks.flatMap(({ words }) => words ?? []));
  const drawn = anyOf(words, isGlued(/[\p{L}\d\r]\r|\r[\p{L}\d]/u));
  const number = lines.some(({ between }) => between)
    ? NUMBER.source
    : isGlued(/[\d\r]\r|\r\d/) && marks.every(({ high }) => high < 10)
    ? "\\d"
    : marks.some(({ low }) => low < 0)
    ? "(?:(?<![\\d-])-)?\\d+"
    : "\\d+";
  return tokeniser({ drawn, number, word: WORD, sign: "\\S" });
}

/** Cuts an old line into its marks, and the tokens between them. */
function piecesOf(
  line: Line,
  source: readonly string[],
  tokensOf: (text: string) => Token[],
): (OldMark | Token)[] {
  const written = source[line.number - 1].split(MARK_TOKEN).filter((token, n) =>
    n % 2 === 1 && !/^(<<|\{\{"|\{\{\s*stderr\s*\}\})/i.test(token)
  );
  const [draws, bounds] = [[...line.marks], [...line.between ?? []]];
  const cut = line.between ? /([\r\n\0])/ : /([\r\n])/;
  return line.template.split(cut).flatMap((text, n): (OldMark | Token)[] =>
    n % 2 === 0 ? tokensOf(text) : [{
      written: written.shift()!,
      draw: text === A_DRAW ? draws.shift() : undefined,
      between: text === SOME_NUMBER ? bounds.shift() : undefined,
    }]
  );
}

function isMark(piece: OldMark | Token): piece is OldMark {
  return "written" in piece;
}

function isWild({ draw, between }: OldMark): boolean {
  return !draw && !between;
}

function hasValue({ draw, between }: OldMark, text: string): boolean {
  return draw
    ? textOf(draw).toLowerCase() === text.toLowerCase()
    : between !== undefined && between[0] <= +text && +text <= between[1];
}

function isOfKind({ draw }: OldMark, text: string): boolean {
  const lower = text.toLowerCase();
  return draw?.words?.some((word) => word.toLowerCase() === lower) ??
    /^-?\d/.test(text);
}

/** Lines up an old line with a new one, and gives what each mark stands for. */
function spansOf(
  pieces: readonly (OldMark | Token)[],
  tokens: readonly NewToken[],
  costOf: MarkCost,
): Map<OldMark, Span> {
  const spans = new Map<OldMark, Span>();
  if (pieces.length * tokens.length > MAX_PAIRS) return spans;
  const { pairs } = aligned(pieces, tokens, {
    together(piece, token): number {
      if (isMark(piece)) return costOf(piece, token);
      if (piece.text.toLowerCase() === token.text.toLowerCase()) return 0;
      return piece.kind === token.kind ? 1.2 : Infinity;
    },
    dropping: (piece) => isMark(piece) ? 2 : 1,
    taking: (piece) => isMark(piece) && isWild(piece) ? 0.4 : undefined,
  });
  let end = 0;
  for (const [piece, token] of pairs) {
    end = token?.end ?? end;
    if (!piece || !isMark(piece) || !token && !isWild(piece)) continue;
    const start = spans.get(piece)?.start ?? token?.start ?? end;
    spans.set(piece, { start, end });
  }
  return spans;
}
