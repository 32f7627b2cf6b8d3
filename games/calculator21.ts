/**
 * # Task 3: Calculator 21
 *
 * A running total starts at 0. Each move throws two dice, and the player adds
 * or subtracts one of the two faces. The game ends when the total is exactly
 * 21, and the fewer moves that took, the better. The class for one die is in
 * `die.ts`.
 *
 * In this run, `{{6}}` is a thrown die and `<<+ 6>>` is typed:
 *
 * ```transcript
 * Playing Calculator 21
 * You threw {{6}} and {{1}}
 * <<+ 6>>
 * + 6 = 6
 * You threw {{2}} and {{5}}
 * <<+5>>
 * + 5 = 11
 * You threw {{6}} and {{6}}
 * <<+6>>
 * + 6 = 17
 * You threw {{4}} and {{3}}
 * <<+4>>
 * + 4 = 21
 * You Win!
 * It took you 4 moves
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
import { Die, SIDES } from "./die.ts";

/** The total that wins. */
export const TARGET = 21;

/** One move, such as "subtract the 1". */
export interface Move {
  /** Add or subtract. */
  operator: "+" | "-";
  /** The face of the chosen die. */
  face: number;
}

/** One game of Calculator 21. */
export class Calculator21 {
  private dialogue: Dialogue;
  private die1: Die;
  private die2: Die;
  /** The running total. */
  private total: number = 0;

  /** Sets out two dice. */
  constructor(dialogue: Dialogue, chance: Chance) {
    this.dialogue = dialogue;
    this.die1 = new Die(chance);
    this.die2 = new Die(chance);
  }

  /**
   * Plays the game, and returns how many moves it took. Each move throws and
   * shows the two dice, then shows the player's choice with the new total.
   */
  async play(): Promise<number> {
    this.dialogue.say("Playing Calculator 21");
    let moves = 0;
    while (this.total !== TARGET) {
      this.die1.roll();
      this.die2.roll();
      const faces = [this.die1.getFaceValue(), this.die2.getFaceValue()];
      this.showDice(faces);

      const move = await this.askForMove(faces);
      this.total = applyMove(this.total, move);
      moves++;
      this.dialogue.say(`${move.operator} ${move.face} = ${this.total}`);
    }

    this.dialogue.say("You Win!");
    this.showMoves(moves);
    return moves;
  }

  /** Says what was thrown. The two faces are `faces[0]` and `faces[1]`. */
  showDice(faces: number[]): void {
    this.dialogue.say(`You threw ${faces[0]} and ${faces[1]}`);
  }

  /**
   * Waits, with no prompt, for a move that is allowed. A bad line neither
   * throws the dice again nor counts as a move.
   */
  async askForMove(faces: number[]): Promise<Move> {
    return await ask(this.dialogue, {
      prompt: "",
      parse: (answer) => parseMove(answer, faces),
    });
  }

  /** Says how many moves the win took. */
  showMoves(moves: number): void {
    this.dialogue.say(`It took you ${moves} moves`);
  }
}

/**
 * Reads what the player typed as a move. It checks that:
 *
 * 1. It is `+` or `-` and then digits, with or without spaces between.
 * 2. The number is one of the two faces just thrown.
 *
 * ```example
 * parseMove("- 4", [4, 5]) gives { operator: "-", face: 4 }
 * parseMove("+9", [4, 5]) gives a Refusal
 * parseMove("*4", [4, 5]) gives a Refusal
 * ```
 */
export function parseMove(answer: string, faces: number[]): Move | Refusal {
  const operator = answer.charAt(0);
  if (operator !== "+" && operator !== "-") {
    return new Refusal(`A move starts with + or -, such as + ${faces[0]}.`);
  }

  const digits = answer.slice(1).trim();
  const face = wholeNumber(digits, 1, SIDES);
  if (face === faces[0] || face === faces[1]) {
    return { operator: operator, face: face };
  }
  if (faces[0] === faces[1]) {
    return new Refusal(`You did not throw that. Use ${faces[0]}.`);
  }
  return new Refusal(`You did not throw that. Use ${faces[0]} or ${faces[1]}.`);
}

/**
 * Gives the total after a move. It may go past 21, or below 0.
 *
 * ```example
 * applyMove(17, { operator: "+", face: 6 }) gives 23
 * applyMove(0, { operator: "-", face: 2 }) gives -2
 * ```
 */
export function applyMove(total: number, move: Move): number {
  if (move.operator === "+") {
    return total + move.face;
  }
  return total - move.face;
}
