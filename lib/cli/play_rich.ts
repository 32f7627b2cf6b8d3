/**
 * What `play` adds on a terminal that can draw: forms, a picker, and a game that
 * is kept when it is left.
 *
 * @module
 */

import type { Screen } from "../coach/screen.ts";
import type { FormMaker } from "../terminal/form.ts";
import { formScreen } from "../terminal/form_screen.ts";
import { terminalDisplay } from "../terminal/rich.ts";
import { remembering, savedGame } from "../terminal/saved_game.ts";
import { OutputClosed, print } from "../terminal/stdio.ts";
import { UserError } from "../user_error.ts";

const PICKER = { prompt: "", position: { kind: "picker" }, parse: String };

export class RichPlay {
  readonly #display = terminalDisplay();
  #playing?: { name: string; seed?: string };

  constructor(readonly forms: FormMaker) {}

  /** Asks which game to play. */
  pick(): Promise<string> {
    return formScreen(this.forms, this.#display).read(PICKER);
  }

  /** Gives the screen for a game, and its flags: for `--resume`, those that it had. */
  sit<Flags extends { resume?: true; auto?: true; seed?: string }>(
    name: string,
    given: Flags,
  ): { flags: Flags; screen: Screen } {
    const saved = given.resume
      ? savedGame<Flags>(name)
      : { setup: given, replies: [] };
    if (!saved) throw new UserError(`No game of ${name} was left unfinished.`);
    if (!given.resume && !given.auto && savedGame(name)) {
      this.#display.log(
        "A move replaces your kept game, which --resume would go on with.",
      );
    }
    this.#playing = { name, seed: saved.setup.seed };
    const display = remembering(this.#display, name, saved);
    return { flags: saved.setup, screen: formScreen(this.forms, display) };
  }

  /** Gives the terminal back, and says how to go on if this game was kept. */
  close(): void {
    this.#display.close();
    const { name, seed } = this.#playing ?? {};
    if (!name || savedGame<{ seed: string }>(name)?.setup.seed !== seed) return;
    try {
      print(`Your game is kept. To go on, play ${name} with --resume.`);
    } catch (error) {
      if (!(error instanceof OutputClosed)) throw error;
    }
  }
}
