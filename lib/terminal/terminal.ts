/**
 * A terminal that gives single keys and can redraw its last few lines.
 *
 * @module
 */

import process from "node:process";
import { createLogUpdate } from "log-update";
import { EndOfInput } from "../core/dialogue.ts";
import { Keyboard } from "./keyboard.ts";
import { Interrupted, type Size, terminalSize, write } from "./stdio.ts";

const [HIDE_CURSOR, SHOW_CURSOR] = ["\x1b[?25l", "\x1b[?25h"];
const CLEAR_SCREEN = "\x1b[H\x1b[2J";

/** Takes over the terminal until it is closed. */
export class Terminal {
  readonly #keyboard = new Keyboard();
  #picture?: (size: Size) => string;
  #size?: string;
  #isOurs = false;
  readonly #frame = createLogUpdate(
    {
      write: (text: string) => this.#isOurs && write(text),
      isTTY: true,
      get columns(): number {
        return terminalSize().columns;
      },
      get rows(): number {
        return terminalSize().rows;
      },
    } as NodeJS.WriteStream,
    { showCursor: true },
  );

  constructor() {
    this.#take();
    process.on("SIGWINCH", () => this.#redraw());
  }

  /** Shows a picture in place of the last, and again whenever the size changes. */
  draw(picture: (size: Size) => string): void {
    this.#picture = picture;
    this.#redraw();
  }

  #redraw(): void {
    if (!this.#isOurs || !this.#picture) return;
    // A new size moves the old lines, and there is no knowing where.
    const size = JSON.stringify(terminalSize());
    if (size !== (this.#size ?? size)) {
      this.#frame.done();
      write(CLEAR_SCREEN);
    }
    this.#size = size;
    this.#frame(this.#picture(terminalSize()));
  }

  /** Takes away what was drawn, and writes text that stays. */
  log(text: string): void {
    this.#frame.persist(`${text}\n`);
  }

  /** Waits for a key, as {@linkcode Keyboard.next} does, and obeys Ctrl-C, D and Z. */
  async key(milliseconds?: number): Promise<string> {
    const key = await this.#keyboard.next(milliseconds);
    if (key === "^c") throw new Interrupted();
    if (key === "^d") throw new EndOfInput();
    if (key !== "^z") return key;
    await this.#suspend();
    return this.key(milliseconds);
  }

  /** Shows a text in place of the picture, on as many pages as it needs. */
  async page(pagesAt: (size: Size) => string[]): Promise<void> {
    for (let page = 0; page < pagesAt(terminalSize()).length; page++) {
      this.draw((size) => pagesAt(size).slice(0, page + 1).at(-1)!);
      await this.key();
    }
  }

  /** Does what Ctrl-Z would, if it did not come as a key. */
  async #suspend(): Promise<void> {
    const { state } = Deno.permissions.querySync({ name: "run" });
    if (state !== "granted" || Deno.build.os === "windows") return;
    this.close();
    Deno.kill(0, "SIGTSTP");
    // The signal lands within this pause, which therefore lasts until `fg`.
    await new Promise((resolve) => setTimeout(resolve, 100));
    this.#take();
    this.#redraw();
  }

  #take(): void {
    process.stdin.setRawMode(true);
    write(HIDE_CURSOR);
    this.#isOurs = true;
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
    this.#isOurs = false;
  }
}
