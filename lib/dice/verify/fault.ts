/**
 * What verifying can find wrong with a program's draws.
 *
 * @module
 */

import type { Failure } from "../../judge/compare/failure.ts";
import { sizeOf } from "../../transcript/run.ts";
import type { Mark } from "../../transcript/transcript.ts";
import { clipped } from "../../transcript/visible.ts";
import type { Choice } from "../choices.ts";
import type { Measured } from "../mark_gauge.ts";
import type { Flaw } from "../fairness.ts";
import type { Table } from "../table.ts";
import type { Trace } from "../trace.ts";

export type DrawFault = MarkFault | RunFault;

/** Something wrong with the draw behind one mark. */
export interface MarkFault extends Pick<Failure, "kind" | "cause" | "site"> {
  readonly mark: Mark;
  /** The table that shows it, if it is a fault of the call wherever that is used. */
  readonly measured?: Measured;
}

/** A run that goes wrong. With no `clue` its draws are sound, and its logic fails with them. */
export interface RunFault extends Pick<Failure, "clue" | "site"> {
  readonly shownBy: Trace;
  readonly note: string;
  /** Set if it says more than the difference in the text does. */
  readonly cause?: string;
  readonly unsure?: boolean;
}

export const NO_CALL =
  "the program made no random call that the checker can control.";

/** Starts a sentence about a choice. */
export function drawAt({ site, deck, count }: Choice): string {
  const isShuffle = deck?.order.length === count && !deck.isHandWritten;
  const where = site ? ` at ${clipped(site)}` : "";
  return `The ${isShuffle ? "shuffle" : "draw"}${where}`;
}

/** Words a failure that may be ours. */
export function notLinedUp(reason: string): Pick<Failure, "kind" | "cause"> {
  const clause = reason[0].toLowerCase() + reason.slice(1);
  const cause = `The checker could not find the program's dice: ${clause}`;
  return { kind: "not-lined-up", cause };
}

export function doubt(mark: Mark, reason: string): MarkFault {
  return { mark, ...notLinedUp(reason) };
}

export function flawed(
  mark: Mark,
  choice: Choice,
  { does, unsure, isForeign }: Flaw,
  table?: Table,
): MarkFault {
  const cause = `${drawAt(choice)} ${does}.`;
  const isOurs = choice.deck?.isHandWritten && choice.count === sizeOf(mark) &&
    !isForeign;
  if (unsure || isOurs) return doubt(mark, cause);
  const measured = table && { choice, table };
  return { mark, kind: "wrong-range", cause, site: choice.site, measured };
}
