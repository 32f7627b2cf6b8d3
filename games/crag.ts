/**
 * # Task 4: Crag
 *
 * Crag is thirteen rounds with three dice. In each round the player throws
 * all three, may throw any of them once more, and then scores them against
 * one of the thirteen entries on the card. Each entry is used exactly once,
 * even if it has to score nothing. The aim is the highest total.
 *
 * In this round, `{{6}}` is a thrown die, `<<…>>` is typed, and `...` stands
 * for lines left out:
 *
 * ```ts
 * import { assertTranscript } from "../mod.ts";
 *
 * await assertTranscript(
 *   (dialogue, chance) => new CragGame(dialogue, chance).play(),
 *   `Round: 1
 * ...
 * You have thrown:
 * Die 1: {{6}}
 * Die 2: {{3}}
 * Die 3: {{1}}
 * Do you want to throw die 1 again [Y/N]: <<n>>
 * Do you want to throw die 2 again [Y/N]: <<y>>
 * Do you want to throw die 3 again [Y/N]: <<n>>
 * The dice show:
 * Die 1: 6
 * Die 2: {{6}}
 * Die 3: 1
 * Record this against which entry [1-13]:
 * ...
 * <<13>>
 *
 * Round: 2
 * ...
 * 13: Crag 50
 * ...`,
 * );
 * ```
 *
 * The file has two halves. First come the scoring rules, which only turn faces
 * into points. Then comes {@linkcode CragGame}, which throws and talks.
 *
 * @module
 */

import {
  askForEntry,
  askWhichToKeep,
  showDice,
  showRound,
  showTotal,
} from "../lib/core/card_dialogue.ts";
import type { Chance } from "../lib/core/chance.ts";
import type { Dialogue } from "../lib/core/dialogue.ts";
import { Die } from "../lib/core/die.ts";
import {
  type Faces,
  mostAlike,
  showsExactly,
  sum,
  sumOf,
} from "../lib/core/faces.ts";
import { type CardRules, ScoreCard } from "../lib/core/score_card.ts";

/**
 * A straight scores 20 if the dice show its three faces, in any order.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(straight([1, 3, 5], [5, 1, 3]), 20);
 * assert.equal(straight([1, 3, 5], [3, 3, 3]), 0); // All odd is not enough.
 * assert.equal(straight([1, 3, 5], [2, 3, 4]), 0); // Nor is the right sum.
 * ```
 */
export function straight(wanted: Faces, faces: Faces): number {
  return showsExactly(wanted, faces) ? 20 : 0;
}

/**
 * Three of a kind scores 25 if all the dice show the same face.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(threeOfAKind([2, 2, 2]), 25);
 * assert.equal(threeOfAKind([2, 5, 2]), 0);
 * ```
 */
export function threeOfAKind(faces: Faces): number {
  return mostAlike(faces) === 3 ? 25 : 0;
}

/**
 * Thirteen scores 26 if the faces add up to 13 and no two are the same.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(thirteen([6, 3, 4]), 26);
 * assert.equal(thirteen([6, 1, 6]), 0); // With a pair it is a Crag.
 * assert.equal(thirteen([6, 3, 5]), 0); // That is 14.
 * ```
 */
export function thirteen(faces: Faces): number {
  return sum(faces) === 13 && mostAlike(faces) === 1 ? 26 : 0;
}

/**
 * Crag, the prize of the game, scores 50 if the faces add up to 13 and two of
 * them are the same.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(crag([4, 5, 4]), 50);
 * assert.equal(crag([6, 3, 4]), 0); // With no pair it is a Thirteen.
 * assert.equal(crag([4, 6, 4]), 0); // That is 14.
 * ```
 */
export function crag(faces: Faces): number {
  return sum(faces) === 13 && mostAlike(faces) === 2 ? 50 : 0;
}

/**
 * The rules, as a table. Each of the first six entries adds up the dice that
 * show its face. The card's width and the small k in `Three of a kind` are the
 * sample run's; Yacht's card differs in both.
 */
export const CRAG: CardRules = {
  name: "Crag",
  dice: 3,
  rethrows: 1,
  cardWidth: 24,
  entries: [
    { name: "Ones", score: (faces) => sumOf(1, faces) },
    { name: "Twos", score: (faces) => sumOf(2, faces) },
    { name: "Threes", score: (faces) => sumOf(3, faces) },
    { name: "Fours", score: (faces) => sumOf(4, faces) },
    { name: "Fives", score: (faces) => sumOf(5, faces) },
    { name: "Sixes", score: (faces) => sumOf(6, faces) },
    { name: "Odd Straight", score: (faces) => straight([1, 3, 5], faces) },
    { name: "Even Straight", score: (faces) => straight([2, 4, 6], faces) },
    { name: "Low Straight", score: (faces) => straight([1, 2, 3], faces) },
    { name: "High Straight", score: (faces) => straight([4, 5, 6], faces) },
    { name: "Three of a kind", score: threeOfAKind },
    { name: "Thirteen", score: thirteen },
    { name: "Crag", score: crag },
  ],
};

/**
 * One game of Crag. The handout asks for a separate variable for each die.
 * Notice how much has to be written three times; Yacht's array is the cure.
 */
export class CragGame {
  readonly #dialogue: Dialogue;
  readonly #card: ScoreCard = new ScoreCard(CRAG);
  readonly #die1: Die;
  readonly #die2: Die;
  readonly #die3: Die;

  /** Sets out three dice and an empty card. */
  constructor(dialogue: Dialogue, chance: Chance) {
    this.#dialogue = dialogue;
    this.#die1 = new Die(chance);
    this.#die2 = new Die(chance);
    this.#die3 = new Die(chance);
  }

  /**
   * Plays a round for each entry, then shows the total and returns it. A round
   * opens with its number and the card, and ends by filling one open entry.
   */
  async play(): Promise<number> {
    for (let round = 1; round <= CRAG.entries.length; round++) {
      showRound(this.#dialogue, round, this.#card);
      const faces = await this.#throwDice();
      const entry = await askForEntry(this.#dialogue, this.#card, faces);
      this.#card.record(entry, faces);
    }
    showTotal(this.#dialogue, this.#card);
    return this.#card.total();
  }

  /**
   * Throws all three dice, gives one chance to throw any of them again, and
   * returns the final faces. They are shown even if none has changed.
   */
  async #throwDice(): Promise<Faces> {
    this.#die1.roll();
    this.#die2.roll();
    this.#die3.roll();
    showDice(this.#dialogue, "You have thrown:", this.#faces());

    const kept = await askWhichToKeep(
      this.#dialogue,
      this.#card,
      this.#faces(),
      CRAG.rethrows,
    );
    if (!kept[0]) this.#die1.roll();
    if (!kept[1]) this.#die2.roll();
    if (!kept[2]) this.#die3.roll();
    showDice(this.#dialogue, "The dice show:", this.#faces(), kept);
    return this.#faces();
  }

  /** Gives the three faces that are showing now. */
  #faces(): Faces {
    return [
      this.#die1.getFaceValue(),
      this.#die2.getFaceValue(),
      this.#die3.getFaceValue(),
    ];
  }
}
