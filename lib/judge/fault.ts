/**
 * What the judge finds: each thing that is wrong with a program, as data.
 *
 * @module
 */

import type { Failure } from "./compare/failure.ts";

/** How bad a kind of fault is. A `doubt` may be no fault at all. */
export type Gravity = "slip" | "small" | "logic" | "doubt" | "fatal";

/** Every kind of fault, and how bad it is. */
export const GRAVITY = {
  "wording": "slip",
  "question": "slip",
  "banner": "small",
  "extra-line": "small",
  "missing-line": "small",
  "order": "small",
  "detail": "small",
  "pause": "small",
  "status": "small",
  "wrong-value": "logic",
  "wrong-message": "logic",
  "missing-result": "logic",
  "wrong-turn": "logic",
  "dice": "logic",
  "crash": "logic",
  "limit": "logic",
  "doubt": "doubt",
  "does-not-run": "fatal",
  "missing-name": "fatal",
} as const satisfies Record<string, Gravity>;

export type FaultKind = keyof typeof GRAVITY;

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
export function isLogic({ kind }: { readonly kind: FaultKind }): boolean {
  return GRAVITY[kind] !== "slip" && GRAVITY[kind] !== "small";
}

const ORDER: readonly Gravity[] = ["fatal", "logic", "doubt", "small", "slip"];

/** Sorts the worst kind first. */
export function byGravity(
  a: { readonly kind: FaultKind },
  b: { readonly kind: FaultKind },
): number {
  return ORDER.indexOf(GRAVITY[a.kind]) - ORDER.indexOf(GRAVITY[b.kind]) ||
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
