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
  /** Who has sat down. They stay for the next game. */
  const regulars: string[] = [];
  let seated = 0;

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
    const { asking } = position;
    if (asking === "name") {
      const bot = seated - players! + 1;
      if (seated < regulars.length) return [regulars[seated]];
      return bot > 0 ? [distinct(`Computer ${bot}`, regulars)] : [];
    }
    return auto ? [String(asking === "players" ? bots : seed)] : [];
  });

  async function askName(question: Question<unknown>): Promise<string> {
    const position = {
      ...question.position!,
      names: regulars.slice(0, seated),
    };
    const answer = await table.read({ ...question, position });
    const name = question.parse(answer.trim());
    if (typeof name === "string") regulars[seated++] = name;
    return answer;
  }

  const read: typeof screen.read = (question, hint) => {
    const { asking } = question.position!;
    if (asking === "name") return askName(question);
    if (asking === "players") seated = 0;
    return asking === "players" && !auto
      ? countPlayers(question)
      : table.read(question, hint);
  };
  return { game: repeated(game, company), screen: { ...table, read } };
};
