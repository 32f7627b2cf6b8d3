/**
 * Gathers each kind of extra from every game in the list.
 *
 * @module
 */

import type { Coach } from "../../lib/coach/coach.ts";
import type { Company, SeatedGame, Seating } from "../../lib/coach/company.ts";
import type { Screen } from "../../lib/coach/screen.ts";
import type { Game } from "../../lib/core/chance.ts";
import type { Form, FormMaker, Option } from "../../lib/terminal/form.ts";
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

/** An answer is a game's name, with `easy` after it for an opponent. */
const PICKER: Form = {
  title: "Loaded Dice",
  ask: "What would you like to play?",
  control: {
    kind: "keys",
    options: [
      ...EXTRAS.map(([game, { name, about, rules }]) => (
        { label: name, about, rules, answers: [game] }
      )),
      ...EXTRAS.filter(([, { several }]) => several === "if asked")
        .map(([game, { name, rules }]) => ({
          label: `${name} for two`,
          about: "Against a computer that can be beaten",
          rules,
          answers: [`${game} easy`],
        })),
    ].map((option, index): Option => ({ key: `${index + 1}`, ...option }))
      .concat({ key: "Q", label: "Quit", answers: ["Q"] }),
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

/** Seats people and computers at a game. One who plays alone loads nothing for it. */
export async function seat(
  screen: Screen,
  company: Company,
): Promise<SeatedGame> {
  const { play: game, several, seating } = list[company.game as GameName];
  const { auto, players, easy } = company;
  const bots = company.bots ?? (easy && !auto ? 1 : undefined);
  const isAsked = easy || bots !== undefined || players !== undefined;
  if (isAsked && !several) {
    const names = EXTRAS.filter(([, each]) => each.several).map(([name]) =>
      name
    );
    throw new UserError(
      `Only these have several players: ${names.join(", ")}.`,
    );
  }
  if (!auto && !isAsked && !(several === "always" && company.hasForms)) {
    return { game, screen };
  }

  const { answering, computersAnswers } = await import(
    "../../lib/coach/computer.ts"
  );
  const computer: Parameters<Seating>[2] = async (question, isEasy = easy) =>
    computersAnswers(Object.values(await loadCoaches()), question, isEasy);
  return seating
    ? (await seating())({ game, screen }, { ...company, bots }, computer)
    : { game, screen: answering(screen, computer) };
}
