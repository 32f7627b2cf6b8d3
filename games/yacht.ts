/**
 * # Task 5: Yacht
 *
 * Yacht is Crag's big relation: twelve rounds with five dice, and two chances
 * in each round to throw any of them again. The player then scores the dice
 * against one of twelve entries, each of which is used exactly once. The aim
 * is the highest total.
 *
 * In this round, `{{3}}` is a thrown die, `<<n>>` is typed, and `...` stands
 * for lines left out:
 *
 * ```transcript
 * Round: 1
 * ...
 * You have thrown:
 * Die 1: {{3}}
 * Die 2: {{3}}
 * Die 3: {{2}}
 * Die 4: {{3}}
 * Die 5: {{2}}
 * Do you want to throw die 1 again [Y/N]: <<n>>
 * Do you want to throw die 2 again [Y/N]: <<n>>
 * Do you want to throw die 3 again [Y/N]: <<n>>
 * Do you want to throw die 4 again [Y/N]: <<n>>
 * Do you want to throw die 5 again [Y/N]: <<n>>
 * The dice show:
 * ...
 * <<9>>
 * ...
 * 9: Full House 13
 * ...
 * ```
 *
 * The card, the questions and their checks come with Crag's `Scorekeeper`.
 * This file holds only what differs: how the dice are thrown, and the scoring
 * rules.
 *
 * @module
 */

import type { Chance } from "../lib/core/chance.ts";
import type { Dialogue } from "../lib/core/dialogue.ts";
import { Scorekeeper } from "./crag.ts";
import { Die } from "./die.ts";
import {
  countOf,
  type Faces,
  mostAlike,
  showsExactly,
  sum,
  sumOf,
} from "./faces.ts";
import type { CardRules } from "./score_card.ts";

/** One game of Yacht. The handout asks for the dice to be kept in an array. */
export class YachtGame {
  private scorekeeper: Scorekeeper;
  /** An array starts out empty, and `push` adds to the end of it. */
  private dice: Die[] = [];

  /** Sets out five dice, and a scorekeeper for the rules in `YACHT`. */
  constructor(dialogue: Dialogue, chance: Chance) {
    this.scorekeeper = new Scorekeeper(dialogue, YACHT);
    while (this.dice.length < YACHT.dice) {
      this.dice.push(new Die(chance));
    }
  }

  /**
   * Plays a round for each entry, then shows the total and returns it. A round
   * opens with its number and the card, and ends by filling one open entry.
   */
  async play(): Promise<number> {
    for (let round = 1; round <= YACHT.entries.length; round++) {
      this.scorekeeper.showRound(round);
      await this.throwDice();
      await this.scorekeeper.recordScore(this.faces());
    }
    return this.scorekeeper.showTotal();
  }

  /**
   * Throws all the dice, gives two chances to throw any of them again, and
   * shows the final faces. Keeping all five ends the throwing, since asking
   * again would offer nothing new.
   */
  private async throwDice(): Promise<void> {
    for (const die of this.dice) {
      die.roll();
    }
    for (let rethrow = 1; rethrow <= YACHT.rethrows; rethrow++) {
      this.scorekeeper.showDice("You have thrown:", this.faces());
      const chosen = await this.chooseDice();
      if (chosen.length === 0) {
        break;
      }
      for (const die of chosen) {
        die.roll();
      }
    }
    this.scorekeeper.showDice("The dice show:", this.faces());
  }

  /**
   * Asks about every die, and returns those to be thrown again. A die that was
   * kept at the first chance may be thrown at the second.
   */
  private async chooseDice(): Promise<Die[]> {
    const chosen: Die[] = [];
    for (let index = 0; index < this.dice.length; index++) {
      const again = await this.scorekeeper.askToThrowAgain(index + 1);
      if (again) {
        chosen.push(this.dice[index]);
      }
    }
    return chosen;
  }

  /** Gives the five faces that are showing now. */
  private faces(): Faces {
    const faces: number[] = [];
    for (const die of this.dice) {
      faces.push(die.getFaceValue());
    }
    return faces;
  }
}

