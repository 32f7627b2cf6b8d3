/**
 * Marks a class.
 *
 * @module
 */

import { join, parse, resolve } from "node:path";
import { clipped, visible } from "../harness/visible.ts";
import { readSubmission, SubmissionError } from "../programs/submission.ts";
import type { ScratchRoot } from "../programs/scratch_root.ts";
import { fileError, UserError } from "../user_error.ts";
import { naturally } from "./find.ts";
import { needsMarker, type Result } from "./results.ts";
import { runSuiteOn } from "./run_suite.ts";
import type { Suite } from "./suite.ts";

/** One subfolder or file of the class's folder. */
export interface Student {
  readonly name: string;
  readonly path: string;
}

/** What came of one submission. Only `marked` needs no second look. */
export interface Marked {
  readonly name: string;
  readonly status: "marked" | "check by hand" | "error";
  /** Why it is not a plain pass, in a sentence. */
  readonly remark: string;
  /** Missing if it could not be run: such a student has no mark, not a zero. */
  readonly results?: readonly Result[];
}

/** Lists the submissions, under names that are all different. */
export function studentsIn(folder: string, except: string[]): Student[] {
  let entries: Deno.DirEntry[];
  try {
    entries = [...Deno.readDirSync(folder)];
  } catch (error) {
    throw fileError("read", folder, error);
  }
  const skipped = except.map((path) => resolve(path));
  const names = entries
    .filter(({ name }) =>
      !/^(\.|__MACOSX$)/.test(name) && !skipped.includes(resolve(folder, name))
    )
    .map(({ name, isFile }) => [name, isFile ? parse(name).name : name]);
  if (names.length === 0) throw new UserError(`${folder} has no submissions.`);

  const byShort = Map.groupBy(names, ([, short]) => short);
  const fullNames = new Set(names.map(([name]) => name));
  return names.map(([name, short]) => {
    const clash = byShort.get(short)!.length > 1 || fullNames.has(short);
    return { name: visible(clash ? name : short), path: join(folder, name) };
  }).sort((a, b) => naturally(a.name, b.name));
}

/** Marks one submission. Whatever goes wrong, it does not throw. */
export async function mark(
  suite: Suite,
  { name, path }: Student,
  scratch: ScratchRoot,
  entry?: string,
): Promise<Marked> {
  try {
    const usual = entry ? [entry, ...suite.entry] : suite.entry;
    const submission = readSubmission(path, { usual, alone: true });
    const results = await runSuiteOn(suite, submission, scratch);
    const failures = results.map(({ failure }) => failure);
    const doubt = failures.find(needsMarker);
    const remark = (doubt ?? failures.find(Boolean))?.cause ?? "";
    return {
      name,
      status: doubt ? "check by hand" : "marked",
      remark,
      results,
    };
  } catch (error) {
    const status = error instanceof SubmissionError ? "check by hand" : "error";
    const message = error instanceof UserError ? error.message : String(error);
    return { name, status, remark: clipped(message, 400) };
  }
}

/**
 * Keeps only what the class's reports need, once a student's feedback is
 * written, so that memory does not grow with every diff of a large class.
 */
export function slimmed(marked: Marked): Marked {
  const first = marked.results?.find(({ failure }) => failure);
  const results = marked.results?.map((result): Result => {
    if (!result.failure || result === first) return result;
    const cut = { context: [], rest: [], errors: [], versus: undefined };
    return { ...result, failure: { ...result.failure, ...cut } };
  });
  // A slice of a string keeps the whole alive, so the strings are copied.
  return {
    ...marked,
    results: results?.map((result) => ({
      ...result,
      failure: structuredClone(result.failure),
    })),
  };
}
