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
    starters: async () =>
      (await import("./games/starters/starters.ts")).STARTERS,
    bundled: async () => (await import("./transcripts/index.ts")).BUNDLED,
  }),
);
