/**
 * The forms of Horses.
 *
 * @module
 */

import {
  type Form,
  type Forms,
  option,
  type Reply,
} from "../../../lib/terminal/form.ts";
import { beats, scoreOf, scoreText } from "../../horses/horses_player.ts";
import type { HorsesPosition, SeatingPosition } from "./game.ts";

export const FORMS: Forms<HorsesPosition | SeatingPosition> = {
  covers: ({ kind }) => kind === "horses" || kind === "horses-seating",
  formFor: (position, { prompt }) =>
    position.kind === "horses"
      ? horsesForm(position)
      : seatingForm(position, prompt.trim()),
};

/** Gives what to type, from this question on, to keep some dice. */
export function answersToKeep(
  { asking }: HorsesPosition,
  kept: readonly boolean[],
): string[] {
  const numbers = [...kept.keys()].filter((die) => kept[die]).map((die) =>
    die + 1
  );
  return [
    ...asking === "finished" ? ["No"] : [],
    String(numbers.length),
    ...numbers.length > 0 ? [numbers.join(" ")] : [],
    "Y",
  ];
}

/** Asks who is playing, and for the good-luck number. */
function seatingForm({ asking }: SeatingPosition, ask: string): Form {
  return {
    title: "Horses",
    ask,
    control: { kind: "line", options: [], log: (line) => `${ask} ${line}` },
    // A name may have an R in it.
    ...asking === "name" && { rules: undefined },
  };
}

/** Asks a player to roll, whether to stand, or which dice to keep. */
function horsesForm(position: HorsesPosition): Form {
  const { asking, standing, faces, rollsTaken, maxTurns } = position;
  const { best, tied } = standing;
  const name = standing.names[standing.player].replace(/(?<=^.{30}).+/u, "…");
  const toBeat = best.count === 0 ? "none yet" : scoreText(best);
  const shared = {
    title: "Horses",
    facts: [
      `Score to beat: ${toBeat}${tied ? " (tied)" : ""}`,
      `Rolls left: ${maxTurns - rollsTaken}`,
      `Still in: ${standing.inGame.length}`,
    ],
    coached: true,
  };
  if (asking === "roll") {
    const options = [{ key: "Enter", label: "Roll", answers: [""] }];
    return {
      ...shared,
      ask: `${name} has the dice.`,
      control: { kind: "keys", options },
    };
  }

  const score = scoreOf(faces);
  const has = `${name} has ${scoreText(score)}.`;
  if (asking === "finished" && beats(score, best)) {
    const limit = rollsTaken === 1 ? "1 roll" : `${rollsTaken} rolls`;
    const options = [
      {
        ...option("Y", "Yes", `Stand, and set the limit at ${limit}`),
        answers: ["Yes"],
      },
      {
        ...option("N", "No", "Keep some dice and roll again"),
        answers: ["No"],
      },
    ];
    return {
      ...shared,
      faces,
      ask: `${has} Finished?`,
      control: { kind: "keys", options },
    };
  }

  const reply = (kept: readonly boolean[]): Reply => ({
    // The last answer is the Enter that rolls.
    answers: [...answersToKeep(position, kept), ""],
    log: `${name} had ${faces.join(" ")}, and kept ${
      faces.filter((_, die) => kept[die]).join(" ") || "none"
    }.`,
  });
  const ask = `${has} Tick the dice to keep.`;
  return { ...shared, faces, ask, control: { kind: "ticks", reply } };
}
