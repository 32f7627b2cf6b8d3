/**
 * # Task 2: Elimination
 *
 * The computer picks a five-digit number, and the player has four steps to
 * bring it to zero. A step subtracts a number from 0 to 99, or divides by one
 * that goes in exactly.
 *
 * In this run from 20580, `<<- 80>>` is typed:
 *
 * ```transcript
 * Playing Elimination - starting value is 20580
 * <<- 80>>
 * - 80 = 20500
 * <</ 50>>
 * / 50 = 410
 * <</41>>
 * / 41 = 10
 * <<-10>>
 * - 10 = 0
 * You Win!
 * ```
 *
 * @module
 */

import type { Chance } from "../lib/core/chance.ts";
import {
  ask,
  type Dialogue,
  Refusal,
  wholeNumber,
} from "../lib/core/dialogue.ts";

/** How many steps the player has. */
export const STEPS = 4;

/**
 * One step, such as "divide by 41". An interface like this only lists some
 * fields. To make a step, write `{ operator: "/", operand: 41 }`.
 */
export interface Step {
  /** Subtract or divide. No other string is allowed here. */
  operator: "-" | "/";
  /** The number to do it with, from 0 to 99. */
  operand: number;
}

/** One game of Elimination. */
export class Elimination {
  private dialogue: Dialogue;
  /** The number that is to be brought to zero. */
  private value: number;
  /** How many steps the player has yet to take. */
  private stepsLeft: number = STEPS;

  /**
   * Sets up a game from `start`. The caller picks the starting value, so that
   * it can offer the same one after a loss.
   */
  constructor(dialogue: Dialogue, start: number) {
    this.dialogue = dialogue;
    this.value = start;
  }

  /**
   * Plays the game, and returns whether it was won. Each step is shown with
   * its result. Reaching zero wins at once, even with steps to spare.
   */
  async play(): Promise<boolean> {
    this.dialogue.say(`Playing Elimination - starting value is ${this.value}`);
    while (this.value !== 0 && this.stepsLeft > 0) {
      const step = await this.askForStep();
      this.value = applyStep(this.value, step);
      this.stepsLeft--;
      this.dialogue.say(`${step.operator} ${step.operand} = ${this.value}`);
    }

    const won = this.value === 0;
    this.showResult(won);
    return won;
  }

  /**
   * Waits, with no prompt, for a step that is allowed. A bad line does not use
   * up a step.
   *
   * This needs the loop of Task 1's `askForLetter` again, with another prompt
   * and another check. So does every question from here on. `ask` is that same
   * loop, written once: you hand it the `prompt`, and the check as `parse`.
   * `(answer) => …` makes a small function, which `ask` calls for each answer.
   */
  async askForStep(): Promise<Step> {
    return await ask(this.dialogue, {
      prompt: "",
      parse: (answer) => parseStep(answer, this.value),
    });
  }

  /** Says how it ended: `You Win!` or `You Lose!`. */
  showResult(won: boolean): void {
    if (won) {
      this.dialogue.say("You Win!");
    } else {
      this.dialogue.say("You Lose!");
    }
  }
}

/** Picks a starting value, which has five digits: 10000 to 99999. */
export function drawStartingValue(chance: Chance): number {
  return chance.draw(10000, 99999);
}

/**
 * Reads what the player typed as a step from `value`. It checks that:
 *
 * 1. It is `-` or `/` and then a number, with or without spaces between.
 * 2. The number has one or two digits, so `-5` and `-05` both mean five.
 * 3. A division is not by zero, and leaves no remainder.
 *
 * ```example
 * parseStep("/41", 410) gives { operator: "/", operand: 41 }
 * parseStep("- 05", 410) gives { operator: "-", operand: 5 }
 * parseStep("/40", 410) gives a Refusal
 * parseStep("-100", 410) gives a Refusal
 * ```
 */
export function parseStep(answer: string, value: number): Step | Refusal {
  const operator = answer.charAt(0);
  if (operator !== "-" && operator !== "/") {
    return new Refusal("A step starts with - or /, such as - 80 or / 50.");
  }

  const digits = answer.slice(1).trim();
  // This is undefined, which means "no value", unless the digits make 0 to 99.
  const operand = wholeNumber(digits, 0, 99);
  if (operand === undefined || digits.length > 2) {
    return new Refusal(`After ${operator} comes one number, from 00 to 99.`);
  }

  if (operator === "/" && operand === 0) {
    return new Refusal("Nothing can be divided by 0. Divide by 1 to 99.");
  }
  if (operator === "/" && value % operand !== 0) {
    return new Refusal(
      `${value} / ${operand} leaves a remainder. A division must be exact.`,
    );
  }
  return { operator: operator, operand: operand };
}

/**
 * Gives the value after a step. It may fall below zero: that is a poor move,
 * but it is allowed.
 *
 * ```example
 * applyStep(410, { operator: "/", operand: 41 }) gives 10
 * applyStep(10, { operator: "-", operand: 11 }) gives -1
 * ```
 */
export function applyStep(value: number, step: Step): number {
  if (step.operator === "-") {
    return value - step.operand;
  }
  return value / step.operand;
}
