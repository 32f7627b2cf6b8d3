/**
 * What Crag and Yacht both say and ask during a round.
 *
 * @module
 */

import { ask, type Dialogue, Refusal, wholeNumber } from "./dialogue.ts";
import type { Faces } from "./faces.ts";
import type { ScoreCard } from "./score_card.ts";
import type { CardRow } from "./views.ts";

/** Where a score-card game stands. With no rethrows left, an entry is due. */
export type CardPosition = {
  kind: "card";
  game: string;
  faces: Faces;
  rethrowsLeft: number;
  rows: readonly CardRow[];
  /** What these dice would score against each entry. */
  offers: readonly number[];
};

/**
 * Opens a round with its number and the card. As in the sample run, a blank
 * line comes before every round but the first, and there is no title.
 */
export function showRound(
  dialogue: Dialogue,
  round: number,
  card: ScoreCard,
): void {
  const gap = round === 1 ? "" : "\n";
  dialogue.say(`${gap}Round: ${round}\n${card}`, {
    kind: "card",
    rows: card.rows(),
  });
}

/** Lists the dice under a heading. `kept` says which were not just thrown. */
export function showDice(
  dialogue: Dialogue,
  heading: string,
  faces: Faces,
  kept?: readonly boolean[],
): void {
  const lines = faces.map((face, index) => `Die ${index + 1}: ${face}`);
  dialogue.say([heading, ...lines].join("\n"), { kind: "dice", faces, kept });
}

/**
 * Asks, die by die, whether to throw it again, and returns which are kept.
 * The handout allows only `y` and `n` here, in either case, so `yes` is refused.
 */
export async function askWhichToKeep(
  dialogue: Dialogue,
  card: ScoreCard,
  faces: Faces,
  rethrowsLeft: number,
): Promise<boolean[]> {
  const position = positionOf(card, faces, rethrowsLeft);
  const kept: boolean[] = [];
  for (let die = 1; die <= faces.length; die++) {
    const throwAgain = await ask(dialogue, {
      prompt: `Do you want to throw die ${die} again [Y/N]: `,
      position,
      parse: parseYOrN,
    });
    kept.push(!throwAgain);
  }
  return kept;
}

/**
 * Asks which entry the dice are to score against. It must be on the card and
 * not yet used. After a refusal the question comes again without the card,
 * which would push the reason out of sight.
 */
export function askForEntry(
  dialogue: Dialogue,
  card: ScoreCard,
  faces: Faces,
): Promise<number> {
  const last = card.rules.entries.length;
  const question = `Record this against which entry [1-${last}]:\n`;
  return ask(dialogue, {
    prompt: `${question}${card}\n`,
    promptAgain: question,
    position: positionOf(card, faces, 0),
    parse(answer: string): number | Refusal {
      const entry = wholeNumber(answer, 1, last);
      if (entry === undefined) {
        return new Refusal(`That is not an entry. Type 1 to ${last}.`);
      }
      if (!card.isOpen(entry)) {
        return new Refusal(`Entry ${entry} is used. Choose an open one.`);
      }
      return entry;
    },
  });
}

/** Ends a game with its total. As in the sample run, no card comes with it. */
export function showTotal(dialogue: Dialogue, card: ScoreCard): void {
  const value = card.total();
  const rows = card.rows();
  dialogue.say(`The total score is ${value}`, { kind: "result", value, rows });
}

function parseYOrN(answer: string): boolean | Refusal {
  const letter = answer.toLowerCase();
  if (letter === "y" || letter === "n") return letter === "y";
  return new Refusal("That is not Y or N. Type Y to throw it or N to keep it.");
}

/** Gathers the facts that a coach or a screen needs. */
export function positionOf(
  card: ScoreCard,
  faces: Faces,
  rethrowsLeft: number,
): CardPosition {
  return {
    kind: "card",
    game: card.rules.name,
    faces,
    rethrowsLeft,
    rows: card.rows(),
    offers: card.rules.entries.map((entry) => entry.score(faces)),
  };
}