/**
 * Little Straight scores 15 for 1 to 5 in any order.
 *
 * ```example
 * littleStraight([3, 5, 4, 1, 2]) gives 15
 * littleStraight([3, 3, 3, 3, 3]) gives 0 // Its sum is 15 too.
 * littleStraight([1, 2, 3, 4, 6]) gives 0
 * ```
 */
export function littleStraight(faces: Faces): number {
  if (showsExactly([1, 2, 3, 4, 5], faces)) {
    return 15;
  }
  return 0;
}

/**
 * Big Straight scores 20 for 2 to 6 in any order.
 *
 * ```example
 * bigStraight([6, 2, 5, 3, 4]) gives 20
 * bigStraight([1, 2, 3, 4, 6]) gives 0 // All different is not enough.
 * bigStraight([2, 4, 4, 4, 6]) gives 0 // Nor are the right ends.
 * ```
 */
export function bigStraight(faces: Faces): number {
  if (showsExactly([2, 3, 4, 5, 6], faces)) {
    return 20;
  }
  return 0;
}

/**
 * Full House is three of one face and two of another, and scores all five.
 *
 * ```example
 * fullHouse([3, 3, 2, 3, 2]) gives 13
 * fullHouse([3, 3, 2, 3, 1]) gives 0
 * fullHouse([3, 3, 2, 2, 1]) gives 0
 * fullHouse([3, 3, 3, 3, 2]) gives 0
 * fullHouse([3, 3, 3, 3, 3]) gives 0 // There is no other face.
 * ```
 */
export function fullHouse(faces: Faces): number {
  let hasPair = false;
  for (const face of faces) {
    if (countOf(face, faces) === 2) {
      hasPair = true;
    }
  }
  if (mostAlike(faces) === 3 && hasPair) {
    return sum(faces);
  }
  return 0;
}

/**
 * Four of a Kind scores the four dice that match, and not the fifth. Five
 * alike has four alike in it, so it scores those four.
 *
 * ```example
 * fourOfAKind([2, 2, 2, 3, 2]) gives 8
 * fourOfAKind([1, 5, 5, 5, 5]) gives 20
 * fourOfAKind([2, 2, 2, 2, 2]) gives 8
 * fourOfAKind([2, 2, 2, 3, 3]) gives 0
 * ```
 */
export function fourOfAKind(faces: Faces): number {
  for (const face of faces) {
    if (countOf(face, faces) >= 4) {
      return 4 * face;
    }
  }
  return 0;
}

/**
 * Yacht scores 50 if all five dice show the same face.
 *
 * ```example
 * yacht([4, 4, 4, 4, 4]) gives 50
 * yacht([4, 4, 1, 4, 4]) gives 0
 * ```
 */
export function yacht(faces: Faces): number {
  if (mostAlike(faces) === 5) {
    return 50;
  }
  return 0;
}

/**
 * The rules, as a table like Crag's. Each of the first six entries adds up the
 * dice that show its face, and Choice adds up any five dice. This lists what
 * one throw would score in each entry:
 *
 * ```example
 * const scores = YACHT.entries.map((entry) => entry.score([3, 3, 2, 3, 2]));
 * scores gives [0, 4, 9, 0, 0, 0, 0, 0, 13, 0, 13, 0]
 * ```
 */
export const YACHT: CardRules = {
  name: "Yacht",
  dice: 5,
  rethrows: 2,
  cardWidth: 25,
  entries: [
    { name: "Ones", score: (faces) => sumOf(1, faces) },
    { name: "Twos", score: (faces) => sumOf(2, faces) },
    { name: "Threes", score: (faces) => sumOf(3, faces) },
    { name: "Fours", score: (faces) => sumOf(4, faces) },
    { name: "Fives", score: (faces) => sumOf(5, faces) },
    { name: "Sixes", score: (faces) => sumOf(6, faces) },
    { name: "Little Straight", score: littleStraight },
    { name: "Big Straight", score: bigStraight },
    { name: "Full House", score: fullHouse },
    { name: "Four of a Kind", score: fourOfAKind },
    { name: "Choice", score: sum },
    { name: "Yacht", score: yacht },
  ],
};
