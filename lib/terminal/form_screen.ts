/**
 * Turns each question into a form, and each reply into the strings that a typist
 * would have entered. A terminal and a web page differ only in how they draw.
 *
 * @module
 */

import type { Hint, Screen } from "../coach/coached.ts";
import { type Question, Refusal } from "../core/dialogue.ts";
import type { View } from "../core/views.ts";
import { type Draft, draftFor, filledIn, replyOf } from "./draft.ts";
import type { Form, FormMaker, Reply } from "./form.ts";

/** How long each of the computer's choices stays in view. */
export const PAUSE_MILLISECONDS = 800;

/** Somewhere to draw. */
export interface Display {
  /** Shows something that stays: a line, some dice, or the result. */
  log(text: string, view?: View): void;
  /** Shows a form until the player has filled it in. */
  fill(form: Form, draft: Draft, hint?: Hint, refusal?: string): Promise<Reply>;
  /** Shows a form as the computer has filled it in, for a moment. */
  glimpse(form: Form, draft: Draft): Promise<void>;
}

export function formScreen(formFor: FormMaker, display: Display): Screen {
  /** Answers that a form has given to questions still to come. */
  let queued: string[] = [];
  let kept: readonly boolean[] | undefined;
  let unseenDice: [string, View] | undefined;
  let refusal: string | undefined;

  function send(question: Question<unknown>, { answers, log }: Reply): string {
    const refused = question.parse(answers[0].trim()) instanceof Refusal;
    if (log && !refused) display.log(log);
    [queued, unseenDice, refusal] = [answers.slice(1), undefined, undefined];
    return answers[0];
  }

  return {
    say(text, view): void {
      if (view?.kind === "card") return;
      if (view?.kind === "dice") [kept, unseenDice] = [view.kept, [text, view]];
      else if (view?.kind === "refusal") refusal = text;
      else {
        // No question follows a last roll, so no form has shown it.
        if (unseenDice) display.log(...unseenDice);
        unseenDice = undefined;
        display.log(text, view);
      }
    },

    async read(question, hint): Promise<string> {
      if (queued.length > 0) return queued.shift()!;
      const form = formFor(question);
      return send(
        question,
        await display.fill(form, draftFor(form, kept), hint, refusal),
      );
    },

    async watch(question, answers): Promise<void> {
      if (queued.shift() !== undefined) return;
      const form = formFor(question);
      const draft = filledIn(form, draftFor(form, kept), answers);
      if (form.coached) await display.glimpse(form, draft);
      send(question, replyOf(form, draft));
    },
  };
}
