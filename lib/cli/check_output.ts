/**
 * What `check` prints. One mistake can fail every transcript, so each fault is
 * told once, and the whole is kept to what a person will read.
 *
 * @module
 */

import type { Charge } from "../marking/ledger.ts";
import {
  faultLines,
  headingOf,
  isOfProgram,
  priceLine,
} from "../marking/reports/fault_text.ts";
import {
  markLines,
  missingLines,
  nameOf,
  questionLines,
  unjudgedLines,
} from "../marking/reports/feedback.ts";
import { counted, type Marks, outOf } from "../marking/results.ts";
import type { Test } from "../marking/suite.ts";
import { sourceLines, type ToldLine } from "../judge/compare/failure.ts";
import { isLogic } from "../judge/fault.ts";
import { paint } from "../terminal/style.ts";

/** The most that is said of a suite that has anything wrong, unless all is asked for. */
const MAX_LINES = 60;

/** How many slips are shown beside failures, and how many like failures are named. */
const [MAX_SLIPS, MAX_ALIKE] = [4, 2];

export interface Telling {
  /** Set to leave nothing out. */
  readonly all?: boolean;
  /** Gives the command that replays a test. Without it, no marks are told either. */
  readonly replayOf?: (test: Test) => string;
}

/** Gives every line about one suite but the last, which counts them all. */
export function suiteLines(marks: Marks, telling: Telling): string[] {
  const { results, charges } = marks;
  const causes = charges.filter(({ tariff }) => tariff !== "slip");
  const passes = results.filter(({ failure }) => !failure)
    .map(({ test }) => `${paint("green", "ok  ")} ${nameOf(test)}`);
  const wording = charges.filter(({ tariff }) => tariff === "slip").map(
    slipLines,
  );
  const closing = closingLines(marks, telling);
  const laidOut = (...parts: string[][]): string[] =>
    [...parts, closing].filter((part) => part.length > 0)
      .flatMap((part, n) => n > 0 ? ["", ...part] : part);

  const full = causes.map((each) => inFull(each, telling));
  const whole = laidOut(passes, ...full, ...wording);
  const fits = (lines: string[]): boolean => lines.length < MAX_LINES - 1;
  if (telling.all || charges.length === 0 || fits(whole)) return whole;

  // The worst fault is always told in full, and the others as there is room.
  const brief = causes.map((each) => inBrief(each, telling));
  const first = Math.min(1, causes.length);
  const room = { told: first, inFull: first, worded: 0 };
  const cut = ({ told, inFull, worded }: typeof room): string[] => {
    const left = [
      told < causes.length && counted(causes.length - told, "more fault"),
      worded < wording.length && "all the wording",
    ].filter(Boolean).join(" and ");
    return laidOut(
      ...full.slice(0, inFull),
      brief.slice(inFull, told).flat(),
      ...wording.slice(0, worded),
      left ? [`Add --all to see ${left}.`] : [],
    );
  };
  const grow = (part: keyof typeof room, most: number): void => {
    while (
      room[part] < most && fits(cut({ ...room, [part]: room[part] + 1 }))
    ) room[part]++;
  };
  grow("worded", MAX_SLIPS);
  grow("told", causes.length);
  grow("worded", wording.length);
  grow("inFull", room.told);
  return cut(room);
}

const FAIL = (): string => paint(["red", "bold"], "FAIL");

function inFull(charge: Charge, telling: Telling): string[] {
  const [place, ...rest] = faultLines(charge);
  const lines = [
    `${FAIL()} ${place.text}`,
    ...colouredLines(rest),
    ...priceAndReplay(charge, telling),
  ];
  const others = charge.tests.slice(1).map(({ file }) => file);
  if (isOfProgram(charge) || others.length === 0) return lines;
  const named = telling.all ? others : others.slice(0, MAX_ALIKE);
  const more = andMore(others.length - named.length);
  return [...lines, `Failing in the same way: ${named.join(", ")}${more}`];
}

