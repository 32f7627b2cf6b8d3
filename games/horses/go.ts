/**
 * One player's go with the dice in Horses: roll, keep some, roll again.
 *
 * @module
 */

import { ask, type Dialogue } from "../../lib/core/dialogue.ts";
import {
  parseDieNumbers,
  parseFinished,
  parseKeepCount,
  parseYesOrNo,
} from "./answers.ts";
import { beats, type Score, scoreOf } from "./horses_player.ts";
import type { SelectableDice } from "./selectable_dice.ts";

/** The work of the handout's `rollem`, with a small method for each step. */
export class Go {
  readonly #dialogue: Dialogue;
  /** The dice, which the players hand on to each other. */
  protected readonly dice: SelectableDice;
  /** How many times this player has rolled. */
  protected rollsTaken: number = 0;

  /** Hands the dice to a player. */
  constructor(dialogue: Dialogue, dice: SelectableDice) {
    this.#dialogue = dialogue;
    this.dice = dice;
  }

  /**
   * Lets the player roll up to `maxTurns` times, starting with all five dice,
   * and returns how many rolls they took. The final roll is left showing.
   *
   * As in the sample runs, `Finished` is asked whenever a roll is left. But the
   * rules say that a player who has not beaten the `best` score must go on.
   */
  async play(name: string, maxTurns: number, best: Score): Promise<number> {
    this.dice.keep([]);
    while (true) {
      await this.askToRoll(name);
      this.dice.roll();
      this.rollsTaken++;
      this.showRoll();

      if (this.rollsTaken === maxTurns) {
        this.#dialogue.say("There are no more rolls left.");
        return this.rollsTaken;
      }
      const mayStop = beats(scoreOf(this.dice.getFaces()), best);
      if (await this.askIfFinished(mayStop)) return this.rollsTaken;
      await this.selectDice();
    }
  }

  /**
   * Asks which dice to keep, until the player says that the selection is right.
   * A die that was kept before may be let go now.
   */
  async selectDice(): Promise<void> {
    do {
      const count = await this.askHowMany();
      const dieNumbers = count === 0 ? [] : await this.askForDieNumbers(count);
      this.dice.keep(dieNumbers);
      this.showSelection(dieNumbers);
    } while (!await this.askIfSelectionOk());
  }

  /** Waits for any line: the `__` in the sample runs is the Enter key. */
  async askToRoll(name: string): Promise<void> {
    const isFirst = this.rollsTaken === 0;
    await ask(this.#dialogue, {
      prompt: isFirst ? `${name} rolls the dice: ` : "Roll the dice: ",
      parse: () => "anything will do",
    });
  }

  /** Shows all five dice, with the kept ones in their places. */
  showRoll(): void {
    this.#dialogue.say(`The roll is ${this.dice.getFaces().join(" ")}`);
  }

  /** Asks whether the player is finished. Yes is refused unless `mayStop`. */
  askIfFinished(mayStop: boolean): Promise<boolean> {
    return ask(this.#dialogue, {
      prompt: "Finished (Yes, No)? ",
      parse: (answer) => parseFinished(answer, mayStop),
    });
  }

  /** Asks how many dice to keep. */
  askHowMany(): Promise<number> {
    return ask(this.#dialogue, {
      prompt: "How many dice do you want to keep? ",
      parse: parseKeepCount,
    });
  }

  /** Asks for the numbers of that many dice. */
  askForDieNumbers(count: number): Promise<number[]> {
    return ask(this.#dialogue, {
      prompt: "Enter die numbers (1 through 5) you want to keep: ",
      parse: (answer) => parseDieNumbers(answer, count),
    });
  }

  /** Shows the faces of the kept dice, in place order, or that there are none. */
  showSelection(dieNumbers: number[]): void {
    const faces = this.dice.getFaces();
    const kept = dieNumbers.map((dieNumber) => faces[dieNumber - 1]);
    if (kept.length === 0) {
      this.#dialogue.say("You have chosen to roll all the dice again.");
    } else {
      this.#dialogue.say(
        `Here are the dice you are keeping: ${kept.join(" ")}`,
      );
    }
  }

  /** Asks whether those are the dice that the player meant. */
  askIfSelectionOk(): Promise<boolean> {
    return ask(this.#dialogue, {
      prompt: "Selection OK (Y or N)? ",
      parse: parseYesOrNo,
    });
  }
}
