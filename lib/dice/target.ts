/**
 * A transcript as something to aim at: how near a run comes to it, and where in
 * the run its marks fall.
 *
 * @module
 */

import { compare, type Difference } from "../judge/compare/compare.ts";
import { reconciled } from "../transcript/fit.ts";
import {
  matchStretch,
  sharedStart,
  strictly,
  type Wanted,
} from "../transcript/match.ts";
import { before, sizeOf } from "../transcript/run.ts";
import { normalise, type Tolerance } from "../transcript/tolerances.ts";
import {
  A_DRAW,
  ANY_TEXT,
  type Line,
  type Mark,
  textOf,
  type Transcript,
} from "../transcript/transcript.ts";
import type { Address } from "./choices.ts";
import type { Watched } from "./influence.ts";
import { isWhole, type PageSpot, type Span, TextLine } from "./page.ts";
import type { Trace } from "./trace.ts";

/** How near a run comes. */
export interface Progress {
  readonly difference?: Difference;
  /** The line of the transcript that it is at, or `Infinity`. */
  readonly lineNumber: number;
  /** The stretch, line and token at which it differs. */
  readonly reach: readonly number[];
  /** Breaks a tie between two runs that differ at the same token. */
  readonly nearness: readonly number[];
  /** Where that is in the run's own text. */
  readonly at: Omit<PageSpot, "end">;
  /** The token that should be there, and the one that is. */
  readonly wanted: string;
  readonly printed: string;
  /** The whole of the line that should be there, and of the one that is. */
  readonly wantedLine: string;
  readonly line: string;
}

/** A mark, and the spot of a run that stands in its place. */
export interface MarkSpot extends Watched {
  readonly mark: Mark;
}

/** A line with its marks' values in place, and a test that other values pass too. */
interface MarkedLine {
  readonly line: TextLine;
  readonly spans: readonly Span[];
  readonly loose: Wanted;
}

/** How many lines may come between two marked ones that are looked for. */
const MAX_SKIPPED = 12;

/** Compares two lists of numbers as a dictionary would. */
export function order(a: readonly number[], b: readonly number[]): number {
  const at = a.findIndex((number, n) => number !== b[n]);
  return at === -1 ? 0 : Math.sign(a[at] - b[at]);
}

/** Says whether a spot overlaps the token at which a run differs. */
export function isAtDifference(
  { spot }: MarkSpot,
  { at, printed }: Progress,
): boolean {
  return spot.stretch === at.stretch && spot.row === at.row &&
    spot.start < at.start + printed.length && spot.end > at.start;
}

/** Says whether a mark ends before the token at which a run differs. */
export function isBehind({ spot }: MarkSpot, { at }: Progress): boolean {
  const end = [spot.stretch, spot.row, spot.end];
  return order(end, [at.stretch, at.row, at.start]) <= 0;
}

/** Counts the letters that one word has and the other has not, either way. */
function lettersApart(a: string, b: string): number {
  const spare = Map.groupBy(b, (letter) => letter);
  return a.length + b.length -
    2 * [...a].filter((letter) => spare.get(letter)?.pop()).length;
}

export class Target {
  readonly #progress = new WeakMap<Trace, Progress>();
  readonly #lines = new Map<Line, MarkedLine>();
  readonly #words = new Map<readonly string[], string[]>();

  constructor(
    readonly transcript: Transcript,
    readonly tolerate: readonly Tolerance[],
  ) {}

  /** A few of the sizes that its marks are drawn from. */
  get sizes(): number[] {
    return [...new Set(this.transcript.marks.map(sizeOf))].slice(0, 3);
  }

  /** Gives what a mark should show, as it is compared. */
  textOf(mark: Mark): string {
    return normalise(textOf(mark), this.tolerate);
  }

  /** Gives a mark's words as they are compared, the longest first. */
  wordsOf({ words }: Mark): string[] | undefined {
    if (words && !this.#words.has(words)) {
      const compared = words.map((word) => normalise(word, this.tolerate));
      this.#words.set(words, compared.sort((a, b) => b.length - a.length));
    }
    return words && this.#words.get(words);
  }

  progressOf(trace: Trace): Progress {
    if (!this.#progress.has(trace)) {
      this.#progress.set(trace, this.#measure(trace));
    }
    return this.#progress.get(trace)!;
  }

  /** Says how much further one run gets than another: -1, 0 or 1. */
  lead(trace: Trace, other: Trace): number {
    return order(this.progressOf(trace).reach, this.progressOf(other).reach);
  }

  /** Tells runs apart by where and how they first differ. */
  signatureOf = (trace: Trace): string => {
    const { reach, printed } = this.progressOf(trace);
    // The place is spelt in letters, so that the only number is the program's.
    const place = reach.join().replace(/\d/g, (digit) => "abcdefghij"[+digit]);
    return `${place} ${printed}`;
  };

  differAlike(a: Trace, b: Trace): boolean {
    return this.signatureOf(a) === this.signatureOf(b);
  }

  /** Gives the rest of the stretch in which a run differs, unless it may vary. */
  aftermathOf(trace: Trace): string {
    const { stretch, row } = this.progressOf(trace).at;
    const isExact = this.transcript.stretches[stretch].lines
      .every(({ gap, not, between, text }) =>
        !gap && !not && !between && !text.includes(ANY_TEXT)
      );
    return isExact
      ? trace.page.lines(stretch).slice(row, row + 20).map(({ text }) => text)
        .join("\n")
      : "";
  }

