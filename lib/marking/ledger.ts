/**
 * The arithmetic of marks: takes each fault's cost from its task.
 * `docs/prices.md` has the table.
 *
 * @module
 */

import { type Fault, GRAVITY, type Judgement } from "../judge/fault.ts";
import type { Price } from "./prices.ts";
import type { Scheme, Task, Test } from "./suite.ts";

/** How a fault is charged. One that is `set` has a price of the instructor's. */
export type Tariff = "logic" | "small" | "slip" | "set";

/** One fault of a program, and what it costs. */
export interface Charge {
  /** As the first transcript shows it: one that is not hidden, if any. */
  readonly fault: Fault;
  /** The transcripts that show it, that one first. */
  readonly tests: readonly Test[];
  readonly tariff: Tariff;
  readonly price?: Price;
  /** Set if only a person can say whether it is wording or logic. */
  readonly isOpen: boolean;
  /** Whether its transcripts count as failed. */
  readonly fails: boolean;
  /** What it takes from each task. A suite with no tasks is one. */
  readonly costs: Map<Task | undefined, number>;
  /** Set if that is more than its usual share, for what it kept from being seen. */
  isUnseen?: boolean;
}

/** Each fault's share of what the worse ones have left, and the most for them all. */
export const SHARES = {
  logic: { each: 0.25 },
  small: { each: 0.1, most: 0.25 },
  slip: { each: 0.02, most: 0.1 },
} as const;

/** Rounds to hundredths, as every report shows marks. */
export function rounded(marks: number): number {
  return Math.round(marks * 100) / 100;
}

/** Adds up the marks of some tests. */
export function worthOf(tests: readonly { readonly marks: number }[]): number {
  return rounded(tests.reduce((total, { marks }) => total + marks, 0));
}

export function costOf(...charges: readonly Charge[]): number {
  const costs = charges.flatMap(({ costs }) => [...costs.values()]);
  return rounded(costs.reduce((a, b) => a + b, 0));
}

/** Gives a test's task as the scheme has it, which a saved test has only a copy of. */
export function taskOf({ tasks }: Scheme, { task }: Test): Task | undefined {
  return tasks.find(({ index }) => index === task?.index);
}

/** What is left of each task, as its faults are taken from it. */
export class Ledger {
  readonly #worth: Map<Task | undefined, number>;
  readonly #left: Map<Task | undefined, number>;

  constructor(readonly scheme: Scheme) {
    const byTask = Map.groupBy(scheme.tests, (test) => taskOf(scheme, test));
    this.#worth = new Map(
      [...byTask].map(([task, tests]) => [task, worthOf(tests)]),
    );
    this.#left = new Map(this.#worth);
  }

  /** Each failed transcript loses all its marks, to its first fault. */
  forfeit(charges: readonly Charge[], judgements: readonly Judgement[]): void {
    const { scheme } = this;
    const lost = new Map<Task | undefined, number>();
    for (const [n, { faults }] of judgements.entries()) {
      const [charge] = faults.flatMap(({ id }) =>
        charges.filter(({ fault }) => fault.id === id)
      )
        .sort((a, b) => +a.isOpen - +b.isOpen);
      if (!charge) continue;
      const task = taskOf(scheme, scheme.tests[n]);
      lost.set(task, (lost.get(task) ?? 0) + scheme.tests[n].marks);
      const kept = rounded(this.#worth.get(task)! - lost.get(task)!);
      this.#take(charge, task, this.#left.get(task)! - kept);
    }
  }

  /** A fault costs its share, or what it kept from being seen if that is more. */
  chargeUsual(
    logic: readonly Charge[],
    small: readonly Charge[],
    unseen: (charge: Charge, task?: Task) => number,
  ): void {
    for (const task of this.#worth.keys()) {
      for (
        const charge of logic.toSorted((a, b) =>
          unseen(b, task) - unseen(a, task)
        )
      ) {
        // What cannot run costs the transcripts that need it, and no more.
        const share = this.#homeOf(charge) === task &&
            GRAVITY[charge.fault.kind] !== "fatal"
          ? this.#left.get(task)! * SHARES.logic.each
          : 0;
        charge.isUnseen ||= unseen(charge, task) > share;
        this.#take(charge, task, Math.max(share, unseen(charge, task)));
      }
      const hiding = small.filter((charge) => unseen(charge, task) > 0);
      for (const charge of hiding) {
        this.#take(charge, task, unseen(charge, task));
      }
      this.#chargeUpTo(
        SHARES.small,
        small.filter((each) => !hiding.includes(each)),
        task,
      );
    }
  }

  chargeSet(charges: readonly Charge[]): void {
    for (const charge of charges) {
      const { price } = charge;
      const task = this.#homeOf(charge);
      const cost = typeof price === "number"
        ? price
        : parseFloat(price!) / 100 * this.#worth.get(task)!;
      this.#take(charge, task, cost);
    }
  }

  /** A suite's own price for slips comes off the total, whichever task shows them. */
  chargeSlips(charges: readonly Charge[]): void {
    const { slips } = this.scheme;
    if (!slips) {
      for (const task of this.#worth.keys()) {
        this.#chargeUpTo(SHARES.slip, charges, task);
      }
      return;
    }
    const upTo = (count: number): number =>
      rounded(Math.min(slips.most, slips.each * count));
    for (const [n, charge] of charges.entries()) {
      charge.costs.set(this.#homeOf(charge), rounded(upTo(n + 1) - upTo(n)));
    }
  }

  #chargeUpTo(
    { each, most }: { each: number; most: number },
    charges: readonly Charge[],
    task?: Task,
  ): void {
    const start = this.#left.get(task)!;
    const own = charges.filter((charge) => this.#homeOf(charge) === task);
    for (const [n, charge] of own.entries()) {
      // However little a task is worth, a fault costs something.
      const all = Math.max(
        0.01,
        rounded(start * Math.min(most, each * (n + 1))),
      );
      this.#take(charge, task, all - (start - this.#left.get(task)!));
    }
  }

  /** A fault that shows in several tasks is charged to the largest that is no bonus. */
  #homeOf({ tests }: Charge): Task | undefined {
    return tests.map((test) => taskOf(this.scheme, test)).sort((a, b) =>
      +Boolean(a?.bonus) - +Boolean(b?.bonus) ||
      this.#worth.get(b)! - this.#worth.get(a)! ||
      (a?.index ?? 0) - (b?.index ?? 0)
    )[0];
  }

  #take({ costs }: Charge, task: Task | undefined, marks: number): void {
    const left = this.#left.get(task)!;
    const cost = Math.min(left, rounded(marks));
    if (cost <= 0) return;
    costs.set(task, rounded((costs.get(task) ?? 0) + cost));
    this.#left.set(task, rounded(left - cost));
  }
}
