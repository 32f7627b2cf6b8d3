/**
 * `play`: plays a game. Between it and the screen stand, if they are wanted, a
 * recorder, the computer's players and a coach, in that order.
 *
 * @module
 */

import type { Coach } from "../coach/coach.ts";
import type { Screen } from "../coach/screen.ts";
import { EndOfInput } from "../core/dialogue.ts";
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
  players: { value: "N", help: "How many people play Crag, Yacht or Horses" },
  bots: { value: "N", help: "Add computer players to one of those" },
  easy: { help: "Make the computer easier to beat. Alone, it adds one." },
  auto: { help: "Let the computer play" },
  resume: { help: "Go on with the game that you left" },
  ...CHANCE_FLAGS,
  plain: { help: "Keep to the handout's dialogue" },
  record: { value: "FILE", help: "Save what is played as a transcript" },
};

type PlayFlags = Given<typeof FLAGS>;

export default defineCommand({
  arguments: "[GAME]",
  help: ({ games }) => `Plays a game: ${Object.keys(games).join(", ")}.`,
  flags: FLAGS,

  async run([word], given, catalog): Promise<number> {
    const named = word && await oneOf("game", word, Object.keys(catalog.games));
    chanceFrom(given); // A bad flag is refused before anything is drawn.
    const interrupted = interruption();
    const isRich = !given.plain && canDraw();
    if (given.resume && (!isRich || !named || Object.keys(given).length > 1)) {
      throw new UserError(
        "--resume needs the game's name and a terminal of 80 by 22, and takes no other flag.",
      );
    }
    const rich = isRich
      ? new (await import("./play_rich.ts")).RichPlay(await catalog.forms())
      : undefined;

    let save = (): Promise<void> => Promise.resolve();
    let dice: string | undefined;
    const play = async (): Promise<number> => {
      const picked = named || await rich?.pick() || catalog.defaultGame;
      const [name, how] = picked.split(" ");
      if (!Object.hasOwn(catalog.games, name)) return 0;
      // A game that asks for its seed can have it typed by the computer.
      if (given.seed && !given.auto && catalog.seedsItself[name]) {
        throw new UserError(catalog.seedsItself[name]);
      }
      const seed = given.seed ?? String(new SeededChance().draw(1, 2e9));
      const isResumed = given.resume || how === "resume" ||
        !given.auto && await rich?.wantsKept(name);
      const fresh: PlayFlags = isResumed
        ? { resume: true }
        : { ...given, seed, ...how && { easy: true } };
      const { flags, screen } = rich?.sit(name, fresh) ??
        { flags: fresh, screen: plainScreen() };

      dice = flags.dice;

      const table = await catalog.seat(
        await withCoach(screen, flags, catalog),
        {
          game: name,
          auto: flags.auto,
          easy: flags.easy,
          players: flags.players ? Number(flags.players) : undefined,
          bots: flags.bots ? Number(flags.bots) : undefined,
          seed: parseSeedFlag(flags.seed)!,
          hasForms: Boolean(rich),
          isRecorded: Boolean(flags.record),
        },
      );
      let { game } = table;
      if (fresh.record) {
        const { openRecording } = await import("./recording_file.ts");
        const saveText = openRecording(fresh.record);
        const { Recorder } = await import("../transcript/recorder.ts");
        const recorder = new Recorder(game);
        game = (...ports) => recorder.play(...ports);
        save = () => recorder.transcript({ game: name }).then(saveText);
      }
      await game(table.screen, chanceFrom(flags));
      return 0;
    };

    try {
      return await Promise.race([play(), interrupted]);
    } catch (error) {
      if (error instanceof EndOfInput) return 0;
      if (error instanceof Interrupted) return 130;
      if (error instanceof RangeError && dice) {
        throw new UserError(`--dice does not fit. ${error.message}`);
      }
      throw error;
    } finally {
      rich?.close();
      await save();
    }
  },
});

async function withCoach(
  screen: Screen,
  { coach, plain }: PlayFlags,
  catalog: Catalog,
): Promise<Screen> {
  if (!coach && (plain || !onTerminal())) return screen;
  const { coached } = await import("../coach/coached.ts");
  const load = async (): Promise<Coach[]> =>
    Object.values(await catalog.coaches());
  return coached(screen, load, coach ? await load() : []);
}
