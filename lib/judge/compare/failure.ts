/**
 * What a replay reports when a program and its transcript part ways.
 *
 * @module
 */

import type { Tolerance } from "../../transcript/tolerances.ts";

/** The sorts of failure. A later release may add more. */
export type FailureKind =
  | "different-output"
  | "missing-output"
  | "extra-output"
  | "early-input"
  | "extra-input"
  | "early-end"
  | "wrong-status"
  | "crash"
  | "limit"
  | "wrong-range"
  | "draws-left-over"
  | "draws-ran-out"
  | "not-lined-up"
  | "unsupported"
  | "no-program"
  | "missing-name"
  | "compile-error";

/** What is known of a failure beyond its kind. A later release may add more. */
export type Clue =
  | "prompt-ends-line"
  | "endless-loop"
  | "stray-draw"
  | "extra-round"
  | "shifted-secret";

/** One line of a diff: `-` is only expected, `+` only printed. */
export interface DiffRow {
  /** Which side has the line; a space for both. */
  readonly sign: " " | "-" | "+";
  /** Its line number in the transcript, if it has one. */
  readonly line?: number;
  /** The line, with any input after it as `<<typed>>`. */
  readonly text: string;
}

/** A place in what a program printed. */
export interface Spot {
  /** How many inputs had been typed. */
  readonly stretch: number;
  /** How much had been printed since the last of them. */
  readonly offset: number;
}

/** Where a program was in its own source when it went wrong. */
export interface Origin {
  /**
   * What it was doing. Before an `end`, or a `return` from a task that was not
   * finished, this was the last print or read.
   */
  readonly act: "print" | "read" | "draw" | "loop" | "end" | "return";
  /** The calls under way, each as `file:line`, innermost first. */
  readonly calls: readonly string[];
  /** The text of the first of those lines. */
  readonly code?: string;
}

/** A mistake that the run gives evidence of. */
export interface LikelyCause {
  /** What is wrong, and how to put it right. */
  readonly advice: string;
  /** Each `file:line` that has it, the likeliest first. */
  readonly places: readonly string[];
  /** The text of the first of those lines. */
  readonly code?: string;
}

/** The first difference. All its text is safe to show on a terminal. */
export interface Failure {
  /** What sort of failure it is. */
  readonly kind: FailureKind;
  /** The transcript's name. */
  readonly file: string;
  /** The line number in the transcript. */
  readonly line: number;
  /** The first character of the printed line that is wrong, from 1. */
  readonly column: number;
  /** One plain sentence on the cause. */
  readonly cause: string;
  /** What the sentence says beyond the kind, for a program to read. */
  readonly clue?: Clue;
  /** The program's own `file:line` that the sentence names: a crash or a draw. */
  readonly site?: string;
  /** What a driver calls, and the program lacks or declares in another way. */
  readonly name?: string;
  /** The tolerances under which the transcript would pass. */
  readonly passesUnder?: readonly Tolerance[];
  /** The lines and input that led up to it. */
  readonly context: readonly DiffRow[];
  /** What should have come next and what did; `caret` indexes `actual`. */
  readonly versus?: {
    readonly expected: string;
    readonly actual: string;
    readonly caret?: number;
  };
  /** The next few differences. */
  readonly rest: readonly DiffRow[];
  /** Anything else worth knowing, a sentence each. */
  readonly notes: readonly string[];
  /** The first and last lines of the program's standard error. */
  readonly errors: readonly string[];
  /** Where the difference is in the program's output. */
  readonly spot?: Spot;
  /** What was drawn and typed on the way to it. */
  readonly history?: string;
  /** The program's own line, where that can be known. */
  readonly origin?: Origin;
  /** What probably lies behind it. */
  readonly likely?: LikelyCause;
}

const ACTS = {
  print: "Printed by",
  read: "It was reading at",
  draw: "Drawn by",
  loop: "It was looping at",
  end: "It last printed or read at",
  return: "That text belongs later. The program reached it too soon, after",
};

const MAX_PLACES = 3;

/** One line of an explanation, and the side of a difference that it shows. */
export interface ToldLine {
  readonly text: string;
  readonly side?: "expected" | "printed";
}

const SIDES = { "-": "expected", "+": "printed", " ": undefined } as const;

/** Lays a failure out as plain text. */
export function formatFailure(failure: Failure): string {
  return failureLines(failure).map(({ text }) => text).join("\n");
}

/** Lays a failure out line by line, for a report that has colours. */
export function failureLines(failure: Failure): ToldLine[] {
  const { versus, context, rest, errors, notes } = failure;
  const row = ({ sign, line, text }: DiffRow): ToldLine => ({
    text: `${sign} ${String(line ?? "").padStart(6)} | ${text}`.trimEnd(),
    side: SIDES[sign],
  });
  const comparison = context.map(row);
  if (versus) comparison.push(...sideLines(versus.expected, versus.actual));
  if (versus?.caret !== undefined) {
    comparison.push({ text: `         | ${" ".repeat(versus.caret)}^` });
  }
  const titled = (text: string, lines: ToldLine[]): ToldLine[] =>
    lines.length === 0 ? [] : [{ text }, ...lines];
  return [
    toldLines(
      `${failure.file}:${failure.line}:${failure.column}`,
      failure.cause,
    ),
    comparison,
    titled("After that (- expected, + actual):", rest.map(row)),
    titled("Error output:", toldLines(...errors.map((line) => `  ${line}`))),
    toldLines(
      ...failure.history ? [`So far: ${failure.history}`] : [],
      ...sourceLines(failure),
      ...notes,
    ),
  ].flatMap((part) => titled("", part)).slice(1);
}

/** Gives the lines of some texts that show neither side. */
export function toldLines(...texts: string[]): ToldLine[] {
  return texts.flatMap((text) => text.split("\n")).map((text) => ({ text }));
}

/** Sets what was expected above what was printed. */
export function sideLines(expected: string, printed: string): ToldLine[] {
  return [
    { text: `expected | ${expected}`, side: "expected" },
    { text: `  actual | ${printed}`, side: "printed" },
  ];
}

/** Says where the program was, and what the likely cause is. */
export function sourceLines(
  { kind, origin, likely }: Failure,
  withCode: boolean = true,
): string[] {
  const place = (title: string, code?: string): string[] =>
    withCode && code ? [`${title}:`, `    ${code}`] : [`${title}.`];
  const lines: string[] = [];
  if (
    origin &&
    (!likely?.places[0] || withCode && origin.calls[0] !== likely.places[0])
  ) {
    const calls = origin.calls.slice(0, MAX_PLACES).join(", called from ");
    const act = kind === "missing-output" && origin.act === "print"
      ? "It went straight on to"
      : ACTS[origin.act];
    lines.push(...place(`${act} ${calls}`, origin.code));
  }
  if (!likely) return lines;
  const [first, ...others] = likely.places;
  if (!first) return [...lines, `Likely cause: ${likely.advice}`];
  lines.push(...place(`Likely cause, at ${first}`, likely.code), likely.advice);
  if (withCode && others.length > 0) {
    const more = others.length > MAX_PLACES ? " and more" : "";
    const named = others.slice(0, MAX_PLACES).join(", ");
    lines.push(`The same is at ${named}${more}.`);
  }
  return lines;
}
