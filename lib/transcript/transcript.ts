/**
 * A transcript once it has been read: what to type, what to draw, and what the
 * program should print in between.
 *
 * @module
 */

/** Stands for `[..]` in a line's text. No line can hold it otherwise. */
export const ANY_TEXT = "\n";

/** Stands for a shown draw in a line's template. */
export const A_DRAW = "\r";

/** Stands for `{{between …}}` in the text of a line that has any. */
export const SOME_NUMBER = "\0";

/** A sample run, ready to replay. */
export interface Transcript {
  /** The name that messages call it by. */
  readonly file: string;
  /** The header's `title`. */
  readonly title?: string;
  /** The header's `game`, and the line that names it. */
  readonly game?: { readonly name: string; readonly line: number };
  /**
   * Where draws come from: the marks; the program's `own` generator; a `fair`
   * one of ours; or `any` outcomes that give this run.
   */
  readonly chance: "scripted" | "own" | "fair" | "any";
  /** The program's command-line arguments. */
  readonly args?: readonly string[];
  /** The files that it is given, by their paths. */
  readonly given?: Readonly<Record<string, string>>;
  /** The paths of the files whose text ends the last stretch. */
  readonly leaves?: readonly string[];
  /** The expected text that may come on standard error. */
  readonly messages?: readonly {
    readonly text: string;
    readonly line: number;
  }[];
  /** What the program's clock shows at the start, as `2026-03-14 09:26:53`. */
  readonly clock?: string;
  /** How it is to read and print numbers and dates, as `de-DE`. */
  readonly locale?: string;
  /** The course's program that calls the student's code, and the line that names it. */
  readonly driver?: { readonly path: string; readonly line: number };
  /** The status that the program must end with, if it is not 0. */
  readonly status?: number;
  /** The run, cut at its inputs. Every stretch but the last ends in one. */
  readonly stretches: readonly Stretch[];
  /** Every marked draw, in order. */
  readonly marks: readonly Mark[];
  /** Whether the last line is `...`, so that the program need not end. */
  readonly openEnded: boolean;
  /** The number of the last line that says anything. */
  readonly lastLine: number;
}

/** What is printed between two inputs. */
export interface Stretch {
  /** The lines. Before an input, the last is its prompt, perhaps empty. */
  readonly lines: readonly Line[];
  /** What is then typed; `null` is the end of input. */
  readonly input?: { readonly text: string | null; readonly line: number };
  /** An earlier stretch, whose output this one's must not repeat, and the line that says so. */
  readonly unlike?: { readonly stretch: number; readonly line: number };
}

/** One expected line, or a `...`. */
export interface Line {
  /** Its line number in the file. */
  readonly number: number;
  /** Whether it is `...`. */
  readonly gap: boolean;
  /** What should be printed, with a line feed wherever `[..]` stood. */
  readonly text: string;
  /** The same, with a carriage return in place of each draw. */
  readonly template: string;
  /** The draws that it shows. */
  readonly marks: readonly Mark[];
  /** Set if the program may print any line but this one. */
  readonly not?: true;
  /** The bounds of each `{{between …}}`, for which the text holds a NUL. */
  readonly between?: readonly (readonly [number, number])[];
}

/** One marked draw. */
export interface Mark {
  /** What is drawn. */
  readonly value: number;
  /** The least that could have been. */
  readonly low: number;
  /** The most that could have been. */
  readonly high: number;
  /** If a word is drawn, the list. The numbers are then places in it, from 1. */
  readonly words?: readonly string[];
  /** Whether the program keeps it to itself. */
  readonly hidden: boolean;
  /** Its line number in the file. */
  readonly line: number;
  /** The index of its stretch. */
  readonly stretch: number;
}

/** A transcript that cannot be read. The message starts with file and line. */
export class TranscriptError extends Error {
  /** The number of the line that is wrong. */
  readonly line: number;
  /** What is wrong with it. */
  readonly reason: string;

  /** Blames one line of a file. */
  constructor(file: string, line: number, cause: string) {
    super(`${file}:${line}: ${cause}`);
    this.reason = cause;
    this.name = "TranscriptError";
    this.line = line;
  }
}

/** Gives what is drawn, as it would be printed. */
export function textOf(mark: Pick<Mark, "value" | "words">): string {
  return mark.words?.[mark.value - 1] ?? String(mark.value);
}

/** Makes a line that is expected as it stands. */
export function literal(text: string, number: number): Line {
  return { number, gap: false, text, template: text, marks: [] };
}

/** Makes a `...`. */
export function gapAt(number: number): Line {
  return { ...literal("...", number), gap: true };
}

/** Lists what a transcript types, in order. */
export function inputsOf(transcript: Transcript): (string | null)[] {
  return transcript.stretches.flatMap(({ input }) => input ? [input.text] : []);
}
