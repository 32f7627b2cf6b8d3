/**
 * The extras of Crag.
 *
 * @module
 */

import { CRAG } from "../../crag.ts";
import type { Extras } from "../extras.ts";
import { GamesDriver } from "../menu/game.ts";
import { CragGame } from "./game.ts";

export const crag: Extras = {
  order: 4,
  name: "Crag",
  about: "Three dice, one rethrow, thirteen ways to score",
  rules: `CRAG

In each of 13 rounds, throw three dice. Keep any, and throw the rest once more.
Then score the dice in one open entry, even if that gives 0. Each entry is used
once. Aim for the highest total.

  Ones to Sixes     The sum of the dice that show that face
  Odd Straight      20 for 1 3 5
  Even Straight     20 for 2 4 6
  Low Straight      20 for 1 2 3
  High Straight     20 for 4 5 6
  Three of a kind   25
  Thirteen          26 for a sum of 13 with no pair
  Crag              50 for a sum of 13 with a pair`,
  play: (...ports) => new GamesDriver(...ports).crag(),
  several: "if asked",
  forms: async () => (await import("./screen.ts")).cardForms(CRAG),
  coach: async () => (await import("./coach.ts")).cardCoach(CRAG),
  seating: async () =>
    (await import("./seating.ts")).cardSeating(
      CRAG,
      (...ports) => new CragGame(...ports).play(),
    ),
  starter: async () => (await import("./starter.ts" as string)).STARTER,
};
