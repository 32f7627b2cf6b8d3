/**
 * Seats people and computers at Crag or Yacht.
 *
 * @module
 */

import {
  checkSeats,
  repeated,
  type Seating,
} from "../../../lib/coach/company.ts";
import { answering } from "../../../lib/coach/computer.ts";
import type { Game } from "../../../lib/core/chance.ts";
import { UserError } from "../../../lib/user_error.ts";
import type { CardRules } from "../../score_card.ts";
import type { CardPosition } from "./game.ts";
import { together } from "./table.ts";

/** As many cards as fit beside the dice. */
const SEATS = 6;

/** `oneCard` plays a single game, and asks for no other. */
export function cardSeating(rules: CardRules, oneCard: Game): Seating {
  return (solitaire, company, computer) => {
    checkSeats(company, SEATS);
    const { auto, players = auto ? 0 : 1, bots = 0 } = company;
    const screen = answering(solitaire.screen, (question) => {
      const { player = 0 } = question.position as CardPosition;
      return player >= players ? computer(question) : [];
    });
    if (players + bots <= 1) return { ...solitaire, screen };
    if (company.isRecorded) {
      throw new UserError(
        `A transcript of ${rules.name} has one player, so this game cannot be recorded.`,
      );
    }

    const numbered = (name: string, length: number): string[] =>
      Array.from({ length }, (_, n) => `${name} ${n + 1}`);
    const names = [
      ...players === 1 ? ["You"] : numbered("Player", players),
      ...numbered("Computer", bots),
    ];
    return { game: repeated(together(oneCard, rules, names), company), screen };
  };
}
