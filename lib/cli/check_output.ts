/**
 * What `check` prints. One mistake can fail every transcript, so each cause is
 * told once, and the whole is kept to what a person will read.
 *
 * @module
 */

import { byCause } from "../grading/diagnosis/causes.ts";
import { wordingParts } from "../grading/reports/slip_text.ts";
import {
  counted,
  isOfProgram,
  markLines,
  type Marks,
  missingLines,
  nameOf,
  needsMarker,
  outOf,
  type Result,
} from "../grading/results.ts";
import type { Test } from "../grading/suite.ts";
import { formatFailure, sourceLines } from "../harness/failure.ts";
import { paint } from "../terminal/style.ts";

/** The most that is said of a suite that has anything wrong, unless all is asked for. */
const MAX_LINES = 60;

/** How many slips are shown beside failures, and how many like failures are named. */
const [MAX_SLIPS, MAX_ALIKE] = [3, 2];

export interface Telling {
  /** Set to leave nothing out. */
  readonly all?: boolean;
  /** Gives the command that replays a test. The built-in games have none. */
  readonly replayOf?: (test: Test) => string;
}

/** Gives every line about one suite but the last, which counts them all. */
export function suiteLines(marks: Marks, telling: Telling): string[] {
  const { results, slips, questions } = marks;
  const failed = results.filter(({ failure, isAsked }) => failure && !isAsked);
  // A task of which nothing passes may not have been begun, and a doubt can wait.
  const rank = ([{ test, failure }]: Result[]): number =>
    needsMarker(failure) ? 2 : Number(
      failed.filter((each) => each.test.task === test.task).length ===
        results.filter((each) => each.test.task === test.task).length,
    );
  const causes = byCause(failed, ({ failure }) => failure!)
    .sort((a, b) => rank(a) - rank(b));
  const passes = results.filter((result) => !failed.includes(result))
    .map(({ test, isAsked }) =>
      `${isAsked ? paint("yellow", "ask ") : paint("green", "ok  ")} ${
        nameOf(test)
      }`
    );
  const wording = wordingParts(marks, false).map(colouredLines);
  const closing = closingLines(marks, causes, telling);
  const laidOut = (...parts: string[][]): string[] =>
    [...parts, closing].filter((part) => part.length > 0)
      .flatMap((part, n) => n > 0 ? ["", ...part] : part);

  const full = causes.map((alike) => inFull(alike, telling));
  const whole = laidOut(passes, ...full, ...wording);
  const fits = (lines: string[]): boolean => lines.length < MAX_LINES - 1;
  const isRight = failed.length + slips.length + questions.length === 0;
  if (telling.all || isRight || fits(whole)) return whole;

  // The first cause is always told in full, and the others as there is room.
  const brief = causes.map((alike) => inBrief(alike, telling));
  const cut = (told: number, inFull: number, worded: number): string[] => {
    const left = [
      ...told < causes.length
        ? [counted(causes.length - told, "more cause")]
        : [],
      ...worded < wording.length ? ["all the wording"] : [],
    ];
    return laidOut(
      ...full.slice(0, inFull),
      brief.slice(inFull, told).flat(),
      ...wording.slice(0, worded),
      left.length > 0 ? [`Add --all to see ${left.join(" and ")}.`] : [],
    );
  };
  const most = (from: number, to: number, lines: (n: number) => string[]) => {
    while (from < to && fits(lines(from + 1))) from++;
    return from;
  };
  const first = Math.min(1, causes.length);
  const few = most(0, MAX_SLIPS + 1, (n) => cut(first, first, n));
  const told = most(first, causes.length, (n) => cut(n, first, few));
  const worded = most(few, wording.length, (n) => cut(told, first, n));
  return cut(told, most(first, told, (n) => cut(told, n, worded)), worded);
}

