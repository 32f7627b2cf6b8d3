/**
 * The folders that a run may think its own. A saved score must not reach the
 * next run, so they are put back as they were before each.
 *
 * A program that runs under another account may still be alive meanwhile, and could
 * put a link where root is about to write. So it cannot move its own folder, and
 * files are made out of its reach and then moved in.
 *
 * @module
 */

import { dirname, join } from "node:path";
import { MAX_FILE_BYTES, MAX_FILES } from "../transcript/files.ts";
import type { Script } from "../transcript/run.ts";
import type { Account } from "./account.ts";
import {
  entriesIn,
  makeFolder,
  removeFolder,
  type Tree,
  writeTree,
} from "./files.ts";
import { beside, placesOf, type Submission } from "./submission.ts";

/** When each file seems to have been written, so that the quickest change shows. */
const LONG_AGO = new Date("2020-01-01T00:00:00Z");

/** Matches the start of the path, from the root, of anything in `work`. */
const IN_WORK = /^parent\/work\/(?!$)/;

export class RunFolders {
  /** Where the program's files are. Its parent is the run's own too. */
  readonly work: string;
  readonly home: string;
  readonly tmp: string;

  /** What lies beside the program's own files, as the latest script asked. */
  #extras: { hasHidden: boolean; given?: Tree } = { hasHidden: false };
  #pristine = new Map<string, string>();

  constructor(
    readonly root: string,
    readonly submission: Submission,
    readonly owner?: Account,
  ) {
    this.work = join(root, "parent", "work");
    this.home = join(root, "home");
    this.tmp = join(root, "tmp");
    this.#remake();
  }

