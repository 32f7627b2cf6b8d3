/**
 * How each question looks on a screen that can draw: a terminal or a web page.
 * A form is made from the question's position, and no game knows of it.
 *
 * @module
 */

import type { CardPosition } from "../../lib/core/card_dialogue.ts";
import type { Question } from "../../lib/core/dialogue.ts";
import { type Form, type Option, option } from "../../lib/terminal/form.ts";
import {
  applyMove,
  type Calculator21Position,
  TARGET,
} from "../calculator21.ts";
import type { EliminationPosition } from "../elimination.ts";
import type { HorsesPosition } from "../horses/rollem.ts";
import { cardForm } from "./card.ts";
import { horsesForm, seatingForm } from "./horses.ts";
import { GUIDES } from "./rules.ts";

/** Gives the form for any question of any game. */
export function formFor(question: Question<unknown>): Form {
  const position = question.position!;
  switch (position.kind) {
    case "elimination":
      return eliminationForm(position as EliminationPosition);
    case "calculator21":
      return calculator21Form(position as Calculator21Position);
    case "card":
      return cardForm(position as CardPosition);
    case "horses":
      return horsesForm(position as HorsesPosition);
    case "horses-seating":
      return seatingForm(question);
    default:
      return MENUS[position.kind];
  }
}

function gameOption(key: string, game: string, answer: string = key): Option {
  const { name, about, rules } = GUIDES[game];
  return { key, label: name, about, rules, answers: [answer] };
}

function menu(title: string, ask: string, ...options: Option[]): Form {
  const all = [...options, option("Q", "Quit")];
  return { title, ask, control: { kind: "keys", options: all } };
}

const MENUS: Record<string, Form> = {
  "picker": menu(
    "Loaded Dice",
    "What would you like to play?",
    {
      ...option("1", "Games menu", "The assignment's own menu of four games"),
      answers: ["menu"],
    },
    ...Object.keys(GUIDES).map((game, n) => gameOption(`${n + 2}`, game, game)),
  ),
  "menu": menu(
    "Games menu",
    "Please select a game:",
    gameOption("E", "elimination"),
    gameOption("C", "calculator21"),
    gameOption("G", "crag"),
    gameOption("Y", "yacht"),
  ),
  "new-game": menu(
    "Game over",
    "Would you like to play a new game?",
    option("N", "New game"),
  ),
  "play-again": menu(
    "Game over",
    "Would you like to play the game again or play a new game?",
    option("P", "Play again"),
    option("N", "New game"),
  ),
};

function eliminationForm({ value, stepsLeft }: EliminationPosition): Form {
  return {
    title: "Elimination",
    facts: [`Value: ${value}`, `Steps left: ${stepsLeft}`],
    ask: "Your step, such as - 80 or / 50:",
    control: { kind: "line", options: [] },
    rules: GUIDES.elimination.rules,
    coached: true,
  };
}

function calculator21Form({ total, faces }: Calculator21Position): Form {
  const options = (["+", "-"] as const).flatMap((operator) =>
    [...new Set(faces)].map((face) =>
      option(
        `${operator} ${face}`,
        `makes ${applyMove(total, { operator, face })}`,
      )
    )
  );
  return {
    title: "Calculator 21",
    facts: [`Total: ${total}`, `Target: ${TARGET}`],
    faces,
    ask: "Your move:",
    control: { kind: "line", options },
    rules: GUIDES.calculator21.rules,
    coached: true,
  };
}
