/**
 * A run's text, and how to find a spot of it again in a run that went a little
 * differently.
 *
 * @module
 */

import { sharedStart, splitLines } from "../transcript/match.ts";
import { shapeOf, tokeniser } from "../transcript/tokens.ts";
import {
  normalise,
  SCREEN_CODE,
  type Tolerance,
} from "../transcript/tolerances.ts";

/** Some characters of one line. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Some characters of one line of a run. */
export interface PageSpot extends Span {
  readonly stretch: number;
  readonly row: number;
}

/** What stands at a spot. It is `sure` if the line leads up to it as before. */
export interface SpotText extends Span {
  readonly text: string;
  readonly sure: boolean;
  /** Set if it was read as one of a sorted hand. */
  readonly handSize?: number;
}

/** A word, a number or a sign. */
export interface PageToken extends Span {
  readonly text: string;
}

const tokensIn = tokeniser({
  code: SCREEN_CODE.source,
  number: String.raw`(?<![\p{L}\d])-?\d[\p{L}\d]*`,
  word: String.raw`[\p{L}\d][\p{L}\p{M}\d]*`,
  sign: String.raw`\S\ufe0f?`,
});

export function isWhole(text: string | undefined): text is string {
  return text !== undefined && /^-?\d+$/.test(text);
}

export class TextLine {
  #tokens?: PageToken[];
  #shape?: string;
  #agreed?: [base: TextLine, characters: number, tokens: number];

  constructor(readonly text: string) {}

  get tokens(): PageToken[] {
    return this.#tokens ??= tokensIn(this.text).map(({ text, start }) => (
      { text, start, end: start + text.length }
    ));
  }

  /** The line with every number and every run of spaces made alike. */
  get shape(): string {
    return this.#shape ??= shapeOf(this.text).replace(/\s*0\s*/g, "0");
  }

  /** Gives the index of the first token that ends after an offset. */
  tokenAt(offset: number): number {
    let [low, high] = [0, this.tokens.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.tokens[middle].end > offset) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** Finds what stands here in place of a span of `base`: a number, or any text. */
  read(
    base: TextLine,
    span: Span,
    words?: readonly string[],
  ): SpotText | undefined {
    const reading = (
      start: number,
      end: number,
      sure: boolean,
    ): SpotText | undefined => {
      const text = this.text.slice(start, end);
      return words || isWhole(text) ? { text, start, end, sure } : undefined;
    };
    if (this.text === base.text) return reading(span.start, span.end, true);
    const [first, last] = [span.start, span.end - 1].map((at) =>
      base.tokenAt(at)
    );
    if (!base.tokens[last]) return undefined;
    // A letter stands where it did, whatever tokens the letters around it make.
    if (words?.[0]?.length === 1 && this.text.length === base.text.length) {
      return reading(span.start, span.end, true);
    }

    const [, characters, tokens] = this.#agreement(base);
    const sure = tokens >= first;
    const isAligned = this.tokens.length === base.tokens.length;
    if (!sure && !isAligned) {
      // A special sentence for one face still has it among its numbers.
      const [ours, theirs] = [this, base].map(({ tokens }) =>
        tokens.filter(({ text }) => words || isWhole(text))
      );
      const token = ours.at(
        theirs.findIndex(({ end }) => end >= span.end) - theirs.length,
      );
      if (!token) return undefined;
      const text = words
        ? words.find((word) => this.text.endsWith(word, token.end))
        : token.text;
      return text
        ? reading(token.end - text.length, token.end, false)
        : undefined;
    }

    const [from, to] = [this.tokens[first], this.tokens[last]];
    if (!from) return undefined;
    const start = from.start + span.start - base.tokens[first].start;
    const tail = base.tokens[last].end - span.end;
    const rest = base.text.slice(span.end, span.end + 200);
    const word = words?.find((word) =>
      this.text.startsWith(word, start) &&
      (tail > 0 ||
        this.tokens[this.tokenAt(start + word.length - 1)]?.end ===
          start + word.length)
    );
    const isOneChange = !isAligned && words && characters >= span.start &&
      span.end + 200 > base.text.length && this.text.endsWith(rest) &&
      this.text.length - rest.length > start;
    if (word && !(isOneChange && rest)) {
      return reading(start, start + word.length, sure);
    }
    if (isOneChange) {
      return reading(start, this.text.length - rest.length, sure);
    }
    return reading(start, (words && to || from).end - tail, sure);
  }

  /** Counts the characters, and the tokens but for numbers, that two lines start with. */
  #agreement(base: TextLine): [TextLine, number, number] {
    if (this.#agreed?.[0] === base) return this.#agreed;
    const differs = base.tokens.findIndex(({ text }, n) => {
      const other = this.tokens[n]?.text;
      return text !== other && !(isWhole(text) && isWhole(other));
    });
    return this.#agreed = [
      base,
      sharedStart(this.text, base.text),
      differs === -1 ? Infinity : differs,
    ];
  }
}

