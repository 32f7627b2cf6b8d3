/**
 * # Task 4: Crag
 *
 * Crag is thirteen rounds with three dice. In each round the player throws
 * all three, may throw any of them once more, and then scores them against
 * one of the thirteen entries on the card. Each entry is used exactly once,
 * even if it has to score nothing. The aim is the highest total.
 *
 * In this round, `{{6}}` is a thrown die, `<<n>>` is typed, and `...` stands
 * for lines left out:
 *
 * ```transcript
 * Round: 1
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
 * ...
 * 13: Crag 50
 * ...
 * ```
 *
 * This file has four parts: the game, the scorekeeper who talks to the player,
 * the scoring rules, and the checks on what is typed. The die is Task 3's, and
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
 * One game of Crag. The handout asks for a separate variable for each die.
 * Notice how much has to be written three times; Yacht's array is the cure.
 */
export class CragGame {
  private scorekeeper: Scorekeeper;
  private die1: Die;
  private die2: Die;
  private die3: Die;

  /** Sets out three dice, and a scorekeeper for the rules in `CRAG`. */
  constructor(dialogue: Dialogue, chance: Chance) {
    this.scorekeeper = new Scorekeeper(dialogue, CRAG);
    this.die1 = new Die(chance);
    this.die2 = new Die(chance);
    this.die3 = new Die(chance);
  }

  /**
   * Plays a round for each entry, then shows the total and returns it. A round
   * opens with its number and the card, and ends by filling one open entry.
   */
  async play(): Promise<number> {
    for (let round = 1; round <= CRAG.entries.length; round++) {
      this.scorekeeper.showRound(round);
      await this.throwDice();
      await this.scorekeeper.recordScore(this.faces());
    }
    return this.scorekeeper.showTotal();
  }

  /**
   * Throws all three dice, and gives one chance to throw any of them again.
   * The final faces are shown even if none has changed.
   */
  private async throwDice(): Promise<void> {
    this.die1.roll();
    this.die2.roll();
    this.die3.roll();
    this.scorekeeper.showDice("You have thrown:", this.faces());

    const again1 = await this.scorekeeper.askToThrowAgain(1);
    const again2 = await this.scorekeeper.askToThrowAgain(2);
    const again3 = await this.scorekeeper.askToThrowAgain(3);
    if (again1) {
      this.die1.roll();
    }
    if (again2) {
      this.die2.roll();
    }
    if (again3) {
      this.die3.roll();
    }
    this.scorekeeper.showDice("The dice show:", this.faces());
  }

  /** Gives the three faces that are showing now. */
  private faces(): Faces {
    return [
      this.die1.getFaceValue(),
      this.die2.getFaceValue(),
      this.die3.getFaceValue(),
    ];
  }
}

/**
 * Holds the card, and does all the talking. Nothing here depends on there being
 * three dice or thirteen entries, so Yacht can use it too.
 */
export class Scorekeeper {
  private dialogue: Dialogue;
  private card: ScoreCard;

  /** Starts an empty card for a game with these rules. */
  constructor(dialogue: Dialogue, rules: CardRules) {
    this.dialogue = dialogue;
    this.card = new ScoreCard(rules);
  }

  /**
   * Opens a round with its number and the card. A blank line comes before
   * every round but the first.
   */
  showRound(round: number): void {
    let text = `Round: ${round}\n${this.card.toString()}`;
    if (round > 1) {
      text = `\n${text}`;
    }
    this.dialogue.say(text);
  }

  /** Lists the dice under a heading, one to a line, numbered from 1. */
  showDice(heading: string, faces: Faces): void {
    let text = heading;
    for (let index = 0; index < faces.length; index++) {
      text += `\nDie ${index + 1}: ${faces[index]}`;
    }
    this.dialogue.say(text);
  }

  /** Asks whether to throw one die again, until the answer is `y` or `n`. */
  async askToThrowAgain(dieNumber: number): Promise<boolean> {
    return await ask(this.dialogue, {
      prompt: `Do you want to throw die ${dieNumber} again [Y/N]: `,
      parse: (answer) => parseYOrN(answer),
    });
  }

