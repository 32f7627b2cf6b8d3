/**
 * What every kind of replay ends with, however it scripted the dice.
 *
 * @module
 */

import { compare } from "./compare.ts";
import { explain } from "./explain.ts";
import type { Failure } from "./failure.ts";
import type { Run } from "../../transcript/run.ts";
import {
  ALL_TOLERANCES,
  fewestOf,
  inWords,
  type Tolerance,
} from "../../transcript/tolerances.ts";
import type { Mark, Transcript } from "../../transcript/transcript.ts";

/** The run that settled a replay, and what was wrong with it, if anything. */
export interface Verdict {
  readonly run: Run;
  readonly failure?: Failure;
  /** Where a draw was measured and found wrong: its mark, and what it can show. */
  readonly faulty?: { readonly mark: Mark; readonly texts: readonly string[] };
}

/** Replays one transcript against one program, with these tolerances. */
export type Judge = (tolerate: readonly Tolerance[]) => Promise<Verdict>;

/** Judges a run by its text, reading and ending alone. */
export function verdictOn(
  transcript: Transcript,
  run: Run,
  tolerate: readonly Tolerance[],
): Verdict {
  const difference = compare(transcript, run, tolerate);
  return {
    run,
    failure: difference && explain(transcript, run, difference, tolerate),
  };
}

/** Makes a failure that is about one mark rather than about the text. */
export function failureAt(
  transcript: Transcript,
  run: Run,
  line: number,
  tolerate: readonly Tolerance[],
  details: Pick<Failure, "kind" | "cause"> & Partial<Failure>,
): Failure {
  // The run up to the mark is shown as it would be for a difference there.
  const last = transcript.stretches.findIndex(({ input }) =>
    !input || input.line >= line
  );
  const lines = transcript.stretches[last].lines.filter((l) => l.number < line);
  const stretches = [...transcript.stretches.slice(0, last), { lines }];
  const upTo = { ...transcript, stretches, openEnded: false };
  const output = run.output.slice(0, last + 1);
  const cut: Run = { ...run, output, ending: { kind: "reading" } };
  const { context, errors, spot } = verdictOn(upTo, cut, tolerate).failure!;
  const { file } = transcript;
  const place = { file, line, column: 1, context, errors, spot };
  return { ...place, rest: [], notes: [], ...details };
}

/** Drops the advice to use a flag, for a student who has no say in the flags. */
export function withoutFlags(failure: Failure): Failure {
  const { passesUnder, notes } = failure;
  return passesUnder
    ? { ...failure, notes: notes.with(-1, `${wouldPass(passesUnder)}.`) }
    : failure;
}

function wouldPass(names: readonly Tolerance[]): string {
  return `It would pass if ${inWords(names)} did not count`;
}

/** Says which tolerances would pass a run that has the transcript's dice, if any would. */
export function advised(
  failure: Failure,
  transcript: Transcript,
  run: Run,
  tolerate: readonly Tolerance[],
): Failure {
  if (compare(transcript, run, ALL_TOLERANCES)) return failure;
  const needed = fewestOf(
    ALL_TOLERANCES.filter((name) => !tolerate.includes(name)),
    (some) => !compare(transcript, run, [...tolerate, ...some]),
  );
  if (needed.length === 0) return failure;
  const note = `${wouldPass(needed)} (--tolerate ${needed}).`;
  return { ...failure, passesUnder: needed, notes: [...failure.notes, note] };
}

/** Judges, and if tolerances would turn a failure into a pass, says which. */
export async function judgeWithAdvice(
  transcript: Transcript,
  judge: Judge,
  tolerate: readonly Tolerance[],
): Promise<Failure | undefined> {
  const { run, failure } = await judge(tolerate);
  if (!failure || failure.kind === "limit") return failure;

  const reached = (names: readonly Tolerance[]): number =>
    compare(transcript, run, names)?.line ?? Infinity;
  if (reached(ALL_TOLERANCES) <= reached(tolerate)) return failure;
  const lenient = await judge(ALL_TOLERANCES);
  return lenient.failure
    ? failure
    : advised(failure, transcript, lenient.run, tolerate);
}
