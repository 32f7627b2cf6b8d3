import type { Failure } from "../harness/failure.ts";
import { sizeOf } from "../harness/run.ts";
import type { Mark } from "../harness/transcript.ts";
import type { Choice } from "./choices.ts";
import { drawAt, type Flaw } from "./shares.ts";
import type { Table } from "./table.ts";
import type { Trace } from "./trace.ts";

/** What verifying found: something about one mark, or a run that goes wrong. */
export type Fault =
  | Pick<Failure, "kind" | "cause"> & {
    readonly mark: Mark;
    /** The table that shows it, if it is a fault of the call wherever that is used. */
    readonly measured?: { readonly choice: Choice; readonly table: Table };
  }
  | {
    readonly shownBy: Trace;
    readonly note: string;
    readonly unsure?: boolean;
  };

/** Starts the cause of a failure that may be ours. */
export const NOT_LINED_UP = "The dice could not be lined up: ";

export function doubt(mark: Mark, reason: string): Fault {
  return { mark, kind: "not-lined-up", cause: NOT_LINED_UP + reason };
}

export function flawed(
  mark: Mark,
  choice: Choice,
  { does, unsure }: Flaw,
  table?: Table,
): Fault {
  const cause = `${drawAt(choice)} ${does}.`;
  const isOurs = choice.deck?.isHandWritten && choice.count === sizeOf(mark) &&
    !does.startsWith("can give");
  return unsure || isOurs ? doubt(mark, `t${cause.slice(1)}`) : {
    mark,
    kind: "wrong-range",
    cause,
    measured: table && { choice, table },
  };
}
