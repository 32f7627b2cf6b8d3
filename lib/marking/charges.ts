/**
 * Gathers a program's faults over its suite, and says how each is charged.
 *
 * @module
 */

import {
  byGravity,
  type Fault,
  GRAVITY,
  type Judgement,
} from "../judge/fault.ts";
import { type Charge, costOf, Ledger, type Tariff, taskOf } from "./ledger.ts";
import { disguised, isSet, type Price } from "./prices.ts";
import type { Scheme, Task } from "./suite.ts";

/** Prices the faults of judgements that are in the order of the scheme's tests, worst first. */
export function chargesFor(
  scheme: Scheme,
  judgements: readonly Judgement[],
  priceOf: (fault: Fault) => Price | undefined,
): Charge[] {
  const shown = judgements
    .flatMap(({ faults }, n) =>
      faults.map((fault) => ({ fault, test: scheme.tests[n] }))
    )
    .sort((a, b) => +a.test.hidden - +b.test.hidden);
  const byId = Map.groupBy(shown, ({ fault }) => fault.id);
  const charges = [...byId.values()].map((all): Charge => {
    const [{ fault }] = all.filter(({ test }) =>
      test.hidden === all[0].test.hidden
    )
      .sort((a, b) => byGravity(a.fault, b.fault));
    const own = [
      scheme.prices?.[fault.id],
      scheme.prices?.[disguised(fault.id)],
    ];
    const forId = priceOf(fault) ?? own.find(isSet);
    const price = forId ?? [scheme.prices?.[fault.kind]].find(isSet);
    // A price for a whole kind must not reward a program that does next to nothing.
    const applies = forId !== undefined ||
      all.every((each) => !each.fault.unseen);
    const tests = all.toSorted((a, b) =>
      +(b.fault === fault) - +(a.fault === fault)
    )
      .map(({ test }) => test);
    const terms = termsOf(scheme, fault, applies ? price : undefined);
    return { fault, tests, ...terms, costs: new Map() };
  });

  const ledger = new Ledger(scheme);
  const unseen = ({ fault: { id } }: Charge, task?: Task): number =>
    byId.get(id)!.filter(({ test }) => taskOf(scheme, test) === task)
      .reduce(
        (sum, { fault, test }) => sum + (fault.unseen ?? 0) * test.marks,
        0,
      );
  const of = (tariff: Tariff): Charge[] =>
    charges.filter((each) => each.tariff === tariff);
  if (scheme.strict) ledger.forfeit(charges.filter(isForfeit), judgements);
  else ledger.chargeUsual(of("logic"), of("small"), unseen);
  ledger.chargeSet(of("set").filter(({ price }) => price !== "accept"));
  ledger.chargeSlips(
    of("slip").filter((each) => !scheme.strict || !isForfeit(each)),
  );

  const rank = ({ tariff }: Charge): number =>
    ["small", "slip"].indexOf(tariff);
  return charges.sort((a, b) =>
    rank(a) - rank(b) || +b.isOpen - +a.isOpen || costOf(b) - costOf(a)
  );
}

/** In a strict suite, an open question fails until it is ruled on. */
function isForfeit({ tariff, isOpen }: Charge): boolean {
  return tariff === "logic" || tariff === "small" || isOpen;
}

function termsOf(
  { slips, strict }: Scheme,
  { kind }: Fault,
  price?: Price,
): Pick<Charge, "tariff" | "price" | "isOpen" | "fails"> {
  const gravity = kind === "banner" && slips ? "slip" : GRAVITY[kind];
  const usual = strict && !slips || gravity === "doubt" || gravity === "fatal"
    ? "logic"
    : gravity;
  const tariff = price === undefined
    ? usual
    : price === "fail"
    ? "logic"
    : price === "slip"
    ? "slip"
    : "set";
  const isOpen = kind === "question" && tariff === "slip" &&
    price === undefined;
  // Only a suite with its own price for slips lets a transcript pass with one.
  const isSlip = (tariff === "set" ? usual : tariff) === "slip";
  return {
    tariff,
    price,
    isOpen,
    fails: price !== "accept" && (!slips || !isSlip || isOpen),
  };
}
