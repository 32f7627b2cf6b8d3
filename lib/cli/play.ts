/**
 * `play`: plays a game.
 *
 * @module
 */

import { type Chance, parseSeed } from "../core/chance.ts";
import { EndOfInput } from "../core/dialogue.ts";
import { ScriptedChance } from "../core/scripted_chance.ts";
import { SeededChance } from "../core/seeded_chance.ts";
import { quoted } from "../harness/visible.ts";
import { plainDialogue } from "../terminal/plain.ts";
import { UserError } from "../user_error.ts";
import { defineCommand } from "./command.ts";
import { openRecording } from "./recording_file.ts";
import { onInterrupt } from "./signals.ts";
import { oneOf } from "./suggest.ts";

export default defineCommand({
  arguments: "[GAME]",
  help: ({ games }) => `Plays a game: ${Object.keys(games).join(", ")}.`,
  flags: {
    seed: { value: "N", help: "Make the chance repeatable" },
    dice: { value: '"4 5 1"', help: "Throw these values first" },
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

    const interrupted = new Promise<number>(onInterrupt);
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

function chanceFrom(flags: { seed?: string; dice?: string }): Chance {
  const seed = flags.seed === undefined ? undefined : parseSeed(flags.seed);
  if (flags.seed && seed === undefined) {
    throw new UserError(
      `--seed takes a whole number of up to 18 digits, not ${
        quoted(flags.seed)
      }.`,
    );
  }
  const values = flags.dice?.match(/[^\s,]+/g) ?? [];
  const bad = values.find((value) => !/^\d{1,9}$/.test(value));
  if (bad) {
    throw new UserError(
      `--dice takes whole numbers, such as "4 5 1", not ${quoted(bad)}.`,
    );
  }
  return new ScriptedChance(values.map(Number), new SeededChance(seed));
}
