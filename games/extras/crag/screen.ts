/**
 * The forms of Crag and Yacht.
 *
 * @module
 */

import type { Form, Forms } from "../../../lib/terminal/form.ts";
import type { CardRules } from "../../score_card.ts";
import type { CardPosition } from "./game.ts";

export function cardForms({ name }: CardRules): Forms<CardPosition> {
  return {
    covers: ({ kind, game }) => kind === "card" && game === name,
    formFor: cardForm,
  };
}

/** Gives what to type, die by die, to keep some and throw the rest. */
export function answersToKeep(kept: readonly boolean[]): string[] {
  return kept.map((keep) => keep ? "n" : "y");
}

/** Shows the card beside the dice, to tick dice or to pick an entry. */
function cardForm(position: CardPosition): Form {
  const { game, faces, rethrowsLeft, rows, offers, cards, player } = position;
  const open = [...rows.keys()].filter((row) => rows[row].points === null);
  const round = rows.length - open.length + 1;
  const name = cards?.[player!].name;
  const shared = {
    title: name ? `${game}: ${name}` : game,
    facts: [
      `Round ${round} of ${rows.length}`,
      `Rethrows left: ${rethrowsLeft}`,
    ],
    faces,
    card: { rows, offers, cards, player },
    coached: true,
  };

  // To score before the last throw is to keep every die, and then pick the entry.
  const first = rethrowsLeft > 0 ? answersToKeep(faces.map(() => true)) : [];
  const scorer = name
    ? `${name} threw ${faces.join(" ")} and`
    : faces.join(" ");
  const options = open.map((row) => ({
    key: String(row + 1),
    label: rows[row].name,
    answers: [...first, String(row + 1)],
    log: `Round ${round}: ${scorer} scored ${offers[row]} in ${rows[row].name}`,
  }));
  if (rethrowsLeft > 0) {
    return {
      ...shared,
      ask: "Tick the dice to keep.",
      control: {
        kind: "ticks",
        options,
        reply: (kept) => ({ answers: answersToKeep(kept) }),
      },
    };
  }

  const points = open.map((row) => offers[row]);
  const start = points.indexOf(Math.max(...points));
  return {
    ...shared,
    ask: "Pick an entry, or type its number:",
    control: { kind: "line", options, start },
  };
}
