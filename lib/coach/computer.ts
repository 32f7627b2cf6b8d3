/**
 * Computer players. One types the answers of a choice that its coach lists, so a
 * game cannot tell it from a person.
 *
 * @module
 */

import type { Question } from "../core/dialogue.ts";
import { type Coach, coachFor } from "./coach.ts";
import type { Screen } from "./screen.ts";

/** What to type, at one question and those that follow. */
export type Answers = readonly string[];

/**
 * Gives the best answers, and quits when asked anything that no coach covers. An
 * `easy` player gets every close call wrong, and so needs no dice of its own.
 */
export function computersAnswers(
  coaches: readonly Coach[],
  { position }: Question<unknown>,
  easy: boolean = false,
): Answers {
  const coach = coachFor(coaches, position);
  if (!coach) return ["Q"];
  const choices = coach.choices(position!);
  const [best] = choices;
  if (!easy || !coach.closeCall) return best.answers;
  return choices.findLast(({ expected }) =>
    Math.abs(expected - best.expected) <= coach.closeCall!
  )!.answers;
}

/** Lets the computer answer, and passes on a question for which it has no answers. */
export function answering(
  screen: Screen,
  decide: (question: Question<unknown>) => Answers | Promise<Answers>,
): Screen {
  let answers: Answers = [];
  return {
    ...screen,
    async read(question, hint): Promise<string> {
      if (answers.length === 0) answers = await decide(question);
      if (answers.length === 0) return await screen.read(question, hint);

      await screen.watch(question, answers);
      const [answer, ...rest] = answers;
      answers = rest;
      return answer;
    },
  };
}
