/**
 * The starter, and its hints, which serve any language.
 *
 * @module
 */

import type { StarterData } from "../../../lib/starter/starter.ts";
import elimination from "../../elimination.ts" with { type: "text" };
import { JAVA } from "../menu/java.ts";

export const STARTER: StarterData = {
  title: "Task 2: Elimination",
  hints: [
    "What are the smallest and largest numbers that have five digits?",
    "If you take off the first character and trim the rest, what should be left of `- 80` and of `/41`?",
    "What does the remainder of an exact division equal? What must you rule out before you ask?",
    "Should a refused line use up a step? Where must the count change, if not?",
    "There are two ways for the game to end. Does your loop test both?",
  ],
  modules: { "elimination.ts": elimination },
  game:
    "(dialogue, chance) =>\n  new Elimination(dialogue, drawStartingValue(chance)).play()",
  suite: "games-menu/elimination",
  program: "GamesDriver",
  java: JAVA,
  steps: [
    ["Pick the starting value, and play good steps to a win.", [1, 2, 3, 4]],
    ["Ignore each kind of bad line.", [5, 6, 7, 8, 9]],
    ["Add losing, and the questions that follow a game.", [10, 11, 12]],
  ],
};
