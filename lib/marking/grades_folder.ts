/**
 * The folder that a class's marks are kept in. `saved/` holds what the programs
 * did, so that marks can be worked out again without running any. New results
 * wait in `saved/new/`, so that the last whole ones stand until all are in.
 *
 * @module
 */

import { existsSync, readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { visible } from "../transcript/visible.ts";
import { removeFolder } from "../programs/files.ts";
import { NOT_IN_NAMES } from "../programs/system.ts";
import { save } from "../save.ts";
import { fileError, UserError } from "../user_error.ts";
import { digestOf, type Marked } from "./marking.ts";
import { upgradedStudent } from "./migration.ts";
import type { RosterFile } from "./roster/sheet.ts";
import { Rulings } from "./rulings.ts";
import type { Scheme, Suite } from "./suite.ts";

/** What is known of a class as a whole. */
export interface SavedClass {
  readonly format: 2;
  readonly scheme: Scheme;
  /** The students who have been marked, and how many there are in all. */
  readonly names: readonly string[];
  readonly expected: number;
  /** Those who could not be marked, and why. What is saved of them may be older. */
  readonly errors: readonly (readonly [name: string, remark: string])[];
  /** The digests of the suite's transcripts, to know it again. */
  readonly transcripts: readonly string[];
  readonly roster?: RosterFile;
  /** Each student's mark and the digest of their work, as they were last reported. */
  readonly reported: readonly (readonly [
    name: string,
    mark: number | null,
    work: string | null,
  ])[];
  /** The digest of each file as we wrote it, to know if somebody has edited it since. */
  readonly written: readonly (readonly [file: string, digest: string])[];
}

/** Most file systems allow a name 255 bytes, and some is wanted for endings. */
const MAX_NAME_BYTES = 200;

export class GradesFolder {
  readonly earlier?: SavedClass;
  /** Set if it holds the results of a whole class, for this suite or another. */
  readonly isWhole: boolean;
  /** A sentence for each edited file that was moved out of the way. */
  readonly movedAside: string[] = [];
  readonly #transcripts: readonly string[];
  readonly #written: Map<string, string>;

  /** With a `suite`, nothing that was saved for another assignment is taken up. */
  constructor(readonly path: string, suite?: Suite) {
    const loaded = this.#load<SavedClass>("class.json");
    const saved = loaded && upgradedClass(loaded);
    this.#transcripts =
      suite?.tests.map(({ transcript }) =>
        digestOf(JSON.stringify(transcript.stretches))
      ) ??
        saved?.transcripts ?? [];
    // A suite may be moved, renamed or edited, but hardly all at once.
    const isOther = saved && suite &&
      new Set(saved.transcripts).isDisjointFrom(new Set(this.#transcripts)) &&
      !(saved.scheme.title === suite.title &&
        saved.scheme.tests.some(({ file }) =>
          suite.tests.some((test) => test.file === file)
        ));
    if (isOther && new Rulings(this.rulingsFile, saved.scheme).hasAny) {
      throw new UserError(
        `${path} holds your rulings on another suite, ${saved.scheme.title}. Choose another folder with --out.`,
      );
    }
    this.earlier = isOther ? undefined : saved;
    this.isWhole = saved !== undefined && saved.names.length === saved.expected;
    this.#written = new Map(saved?.written);
  }

  get rulingsFile(): string {
    return join(this.path, "rulings.json");
  }

  /** Says whether a `grade` was stopped with results that are not yet in the reports. */
  get hasNew(): boolean {
    return existsSync(this.#saved("new"));
  }

  loadStudent(name: string): Marked | undefined {
    const marked = this.#loadFrom("students", name);
    const error = this.earlier?.errors.find(([each]) => each === name);
    return error
      ? { name, id: marked?.id, problem: { status: "error", remark: error[1] } }
      : marked;
  }

  loadNew(name: string): Marked | undefined {
    return this.#loadFrom("new", name);
  }

  /** Notes that marking has begun. */
  beginNew(): void {
    save(this.#saved("new", ".begun"), "");
  }

  saveNew(marked: Marked): void {
    save(
      this.#saved("new", `${fileNameOf(marked.name)}.json`),
      JSON.stringify(marked),
    );
  }

  /** Puts the new results in the place of the old. */
  adoptNew(): void {
    Deno.mkdirSync(this.#saved("students"), { recursive: true });
    for (const file of readdirSync(this.#saved("new"))) {
      if (!file.endsWith(".json")) continue;
      Deno.renameSync(this.#saved("new", file), this.#saved("students", file));
    }
    removeFolder(this.#saved("new"));
  }

  saveClass(
    saved: Omit<SavedClass, "format" | "written" | "transcripts">,
  ): void {
    const whole: SavedClass = {
      format: 2,
      ...saved,
      transcripts: this.#transcripts,
      written: [...this.#written],
    };
    save(this.#saved("class.json"), JSON.stringify(whole));
  }

  /** Writes a file for people. One that somebody has edited is kept under another name. */
  publish(file: string, text: string): void {
    const path = join(this.path, file);
    const digest = digestOf(text);
    try {
      const now = existsSync(path) && digestOf(Deno.readFileSync(path));
      // Of files that we have no record of, only a gradebook is taken for edited.
      const ours = this.#written.get(file) ??
        (file.endsWith(".csv") ? undefined : now);
      if (now && now !== ours && now !== digest) this.#moveAside(path);
      if (now !== digest) save(path, text);
    } catch (error) {
      this.#written.delete(file);
      throw (error as { code?: string }).code
        ? fileError("write", path, error)
        : error;
    }
    this.#written.set(file, digest);
  }

  #moveAside(path: string): void {
    const { dir, name, ext } = parse(path);
    const aside = (n: number): string => join(dir, `${name}.edited-${n}${ext}`);
    let n = 1;
    while (existsSync(aside(n))) n++;
    Deno.renameSync(path, aside(n));
    this.movedAside.push(
      visible(`${path} had been edited, so it was kept as ${aside(n)}.`),
    );
  }

  #saved(...parts: string[]): string {
    return join(this.path, "saved", ...parts);
  }

  #loadFrom(folder: string, name: string): Marked | undefined {
    const marked = this.#load<Marked>(`${folder}/${fileNameOf(name)}.json`);
    const isWhole = marked?.name === name &&
      (marked.outcomes ?? marked.problem);
    return isWhole ? upgradedStudent(marked) : undefined;
  }

  /** What cannot be read is simply worked out again. */
  #load<T>(file: string): T | undefined {
    try {
      return JSON.parse(Deno.readTextFileSync(this.#saved(file)));
    } catch {
      return undefined;
    }
  }
}

/** Format 1 holds too little to price faults, so it is strict until `grade` is run again. */
function upgradedClass(saved: SavedClass): SavedClass | undefined {
  if (saved.format === 2) return saved;
  return saved.format as number === 1
    ? { ...saved, format: 2, scheme: { ...saved.scheme, strict: true } }
    : undefined;
}

/** Gives a name that is one file's, and no other student's. */
export function fileNameOf(name: string): string {
  const plain = name.replace(NOT_IN_NAMES, "_");
  const { read } = new TextEncoder().encodeInto(
    plain,
    new Uint8Array(MAX_NAME_BYTES),
  );
  return plain === name && read === name.length
    ? name
    : `${plain.slice(0, read)}-${digestOf(name).slice(0, 8)}`;
}
