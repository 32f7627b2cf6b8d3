/**
 * A process that cannot outlive the harness.
 *
 * @module
 */

import type { Account } from "./account.ts";
import { ON_LINUX, ON_WINDOWS, runNow, systemVariables } from "./system.ts";

/** How long a forked child may hold the pipes open after its parent has gone. */
const DRAIN_MILLISECONDS = 250;

const living = new Set<Child>();

/** Kills every process that the harness started, and their children. */
export function killAll(): void {
  for (const child of living) child.kill();
}

/**
 * Kills what has left its process group, by the tag in its environment. Only
 * Linux has the files that this reads. In a container not even root may read
 * another account's.
 */
export function killStrays(tag: string, account?: Account): void {
  if (!ON_LINUX) return;
  const script = `grep -lsF "LOADED_DICE_TAG=$0" /proc/[0-9]*/environ`;
  for (let pass = 0; pass < 10; pass++) {
    const { out } = runNow(["/bin/sh", "-c", script, tag], account);
    const strays = out.match(/\d+/g);
    if (!strays) return;
    for (const pid of strays) kill(Number(pid));
  }
}

function kill(pid: number): void {
  try {
    Deno.kill(pid, "SIGKILL");
  } catch { /* It has gone already. */ }
}

/** Where a process's text goes. */
export interface Listener {
  stdout(text: string): void;
  stderr(text: string): void;
}

export class Child {
  readonly pid: number;
  readonly #process: Deno.ChildProcess;
  readonly #stdin: WritableStreamDefaultWriter<Uint8Array>;

  /** Settles when the process has ended and its output has been heard. */
  readonly ended: Promise<Deno.CommandStatus>;

  constructor(
    [command, ...args]: readonly string[],
    { cwd, env }: { cwd: string; env: Record<string, string> },
    listener: Listener,
  ) {
    this.#process = new Deno.Command(command, {
      args,
      cwd,
      env: { ...systemVariables(), ...env },
      clearEnv: true,
      // Windows has no process groups, but ends with us what is not detached.
      detached: !ON_WINDOWS,
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    this.#process.ref();
    this.pid = this.#process.pid;
    living.add(this);
    this.#stdin = this.#process.stdin.getWriter();
    this.ended = this.#watch(listener);
  }

  /** Sends text. A process that no longer reads is not an error. */
  send(text: string): void {
    this.#stdin.write(new TextEncoder().encode(text)).catch(() => {});
  }

  /** Kills the whole process group, or on Windows the process. */
  kill(): void {
    if (living.delete(this)) kill(ON_WINDOWS ? this.pid : -this.pid);
  }

  async #watch(listener: Listener): Promise<Deno.CommandStatus> {
    const names = ["stdout", "stderr"] as const;
    const readers = names.map((name) =>
      this.#process[name].getReader({ mode: "byob" })
    );
    const heard = Promise.all(readers.map(async (reader, index) => {
      const decoder = new TextDecoder();
      // One buffer serves every read, of which a talkative program makes thousands.
      let value: Uint8Array<ArrayBuffer> | undefined = new Uint8Array(1 << 16);
      for (let done = false; !done;) {
        ({ done, value } = await reader.read(new Uint8Array(value!.buffer)));
        listener[names[index]](decoder.decode(value, { stream: !done }));
      }
    }));

    const status = await this.#process.status;
    // Windows may have given its number to another process already.
    if (ON_WINDOWS) living.delete(this);
    this.kill();
    const deadline = setTimeout(() => {
      // One more turn first: if we were only busy, the last text is waiting.
      setTimeout(() => readers.forEach((reader) => reader.cancel()), 20);
    }, DRAIN_MILLISECONDS);
    await heard;
    clearTimeout(deadline);
    this.#stdin.abort().catch(() => {});
    return status;
  }
}
