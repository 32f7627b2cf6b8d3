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
 *   (dialogue) => new Elimination(dialogue, 20580).play(),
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

/** One game of Elimination. */
export class Elimination {
  readonly #dialogue: Dialogue;
  /** The number that is to be brought to zero. */
  protected value: number;
  /** How many steps the player has yet to take. */
  protected stepsLeft: number = STEPS;

  /**
   * Sets up a game from `start`. The caller picks the starting value, so that
   * it can offer the same one after a loss.
   */
  constructor(dialogue: Dialogue, start: number) {
    this.#dialogue = dialogue;
    this.value = start;
  }

  /**
   * Plays the game, and returns whether it was won. Each accepted step is shown
   * with its result. We rule that reaching zero early wins at once, as nothing
   * is left to do. The title has a plain hyphen, which every keyboard can type.
   */
  async play(): Promise<boolean> {
    this.#dialogue.say(`Playing Elimination - starting value is ${this.value}`);
    while (this.value !== 0 && this.stepsLeft > 0) {
      const step = await this.askForStep();
      this.value = applyStep(this.value, step);
      this.stepsLeft--;
      this.#dialogue.say(`${step.operator} ${step.operand} = ${this.value}`);
    }

    const won = this.value === 0;
    this.showResult(won);
    return won;
  }

  /** Waits, with no prompt, for a step that is allowed. A bad line costs none. */
  askForStep(): Promise<Step> {
    return ask(this.#dialogue, {
      prompt: "",
      parse: (answer) => parseStep(answer, this.value),
    });
  }

  /** Says how it ended. We rule that a loss is `You Lose!`, to match a win. */
  showResult(won: boolean): void {
    this.#dialogue.say(won ? "You Win!" : "You Lose!");
  }
}
