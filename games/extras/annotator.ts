/**
 * How facts get beside a game's words without the game knowing. Each `game.ts`
 * extends a task's class, and overrides a method only to note what it is about
 * to say or ask. The flow, the rules and the words stay in the task's module.
 *
 * A task's fields are plainly `private`, as a student would write them. So a
 * subclass reaches one as `this["total"]`, which TypeScript allows and checks.
 *
 * @module
 */

import type { Dialogue, Question } from "../../lib/core/dialogue.ts";
import type { Position, View } from "../../lib/core/views.ts";

/** A dialogue that adds views, and positions that are `P`s, to what it passes on. */
export class Annotator<P extends Position> implements Dialogue {
  /** Goes with the next thing that is said. */
  view?: View;
  /** Goes with every question, until it is replaced. */
  position?: P;
  readonly #dialogue: Dialogue;

  constructor(dialogue: Dialogue) {
    this.#dialogue = dialogue;
  }

  say(text: string, view: View | undefined = this.view): void {
    this.view = undefined;
    this.#dialogue.say(text, view);
  }

  read(question: Question<unknown>): Promise<string> {
    return this.#dialogue.read({ ...question, position: this.position });
  }
}
