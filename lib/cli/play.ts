/**
 * `play`: plays a game.
 *
 * @module
 */

import { EndOfInput } from "../core/dialogue.ts";
import { plainDialogue } from "../terminal/plain.ts";
import { UserError } from "../user_error.ts";
import { CHANCE_FLAGS, chanceFrom } from "./chance_flags.ts";
import { defineCommand } from "./command.ts";
import { openRecording } from "./recording_file.ts";
import { interruption } from "./signals.ts";
import { oneOf } from "./suggest.ts";

export default defineCommand({
  arguments: "[GAME]",
  help: ({ games }) => `Plays a game: ${Object.keys(games).join(", ")}.`,
  flags: {
    ...CHANCE_FLAGS,
    plain: { help: "Keep to the handout's dialogue" },
    record: { value: "FILE", help: "Save what is played as a transcript" },
  },

  async run([word], flags, catalog): Promise<number> {
    const names = Object.keys(catalog.games);
    const name = await oneOf("game", word ?? catalog.defaultGame, names);
    if (flags.seed && catalog.seedsItself[name]) {
      throw new UserError(catalog.seedsItself[name]);
    }
    const chance = chanceFrom(flags);

    let game = catalog.games[name];
    let save = (): Promise<void> => Promise.resolve();
    if (flags.record) {
      const saveText = openRecording(flags.record);
      const { Recorder } = await import("../harness/recorder.ts");
      const recorder = new Recorder(game);
      game = (...ports) => recorder.play(...ports);
      save = () => recorder.transcript({ game: name }).then(saveText);
    }

    const interrupted = interruption();
    try {
      const played = game(plainDialogue(), chance).then(() => 0);
      return await Promise.race([played, interrupted]);
    } catch (error) {
      if (error instanceof EndOfInput) return 0;
      if (error instanceof RangeError && flags.dice) {
        throw new UserError(`--dice does not fit. ${error.message}`);
      }
      throw error;
    } finally {
      await save();
    }
  },
});