  /** Finds the shown marks in a run, as far as it is laid out like the transcript. */
  locate({ run }: Trace): MarkSpot[] {
    return run.output.flatMap((output, stretch) =>
      this.#locateIn(stretch, output)
    );
  }

  /** Says whether a run had reached a final `...` before it made a choice. */
  isOverBefore({ run }: Trace, { stretch, ordinal }: Address): boolean {
    const { transcript, tolerate } = this;
    if (!transcript.openEnded || stretch < transcript.stretches.length - 1) {
      return false;
    }
    const draw = run.draws.find((each) =>
      each.stretch === stretch && each.ordinal === ordinal
    )!;
    return !compare(transcript, before(draw, run), tolerate);
  }

  /** Gives the mark at which a run first differs, if it is at one. */
  wrongAtDifference(trace: Trace): MarkSpot | undefined {
    const progress = this.progressOf(trace);
    return this.locate(trace).find((located) =>
      isAtDifference(located, progress) &&
      trace.page.textAt(located.spot) !== this.textOf(located.mark)
    );
  }

  #locateIn(stretch: number, output: string): MarkSpot[] {
    const expected = this.transcript.stretches[stretch];
    if (expected.lines.every(({ marks }) => marks.length === 0)) return [];
    const loosely = (line: Line): Wanted => this.#prepared(line).loose;
    let match = matchStretch(expected, output, this.tolerate);
    if (!match.ok) {
      const loose = matchStretch(expected, output, this.tolerate, loosely);
      if (loose.wantedAt >= match.wantedAt) match = loose;
    }
    const located: MarkSpot[] = [];
    let next = match.printedAt;
    for (const [n, { line }] of match.wanted.entries()) {
      if (line.marks.length === 0) continue;
      const { line: wanted, spans, loose } = this.#prepared(line);
      let at = match.found[n] ?? next;
      if (n > match.wantedAt) {
        // Past a line that the dice have changed, the marked ones may yet be found.
        const skipped = match.printed.slice(next, next + MAX_SKIPPED)
          .findIndex(({ key }) => loose.fits(key));
        if (skipped === -1) break;
        at += skipped;
      }
      if (n >= match.wantedAt) next = at + 1;
      if (!match.printed[at]) break;
      const { key, row } = match.printed[at];
      const actual = new TextLine(key);
      for (const [index, mark] of line.marks.entries()) {
        const words = this.wordsOf(mark);
        const { start = 0, end = 0, sure } =
          actual.read(wanted, spans[index], words) ?? {};
        if (end <= start || !sure && n === match.wantedAt) continue;
        located.push({ mark, spot: { stretch, row, start, end }, words });
      }
    }
    return located;
  }

  #prepared(source: Line): MarkedLine {
    if (this.#lines.has(source)) return this.#lines.get(source)!;
    const template = normalise(source.template, this.tolerate);
    const [first, ...pieces] = template.split(A_DRAW);
    let text = first;
    const spans = source.marks.map((mark, n) => {
      const [start, value] = [text.length, this.textOf(mark)];
      text += value + pieces[n];
      return { start, end: start + value.length };
    });
    const line = new TextLine(text);
    const strict = strictly(source, this.tolerate);
    const hasWords = source.marks.some(({ words }) => words);
    const fits = (printed: string): boolean =>
      strict.fits(printed) ||
      (hasWords
        ? printed !== "" && printed.startsWith(first)
        : new TextLine(printed).shape === line.shape);
    this.#lines.set(source, { line, spans, loose: { ...strict, fits } });
    return this.#lines.get(source)!;
  }

  #measure({ run }: Trace): Progress {
    const difference = compare(this.transcript, run, this.tolerate);
    if (!difference) {
      const at = { stretch: run.output.length - 1, row: Infinity, start: 0 };
      const texts = { wanted: "", printed: "", wantedLine: "", line: "" };
      return {
        lineNumber: Infinity,
        reach: [Infinity],
        nearness: [],
        at,
        ...texts,
      };
    }
    const { stretch, match } = difference;
    const expected = match.wanted[match.wantedAt];
    const actual = match.printed[match.printedAt];
    const printedLine = actual?.key ?? "";
    const wantedLine = expected && !expected.line.not
      ? reconciled(expected.line, printedLine, this.tolerate)
        .replaceAll(ANY_TEXT, " ")
      : "";
    const [wanted, printed] = [wantedLine, printedLine].map((line) =>
      new TextLine(line).tokens
    );
    let same = 0;
    while (same < wanted.length && wanted[same].text === printed[same]?.text) {
      same++;
    }

    const [a, b] = [wanted[same]?.text ?? "", printed[same]?.text ?? ""];
    const areNumbers = isWhole(a) && isWhole(b);
    const unshared = Map.groupBy(printed, ({ text }) => text);
    return {
      difference,
      lineNumber: difference.line,
      reach: [stretch, match.wantedAt, same],
      // These climb a sorted hand, an anagram, a number's digits, a sum and a bar.
      nearness: [
        wanted.filter(({ text }) => unshared.get(text)?.pop()).length,
        areNumbers ? 0 : -lettersApart(a, b),
        areNumbers && a.length !== b.length ? 0 : sharedStart(a, b),
        areNumbers ? -Math.abs(+a - +b) : isWhole(a) ? -Infinity : 0,
        -Math.abs(wantedLine.length - printedLine.length),
      ],
      at: {
        stretch,
        row: actual && actual.row >= 0 ? actual.row : Infinity,
        start: printed[same]?.start ?? printedLine.length,
      },
      wanted: a,
      printed: b,
      wantedLine,
      line: printedLine,
    };
  }
}
