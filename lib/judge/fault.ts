/**
 * What the judge finds: each thing that is wrong with a program, as data.
 *
 * @module
 */

import type { Failure } from "./compare/failure.ts";

/** How bad a kind of fault is. A `doubt` may be no fault at all. */
export type Gravity = "slip" | "small" | "logic" | "doubt" | "fatal";

/** Every kind of fault: how bad it is, which sets its price, and what reports call it. */
export const FAULT_KINDS = {
  "wording": { gravity: "slip", words: "a slip of wording" },
  "question": { gravity: "slip", words: "other words for a message" },
  "banner": { gravity: "small", words: "an extra fixed line" },
  "extra-line": { gravity: "small", words: "an extra line" },
  "missing-line": { gravity: "small", words: "a missing line" },
  "order": { gravity: "small", words: "lines in another order" },
  "detail": { gravity: "small", words: "a wrong detail" },
  "pause": { gravity: "small", words: "an extra pause" },
  "status": { gravity: "small", words: "a wrong exit status" },
  "wrong-value": { gravity: "logic", words: "a wrong value" },
  "wrong-message": { gravity: "logic", words: "a wrong message" },
  "missing-result": { gravity: "logic", words: "a missing result" },
  "wrong-turn": { gravity: "logic", words: "a wrong branch" },
  "dice": { gravity: "logic", words: "a wrong draw" },
  "crash": { gravity: "logic", words: "a crash" },
  "limit": { gravity: "logic", words: "a run past its limits" },
  "doubt": { gravity: "doubt", words: "something that could not be checked" },
  "does-not-run": { gravity: "fatal", words: "a program that does not run" },
  "missing-name": {
    gravity: "fatal",
    words: "something missing or misdeclared",
  },
} as const satisfies Record<string, { gravity: Gravity; words: string }>;

export type FaultKind = keyof typeof FAULT_KINDS;

/** A fault, or a finding or a change that is on its way to being one. */
interface OfKind {
  readonly kind: FaultKind;
}

export function gravityOf({ kind }: OfKind): Gravity {
  return FAULT_KINDS[kind].gravity;
}

/** One fault, as one transcript shows it. All its text is safe to show on a terminal. */
export interface Fault {
  readonly kind: FaultKind;
  /** The same in every transcript, and for every student, with this mistake. */
  readonly id: string;
  /** Where it first shows in this transcript. */
  readonly failure: Failure;
  /** The lines that it spoils here, each with what was printed. */
  readonly lines: readonly Sides[];
  /** How much was never seen to work because of it, where this transcript's marks are 1. */
  readonly unseen?: number;
}

/** An expected line and a printed one. Either is empty if there is none. */
export interface Sides {
  readonly expected: string;
  readonly printed: string;
}

/** How one transcript went. It passes only if it has no fault. */
export interface Judgement {
  /** In the order in which they show. */
  readonly faults: readonly Fault[];
  /** The line after which it could not be judged, if that is not its last. */
  readonly judgedTo?: number;
  /** The share of its lines that come after that. */
  readonly unjudged?: number;
}

/** Says whether a failure may be ours, or this machine's. */
export function needsMarker(failure?: Failure): boolean {
  return failure?.kind === "not-lined-up" || failure?.kind === "unsupported";
}

/** Says whether something is worse than a slip or a small fault. */
export function isLogic(each: OfKind): boolean {
  return gravityOf(each) !== "slip" && gravityOf(each) !== "small";
}

const ORDER: readonly Gravity[] = ["fatal", "logic", "doubt", "small", "slip"];

/** Sorts the worst kind first. */
export function byGravity(a: OfKind, b: OfKind): number {
  return ORDER.indexOf(gravityOf(a)) - ORDER.indexOf(gravityOf(b)) ||
    +(b.kind === "question") - +(a.kind === "question");
}

/** Gives the kind of a failure that no change of text gets past. */
export function kindOfStop(failure: Failure): FaultKind {
  const { kind, clue } = failure;
  if (needsMarker(failure)) return "doubt";
  if (kind === "compile-error" || kind === "no-program") return "does-not-run";
  if (kind === "crash" || kind === "limit" || kind === "missing-name") {
    return kind;
  }
  const isOfDice = kind === "wrong-range" || kind.startsWith("draws-") ||
    clue === "stray-draw" || clue === "shifted-secret";
  return isOfDice ? "dice" : "wrong-turn";
}

/** Judges a transcript by one failure alone, which takes its marks with it. */
export function failedBy(failure: Failure): Judgement {
  const kind = kindOfStop(failure);
  const id = kind === "does-not-run"
    ? failure.kind
    : `${kind}: ${failure.name ?? `${failure.file}:${failure.line}`}`;
  return { faults: [{ kind, id, failure, lines: [], unseen: 1 }] };
}
