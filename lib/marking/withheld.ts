/**
 * Finds a failure that may come of what the harness kept from a program. No mark
 * may rest on one.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { dirname } from "node:path";
import type { Run } from "../transcript/run.ts";
import { wordsIn } from "../transcript/tokens.ts";
import { linesOf } from "../judge/group/evidence.ts";
import { isLogic } from "../judge/fault.ts";
import type { Judged } from "../judge/judge.ts";
import { lackCause } from "../programs/crash.ts";
import type { Runner } from "../programs/runner.ts";
import { isSystemFolder } from "../programs/sandbox.ts";
import type { Submission } from "../programs/submission.ts";

/** Gives the cause, if a program in the sandbox names a file of this machine's. */
export function lackOfOutsideFile(
  { judgement }: Judged,
  { sources }: Submission,
): string | undefined {
  if (!judgement.faults.some(isLogic)) return undefined;
  const path = sources
    .flatMap(({ text }) =>
      text.match(/(?<=["'])(\/[\w. -]+){2,}\/?(?=["'])/g) ?? []
    )
    .find((each) =>
      !isSystemFolder(dirname(each)) && existsSync(dirname(each))
    );
  return path && lackCause(`${path}, from outside its sandbox`);
}

/** Gives the cause, if a visible transcript goes better with the hidden data files. */
export async function lackOfHiddenFile(
  { test, judgement, run }: Judged,
  { hiddenFiles }: Submission,
  runner: Runner,
): Promise<string | undefined> {
  const isInDoubt = !test.hidden && Object.keys(hiddenFiles).length > 0 &&
    judgement.faults.length > 0 && run.script;
  if (!isInDoubt) return undefined;
  const wordsOf = (lines: readonly string[]): Set<string> =>
    new Set(lines.flatMap(wordsIn));
  const wanted = wordsOf(linesOf(test.transcript).map(({ text }) => text));
  const scoreOf = ({ output, ending }: Run): number =>
    wanted.intersection(wordsOf(output)).size - Number("cause" in ending);
  const other = await runner.run({ ...run.script!, withholds: false });
  return scoreOf(other) > scoreOf(run)
    ? "The program does better with a data file that is kept for hidden transcripts, so the suite may be at fault."
    : undefined;
}
