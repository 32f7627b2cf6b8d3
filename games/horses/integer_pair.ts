/**
 * Two whole numbers that belong together. Horses keeps a score in one: "four
 * 6s" is the pair (4, 6).
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const score = new IntegerPair();
 * score.setFirst(4);
 * score.setSecond(6);
 * assert.deepEqual([score.getFirst(), score.getSecond()], [4, 6]);
 * ```
 *
 * @module
 */

/** A first and a second number, both 0 to begin with. */
export class IntegerPair {
  #first = 0;
  #second = 0;

  /** Gives the first number. */
  getFirst(): number {
    return this.#first;
  }

  /** Gives the second number. */
  getSecond(): number {
    return this.#second;
  }

  /** Changes the first number. */
  setFirst(first: number): void {
    this.#first = first;
  }

  /** Changes the second number. */
  setSecond(second: number): void {
    this.#second = second;
  }
}
