/**
 * One submission's scratch copy, and a way to start limited processes in it.
 *
 * @module
 */

import { join } from "node:path";
import { Child, killStrays, type Listener } from "./child.ts";
import { writeTree } from "./files.ts";
import { type BuildPlace, CompileError, type Launch } from "./language.ts";
import { COMPILE_LIMITS, type Limits } from "./limits.ts";
import type { Submission } from "./submission.ts";
import type { ScratchRoot } from "./scratch_root.ts";

/** The largest file that a program may write, in blocks of 512 bytes: 100 MB. */
const MAX_FILE_BLOCKS = 200_000;

export class ScratchCopy implements BuildPlace {
  readonly #folder: string;
  readonly #tag: string;
  /** The scratch copy, where the program runs. */
  readonly work: string;
  /** Where compiled files go. */
  readonly build: string;
  #pristine = "";

  constructor(
    readonly scratch: ScratchRoot,
    readonly submission: Submission,
    readonly limits: Limits,
  ) {
    this.#folder = Deno.makeTempDirSync({ dir: scratch.path });
    this.#tag = `${scratch.tag}/${crypto.randomUUID()}`;
    this.work = join(this.#folder, "work");
    this.build = join(this.#folder, "build");
    Deno.mkdirSync(this.build);
    Deno.mkdirSync(this.work);
    this.restore();
  }

  /** Undoes what a run did to the copy: a saved score must not reach the next. */
  restore(): void {
    if (fingerprint(this.work) === this.#pristine) return;
    for (const { name } of Deno.readDirSync(this.work)) {
      Deno.removeSync(join(this.work, name), { recursive: true });
    }
    writeTree(this.work, this.submission.files);
    this.#pristine = fingerprint(this.work);
  }

  /** Starts a process with a minimal environment. */
  start(
    launch: Launch,
    listener: Listener,
    { limits = this.limits, token = "" } = {},
  ): Child {
    const ulimits = ["-c 0", `-f ${MAX_FILE_BLOCKS}`];
    if (!launch.limitsOwnMemory) {
      ulimits.push(`-d ${Math.round(limits.memoryMB * 1024)}`);
    }
    // Ends a loop even if the harness is killed too suddenly to do it.
    if (!launch.reusable) ulimits.push(`-t ${Math.ceil(limits.seconds) * 4}`);
    const script = ulimits.map((limit) => `ulimit ${limit};`).join("");
    const command = [
      ...this.scratch.confine({ read: launch.tools, write: this.#folder }),
      ...["/bin/sh", "-c", `${script} exec "$@"`, "sh", ...launch.command],
    ];
    const env = {
      PATH: `${this.scratch.shims}/bin:/usr/local/bin:/usr/bin:/bin`,
      HOME: this.work,
      TMPDIR: this.build,
      DENO_DIR: this.build,
      DENO_NO_UPDATE_CHECK: "1",
      LANG: "C.UTF-8",
      TERM: "dumb",
      NO_COLOR: "1",
      LOADED_DICE_TAG: this.#tag,
      LOADED_DICE_TOKEN: token,
    };
    return new Child(command, { cwd: this.work, env }, listener);
  }

  /** Runs a compiler or the like, and gives what it printed. */
  async compile(launch: Launch): Promise<string> {
    let text = "";
    const hear = (more: string): void => {
      if (text.length < COMPILE_LIMITS.outputMB * 1e6) text += more;
    };
    const child = this.start(launch, { stdout: hear, stderr: hear }, {
      limits: COMPILE_LIMITS,
    });
    const timer = setTimeout(() => {
      text =
        `The compiler was stopped after ${COMPILE_LIMITS.seconds} seconds.`;
      child.kill();
    }, COMPILE_LIMITS.seconds * 1000);
    const { success } = await child.ended;
    clearTimeout(timer);
    if (!success) throw new CompileError(text);
    return text;
  }

  /** Turns scratch paths back into the student's own. */
  ownPaths(text: string): string {
    return text.replaceAll(`file://${this.work}/`, "")
      .replaceAll(`${this.work}/`, "");
  }

  close(): void {
    killStrays(this.#tag);
    try {
      Deno.removeSync(this.#folder, { recursive: true });
    } catch { /* The root tries again when it closes. */ }
  }
}

function fingerprint(path: string): string {
  const { size, mtime, isDirectory } = Deno.lstatSync(path);
  if (!isDirectory) return `${path} ${size} ${mtime?.getTime()}`;
  const inside = [...Deno.readDirSync(path)]
    .map(({ name }) => fingerprint(join(path, name)));
  return `${path}(${inside})`;
}