  /** Undoes what the last run did. `stop` ends its processes, if that must be. */
  async prepare(script: Script, stop: () => Promise<void>): Promise<void> {
    const last = this.#extras;
    const given = script.setup?.given;
    const hasHidden = !script.withholds &&
      Object.keys(this.submission.hiddenFiles).length > 0;
    this.#extras = { hasHidden, given };
    // A process that has seen a hidden file could repeat it.
    if (hasHidden === last.hasHidden && this.#restore(last.given)) return;
    await stop();
    this.#remake();
  }

  /**
   * Gives the files that the last run made, changed or removed, as it would name
   * them, and the text of those that are `wanted`.
   */
  filesLeft(
    wanted: readonly string[] | "all",
  ): { written: string[]; files: [string, string?][] } {
    const entry = this.submission.entry.path;
    const all = (this.#changes() ?? [])
      .filter((path) => !/\/$|__pycache__\//.test(path)).sort();
    const changed = all.filter((path) => IN_WORK.test(path))
      .map((path) => path.replace(IN_WORK, ""));
    const strays = all.filter((path) => !IN_WORK.test(path)).map((path) =>
      path.replace(/^parent/, "..").replace(/^home/, "~").replace(/^tmp/, "/$&")
    );
    const folder = new RegExp(`^${RegExp.escape(entry.replace(/[^/]*$/, ""))}`);
    const own = [...new Set(changed.map((path) => path.replace(folder, "")))];
    const paths = wanted === "all" ? own.slice(0, MAX_FILES + 1) : wanted;
    const files = paths.map((path): [string, string?] => {
      const place = placesOf(path, entry).find((at) => changed.includes(at));
      return [path, this.#read(join(this.work, place ?? path))];
    });
    return { written: [...own, ...strays], files };
  }

  /** Reads the start of an ordinary file. A link could lead anywhere. */
  #read(file: string): string | undefined {
    try {
      const { isFile, ino, size } = Deno.lstatSync(file);
      if (!isFile || Deno.realPathSync(file) !== file) return undefined;
      using opened = Deno.openSync(file);
      const now = opened.statSync();
      if (now.ino !== ino || this.owner && now.uid !== this.owner.uid) {
        return undefined;
      }
      const buffer = new Uint8Array(Math.min(size, MAX_FILE_BYTES + 1));
      const length = opened.readSync(buffer) ?? 0;
      return new TextDecoder().decode(buffer.subarray(0, length));
    } catch {
      return undefined;
    }
  }

  /** Undoes what a run did in `work`. Gives false if it did more than that. */
  #restore(lastGiven?: Tree): boolean {
    const changes = this.#changes();
    if (!changes?.every((path) => IN_WORK.test(path))) return false;
    try {
      if (changes.length > 0 || lastGiven !== this.#extras.given) this.#fill();
      return true;
    } catch {
      return false; // It locked a folder.
    }
  }

  /** Makes every folder anew. */
  #remake(): void {
    const { root, work, owner } = this;
    try {
      // A folder can be moved aside even when it cannot be emptied.
      const aside = `${root}-${crypto.randomUUID()}`;
      Deno.renameSync(root, aside);
      Deno.removeSync(aside, { recursive: true });
    } catch { /* It is gone already, or goes with the scratch copy. */ }
    removeFolder(root); // Windows may have refused to move it.
    Deno.mkdirSync(work, { recursive: true });
    makeFolder(this.home, owner);
    makeFolder(this.tmp, owner);
    for (const path of owner ? [root, dirname(work), work] : []) {
      Deno.chownSync(path, null, owner!.gid);
      Deno.chmodSync(path, path === work ? 0o775 : 0o1775);
    }
    this.#fill();
  }

  /** Leaves in `work` the files that a run starts with, and no others. */
  #fill(): void {
    const { work, owner, submission: { files, hiddenFiles, entry } } = this;
    const { hasHidden, given = {} } = this.#extras;
    for (const { name } of Deno.readDirSync(work)) {
      Deno.removeSync(join(work, name), { recursive: true });
    }
    const stage = `${this.root}-stage`;
    removeFolder(stage);
    Deno.mkdirSync(stage, { mode: 0o700 });
    writeTree(stage, {
      ...files,
      ...hasHidden && hiddenFiles,
      ...beside(entry.path, Object.entries(given)),
    });
    for (const { path } of entriesIn(stage, () => false)) {
      Deno.utimeSync(join(stage, path), LONG_AGO, LONG_AGO);
      if (owner) Deno.chownSync(join(stage, path), owner.uid, owner.gid);
    }
    for (const { name } of [...Deno.readDirSync(stage)]) {
      Deno.renameSync(join(stage, name), join(work, name));
    }
    Deno.removeSync(stage);
    this.#pristine = this.#survey();
  }

  /** Lists what has changed since the folders were filled, if that can be told. */
  #changes(): string[] | undefined {
    try {
      const [before, now] = [this.#pristine, this.#survey()];
      return [...new Set([...before.keys(), ...now.keys()])]
        .filter((path) => before.get(path) !== now.get(path));
    } catch {
      return undefined; // It deleted the root, or locked a folder.
    }
  }

  /** Describes all that is under the root. A folder's path ends in a slash. */
  #survey(): Map<string, string> {
    const survey = new Map<string, string>();
    for (const { path, isDirectory } of entriesIn(this.root, () => false)) {
      // A sandbox leaves empty folders in `tmp`, so only its files count.
      if (isDirectory && path.startsWith("tmp/")) continue;
      const isOwn = path.startsWith("parent/work");
      const stamp = isOwn ? stampOf(join(this.root, path)) : "";
      survey.set(isDirectory ? `${path}/` : path, stamp);
    }
    return survey;
  }
}

/** Gives what changes if a file is written, or if it or a folder is replaced or locked. */
function stampOf(path: string): string {
  const { ino, birthtime, mode, size, mtime, isDirectory } = Deno.lstatSync(
    path,
  );
  const content = isDirectory ? [] : [size, mtime?.getTime()];
  return [ino, birthtime?.getTime(), mode, ...content].join();
}
