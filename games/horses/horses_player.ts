/**
 * A player of Horses, and how a roll is scored.
 *
 * A score is a count and a face, such as "three 5s": the largest group of
 * matching dice. The handout calls the face its *pips*, which are the spots on
 * a die.
 *
 * @module
 */

import { SIDES } from "../die.ts";
import type { Faces } from "../faces.ts";
import { IntegerPair } from "./integer_pair.ts";
import type { SelectableDice } from "./selectable_dice.ts";

/** The face that can stand for any other. */
const WILD = 1;

/** A score: "three 5s" has a count of 3, and 5 pips. */
export interface Score {
  /** How many dice match, wild ones included. */
  readonly count: number;
  /** The face that they show. */
  readonly pips: number;
}

/** One player: a name, a latest score, and whether they might still lose. */
export class HorsesPlayer {
  /** Faces start at 1 but array indexes at 0, so face 1 has counter 0. */
  static readonly OFFSET = 1;

  private playersName: string;
  private inGame: boolean = true;
  /** The count comes first and the pips second. */
  private presentScore: IntegerPair = new IntegerPair();

  /**
   * Makes a player who is in the game, with a count of 0, which any roll
   * beats. The name may be left out, as in `new HorsesPlayer()`, and is then
   * empty.
   */
  constructor(name: string = "") {
    this.playersName = name;
    this.presentScore.setFirst(0);
    this.presentScore.setSecond(0);
  }

  /** Gives the player's name. */
  getName(): string {
    return this.playersName;
  }

  /** Says whether the player is still rolling, and so could yet lose. */
  stillInGame(): boolean {
    return this.inGame;
  }

  /** The same as `stillInGame`: the handout uses both names. */
  isStillInGame(): boolean {
    return this.stillInGame();
  }

  /** Gives how many dice matched in the latest score. */
  getCount(): number {
    return this.presentScore.getFirst();
  }

  /** Gives the face that they showed. */
  getPips(): number {
    return this.presentScore.getSecond();
  }

  /** Gives the count and the pips together. */
  getScore(): Score {
    return { count: this.getCount(), pips: this.getPips() };
  }

  /** Takes out a player who has won a turn, and so is safe. */
  removeFromGame(): void {
    this.inGame = false;
  }

  /** Makes what the dice show this player's score. */
  scoreIt(dice: SelectableDice): void {
    const score = scoreOf(dice.getFaces());
    this.presentScore.setFirst(score.count);
    this.presentScore.setSecond(score.pips);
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

/**
 * Scores a roll, with an array that has a counter for each face. A 1 is wild,
 * and joins the largest group. Between groups of the same size, the higher face
 * is taken, so five 1s are five 6s.
 *
 * ```example
 * scoreOf([5, 6, 3, 5, 1]) gives { count: 3, pips: 5 }
 * scoreOf([1, 2, 2, 6, 6]) gives { count: 3, pips: 6 }
 * scoreOf([4, 3, 4, 3, 3]) gives { count: 3, pips: 3 }
 * scoreOf([1, 1, 1, 4, 6]) gives { count: 4, pips: 6 }
 * scoreOf([6, 4, 4, 3, 2]) gives { count: 2, pips: 4 }
 * ```
 */
export function scoreOf(faces: Faces): Score {
  const OFFSET = HorsesPlayer.OFFSET;
  const counters = [0, 0, 0, 0, 0, 0];
  for (const face of faces) {
    counters[face - OFFSET]++;
  }

  // Going upwards with >= lets a higher face take over from an equal group.
  let pips = 2;
  for (let face = 3; face <= SIDES; face++) {
    if (counters[face - OFFSET] >= counters[pips - OFFSET]) {
      pips = face;
    }
  }
  const count = counters[pips - OFFSET] + counters[WILD - OFFSET];
  return { count: count, pips: pips };
}

/**
 * Says whether one score beats another. The greater count wins, and the pips
 * matter only when the counts are equal.
 *
 * ```example
 * beats({ count: 4, pips: 5 }, { count: 3, pips: 6 }) gives true
 * beats({ count: 3, pips: 6 }, { count: 4, pips: 5 }) gives false
 * beats({ count: 4, pips: 6 }, { count: 4, pips: 5 }) gives true
 * beats({ count: 4, pips: 6 }, { count: 4, pips: 6 }) gives false
 * ```
 */
export function beats(score: Score, other: Score): boolean {
  if (score.count !== other.count) {
    return score.count > other.count;
  }
  return score.pips > other.pips;
}

/** Writes a score as the player sees it, such as `4 6s`. */
export function scoreText(score: Score): string {
  return `${score.count} ${score.pips}s`;
}
