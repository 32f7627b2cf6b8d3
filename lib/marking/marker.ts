/**
 * Runs a suite on each student's submission, unless it has been run already.
 *
 * @module
 */

import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { clipped } from "../transcript/visible.ts";
import { isLogic } from "../judge/fault.ts";
import { unopenedSource } from "../programs/archive.ts";
import { filesIn } from "../programs/files.ts";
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
import { marksOf, type TestOutcome } from "./results.ts";
import { runSuiteOn } from "./run_suite.ts";
import type { Suite } from "./suite.ts";

export interface Status {
  /** Only `marked` needs no second look. */
  readonly status: "marked" | "check by hand" | "error";
  /** Why it is not a plain pass, in a sentence. */
  readonly remark: string;
}

/** What came of one submission, before any ruling. It is saved as it is. */
export interface StudentResults extends Identity {
  /** Stands for the files that were handed in. */
  readonly work?: string;
  /** Stands for all else that the outcomes depend on. */
  readonly setting?: string;
  /** Missing if it could not be run: such a student has no mark, not a zero. */
  readonly outcomes?: readonly TestOutcome[];
  readonly problem?: Status;
}

const MAX_RIVALS = 3;

export class ClassMarker {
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
      [...Object.values(provided), harnessFiles()].map(digestOfFiles),
    ]));
  }

  /** Gives earlier results again, if nothing that they depend on has changed. */
  async reuse(
    { id, late, read }: Student,
    earlier?: StudentResults,
  ): Promise<StudentResults | undefined> {
    // What the machine lacked last time, it may have now.
    const isFinal = earlier?.setting === this.#setting &&
      earlier.outcomes?.flatMap(({ faults }) => faults)
        .every(({ failure }) => failure.kind !== "unsupported");
    const handedIn = isFinal && await read().catch(() => undefined);
    return handedIn && digestOfFiles(handedIn.files) === earlier.work
      ? { ...earlier, id, late }
      : undefined;
  }

  /** Whatever goes wrong, it does not throw. */
  async mark({ read, ...identity }: Student): Promise<StudentResults> {
    let work: string | undefined;
    try {
      const handedIn = await read();
      work = digestOfFiles(handedIn.files);
      const [outcomes, doubt] = await this.#run(handedIn);
      const problem = doubt ? problemOf(new SubmissionError(doubt)) : undefined;
      return { ...identity, work, setting: this.#setting, outcomes, problem };
    } catch (error) {
      return { ...identity, work, problem: problemOf(error) };
    }
  }

  /** Gives the outcomes, and any reason to think that other files were meant. */
  async #run(handedIn: HandedIn): Promise<[TestOutcome[], doubt?: string]> {
    const { suite, scratch } = this;
    const usual = this.entry ? [this.entry] : [];
    const outcomes = await runSuiteOn(suite, handedIn, scratch, { usual });
    const zip = outcomes.some(({ faults }) => faults.length > 0) &&
      await unopenedSource(handedIn);
    if (zip) {
      const doubt =
        `The files beside ${zip} were marked, but it holds source code too.`;
      return [outcomes, doubt];
    }

    const totalOf = (outcomes: TestOutcome[]): number =>
      marksOf({ ...suite, strict: false }, outcomes).total;
    const doesWell = outcomes.some(({ faults }) => !faults.some(isLogic)) &&
      totalOf(outcomes) >= worthOf(suite.tests) / 2;
    const isEntryFixed = suite.tasks.some(({ entry }) => entry.length > 0) ||
      suite.tests.every(({ driver }) => driver);
    if (doesWell || isEntryFixed) return [outcomes];

    // An editor's own `main.py` may lie beside the real program.
    const choice = { usual: [...usual, ...suite.entry] };
    const first = submissionFrom(handedIn, choice, suite.provided);
    for (const entry of first.rivals.slice(0, MAX_RIVALS)) {
      const others = await runSuiteOn(suite, handedIn, scratch, { entry });
      const doubt =
        `${first.entry.path} does worse than ${entry}, so this is the mark of ${entry}.`;
      if (totalOf(others) > totalOf(outcomes)) return [others, doubt];
    }
    return [outcomes];
  }
}

export function problemOf(error: unknown): Status {
  const status = error instanceof SubmissionError ? "check by hand" : "error";
  const message = error instanceof UserError ? error.message : String(error);
  return { status, remark: clipped(message, 400) };
}

export function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

function digestOfFiles(files: Files): string {
  const digests = [...files].map(([path, bytes]) => [path, digestOf(bytes)]);
  return digestOf(JSON.stringify(digests.sort()));
}

/** A piece of a bundle names the pieces that it imports by their digests, so it stands for them. */
function harnessFiles(): Files {
  const own = fileURLToPath(import.meta.url);
  if (own.endsWith(".js")) return new Map([["", Deno.readFileSync(own)]]);
  const lib = fileURLToPath(new URL("..", import.meta.url));
  return new Map(
    filesIn(lib).map((path) => [path, Deno.readFileSync(lib + path)]),
  );
}