function slipLines(charge: Charge): string[] {
  const [place, ...rest] = faultLines(charge);
  const heading = { text: `${headingOf(charge)} ${place.text}` };
  return [...colouredLines([heading, ...rest]), priceLine(charge)];
}

function inBrief(charge: Charge, telling: Telling): string[] {
  const { fault: { failure }, tests } = charge;
  const { file, line, column, cause } = failure;
  const details = [
    cause,
    ...sourceLines(failure, false),
    ...priceAndReplay(charge, telling),
  ];
  return [
    `${FAIL()} ${file}:${line}:${column}${andMore(tests.length - 1)}`,
    ...details.map((line) => `     ${line}`),
  ];
}

function priceAndReplay(charge: Charge, { replayOf }: Telling): string[] {
  if (!replayOf) return [];
  if (isOfProgram(charge)) return [priceLine(charge)];
  return [priceLine(charge), `Replay: ${replayOf(charge.tests[0])}`];
}

function andMore(count: number): string {
  return count > 0 ? ` and ${count} more` : "";
}

/** Gives the marks, and says what to do next. */
function closingLines(marks: Marks, { replayOf, all }: Telling): string[] {
  if (!replayOf) return [];
  const { scheme, charges, slips, total, results } = marks;
  // A task of which nothing passes may not have been begun, and a doubt can wait.
  const rank = ({ fault, tests: [{ task }] }: Charge): number =>
    fault.kind === "doubt" ? 2 : Number(
      results.every(({ test, failure }) => test.task !== task || failure),
    );
  const [first] = charges.filter((each) =>
    each.isOpen || each.tariff !== "slip"
  )
    .sort((a, b) => +a.isOpen - +b.isOpen || rank(a) - rank(b));
  const isFullAnyway = total >= outOf(scheme.tests) &&
    results.some(({ failure }) => failure);
  const missing = [
    ...missingLines(marks),
    ...questionLines(marks),
    ...unjudgedLines(marks, (_, n) => all || n < MAX_ALIKE),
  ];
  return [
    ...missing.length > 0 ? [...missing, ""] : [],
    ...first ? [`Next: ${nextStep(first)}`, ""] : [],
    ...scheme.note ? [scheme.note] : [],
    ...scheme.tasks.length > 0 || charges.length > 0 ? markLines(marks) : [],
    ...isFullAnyway && scheme.tasks.some(({ bonus }) => bonus)
      ? ["The total counts the bonus, so there are more marks to earn."]
      : [],
    ...slips.length > 0
      ? [`${counted(slips.length, "slip")} to put right.`]
      : [],
  ];
}

function nextStep({ fault, isOpen }: Charge): string {
  const { kind, likely, origin, file, line } = fault.failure;
  if (kind === "compile-error") {
    return `put right the first error, at ${file}:${line}, and check again.`;
  }
  if (kind === "no-program") {
    return "write that program, or name it with --entry.";
  }
  if (fault.kind === "doubt") {
    return "this may be no fault of yours. If you believe that the program is right, ask for it to be checked by hand.";
  }
  if (likely?.places[0]) return `fix ${likely.places[0]}, and check again.`;
  if (isOpen || !isLogic(fault)) {
    return "make your output and questions match the transcript, and check again.";
  }
  if (origin?.act === "return") {
    return `look for missing code or a wrong test after ${
      origin.calls[0]
    }, and check again.`;
  }
  const start = origin && origin.act !== "read"
    ? `work back from ${origin.calls[0]}`
    : "put right the first failure";
  return `${start}, and check again. To step through that run, add --debug to its replay command.`;
}

export function colouredLines(lines: readonly ToldLine[]): string[] {
  return lines.map(({ text, side }, index) => {
    if (index === 0) return paint("bold", text);
    return side ? paint(side === "expected" ? "green" : "red", text) : text;
  });
}
