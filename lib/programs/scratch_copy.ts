/**
 * One submission's scratch copy, and a way to start limited processes in it.
 *
 * @module
 */

import { delimiter, join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { MAX_FILE_BYTES, MAX_FILES } from "../transcript/files.ts";
import type { Ending, Script } from "../transcript/run.ts";
import { UserError } from "../user_error.ts";
import type { Account } from "./account.ts";
import { Child, type Listener } from "./child.ts";
import { compiling } from "./compiling.ts";
import { makeFolder, type Tree } from "./files.ts";
import { type BuildPlace, CompileError, type Launch } from "./language.ts";
import { COMPILE_LIMITS, type Limits, SIMULATION_TIMES } from "./limits.ts";
import { blameMachineFor, unjudged } from "./machine.ts";
import { RunFolders } from "./run_folders.ts";
import { placesOf, type Submission } from "./submission.ts";
import type { ScratchRoot } from "./scratch_root.ts";
import { limited, slashed, systemFolders } from "./system.ts";

/** The statuses of a shell that may not run a command, or cannot find it. */
const CANNOT_START = [126, 127];

export class ScratchCopy implements BuildPlace {
  readonly #folder: string;
  readonly #tag: string;
  readonly #account?: Account;
  readonly #madeAt = performance.now();
  #laidOut: { given?: Tree; hasHidden: boolean; tree: Tree };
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
    this.#laidOut = { hasHidden: false, tree: submission.files };
    const account = this.#account = scratch.nextAccount();
    try {
      if (account) Deno.chmodSync(this.#folder, 0o711);
      makeFolder(this.build, account);
      this.folders = new RunFolders(
        join(this.#folder, "run"),
        submission.files,
        account,
      );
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

  get work(): string {
    return this.folders.work;
  }

  /** Gives the ending of every run from now on, if the total time is up. */
  overdue(): Ending | undefined {
    const { totalSeconds } = this.scratch;
    if (performance.now() - this.#madeAt < totalSeconds * 1000) {
      return undefined;
    }
    return unjudged(
      `The ${totalSeconds} s for checking the whole program ran out before this run could finish.`,
    );
  }

  /** Undoes what the last run did. `stop` ends its process, if that must be. */
  async prepare(
    { setup, withholds }: Script,
    stop: () => Promise<void>,
  ): Promise<void> {
    const { files, hiddenFiles } = this.submission;
    const given = setup?.given;
    const hasHidden = !withholds && Object.keys(hiddenFiles).length > 0;
    const last = this.#laidOut;
    if (given !== last.given || hasHidden !== last.hasHidden) {
      const own = Object.entries(given ?? {}).flatMap(([path, content]) =>
        placesOf(path, this.submission.entry.path).map((
          place,
        ) => [place, content])
      );
      const tree = {
        ...files,
        ...hasHidden && hiddenFiles,
        ...Object.fromEntries(own),
      };
      this.#laidOut = { given, hasHidden, tree };
    }
    // A process that has seen a hidden file could repeat it.
    const { tree } = this.#laidOut;
    if (hasHidden === last.hasHidden && this.folders.restore(tree)) return;
    await stop();
    this.scratch.killStrays(this.#tag);
    this.folders.remake(tree);
  }

  /** Gives the paths that the last run changed, and the text of those that are `wanted`. */
  filesLeft(
    wanted: readonly string[] | "all",
  ): { written: string[]; files: [string, string?][] } {
    const { entry } = this.submission;
    const changed = this.folders.changed().filter((path) =>
      !path.includes("__pycache__/")
    );
    const folder = entry.path.replace(/[^/]*$/, "");
    const written = [
      ...new Set(
        changed.map((path) =>
          path.startsWith(folder) ? path.slice(folder.length) : path
        ),
      ),
    ];
    const paths = wanted === "all" ? written.slice(0, MAX_FILES + 1) : wanted;
    const files = paths.map((path): [string, string?] => {
      const place = placesOf(path, entry.path).find((each) =>
        changed.includes(each)
      ) ?? path;
      return [path, this.folders.read(place, MAX_FILE_BYTES + 1)];
    });
    return { written: [...written, ...this.folders.strays()], files };
  }

  /** Starts a process with a minimal environment. */
  start(
    launch: Launch,
    listener: Listener,
    { limits = this.limits, token = "", variables = {} } = {},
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
    const sight = { read: launch.tools, write: this.#folder, tmp, users };
    const command = [
      ...this.scratch.confine(sight, this.#account),
      ...bounds,
      ...launch.command,
    ];
    const env = {
      PATH: [join(this.scratch.shims, "bin"), ...systemFolders()].join(
        delimiter,
      ),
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
      LOADED_DICE_TOKEN: token,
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
    const child = this.start(launch, { stdout: hear, stderr: hear }, {
      limits: COMPILE_LIMITS,
    });
    const { success, code } = await compiling(child, child.ended);
    if (CANNOT_START.includes(code)) throw new UserError(text.trim());
    if (!success) throw new CompileError(text);
    return text;
  }

  /** Turns scratch paths back into the student's own. */
  ownPaths(text: string): string {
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

  close(): void {
    this.scratch.killStrays(this.#tag);
    try {
      Deno.removeSync(this.#folder, { recursive: true });
    } catch { /* The root tries again when it closes. */ }
  }
}
