/**
 * Gathers each kind of extra from every game in the list.
 *
 * @module
 */

import type { Coach } from "../../lib/coach/coach.ts";
import type { Computer, Screen } from "../../lib/coach/coached.ts";
import type { Game } from "../../lib/core/chance.ts";
import type { Form, FormMaker } from "../../lib/terminal/form.ts";
import { UserError } from "../../lib/user_error.ts";
import type { Extras } from "./extras.ts";
import * as list from "./list.ts";

/** The name of a built-in game. */
export type GameName = keyof typeof list;

/** Each game's name and extras, in order. */
export const EXTRAS: readonly [string, Extras][] = Object.entries(list)
  .sort(([, a], [, b]) => a.order - b.order);

/** The games. One from the menu ends with its new-game question. */
export const GAMES: Readonly<Record<GameName, Game>> = Object.fromEntries(
  EXTRAS.map(([name, { play }]) => [name, play]),
) as Record<GameName, Game>;

const PICKER: Form = {
  title: "Loaded Dice",
  ask: "What would you like to play?",
  control: {
    kind: "keys",
    options: [
      ...EXTRAS.map(([game, { name, about, rules }], index) => (
        { key: `${index + 1}`, label: name, about, rules, answers: [game] }
      )),
      { key: "Q", label: "Quit", answers: ["Q"] },
    ],
  },
};

/** Gives the form for any question, with the rules of the game that asks it. */
export async function loadForms(): Promise<FormMaker> {
  const games = await Promise.all(
    EXTRAS.map(async ([, { rules, forms }]) => ({ rules, ...await forms() })),
  );
  return (question) => {
    const position = question.position!;
    if (position.kind === "picker") return PICKER;
    const { rules, formFor } = games.find(({ covers }) => covers(position))!;
    return { rules, ...formFor(position, question) };
  };
}

let coaches: Promise<Record<string, Coach>> | undefined;

/** Gives the same coaches each time, since they remember what they have solved. */
export function loadCoaches(): Promise<Readonly<Record<string, Coach>>> {
  return coaches ??= Promise.all(
    EXTRAS.filter(([, { coach }]) => coach)
      .map(async ([name, { coach }]) => [name, await coach!()]),
  ).then(Object.fromEntries);
}

/** Lets the computer answer its own questions, and passes on the rest. */
export async function withComputer(
  screen: Screen,
  computer: Computer,
): Promise<Screen> {
  const { takesBots, seating } = list[computer.game as GameName];
  if (computer.bots !== undefined && !takesBots) {
    throw new UserError(
      "Only Horses has several players: play horses --bots N",
    );
  }
  const { answering, bestPlay } = await import("../../lib/coach/computer.ts");
  const best = bestPlay(Object.values(await loadCoaches()));
  return seating
    ? (await seating())(screen, best, computer)
    : answering(screen, best);
}
