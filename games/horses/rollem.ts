/**
 * One player's go with the dice in Horses: roll, keep some, roll again.
 *
 * @module
 */

import { ask, type Dialogue } from "../../lib/core/dialogue.ts";
import type { Faces } from "../../lib/core/faces.ts";
import {
  parseDieNumbers,
  parseFinished,
  parseKeepCount,
  parseYesOrNo,
} from "./answers.ts";
import { beats, type Score, scoreOf } from "./horses_player.ts";
import type { SelectableDice } from "./selectable_dice.ts";

/** How a turn stands when the dice reach a player. */
export interface Standing {
  /** Everybody's name, in the order they were entered. */
  readonly names: readonly string[];
  /** The indexes, in `names`, of those who are still in the game. */
  readonly inGame: readonly number[];
  /** The index of the player who has the dice. */
  readonly player: number;
  /** The best score of this turn so far. Its count is 0 until one is made. */
  readonly best: Score;
  /** Whether more than one player has made that score. */
  readonly tied: boolean;
}

/** Where a go stands at each of its five questions. */
export type HorsesPosition = {
  kind: "horses";
  asking: "roll" | "finished" | "keep" | "die-numbers" | "confirm";
  standing: Standing;
  faces: Faces;
  kept: readonly boolean[];
  rollsTaken: number;
  maxTurns: number;
};

/** Gives the position at this moment, for one of the questions. */
type Now = (asking: HorsesPosition["asking"]) => HorsesPosition;

/**
 * Lets a player roll up to `maxTurns` times, and returns how many rolls they
 * took. The final roll is left showing on `dice`.
 *
 * Any line rolls the dice: the `__` in the sample runs is the Enter key. As in
 * those runs, `Finished` is asked whenever a roll is left. But the rules say
 * that a player who has not beaten the best score must go on, and the
 * handout's `rollem(name, dice, maxTurns)` cannot know that score. Ours takes
 * it in a further argument, `standing`.
 */
export async function rollem(
  dialogue: Dialogue,
  name: string,
  dice: SelectableDice,
  maxTurns: number,
  standing: Standing,
): Promise<number> {
  let rollsTaken = 0;
  const now: Now = (asking) => ({
    kind: "horses",
    asking,
    standing,
    faces: dice.getFaces(),
    kept: dice.getKept(),
    rollsTaken,
    maxTurns,
  });

  dice.keep([]);
  while (true) {
    await ask(dialogue, {
      prompt: rollsTaken === 0 ? `${name} rolls the dice: ` : "Roll the dice: ",
      position: now("roll"),
      parse: () => "anything will do",
    });
    dice.roll();
    rollsTaken++;
    showDice(dialogue, `The roll is ${dice.getFaces().join(" ")}`, dice);

    if (rollsTaken === maxTurns) {
      dialogue.say("There are no more rolls left.");
      return rollsTaken;
    }
    const mayStop = beats(scoreOf(dice.getFaces()), standing.best);
    const finished = await ask(dialogue, {
      prompt: "Finished (Yes, No)? ",
      position: now("finished"),
      parse: (answer) => parseFinished(answer, mayStop),
    });
    if (finished) return rollsTaken;

    await selectDice(dialogue, dice, now);
  }
}

/**
 * Asks which dice to keep and shows them, in place order, until the player
 * says that the selection is right. A die kept before may be let go now.
 */
async function selectDice(
  dialogue: Dialogue,
  dice: SelectableDice,
  now: Now,
): Promise<void> {
  let selectionOk = false;
  while (!selectionOk) {
    const dieNumbers = await askForDieNumbers(dialogue, now);
    dice.keep(dieNumbers);

    const faces = dieNumbers.map((dieNumber) => dice.getFaces()[dieNumber - 1]);
    const selection = faces.length === 0
      ? "You have chosen to roll all the dice again."
      : `Here are the dice you are keeping: ${faces.join(" ")}`;
    showDice(dialogue, selection, dice);

    selectionOk = await ask(dialogue, {
      prompt: "Selection OK (Y or N)? ",
      position: now("confirm"),
      parse: parseYesOrNo,
    });
  }
}

/** Asks how many dice to keep and then, unless that is none, which ones. */
async function askForDieNumbers(
  dialogue: Dialogue,
  now: Now,
): Promise<number[]> {
  const count = await ask(dialogue, {
    prompt: "How many dice do you want to keep? ",
    position: now("keep"),
    parse: parseKeepCount,
  });
  if (count === 0) return [];

  return await ask(dialogue, {
    prompt: "Enter die numbers (1 through 5) you want to keep: ",
    position: now("die-numbers"),
    parse: (answer) => parseDieNumbers(answer, count),
  });
}

/** Says a line about the dice, with a view of them for screens that draw. */
function showDice(
  dialogue: Dialogue,
  text: string,
  dice: SelectableDice,
): void {
  const faces = dice.getFaces();
  dialogue.say(text, { kind: "dice", faces, kept: dice.getKept() });
}
