/**
 * The failures of a program that could not be put to a transcript at all.
 *
 * @module
 */

import { errorLines } from "../judge/compare/explain.ts";
import type { Failure } from "../judge/compare/failure.ts";
import type { Unmet } from "../transcript/run.ts";
import { clipped, visible } from "../transcript/visible.ts";
import { lackCause, ownPlace } from "../programs/crash.ts";
import { UnmetError } from "../programs/drivers/unmet.ts";
import type { CompileError } from "../programs/language.ts";
import type { Submission } from "../programs/submission.ts";

export function failureOf(
  kind: Failure["kind"],
  file: string,
  cause: string,
): Failure {
  const parts = { context: [], rest: [], notes: [], errors: [] };
  return {
    kind,
    file: visible(file),
    line: 1,
    column: 1,
    cause: visible(cause),
    ...parts,
  };
}

export function unmetFailure({ name, cause }: Unmet, file: string): Failure {
  return {
    ...failureOf("missing-name", file, clipped(cause, 400)),
    name: clipped(name),
  };
}

export function compileFailure(
  error: CompileError,
  submission: Submission,
): Failure {
  const { message } = error;
  const { entry, language, misencoded } = submission;
  if (error instanceof UnmetError) return unmetFailure(error.unmet, entry.path);
  const first = message.match(/^.*\berror\b.*/m)?.[0] ?? "";
  const place = ownPlace(`${first}\n${message}`, submission);
  const [, file = entry.path, line = 1] = place?.match(/(.*):(\d+)/) ?? [];
  const lack = language.lackIn?.(message);
  // A stray byte in a comment is no cause of another error.
  const isOfEncoding = misencoded.length > 0 &&
    /utf-?8|null (byte|character)|unicode|encoding|illegal character|stray|\ufffd|Invalid or unexpected token/i
      .test(message);
  return {
    ...lack
      ? failureOf("unsupported", file, lackCause(lack))
      : isOfEncoding
      ? failureOf(
        "unsupported",
        misencoded[0].path,
        `${misencodedCause(misencoded[0])} It does not run as it is.`,
      )
      : failureOf("compile-error", file, "The program does not compile."),
    line: Number(line),
    errors: errorLines(message),
  };
}

/** Says how a source file is saved, and how it should be. */
export function misencodedCause(
  { path, encoding }: Submission["misencoded"][number],
): string {
  return `${path} is saved as ${encoding}. Save it as UTF-8.`;
}
