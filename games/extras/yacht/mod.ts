/**
 * The extras of Yacht, whose forms and coach are Crag's.
 *
 * @module
 */

import { YACHT } from "../../yacht.ts";
import type { Extras } from "../extras.ts";
import { GamesDriver } from "../menu/game.ts";
import { YachtGame } from "./game.ts";

export const yacht: Extras = {
  order: 5,
  name: "Yacht",
  about: "Five dice, two rethrows, twelve ways to score",
  rules: `YACHT

In each of 12 rounds, throw five dice. Twice, you may keep any and throw the
rest again. Then score the dice in one open entry, even if that gives 0. Each
entry is used once. Aim for the highest total.

  Ones to Sixes     The sum of the dice that show that face
  Little Straight   15 for 1 2 3 4 5
  Big Straight      20 for 2 3 4 5 6
  Full House        The sum of all five, for three of one face, two of another
  Four of a Kind    The sum of four dice that match
  Choice            The sum of any five dice
  Yacht             50 for five alike`,
  play: (...ports) => new GamesDriver(...ports).yacht(),
  several: "if asked",
  forms: async () => (await import("../crag/screen.ts")).cardForms(YACHT),
  coach: async () => (await import("../crag/coach.ts")).cardCoach(YACHT),
  seating: async () =>
    (await import("../crag/seating.ts")).cardSeating(
      YACHT,
      (...ports) => new YachtGame(...ports).play(),
    ),
  starter: async () => (await import("./starter.ts" as string)).STARTER,
};
