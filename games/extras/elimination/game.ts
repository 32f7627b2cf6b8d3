/**
 * Elimination, with its views and positions.
 *
 * @module
 */

import type { Dialogue } from "../../../lib/core/dialogue.ts";
import { Elimination, type Step, STEPS } from "../../elimination.ts";
import { Annotator } from "../annotator.ts";

/** Where a game stands when it asks for a step. */
export type EliminationPosition = {
  kind: "elimination";
  value: number;
  stepsLeft: number;
};

class AnnotatedElimination extends Elimination {
  readonly #notes: Annotator<EliminationPosition>;

  constructor(dialogue: Dialogue, start: number) {
    const notes = new Annotator<EliminationPosition>(dialogue);
    super(notes, start);
    this.#notes = notes;
  }

  override askForStep(): Promise<Step> {
    this.#notes.position = {
      kind: "elimination",
      value: this["value"],
      stepsLeft: this["stepsLeft"],
    };
    return super.askForStep();
  }

  override showResult(won: boolean): void {
    const value = won ? STEPS - this["stepsLeft"] : Infinity;
    this.#notes.view = { kind: "result", value };
    super.showResult(won);
  }
}

/** Plays one game of Elimination from `start`, and returns whether it was won. */
export function playElimination(
  dialogue: Dialogue,
  start: number,
): Promise<boolean> {
  return new AnnotatedElimination(dialogue, start).play();
}
