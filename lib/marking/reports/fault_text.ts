/**
 * Words each fault of a program, with its price, for whoever reads a report.
 *
 * @module
 */

import { type Failure, formatFailure } from "../../judge/compare/failure.ts";
import { withoutFlags } from "../../judge/compare/verdict.ts";
import { type Fault, type FaultKind, GRAVITY } from "../../judge/fault.ts";
import { type Charge, costOf, SHARES } from "../ledger.ts";
import { counted, type Marks, nameOf } from "../results.ts";
import type { Row } from "../rubric.ts";
import type { Scheme } from "../suite.ts";

export const KIND_NAMES: Record<FaultKind, string> = {
  "wording": "a slip of wording",
  "question": "other words for a message",
  "banner": "an extra fixed line",
  "extra-line": "an extra line",
  "missing-line": "a missing line",
  "order": "lines in another order",
  "detail": "a wrong detail",
  "pause": "an extra pause",
  "status": "a wrong exit status",
  "wrong-value": "a wrong value",
  "wrong-message": "a wrong message",
  "missing-result": "a missing result",
  "wrong-turn": "a wrong turn",
  "dice": "a wrong draw",
  "crash": "a crash",
  "limit": "a run past its limits",
  "doubt": "something that could not be checked",
  "does-not-run": "a program that does not run",
  "missing-name": "something missing or misdeclared",
};

/** How many of the other lines that a fault spoils are shown. */
const MAX_ALSO = 3;

/** Says whether a fault is of a whole program, and shows nothing of a transcript. */
export function isOfProgram({ fault, tests }: Charge): boolean {
  return fault.failure.file !== tests[0].file;
}

/** Gives the two texts of a fault, with words for a side that has none. */
export function sidesOf({ failure, lines: [sides] }: Fault): [string, string] {
  const { expected, actual } = failure.versus ?? {};
  return sides && !sides.expected !== !sides.printed
    ? [sides.expected || "(no such line)", sides.printed || "(no such line)"]
    : [expected ?? sides?.expected ?? "", actual ?? sides?.printed ?? ""];
}

/** Says what a fault costs, and why. */
export function priceLine(charge: Charge): string {
  const { fault, tariff, costs, isOpen, isUnseen, tests } = charge;
  if (tests.every(({ marks }) => marks === 0)) {
    return `This is ${KIND_NAMES[fault.kind]}.`;
  }
  const tasks = [...costs.keys()].flatMap((task) => task?.name ?? []);
  const where = tariff !== "slip" && tasks.length > 0
    ? ` in ${tasks.join(" and ")}`
    : "";
  const cost = costOf(charge);
  const why = tariff === "set"
    ? ", at the marker's price"
    : isUnseen && GRAVITY[fault.kind] !== "fatal"
    ? ", which leaves that much never seen to work"
    : "";
  return cost === 0 && tariff !== "set"
    ? `Costs nothing more: ${KIND_NAMES[fault.kind]}.`
    : `Costs ${cost}${where}${isOpen ? " for now" : ""}: ${
      KIND_NAMES[fault.kind]
    }${why}.`;
}

/** Gives the price of a row of the rubric, in a few words. */
export function priceText(
  { tariff, price, isUnseen, costs: [least, most] }: Row,
  scheme: Scheme,
): string {
  if (price === "accept") return "accepted";
  const marks = `${least === most ? least : `${least} to ${most}`} ${
    most === 1 ? "mark" : "marks"
  }`;
  if (tariff === "set") {
    return typeof price === "string" ? `${price} (${marks})` : marks;
  }
  if (tariff === "slip" && scheme.slips) return `a slip (${scheme.slips.each})`;
  if (scheme.strict && tariff !== "slip") return `its transcripts (${marks})`;
  const usual = `${100 * SHARES[tariff].each}%`;
  return `${isUnseen ? "what was not seen to work" : usual} (${marks})`;
}

/** Gives a fault's heading word, and all that follows it. */
export function faultText(
  charge: Charge,
  marks: Marks,
  failure: Failure = charge.fault.failure,
): [word: string, text: string] {
  const { fault, tests: [test], isOpen } = charge;
  const price = priceLine(charge);
  if (isOpen || marks.slips.includes(charge)) {
    const brief = { ...failure, context: [], errors: [], history: undefined };
    const text = `${formatFailure(brief).replaceAll("\n\n", "\n")}\n${price}`;
    return [isOpen ? "QUESTION" : "SLIP", text];
  }
  const [place, ...lines] = formatFailure(failure).split("\n");
  const also = fault.lines.slice(1).filter(({ expected, printed }) =>
    expected || printed
  )
    .slice(0, MAX_ALSO).flatMap(({ expected, printed }) => [
      ...expected ? [`expected | ${expected}`] : [],
      ...printed ? [`  actual | ${printed}`] : [],
    ]);
  return [
    "FAIL",
    [
      `${place} ${isOfProgram(charge) ? "" : test.title}`.trimEnd(),
      ...lines,
      ...also.length > 0
        ? ["These go with it, and cost nothing more:", ...also]
        : [],
      price,
    ].join("\n"),
  ];
}

/** Says that there are open questions, if there are. */
export function questionLines({ questions, atBest }: Marks): string[] {
  return questions.length === 0 ? [] : [
    `Only a marker can say whether the wording in ${
      counted(questions.length, "question")
    } will do. If it is accepted, the total is ${atBest}.`,
  ];
}

/** Says which transcripts were not judged to their ends. With `hide`, hidden ones are only counted. */
export function unjudgedLines(
  { results }: Marks,
  hide: boolean,
  most: number = Infinity,
): string[] {
  const cut = results.filter(({ judgedTo, failure }) =>
    failure && judgedTo !== undefined
  );
  const named = cut.filter(({ test }) => !(hide && test.hidden)).slice(0, most)
    .map(({ test, judgedTo }) => `${test.file} after line ${judgedTo}`);
  const rest = cut.length - named.length;
  const more = rest > 0
    ? [
      `the end of ${
        counted(rest, named[0] ? "other transcript" : "transcript")
      }`,
    ]
    : [];
  return cut.length === 0
    ? []
    : [`Not judged: ${[...named, ...more].join(", ")}.`];
}

/** Tells a student of every fault, giving away nothing of a hidden transcript's. */
export function faultsForStudent(marks: Marks): string[] {
  const parts = marks.charges.map((charge) => {
    const { fault, tests: [test, ...others] } = charge;
    const [word, text] = faultText(charge, marks, withoutFlags(fault.failure));
    if (isOfProgram(charge)) return text;
    if (test.hidden) {
      const task = test.task ? ` of ${test.task.name}` : "";
      return `${word} a hidden test${task}\nCosts ${costOf(charge)}.`;
    }
    const alike = others.filter(({ hidden }) => word === "FAIL" && !hidden)
      .map((each) => `\n  ${nameOf(each)}`).join("");
    return `${word} ${text}${
      alike && `\n\nThese fail in the same way:${alike}`
    }`;
  });
  return [...parts, ...questionLines(marks), ...unjudgedLines(marks, true)];
}
