/**
 * # Task 1: the games menu
 *
 * The menu is the frame that the other tasks hang in. It offers four games,
 * plays the one that is chosen for as long as the player likes, and comes
 * back, until the player quits. Every letter works in either case.
 *
 * ```ts
 * import { assertTranscript } from "../mod.ts";
 *
 * await assertTranscript(
 *   (dialogue, chance) => new GamesDriver(dialogue, chance).run(),
 *   `...
 * Please select a game: <<h>>
 * That is not on the menu. Type E, C, G, Y or Q.
 * ...
 * Please select a game: <<q>>`,
 * );
 * ```
 *
 * @module
 */

import type { Chance } from "../lib/core/chance.ts";
import { ask, type Dialogue, Refusal } from "../lib/core/dialogue.ts";
import { Calculator21 } from "./calculator21.ts";
import { CragGame } from "./crag.ts";
import { drawStartingValue, Elimination } from "./elimination.ts";
import { YachtGame } from "./yacht.ts";

/**
 * The menu, exactly as the handout has it, with 25 asterisks to a line.
 * Horses belongs to another assignment, so it is not listed.
 */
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

/**
 * The launcher: a method for the menu, and one for each game on it. Only the
 * four `play…` methods start a game, so the rest can be written before any is.
 */
export class GamesDriver {
  readonly #dialogue: Dialogue;
  readonly #chance: Chance;

  /** Keeps the dialogue and the chance, to hand on to each game. */
  constructor(dialogue: Dialogue, chance: Chance) {
    this.#dialogue = dialogue;
    this.#chance = chance;
  }

  /** Offers the menu again and again, until the choice is Q. */
  async run(): Promise<void> {
    while (true) {
      const choice = await this.displayMenu();
      if (choice === "E") await this.elimination();
      if (choice === "C") await this.calculator21();
      if (choice === "G") await this.crag();
      if (choice === "Y") await this.yacht();
      if (choice === "Q") return;
    }
  }

  /**
   * Shows the menu and returns the chosen letter, as a capital. Anything else
   * gets a message, and then the whole menu again.
   */
  displayMenu(): Promise<string> {
    return this.#askForLetter(MENU, ["E", "C", "G", "Y", "Q"]);
  }

  /**
   * Plays Elimination until the player answers Q. After a loss, and only then,
   * P is on offer: it plays again from the same starting value.
   */
  async elimination(): Promise<void> {
    let start = drawStartingValue(this.#chance);
    while (true) {
      const won = await this.playElimination(start);
      const choice = won ? await this.askNewGame() : await this.askPlayAgain();
      if (choice === "Q") return;
      if (choice === "N") start = drawStartingValue(this.#chance);
    }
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

  /** Plays Task 2 once, and returns whether the game was won. */
  protected playElimination(start: number): Promise<boolean> {
    return new Elimination(this.#dialogue, start).play();
  }

  /** Plays Task 3 once, and returns the number of moves. */
  protected playCalculator21(): Promise<number> {
    return new Calculator21(this.#dialogue, this.#chance).play();
  }

  /** Plays Task 4 once, on a fresh card, and returns the score. */
  protected playCrag(): Promise<number> {
    return new CragGame(this.#dialogue, this.#chance).play();
  }

  /** Plays Task 5 once, on a fresh card, and returns the score. */
  protected playYacht(): Promise<number> {
    return new YachtGame(this.#dialogue, this.#chance).play();
  }

  /** Asks for N or Q. Q leads back to the menu, not out of it. */
  protected askNewGame(): Promise<string> {
    return this.#askForLetter(NEW_GAME, ["N", "Q"]);
  }

  /** Asks for P, N or Q. */
  protected askPlayAgain(): Promise<string> {
    return this.#askForLetter(PLAY_AGAIN, ["P", "N", "Q"]);
  }

  /** Asks until one of the letters is typed, and returns it as a capital. */
  #askForLetter(prompt: string, letters: string[]): Promise<string> {
    const accepted = `${letters.slice(0, -1).join(", ")} or ${letters.at(-1)}`;
    return ask(this.#dialogue, {
      prompt,
      parse(answer: string): string | Refusal {
        const letter = answer.toUpperCase();
        if (letters.includes(letter)) return letter;
        return new Refusal(`That is not on the menu. Type ${accepted}.`);
      },
    });
  }
}
