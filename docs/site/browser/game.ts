/**
 * Plays a game in a page, with the modules, forms and coach of the terminal.
 *
 * @module
 */

import {
  type GameName,
  GAMES,
  loadCoaches,
  loadForms,
  withComputer,
} from "../../../games/extras/games.ts";
import { coached } from "../../../lib/coach/coached.ts";
import { EndOfInput } from "../../../lib/core/dialogue.ts";
import { SeededChance } from "../../../lib/core/seeded_chance.ts";
import { formScreen } from "../../../lib/terminal/form_screen.ts";
import { pageDisplay } from "./display.ts";

export function setUpGame(root: HTMLElement): void {
  const game = root.dataset.game as GameName;
  const log = root.querySelector<HTMLElement>(".log")!;
  const board = root.querySelector<HTMLElement>(".board")!;
  const start = root.querySelector("form")!;

  // The second half of a double click would land on the next question.
  root.addEventListener("click", (event) => {
    if (event.detail < 2 || !(event.target as Element).closest("button")) {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });

  start.onsubmit = async (event) => {
    event.preventDefault();
    const asked = new FormData(start, event.submitter);
    const bots = Number(asked.get("bots"));
    const coaches = Object.values(await loadCoaches());
    const screen = formScreen(await loadForms(), pageDisplay(log, board));
    const dialogue = coached(
      bots
        ? await withComputer(screen, { game, bots, auto: false, seed: 0n })
        : screen,
      () => Promise.resolve(coaches),
      asked.has("review") ? coaches : [],
    );

    log.replaceChildren();
    start.hidden = true;
    try {
      await GAMES[game](dialogue, new SeededChance());
    } catch (error) {
      if (!(error instanceof EndOfInput)) throw error;
    } finally {
      board.replaceChildren();
      start.hidden = false;
      start.querySelector("button")!.focus();
    }
  };
}
