/**
 * Computer players. One types the answers of its coach's best choice, so a game
 * cannot tell it from a person.
 *
 * @module
 */

import type { Question } from "../core/dialogue.ts";
import { type Coach, coachFor } from "./coach.ts";
import type { Computer, Screen } from "./coached.ts";

/** Gives the computer's answers, or none if the question is for a person. */
export type Decide = (question: Question<unknown>) => readonly string[];

/** Seats the computer at a game that asks more than its coach can answer. */
export type Seating = (
  screen: Screen,
  best: Decide,
  computer: Computer,
) => Screen;

/** Plays the best choice, and quits when asked anything that no coach covers. */
export function bestPlay(coaches: readonly Coach[]): Decide {
  return ({ position }) =>
    coachFor(coaches, position)?.choices(position!)[0].answers ?? ["Q"];
}

/** Lets the computer answer its own questions, and passes on the rest. */
export function answering(screen: Screen, decide: Decide): Screen {
  let answers: readonly string[] = [];
  return {
    ...screen,
    async read(question, hint): Promise<string> {
      if (answers.length === 0) answers = decide(question);
      if (answers.length === 0) return await screen.read(question, hint);

      await screen.watch(question, answers);
      const [answer, ...rest] = answers;
      answers = rest;
      return answer;
    },
  };
}
