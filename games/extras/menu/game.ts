/**
 * The menu, with its positions, and with games that have theirs.
 *
 * @module
 */

import type { Chance } from "../../../lib/core/chance.ts";
import type { Dialogue, Question } from "../../../lib/core/dialogue.ts";
import {
  GamesDriver as PlainGamesDriver,
  parseLetter,
} from "../../games_driver.ts";
import { Annotator } from "../annotator.ts";
import { playCalculator21 } from "../calculator21/game.ts";
import { CragGame } from "../crag/game.ts";
import { playElimination } from "../elimination/game.ts";
import { YachtGame } from "../yacht/game.ts";

/** Which of the three questions is being asked. */
export type MenuPosition = { kind: "menu" | "new-game" | "play-again" };

/** The menu has its own loop in place of `ask`, so this adds what `ask` would. */
class MenuAnnotator extends Annotator<MenuPosition> {
  letters: string[] = [];

  override read({ prompt }: Question<unknown>): Promise<string> {
    const { letters } = this;
    return super.read({
      prompt,
      parse: (answer) => parseLetter(answer, letters),
    });
  }

  /** A refusal is all that the menu ever says. */
  override say(text: string): void {
    super.say(text, { kind: "refusal" });
  }
}

/** The launcher: a method for the menu, and one for each game on it. */
export class GamesDriver extends PlainGamesDriver {
  readonly #notes: MenuAnnotator;
  readonly #dialogue: Dialogue;
  readonly #chance: Chance;

  /** Keeps the dialogue and the chance, to hand on to each game. */
  constructor(dialogue: Dialogue, chance: Chance) {
    const notes = new MenuAnnotator(dialogue);
    super(notes, chance);
    this.#notes = notes;
    this.#dialogue = dialogue;
    this.#chance = chance;
  }

  /** Shows the menu and returns the chosen letter, as a capital. */
  override displayMenu(): Promise<string> {
    this.#notes.position = { kind: "menu" };
    return super.displayMenu();
  }

  /** Asks until one of the letters is typed, and returns it as a capital. */
  override askForLetter(prompt: string, letters: string[]): Promise<string> {
    this.#notes.letters = letters;
    return super.askForLetter(prompt, letters);
  }

  /** Asks for N or Q. Q leads back to the menu, not out of it. */
  override askNewGame(): Promise<string> {
    this.#notes.position = { kind: "new-game" };
    return super.askNewGame();
  }

  /** Asks for P, N or Q. */
  override askPlayAgain(): Promise<string> {
    this.#notes.position = { kind: "play-again" };
    return super.askPlayAgain();
  }

  /** Plays Elimination once, and returns whether the game was won. */
  override playElimination(start: number): Promise<boolean> {
    return playElimination(this.#dialogue, start);
  }

  /** Plays Calculator 21 once, and returns the number of moves. */
  override playCalculator21(): Promise<number> {
    return playCalculator21(this.#dialogue, this.#chance);
  }

  /** Plays Crag once, on a fresh card, and returns the score. */
  override playCrag(): Promise<number> {
    return new CragGame(this.#dialogue, this.#chance).play();
  }

  /** Plays Yacht once, on a fresh card, and returns the score. */
  override playYacht(): Promise<number> {
    return new YachtGame(this.#dialogue, this.#chance).play();
  }
}
