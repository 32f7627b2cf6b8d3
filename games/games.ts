/**
 * Every game, under the name that `play` and a transcript's header call it by.
 *
 * @module
 */

import type { Game } from "../lib/core/chance.ts";
import { GamesDriver } from "./games_driver.ts";
import { playHorses } from "./horses/horses.ts";

/** The name of a built-in game. */
export type GameName =
  | "menu"
  | "elimination"
  | "calculator21"
  | "crag"
  | "yacht"
  | "horses";

/** The games. One from the menu ends with its new-game question. */
export const GAMES: Readonly<Record<GameName, Game>> = {
  menu: (...ports) => new GamesDriver(...ports).run(),
  elimination: (...ports) => new GamesDriver(...ports).elimination(),
  calculator21: (...ports) => new GamesDriver(...ports).calculator21(),
  crag: (...ports) => new GamesDriver(...ports).crag(),
  yacht: (...ports) => new GamesDriver(...ports).yacht(),
  horses: playHorses,
};
