/**
 * Tells a failure of this machine from a failure of the program.
 *
 * @module
 */

import { join } from "node:path";
import type { Ending } from "../transcript/run.ts";
import { UserError } from "../user_error.ts";

const DISK_FULL =
  /No space left on device|not enough space on the disk|Dis[ck] quota exceeded/i;
const COMPILER_KILLED = /Killed signal terminated program/;

/** A disk that will not take this many bytes may have refused a program's. */
const ROOM = 1 << 18;

/** Throws if an error, or what a program said, shows that the machine failed. */
export function blameMachineFor(text: string): void {
  if (DISK_FULL.test(text)) {
    throw new UserError(
      "The disk is full. Make room, or set TMPDIR to a folder on another disk.",
    );
  }
  if (COMPILER_KILLED.test(text)) {
    throw new UserError("The compiler was killed. Is memory short?");
  }
}

/** Throws if the disk is full: a program may have met that and said nothing. */
export function demandRoom(folder: string): void {
  try {
    const path = join(folder, crypto.randomUUID());
    Deno.writeFileSync(path, new Uint8Array(ROOM));
  } catch (error) {
    blameMachineFor(String(error));
  }
}

/** Ends a run in a way that says nothing against the program. */
export function unjudged(cause: string): Ending {
  return { kind: "unsupported", cause, cutOff: true };
}
