/**
 * Works out, from the questions and answers of a game, what was decided. One
 * decision can take several questions, as when Yacht asks about each die, so
 * each answer narrows down the choices until just one has been typed in full.
 *
 * @module
 */

import { type Question, Refusal } from "../core/dialogue.ts";
import type { Position } from "../core/views.ts";
import type { Coach, RatedChoice } from "./coach.ts";

/** A decision that has been made. */
export interface Decision {
  readonly position: Position;
  readonly best: RatedChoice;
  readonly chosen: RatedChoice;
}

/** Follows one game. */
export class Decisions {
  readonly made: Decision[] = [];
  /** In the middle of a decision, the choices left, and the answers they need. */
  open: RatedChoice[] = [];
  #begun?: Omit<Decision, "chosen">;

  constructor(readonly coach: Coach) {}

  /** Notes an answer, before the game moves on and `parse` changes with it. */
  note(question: Question<unknown>, answer: string): void {
    const position = question.position!;
    const meaning = question.parse(answer.trim());
    if (meaning instanceof Refusal) return;

    const choices = this.open.length > 0
      ? this.open
      : this.coach.choices(position);
    if (choices.length === 0) return;
    // A player who takes a choice back is still making the same decision.
    this.#begun ??= { position, best: choices[0] };
    this.open = choices
      .filter(({ answers }) => same(question.parse(answers[0]), meaning))
      .map((choice) => ({ ...choice, answers: choice.answers.slice(1) }));

    const chosen = this.open.find(({ answers }) => answers.length === 0);
    if (!chosen) return;
    this.made.push({ ...this.#begun, chosen });
    [this.#begun, this.open] = [undefined, []];
  }
}

/** Compares what two answers mean, since `-5` and `- 05` are one choice. */
function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
