/**
 * Single keys from a terminal. One reader serves a whole game, so keys typed
 * ahead are never lost.
 *
 * @module
 */

import process from "node:process";
import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { HeldEnter, REPEAT_MILLISECONDS } from "./held_enter.ts";

export class Keyboard {
  readonly #keys: string[] = [];
  #wake = (): void => {};

  constructor() {
    const enter = new HeldEnter();
    const add = (keys: string[]): void => {
      this.#keys.push(...keys);
      if (keys.length > 0) this.#wake();
    };
    let timer: ReturnType<typeof setTimeout> | undefined;
    // With the usual half second, Esc would swallow the next key.
    emitKeypressEvents(
      process.stdin,
      { escapeCodeTimeout: 50 } as unknown as Interface,
    );
    process.stdin.on("keypress", (_text, key: Key) => {
      add(enter.press(nameOf(key), performance.now()));
      clearTimeout(timer);
      timer = setTimeout(() => add(enter.settle()), REPEAT_MILLISECONDS);
    });
    for (const event of ["end", "error"]) {
      process.stdin.on(event, () => add(["^d"]));
    }
  }

  /**
   * Waits for a character, or a name such as `up`, `enter` or `^c`. Gives the empty
   * string for a key with no use, or once `milliseconds` have passed.
   */
  async next(milliseconds?: number): Promise<string> {
    if (this.#keys.length === 0) {
      const { promise, resolve } = Promise.withResolvers<void>();
      const timer = milliseconds && setTimeout(resolve, milliseconds);
      this.#wake = resolve;
      await promise;
      clearTimeout(timer);
    }
    return this.#keys.shift() ?? "";
  }
}

function nameOf({ sequence = "", name = "", ctrl }: Key): string {
  if (ctrl && name.length === 1) return name === "u" ? "clear" : `^${name}`;
  if (name === "return") return "enter";
  if (/^\P{Cc}$/u.test(sequence)) return sequence;
  return name.length > 1 ? name : "";
}
