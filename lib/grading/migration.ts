/**
 * Opens a grades folder of format 1. It holds only each transcript's first failure,
 * so it is marked as it was then, strictly, until `grade` is run again.
 *
 * @module
 */

import type { Failure } from "../harness/failure.ts";
import { failedBy, type Fault } from "../judge/fault.ts";
import type { SavedClass } from "./grades_folder.ts";
import type { Marked } from "./marking.ts";
import type { Outcome } from "./results.ts";

interface Outcome1 extends Pick<Outcome, "seconds" | "missing"> {
  readonly failure?: Failure;
  readonly slips: readonly {
    readonly id: string;
    readonly file: string;
    readonly line: number;
    readonly expected: string;
    readonly printed: string;
    readonly source?: string;
    /** Set for a question. */
    readonly orElse?: Failure;
  }[];
}

/** Gives nothing for a format that is not known. */
export function upgradedClass(saved: SavedClass): SavedClass | undefined {
  if (saved.format === 2) return saved;
  return saved.format as number === 1
    ? { ...saved, format: 2, scheme: { ...saved.scheme, strict: true } }
    : undefined;
}

export function upgradedStudent(marked: Marked): Marked {
  const outcomes = marked.outcomes?.map((outcome: Outcome | Outcome1) =>
    "faults" in outcome ? outcome : upgradedOutcome(outcome)
  );
  return { ...marked, outcomes };
}

function upgradedOutcome(
  { failure, slips, seconds, missing }: Outcome1,
): Outcome {
  const faults = slips.map((slip): Fault => {
    const { id, file, line, expected, printed, source, orElse } = slip;
    const parts = { column: 1, context: [], rest: [], notes: [], errors: [] };
    return {
      kind: orElse ? "question" : "wording",
      id,
      lines: [{ expected, printed }],
      failure: orElse ?? {
        kind: "different-output",
        file,
        line,
        cause: "The wording differs.",
        versus: { expected, actual: printed },
        origin: source ? { act: "print", calls: [source] } : undefined,
        ...parts,
      },
    };
  });
  const failed = failure ? failedBy(failure).faults : [];
  return { faults: [...failed, ...faults], seconds, missing };
}
