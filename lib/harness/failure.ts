/**
 * What a replay reports when a program and its transcript part ways.
 *
 * @module
 */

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
  | "compile-error";

/** One line of a diff: `-` is only expected, `+` only printed. */
export interface DiffRow {
  /** Which side has the line; a space for both. */
  readonly sign: " " | "-" | "+";
  /** Its line number in the transcript, if it has one. */
  readonly line?: number;
  /** The line, with any input after it as `<<typed>>`. */
  readonly text: string;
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
}

/** Lays a failure out as plain text. */
export function formatFailure(failure: Failure): string {
  const { versus, context, rest, errors, notes } = failure;
  const row = ({ sign, line, text }: DiffRow): string =>
    `${sign} ${String(line ?? "").padStart(6)} | ${text}`.trimEnd();

  const comparison = context.map(row);
  if (versus) {
    comparison.push(`expected | ${versus.expected}`);
    comparison.push(`  actual | ${versus.actual}`);
    if (versus.caret !== undefined) {
      comparison.push(`         | ${" ".repeat(versus.caret)}^`);
    }
  }
  const titled = (title: string, lines: string[]): string[] =>
    lines.length === 0 ? [] : [title, ...lines];
  return [
    [`${failure.file}:${failure.line}:${failure.column}`, failure.cause],
    comparison,
    titled("After that (- expected, + actual):", rest.map(row)),
    titled("Error output:", errors.map((line) => `  ${line}`)),
    notes,
  ].filter((part) => part.length > 0).map((part) => part.join("\n"))
    .join("\n\n");
}