/** What a run printed, with whatever the tolerances overlook taken out. */
export class Page {
  readonly #lines: TextLine[][] = [];
  readonly #byText = new Map<string, TextLine>();
  readonly #rowsByShape: Map<string, number[]>[] = [];
  readonly #offsets: number[][] = [];

  constructor(
    readonly output: readonly string[],
    readonly tolerate: readonly Tolerance[],
  ) {}

  lines(stretch: number): TextLine[] {
    if (stretch >= this.output.length) return [];
    return this.#lines[stretch] ??= splitLines(this.output[stretch]).map(
      (text) => {
        // A long run repeats itself, and like lines can share their tokens.
        if (!this.#byText.has(text)) {
          this.#byText.set(text, new TextLine(normalise(text, this.tolerate)));
        }
        return this.#byText.get(text)!;
      },
    );
  }

  textAt({ stretch, row, start, end }: PageSpot): string {
    return this.lines(stretch)[row].text.slice(start, end);
  }

  /** Gives where a line starts in its stretch's output. */
  offsetOf(stretch: number, row: number): number {
    this.#offsets[stretch] ??= [
      0,
      ...this.output[stretch].matchAll(/\r\n?|\n/g)
        .map((found) => found.index + found[0].length),
    ];
    return this.#offsets[stretch][row] ?? Infinity;
  }

  /** Gives where a spot is in its stretch's output, whose accents may stand apart. */
  placeOf(
    { stretch, row, start, end }: PageSpot,
  ): { stretch: number; offset: number; length: number } {
    const from = this.offsetOf(stretch, row);
    const raw = this.output[stretch].slice(
      from,
      this.offsetOf(stretch, row + 1),
    );
    const [first, last] = [start, end].map((column) => {
      if (raw.normalize() === raw) return column;
      for (const { index, segment } of new Intl.Segmenter().segment(raw)) {
        const { length } = segment.normalize();
        if (column < length) return index + column;
        column -= length;
      }
      return raw.length;
    });
    return { stretch, offset: from + first, length: last - first };
  }

  /** Finds the row of this page for a line of `base`, which a picture may have moved. */
  rowFor(
    base: Page,
    { stretch, row }: Pick<PageSpot, "stretch" | "row">,
  ): number {
    const theirs = base.lines(stretch);
    if (this.lines(stretch).length === theirs.length) return row;
    const [like, alike] = [this, base].map((page) =>
      page.#rowsLike(stretch, theirs[row].shape)
    );
    return like.length === alike.length ? like[alike.indexOf(row)] : row;
  }

  lineFor(
    base: Page,
    place: Pick<PageSpot, "stretch" | "row">,
  ): TextLine | undefined {
    return this.lines(place.stretch)[this.rowFor(base, place)];
  }

  /** Reads a number, or with `words` (the longest first) any text, at a spot of `base`. */
  read(
    base: Page,
    spot: PageSpot,
    words?: readonly string[],
  ): SpotText | undefined {
    return this.lineFor(base, spot)
      ?.read(base.lines(spot.stretch)[spot.row], spot, words);
  }

  #rowsLike(stretch: number, shape: string): number[] {
    const lines = this.lines(stretch);
    this.#rowsByShape[stretch] ??= Map.groupBy(
      lines.keys(),
      (row) => lines[row].shape,
    );
    return this.#rowsByShape[stretch].get(shape) ?? [];
  }
}
