/**
 * Puts one fault and its price into words, for every kind of report.
 *
 * @module
 */

import {
  type Failure,
  failureLines,
  sideLines,
  type ToldLine,
} from "../../judge/compare/failure.ts";
import { type Fault, FAULT_KINDS, gravityOf } from "../../judge/fault.ts";
import { type Charge, costOf, SHARES } from "../ledger.ts";
import type { RubricRow } from "../rubric.ts";
import type { Scheme } from "../suite.ts";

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
  const [name, cost] = [FAULT_KINDS[fault.kind].words, costOf(charge)];
  if (tests.every(({ marks }) => marks === 0)) return `This is ${name}.`;
  if (cost === 0 && tariff !== "set") return `Costs nothing more: ${name}.`;
  const tasks = [...costs.keys()].flatMap((task) => task?.name ?? []);
  const where = tariff !== "slip" && tasks.length > 0
    ? ` in ${tasks.join(" and ")}`
    : "";
  const why = tariff === "set"
    ? ", at the marker's price"
    : isUnseen && gravityOf(fault) !== "fatal"
    ? ", which kept that much of the work from being checked"
    : "";
  return `Costs ${cost}${where}${isOpen ? " for now" : ""}: ${name}${why}.`;
}

/** Gives the price of a row of the rubric, in a few words. */
export function priceText(
  { tariff, price, isUnseen, costs }: RubricRow,
  scheme: Scheme,
): string {
  if (price === "accept") return "accepted";
  const [least, most] = [Math.min(...costs), Math.max(...costs)];
  const range = least === most ? least : `${least} to ${most}`;
  const marks = `${range} ${most === 1 ? "mark" : "marks"}`;
  if (tariff === "set") {
    return typeof price === "string" ? `${price} (${marks})` : marks;
  }
  if (tariff === "slip" && scheme.slips) return `a slip (${scheme.slips.each})`;
  if (scheme.strict && tariff !== "slip") return `its transcripts (${marks})`;
  const usual = `${100 * SHARES[tariff].each}%`;
  return `${isUnseen ? "work that could not be checked" : usual} (${marks})`;
}

/** Gives the word that heads a fault. */
export function headingOf({ tariff, isOpen }: Charge): string {
  return isOpen ? "QUESTION" : tariff === "slip" ? "SLIP" : "FAIL";
}

/** Explains a fault. A slip of wording needs little of what led up to it. */
export function faultLines(
  charge: Charge,
  failure: Failure = charge.fault.failure,
): ToldLine[] {
  const { fault, tests: [test], tariff } = charge;
  if (tariff === "slip") {
    const brief = { ...failure, context: [], errors: [], history: undefined };
    return failureLines(brief).filter(({ text }) => text !== "");
  }
  const [place, ...lines] = failureLines(failure);
  const also = fault.lines.slice(1)
    .map((sides) =>
      sideLines(sides.expected, sides.printed).filter(({ side }) =>
        sides[side!]
      )
    )
    .filter(({ length }) => length > 0).slice(0, MAX_ALSO).flat();
  if (also.length > 0) {
    lines.push({ text: "These go with it, and cost nothing more:" }, ...also);
  }
  const title = isOfProgram(charge) ? "" : test.title;
  return [{ text: `${place.text} ${title}`.trimEnd() }, ...lines];
}

/** The same, as plain text. */
export function faultText(charge: Charge, failure?: Failure): string {
  return faultLines(charge, failure).map(({ text }) => text).join("\n");
}
