/**
 * Seats computer players at a game of Horses.
 *
 * @module
 */

import { answering, type Seating } from "../../../lib/coach/computer.ts";
import {
  ask,
  type Question,
  Refusal,
  wholeNumber,
} from "../../../lib/core/dialogue.ts";
import { UserError } from "../../../lib/user_error.ts";
import { MAX_COACHED_PLAYERS } from "./coach.ts";
import type { HorsesPosition, SeatingPosition } from "./game.ts";

/** How many sit down when the computer is not told. */
const USUAL_TABLE = 3;

export const seating: Seating = (screen, best, computer) => {
  const { auto, seed, bots = USUAL_TABLE } = computer;
  const most = MAX_COACHED_PLAYERS;
  const [low, high] = auto ? [2, most] : [1, most - 1];
  if (!Number.isInteger(bots) || bots < low || bots > high) {
    throw new UserError(`--bots takes a whole number from ${low} to ${high}.`);
  }

  // The people sit first.
  let people = 0;
  let seated = 0;
  let lastSeat: SeatingPosition | undefined;

  const table = answering(screen, (question) => {
    const position = question.position as HorsesPosition | SeatingPosition;
    if (position.kind === "horses") {
      return position.standing.player >= people ? best(question) : [];
    }
    if (position.asking === "name") {
      // A name that is refused is asked for again, at the same position.
      if (position !== lastSeat) seated++;
      lastSeat = position;
      return seated > people ? [`Computer ${seated - people}`] : [];
    }
    return auto ? [String(position.asking === "players" ? bots : seed)] : [];
  });

  /** With computers to play against, one person is enough. */
  async function countPlayers(question: Question<unknown>): Promise<string> {
    people = await ask(screen, {
      ...question,
      parse: (answer) =>
        wholeNumber(answer, 1, most - bots) ??
          new Refusal(`That many cannot play. Type 1 to ${most - bots}.`),
    });
    return String(people + bots);
  }

  return {
    ...table,
    read: (question, hint) =>
      !auto && question.position!.asking === "players"
        ? countPlayers(question)
        : table.read(question, hint),
  };
};
