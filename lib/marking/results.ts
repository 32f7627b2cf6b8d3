/**
 * The results of a suite, and the marks that they come to.
 *
 * @module
 */

import type { Failure } from "../judge/compare/failure.ts";
import type { Judgement } from "../judge/fault.ts";
import {
  type Charge,
  chargesFor,
  costOf,
  type PriceOf,
  rounded,
  worthOf,
} from "./ledger.ts";
import type { Scheme, Task, Test } from "./suite.ts";

/** How one transcript went, before any fault has a price. */
export interface TestOutcome extends Judgement {
  readonly seconds: number;
  /** What the program lacks of the test's required names, where that can be checked. */
  readonly missing?: readonly string[];
}

export interface TestResult extends TestOutcome {
  readonly test: Test;
  /** The first that fails it. */
  readonly failure?: Failure;
}

/** What a suite's results come to. */
export interface Marks {
  readonly scheme: Scheme;
  readonly results: readonly TestResult[];
  /** Every fault that has not been accepted, once each, the worst first. */
  readonly charges: readonly Charge[];
  readonly accepted: readonly Charge[];
  /** The charges that are slips of wording. */
  readonly slips: readonly Charge[];
  readonly total: number;
  /** The open questions that make a difference. */
  readonly questions: readonly Charge[];
  /** If there are any, the total if they are all accepted. */
  readonly atBest?: number;
  /** The required names that the program lacks, if any could be looked for. */
  readonly missing?: readonly string[];
}

/** Works out marks from outcomes, which are in the order of the scheme's tests. */
export function marksOf(
  scheme: Scheme,
  outcomes: readonly TestOutcome[],
  priceOf: PriceOf = () => undefined,
): Marks {
  const tested = outcomes.map((each, n) => ({
    ...each,
    test: scheme.tests[n],
  }));
  const all = chargesFor(scheme, tested, priceOf);
  const charges = all.filter(({ price }) => price !== "accept");
  const failing = new Map(
    charges.filter(({ fails }) => fails).map((each) => [each.fault.id, each]),
  );
  const totalOf = (charges: readonly Charge[]): number =>
    rounded(Math.max(0, worthOf(scheme.tests) - costOf(...charges)));

  // In a strict suite, a transcript that has failed anyway raises no question.
  const asked = outcomes.filter(({ faults }) =>
    !scheme.strict || faults.every(({ id }) => failing.get(id)?.isOpen ?? true)
  ).flatMap(({ faults }) => faults.map(({ id }) => id));
  const questions = charges.filter(({ isOpen, fault }) =>
    isOpen && asked.includes(fault.id)
  );
  const lenient: PriceOf = (fault) =>
    failing.get(fault.id)?.isOpen ? "accept" : priceOf(fault);
  return {
    scheme,
    results: tested.map((each) => ({
      ...each,
      failure: each.faults.find(({ id }) => failing.has(id))?.failure,
    })),
    charges,
    accepted: all.filter(({ price }) => price === "accept"),
    slips: charges.filter(({ tariff, isOpen }) =>
      tariff === "slip" && !(isOpen && scheme.strict)
    ),
    total: totalOf(charges),
    questions,
    atBest: questions[0] && totalOf(chargesFor(scheme, tested, lenient)),
    missing: outcomes.some(({ missing }) => missing)
      ? [...new Set(outcomes.flatMap(({ missing }) => missing ?? []))]
      : undefined,
  };
}

/** Gives the marks on offer, bonuses apart. */
export function outOf(tests: readonly Test[]): number {
  return worthOf(tests.filter(({ task }) => !task?.bonus));
}

/** Gives the marks on offer, with those that are given by hand. */
export function finalOutOf({ tests, byHand }: Scheme): number {
  return rounded(outOf(tests) + worthOf(byHand));
}

export function worthOfTask({ tests }: Scheme, task?: Task): number {
  return worthOf(tests.filter((test) => test.task === task));
}

/** Gives what is earned in a task, before any charge for slips. */
export function earnedIn(
  { scheme, charges, slips }: Marks,
  task?: Task,
): number {
  const costs = charges.filter((each) => !slips.includes(each))
    .map(({ costs }) => costs.get(task) ?? 0);
  return rounded(costs.reduce((a, b) => a - b, worthOfTask(scheme, task)));
}

/** Writes "1 slip" or "2 slips". */
export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}
