/**
 * Reads what a grades folder of format 1 holds: each transcript's first failure,
 * and its slips.
 *
 * @module
 */

import type { Failure } from "../judge/compare/failure.ts";
import { failedBy, type Fault, type Sides } from "../judge/fault.ts";
import { failureOf } from "./cannot_run.ts";
import type { TestOutcome } from "./results.ts";

interface Outcome1 extends Pick<TestOutcome, "seconds" | "missing"> {
  readonly failure?: Failure;
  readonly slips: readonly Slip1[];
}

interface Slip1 extends Sides, Pick<Failure, "file" | "line"> {
  readonly id: string;
  readonly source?: string;
  /** Set for a question. */
  readonly orElse?: Failure;
}

export function upgradedOutcome(outcome: TestOutcome | Outcome1): TestOutcome {
  if ("faults" in outcome) return outcome;
  const { failure, slips, seconds, missing } = outcome;
  const failed = failure ? failedBy(failure).faults : [];
  return { faults: [...failed, ...slips.map(faultOf)], seconds, missing };
}

function faultOf(slip: Slip1): Fault {
  const { id, file, line, expected, printed, source, orElse } = slip;
  return {
    kind: orElse ? "question" : "wording",
    id,
    lines: [{ expected, printed }],
    failure: orElse ?? {
      ...failureOf("different-output", file, "The wording differs."),
      line,
      versus: { expected, actual: printed },
      origin: source ? { act: "print", calls: [source] } : undefined,
    },
  };
}
