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
 * First come the scoring rules, which only turn faces into points, and the
 * checks on what the player types. Then the {@linkcode Scorekeeper} does the
 * talking, and {@linkcode CragGame} throws the dice. The die is Task 3's, and
 * the card is in `score_card.ts`.
 *
 * @module
 */

import type { Chance } from "../lib/core/chance.ts";
import {
  ask,
  type Dialogue,
  Refusal,
  wholeNumber,
} from "../lib/core/dialogue.ts";
import { Die } from "./die.ts";
import { type Faces, mostAlike, showsExactly, sum, sumOf } from "./faces.ts";
import { type CardRules, ScoreCard } from "./score_card.ts";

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
 * show its face. The straights are 1 3 5 (odd), 2 4 6 (even), 1 2 3 (low) and
 * 4 5 6 (high). The card's width and the small k in `Three of a kind` are the
 * sample run's; Yacht's card differs in both.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const scores = CRAG.entries.map((entry) => entry.score([3, 1, 2]));
 * assert.deepEqual(scores, [1, 2, 3, 0, 0, 0, 0, 0, 20, 0, 0, 0, 0]);
 * ```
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
 * Reads the answer to a die's question, and gives `true` for "throw it". The
 * handout allows only `y` and `n`, in either case, so even `yes` is refused.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Refusal } from "../mod.ts";
 *
 * assert.equal(parseYOrN("Y"), true);
 * assert.equal(parseYOrN("n"), false);
 * assert.ok(parseYOrN("yes") instanceof Refusal);
 * ```
 */
export function parseYOrN(answer: string): boolean | Refusal {
  const letter = answer.toLowerCase();
  if (letter === "y") return true;
  if (letter === "n") return false;
  return new Refusal("That is not Y or N. Type Y to throw it or N to keep it.");
}

/**
 * Reads the number of an entry, making both checks that the handout lists:
 *
 * 1. It is on the card, which in Crag means from 1 to 13.
 * 2. It has not been used in this game, even for a score of 0.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Refusal } from "../mod.ts";
 * import { ScoreCard } from "./score_card.ts";
 *
 * const card = new ScoreCard(CRAG);
 * card.record(1, [6, 3, 4]);
 * assert.equal(parseEntry("13", card), 13);
 * assert.ok(parseEntry("14", card) instanceof Refusal);
 * assert.ok(parseEntry("1", card) instanceof Refusal);
 * ```
 */
export function parseEntry(answer: string, card: ScoreCard): number | Refusal {
  const last = card.rules.entries.length;
  const entry = wholeNumber(answer, 1, last);
  if (entry === undefined) {
    return new Refusal(`That is not an entry. Type 1 to ${last}.`);
  }
  if (!card.isOpen(entry)) {
    return new Refusal(`Entry ${entry} is used. Choose an open one.`);
  }
  return entry;
}

/**
 * Holds the card, and does all the talking. Nothing here depends on there being
 * three dice or thirteen entries, so Yacht can use it too.
 */
export class Scorekeeper {
  readonly #dialogue: Dialogue;
  /** The card of the game that is being played. */
  protected readonly card: ScoreCard;

  /** Starts an empty card for a game with these rules. */
  constructor(dialogue: Dialogue, rules: CardRules) {
    this.#dialogue = dialogue;
    this.card = new ScoreCard(rules);
  }

  /**
   * Opens a round with its number and the card. As in the sample run, a blank
   * line comes before every round but the first, and there is no title.
   */
  showRound(round: number): void {
    const gap = round === 1 ? "" : "\n";
    this.#dialogue.say(`${gap}Round: ${round}\n${this.card.toString()}`);
  }

  /** Lists the dice under a heading, one to a line, numbered from 1. */
  showDice(heading: string, faces: Faces): void {
    let text = heading;
    for (let index = 0; index < faces.length; index++) {
      text += `\nDie ${index + 1}: ${faces[index]}`;
    }
    this.#dialogue.say(text);
  }

  /** Asks whether to throw one die again, until the answer is `y` or `n`. */
  askToThrowAgain(dieNumber: number): Promise<boolean> {
    return ask(this.#dialogue, {
      prompt: `Do you want to throw die ${dieNumber} again [Y/N]: `,
      parse: parseYOrN,
    });
  }

  /**
   * Asks for an entry, with the card under the question, and scores the dice
   * there. After a refusal the question comes again without the card, which
   * would push the reason out of sight.
   */
  async recordScore(faces: Faces): Promise<void> {
    const last = this.card.rules.entries.length;
    const question = `Record this against which entry [1-${last}]:\n`;
    const entry = await ask(this.#dialogue, {
      prompt: `${question}${this.card.toString()}\n`,
      promptAgain: question,
      parse: (answer) => parseEntry(answer, this.card),
    });
    this.card.record(entry, faces);
  }

  /** Shows the total and returns it. As in the sample run, no card follows. */
  showTotal(): number {
    const total = this.card.total();
    this.#dialogue.say(`The total score is ${total}`);
    return total;
  }
}

/**
 * One game of Crag. The handout asks for a separate variable for each die.
 * Notice how much has to be written three times; Yacht's array is the cure.
 */
export class CragGame {
  /** Keeps the score, and talks to the player. */
  protected scorekeeper: Scorekeeper;
  readonly #die1: Die;
  readonly #die2: Die;
  readonly #die3: Die;

  /** Sets out three dice and an empty card. */
  constructor(dialogue: Dialogue, chance: Chance) {
    this.scorekeeper = new Scorekeeper(dialogue, CRAG);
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
      this.scorekeeper.showRound(round);
      await this.#throwDice();
      await this.scorekeeper.recordScore(this.#faces());
    }
    return this.scorekeeper.showTotal();
  }

  /**
   * Throws all three dice, and gives one chance to throw any of them again.
   * The final faces are shown even if none has changed.
   */
  async #throwDice(): Promise<void> {
    this.#die1.roll();
    this.#die2.roll();
    this.#die3.roll();
    this.scorekeeper.showDice("You have thrown:", this.#faces());

    const again1 = await this.scorekeeper.askToThrowAgain(1);
    const again2 = await this.scorekeeper.askToThrowAgain(2);
    const again3 = await this.scorekeeper.askToThrowAgain(3);
    if (again1) this.#die1.roll();
    if (again2) this.#die2.roll();
    if (again3) this.#die3.roll();
    this.scorekeeper.showDice("The dice show:", this.#faces());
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
