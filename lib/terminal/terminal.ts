/**
 * A terminal that gives single keys and can redraw its last few lines. One
 * reader serves a whole game, so keys typed ahead are never lost.
 *
 * @module
 */

import { on } from "node:events";
import process from "node:process";
import { emitKeypressEvents, type Key } from "node:readline";
import { createLogUpdate } from "log-update";
import { EndOfInput } from "../core/dialogue.ts";
import { Interrupted, write } from "./stdio.ts";

const [HIDE_CURSOR, SHOW_CURSOR] = ["\x1b[?25l", "\x1b[?25h"];
const CLEAR_SCREEN = "\x1b[H\x1b[2J";

/** Takes over the terminal until it is closed. */
export class Terminal {
  readonly #keys: AsyncIterator<unknown[]>;
  #nextKey?: Promise<IteratorResult<unknown[]>>;
  #size?: string;
  #closed = false;
  readonly #frame = createLogUpdate(
    {
      write: (text: string) => this.#closed || write(text),
      isTTY: true,
      get columns(): number {
        return Deno.consoleSize().columns || 80;
      },
      get rows(): number {
        return Deno.consoleSize().rows || 24;
      },
    } as NodeJS.WriteStream,
    { showCursor: true },
  );

  constructor() {
    emitKeypressEvents(process.stdin);
    process.stdin.setRawMode(true);
    this.#keys = on(process.stdin, "keypress", { close: ["end", "error"] });
    write(HIDE_CURSOR);
  }

  /** Shows text in place of what was last drawn. */
  draw(text: string): void {
    // A new size moves the old lines, and there is no knowing where.
    const size = JSON.stringify(Deno.consoleSize());
    if (size !== (this.#size ?? size)) {
      this.#frame.done();
      write(CLEAR_SCREEN);
    }
    this.#size = size;
    this.#frame(text);
  }

  /** Takes away what was drawn, and writes text that stays. */
  log(text: string): void {
    this.#frame.persist(`${text}\n`);
  }

  /**
   * Waits for a character, or the name of a key such as `up` or `enter`. Gives
   * the empty string for a key with no use, or once `milliseconds` have passed.
   */
  async key(milliseconds?: number): Promise<string> {
    this.#nextKey ??= this.#keys.next().catch(() => ({
      done: true,
      value: [],
    }));
    const timeUp = Promise.withResolvers<void>();
    const timer = milliseconds && setTimeout(timeUp.resolve, milliseconds);
    const pressed = await Promise.race([this.#nextKey, timeUp.promise]);
    clearTimeout(timer);
    if (!pressed) return "";
    this.#nextKey = undefined;
    if (pressed.done) throw new EndOfInput();
    return nameOf(pressed.value[1] as Key);
  }

  /** Leaves the terminal as it was found. */
  close(): void {
    try {
      this.#frame.clear();
      write(SHOW_CURSOR);
      process.stdin.setRawMode(false);
    } catch {
      // It has been hung up, and there is nothing left to restore.
    }
    this.#closed = true;
  }
}

function nameOf({ sequence = "", name = "", ctrl }: Key): string {
  if (ctrl && name === "c") throw new Interrupted();
  if (ctrl && name === "d") throw new EndOfInput();
  if (ctrl && name === "u") return "clear";
  if (name === "return") return "enter";
  if (/^\P{Cc}$/u.test(sequence)) return sequence;
  return name.length > 1 ? name : "";
}
