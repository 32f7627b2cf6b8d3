/**
 * The results of a suite, and the marks that they come to.
 *
 * @module
 */

import type { Failure } from "../harness/failure.ts";
import type { Scheme, Task, Test } from "./suite.ts";
import type { Slip, Weighed } from "./wording/slips.ts";

/** How one transcript went, before any question is ruled on. */
export interface Outcome extends Weighed {
  readonly seconds: number;
  /** In a suite with no price for slips: how it would go with one. */
  readonly lenient?: Weighed;
  /** What the program lacks of the test's required names, where that can be checked. */
  readonly missing?: readonly string[];
}

export interface Result extends Outcome {
  readonly test: Test;
  /** Set if it fails only until a question is answered. */
  readonly isAsked?: boolean;
}

/** What a person may say of a difference in wording. */
export const RULINGS = ["open", "accept", "slip", "fail"] as const;
export type Ruling = (typeof RULINGS)[number];

/** A slip, and the first transcript that shows it: one that is not hidden, if any. */
export interface SlipIn extends Slip {
  readonly test: Test;
}

/** What a suite's results come to. An open question counts as a failure. */
export interface Marks {
  readonly scheme: Scheme;
  readonly results: readonly Result[];
  /** Those that are charged, once each. */
  readonly slips: readonly SlipIn[];
  readonly charge: number;
  readonly total: number;
  /** The open questions that make a difference. */
  readonly questions: readonly SlipIn[];
  /** The total if they are all accepted. */
  readonly atBest: number;
}

/** Rounds to hundredths, as every report shows marks. */
export function rounded(marks: number): number {
  return Math.round(marks * 100) / 100;
}

/** Adds up the marks of some tests. */
export function worthOf(tests: readonly { readonly marks: number }[]): number {
  return rounded(tests.reduce((total, { marks }) => total + marks, 0));
}

/** Gives the marks on offer, bonuses apart. */
export function outOf(tests: readonly Test[]): number {
  return worthOf(tests.filter(({ task }) => !task?.bonus));
}

/** Adds up what was earned, before any charge for slips. */
export function earnedBy(results: readonly Result[]): number {
  return worthOf(
    results.filter(({ failure }) => !failure).map(({ test }) => test),
  );
}

/** Works out marks from outcomes, which are in the order of the scheme's tests. */
export function marksOf(
  scheme: Scheme,
  outcomes: readonly Outcome[],
  rulingOn: (id: string) => Ruling = () => "open",
): Marks {
  const ruled = (slip: Slip): Ruling =>
    slip.orElse ? rulingOn(slip.id) : "slip";
  const resultsIf = (...failing: Ruling[]): Result[] =>
    outcomes.map((outcome, n) => ({
      ...outcome,
      test: scheme.tests[n],
      failure: outcome.failure ??
        outcome.slips.find((slip) => failing.includes(ruled(slip)))?.orElse,
    }));
  const each = (results: readonly Result[], ruling: Ruling): SlipIn[] => {
    const all = results.toSorted((a, b) => +a.test.hidden - +b.test.hidden)
      .flatMap(({ slips, test }) =>
        slips.filter((slip) => ruled(slip) === ruling).map((slip) => ({
          ...slip,
          test,
        }))
      );
    return [...Map.groupBy(all, ({ id }) => id).values()].map(([first]) =>
      first
    );
  };

  const atBest = resultsIf("fail");
  const results = resultsIf("fail", "open").map((result, n) =>
    atBest[n].failure
      ? atBest[n]
      : { ...result, isAsked: result.failure !== undefined }
  );
  const slips = each(results, "slip");
  const price = scheme.slips ?? { each: 0, most: 0 };
  const charge = rounded(Math.min(price.most, price.each * slips.length));
  const totalOf = (results: readonly Result[]): number =>
    rounded(Math.max(0, earnedBy(results) - charge));
  const questions = each(atBest.filter(({ failure }) => !failure), "open");
  return {
    scheme,
    results,
    slips,
    charge,
    total: totalOf(results),
    questions,
    atBest: totalOf(atBest),
  };
}

function within({ results }: Marks, { index }: Task): Result[] {
  return results.filter(({ test }) => test.task?.index === index);
}

/** Gives the marks earned in each task. */
export function taskMarks(marks: Marks): number[] {
  return marks.scheme.tasks.map((task) => earnedBy(within(marks, task)));
}

/** Lists each task's marks and the charge for slips, and then the total. */
export function markLines(marks: Marks, total: number = marks.total): string[] {
  const { scheme, slips, charge } = marks;
  return [
    ...scheme.tasks.map((task) => {
      const own = within(marks, task);
      const worth = worthOf(own.map(({ test }) => test));
      return `${task.name}: ${earnedBy(own)} of ${worth}${
        task.bonus ? " bonus" : ""
      }`;
    }),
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

/** Says whether a failure may be ours, or this machine's. */
export function needsMarker(failure?: Failure): boolean {
  return failure?.kind === "not-lined-up" ||
    failure?.kind === "unsupported";
}

/** Says whether a failure is of a whole program, and shows nothing of a transcript. */
export function isOfProgram({ failure, test }: Result): boolean {
  return failure!.file !== test.file;
}

/** Names a test by its file and its title. */
export function nameOf({ file, title }: Test): string {
  return title ? `${file}: ${title}` : file;
}
