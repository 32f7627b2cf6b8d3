/**
 * Crag or Yacht for several players. Each has a whole, unchanged game of their
 * own. A game is paused by holding back the entry that ends its round, so the
 * dice are thrown in the order of play.
 *
 * @module
 */

import {
  type PlayersCard,
  type Result,
  totalOf,
} from "../../../lib/coach/screen.ts";
import type { Game } from "../../../lib/core/chance.ts";
import {
  type Dialogue,
  type Question,
  Refusal,
} from "../../../lib/core/dialogue.ts";
import type { View } from "../../../lib/core/views.ts";
import { type CardRules, ScoreCard } from "../../score_card.ts";
import type { CardPosition } from "./game.ts";

/** Makes one game out of a game for each of these names. */
export function together(
  game: Game,
  rules: CardRules,
  names: readonly string[],
): Game {
  return async (dialogue, chance) => {
    const cards = names.map((name) => ({
      name,
      rows: new ScoreCard(rules).rows(),
    }));
    const seats = names.map((_, player) =>
      new Seat(dialogue, cards, player, (seat) => game(seat, chance))
    );
    // After the last round, each game has one more turn in which to end.
    for (let turn = 0; turn <= rules.entries.length; turn++) {
      for (const seat of seats) await seat.takeTurn();
    }
    announceWinners(dialogue, cards);
  };
}

function announceWinners(
  dialogue: Dialogue,
  cards: readonly PlayersCard[],
): void {
  const best = Math.max(...cards.map(({ rows }) => totalOf(rows)));
  const winners = cards.filter(({ rows }) => totalOf(rows) === best);
  const who = winners.map(({ name }) => name).join(" and ");
  const verb = winners.length > 1 ? "tie" : who === "You" ? "win" : "wins";
  const result: Result = {
    kind: "result",
    value: best,
    rows: winners[0].rows,
    cards,
  };
  dialogue.say(`${who} ${verb} with ${best}.`, result);
}

/** What one player's game talks to. */
class Seat implements Dialogue {
  #turn = Promise.withResolvers<unknown>();
  #goOn: () => void;
  /** The questions about one throw must still share one position. */
  #position?: { own: CardPosition; shared: CardPosition };

  constructor(
    readonly dialogue: Dialogue,
    readonly cards: PlayersCard[],
    readonly player: number,
    play: (seat: Dialogue) => Promise<unknown>,
  ) {
    this.#goOn = () =>
      play(this).then(
        () => this.#turn.resolve(0),
        (error) => this.#turn.reject(error),
      );
  }

  /** Lets the game run until it has been given an entry, or has ended. */
  takeTurn(): Promise<unknown> {
    this.#turn = Promise.withResolvers();
    this.#goOn();
    return this.#turn.promise;
  }

  say(text: string, view?: View): void {
    const { name, rows } = this.cards[this.player];
    if (view?.kind === "card" || view?.kind === "result") {
      this.dialogue.say(`\n== ${name} ==\n${text.trimStart()}`, {
        kind: "card",
        rows,
      });
    } else this.dialogue.say(text, view);
  }

  async read(question: Question<unknown>): Promise<string> {
    const { cards, player } = this;
    const own = question.position as CardPosition;
    if (own !== this.#position?.own) {
      this.#position = { own, shared: { ...own, cards: [...cards], player } };
    }
    const answer = await this.dialogue.read({
      ...question,
      position: this.#position.shared,
    });
    const entry = question.parse(answer.trim());
    if (own.rethrowsLeft > 0 || entry instanceof Refusal) return answer;

    const row = Number(entry) - 1;
    const rows = own.rows.with(row, {
      ...own.rows[row],
      points: own.offers[row],
    });
    cards[player] = { ...cards[player], rows };
    await new Promise<void>((goOn) => {
      this.#goOn = goOn;
      this.#turn.resolve(0);
    });
    return answer;
  }
}
