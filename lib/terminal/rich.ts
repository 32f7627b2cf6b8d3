/**
 * The dialogue on a terminal that can draw. Each question becomes a form, which
 * answers with the strings that a typist would have entered.
 *
 * @module
 */

import type { Hint, Screen } from "../coach/coached.ts";
import { type Question, Refusal } from "../core/dialogue.ts";
import type { View } from "../core/views.ts";
import { board, rulesOf, rulesPage } from "./board.ts";
import { draftFor, filledIn, press, replyOf } from "./draft.ts";
import type { FormMaker, Reply } from "./form.ts";
import { cardLines, diceLines } from "./pieces.ts";
import { paint } from "./style.ts";
import { Terminal } from "./terminal.ts";

/** How long each of the computer's choices stays in view. */
const PAUSE_MILLISECONDS = 800;

/** Takes over the terminal until `close` is called. */
export function richScreen(formFor: FormMaker): Screen & { close(): void } {
  const terminal = new Terminal();
  /** Answers that a form has given to questions still to come. */
  let queued: string[] = [];
  let dice: View & { kind: "dice" } | undefined;
  let diceSeen = true;
  let refusal: string | undefined;

  function send(question: Question<unknown>, { answers, log }: Reply): string {
    const refused = question.parse(answers[0].trim()) instanceof Refusal;
    if (log && !refused) terminal.log(log);
    queued = answers.slice(1);
    diceSeen = true;
    return answers[0];
  }

  function say(text: string, view?: View): void {
    if (view?.kind === "card") return;
    if (view?.kind === "dice") [dice, diceSeen] = [view, false];
    else if (view?.kind === "refusal") refusal = text;
    else {
      // No question follows a last roll, so no form has shown it.
      if (!diceSeen) {
        terminal.log(diceLines(dice!.faces, dice!.kept).join("\n"));
      }
      diceSeen = true;
      if (view?.rows) {
        terminal.log(["", ...cardLines({ rows: view.rows }), ""].join("\n"));
      }
      terminal.log(view ? paint("bold", text) : text);
    }
  }

  async function read(
    question: Question<unknown>,
    hint?: Hint,
  ): Promise<string> {
    if (queued.length > 0) return queued.shift()!;
    const form = formFor(question);
    let draft = draftFor(form, dice?.kept);
    // A refusal takes the place of the keys, where there is a whole line for it.
    let footer = refusal && paint("red", refusal);
    let note: string | undefined;
    refusal = undefined;
    while (true) {
      terminal.draw(board(form, draft, { note, footer }));
      const key = await terminal.key();
      const rules = rulesOf(form, draft);
      footer = undefined;
      if (key === "?" && form.coached) {
        terminal.draw(board(form, draft, { note: "Thinking…" }));
        note = await hint!();
      } else if (key.toLowerCase() === "r" && rules) {
        terminal.draw(rulesPage(rules));
        await terminal.key();
      } else {
        const next = press(form, draft, key);
        if ("answers" in next) return send(question, next);
        draft = next;
      }
    }
  }

  async function watch(
    question: Question<unknown>,
    answers: readonly string[],
  ): Promise<void> {
    if (queued.shift() !== undefined) return;
    const form = formFor(question);
    const draft = filledIn(form, draftFor(form, dice?.kept), answers);
    if (form.coached) {
      const footer = paint(
        "dim",
        "The computer is playing. Any key hurries it.",
      );
      terminal.draw(board(form, draft, { footer }));
      await terminal.key(PAUSE_MILLISECONDS);
    }
    send(question, replyOf(form, draft));
  }

  return { say, read, watch, close: () => terminal.close() };
}
