/**
 * A page as somewhere for a game to draw: a log of what stays, and a board.
 *
 * @module
 */

import type { Hint } from "../../../lib/coach/screen.ts";
import { type FormDraft, replyTyping } from "../../../lib/terminal/draft.ts";
import type { Form, Reply } from "../../../lib/terminal/form.ts";
import {
  type Display,
  PAUSE_MILLISECONDS,
} from "../../../lib/terminal/form_screen.ts";
import { button, card, dice, make, review, rules } from "./elements.ts";
import { drawn } from "./form.ts";

/** Every wait ends when `stopped` is rejected. */
export function pageDisplay(
  root: HTMLElement,
  stopped: Promise<never>,
): Display {
  const [log, board, voice] = [".log", ".board", ".voice"].map((name) =>
    root.querySelector<HTMLElement>(name)!
  );
  /** The first thing logged since the player's last move. */
  let news: Element | undefined;
  /** Whether the reader has scrolled away while the computer played. */
  let hasWandered = false;
  /** Where the board was on the screen when its last form was done with. */
  let top: number | undefined;
  // A resumed game fills the log at once, and that is not to be read out.
  log.ariaLive = "off";

  function show(...parts: (Node | string)[]): void {
    board.replaceChildren(...parts);
    log.ariaLive = "polite";
    const height = news &&
      log.lastElementChild!.getBoundingClientRect().bottom -
        news.getBoundingClientRect().top;
    log.style.setProperty("--news", `${Math.ceil(height ?? 0) + 12}px`);
    log.scrollTop = log.scrollHeight;
    if (hasWandered) return;
    // As the log grows, the board stays under the pointer.
    if (top !== undefined) scrollBy(0, board.getBoundingClientRect().top - top);
    for (const part of [log, board]) part.scrollIntoView({ block: "nearest" });
    // Where all of it cannot fit, the dice matter most.
    (board.querySelector(".facts"))!.scrollIntoView({ block: "nearest" });
  }

  return {
    log(text, view): void {
      const result = view?.kind === "result" ? view : undefined;
      const parts = view?.kind === "dice" ? [dice(view.faces, view.kept)] : [
        ...result?.rows
          ? [card({ rows: result.rows, cards: result.cards })]
          : [],
        ...result?.review ? [review(result.review)] : [],
        make(
          "p",
          { className: /^=+$/.test(text) ? "rule" : view?.kind ?? "" },
          text,
        ),
      ];
      log.append(...parts);
      if (log.ariaLive === "polite") news ??= parts[0];
    },

    async fill(form, draft, hint, refusal): Promise<Reply> {
      const { promise, resolve } = Promise.withResolvers<Reply>();
      const asked = withTools(form, draft, resolve, hint, voice);
      show(refusal ? make("p", { role: "alert" }, refusal) : "", ...asked);
      voice.textContent = spoken(form);
      const { activeElement, body } = document;
      if (activeElement === body || root.contains(activeElement)) {
        (board.querySelector<HTMLElement>("[autofocus]") ?? asked[0]).focus({
          preventScroll: true,
        });
      }
      const reply = await Promise.race([promise, stopped]);
      [news, hasWandered] = [undefined, false];
      top = board.getBoundingClientRect().top;
      return reply;
    },

    async glimpse(form, draft): Promise<void> {
      const { element } = drawn(form, draft);
      element.inert = true;
      show(element);
      const before = scrollY;
      const pause = new Promise((resolve) =>
        setTimeout(resolve, PAUSE_MILLISECONDS)
      );
      await Promise.race([pause, stopped]);
      hasWandered ||= scrollY !== before;
      top = board.getBoundingClientRect().top;
    },
  };
}

/** What a screen reader is told of a new form. The log tells it the rest. */
function spoken({ title, facts = [], faces, ask }: Form): string {
  return [
    title,
    ...facts,
    ...faces ? [`The dice show ${faces.join(", ")}`] : [],
    ask,
  ].join(". ");
}

/** Draws a form with its Hint and Rules, and a place for the rules under it. */
function withTools(
  form: Form,
  draft: FormDraft,
  send: (reply: Reply) => void,
  hint: Hint | undefined,
  voice: HTMLElement,
): HTMLElement[] {
  const [note, page] = ["note", "rules"].map((className) =>
    make("div", { className })
  );

  const hintButton = button("Hint", async () => {
    const { text, best } = (await hint!())!;
    if (!note.hasChildNodes()) {
      note.append(make("pre", {}, text));
      if (best) {
        advise(best);
        note.append(
          button(
            "Take this advice",
            () => send(replyTyping(form, draft, best.answers)),
          ),
        );
      }
    }
    voice.textContent = text;
    note.querySelector("button")?.focus({ preventScroll: true });
    for (const part of [note, element.firstElementChild!]) {
      part.scrollIntoView({ block: "nearest" });
    }
  });
  const rulesButton = button("Rules", () => {
    page.replaceChildren(...page.hasChildNodes() ? [] : rules(form.rules!));
    rulesButton.ariaExpanded = String(page.hasChildNodes());
    page.scrollIntoView({ block: "nearest" });
  });
  rulesButton.ariaExpanded = "false";

  const tools = [
    ...form.coached ? [hintButton] : [],
    ...form.rules ? [rulesButton] : [],
  ];
  const { element, advise } = drawn(
    form,
    draft,
    send,
    ...tools.length > 0
      ? [make("p", { className: "buttons" }, ...tools), note]
      : [],
  );
  return [element, page];
}