  /**
   * Asks for an entry, with the card under the question, and scores the dice
   * there. After a refusal, `ask` shows `promptAgain`: the question without
   * the card, which would push the reason out of sight.
   */
  async recordScore(faces: Faces): Promise<void> {
    const last = this.card.rules.entries.length;
    const question = `Record this against which entry [1-${last}]:\n`;
    const entry = await ask(this.dialogue, {
      prompt: `${question}${this.card.toString()}\n`,
      promptAgain: question,
      parse: (answer) => parseEntry(answer, this.card),
    });
    this.card.record(entry, faces);
  }

  /** Shows the total, without the card, and returns it. */
  showTotal(): number {
    const total = this.card.total();
    this.dialogue.say(`The total score is ${total}`);
    return total;
  }
}

/**
 * A straight scores 20 if the dice show its three faces, in any order.
 *
 * ```example
 * straight([1, 3, 5], [5, 1, 3]) gives 20
 * straight([1, 3, 5], [3, 3, 3]) gives 0 // All odd is not enough.
 * straight([1, 3, 5], [2, 3, 4]) gives 0 // Nor is the right sum.
 * ```
 */
export function straight(wanted: Faces, faces: Faces): number {
  if (showsExactly(wanted, faces)) {
    return 20;
  }
  return 0;
}

/**
 * Three of a kind scores 25 if all the dice show the same face.
 *
 * ```example
 * threeOfAKind([2, 2, 2]) gives 25
 * threeOfAKind([2, 5, 2]) gives 0
 * ```
 */
export function threeOfAKind(faces: Faces): number {
  if (mostAlike(faces) === 3) {
    return 25;
  }
  return 0;
}

/**
 * Thirteen scores 26 if the faces add up to 13 and no two are the same.
 *
 * ```example
 * thirteen([6, 3, 4]) gives 26
 * thirteen([6, 1, 6]) gives 0 // With a pair it is a Crag.
 * thirteen([6, 3, 5]) gives 0 // That is 14.
 * ```
 */
export function thirteen(faces: Faces): number {
  if (sum(faces) === 13 && mostAlike(faces) === 1) {
    return 26;
  }
  return 0;
}

/**
 * Crag, the prize of the game, scores 50 if the faces add up to 13 and two of
 * them are the same.
 *
 * ```example
 * crag([4, 5, 4]) gives 50
 * crag([6, 3, 4]) gives 0 // With no pair it is a Thirteen.
 * crag([4, 6, 4]) gives 0 // That is 14.
 * ```
 */
export function crag(faces: Faces): number {
  if (sum(faces) === 13 && mostAlike(faces) === 2) {
    return 50;
  }
  return 0;
}

/**
 * The rules, as a table. Each entry has a name, and the function that scores
 * it, which the card calls when that entry is chosen.
 *
 * Each of the first six entries adds up the dice that show its face. The
 * straights are 1 3 5 (odd), 2 4 6 (even), 1 2 3 (low) and 4 5 6 (high). This
 * lists what one throw would score in each entry:
 *
 * ```example
 * const scores = CRAG.entries.map((entry) => entry.score([3, 1, 2]));
 * scores gives [1, 2, 3, 0, 0, 0, 0, 0, 20, 0, 0, 0, 0]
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
 * Reads the answer to a die's question, and gives `true` for "throw it". Only
 * `y` and `n` are allowed, in either case.
 *
 * ```example
 * parseYOrN("Y") gives true
 * parseYOrN("n") gives false
 * parseYOrN("yes") gives a Refusal
 * ```
 */
export function parseYOrN(answer: string): boolean | Refusal {
  const letter = answer.toLowerCase();
  if (letter === "y") {
    return true;
  }
  if (letter === "n") {
    return false;
  }
  return new Refusal("That is not Y or N. Type Y to throw it or N to keep it.");
}

/**
 * Reads the number of an entry. It checks that:
 *
 * 1. It is on the card, which in Crag means from 1 to 13.
 * 2. It has not been used in this game, even for a score of 0.
 *
 * ```example
 * const card = new ScoreCard(CRAG);
 * card.record(1, [6, 3, 4]);
 * parseEntry("13", card) gives 13
 * parseEntry("14", card) gives a Refusal
 * parseEntry("1", card) gives a Refusal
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
