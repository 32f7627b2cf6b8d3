/**
 * Two whole numbers that belong together. Horses keeps a score in one: "four
 * 6s" is the pair (4, 6).
 *
 * ```example
 * const score = new IntegerPair();
 * score.setFirst(4);
 * score.setSecond(6);
 * score.getFirst() gives 4
 * score.getSecond() gives 6
 * ```
 *
 * @module
 */

/** A first and a second number, both 0 to begin with. */
export class IntegerPair {
  private first: number = 0;
  private second: number = 0;

  /** Gives the first number. */
  getFirst(): number {
    return this.first;
  }

  /** Gives the second number. */
  getSecond(): number {
    return this.second;
  }

  /** Changes the first number. */
  setFirst(first: number): void {
    this.first = first;
  }

  /** Changes the second number. */
  setSecond(second: number): void {
    this.second = second;
  }
}
