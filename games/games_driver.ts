/**
 * # Task 1: the games menu
 *
 * The menu offers four games. It plays the one that is chosen for as long as
 * the player likes, and comes back, until the player quits. Every letter works
 * in either case.
 *
 * In this run, `<<h>>` is typed, and `...` stands for lines left out:
 *
 * ```transcript
 * ...
 * Please select a game: <<h>>
 * That is not on the menu. Type E, C, G, Y or Q.
 * ...
 * Please select a game: <<q>>
 * ```
 *
 * Three things here are in every game:
 *
 * - A `Dialogue` is the screen and the keyboard. `say` prints a line on it.
 * - A `Chance` gives random numbers.
 * - `await` means "wait here for the player". A method that waits is marked
 *   `async`, and is itself called with `await`. It then gives a `string` if
 *   its type says `Promise<string>`, and nothing if it says `Promise<void>`.
 *
 * @module
 */

import type { Chance } from "../lib/core/chance.ts";
import { type Dialogue, readLine, Refusal } from "../lib/core/dialogue.ts";
import { Calculator21 } from "./calculator21.ts";
import { CragGame } from "./crag.ts";
import { drawStartingValue, Elimination } from "./elimination.ts";
import { YachtGame } from "./yacht.ts";

/** The menu. A string between backticks may have several lines. */
const MENU = `*************************
GAMES MENU
----------

E) Elimination
C) Calculator 21
G) Crag
Y) Yacht

Q) Quit
*************************
Please select a game: `;

/** Asked after most games. The answer is typed on the next line. */
const NEW_GAME = `Would you like to play a new game?
[N]ew game
[Q]uit
`;

/** Asked only after a lost Elimination, the one game that can be retried. */
const PLAY_AGAIN = `Would you like to play the game again or play a new game?
[P]lay again
[N]ew game
[Q]uit
`;

/** The launcher: a method for the menu, and one for each game on it. */
export class GamesDriver {
  private dialogue: Dialogue;
  private chance: Chance;

  /** Keeps the dialogue and the chance, to hand on to each game. */
  constructor(dialogue: Dialogue, chance: Chance) {
    this.dialogue = dialogue;
    this.chance = chance;
  }

  /** Offers the menu again and again, until the choice is Q. */
  async run(): Promise<void> {
    let choice: string;
    do {
      choice = await this.displayMenu();
      if (choice === "E") {
        await this.elimination();
      } else if (choice === "C") {
        await this.calculator21();
      } else if (choice === "G") {
        await this.crag();
      } else if (choice === "Y") {
        await this.yacht();
      }
    } while (choice !== "Q");
  }

  /**
   * Shows the menu and returns the chosen letter, as a capital. Anything else
   * gets a message, and then the whole menu again.
   */
  async displayMenu(): Promise<string> {
    return await this.askForLetter(MENU, ["E", "C", "G", "Y", "Q"]);
  }

  /**
   * Asks until one of the letters is typed, and returns it as a capital.
   * Spaces around the answer are ignored.
   *
   * This is the loop that asks again: read an answer, check it, and either say
   * what is wrong or return it. The only way out is a good answer, so whoever
   * calls this has nothing left to check.
   */
  async askForLetter(prompt: string, letters: string[]): Promise<string> {
    while (true) {
      const answer = await readLine(this.dialogue, prompt);
      const choice = parseLetter(answer.trim(), letters);
      if (choice instanceof Refusal) {
        this.dialogue.say(choice.reason);
      } else {
        return choice;
      }
    }
  }

  /** Asks for N or Q. Q leads back to the menu, not out of it. */
  async askNewGame(): Promise<string> {
    return await this.askForLetter(NEW_GAME, ["N", "Q"]);
  }

  /** Asks for P, N or Q. */
  async askPlayAgain(): Promise<string> {
    return await this.askForLetter(PLAY_AGAIN, ["P", "N", "Q"]);
  }

  /**
   * Plays Elimination until the player answers Q. After a loss, and only then,
   * P is on offer: it plays again from the same starting value.
   */
  async elimination(): Promise<void> {
    let start = drawStartingValue(this.chance);
    let choice: string;
    do {
      const won = await this.playElimination(start);
      if (won) {
        choice = await this.askNewGame();
      } else {
        choice = await this.askPlayAgain();
      }
      if (choice === "N") {
        start = drawStartingValue(this.chance);
      }
    } while (choice !== "Q");
  }

  /** Plays Calculator 21 until the player has had enough. */
  async calculator21(): Promise<void> {
    do {
      await this.playCalculator21();
    } while (await this.askNewGame() === "N");
  }

  /** Plays Crag until the player has had enough. */
  async crag(): Promise<void> {
    do {
      await this.playCrag();
    } while (await this.askNewGame() === "N");
  }

  /** Plays Yacht until the player has had enough. */
  async yacht(): Promise<void> {
    do {
      await this.playYacht();
    } while (await this.askNewGame() === "N");
  }

  /** Makes an `Elimination`, plays it, and returns whether it was won. */
  async playElimination(start: number): Promise<boolean> {
    const game = new Elimination(this.dialogue, start);
    return await game.play();
  }

  /** Makes a `Calculator21`, plays it, and returns the number of moves. */
  async playCalculator21(): Promise<number> {
    const game = new Calculator21(this.dialogue, this.chance);
    return await game.play();
  }

  /** Makes a `CragGame`, plays it, and returns the score. */
  async playCrag(): Promise<number> {
    const game = new CragGame(this.dialogue, this.chance);
    return await game.play();
  }

  /** Makes a `YachtGame`, plays it, and returns the score. */
  async playYacht(): Promise<number> {
    const game = new YachtGame(this.dialogue, this.chance);
    return await game.play();
  }
}

/**
 * Checks that an answer is one of the letters, in either case, and returns it
 * as a capital.
 *
 * To *parse* is to work out what some text means. The type `string | Refusal`
 * says that the result is one or the other: the letter, or a `Refusal` that
 * holds the reason why the answer is no good.
 */
export function parseLetter(
  answer: string,
  letters: string[],
): string | Refusal {
  const letter = answer.toUpperCase();
  if (letters.includes(letter)) {
    return letter;
  }
  const last = letters.length - 1;
  const others = letters.slice(0, last).join(", ");
  // Between backticks, ${…} puts a value into the string.
  return new Refusal(
    `That is not on the menu. Type ${others} or ${letters[last]}.`,
  );
}
