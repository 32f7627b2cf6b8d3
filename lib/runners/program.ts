/**
 * Builds somebody's program and lends it out to be run.
 *
 * @module
 */

import { Bench } from "./bench.ts";
import { CompileError } from "./language.ts";
import type { Limits } from "./limits.ts";
import { Runner } from "./runner.ts";
import type { Submission } from "./submission.ts";
import type { Workshop } from "./workshop.ts";

/** Builds a submission in a scratch copy, which is gone once `use` is done. */
export async function withProgram<T>(
  workshop: Workshop,
  submission: Submission,
  limits: Limits,
  use: (runner: Runner) => Promise<T>,
): Promise<T> {
  const bench = new Bench(workshop, submission, limits);
  let runner: Runner | undefined;
  try {
    runner = new Runner(bench, await submission.language.build(bench));
    return await use(runner);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    throw new CompileError(bench.ownPaths(error.message));
  } finally {
    await runner?.close();
    bench.close();
  }
}