/** Gives the closing line, which programs may read. */
export function countLine(suites: readonly Marks[]): string {
  const results = suites.flatMap(({ results }) => results);
  const failed = results.filter(({ failure }) => failure).length;
  return `${results.length - failed} passed, ${failed} failed`;
}

const FAIL = (): string => paint(["red", "bold"], "FAIL");

function inFull(alike: readonly Result[], telling: Telling): string[] {
  const [{ test, failure }] = alike;
  const [place, ...lines] = formatFailure(failure!).split("\n");
  if (isOfProgram(alike[0])) {
    return [`${FAIL()} ${place}`, ...colouredLines(lines.join("\n"))];
  }
  const others = alike.slice(1).map(({ test }) => test.file);
  const named = telling.all ? others : others.slice(0, MAX_ALIKE);
  const more = others.length - named.length;
  return [
    `${FAIL()} ${place} ${test.title}`.trimEnd(),
    ...colouredLines(lines.join("\n")),
    ...telling.replayOf ? [`Replay: ${telling.replayOf(test)}`] : [],
    ...others.length > 0
      ? [
        `Failing in the same way: ${named.join(", ")}${
          more > 0 ? ` and ${more} more` : ""
        }`,
      ]
      : [],
  ];
}

function inBrief(alike: readonly Result[], { replayOf }: Telling): string[] {
  const [{ test, failure }] = alike;
  const { file, line, column, cause } = failure!;
  const more = alike.length > 1 ? ` and ${alike.length - 1} more` : "";
  const details = [
    cause,
    ...sourceLines(failure!, false),
    ...replayOf && !isOfProgram(alike[0]) ? [`Replay: ${replayOf(test)}`] : [],
  ];
  return [
    `${FAIL()} ${file}:${line}:${column}${more}`,
    ...details.map((line) => `     ${line}`),
  ];
}

/** Gives the marks, and says what to do next. */
function closingLines(
  marks: Marks,
  causes: readonly Result[][],
  { replayOf }: Telling,
): string[] {
  if (!replayOf) return [];
  const { scheme, slips, total, results } = marks;
  const first = causes[0]?.[0] ?? results.find(({ isAsked }) => isAsked);
  const isFullAnyway = total >= outOf(scheme.tests) &&
    results.some(({ failure }) => failure);
  const missing = missingLines(marks);
  return [
    ...missing.length > 0 ? [...missing, ""] : [],
    ...first ? [`Next: ${nextStep(first)}`, ""] : [],
    ...scheme.note ? [scheme.note] : [],
    ...scheme.tasks.length > 0 ? markLines(marks) : [],
    ...isFullAnyway && scheme.tasks.some(({ bonus }) => bonus)
      ? ["The total counts the bonus, so there are more marks to earn."]
      : [],
    ...slips.length > 0
      ? [`${counted(slips.length, "slip")} to put right.`]
      : [],
  ];
}

function nextStep(first: Result): string {
  const { kind, likely, origin, file, line } = first.failure!;
  if (kind === "compile-error") {
    return `put right the first error, at ${file}:${line}, and check again.`;
  }
  if (kind === "no-program") {
    return "write that program, or name it with --entry.";
  }
  if (needsMarker(first.failure)) {
    return "this may be no fault of yours. If you believe that the program is right, ask for it to be checked by hand.";
  }
  if (likely?.places[0]) return `mend ${likely.places[0]}, and check again.`;
  if (first.isAsked) return "print just what is expected, and check again.";
  const start = origin && origin.act !== "read"
    ? `work back from ${origin.calls[0]}`
    : "put right the first failure";
  return `${start}, and check again. To step through that run, add --debug to its replay command.`;
}

function colouredLines(text: string): string[] {
  return text.split("\n").map((line, index) => {
    if (index === 0) return paint("bold", line);
    if (/^(expected|- +\d+) \|/.test(line)) return paint("green", line);
    return /^( {2}actual|\+ +) \|/.test(line) ? paint("red", line) : line;
  });
}
