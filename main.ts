/**
 * The `loaded-dice` command. It hands the games and their transcripts to a
 * command line that knows none of them.
 *
 * @module
 */

import "./lib/cli/old_deno.ts";
import {
  EXTRAS,
  GAMES,
  loadCoaches,
  loadForms,
  seat,
} from "./games/extras/games.ts";
import { main } from "./lib/cli/cli.ts";

Deno.exit(
  await main(Deno.args, {
    games: GAMES,
    defaultGame: "menu",
    seedsItself: Object.fromEntries(
      EXTRAS.map(([name, { seedsItself }]) => [name, seedsItself]),
    ),
    forms: loadForms,
    coaches: loadCoaches,
    seat,
    // As in `cli.ts`, the cast keeps a game from waiting for these to be read.
    starters: async () =>
      (await import("./games/extras/starters.ts" as string)).loadStarters(),
    bundled: async () =>
      (await import("./transcripts/index.ts" as string)).BUNDLED,
  }),
);
