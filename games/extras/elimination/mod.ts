/**
 * The extras of Elimination.
 *
 * @module
 */

import type { Extras } from "../extras.ts";
import { GamesDriver } from "../menu/game.ts";

export const elimination: Extras = {
  order: 2,
  name: "Elimination",
  about: "Bring a five-digit number to zero in four steps",
  rules: `ELIMINATION

You are given a five-digit number, and have four steps to make it exactly 0.
A step is one of these:

  - 80    Subtract any number from 0 to 99.
  / 50    Divide by a number from 1 to 99 that goes in exactly.

For example, from 20580:  - 80 is 20500,  / 50 is 410,  / 41 is 10,  - 10 is 0.

Every starting number can be won. A step that is not allowed costs nothing.`,
  play: (...ports) => new GamesDriver(...ports).elimination(),
  forms: async () => (await import("./screen.ts")).FORMS,
  coach: async () => (await import("./coach.ts")).COACH,
  starter: async () => (await import("./starter.ts" as string)).STARTER,
};
