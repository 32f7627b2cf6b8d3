/**
 * Seats people and computers at a game of Horses. The game is told how many there
 * are in all, and the computer types its own names.
 *
 * @module
 */

import {
  checkSeats,
  repeated,
  type Seating,
} from "../../../lib/coach/company.ts";
import { answering } from "../../../lib/coach/computer.ts";
import {
  ask,
  type Question,
  Refusal,
  wholeNumber,
} from "../../../lib/core/dialogue.ts";
import { UserError } from "../../../lib/user_error.ts";
import {
  type HorsesPosition,
  MAX_COACHED_PLAYERS,
  type SeatingPosition,
} from "./game.ts";
import { distinct, OPPONENTS } from "./screen.ts";

/** How many sit down when the computer plays alone, and is not told. */
const USUAL_TABLE = 3;

/** The most that the game takes, if all are people. */
const MAX_PEOPLE = 100;

export const seating: Seating = ({ game, screen }, company, computer) => {
  const { auto, seed, hasForms } = company;
  const seats = company.bots === undefined ? MAX_PEOPLE : MAX_COACHED_PLAYERS;
  checkSeats(company, seats);
  let { players = auto ? 0 : undefined, bots = auto ? USUAL_TABLE : 0, easy } =
    company;
  if (players === 1 && bots === 0 && !hasForms) {
    throw new UserError("Horses needs two players. Add --bots 1.");
  }
  /** Who played the last game, and so plays the next. */
  let regulars: readonly string[] = [];

  async function countPlayers(question: Question<unknown>): Promise<string> {
    const most = seats - bots;
    players ??= await ask(screen, {
      ...question,
      parse: (answer) =>
        wholeNumber(answer, 1, most) ??
          new Refusal(`That many cannot play. Type 1 to ${most}.`),
    });
    if (players + bots === 1) {
      const position = { ...question.position!, asking: "company" };
      const index = await screen.read({ prompt: "", position, parse: String });
      ({ bots, easy } = OPPONENTS[Number(index)]);
    }
    return String(players + bots);
  }

  const table = answering(screen, (question) => {
    const position = question.position as HorsesPosition | SeatingPosition;
    if (position.kind === "horses") {
      return position.standing.player >= players!
        ? computer(question, easy)
        : [];
    }
    const { asking, names } = position;
    if (asking === "name") {
      const bot = names.length - players! + 1;
      return bot > 0
        ? [distinct(`Computer ${bot}`, names)]
        : regulars.slice(names.length, names.length + 1);
    }
    if (asking === "good-luck") regulars = names;
    return auto ? [String(asking === "players" ? bots : seed)] : [];
  });

  return {
    game: repeated(game, company),
    screen: {
      ...table,
      read: (question, hint) =>
        !auto && question.position!.asking === "players"
          ? countPlayers(question)
          : table.read(question, hint),
    },
  };
};
