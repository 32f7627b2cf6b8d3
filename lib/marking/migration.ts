/**
 * Reads a student's results as a grades folder of format 1 holds them: each
 * transcript's first failure, and its slips.
 *
 * @module
 */

import type { Failure } from "../judge/compare/failure.ts";
import { failedBy, type Fault } from "../judge/fault.ts";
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
