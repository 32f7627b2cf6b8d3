/**
 * The forms of Horses.
 *
 * @module
 */

import { SeededChance } from "../../../lib/core/seeded_chance.ts";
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
  formFor: (position) =>
    position.kind === "horses" ? horsesForm(position) : seatingForm(position),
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

/** What is offered to somebody who sits down alone. The answer is an index. */
export const OPPONENTS = [
  { label: "An easy computer", bots: 1, easy: true },
  { label: "Two easy computers", bots: 2, easy: true },
  { label: "A perfect computer", bots: 1, easy: false },
  { label: "Two perfect computers", bots: 2, easy: false },
];

/** Numbers a name that somebody at the table already has. */
export function distinct(name: string, names: readonly string[]): string {
  const taken = new Set(names.map((each) => each.toLowerCase()));
  let free = name;
  for (let n = 2; taken.has(free.toLowerCase()); n++) free = `${name} (${n})`;
  return free;
}

/** Asks who is playing, and for the good-luck number. Enter answers each. */
function seatingForm({ asking, names = [] }: SeatingPosition): Form {
  const title = "Horses";
  const line = (
    ask: string,
    blank: string,
    reply?: (line: string) => Reply,
  ): Form => (
    { title, ask, control: { kind: "line", options: [], blank, reply } }
  );
  if (asking === "players") return line("How many people are playing?", "1");
  if (asking === "company") {
    const options = OPPONENTS.map(({ label }, index) => (
      { key: `${index + 1}`, label, answers: [`${index}`] }
    ));
    return {
      title,
      ask: "Who will you play against?",
      control: { kind: "keys", options },
    };
  }
  if (asking === "good-luck") {
    const lucky = String(new SeededChance().draw(1, 999999));
    return line("Good-luck number:", lucky, (number) => (
      { answers: [number], log: `The good-luck number is ${number}.` }
    ));
  }

  const seat = names.length + 1;
  const form = line(`Name of player ${seat}:`, `Player ${seat}`, (typed) => {
    const name = distinct(typed, names);
    return { answers: [name], log: `${name} sits down.` };
  });
  // A name may have an R in it.
  return { ...form, rules: undefined };
}

/** Asks a player to roll, whether to stand, or which dice to keep. */
function horsesForm(position: HorsesPosition): Form {
  const { asking, standing, faces, rollsTaken, maxTurns } = position;
  const { best, tied } = standing;
  const name = standing.names[standing.player].replace(
    /(?<=^.{26}).{2,}(?=.{3}$)/u,
    "…",
  );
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
    // No form shows a last roll, so the log must say whose it is.
    const log = rollsTaken + 1 === maxTurns ? `${name} rolls:` : undefined;
    const options = [{ key: "Enter", label: "Roll", answers: [""], log }];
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
        log: `${name} stands on ${faces.join(" ")}.`,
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
  return {
    ...shared,
    faces,
    ask,
    control: { kind: "ticks", options: [], reply },
  };
}
