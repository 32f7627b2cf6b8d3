/**
 * The results of a suite, and the marks that they come to.
 *
 * @module
 */

import type { Failure } from "../judge/compare/failure.ts";
import type { Fault, Judgement } from "../judge/fault.ts";
import { chargesFor } from "./charges.ts";
import { type Charge, costOf, rounded, taskOf, worthOf } from "./ledger.ts";
import type { Price } from "./prices.ts";
import type { Scheme, Task, Test } from "./suite.ts";

/** How one transcript went, before any fault has a price. */
export interface Outcome extends Judgement {
  readonly seconds: number;
  /** What the program lacks of the test's required names, where that can be checked. */
  readonly missing?: readonly string[];
}

export interface Result extends Outcome {
  readonly test: Test;
  /** The first that fails it. */
  readonly failure?: Failure;
}

/** What a suite's results come to. */
export interface Marks {
  readonly scheme: Scheme;
  readonly results: readonly Result[];
  /** Every fault that has not been accepted, once each, the worst first. */
  readonly charges: readonly Charge[];
  readonly accepted: readonly Charge[];
  /** The charges that are slips of wording, and what they cost together. */
  readonly slips: readonly Charge[];
  readonly charge: number;
  readonly total: number;
  /** The open questions that make a difference. */
  readonly questions: readonly Charge[];
  /** The total if they are all accepted. */
  readonly atBest: number;
}

/** Gives the marks on offer, bonuses apart. */
export function outOf(tests: readonly Test[]): number {
  return worthOf(tests.filter(({ task }) => !task?.bonus));
}

/** Works out marks from outcomes, which are in the order of the scheme's tests. */
export function marksOf(
  scheme: Scheme,
  outcomes: readonly Outcome[],
  priceOf: (fault: Fault) => Price | undefined = () => undefined,
): Marks {
  const totalOf = (charges: readonly Charge[]): number =>
    rounded(Math.max(0, worthOf(scheme.tests) - costOf(...charges)));
  const all = chargesFor(scheme, outcomes, priceOf);
  const charges = all.filter(({ price }) => price !== "accept");
  const failing = new Map(
    charges.filter(({ fails }) => fails).map((each) => [each.fault.id, each]),
  );
  const results = outcomes.map((outcome, n): Result => ({
    ...outcome,
    test: scheme.tests[n],
    failure: outcome.faults.find(({ id }) => failing.has(id))?.failure,
  }));

  // In a strict suite, a transcript that has failed anyway raises no question.
  const matters = ({ faults }: Outcome): boolean =>
    !scheme.strict || faults.every(({ id }) => failing.get(id)?.isOpen ?? true);
  const asked = new Set(
    outcomes.filter(matters).flatMap(({ faults }) =>
      faults.map(({ id }) => id)
    ),
  );
  const questions = charges.filter(({ isOpen, fault }) =>
    isOpen && asked.has(fault.id)
  );
  const slips = charges.filter(({ tariff, isOpen }) =>
    tariff === "slip" && !(isOpen && scheme.strict)
  );
  const lenient = (fault: Fault): Price | undefined =>
    failing.get(fault.id)?.isOpen ? "accept" : priceOf(fault);
  return {
    scheme,
    results,
    charges,
    accepted: all.filter(({ price }) => price === "accept"),
    slips,
    charge: costOf(...slips),
    total: totalOf(charges),
    questions,
    atBest: totalOf(
      questions.length > 0 ? chargesFor(scheme, outcomes, lenient) : charges,
    ),
  };
}

function testsOf(scheme: Scheme, task?: Task): Test[] {
  return scheme.tests.filter((test) => taskOf(scheme, test) === task);
}

/** Gives what is earned in a task, before any charge for slips. */
export function earnedIn(
  { scheme, charges, slips }: Marks,
  task?: Task,
): number {
  const costs = charges.filter((each) => !slips.includes(each))
    .map(({ costs }) => costs.get(task) ?? 0);
  return rounded(costs.reduce((a, b) => a - b, worthOf(testsOf(scheme, task))));
}

/**
 * Gives each test's marks, for tools that want them. A task's loss is shared among
 * its failed tests, and what they cannot bear is left to be taken from the total.
 */
export function testMarks(marks: Marks): number[] {
  const { scheme, results } = marks;
  return results.map(({ test, failure }) => {
    if (!failure) return test.marks;
    const task = taskOf(scheme, test);
    const failed = results.filter((each) =>
      each.failure && taskOf(scheme, each.test) === task
    );
    const loss = worthOf(testsOf(scheme, task)) - earnedIn(marks, task);
    const kept = test.marks - loss / failed.length;
    return kept < 0.01 ? 0 : kept;
  });
}

/** Lists each task's marks and the charge for slips, and then the total. */
export function markLines(marks: Marks, total: number = marks.total): string[] {
  const { scheme, slips, charge } = marks;
  if (worthOf(scheme.tests) === 0) return ["These runs carry no marks."];
  return [
    ...scheme.tasks.map((task) =>
      `${task.name}: ${earnedIn(marks, task)} of ${
        worthOf(testsOf(scheme, task))
      }${task.bonus ? " bonus" : ""}`
    ),
    ...slips.length > 0
      ? [`${counted(slips.length, "slip")} of wording: -${charge}`]
      : [],
    `Total: ${total} of ${outOf(scheme.tests)}`,
  ];
}

/** Lists the required names that are missing, or nothing if none could be looked for. */
export function missingIn({ results }: Marks): string[] | undefined {
  return results.some(({ missing }) => missing)
    ? [...new Set(results.flatMap(({ missing }) => missing ?? []))]
    : undefined;
}

/** Tells a student of those names, if there are any. */
export function missingLines(marks: Marks): string[] {
  const missing = missingIn(marks) ?? [];
  return missing.length === 0 ? [] : [
    `The assignment names these, and the program lacks them: ${
      missing.join(", ")
    }.`,
    "No test fails for that, but the marker will see it.",
  ];
}

/** Writes "1 slip" or "2 slips". */
export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

/** Names a test by its file and its title. */
export function nameOf({ file, title }: Test): string {
  return title ? `${file}: ${title}` : file;
}
