/**
 * Gathers the failures and slips that students share.
 *
 * @module
 */

import type { Failure } from "../harness/failure.ts";
import { naturally } from "./find.ts";
import type { SlipIn } from "./results.ts";
import type { Standing } from "./standing.ts";
import type { Test } from "./suite.ts";

/** Some students who fail alike. */
export interface Mistake {
  readonly names: string[];
  /** The transcripts that show it. */
  readonly tests: Test[];
  /** One student's failure on the first of them. */
  example: { readonly name: string; readonly failure: Failure };
  /** Set if it is the first thing that somebody got wrong. */
  isFirst: boolean;
}

export class Mistakes {
  readonly #byPlace = new Map<string, Mistake & { order: number }>();

  /** Counts every failure of a student's, and not only their first. */
  add({ name, marks }: Standing): void {
    const failed =
      marks?.results.filter(({ failure, isAsked }) => failure && !isAsked) ??
        [];
    for (const result of failed) {
      const { test, failure } = result;
      const { kind, file, line } = failure!;
      const key = kind === "compile-error" ? kind : [kind, file, line].join();
      const order = marks!.results.indexOf(result);
      const example = (): Mistake["example"] => ({
        name,
        failure: structuredClone(failure!),
      });
      const mistake = this.#byPlace.get(key) ??
        { names: [], tests: [test], example: example(), isFirst: false, order };
      this.#byPlace.set(key, mistake);
      if (mistake.names.at(-1) !== name) mistake.names.push(name);
      if (naturally(name, mistake.example.name) < 0) {
        mistake.example = example();
      }
      mistake.isFirst ||= result === failed[0];
    }
  }

  /** Lists them, the commonest first. One bug that fails many transcripts comes once. */
  shared(): Mistake[] {
    const all = [...this.#byPlace.values()]
      .sort((a, b) => b.names.length - a.names.length || a.order - b.order);
    const kept: Mistake[] = [];
    for (const mistake of all) {
      const same = kept.find((other) => isPartOf(mistake, other));
      if (!same) {
        kept.push({
          ...mistake,
          names: mistake.names.toSorted(naturally),
          tests: [...mistake.tests],
        });
      } else {
        if (!same.tests.includes(mistake.tests[0])) {
          same.tests.push(mistake.tests[0]);
        }
        same.isFirst ||= mistake.isFirst;
      }
    }
    return kept.filter(({ names, isFirst }) => names.length > 1 || isFirst);
  }
}

/** Some who have a bug may meet another first, and so be missing from a transcript. */
function isPartOf(part: Mistake, whole: Mistake): boolean {
  const [a, b] = [part, whole].map((
    { example: { failure: { cause, versus } } },
  ) => `${cause} ${versus?.expected}`.replace(/\d+/g, "0"));
  const isAlike = a === b ||
    part.names.length === whole.names.length &&
      part.tests[0].task?.index === whole.tests[0].task?.index &&
      part.example.failure.kind === whole.example.failure.kind &&
      part.tests[0].task !== undefined;
  return isAlike && new Set(part.names).isSubsetOf(new Set(whole.names));
}

/** Lists the class's slips, or its open questions, with the commonest first. */
export function sharedSlips(
  everyone: readonly Standing[],
  which: "slips" | "questions",
): { slip: SlipIn; students: Standing[] }[] {
  const all = everyone.filter(({ reason }) => !reason)
    .flatMap((student) =>
      student.marks?.[which].map((slip) => ({ slip, student })) ?? []
    );
  return [...Map.groupBy(all, ({ slip }) => slip.id).values()]
    .map((same) => ({
      slip: same[0].slip,
      students: same.map(({ student }) => student),
    }))
    .sort((a, b) => b.students.length - a.students.length);
}
