/**
 * The `loaded-dice` command. It hands the games and their transcripts to a
 * command line that knows none of them.
 *
 * @module
 */

import { GAMES } from "./games/games.ts";
import { main } from "./lib/cli/cli.ts";

Deno.exit(
  await main(Deno.args, {
    games: GAMES,
    defaultGame: "menu",
    seedsItself: {
      horses: "Horses takes its seed from the good-luck number, not --seed.",
    },
    forms: async () => (await import("./games/screens/forms.ts")).formFor,
    coaches: async () => (await import("./games/coaches/coaches.ts")).COACHES,
    withComputer: async (...args) =>
      (await import("./games/coaches/computer.ts")).withComputer(...args),
    // As in `cli.ts`, the cast keeps a game from waiting for these to be read.
    starters: async () =>
      (await import("./games/starters/starters.ts" as string)).STARTERS,
    bundled: async () =>
      (await import("./transcripts/index.ts" as string)).BUNDLED,
  }),
);
