/**
 * Plays the reader's own game, as far as it is written.
 *
 * @module
 */

import { FINEST, type Script } from "../../../../lib/transcript/run.ts";
import { SeededChance } from "../../../../lib/core/seeded_chance.ts";
import { clipped } from "../../../../lib/transcript/visible.ts";
import { make } from "../elements.ts";
import type { Played, Reply } from "./protocol.ts";
import { verdictOn } from "./verdict.ts";

/** How many lines are drawn between two answers. */
const MAX_LINES = 100;

/** Begins a game with new dice, in place of whatever `root` holds. */
export async function playOwnGame(
  root: HTMLElement,
  play: (script: Script) => Promise<Reply<Played>>,
  go: (place: string) => void,
): Promise<void> {
  const seed = new SeededChance().draw(1, FINEST - 2);
  const inputs: string[] = [];
  const screen = make("pre", {
    tabIndex: 0,
    role: "log",
    ariaLabel: "Your game",
  });
  const input = make("input", {
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
  });
  const form = make(
    "form",
    { className: "buttons", hidden: true },
    make("label", {}, "Your answer ", input),
    make("button", { className: "primary" }, "Enter"),
  );
  const ending = make("div", { role: "status", tabIndex: -1 });
  root.replaceChildren(make("b", {}, "Your game"), screen, form, ending);

  async function playOn(): Promise<void> {
    const reply = await play({ inputs: [...inputs], outcomes: [], seed });
    const { output, isAsking, setback } = reply;
    // Only what is new is added, so that a screen reader says only that.
    output?.forEach((text, n) => {
      const typed = n > 0 ? [make("kbd", {}, inputs[n - 1]), "\n"] : [];
      const turn = make("span", {}, ...typed, shortened(text));
      const old = screen.children[n];
      if (!old) screen.append(turn);
      else if (old.textContent !== turn.textContent) old.replaceWith(turn);
    });
    screen.scrollTop = screen.scrollHeight;
    const said = setback?.unwritten
      ? `That is as far as it is written. ${setback.message}`
      : setback || isAsking
      ? ""
      : "The game is over.";
    ending.replaceChildren(said, ...verdictOn(reply, go));
    form.hidden = !isAsking || Boolean(setback);
    (form.hidden ? ending : input).focus();
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    inputs.push(input.value);
    input.value = "";
    playOn();
  };
  await playOn();
}

function shortened(text: string): string {
  const lines = text.split("\n", MAX_LINES + 1).map((line) =>
    clipped(line, 200)
  );
  return (lines.length > MAX_LINES ? lines.with(-1, "…\n") : lines).join("\n");
}
