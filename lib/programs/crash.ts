/**
 * Says, in one sentence, how and where somebody's program went wrong.
 *
 * @module
 */

import { basename } from "node:path";
import { crashed, type Ending } from "../transcript/run.ts";
import { unmetAt } from "./drivers/unmet.ts";
import { type Limits, MAX_PROCESSES } from "./limits.ts";
import type { Submission } from "./submission.ts";
import { unjudged } from "./machine.ts";

const OUT_OF_MEMORY =
  /MemoryError|bad_alloc|out of memory|allocation failed|Fatal process oom/i;

const NO_MORE_PROCESSES =
  /BlockingIOError: \[Errno 11\]|can't start new thread|unable to create native thread|spawn\S* .*EAGAIN/;

/** The status that a machine which is out of memory gives its largest process. */
const KILLED = 128 + 9;

const SIGNALS: Record<number, string> = {
  4: "illegal instruction",
  6: "aborted",
  7: "bus error",
  8: "arithmetic error, such as dividing by zero",
  11: "segmentation fault",
  25: "a file grew too large",
};

/** Finds the student's own `File.java:12` in a trace or a compiler's message. */
export function ownPlace(
  errors: string,
  submission: Submission,
): string | undefined {
  const names = submission.sources.map(({ path }) =>
    RegExp.escape(basename(path))
  );
  const place = `(?<![\\w-])(${names.join("|")})(?::|", line )(\\d+)`;
  const places = [...errors.matchAll(new RegExp(place, "g"))];
  const found = places.at(submission.language.innermostLast ? -1 : 0);
  return found && `${found[1]}:${found[2]}`;
}

/** Explains the status that a program ended with. */
export function endingOf(
  status: number,
  errors: string,
  submission: Submission,
  limits: Limits,
): Ending {
  if (status === 0) return { kind: "finished" };
  if (NO_MORE_PROCESSES.test(errors)) {
    const cause =
      `The program started too many processes or threads: the limit is ${MAX_PROCESSES}.`;
    return { kind: "limit", cause };
  }
  if (OUT_OF_MEMORY.test(errors)) {
    const cause =
      `The program ran out of memory: the limit is ${limits.memoryMB} MB.`;
    return { kind: "limit", cause };
  }
  if (status === KILLED) {
    return unjudged(
      "The program was killed from outside. The machine may be short of memory.",
    );
  }
  const { language } = submission;
  const error = language.crashIn(errors) ?? SIGNALS[status - 128];
  if (!error) {
    const cause =
      `The program ended with status ${status}, where 0 means that all is well.`;
    return { kind: "crash", cause, status };
  }
  const lack = language.lackIn?.(errors);
  if (lack) return { kind: "unsupported", cause: lackCause(lack) };
  const site = ownPlace(errors, submission);
  const unmet = unmetAt(site, error, submission);
  return unmet
    ? { kind: "crash", cause: unmet.cause, unmet }
    : crashed(error, site);
}

/** Words the want of something that is no fault of the program's. */
export function lackCause(lack: string): string {
  return `The program needs ${lack}, which it cannot have here.`;
}
