/**
 * Makes a held Enter one key. A terminal does not say that a key is repeating, so
 * an Enter that soon follows another waits a moment, to see if a third comes.
 *
 * @module
 */

/** Keys repeat faster than this, and fingers do not. */
export const REPEAT_MILLISECONDS = 100;

/** The first repeat comes within this time. */
const DELAY_MILLISECONDS = 1000;

/** Keys that are pasted, or were typed while we were busy, come closer than this. */
const TOGETHER_MILLISECONDS = 5;

export class HeldEnter {
  #lastAt = -Infinity;
  #state: "up" | "waiting" | "held" = "up";

  /** Gives the keys that count, now that this one has come. */
  press(key: string, at: number): string[] {
    const gap = key === "enter" ? at - this.#lastAt : Infinity;
    this.#lastAt = key === "enter" ? at : -Infinity;
    const isApart = gap >= TOGETHER_MILLISECONDS;
    const isRepeat = gap < REPEAT_MILLISECONDS &&
      (this.#state === "held" || this.#state === "waiting" && isApart);
    if (isRepeat) {
      this.#state = "held";
      return [];
    }
    const before = this.settle();
    if (!isApart || gap > DELAY_MILLISECONDS) return [...before, key];
    this.#state = "waiting";
    return before;
  }

  /** Gives the key that was waiting, once no repeat has followed it. */
  settle(): string[] {
    const keys = this.#state === "waiting" ? ["enter"] : [];
    this.#state = "up";
    return keys;
  }
}
