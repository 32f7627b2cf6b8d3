/**
 * The best way to play one *go*: throw the dice, keep some, throw the rest
 * again. Crag, Yacht and Horses differ only in what it is worth to stop.
 *
 * With one die that is worth its face, and one rethrow, it is best to keep a 4
 * or more, which makes the go worth (3.5 + 3.5 + 3.5 + 4 + 5 + 6) / 6:
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Hands } from "./hands.ts";
 *
 * const hands = new Hands(1);
 * const face = Float64Array.from(hands.faces, ([face]) => face);
 * assert.equal(new Go(hands, 1).solve([face]), 4.25);
 * ```
 *
 * @module
 */

import type { Faces } from "../core/views.ts";
import { EMPTY, type Hands, ROUNDING } from "./hands.ts";

/** A plan for a go. Its tables have a row for each number of rethrows left. */
export class Go {
  readonly #hands: Hands;
  /** What a hand is worth, once any missing dice are thrown. */
  readonly #worths: Float64Array[];
  #stops: readonly Float64Array[] = [];

  /** Makes the tables, which `solve` can fill any number of times. */
  constructor(hands: Hands, rethrows: number) {
    this.#hands = hands;
    this.#worths = Array.from(
      { length: rethrows + 1 },
      () => new Float64Array(hands.count),
    );
  }

  /**
   * Works backwards from the last throw, and gives the worth of the whole go.
   * `stops[left][hand]` is what it is worth to stop on a full hand with `left`
   * rethrows unused. A game in which stopping early gains nothing gives only
   * `stops[0]`.
   */
  solve(stops: readonly Float64Array[]): number {
    this.#stops = stops;
    let worths = stops[0];
    for (let left = 0; left < this.#worths.length; left++) {
      this.#worths[left].set(worths);
      worths = this.#worths[left];
      if (left > 0) this.#hands.chooseKeeps(worths);
      if (left > 0 && left < stops.length) {
        for (let hand = this.#hands.firstFull; hand < worths.length; hand++) {
          worths[hand] = Math.max(worths[hand], stops[left][hand]);
        }
      }
      this.#hands.average(worths);
    }
    return worths[EMPTY];
  }

  /** Says what it is worth to keep some dice, using one of the rethrows left. */
  worthOfKeeping(faces: Faces, rethrowsLeft: number): number {
    return this.#worths[rethrowsLeft - 1][this.#hands.numberOf(faces)];
  }

  /** Follows the plan forwards, and reports each way that the go can end. */
  forEachEnding(
    report: (hand: number, rethrowsLeft: number, chance: number) => void,
  ): void {
    const hands = this.#hands;
    const chances = new Float64Array(hands.count);
    chances[EMPTY] = 1;
    for (let left = this.#worths.length - 1; left >= 0; left--) {
      hands.scatter(chances);
      const [stop, worths] = [this.#stops[left], this.#worths[left]];
      for (let hand = hands.firstFull; stop && hand < hands.count; hand++) {
        if (stop[hand] + ROUNDING < worths[hand]) continue;
        report(hand, left, chances[hand]);
        chances[hand] = 0;
      }
      if (left === 0) return;
      const chosen = this.#worths[left - 1].slice();
      hands.chooseKeeps(chosen);
      hands.gather(chances, chosen);
    }
  }
}

/** Lists every way to keep some of the dice, as a yes or no for each. */
export function waysToKeep(dice: number): boolean[][] {
  if (dice === 0) return [[]];
  return waysToKeep(dice - 1).flatMap((
    way,
  ) => [[...way, true], [...way, false]]);
}
