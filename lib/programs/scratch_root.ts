/**
 * The scratch folder, tools and shims that every program of one command shares.
 *
 * @module
 */

import { join } from "node:path";
import { UserError } from "../user_error.ts";
import { type Account, accountOf } from "./account.ts";
import { killAll, killStrays } from "./child.ts";
import { removeFolder } from "./files.ts";
import { NoSandbox, Sandbox } from "./sandbox.ts";
import { runNow } from "./system.ts";

/** Programs clear the screen with these. Ours do nothing. */
const HARMLESS = ["clear", "cls", "cmd", "pause", "reset", "sleep", "tput"];

/** How a command's programs are kept within bounds. */
export interface Confinement {
  /** If true, there must be one. If it is not given, one is used where it can be. */
  readonly sandbox?: boolean;
  /** In a sandbox, programs cannot see these paths, wherever they are. */
  readonly hide?: readonly string[];
  /** The name of the account that programs and compilers run as. */
  readonly user?: string;
  /** The seconds on the clock for building a program and for all its runs. */
  readonly totalSeconds?: number;
}

export class ScratchRoot {
  readonly path = Deno.realPathSync(
    Deno.makeTempDirSync({ prefix: "loaded-dice-" }),
  );
  readonly shims = join(this.path, "shims");
  /** Holds the harmless commands. */
  readonly bin = join(this.shims, "bin");
  /** Marks every process that descends from this command. */
  readonly tag = crypto.randomUUID();
  readonly account?: Account;
  readonly sandbox?: Sandbox;
  readonly totalSeconds: number;
  readonly #prepared = new Map<string, Promise<unknown>>();
  #closed = false;

  constructor({ sandbox, hide = [], user, totalSeconds }: Confinement = {}) {
    this.totalSeconds = totalSeconds ?? Infinity;
    addEventListener("unload", () => this.close());
    Deno.mkdirSync(this.bin, { recursive: true });
    for (const name of HARMLESS) {
      const path = join(this.bin, name);
      Deno.writeTextFileSync(path, "#!/bin/sh\n", { mode: 0o755 });
    }
    if (user) {
      this.account = accountOf(user);
      Deno.chmodSync(this.path, 0o711);
      const trial = ["/bin/sh", join(this.bin, HARMLESS[0])];
      if (!runNow(trial, this.account).success) {
        throw new UserError(
          `${user} cannot read ${this.shims}. Check TMPDIR and the umask.`,
        );
      }
    }
    try {
      if (sandbox !== false) this.sandbox = new Sandbox(this.shims, hide);
    } catch (error) {
      if (sandbox || !(error instanceof NoSandbox)) throw error;
    }
  }

  get isSandboxed(): boolean {
    return this.sandbox !== undefined;
  }

  /** Does a piece of set-up once, however many programs need it. */
  once<T>(name: string, prepare: () => Promise<T>): Promise<T> {
    if (!this.#prepared.has(name)) this.#prepared.set(name, prepare());
    return this.#prepared.get(name) as Promise<T>;
  }

  /** Kills what has got away from the processes with this tag. Nothing gets out of a sandbox. */
  killStrays(tag: string): void {
    if (!this.sandbox) killStrays(tag, this.account);
  }

  /** Ends every process and removes the scratch folder. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    killAll();
    this.killStrays(this.tag);
    try {
      removeFolder(this.path);
    } catch { /* A program locked its own files; the system will tidy up. */ }
  }
}
