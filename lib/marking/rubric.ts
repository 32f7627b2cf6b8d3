/**
 * The class's rubric: each mistake that anybody made, once.
 *
 * @module
 */

import { byGravity, type Fault } from "../judge/fault.ts";
import { type Charge, costOf } from "./ledger.ts";
import { naturally } from "./find.ts";
import type { Standing } from "./standing.ts";

/** One mistake. Its fault is as the first of its students has it. */
export interface Row
  extends Pick<Charge, "fault" | "tariff" | "price" | "isOpen" | "isUnseen"> {
  readonly names: readonly string[];
  /** The least and the most that it costs any of them. */
  readonly costs: readonly [number, number];
}

export class Rubric {
  readonly #rows = new Map<string, Row>();

  /** A doubt is no mistake, and a mark that was set by hand follows no price. */
  add({ name, marks, reason }: Standing): void {
    if (!marks || reason) return;
    const { charges, questions, accepted } = marks;
    for (const charge of [...charges, ...accepted]) {
      const { fault, tariff, price } = charge;
      if (fault.kind === "doubt") continue;
      const row = this.#rows.get(fault.id);
      const names = [...row?.names ?? [], name].sort(naturally);
      const costs = [...row?.costs ?? [], costOf(charge)];
      const example: Fault = row && names[0] !== name
        ? row.fault
        : structuredClone(fault);
      this.#rows.set(fault.id, {
        fault: example,
        tariff,
        price,
        isOpen: Boolean(row?.isOpen) || questions.includes(charge),
        isUnseen: row?.isUnseen || charge.isUnseen,
        names,
        costs: [Math.min(...costs), Math.max(...costs)],
      });
    }
  }

  /** The commonest first. A change of price does not change the order. */
  get rows(): Row[] {
    return [...this.#rows.values()].sort((a, b) =>
      b.names.length - a.names.length || byGravity(a.fault, b.fault) ||
      naturally(a.fault.id, b.fault.id)
    );
  }
}
