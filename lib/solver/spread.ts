/**
 * How the final score is spread when a score-card game is played perfectly.
 *
 * The solver works backwards, and finds only the average. This follows its plan
 * forwards, so the two can check each other:
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { CRAG } from "../../mod.ts";
 *
 * const spread = [...spreadOf(CRAG)];
 * const mean = spread.reduce((sum, [total, chance]) => sum + total * chance, 0);
 * assert.equal(mean.toFixed(6), "147.406114");
 * ```
 *
 * @module
 */

import { type CardRules, CardSolver } from "./card_solver.ts";

/** The chance of each total. */
export type Spread = Map<number, number>;

/** Gives the chance of each final score. */
export function spreadOf(rules: CardRules): Spread {
  const solver = new CardSolver(rules);
  // For each set of open entries, the chance of getting there with each total.
  const spreads: Spread[] = [];
  spreads[solver.allOpen] = new Map([[0, 1]]);

  // Filling an entry lowers the set's number, so each is complete in its turn.
  for (let open = solver.allOpen; open > 0; open--) {
    solver.forEachEnding(open, (stillOpen, points, chance) => {
      const next = spreads[stillOpen] ??= new Map();
      spreads[open]?.forEach((soFar, total) => {
        const sum = total + points;
        next.set(sum, (next.get(sum) ?? 0) + soFar * chance);
      });
    });
  }
  return spreads[0];
}
