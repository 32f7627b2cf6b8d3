/**
 * Says what is wrong with a file that a program has left.
 *
 * @module
 */

import { asWritten, editsOf } from "./diff.ts";
import { explainLine } from "./explain_line.ts";
import type { Failure } from "./failure.ts";
import { headingIn } from "../../transcript/files.ts";
import type { Match } from "../../transcript/match.ts";
import { type Run, statusOf } from "../../transcript/run.ts";
import type { Tolerance } from "../../transcript/tolerances.ts";
import { clipped } from "../../transcript/visible.ts";

/** Gives nothing unless the screen is right, and the program has ended. */
export function explainFile(
  { ending, written = [] }: Run,
  match: Match,
  tolerate: readonly Tolerance[],
): Pick<Failure, "kind" | "cause"> & Partial<Failure> | undefined {
  if (match.ok || statusOf(ending) === undefined) return undefined;
  const [wanted, printed] = [
    match.wanted[match.wantedAt],
    match.printed[match.printedAt],
  ];
  const [ours, theirs] = [wanted?.line, printed].map((line) =>
    headingIn(line?.text ?? "")
  );

  if (ours && (theirs || !printed)) {
    const others = written.filter((path) =>
      !match.wanted.some(({ file }) => file === path)
    );
    const cause = ours.kind === "no"
      ? `The program should leave no file called ${ours.path}.`
      : `The program did not write the file ${ours.path}.${
        others.length > 0 ? ` It wrote ${others.join(", ")}.` : ""
      }`;
    return { kind: "missing-output", cause: clipped(cause, 300), rest: [] };
  }

  const path = (wanted && !ours ? wanted : match.wanted[match.wantedAt - 1])
    ?.file;
  if (!path) return undefined;
  const [hasDue, hasMore] = [wanted && !ours, printed && !theirs];
  const versus = {
    expected: hasDue
      ? clipped(asWritten(wanted.line)) || "(a blank line)"
      : "(the file ends)",
    actual: hasMore
      ? clipped(printed.text) || "(a blank line)"
      : "(the file ends)",
  };
  const [edit] = editsOf(match);
  if (!hasDue || hasMore && edit[0].sign === "+") {
    const cause = `The program wrote an extra line in ${clipped(path)}.`;
    return { kind: "extra-output", cause, versus };
  }
  if (!hasMore || edit.length === 1) {
    const cause = `The program left this line out of ${clipped(path)}.`;
    return { kind: "missing-output", cause, versus };
  }
  return {
    kind: "different-output",
    ...explainLine(wanted, printed, tolerate),
  };
}
