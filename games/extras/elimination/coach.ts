/**
 * The coach for Elimination. There is no luck to average over, so it searches:
 * is there a win in one step? In two? The first yes is a shortest win.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(shortestWin(20580, 4)?.length, 3);
 * assert.equal(shortestWin(20580, 2), undefined);
 * ```
 *
 * @module
 */

import {
  type Coach,
  lowestFirst,
  type RatedChoice,
} from "../../../lib/coach/coach.ts";
import { numberFlag } from "../../../lib/coach/hint_flags.ts";
import { applyStep, type Step, STEPS } from "../../elimination.ts";
import type { EliminationPosition } from "./game.ts";

const LARGEST = 99;

/** Every step there is, with those that shrink a value most coming first. */
const ALL_STEPS: readonly Step[] = (["/", "-"] as const).flatMap((operator) =>
  Array.from({ length: LARGEST + 1 }, (_, less) => ({
    operator,
    operand: LARGEST - less,
  }))
);

function isAllowed(step: Step, value: number): boolean {
  return Number.isInteger(applyStep(value, step));
}

/** Finds a shortest way to zero in at most so many steps, if there is one. */
export function shortestWin(
  value: number,
  stepsLeft: number,
): Step[] | undefined {
  for (let steps = 0; steps <= stepsLeft; steps++) {
    const win = winWithin(value, steps);
    if (win) return win;
  }
  return undefined;
}

function winWithin(value: number, steps: number): Step[] | undefined {
  if (value === 0) return [];
  // Nothing brings a negative value back, and nothing beats dividing by 99.
  if (steps === 0 || value < 0 || value > LARGEST ** steps) return undefined;
  for (const step of ALL_STEPS) {
    if (!isAllowed(step, value)) continue;
    const rest = winWithin(applyStep(value, step), steps - 1);
    if (rest) return [step, ...rest];
  }
  return undefined;
}

function stepText({ operator, operand }: Step): string {
  return `${operator} ${operand}`;
}

function choices({ value, stepsLeft }: EliminationPosition): RatedChoice[] {
  const steps = ALL_STEPS.filter((step) => isAllowed(step, value));
  return lowestFirst(steps.map((step) => {
    const rest = shortestWin(applyStep(value, step), stepsLeft - 1);
    return {
      action: stepText(step),
      expected: rest ? 1 + rest.length : Infinity,
      detail: rest?.length
        ? `then ${rest.map(stepText).join(", ")}`
        : undefined,
      answers: [stepText(step)],
    };
  }));
}

/** Its `expected` is the length of the shortest win that starts with a step. */
export const COACH: Coach<EliminationPosition> = {
  covers: ({ kind }) => kind === "elimination",
  choices,
  measure: "the steps that it takes to win",
  amount: (steps) => steps === 1 ? "1 step" : `${steps} steps`,
  noAdvice: "No win is left from here.",

  situation: ({ value }) => `At ${value}`,
  verdict: ({ value }) => [
    `A shortest win was ${
      shortestWin(value, STEPS)!.map(stepText).join(", ")
    }.`,
    "None of the result was luck: every starting value can be won.",
  ],

  hint: {
    example: "--value 20580 --steps 4",
    flags: {
      value: { value: "N", help: "The value to bring to zero" },
      steps: { value: "N", help: `Steps left (${STEPS})` },
    },
    position: (flags) => ({
      kind: "elimination",
      value: numberFlag(flags, "value", [1, 99999]),
      stepsLeft: numberFlag(flags, "steps", [1, STEPS], STEPS),
    }),
  },
};
