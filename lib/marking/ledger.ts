/**
 * Gathers a program's faults over its suite, and takes the cost of each from its
 * task, once. `docs/prices.md` has the table.
 *
 * @module
 */

import { byGravity, type Fault, gravityOf } from "../judge/fault.ts";
import { disguised, isSet, type Price } from "./prices.ts";
import type { Scheme, Task, Test } from "./suite.ts";

/** One fault of a program, and what it costs. */
export interface Charge {
  /** As the first transcript shows it: one that is not hidden, if any. */
  readonly fault: Fault;
  /** The transcripts that show it, that one first. */
  readonly tests: readonly Test[];
  /** How it is charged. One that is `set` has a price of the instructor's. */
  readonly tariff: "logic" | "small" | "slip" | "set";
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

/** Gives the price that the marker has set for a fault, if any. */
export type PriceOf = (fault: Fault) => Price | undefined;

/** A transcript, and the faults that it shows. */
interface TestFaults {
  readonly test: Test;
  readonly faults: readonly Fault[];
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

/** Adds up marks, to the hundredth. */
export function sumOf(marks: readonly number[]): number {
  return rounded(marks.reduce((a, b) => a + b, 0));
}

export function worthOf(tests: readonly { readonly marks: number }[]): number {
  return sumOf(tests.map(({ marks }) => marks));
}

export function costOf(...charges: readonly Charge[]): number {
  return sumOf(charges.flatMap(({ costs }) => [...costs.values()]));
}

/** Prices every fault, and gives the worst first. */
export function chargesFor(
  scheme: Scheme,
  results: readonly TestFaults[],
  priceOf: PriceOf,
): Charge[] {
  const shown = results.toSorted((a, b) => +a.test.hidden - +b.test.hidden)
    .flatMap(({ test, faults }) => faults.map((fault) => ({ fault, test })));
  const charges = [...Map.groupBy(shown, ({ fault }) => fault.id).values()]
    .map((showings) => chargeOf(scheme, showings, priceOf));
  const ledgers = [...Map.groupBy(results, ({ test }) => test.task)]
    .map(([task, own]) => new Ledger(task, own));

  // A fault that shows in several tasks is charged to the largest that is no bonus.
  const homes = ledgers.toSorted((a, b) =>
    +Boolean(a.task?.bonus) - +Boolean(b.task?.bonus) || b.worth - a.worth
  );
  const homeOf = ({ tests }: Charge): Ledger =>
    homes.find(({ task }) => tests.some((test) => test.task === task))!;
  const { logic = [], small = [], set = [], slip = [] } = Object.groupBy(
    charges,
    // In a strict suite, an open question fails until it is ruled on.
    ({ tariff, isOpen }) => scheme.strict && isOpen ? "logic" : tariff,
  );
  for (const ledger of ledgers) {
    const isOwn = (charge: Charge): boolean => homeOf(charge) === ledger;
    if (scheme.strict) ledger.forfeit([...logic, ...small]);
    else ledger.chargeUsual(logic, small, isOwn);
    ledger.chargeSet(set.filter(isOwn));
    if (!scheme.slips) ledger.chargeUpTo(SHARES.slip, slip.filter(isOwn));
  }
  // A suite's own price for slips comes off the total, whatever is left of a task.
  if (scheme.slips) {
    const { each, most } = scheme.slips;
    const upTo = (count: number): number =>
      rounded(Math.min(most, each * count));
    for (const [n, charge] of slip.entries()) {
      charge.costs.set(homeOf(charge).task, rounded(upTo(n + 1) - upTo(n)));
    }
  }

  const rank = ({ tariff }: Charge): number =>
    ["small", "slip"].indexOf(tariff);
  return charges.sort((a, b) =>
    rank(a) - rank(b) || +b.isOpen - +a.isOpen || costOf(b) - costOf(a)
  );
}

/** Says how one fault is charged, given each time that a transcript shows it. */
function chargeOf(
  { prices = {}, slips, strict }: Scheme,
  showings: readonly { fault: Fault; test: Test }[],
  priceOf: PriceOf,
): Charge {
  const [first] = showings.toSorted((a, b) =>
    +a.test.hidden - +b.test.hidden || byGravity(a.fault, b.fault)
  );
  const { fault, fault: { id, kind } } = first;
  // A price for a whole kind must not reward a program that does next to nothing.
  const hidesWork = showings.some(({ fault }) => fault.unseen);
  const keys = [id, disguised(id), ...hidesWork ? [] : [kind]];
  const price = priceOf(fault) ?? keys.map((key) => prices[key]).find(isSet);

  const gravity = kind === "banner" && slips ? "slip" : gravityOf(fault);
  const isMild = gravity === "small" || gravity === "slip";
  const usual = isMild && (!strict || slips) ? gravity : "logic";
  const ruled = price === "fail" ? "logic" : price === "slip" ? "slip" : "set";
  const tariff = price === undefined ? usual : ruled;
  const isOpen = kind === "question" && usual === "slip" && price === undefined;
  // Only a suite with its own price for slips lets a transcript pass with one.
  const isSlip = (tariff === "set" ? usual : tariff) === "slip";
  return {
    fault,
    tests: [...new Set([first, ...showings])].map(({ test }) => test),
    tariff,
    price,
    isOpen,
    fails: price !== "accept" && (!slips || !isSlip || isOpen),
    costs: new Map(),
  };
}

/** What is left of one task, as its faults are taken from it. */
class Ledger {
  readonly worth: number;
  #left: number;

