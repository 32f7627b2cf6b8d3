/**
 * A coach's choices, put into words.
 *
 * @module
 */

import type { Coach, RatedChoice } from "./coach.ts";

/** Drops hopeless choices, and repeats: it does not matter which 4 is kept. */
export function worthShowing(choices: readonly RatedChoice[]): RatedChoice[] {
  return choices.filter(({ action, expected }, index) =>
    Number.isFinite(expected) &&
    choices.findIndex((other) => other.action === action) === index
  );
}

/** Lays out the best few choices. */
export function adviceText(
  coach: Coach,
  choices: readonly RatedChoice[],
  count: number = 3,
): string {
  const best = worthShowing(choices).slice(0, count);
  if (best.length === 0) return coach.noAdvice!;

  const amounts = best.map(({ expected }) => coach.amount(expected));
  const widest = (texts: string[]): number =>
    Math.max(...texts.map((text) => text.length));
  const actionWidth = widest(best.map(({ action }) => action));
  const rows = best.map(({ action, detail = "" }, index) => {
    const amount = amounts[index].padStart(widest(amounts));
    return `  ${action.padEnd(actionWidth)}  ${amount}  ${detail}`.trimEnd();
  });
  return [`Best first, with ${coach.measure}:`, ...rows].join("\n");
}
