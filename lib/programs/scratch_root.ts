/**
 * The scratch folder, tools and shims that every program of one command shares.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../user_error.ts";
import { killAll, killStrays } from "./child.ts";
import { sandboxed, type Sight } from "./sandbox.ts";
import { findTool } from "./tools.ts";

/** Programs clear the screen with these. Ours do nothing. */
const HARMLESS = ["clear", "cls", "cmd", "pause", "reset", "sleep", "tput"];

export class ScratchRoot {
  readonly path = Deno.realPathSync(
    Deno.makeTempDirSync({ prefix: "loaded-dice-" }),
  );
  readonly shims = join(this.path, "shims");
  /** Marks every process that descends from this command. */
  readonly tag = crypto.randomUUID();

  readonly #bwrap?: string;
  readonly #hide: readonly string[];
  readonly #prepared = new Map<string, Promise<unknown>>();
  #closed = false;

  /** With `sandbox`, programs cannot see `hide`, wherever those paths are. */
  constructor({ sandbox = false, hide = [] as string[] } = {}) {
    addEventListener("unload", () => this.close());
    this.#hide = hide.filter(existsSync).map((path) => Deno.realPathSync(path));
    Deno.mkdirSync(join(this.shims, "bin"), { recursive: true });
    for (const name of HARMLESS) {
      const path = join(this.shims, "bin", name);
      Deno.writeTextFileSync(path, "#!/bin/sh\n", { mode: 0o755 });
    }
    if (!sandbox) return;

    this.#bwrap = findTool("bwrap", "--sandbox needs bubblewrap");
    const [command, ...args] = this.confine({
      read: [],
      write: this.path,
      tmp: Deno.makeTempDirSync({ dir: this.path }),
    });
    const { success, stderr } = new Deno.Command(command, {
      args: [...args, "true"],
    }).outputSync();
    if (!success) {
      const reason = new TextDecoder().decode(stderr).trim();
      throw new UserError(`--sandbox does not work on this machine. ${reason}`);
    }
  }

  /** Does a piece of set-up once, however many programs need it. */
  once<T>(name: string, prepare: () => Promise<T>): Promise<T> {
    if (!this.#prepared.has(name)) this.#prepared.set(name, prepare());
    return this.#prepared.get(name) as Promise<T>;
  }

  /** Gives the words that put a command in the sandbox, if there is one. */
  confine({ read, ...rest }: Omit<Sight, "hide">): string[] {
    if (!this.#bwrap) return [];
    const sight = { read: [...read, this.shims], ...rest, hide: this.#hide };
    return sandboxed(this.#bwrap, sight);
  }

  /** Ends every process and removes the scratch folder. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    killAll();
    killStrays(this.tag);
    try {
      Deno.removeSync(this.path, { recursive: true });
    } catch { /* A program locked its own files; the system will tidy up. */ }
  }
}
