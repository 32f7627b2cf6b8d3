/**
 * A player of Horses, and how a roll is scored.
 *
 * A score is a count and a face, such as "three 5s": the largest group of
 * matching dice. A 1 is wild and joins that group. Between groups of the same
 * size, the higher face is taken. These are the handout's examples:
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(scoreOf([5, 6, 3, 5, 1]), { count: 3, pips: 5 });
 * assert.deepEqual(scoreOf([1, 2, 2, 6, 6]), { count: 3, pips: 6 });
 * assert.deepEqual(scoreOf([4, 3, 4, 3, 3]), { count: 3, pips: 3 });
 * assert.deepEqual(scoreOf([1, 1, 1, 4, 6]), { count: 4, pips: 6 });
 * assert.deepEqual(scoreOf([6, 4, 4, 3, 2]), { count: 2, pips: 4 });
 * ```
 *
 * @module
 */

import { SIDES } from "../die.ts";
import type { Faces } from "../faces.ts";
import { IntegerPair } from "./integer_pair.ts";
import type { SelectableDice } from "./selectable_dice.ts";

/** The face that can stand for any other. */
const WILD = 1;

/** A score as plain data: "three 5s" has a count of 3, and 5 pips. */
export interface Score {
  /** How many dice match, wild ones included. */
  readonly count: number;
  /** The face that they show. */
  readonly pips: number;
}

/**
 * Scores a roll, with an array that has a counter for each face.
 *
 * With five 1s every other face is level, at none. The higher face takes the
 * wild dice as usual, so five 1s are five 6s.
 */
export function scoreOf(faces: Faces): Score {
  const { OFFSET } = HorsesPlayer;
  const counters: number[] = new Array(SIDES).fill(0);
  for (const face of faces) counters[face - OFFSET]++;

  // Going upwards with >= lets a higher face take over from an equal group.
  let pips = WILD + 1;
  for (let face = pips; face <= SIDES; face++) {
    if (counters[face - OFFSET] >= counters[pips - OFFSET]) pips = face;
  }
  return { count: counters[pips - OFFSET] + counters[WILD - OFFSET], pips };
}

/**
 * Says whether one score beats another. The greater count wins, and the pips
 * matter only when the counts are equal.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.ok(beats({ count: 4, pips: 5 }, { count: 3, pips: 6 }));
 * assert.ok(!beats({ count: 3, pips: 6 }, { count: 4, pips: 5 }));
 * assert.ok(beats({ count: 4, pips: 6 }, { count: 4, pips: 5 }));
 * assert.ok(!beats({ count: 4, pips: 6 }, { count: 4, pips: 6 }));
 * ```
 */
export function beats(score: Score, other: Score): boolean {
  if (score.count !== other.count) return score.count > other.count;
  return score.pips > other.pips;
}

/** Writes a score as the sample runs do, such as `4 6s`. */
export function scoreText(score: Score): string {
  return `${score.count} ${score.pips}s`;
}

/** One player: a name, a latest score, and whether they might still lose. */
export class HorsesPlayer {
  /** Faces start at 1 but array indexes at 0, so face 1 has counter 0. */
  static readonly OFFSET = 1;

  readonly #playersName: string;
  #stillInGame = true;
  /** The count comes first and the pips second. */
  readonly #presentScore: IntegerPair = new IntegerPair();

  /**
   * Makes a player who is in the game, with a score of no 0s, which any roll
   * beats. The default name does the work of the handout's second constructor.
   */
  constructor(name: string = "") {
    this.#playersName = name;
    this.#presentScore.setFirst(0);
    this.#presentScore.setSecond(0);
  }

  /** Gives the player's name. */
  getName(): string {
    return this.#playersName;
  }

  /** Says whether the player is still rolling, and so could yet lose. */
  stillInGame(): boolean {
    return this.#stillInGame;
  }

  /** The same as `stillInGame`: the handout uses both names. */
  isStillInGame(): boolean {
    return this.stillInGame();
  }

  /** Gives how many dice matched in the latest score. */
  getCount(): number {
    return this.#presentScore.getFirst();
  }

  /** Gives the face that they showed. */
  getPips(): number {
    return this.#presentScore.getSecond();
  }

  /** Gives the count and the pips together. */
  getScore(): Score {
    return { count: this.getCount(), pips: this.getPips() };
  }

  /** Takes out a player who has won a turn, and so is safe. */
  removeFromGame(): void {
    this.#stillInGame = false;
  }

  /** Makes what the dice show this player's score. */
  scoreIt(dice: SelectableDice): void {
    const { count, pips } = scoreOf(dice.getFaces());
    this.#presentScore.setFirst(count);
    this.#presentScore.setSecond(pips);
  }

  /** Says whether this player's score beats the other's. */
  hasBetterScore(other: HorsesPlayer): boolean {
    return beats(this.getScore(), other.getScore());
  }

  /** Says whether the two scores are equal in both count and pips. */
  hasSameScore(other: HorsesPlayer): boolean {
    return this.getCount() === other.getCount() &&
      this.getPips() === other.getPips();
  }
}
