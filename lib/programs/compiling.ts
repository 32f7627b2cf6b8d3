/**
 * Holds a compiler to its time limit.
 *
 * @module
 */

import { UserError } from "../user_error.ts";
import type { Child } from "./child.ts";
import { CompileError } from "./language.ts";
import { COMPILE_LIMITS } from "./limits.ts";
import { allowance, runOut, type Timer, watched } from "./watchdog.ts";

/** Waits for a compiler's answer, which must also settle if it is killed. */
export async function compiling<T>(
  compiler: Child,
  answer: Promise<T>,
): Promise<T> {
  const allowed = allowance(COMPILE_LIMITS.seconds);
  let spent: Timer | undefined;
  await watched(compiler.pid, Promise.allSettled([answer]), (used) => {
    spent ??= runOut(used, allowed);
    if (spent) compiler.kill();
  });
  if (!spent) return answer;

  await compiler.ended;
  const message = `The compiler was stopped after ${allowed[spent]} seconds.`;
  throw spent === "processor"
    ? new CompileError(message)
    : new UserError(`${message} The machine may be too busy.`);
}
