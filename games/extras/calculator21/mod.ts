/**
 * The extras of Calculator 21.
 *
 * @module
 */

import type { Extras } from "../extras.ts";
import { GamesDriver } from "../menu/game.ts";

export const calculator21: Extras = {
  order: 3,
  name: "Calculator 21",
  about: "Add and subtract dice to land on exactly 21",
  rules: `CALCULATOR 21

Your total starts at 0. Each move throws two dice. Pick one of them, and add it
to your total or subtract it.

You win when the total is exactly 21. You may go past it and come back. The
fewer moves you take, the better.`,
  play: (...ports) => new GamesDriver(...ports).calculator21(),
  forms: async () => (await import("./screen.ts")).FORMS,
  coach: async () => (await import("./coach.ts")).COACH,
  starter: async () => (await import("./starter.ts" as string)).STARTER,
};
