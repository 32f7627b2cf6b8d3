/**
 * The starter, and its hints, which serve any language.
 *
 * @module
 */

import type { StarterData } from "../../../lib/starter/starter.ts";
import gamesDriver from "../../games_driver.ts" with { type: "text" };
import quit from "../../../transcripts/reference/menu/1-quit.transcript" with {
  type: "text",
};
import invalidChoice from "../../../transcripts/reference/menu/2-invalid-choice.transcript" with {
  type: "text",
};
import endOfInput from "../../../transcripts/reference/menu/3-end-of-input.transcript" with {
  type: "text",
};
import newGame from "./new_game.transcript" with { type: "text" };
import placeholders from "./placeholders.ts" with { type: "text" };
import playAgain from "./play_again.transcript" with { type: "text" };
import { JAVA } from "./java.ts";

export const STARTER: StarterData = {
  title: "Task 1: the games menu",
  hints: {
    "GamesDriver.constructor": [
      "Which fields does the class declare? What should each of them hold?",
    ],
    "GamesDriver.run": [
      "How many times is the menu shown? What is the only thing that stops it?",
    ],
    "GamesDriver.displayMenu": [
      "The choice is typed on the same line as the prompt. Should the prompt end its line?",
    ],
    "GamesDriver.askForLetter": [
      "You cannot know how many tries the player will need. What is the only thing that should end the loop?",
      "`parseLetter` gives one of two things. What must happen for each?",
    ],
    "parseLetter": [
      "If you turn the answer into a capital first, how many comparisons are left?",
    ],
    "invalid-choice": [
      "If you turn the answer into a capital first, how many comparisons are left?",
      "After a letter that is not on the menu, which two things are printed?",
    ],
    "new-game": [
      "A game is always played once before the question is asked. Which kind of loop tests at the end?",
    ],
    "play-again": [
      "For P to keep the starting value, who must remember it: the game, or its caller?",
    ],
    "games_driver.ts": [
      "Which other method already does a part of this job?",
      "The menu and both play-again questions each want one letter from a list. Could one method ask all three?",
    ],
  },
  modules: { "games_driver.ts": gamesDriver },
  game: "(dialogue, chance) =>\n  new GamesDriver(dialogue, chance).run()",
  suite: "games-menu/menu",
  program: "GamesDriver",
  java: JAVA,
  steps: [
    {
      work: "Show the menu, and stop at Q.",
      runs: [1, 2, 3],
      topics: ["GamesDriver.run", "GamesDriver.displayMenu"],
    },
    {
      work: "Refuse any other choice, and call a method for each game.",
      runs: [4, 5, 6, 7, 8, 9],
      entering: [5, 6, 7, 8, 9],
      topics: ["invalid-choice"],
    },
  ],
  brief:
    `Show the menu, and call a method of its own for the game that is chosen. Go on
until the choice is Q. Any other choice gets a message and the menu again, and
every letter works in either case. This is the menu:

    *************************
    GAMES MENU
    ----------

    E) Elimination
    C) Calculator 21
    G) Crag
    Y) Yacht

    Q) Quit
    *************************
    Please select a game:

For now each game only says that it is not implemented. After a game, ask whether
to play a new one; Q then goes back to the menu. After a lost Elimination, and
only then, also offer to play the same game again.`,
  placeholders,
  transcripts: {
    "1-quit.transcript": quit,
    "2-invalid-choice.transcript": invalidChoice,
    "3-end-of-input.transcript": endOfInput,
    "4-new-game.transcript": newGame,
    "5-play-again.transcript": playAgain,
  },
  unfinished: {
    elimination: "Elimination is not implemented",
    calculator21: "Calculator 21 is not implemented",
    crag: "Crag is not implemented",
    yacht: "Yacht is not implemented",
  },
};
