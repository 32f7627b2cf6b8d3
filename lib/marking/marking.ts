/**
 * Runs a suite on one student's submission.
 *
 * @module
 */

import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { clipped } from "../transcript/visible.ts";
import { isLogic } from "../judge/fault.ts";
import { unopenedSource } from "../programs/archive.ts";
import {
  type Files,
  type HandedIn,
  SubmissionError,
} from "../programs/handed_in.ts";
import type { ScratchRoot } from "../programs/scratch_root.ts";
import { submissionFrom } from "../programs/submission.ts";
import { UserError } from "../user_error.ts";
import type { Identity, Student } from "./download.ts";
import { worthOf } from "./ledger.ts";
import { marksOf, type Outcome } from "./results.ts";
import { runSuiteOn } from "./run_suite.ts";
import type { Suite } from "./suite.ts";

/** Only `marked` needs no second look. */
export type Status = "marked" | "check by hand" | "error";

/** What came of one submission, before any ruling. It is saved as it is. */
export interface Marked extends Identity {
  /** Stands for the files that were handed in. */
  readonly work?: string;
  /** Stands for all else that the outcomes depend on. */
  readonly setting?: string;
  /** Missing if it could not be run: such a student has no mark, not a zero. */
  readonly outcomes?: readonly Outcome[];
  readonly problem?: { readonly status: Status; readonly remark: string };
}

const MAX_RIVALS = 3;

export class Marker {
  readonly #setting: string;

  /** `entry` is the name to prefer where a submission has several programs. */
  constructor(
    readonly suite: Suite,
    readonly scratch: ScratchRoot,
    readonly entry?: string,
  ) {
    const { tests, tolerate, limits, provided } = suite;
    this.#setting = digestOf(JSON.stringify([
      tests.map((
        { transcript, driver, task, hidden, requires },
      ) => [transcript, driver, task?.entry, hidden, requires]),
      [tolerate, limits, suite.entry, entry, scratch.isSandboxed],
      Object.values(provided).map(digestOfFiles),
      harnessDate(),
    ]));
  }

  /** Gives an earlier result again, if nothing that it depends on has changed. */
  async reuse(student: Student, earlier?: Marked): Promise<Marked | undefined> {
    // What the machine lacked last time, it may have now.
    const isFinal = earlier?.setting === this.#setting &&
      earlier.outcomes?.flatMap(({ faults }) => faults)
        .every(({ failure }) => failure.kind !== "unsupported");
    const handedIn = isFinal && await student.read().catch(() => undefined);
    const { id, late } = student;
    return handedIn && digestOfFiles(handedIn.files) === earlier.work
      ? { ...earlier, id, late }
      : undefined;
  }

  /** Whatever goes wrong, it does not throw. */
  async mark({ read, ...identity }: Student): Promise<Marked> {
    let work: string | undefined;
    try {
      const handedIn = await read();
      work = digestOfFiles(handedIn.files);
      const { outcomes, doubt } = await this.#run(handedIn);
      const problem = doubt ? problemOf(new SubmissionError(doubt)) : undefined;
      return { ...identity, work, setting: this.#setting, outcomes, problem };
    } catch (error) {
      return { ...identity, work, problem: problemOf(error) };
    }
  }

  /** Gives the outcomes, and any reason to think that other files were meant. */
  async #run(
    handedIn: HandedIn,
  ): Promise<{ outcomes: Outcome[]; doubt?: string }> {
    const { suite, scratch } = this;
    const usual = this.entry ? [this.entry] : [];
    const totalOf = (outcomes: Outcome[]): number =>
      marksOf({ ...suite, strict: false }, outcomes).total;
    const outcomes = await runSuiteOn(suite, handedIn, scratch, { usual });
    const zip = outcomes.some(({ faults }) => faults.length > 0) &&
      await unopenedSource(handedIn);
    if (zip) {
      return {
        outcomes,
        doubt:
          `The files beside ${zip} were marked, but it holds source code too.`,
      };
    }
    const passesAny = outcomes.some(({ faults }) => !faults.some(isLogic));
    const isIdle = totalOf(outcomes) < worthOf(suite.tests) / 2;
    if (
      passesAny && !isIdle ||
      suite.tasks.some(({ entry }) => entry.length > 0) ||
      suite.tests.every(({ driver }) => driver)
    ) {
      return { outcomes };
    }

    // An editor's own `main.py` may lie beside the real program.
    const { entry: { path }, rivals } = submissionFrom(handedIn, {
      usual: [...usual, ...suite.entry],
    }, suite.provided);
    for (const entry of rivals.slice(0, MAX_RIVALS)) {
      const others = await runSuiteOn(suite, handedIn, scratch, { entry });
      if (totalOf(others) > totalOf(outcomes)) {
        return {
          outcomes: others,
          doubt:
            `${path} does worse than ${entry}, so this is the mark of ${entry}.`,
        };
      }
    }
    return { outcomes };
  }
}

/** Stands for results that are not where they were saved. */
export function lost({ name, id, late }: Identity): Marked {
  const remark = "The results were not saved. Run grade again.";
  return { name, id, late, problem: { status: "error", remark } };
}

export function problemOf(error: unknown): Marked["problem"] {
  const status = error instanceof SubmissionError ? "check by hand" : "error";
  const message = error instanceof UserError ? error.message : String(error);
  return { status, remark: clipped(message, 400) };
}

export function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

function digestOfFiles(files: Files): string {
  return digestOf(
    JSON.stringify(
      [...files].map(([path, bytes]) => [path, digestOf(bytes)]).sort(),
    ),
  );
}

/** Says when the harness last changed, be it bundled or a clone. */
function harnessDate(): number {
  const own = fileURLToPath(import.meta.url);
  const lib = dirname(dirname(own));
  const paths = own.endsWith(".js")
    ? [own]
    : readdirSync(lib, { recursive: true, encoding: "utf8" }).map((path) =>
      join(lib, path)
    );
  return Math.max(...paths.map((path) => Number(Deno.statSync(path).mtime)));
}
