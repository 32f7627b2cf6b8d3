/**
 * The folder that a class's marks are kept in. `saved/` holds what the programs
 * did, so that marks can be worked out again without running any. New results
 * wait in `saved/new/`, so that the last whole ones stand until all are in.
 *
 * @module
 */

import { existsSync, rmSync } from "node:fs";
import { join, parse } from "node:path";
import { visible } from "../transcript/visible.ts";
import { removeFolder } from "../programs/files.ts";
import { NOT_IN_NAMES } from "../programs/system.ts";
import { save } from "../save.ts";
import { fileError, UserError } from "../user_error.ts";
import { digestOf, type StudentResults } from "./marker.ts";
import { upgradedOutcome } from "./migration.ts";
import type { RosterFile } from "./roster/sheet.ts";
import { Rulings } from "./rulings.ts";
import type { Scheme, Suite } from "./suite.ts";

/** What is known of a class as a whole. */
export interface SavedClass {
  readonly format: 1 | 2;
  readonly scheme: Scheme;
  /** The students who have been marked, and how many there are in all. */
  readonly names: readonly string[];
  readonly expected: number;
  /** Those who could not be marked, and why. What is saved of them may be older. */
  readonly errors: readonly [name: string, remark: string][];
  /** The digests of the suite's transcripts, to know it again. */
  readonly transcripts: readonly string[];
  readonly roster?: RosterFile;
  /** Each student's mark and the digest of their work, as they were last reported. */
  readonly reported: (readonly [string, number | null, string | null])[];
  /** The digest of each file as we wrote it, to know if somebody has edited it since. */
  readonly written: readonly [file: string, digest: string][];
}

/** Most file systems allow a name 255 bytes, and some is wanted for endings. */
const MAX_NAME_BYTES = 200;

export class GradesFolder {
  /** Missing until a class has been marked here. */
  saved?: SavedClass;
  /** Set if it held the results of a whole class when it was opened. */
  readonly wasWhole: boolean = false;
  /** A sentence for each edited file that was moved out of the way. */
  readonly movedAside: string[] = [];
  readonly rulingsFile: string;
  readonly #written: Map<string, string>;

  constructor(readonly path: string) {
    const saved = loaded<SavedClass>(this.#inSaved("class.json"));
    if (saved?.format === 1 || saved?.format === 2) {
      this.saved = { ...saved, format: 2, scheme: schemeIn(saved) };
      this.wasWhole = saved.names.length === saved.expected;
    }
    this.rulingsFile = join(path, "rulings.json");
    this.#written = new Map(this.saved?.written);
  }

  /** Says whether a `grade` was stopped with results that are not yet in the reports. */
  get hasNew(): boolean {
    return existsSync(this.#inSaved("new"));
  }

  /** Forgets what was saved for another assignment, unless that has rulings. */
  claimFor(suite: Suite): void {
    if (!this.saved) return;
    const { scheme, transcripts } = this.saved;
    const files = new Set(scheme.tests.map(({ file }) => file));
    // A suite may be moved, renamed or edited, but hardly all at once.
    const isSame =
      digestsOf(suite).some((each) => transcripts.includes(each)) ||
      scheme.title === suite.title &&
        suite.tests.some(({ file }) => files.has(file));
    if (isSame) return;
    const { students, prices } = new Rulings(this.rulingsFile, scheme);
    if (students.length > 0 || prices.size > 0) {
      throw new UserError(
        `${this.path} holds your rulings on another suite, ${scheme.title}. Choose another folder with --out.`,
      );
    }
    this.saved = undefined;
  }

  loadStudent(name: string): StudentResults {
    const results = this.#loadResults("students", name);
    const error = this.saved?.errors.find(([each]) => each === name)?.[1];
    if (results && !error) return results;
    const remark = error ?? "The results were not saved. Run grade again.";
    const problem = { status: "error", remark } as const;
    return { ...results, name, outcomes: undefined, problem };
  }

  loadNew(name: string): StudentResults | undefined {
    return this.#loadResults("new", name);
  }

  /** Notes that marking has begun. */
  beginNew(): void {
    save(this.#inSaved("new/.begun"), "");
  }

  saveNew(results: StudentResults): void {
    save(this.#fileOf("new", results.name), JSON.stringify(results));
  }

  /** Puts the new results in the place of the old. They are of no use without their suite's scheme. */
  adoptNew(
    suite: Suite,
    marked: Pick<SavedClass, "names" | "expected" | "errors">,
  ): void {
    const [scheme, transcripts] = [schemeOf(suite), digestsOf(suite)];
    const { reported = [] } = this.saved ?? {};
    this.saveClass({ format: 2, scheme, ...marked, transcripts, reported });
    Deno.mkdirSync(this.#inSaved("students"), { recursive: true });
    for (const name of marked.names) {
      const [from, to] = [
        this.#fileOf("new", name),
        this.#fileOf("students", name),
      ];
      // Old results must never be priced by a new scheme.
      if (existsSync(from)) Deno.renameSync(from, to);
      else rmSync(to, { force: true });
    }
    removeFolder(this.#inSaved("new"));
  }

  saveClass(changes: Partial<SavedClass>): void {
    this.saved = { ...this.saved!, ...changes, written: [...this.#written] };
    save(this.#inSaved("class.json"), JSON.stringify(this.saved));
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
      throw fileError("write", path, error);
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

  #inSaved(file: string): string {
    return join(this.path, "saved", file);
  }

  #fileOf(folder: string, name: string): string {
    return this.#inSaved(`${folder}/${fileNameOf(name)}.json`);
  }

  #loadResults(folder: string, name: string): StudentResults | undefined {
    const all = loaded<StudentResults>(this.#fileOf(folder, name));
    return all?.name === name && (all.outcomes ?? all.problem)
      ? { ...all, outcomes: all.outcomes?.map(upgradedOutcome) }
      : undefined;
  }
}

/** What cannot be read is simply worked out again. */
function loaded<T>(file: string): T | undefined {
  try {
    return JSON.parse(Deno.readTextFileSync(file));
  } catch {
    return undefined;
  }
}

function digestsOf({ tests }: Suite): string[] {
  return tests.map(({ transcript }) =>
    digestOf(JSON.stringify(transcript.stretches))
  );
}

/** Takes from a suite only what its marks depend on. */
function schemeOf(suite: Suite): Scheme {
  const { title, note, tasks, byHand, hasRequirements } = suite;
  const { strict, slips, prices } = suite;
  const tests = suite.tests.map(({ file, title, task, marks, hidden }) => (
    { file, title, task, marks, hidden }
  ));
  const pricing = { strict, slips, prices };
  return { title, note, tasks, tests, ...pricing, byHand, hasRequirements };
}

function schemeIn({ format, scheme }: SavedClass): Scheme {
  // In the file, each test has only a copy of its task.
  const tests = scheme.tests.map((test) => ({
    ...test,
    task: scheme.tasks.find(({ index }) => index === test.task?.index),
  }));
  // Format 1 holds too little to price faults, so it is strict until `grade` is run again.
  return { ...scheme, tests, strict: scheme.strict || format === 1 };
}

/** Gives a name that is one file's, and no other student's. */
export function fileNameOf(name: string): string {
  const plain = name.replace(NOT_IN_NAMES, "_");
  const room = new Uint8Array(MAX_NAME_BYTES);
  const { read } = new TextEncoder().encodeInto(plain, room);
  return plain === name && read === name.length
    ? name
    : `${plain.slice(0, read)}-${digestOf(name).slice(0, 8)}`;
}