  constructor(
    readonly task: Task | undefined,
    readonly results: readonly TestFaults[],
  ) {
    this.#left = this.worth = worthOf(results.map(({ test }) => test));
  }

  /** Each failed transcript loses all its marks, to its first fault. */
  forfeit(charges: readonly Charge[]): void {
    let lost = 0;
    for (const { test, faults } of this.results) {
      const [charge] = faults
        .flatMap(({ id }) => charges.filter(({ fault }) => fault.id === id))
        .sort((a, b) => +a.isOpen - +b.isOpen);
      if (!charge) continue;
      lost += test.marks;
      this.#take(charge, this.#left - rounded(this.worth - lost));
    }
  }

  /** A fault costs its share, or what it kept from being seen if that is more. */
  chargeUsual(
    logic: readonly Charge[],
    small: readonly Charge[],
    isOwn: (charge: Charge) => boolean,
  ): void {
    const unseen = new Map<string, number>();
    for (const { test, faults } of this.results) {
      for (const { id, unseen: share = 0 } of faults) {
        unseen.set(id, (unseen.get(id) ?? 0) + share * test.marks);
      }
    }
    const lost = ({ fault }: Charge): number => unseen.get(fault.id) ?? 0;
    for (const charge of logic.toSorted((a, b) => lost(b) - lost(a))) {
      // What cannot run costs the transcripts that need it, and no more.
      const hasShare = isOwn(charge) && gravityOf(charge.fault) !== "fatal";
      const share = hasShare ? this.#left * SHARES.logic.each : 0;
      charge.isUnseen ||= lost(charge) > share;
      this.#take(charge, Math.max(share, lost(charge)));
    }
    for (const charge of small) this.#take(charge, lost(charge));
    this.chargeUpTo(SHARES.small, small.filter((c) => isOwn(c) && !lost(c)));
  }

  chargeSet(charges: readonly Charge[]): void {
    for (const charge of charges) {
      const { price } = charge;
      if (typeof price === "number") this.#take(charge, price);
      else if (price !== "accept") {
        this.#take(charge, parseFloat(price!) / 100 * this.worth);
      }
    }
  }

  chargeUpTo(
    { each, most }: { each: number; most: number },
    charges: readonly Charge[],
  ): void {
    const start = this.#left;
    for (const [n, charge] of charges.entries()) {
      const all = rounded(start * Math.min(most, each * (n + 1)));
      // However little a task is worth, a fault costs something.
      this.#take(charge, Math.max(0.01, all) - (start - this.#left));
    }
  }

  #take({ costs }: Charge, marks: number): void {
    const cost = Math.min(this.#left, rounded(marks));
    if (cost <= 0) return;
    costs.set(this.task, rounded((costs.get(this.task) ?? 0) + cost));
    this.#left = rounded(this.#left - cost);
  }
}
