/**
 * Turns each question into a form, and each reply into the strings that a typist
 * would have entered. A terminal and a web page differ only in how they draw.
 *
 * @module
 */

import type { Hint, Screen, ScreenView } from "../coach/screen.ts";
import { type Question, Refusal } from "../core/dialogue.ts";
import type { View } from "../core/views.ts";
import { draftFor, filledIn, type FormDraft, replyTyping } from "./draft.ts";
import type { Form, FormMaker, Reply } from "./form.ts";

/** How long each of the computer's choices stays in view. */
export const PAUSE_MILLISECONDS = 800;

/** Somewhere to draw. */
export interface Display {
  /** Shows something that stays: a line, some dice, or the result, whose own line comes last. */
  log(text: string, view?: ScreenView): void;
  /** Shows a form until the player has filled it in. */
  fill(
    form: Form,
    draft: FormDraft,
    hint?: Hint,
    refusal?: string,
  ): Promise<Reply>;
  /** Shows a form as the computer has filled it in, for a moment. */
  glimpse(form: Form, draft: FormDraft): Promise<void>;
}

export function formScreen(formFor: FormMaker, display: Display): Screen {
  /** Answers that a form has given to questions still to come. */
  let queued: string[] = [];
  let ahead: readonly string[] = [];
  let kept: readonly boolean[] | undefined;
  let unseenDice: [string, View] | undefined;
  let refusal: string | undefined;

  function send(question: Question<unknown>, reply: Reply): string {
    const [answer, ...rest] = reply.answers;
    const refused = question.parse(answer.trim()) instanceof Refusal;
    if (reply.log && !refused) display.log(reply.log);
    [queued, ahead, refusal] = [rest, reply.ahead ?? [], undefined];
    return answer;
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
      unseenDice = undefined;
      if (queued.length > 0) return queued.shift()!;
      const form = formFor(question);
      const draft = draftFor(form, kept);
      return send(
        question,
        ahead.length > 0
          ? replyTyping(form, draft, ahead)
          : await display.fill(form, draft, hint, refusal),
      );
    },

    async watch(question, answers): Promise<void> {
      unseenDice = undefined;
      if (queued.shift() !== undefined) return;
      const form = formFor(question);
      const draft = draftFor(form, kept);
      if (form.coached) {
        await display.glimpse(
          { ...form, ask: "The computer is playing." },
          filledIn(form, draft, answers),
        );
      }
      // The computer gives the rest of its answers itself.
      send(question, { ...replyTyping(form, draft, answers), ahead: [] });
    },
  };
}
