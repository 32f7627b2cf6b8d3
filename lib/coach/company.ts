/**
 * Who sits down to a game.
 *
 * @module
 */

import type { Game } from "../core/chance.ts";
import type { Question } from "../core/dialogue.ts";
import { UserError } from "../user_error.ts";
import type { Answers } from "./computer.ts";
import type { Screen } from "./screen.ts";

export interface Company {
  readonly game: string;
  /** Whether the computer answers every question. */
  readonly auto?: boolean;
  /** How many people play. They go first. */
  readonly players?: number;
  /** How many computers play. */
  readonly bots?: number;
  /** Whether those can be beaten by better play. */
  readonly easy?: boolean;
  /** What the computer types, if a game asks it for a seed. */
  readonly seed: bigint;
  /** Whether the screen shows forms, and so may ask what a handout does not. */
  readonly hasForms?: boolean;
  /** Whether a transcript is being made, which holds one game as it is set. */
  readonly isRecorded?: boolean;
}

/** A game, and the screen to play it on. */
export interface SeatedGame {
  readonly game: Game;
  readonly screen: Screen;
}

/** Seats a company, where a game needs more than a coach's answers. */
export type Seating = (
  table: SeatedGame,
  company: Company,
  computer: (question: Question<unknown>, easy?: boolean) => Promise<Answers>,
) => SeatedGame;

/** Refuses more players than a game has seats for. */
export function checkSeats(
  { auto, players, bots }: Company,
  seats: number,
): void {
  const check = (
    flag: string,
    count: number | undefined,
    low: number,
    high: number,
  ): void => {
    if (count === undefined) return;
    if (Number.isInteger(count) && low <= count && count <= high) return;
    throw new UserError(
      `--${flag} takes a whole number from ${low} to ${high}, since people and computers share ${seats} seats.`,
    );
  };
  if (auto && players !== undefined) {
    throw new UserError(
      "With --auto no people play. Count the computers with --bots.",
    );
  }
  check("bots", bots, auto ? 2 : 1, auto ? seats : seats - 1);
  check("players", players, 1, seats - (bots ?? 0));
}

const NEW_GAME = { prompt: "", position: { kind: "new-game" }, parse: String };

/** Offers another game after each, where there is a form to ask it with. */
export function repeated(game: Game, company: Company): Game {
  if (company.auto || company.isRecorded || !company.hasForms) return game;
  return async (dialogue, chance) => {
    do {
      await game(dialogue, chance);
    } while (await dialogue.read(NEW_GAME) === "N");
  };
}
