/**
 * `play`: plays a game. Between it and the screen stand, if they are wanted, a
 * recorder, a coach and a computer player, in that order.
 *
 * @module
 */

import type { Coach } from "../coach/coach.ts";
import type { Screen } from "../coach/coached.ts";
import type { Game } from "../core/chance.ts";
import { type Dialogue, EndOfInput } from "../core/dialogue.ts";
import { SeededChance } from "../core/seeded_chance.ts";
import { plainScreen } from "../terminal/plain.ts";
import { canDraw, Interrupted, onTerminal } from "../terminal/stdio.ts";
import { UserError } from "../user_error.ts";
import type { Catalog } from "./catalog.ts";
import { CHANCE_FLAGS, chanceFrom, parseSeedFlag } from "./chance_flags.ts";
import { defineCommand, type Given } from "./command.ts";
import { interruption } from "./signals.ts";
import { oneOf } from "./suggest.ts";

const FLAGS = {
  coach: { help: "Take ? for a hint anywhere, and review each game" },
  auto: { help: "Let the computer play" },
  bots: { value: "N", help: "Add computer players to Horses" },
  ...CHANCE_FLAGS,
  plain: { help: "Keep to the handout's dialogue" },
  record: { value: "FILE", help: "Save what is played as a transcript" },
};

type Flags = Given<typeof FLAGS>;

export default defineCommand({
  arguments: "[GAME]",
  help: ({ games }) => `Plays a game: ${Object.keys(games).join(", ")}.`,
  flags: FLAGS,

  async run([word], flags, catalog): Promise<number> {
    const named = word && await oneOf("game", word, Object.keys(catalog.games));
    const chance = chanceFrom(flags);
    const interrupted = interruption();
    const rich = !flags.plain && canDraw()
      ? (await import("../terminal/rich.ts")).richScreen(await catalog.forms())
      : undefined;

    let save = (): Promise<void> => Promise.resolve();
    const play = async (): Promise<number> => {
      const name = named || await rich?.read(PICKER) || catalog.defaultGame;
      if (!Object.hasOwn(catalog.games, name)) return 0;
      const dialogue = await dialogueFor(
        name,
        rich ?? plainScreen(),
        flags,
        catalog,
      );

      let game: Game = catalog.games[name];
      if (flags.record) {
        const { openRecording } = await import("./recording_file.ts");
        const saveText = openRecording(flags.record);
        const { Recorder } = await import("../harness/recorder.ts");
        const recorder = new Recorder(game);
        game = (...ports) => recorder.play(...ports);
        save = () => recorder.transcript({ game: name }).then(saveText);
      }
      await game(dialogue, chance);
      return 0;
    };

    try {
      return await Promise.race([play(), interrupted]);
    } catch (error) {
      if (error instanceof EndOfInput) return 0;
      if (error instanceof Interrupted) return 130;
      if (error instanceof RangeError && flags.dice) {
        throw new UserError(`--dice does not fit. ${error.message}`);
      }
      throw error;
    } finally {
      rich?.close();
      await save();
    }
  },
});

const PICKER = { prompt: "", position: { kind: "picker" }, parse: String };

async function dialogueFor(
  game: string,
  screen: Screen,
  flags: Flags,
  catalog: Catalog,
): Promise<Dialogue> {
  const { auto = false, bots, coach, plain } = flags;
  // A game that asks for its seed can have it typed by the computer.
  if (flags.seed && !auto && catalog.seedsItself[game]) {
    throw new UserError(catalog.seedsItself[game]);
  }
  if (auto || bots) {
    screen = await catalog.withComputer(screen, {
      game,
      auto,
      bots: bots ? Number(bots) : undefined,
      seed: parseSeedFlag(flags.seed) ??
        BigInt(new SeededChance().draw(1, 1e8)),
    });
  }
  if (!coach && (plain || !onTerminal())) return screen;

  const { coached } = await import("../coach/coached.ts");
  const load = async (): Promise<Coach[]> =>
    Object.values(await catalog.coaches());
  return coached(screen, load, coach ? await load() : []);
}
