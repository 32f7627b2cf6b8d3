/**
 * Every hand that some dice can make, numbered so that a table can be an array.
 *
 * A *hand* is some faces with their order forgotten. Five dice can fall in 7,776
 * ways but make only 252 *full* hands, and there are just 210 smaller ones, such
 * as a pair of 4s that is kept while three dice are thrown again.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const hands = new Hands(5);
 * assert.deepEqual([hands.firstFull, hands.count], [210, 462]);
 * assert.equal(hands.numberOf([4, 2, 4]), hands.numberOf([4, 4, 2]));
 * ```
 *
 * @module
 */

import type { Faces } from "../core/views.ts";

export const SIDES = 6;

/** The number of the hand with no dice in it. */
export const EMPTY = 0;

/** Worths that are closer than this differ only by rounding. */
export const ROUNDING = 1e-12;

/**
 * The hands of up to so many dice. Smaller hands have lower numbers.
 *
 * Solving Yacht spends nearly all its time in `average` and `chooseKeeps`, so
 * they have a line for each side of the die: a loop takes twice as long.
 */
export class Hands {
  /** Each hand's faces, lowest first. */
  readonly faces: Faces[] = [[]];
  /** How many hands there are. */
  readonly count: number;
  /** The hands from this number up are full. */
  readonly firstFull: number;
  /** At `hand * SIDES + side`, the hand that one more die makes of `hand`. */
  readonly #withDie: Int32Array;

  /** Grows every hand from the empty one, a die at a time. */
  constructor(dice: number) {
    // A hand's tally has a digit for each face, which counts the dice showing it.
    const tallies = [0];
    const numbers = new Map<number, number>();
    const withDie: number[] = [];
    for (let hand = EMPTY; this.faces[hand].length < dice; hand++) {
      for (let face = 1; face <= SIDES; face++) {
        const tally = tallies[hand] + (dice + 1) ** face;
        if (!numbers.has(tally)) {
          numbers.set(tally, tallies.length);
          tallies.push(tally);
          this.faces.push([...this.faces[hand], face]);
        }
        withDie.push(numbers.get(tally)!);
      }
    }
    this.#withDie = new Int32Array(withDie);
    this.firstFull = withDie.length / SIDES;
    this.count = this.faces.length;
  }

  /** Finds the hand that some faces make. */
  numberOf(faces: Faces): number {
    let hand = EMPTY;
    for (const face of faces) hand = this.#withDie[hand * SIDES + face - 1];
    return hand;
  }

  /**
   * Given what each full hand is worth, fills in what each smaller one is worth
   * if the missing dice are thrown: the average over throwing just one of them.
   */
  average(worths: Float64Array): void {
    const withDie = this.#withDie;
    for (let hand = this.firstFull - 1; hand >= 0; hand--) {
      const row = hand * SIDES;
      let total = worths[withDie[row]];
      total += worths[withDie[row + 1]];
      total += worths[withDie[row + 2]];
      total += worths[withDie[row + 3]];
      total += worths[withDie[row + 4]];
      total += worths[withDie[row + 5]];
      worths[hand] = total / SIDES;
    }
  }

  /**
   * Given what each hand is worth if it is kept, raises it to the worth of its
   * best part. Each hand offers its own best to those with one more die.
   */
  chooseKeeps(worths: Float64Array): void {
    const withDie = this.#withDie;
    for (let hand = 0; hand < this.firstFull; hand++) {
      const row = hand * SIDES;
      const worth = worths[hand];
      raise(worths, withDie[row], worth);
      raise(worths, withDie[row + 1], worth);
      raise(worths, withDie[row + 2], worth);
      raise(worths, withDie[row + 3], worth);
      raise(worths, withDie[row + 4], worth);
      raise(worths, withDie[row + 5], worth);
    }
  }

  /**
   * Given the chance of holding each hand, throws the missing dice, and leaves
   * the chance of each full hand.
   */
  scatter(chances: Float64Array): void {
    for (let hand = EMPTY; hand < this.firstFull; hand++) {
      for (let side = 0; side < SIDES; side++) {
        chances[this.#withDie[hand * SIDES + side]] += chances[hand] / SIDES;
      }
      chances[hand] = 0;
    }
  }

  /**
   * Given the chance of each full hand, lets go of every die that `chooseKeeps`
   * found no use for, and leaves the chance of holding each hand.
   */
  gather(chances: Float64Array, chosen: Float64Array): void {
    for (let hand = this.firstFull - 1; hand >= EMPTY; hand--) {
      for (let side = 0; side < SIDES; side++) {
        const larger = this.#withDie[hand * SIDES + side];
        if (chosen[larger] > chosen[hand] + ROUNDING) continue;
        chances[hand] += chances[larger];
        chances[larger] = 0;
      }
    }
  }
}

/** `Math.max`, as arithmetic: a processor is slowed by a choice it cannot guess. */
function raise(worths: Float64Array, hand: number, offer: number): void {
  const worth = worths[hand];
  worths[hand] = (worth + offer + Math.abs(worth - offer)) / 2;
}
