/**
 * Calculator 21, with its views and positions.
 *
 * @module
 */

import type { Chance } from "../../../lib/core/chance.ts";
import type { Dialogue } from "../../../lib/core/dialogue.ts";
import { Calculator21, type Move } from "../../calculator21.ts";
import type { Faces } from "../../faces.ts";
import { Annotator } from "../annotator.ts";

/** Where a game stands when it asks for a move. */
export type Calculator21Position = {
  kind: "calculator21";
  total: number;
  faces: Faces;
};

class AnnotatedCalculator21 extends Calculator21 {
  readonly #notes: Annotator<Calculator21Position>;

  constructor(dialogue: Dialogue, chance: Chance) {
    const notes = new Annotator<Calculator21Position>(dialogue);
    super(notes, chance);
    this.#notes = notes;
  }

  override showDice(faces: number[]): void {
    this.#notes.view = { kind: "dice", faces };
    super.showDice(faces);
  }

  override askForMove(faces: number[]): Promise<Move> {
    const total = this["total"];
    this.#notes.position = { kind: "calculator21", total, faces };
    return super.askForMove(faces);
  }

  override showMoves(moves: number): void {
    this.#notes.view = { kind: "result", value: moves };
    super.showMoves(moves);
  }
}

/** Plays one game of Calculator 21, and returns how many moves it took. */
export function playCalculator21(
  dialogue: Dialogue,
  chance: Chance,
): Promise<number> {
  return new AnnotatedCalculator21(dialogue, chance).play();
}
