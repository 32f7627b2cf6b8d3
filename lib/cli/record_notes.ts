/**
 * What `record` tells of a run: why it is not saved, or what it holds.
 *
 * @module
 */

import type { NotFound } from "../authoring/paste/not_found.ts";
import { formatFailure } from "../judge/compare/failure.ts";
import type { Played } from "../authoring/record/played.ts";
import { misencodedCause } from "../marking/cannot_run.ts";
import { brokeDown, statusOf } from "../transcript/run.ts";
import { visible } from "../transcript/visible.ts";
import type { Submission } from "../programs/submission.ts";

export function whyNotFound({ failure, doubt }: NotFound): string[] {
  const place = `line ${failure.line} of ${failure.file}`;
  const verdict = doubt
    ? `The search gave up at ${place}, which may be right: ${doubt}.`
    : `The model and the run disagree at ${place}.`;
  return [formatFailure(failure), "", verdict];
}

/** Says why a run would make a bad test, if it would. */
export function whyNoTest(
  { run: { ending, output, messages }, setup }: Played,
  { misencoded: [misencoded] }: Submission,
): string | undefined {
  const text = output.join("");
  const isCrash = brokeDown(ending);
  if (misencoded && (isCrash || text.includes("\ufffd"))) {
    return misencodedCause(misencoded);
  }
  if (isCrash) return ending.cause;
  const status = statusOf(ending);
  if (status && output.length === 1 && !setup?.args && !messages?.length) {
    return `The program ended with status ${status} before it read anything. If it needs arguments, give them after --. To record it as it is, end the command with --.`;
  }
  return text.trim() === "" && !status
    ? "The program had printed nothing and written no file, so there is nothing to test."
    : undefined;
}

/** Tells what the transcript holds that the screen did not show. */
export function notesOn(
  { setup: { given = {}, clock, locale } = {}, run, inputs }: Played,
): string[] {
  const names = (paths: readonly string[]): string => visible(paths.join(", "));
  const isCut = run.ending.kind === "reading";
  const { checked = [], unchecked = [] } = Object.groupBy(
    run.written ?? [],
    (path) => isCut || /^(\.\.|~)?\//.test(path) ? "unchecked" : "checked",
  );
  return [
    Object.keys(given).length > 0 &&
    `It gives the program ${names(Object.keys(given))}.`,
    checked.length > 0 &&
    `It checks what the program leaves in ${names(checked)}.`,
    unchecked.length > 0 &&
    `It does not check ${names(unchecked)}, because ${
      isCut
        ? "the run stops before the program's end"
        : "only files within the program's folder can be checked"
    }.`,
    clock && `It sets the clock to ${clock}.`,
    locale && `It sets the locale to ${locale}.`,
    inputs.includes(null) &&
    "The typing ran out and the program went on, so it tests {{end of input}} too.",
  ].filter((note) => typeof note === "string");
}
