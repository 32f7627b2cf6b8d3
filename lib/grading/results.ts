/**
 * The results of a suite, and the marks that they come to.
 *
 * @module
 */

import type { Failure } from "../harness/failure.ts";
import type { Suite, Test } from "./suite.ts";

/** How one transcript went. */
export interface Result {
  readonly test: Test;
  readonly failure?: Failure;
  readonly seconds: number;
}

/** Marks earned out of marks on offer. A bonus adds only to the first. */
export interface Score {
  readonly marks: number;
  readonly outOf: number;
}

/** Rounds to hundredths, as every report shows marks. */
export function rounded(marks: number): number {
  return Math.round(marks * 100) / 100;
}

/** Adds up the marks of some tests. */
export function marksOf(tests: readonly Test[]): number {
  return rounded(tests.reduce((total, { marks }) => total + marks, 0));
}

/** Gives the marks on offer, bonuses apart. */
export function outOf(tests: readonly Test[]): number {
  return marksOf(tests.filter(({ task }) => !task?.bonus));
}

export function scoreOf(results: readonly Result[]): Score {
  const passed = results.filter(({ failure }) => !failure);
  return {
    marks: marksOf(passed.map(({ test }) => test)),
    outOf: outOf(results.map(({ test }) => test)),
  };
}

/** Gives the marks earned in each of a suite's tasks. */
export function taskMarks(suite: Suite, results: readonly Result[]): number[] {
  return suite.tasks.map((task) =>
    scoreOf(results.filter(({ test }) => test.task === task)).marks
  );
}

/** Lists each task's marks and the total, for a student. */
export function markLines(suite: Suite, results: readonly Result[]): string[] {
  const earned = taskMarks(suite, results);
  const { marks, outOf } = scoreOf(results);
  return [
    ...suite.tasks.map((task, index) => {
      const worth = marksOf(suite.tests.filter((test) => test.task === task));
      const bonus = task.bonus ? " bonus" : "";
      return `${task.name}: ${earned[index]} of ${worth}${bonus}`;
    }),
    `Total: ${marks} of ${outOf}`,
  ];
}

/** Says whether a failure may be ours, or this machine's. */
export function needsMarker(failure?: Failure): boolean {
  return failure?.kind === "not-lined-up" ||
    failure?.kind === "unsupported";
}

/** Names a test by its file and its title. */
export function nameOf({ transcript, title }: Test): string {
  return title ? `${transcript.file}: ${title}` : transcript.file;
}
