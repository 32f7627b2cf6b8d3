/**
 * Computer players. One types the answers of its coach's best choice, so a game
 * cannot tell it from a person.
 *
 * @module
 */

import { coachFor } from "../../lib/coach/coach.ts";
import type { Computer, Hint, Screen } from "../../lib/coach/coached.ts";
import {
  ask,
  type Question,
  Refusal,
  wholeNumber,
} from "../../lib/core/dialogue.ts";
import type { Position } from "../../lib/core/views.ts";
import { UserError } from "../../lib/user_error.ts";
import type { HorsesPosition } from "../horses/rollem.ts";
import { COACHES } from "./coaches.ts";
import { MAX_COACHED_PLAYERS } from "./horses.ts";

/** How many sit down to Horses when the computer is not told. */
const USUAL_TABLE = 3;

/** Lets the computer answer its own questions, and passes on the rest. */
export function withComputer(screen: Screen, computer: Computer): Screen {
  const { auto, game, seed, bots = USUAL_TABLE } = computer;
  const most = MAX_COACHED_PLAYERS;
  const [low, high] = auto ? [2, most] : [1, most - 1];
  if (computer.bots !== undefined && game !== "horses") {
    throw new UserError(
      "Only Horses has several players: play horses --bots N",
    );
  }
  if (!Number.isInteger(bots) || bots < low || bots > high) {
    throw new UserError(`--bots takes a whole number from ${low} to ${high}.`);
  }

  // The people sit first. From the menu, the computer plays each game once.
  let people = 0;
  let seated = 0;
  let lastSeat: Position | undefined;
  const tour = ["E", "C", "G", "Y", "Q"];

  /** Gives the computer's answers, or none if the question is for a person. */
  function decide({ position }: Question<unknown>): readonly string[] {
    const { kind, asking } = position!;
    if (asking === "name") {
      // A name that is refused is asked for again, at the same position.
      if (position !== lastSeat) seated++;
      lastSeat = position;
      return seated > people ? [`Computer ${seated - people}`] : [];
    }
    const isBot = kind === "horses" &&
      (position as HorsesPosition).standing.player >= people;
    if (!auto && !isBot) return [];

    if (asking === "players") return [String(bots)];
    if (asking === "good-luck") return [String(seed)];
    if (kind === "menu") return [tour.shift()!];
    const coach = coachFor(Object.values(COACHES), position);
    return coach ? coach.choices(position!)[0].answers : ["Q"];
  }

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

  let answers: readonly string[] = [];
  return {
    ...screen,
    async read(question: Question<unknown>, hint?: Hint): Promise<string> {
      if (!auto && question.position!.asking === "players") {
        return await countPlayers(question);
      }
      if (answers.length === 0) answers = decide(question);
      if (answers.length === 0) return await screen.read(question, hint);

      await screen.watch(question, answers);
      const [answer, ...rest] = answers;
      answers = rest;
      return answer;
    },
  };
}
