/**
 * The forms of the menu's three questions.
 *
 * @module
 */

import {
  type Form,
  type Forms,
  type Option,
  option,
} from "../../../lib/terminal/form.ts";
import { calculator21 } from "../calculator21/mod.ts";
import { crag } from "../crag/mod.ts";
import { elimination } from "../elimination/mod.ts";
import type { Extras } from "../extras.ts";
import { yacht } from "../yacht/mod.ts";
import type { MenuPosition } from "./game.ts";

export const FORMS: Forms<MenuPosition> = {
  covers: ({ kind }) => kind in MENUS,
  formFor: ({ kind }) => MENUS[kind],
};

function gameOption(key: string, { name, about, rules }: Extras): Option {
  return { ...option(key, name, about), rules };
}

function menu(title: string, ask: string, ...options: Option[]): Form {
  const all = [...options, option("Q", "Quit")];
  return { title, ask, control: { kind: "keys", options: all } };
}

const MENUS: Record<MenuPosition["kind"], Form> = {
  "menu": menu(
    "Games menu",
    "Please select a game:",
    gameOption("E", elimination),
    gameOption("C", calculator21),
    gameOption("G", crag),
    gameOption("Y", yacht),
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
