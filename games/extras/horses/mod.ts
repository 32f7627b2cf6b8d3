/**
 * The extras of Horses.
 *
 * @module
 */

import type { Extras } from "../extras.ts";
import { playHorses } from "./game.ts";

export const horses: Extras = {
  order: 6,
  name: "Horses",
  about: "A bar game: the last one in pays",
  rules: `HORSES

In a turn, everyone who is still in rolls five dice. The best score is safe and
drops out; if it is tied, nobody does. The last player left buys the drinks.

A score is your largest group of matching dice, and 1s are wild: 5 6 3 5 1 is
three 5s. More dice beat fewer, and then the higher face wins.

The first player may roll three times, keeping any dice between rolls. Whoever
holds the best score sets the limit: stand after one roll, and the others get
only one. You may stand early only when you have beaten the best score.

The good-luck number is the seed of the dice.`,
  play: playHorses,
  seedsItself: "Horses takes its seed from the good-luck number, not --seed.",
  several: "always",
  forms: async () => (await import("./screen.ts")).FORMS,
  coach: async () => (await import("./coach.ts")).COACH,
  seating: async () => (await import("./seating.ts")).seating,
  starter: async () => (await import("./starter.ts" as string)).STARTER,
};
