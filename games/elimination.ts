/**
 * # Task 2: Elimination
 *
 * The computer picks a five-digit number, and the player has four steps to
 * bring it to zero. A step subtracts a number from 0 to 99, or divides by one
 * that goes in exactly. This is the handout's run, with typing in `<<…>>`:
 *
 * ```ts
 * import { assertTranscript } from "../mod.ts";
 *
 * await assertTranscript(
 *   (dialogue) => playElimination(dialogue, 20580),
 *   `Playing Elimination - starting value is 20580
 * <<- 80>>
 * - 80 = 20500
 * <</ 50>>
 * / 50 = 410
 * <</41>>
 * / 41 = 10
 * <<-10>>
 * - 10 = 0
 * You Win!`,
 * );
 * ```
 *
 * @module
 */

import type { Chance } from "../lib/core/chance.ts";
import { ask, type Dialogue, Refusal } from "../lib/core/dialogue.ts";

/** How many steps the player has. */
export const STEPS = 4;

/** One step, such as "divide by 41". */
export interface Step {
  /** Subtract or divide. */
  readonly operator: "-" | "/";
  /** The number to do it with, from 0 to 99. */
  readonly operand: number;
}

/** Where a game stands when it asks for a step. */
export type EliminationPosition = {
  kind: "elimination";
  value: number;
  stepsLeft: number;
};

/**
 * Picks a starting value. It must have five digits and no leading zero, and
 * the numbers like that are just those from 10000 to 99999.
 */
export function drawStartingValue(chance: Chance): number {
  return chance.draw(10000, 99999);
}

/**
 * Reads what the player typed as a step from `value`, making each check that
 * the handout lists:
 *
 * 1. It is `-` or `/` and then a number, with or without spaces between.
 * 2. The number has at most two digits. The handout allows 0 to 99 and leading
 *    zeros, so we rule that `-5` and `-05` both mean five.
 * 3. A division leaves no remainder. Dividing by zero has no answer at all.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Refusal } from "../mod.ts";
 *
 * assert.deepEqual(parseStep("/41", 410), { operator: "/", operand: 41 });
 * assert.deepEqual(parseStep("- 05", 410), { operator: "-", operand: 5 });
 * assert.ok(parseStep("/40", 410) instanceof Refusal);
 * assert.ok(parseStep("-100", 410) instanceof Refusal);
 * ```
 */
export function parseStep(answer: string, value: number): Step | Refusal {
  const operator = answer.charAt(0);
  const digits = answer.slice(1).trim();
  if (operator !== "-" && operator !== "/") {
    return new Refusal("A step starts with - or /, such as - 80 or / 50.");
  }
  if (!/^\d\d?$/.test(digits)) {
    return new Refusal(`After ${operator} comes one number, from 00 to 99.`);
  }

  const operand = Number(digits);
  if (operator === "/" && operand === 0) {
    return new Refusal("Nothing can be divided by 0. Divide by 1 to 99.");
  }
  if (operator === "/" && value % operand !== 0) {
    return new Refusal(
      `${value} / ${operand} leaves a remainder. A division must be exact.`,
    );
  }
  return { operator, operand };
}

/**
 * Gives the value after a step. It may fall below zero: that is a poor move,
 * but the handout does not list it among the errors.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(applyStep(410, { operator: "/", operand: 41 }), 10);
 * assert.equal(applyStep(10, { operator: "-", operand: 11 }), -1);
 * ```
 */
export function applyStep(value: number, step: Step): number {
  return step.operator === "-" ? value - step.operand : value / step.operand;
}

/**
 * Plays one game from `start`, and returns whether it was won. The caller
 * picks the starting value, so that it can offer the same one after a loss.
 *
 * Each accepted step is shown with its result, and a refused line costs no
 * step. We rule that reaching zero early wins at once, as nothing is left to
 * do, and that a loss is announced with `You Lose!`, to match `You Win!`.
 * The title has a plain hyphen, which every keyboard can type.
 */
export async function playElimination(
  dialogue: Dialogue,
  start: number,
): Promise<boolean> {
  dialogue.say(`Playing Elimination - starting value is ${start}`);

  let value = start;
  let stepsLeft = STEPS;
  while (value !== 0 && stepsLeft > 0) {
    const step = await ask(dialogue, {
      prompt: "",
      position: { kind: "elimination", value, stepsLeft },
      parse: (answer) => parseStep(answer, value),
    });
    value = applyStep(value, step);
    stepsLeft--;
    dialogue.say(`${step.operator} ${step.operand} = ${value}`);
  }

  const won = value === 0;
  dialogue.say(won ? "You Win!" : "You Lose!", {
    kind: "result",
    value: won ? STEPS - stepsLeft : Infinity,
  });
  return won;
}
