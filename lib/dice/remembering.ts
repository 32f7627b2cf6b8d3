/**
 * Spares a program the runs that it has made already. Solving, verifying and each
 * replay of a repaired transcript ask many of the same questions.
 *
 * @module
 */

import type { Program, Run } from "../transcript/run.ts";

/** About how many characters of scripts and runs are held. */
const MAX_HELD = 2e6;

export function remembering(program: Program): Program {
  const runs = new Map<string, Run>();
  let held = 0;
  /** A crash or a limit may be the machine's doing, so it serves only the next call. */
  let mishap: string | undefined;
  return async (script) => {
    const key = JSON.stringify(script);
    const known = runs.get(key);
    if (mishap) runs.delete(mishap);
    if (known) return known;

    const run = await program(script);
    if (held > MAX_HELD) {
      runs.clear();
      held = 0;
    }
    runs.set(key, run);
    held += key.length + run.draws.length * 20 + run.output.join("").length;
    mishap = "cause" in run.ending ? key : undefined;
    return run;
  };
}
