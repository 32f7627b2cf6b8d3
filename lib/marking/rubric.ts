/**
 * The class's rubric: each mistake that anybody made, once.
 *
 * @module
 */

import { byGravity } from "../judge/fault.ts";
import { naturally } from "./find.ts";
import { type Charge, costOf } from "./ledger.ts";
import type { Marks } from "./results.ts";

/** One mistake. Its fault is as the first of its students has it. */
export interface RubricRow
  extends Pick<Charge, "fault" | "tariff" | "price" | "isOpen" | "isUnseen"> {
  /** Its students, and what it costs each of them. */
  readonly names: readonly string[];
  readonly costs: readonly number[];
}

export class Rubric {
  readonly #rows = new Map<string, RubricRow>();

  add(name: string, { charges, accepted, questions }: Marks): void {
    for (const charge of [...charges, ...accepted]) {
      const { fault, tariff, price } = charge;
      if (fault.kind === "doubt") continue; // It may be no mistake.
      const row = this.#rows.get(fault.id);
      this.#rows.set(fault.id, {
        fault: row?.fault ?? structuredClone(fault),
        tariff,
        price,
        isOpen: row?.isOpen || questions.includes(charge),
        isUnseen: row?.isUnseen || charge.isUnseen,
        names: [...row?.names ?? [], name],
        costs: [...row?.costs ?? [], costOf(charge)],
      });
    }
  }

  /** The commonest first. A change of price does not change the order. */
  get rows(): RubricRow[] {
    return [...this.#rows.values()].sort((a, b) =>
      b.names.length - a.names.length || byGravity(a.fault, b.fault) ||
      naturally(a.fault.id, b.fault.id)
    );
  }
}
