/**
 * The menu, with its positions, and with games that have theirs.
 *
 * @module
 */

import type { Chance } from "../../../lib/core/chance.ts";
import type { Dialogue } from "../../../lib/core/dialogue.ts";
import { GamesDriver as PlainGamesDriver } from "../../games_driver.ts";
import { Annotator } from "../annotator.ts";
import { playCalculator21 } from "../calculator21/game.ts";
import { CragGame } from "../crag/game.ts";
import { playElimination } from "../elimination/game.ts";
import { YachtGame } from "../yacht/game.ts";

/** Which of the three questions is being asked. */
export type MenuPosition = { kind: "menu" | "new-game" | "play-again" };

/** The launcher: a method for the menu, and one for each game on it. */
export class GamesDriver extends PlainGamesDriver {
  readonly #notes: Annotator<MenuPosition>;
  readonly #dialogue: Dialogue;
  readonly #chance: Chance;

  /** Keeps the dialogue and the chance, to hand on to each game. */
  constructor(dialogue: Dialogue, chance: Chance) {
    const notes = new Annotator<MenuPosition>(dialogue);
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

  /** Notes the question. */
  protected override askNewGame(): Promise<string> {
    this.#notes.position = { kind: "new-game" };
    return super.askNewGame();
  }

  /** Notes the question. */
  protected override askPlayAgain(): Promise<string> {
    this.#notes.position = { kind: "play-again" };
    return super.askPlayAgain();
  }

  /** Plays the annotated game. */
  protected override playElimination(start: number): Promise<boolean> {
    return playElimination(this.#dialogue, start);
  }

  /** Plays the annotated game. */
  protected override playCalculator21(): Promise<number> {
    return playCalculator21(this.#dialogue, this.#chance);
  }

  /** Plays the annotated game. */
  protected override playCrag(): Promise<number> {
    return new CragGame(this.#dialogue, this.#chance).play();
  }

  /** Plays the annotated game. */
  protected override playYacht(): Promise<number> {
    return new YachtGame(this.#dialogue, this.#chance).play();
  }
}
