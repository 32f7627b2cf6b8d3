/**
 * The extras of the games menu.
 *
 * @module
 */

import type { Extras } from "../extras.ts";
import { GamesDriver } from "./game.ts";

export const menu: Extras = {
  order: 1,
  name: "Games menu",
  about: "The assignment's own menu of four games",
  play: (...ports) => new GamesDriver(...ports).run(),
  forms: async () => (await import("./screen.ts")).FORMS,
  seating: async () => (await import("./seating.ts")).seating,
  starter: async () => (await import("./starter.ts" as string)).STARTER,
};
