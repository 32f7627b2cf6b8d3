/**
 * Puts a coach between a game and its player.
 *
 * @module
 */

import type { Dialogue, Question } from "../core/dialogue.ts";
import type { Position, View } from "../core/views.ts";
import { adviceText } from "./advice.ts";
import { type Coach, coachFor } from "./coach.ts";
import { Decisions } from "./decisions.ts";
import { review } from "./review.ts";

/** Gives advice on the question in hand, or nothing if it is no decision. */
export type Hint = () => Promise<string | undefined>;

/** A dialogue with a person on the other end: a terminal, or a web page. */
export interface Screen extends Dialogue {
  say(text: string, view?: View): void;
  /** As for any dialogue, but the person may first ask for a hint. */
  read(question: Question<unknown>, hint?: Hint): Promise<string>;
  /** Shows the computer giving the first of these answers. The rest come next. */
  watch(question: Question<unknown>, answers: readonly string[]): Promise<void>;
}

/** What the computer is asked to play. */
export interface Computer {
  readonly game: string;
  /** Whether it answers every question. */
  readonly auto: boolean;
  /** How many players it adds. */
  readonly bots?: number;
  /** What it types, if a game asks it for a seed. */
  readonly seed: bigint;
}

/**
 * Offers hints, and loads no coach until one is wanted. Coaches that are
 * `reviewing` follow each game from its start, and review it at its end.
 */
export function coached(
  screen: Screen,
  loadCoaches: () => Promise<readonly Coach[]>,
  reviewing: readonly Coach[] = [],
): Dialogue {
  let game: Decisions | undefined;
  /** The answers so far at the latest position, such as one for each die. */
  let answered: [Question<unknown>, string][] = [];

  async function hint(position?: Position): Promise<string | undefined> {
    const coach = coachFor(await loadCoaches(), position);
    if (!coach) return undefined;
    const decision = new Decisions(coach);
    for (const exchange of answered) decision.note(...exchange);
    const { open } = decision;
    return adviceText(coach, open.length > 0 ? open : coach.choices(position!));
  }

  return {
    async read(question): Promise<string> {
      const { position } = question;
      if (position !== answered[0]?.[0].position) answered = [];
      const answer = await screen.read(question, () => hint(position));
      answered.push([question, answer]);
      const coach = coachFor(reviewing, position);
      if (coach) (game ??= new Decisions(coach)).note(question, answer);
      return answer;
    },

    say(text, view): void {
      screen.say(text, view);
      if (view?.kind !== "result" || !game) return;
      screen.say(review(game.coach, game.made, view.value));
      game = undefined;
    },
  };
}
