/**
 * One player's go with the dice in Horses: roll, keep some, roll again.
 *
 * @module
 */

import { ask, type Dialogue, readLine } from "../../lib/core/dialogue.ts";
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
  private dialogue: Dialogue;
  /** The dice, which the players hand on to each other. */
  private dice: SelectableDice;
  /** How many times this player has rolled. */
  private rollsTaken: number = 0;

  /** Hands the dice to a player. */
  constructor(dialogue: Dialogue, dice: SelectableDice) {
    this.dialogue = dialogue;
    this.dice = dice;
  }

  /**
   * Lets the player roll up to `maxTurns` times, starting with all five dice,
   * and returns how many rolls they took. The final roll is left showing.
   *
   * `Finished` is asked whenever a roll is left, but a player who has not
   * beaten the `best` score must go on.
   */
  async play(name: string, maxTurns: number, best: Score): Promise<number> {
    this.dice.keep([]);
    while (true) {
      await this.askToRoll(name);
      this.dice.roll();
      this.rollsTaken++;
      this.showRoll();

      if (this.rollsTaken === maxTurns) {
        this.dialogue.say("There are no more rolls left.");
        return this.rollsTaken;
      }
      const mayStop = beats(scoreOf(this.dice.getFaces()), best);
      if (await this.askIfFinished(mayStop)) {
        return this.rollsTaken;
      }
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
      let dieNumbers: number[] = [];
      if (count > 0) {
        dieNumbers = await this.askForDieNumbers(count);
      }
      this.dice.keep(dieNumbers);
      this.showSelection(dieNumbers);
    } while (!await this.askIfSelectionOk());
  }

  /** Waits for the player to press Enter. Anything typed first is ignored. */
  async askToRoll(name: string): Promise<void> {
    if (this.rollsTaken === 0) {
      await readLine(this.dialogue, `${name} rolls the dice: `);
    } else {
      await readLine(this.dialogue, "Roll the dice: ");
    }
  }

  /** Shows all five dice, with the kept ones in their places. */
  showRoll(): void {
    this.dialogue.say(`The roll is ${this.dice.getFaces().join(" ")}`);
  }

  /** Asks whether the player is finished. Yes is refused unless `mayStop`. */
  async askIfFinished(mayStop: boolean): Promise<boolean> {
    return await ask(this.dialogue, {
      prompt: "Finished (Yes, No)? ",
      parse: (answer) => parseFinished(answer, mayStop),
    });
  }

  /** Asks how many dice to keep. */
  async askHowMany(): Promise<number> {
    return await ask(this.dialogue, {
      prompt: "How many dice do you want to keep? ",
      parse: (answer) => parseKeepCount(answer),
    });
  }

  /** Asks for the numbers of that many dice. */
  async askForDieNumbers(count: number): Promise<number[]> {
    return await ask(this.dialogue, {
      prompt: "Enter die numbers (1 through 5) you want to keep: ",
      parse: (answer) => parseDieNumbers(answer, count),
    });
  }

  /** Shows the faces of the kept dice, from left to right, or that there are none. */
  showSelection(dieNumbers: number[]): void {
    const faces = this.dice.getFaces();
    const kept: number[] = [];
    for (const dieNumber of dieNumbers) {
      kept.push(faces[dieNumber - 1]);
    }
    if (kept.length === 0) {
      this.dialogue.say("You have chosen to roll all the dice again.");
    } else {
      this.dialogue.say(
        `Here are the dice you are keeping: ${kept.join(" ")}`,
      );
    }
  }

  /** Asks whether those are the dice that the player meant. */
  async askIfSelectionOk(): Promise<boolean> {
    return await ask(this.dialogue, {
      prompt: "Selection OK (Y or N)? ",
      parse: (answer) => parseYesOrNo(answer),
    });
  }
}
