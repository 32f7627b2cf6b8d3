/**
 * The reader's files, which are kept as they are typed. Each is kept by its
 * name, so a later task finds the `die.ts` that an earlier one wrote.
 *
 * @module
 */

import type { TextFiles } from "../../../../lib/starter/starter.ts";
import { Slot } from "../../../../lib/terminal/slot.ts";
import { STORE } from "../storage.ts";

export class Work {
  /** The starter's folder, as it now stands. */
  readonly files: Record<string, string>;
  /** The files whose text here is not what is kept, and why. */
  readonly unkept = new Map<string, "stale" | "refused">();
  readonly #slots: Map<string, Slot>;

  /** `names` are the files that the reader writes. */
  constructor(readonly starter: TextFiles, readonly names: readonly string[]) {
    this.files = { ...starter };
    this.#slots = new Map(
      names.map((
        name,
      ) => [name, new Slot(STORE, `loaded-dice work 1 ${name}`)]),
    );
    for (const name of names) this.takeKept(name);
  }

  write(name: string, text: string): void {
    this.files[name] = text;
    const outcome = this.#slots.get(name)!.write(text);
    if (outcome === "kept") this.unkept.delete(name);
    else this.unkept.set(name, outcome);
  }

  /** Gives up the text here for the kept one. Says whether they differed. */
  takeKept(name: string): boolean {
    const before = this.files[name];
    this.files[name] = this.#slots.get(name)!.read() ?? this.starter[name];
    this.unkept.delete(name);
    return this.files[name] !== before;
  }

  /** Keeps the text here, over whatever another tab has kept. */
  keepOwn(name: string): void {
    this.#slots.get(name)!.read();
    this.write(name, this.files[name]);
  }

  /** Takes what another tab has typed, wherever that loses nothing. Lists those files. */
  catchUp(): string[] {
    return this.names.filter((name) =>
      !this.unkept.has(name) && this.takeKept(name)
    );
  }
}
