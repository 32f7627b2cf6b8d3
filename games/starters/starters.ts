/**
 * The starter for each task.
 *
 * @module
 */

import { LIBRARY } from "../../lib/starter/library.ts";
import type { Files, Starter } from "../../lib/starter/starter.ts";
import { BUNDLED } from "../../transcripts/index.ts";
import { GUIDES } from "../screens/rules.ts";
import { HINTS } from "./hints.ts";
import newGame from "./new_game.transcript" with { type: "text" };
import playAgain from "./play_again.transcript" with { type: "text" };
import { SOURCES } from "./sources.ts";

function modules(...names: string[]): Files {
  const all = { ...LIBRARY, ...SOURCES };
  return Object.fromEntries(names.map((name) => [name, all[name]]));
}

/** Gives a task's reference transcripts, which are numbered by difficulty. */
function reference(task: string): [string, string][] {
  const prefix = `reference/${task}/`;
  return Object.entries(BUNDLED)
    .filter(([path]) => path.startsWith(prefix))
    .map(([path, text]) => [path.slice(prefix.length), text]);
}

function starter(
  task: string,
  title: string,
  game: string,
  ...names: string[]
): Starter {
  const ours = reference(task);
  const samples = Object.entries(BUNDLED)
    .filter(([path]) => path.startsWith(`samples/${task}`))
    .map(([, text], n) => [
      `${ours.length + n + 1}-sample-run.transcript`,
      // The new-game question is the menu's to ask.
      text.replace(/^Would you like[^]*/m, "...\n"),
    ]);
  return {
    title,
    brief: GUIDES[task].rules.replace(/^.*\n\n/, "").replace(/^ {2}/gm, "    "),
    hints: HINTS[task],
    modules: modules(...names),
    game: `(dialogue, chance) =>\n  ${game}`,
    transcripts: Object.fromEntries([...ours, ...samples]),
    suite: `games-menu/${task}`,
    program: "GamesDriver",
  };
}

/** The starters, by task. */
export const STARTERS: Readonly<Record<string, Starter>> = {
  menu: {
    title: "Task 1: the games menu",
    brief:
      `Show the menu, and call a method of its own for the game that is chosen. Go on
until the choice is Q. Any other choice gets a message and the menu again, and
every letter works in either case.

For now each game only says that it is not implemented. After a game, ask whether
to play a new one; Q then goes back to the menu. After a lost Elimination, and
only then, also offer to play the same game again.`,
    hints: HINTS.menu,
    modules: modules("games_driver.ts"),
    placeholders: SOURCES["placeholders.ts"],
    game: "(dialogue, chance) =>\n  new GamesDriver(dialogue, chance).run()",
    transcripts: {
      ...Object.fromEntries(
        reference("menu").filter(([name]) => /^[123]-/.test(name)),
      ),
      "4-new-game.transcript": newGame,
      "5-play-again.transcript": playAgain,
    },
    suite: "games-menu/menu",
    program: "GamesDriver",
    unfinished: {
      elimination: "Elimination is not implemented",
      calculator21: "Calculator 21 is not implemented",
      crag: "Crag is not implemented",
      yacht: "Yacht is not implemented",
    },
  },
  elimination: starter(
    "elimination",
    "Task 2: Elimination",
    "playElimination(dialogue, drawStartingValue(chance))",
    "elimination.ts",
  ),
  calculator21: starter(
    "calculator21",
    "Task 3: Calculator 21",
    "playCalculator21(dialogue, chance)",
    ...["die.ts", "calculator21.ts"],
  ),
  crag: starter(
    "crag",
    "Task 4: Crag",
    "new CragGame(dialogue, chance).play()",
    "crag.ts",
  ),
  yacht: starter(
    "yacht",
    "Task 5: Yacht",
    "new YachtGame(dialogue, chance).play()",
    "yacht.ts",
  ),
  horses: {
    ...starter(
      "horses",
      "Horses",
      "playHorses(dialogue, chance)",
      ...["integer_pair.ts", "selectable_dice.ts", "horses_player.ts"],
      ...["answers.ts", "rollem.ts", "horses.ts"],
    ),
    suite: "horses",
    program: "Horses",
  },
};
