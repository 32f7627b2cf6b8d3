/**
 * Puts a coach between a game and its player.
 *
 * @module
 */

import type { Question } from "../core/dialogue.ts";
import type { Position } from "../core/views.ts";
import { adviceText, worthShowing } from "./advice.ts";
import { type Coach, coachFor } from "./coach.ts";
import { Decisions } from "./decisions.ts";
import { review } from "./review.ts";
import type { Advice, Screen } from "./screen.ts";

/**
 * Offers hints, and loads no coach until one is wanted. Coaches that are
 * `reviewing` follow each game from its start, and at its end review the people,
 * or the computer if it played alone.
 */
export function coached(
  screen: Screen,
  loadCoaches: () => Promise<readonly Coach[]>,
  reviewing: readonly Coach[] = [],
): Screen {
  let game: { people?: Decisions; computer?: Decisions } = {};
  /** The answers so far at the latest position, such as one for each die. */
  let answered: [Question<unknown>, string][] = [];

  async function hint(position?: Position): Promise<Advice | undefined> {
    const coach = coachFor(await loadCoaches(), position);
    if (!coach) return undefined;
    const decision = new Decisions(coach);
    for (const exchange of answered) decision.note(...exchange);
    const { open } = decision;
    const choices = open.length > 0 ? open : coach.choices(position!);
    return { text: adviceText(coach, choices), best: worthShowing(choices)[0] };
  }

  function note(
    who: keyof typeof game,
    question: Question<unknown>,
    answer: string,
  ): void {
    const coach = coachFor(reviewing, question.position);
    if (coach) (game[who] ??= new Decisions(coach)).note(question, answer);
  }

  return {
    async read(question): Promise<string> {
      const { position } = question;
      if (position !== answered[0]?.[0].position) answered = [];
      const answer = await screen.read(question, () => hint(position));
      answered.push([question, answer]);
      note("people", question, answer);
      return answer;
    },

    watch(question, answers): Promise<void> {
      if (!game.people) note("computer", question, answers[0]);
      return screen.watch(question, answers);
    },

    say(text, view): void {
      const decisions = game.people ?? game.computer;
      if (view?.kind === "result" && decisions) {
        view = {
          ...view,
          review: review(decisions.coach, decisions.made, view),
        };
        game = {};
      }
      screen.say(text, view);
    },
  };
}
