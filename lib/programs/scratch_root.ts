/**
 * The scratch folder, tools and shims that every program of one command shares.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../user_error.ts";
import { type Account, accountOf } from "./account.ts";
import { killAll, killStrays } from "./child.ts";
import { removeFolder } from "./files.ts";
import { sandboxAdvice, sandboxed, type Sight } from "./sandbox.ts";
import { ON_LINUX } from "./system.ts";
import { findTool } from "./tools.ts";

/** Programs clear the screen with these. Ours do nothing. */
const HARMLESS = ["clear", "cls", "cmd", "pause", "reset", "sleep", "tput"];

/** How a command's programs are kept within bounds. */
export interface Confinement {
  readonly sandbox?: boolean;
  /** With `sandbox`, programs cannot see these paths, wherever they are. */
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
  /** Marks every process that descends from this command. */
  readonly tag = crypto.randomUUID();
  readonly account?: Account;
  readonly totalSeconds: number;

  readonly #bwrap?: string;
  readonly #hide: readonly string[];
  readonly #prepared = new Map<string, Promise<unknown>>();
  #closed = false;

  constructor({ sandbox, hide = [], user, totalSeconds }: Confinement = {}) {
    this.totalSeconds = totalSeconds ?? Infinity;
    addEventListener("unload", () => this.close());
    if (!ON_LINUX && (sandbox || user)) {
      throw new UserError(
        sandbox
          ? "--sandbox needs Linux, where bubblewrap can hide files and the network from a program."
          : "--user needs Linux, where setpriv can run a program as somebody else.",
      );
    }
    this.#hide = hide.filter(existsSync).map((path) => Deno.realPathSync(path));
    Deno.mkdirSync(join(this.shims, "bin"), { recursive: true });
    for (const name of HARMLESS) {
      const path = join(this.shims, "bin", name);
      Deno.writeTextFileSync(path, "#!/bin/sh\n", { mode: 0o755 });
    }
    if (user) {
      this.account = accountOf(user);
      Deno.chmodSync(this.path, 0o711);
      if (this.#try(["/bin/sh", join(this.shims, "bin", HARMLESS[0])])) {
        throw new UserError(
          `${user} cannot read ${this.shims}. Check TMPDIR and the umask.`,
        );
      }
    }
    if (sandbox) {
      this.#bwrap = findTool("bwrap", "--sandbox needs bubblewrap");
      const tmp = join(this.path, "probe");
      this.makeWritable(tmp);
      const sight = { read: [], write: this.path, tmp };
      const refusal = this.#try([...this.confine(sight), "true"]);
      if (refusal) throw new UserError(sandboxAdvice(this.#bwrap, refusal));
    }
  }

  /** Runs a command as programs are run, and says why if it fails. */
  #try([command, ...args]: string[]): string | undefined {
    const options = { args, cwd: "/", ...this.account };
    const { success, code, stderr } = new Deno.Command(command, options)
      .outputSync();
    if (success) return undefined;
    return new TextDecoder().decode(stderr).trim() || `Status ${code}.`;
  }

  /** Makes a folder that compilers and programs may write in. */
  makeWritable(folder: string): void {
    const { account } = this;
    Deno.mkdirSync(folder);
    if (account) Deno.chownSync(folder, account.uid, account.gid);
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
    killStrays(this.tag, this.account);
    try {
      removeFolder(this.path);
    } catch { /* A program locked its own files; the system will tidy up. */ }
  }
}
