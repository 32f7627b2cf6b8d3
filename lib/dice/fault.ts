import type { Clue, Failure } from "../judge/compare/failure.ts";
import { sizeOf } from "../transcript/run.ts";
import type { Mark } from "../transcript/transcript.ts";
import type { Choice } from "./choices.ts";
import { drawAt, type Flaw } from "./shares.ts";
import type { Table } from "./table.ts";
import type { Trace } from "./trace.ts";

/** What verifying found: something about one mark, or a run that goes wrong. */
export type DrawFault =
  | Pick<Failure, "kind" | "cause" | "site"> & {
    readonly mark: Mark;
    /** The table that shows it, if it is a fault of the call wherever that is used. */
    readonly measured?: { readonly choice: Choice; readonly table: Table };
  }
  | {
    readonly shownBy: Trace;
    readonly notes: readonly string[];
    /** Set if it says more than the difference in the text does. */
    readonly cause?: string;
    /** Unset if the draws are sound, and it is the logic that fails with them. */
    readonly clue?: Clue;
    readonly site?: string;
    readonly unsure?: boolean;
  };

/** Words a failure that may be ours. */
export function notLinedUp(reason: string): Pick<Failure, "kind" | "cause"> {
  const clause = reason[0].toLowerCase() + reason.slice(1);
  return {
    kind: "not-lined-up",
    cause: `The dice could not be lined up: ${clause}`,
  };
}

export function doubt(mark: Mark, reason: string): DrawFault {
  return { mark, ...notLinedUp(reason) };
}

export function flawed(
  mark: Mark,
  choice: Choice,
  { does, unsure, isForeign }: Flaw,
  table?: Table,
): DrawFault {
  const cause = `${drawAt(choice)} ${does}.`;
  const isOurs = choice.deck?.isHandWritten && choice.count === sizeOf(mark) &&
    !isForeign;
  return unsure || isOurs ? doubt(mark, cause) : {
    mark,
    kind: "wrong-range",
    cause,
    site: choice.site,
    measured: table && { choice, table },
  };
}
