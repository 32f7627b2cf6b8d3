/**
 * A page as somewhere for a game to draw: a log of what stays, and a board.
 *
 * @module
 */

import { EndOfInput } from "../../../lib/core/dialogue.ts";
import type { Reply } from "../../../lib/terminal/form.ts";
import {
  type Display,
  PAUSE_MILLISECONDS,
} from "../../../lib/terminal/form_screen.ts";
import { card, dice, make } from "./elements.ts";
import { drawn } from "./form.ts";

export function pageDisplay(log: HTMLElement, board: HTMLElement): Display {
  return {
    log(text, view): void {
      if (view?.kind === "result" && view.rows) {
        log.append(card({ rows: view.rows }));
      }
      log.append(
        view?.kind === "dice"
          ? dice(view.faces, view.kept)
          : make("p", { className: view?.kind ?? "" }, text),
      );
      log.scrollTop = log.scrollHeight;
    },

    fill(form, draft, hint, refusal): Promise<Reply> {
      const { promise, resolve, reject } = Promise.withResolvers<Reply>();
      const note = make("pre", { className: "note", role: "status" });
      const tool = (label: string, onclick: () => void): HTMLElement =>
        make("button", { onclick }, label);
      const toggle = (text: string = ""): void => {
        note.textContent = note.textContent === text ? "" : text;
        note.scrollIntoView({ block: "nearest" });
      };

      board.replaceChildren(
        refusal ? make("p", { role: "alert" }, refusal) : "",
        drawn(form, draft, resolve),
        make(
          "p",
          { className: "buttons" },
          form.coached ? tool("Hint", async () => toggle(await hint!())) : "",
          form.rules ? tool("Rules", () => toggle(unwrapped(form.rules!))) : "",
          tool("Stop", () => reject(new EndOfInput())),
        ),
        note,
      );
      board.scrollIntoView({ block: "nearest" });
      board.querySelector<HTMLElement>("[autofocus]")?.focus();
      return promise;
    },

    glimpse(form, draft): Promise<void> {
      const filledIn = drawn(form, draft, () => {});
      filledIn.inert = true;
      board.replaceChildren(
        filledIn,
        make("p", {}, "The computer is playing."),
      );
      return new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
    },
  };
}

/** Joins the lines of each paragraph, which were broken to fit a terminal. */
function unwrapped(text: string): string {
  return text.replace(/(?<=\S)\n(?=\S)/g, " ");
}
