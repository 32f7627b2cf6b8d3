/**
 * The coach's review of a finished game.
 *
 * Each decision costs the gap between the best choice and the one made. Whatever
 * else lies between the result and what perfect play expects came from the dice.
 *
 * @module
 */

import type { Coach } from "./coach.ts";
import type { Decision } from "./decisions.ts";
import { type Result, totalOf } from "./screen.ts";

const MISTAKES_SHOWN = 3;

/** A smaller cost than this is a rounding error between equal choices. */
const NO_COST = 1e-9;

/** Reviews each player's decisions. */
export function review(
  coach: Coach,
  decisions: readonly Decision[],
  { value, cards }: Result,
): string {
  const byPlayer = Map.groupBy(
    decisions,
    ({ position }) => coach.player?.(position),
  );
  const reviews = [...byPlayer].map(([player, own]) => {
    const result = cards ? totalOf(cards[player!].rows) : value;
    const mistakes = own.filter((decision) => costOf(decision) > NO_COST)
      .sort((a, b) => costOf(b) - costOf(a));
    const cost = mistakes.reduce((total, each) => total + costOf(each), 0);
    return [
      ...coach.verdict(own[0].position, result, cost),
      mistakes.length === 0
        ? "Every choice was the best."
        : "The costliest decisions:",
      ...mistakes.slice(0, MISTAKES_SHOWN).map((each) => retell(coach, each)),
    ].join("\n");
  });
  return `\nThe coach's review\n${reviews.join("\n\n")}\n`;
}

function costOf({ best, chosen }: Decision): number {
  // Once a game is lost every choice is Infinity, and none costs anything.
  return Math.abs(best.expected - chosen.expected) || 0;
}

function retell(coach: Coach, decision: Decision): string {
  const { position, best, chosen } = decision;
  const cost = costOf(decision);
  const gap = [coach.amount(cost), coach.unit].join(" ").trim();
  const better = Number.isFinite(cost)
    ? `was better than "${chosen.action}" by ${gap}`
    : `could still win, and "${chosen.action}" could not`;
  const contrast = coach.contrast?.(chosen, best) ??
    `"${best.action}" ${better}.`;
  return `  ${coach.situation(position)}:\n    ${contrast}`;
}
