/**
 * One submission's scratch copy, and a way to start limited processes in it.
 *
 * @module
 */

import { delimiter, join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { UserError } from "../user_error.ts";
import { type Account, runAs } from "./account.ts";
import { Child, type Listener } from "./child.ts";
import { makeFolder } from "./files.ts";
import { type BuildPlace, CompileError, type Launch } from "./language.ts";
import { COMPILE_LIMITS, type Limits, SIMULATION_TIMES } from "./limits.ts";
import { blameMachineFor } from "./machine.ts";
import { RunFolders } from "./run_folders.ts";
import type { ScratchRoot } from "./scratch_root.ts";
import type { Submission } from "./submission.ts";
import { limited, slashed, systemFolders } from "./system.ts";
import { compiling } from "./watchdog.ts";

/** The statuses of a shell that may not run a command, or cannot find it. */
const CANNOT_START = [126, 127];

export class ScratchCopy implements BuildPlace {
  readonly #folder: string;
  readonly #tag: string;
  readonly #account?: Account;
  readonly madeAt = performance.now();
  readonly work: string;
  readonly folders: RunFolders;
  readonly build: string;

  constructor(
    readonly scratch: ScratchRoot,
    readonly submission: Submission,
    readonly limits: Limits,
    readonly debugging: boolean = false,
  ) {
    this.#folder = Deno.makeTempDirSync({ dir: scratch.path });
    this.#tag = `${scratch.tag}/${crypto.randomUUID()}`;
    this.build = join(this.#folder, "build");
    const account = scratch.account ?? scratch.sandbox?.nextAccount();
    this.#account = account;
    try {
      if (account) Deno.chmodSync(this.#folder, 0o711);
      makeFolder(this.build, account);
      const root = join(this.#folder, "run");
      this.folders = new RunFolders(root, submission, account);
      this.work = this.folders.work;
      // A program may ask whose it is, and must not learn who else there is.
      const { uid, gid } = Deno.statSync(this.build);
      Deno.writeTextFileSync(
        join(this.#folder, "users"),
        `student:x:${uid}:${gid}::${this.folders.home}:/bin/sh\n`,
      );
    } catch (error) {
      this.close(); // Half a copy would keep the disk full for everybody.
      blameMachineFor(String(error));
      throw error;
    }
  }

  /** Starts a process with a minimal environment. */
  start(
    launch: Launch,
    listener: Listener,
    variables: Record<string, string>,
    limits: Limits = this.limits,
  ): Child {
    const bounds = limited({
      memoryMB: launch.limitsOwnMemory ? undefined : limits.memoryMB,
      // Ends a loop even if the harness is killed too suddenly to do it.
      seconds: launch.reusable || this.debugging
        ? undefined
        : Math.ceil(limits.seconds) * (SIMULATION_TIMES + 1),
    });
    const { home, tmp } = this.folders;
    const users = join(this.#folder, "users");
    const mounts = { read: launch.tools, write: this.#folder, tmp, users };
    const confined = this.scratch.sandbox?.around(mounts, this.#account) ??
      runAs(this.#account);
    const command = [...confined, ...bounds, ...launch.command];
    const env = {
      PATH: [this.scratch.bin, ...systemFolders()].join(delimiter),
      ...{ HOME: home, USERPROFILE: home },
      ...{ TMPDIR: tmp, TEMP: tmp, TMP: tmp },
      // A set of words must come out in the same order in every run.
      PYTHONHASHSEED: "0",
      DENO_DIR: this.build,
      DENO_NO_UPDATE_CHECK: "1",
      LANG: "C.UTF-8",
      TZ: "UTC",
      TERM: "dumb",
      NO_COLOR: "1",
      LOADED_DICE_TAG: this.#tag,
      ...variables,
    };
    return new Child(command, { cwd: this.work, env }, listener);
  }

  /** Runs a compiler or the like, and gives what it printed. */
  async compile(launch: Launch): Promise<string> {
    let text = "";
    const hear = (more: string): void => {
      if (text.length < COMPILE_LIMITS.outputMB * 1e6) text += more;
    };
    const listener = { stdout: hear, stderr: hear };
    const child = this.start(launch, listener, {}, COMPILE_LIMITS);
    const { success, code } = await compiling(child, child.ended);
    if (CANNOT_START.includes(code)) throw new UserError(text.trim());
    if (!success) throw new CompileError(text);
    return text;
  }

  /** Turns scratch paths back into the student's own. */
  ownPaths(text: string): string {
    if (!text) return text; // As after most runs.
    const { href } = pathToFileURL(this.work);
    // On Windows, javac writes `/C:/folder` for `C:\folder`.
    const forms = [href, href.slice("file://".length)]
      .flatMap((form) => [`${form}/`, `${decodeURIComponent(form)}/`]);
    const folder = [...forms, this.work + sep].map(RegExp.escape).join("|");
    return text.replace(
      new RegExp(`(?:${folder})([^\\s"':]*)`, "g"),
      (_, path) => slashed(path),
    );
  }

  /** Kills what has got away from this program's processes. */
  killStrays(): void {
    this.scratch.killStrays(this.#tag);
  }

  close(): void {
    this.killStrays();
    try {
      Deno.removeSync(this.#folder, { recursive: true });
    } catch { /* The root tries again when it closes. */ }
  }
}
