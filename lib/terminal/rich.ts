/**
 * The dialogue on a terminal that can draw.
 *
 * @module
 */

import type { Screen } from "../coach/coached.ts";
import { board, rulesOf, rulesPage } from "./board.ts";
import { press } from "./draft.ts";
import type { FormMaker, Reply } from "./form.ts";
import { formScreen, PAUSE_MILLISECONDS } from "./form_screen.ts";
import { cardLines, diceLines } from "./pieces.ts";
import { paint } from "./style.ts";
import { Terminal } from "./terminal.ts";

/** Takes over the terminal until `close` is called. */
export function richScreen(formFor: FormMaker): Screen & { close(): void } {
  const terminal = new Terminal();
  const screen = formScreen(formFor, {
    log(text, view): void {
      if (view?.kind === "dice") {
        text = diceLines(view.faces, view.kept).join("\n");
      }
      if (view?.kind === "result") {
        const card = view.rows
          ? ["", ...cardLines({ rows: view.rows }), ""]
          : [];
        text = [...card, paint("bold", text)].join("\n");
      }
      terminal.log(text);
    },

    async fill(form, draft, hint, refusal): Promise<Reply> {
      // A refusal takes the place of the keys, where there is a whole line for it.
      let footer = refusal && paint("red", refusal);
      let note: string | undefined;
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
          if ("answers" in next) return next;
          draft = next;
        }
      }
    },

    async glimpse(form, draft): Promise<void> {
      const footer = paint(
        "dim",
        "The computer is playing. Any key hurries it.",
      );
      terminal.draw(board(form, draft, { footer }));
      await terminal.key(PAUSE_MILLISECONDS);
    },
  });
  return { ...screen, close: () => terminal.close() };
}
