/**
 * Finds an answer that a program should have refused. A refusal may be in any
 * words, so the difference itself shows only some inputs later.
 *
 * @module
 */

import { compare } from "./compare.ts";
import type { Failure } from "./failure.ts";
import type { Program, Run } from "../../transcript/run.ts";
import type { Tolerance } from "../../transcript/tolerances.ts";
import {
  ANY_TEXT,
  type Stretch,
  type Transcript,
} from "../../transcript/transcript.ts";
import { quoted } from "../../transcript/visible.ts";

/** How many answers before a failure are tried. */
const MAX_SUSPECTS = 8;

/**
 * Leaves out the suspect answers, which go by the stretches that reply to them.
 * If the program then gets past its failure and the next sure reply, they are put
 * back one by one. Gives the first with which it gets less far.
 */
export async function firstTaken(
  program: Program,
  transcript: Transcript,
  { script, output, ending }: Run,
  { spot, line }: Failure,
  tolerate: readonly Tolerance[],
  isSuspect: (stretch: number) => boolean,
): Promise<number | undefined> {
  if (!spot || !script) return undefined;
  const { stretches } = transcript;
  const end = stretches.findIndex((_, n) => n >= spot.stretch && !isSuspect(n));
  if (end === -1) return undefined;
  const suspects = [...stretches.keys()].slice(1, end).filter(isSuspect);
  // An answer that stopped the program has a failure of its own.
  const stopped = "cause" in ending ? output.length - 1 : Infinity;
  const tried = suspects.filter((n) => n <= spot.stretch && n < stopped);

  const sure = stretches.filter((_, n) => !suspects.includes(n))
    .map((stretch) => ({ ...stretch, unlike: undefined }));
  const lineReachedWith = async (last: number): Promise<number> => {
    const isTyped = (n: number): boolean => n <= last || !suspects.includes(n);
    const { inputs, outcomes } = script;
    const run = await program({
      ...script,
      inputs: inputs.filter((_, n) => isTyped(n + 1)),
      outcomes: outcomes === "own"
        ? outcomes
        : outcomes.filter((_, n) => isTyped(n)),
    });
    const replies = run.output.filter((_, n) =>
      n > last || !suspects.includes(n)
    );
    const then = compare(
      { ...transcript, stretches: sure },
      { ...run, output: replies },
      tolerate,
    );
    return then?.line ?? Infinity;
  };

  if (tried.length === 0) return undefined;
  const best = await lineReachedWith(0);
  const [reply] = stretches[end].lines;
  if (best <= Math.max(line, reply?.number ?? 0)) return undefined;
  for (const stretch of tried) {
    if (await lineReachedWith(stretch) < best) return stretch;
  }
  return undefined;
}

/**
 * Suspects the answers around a failure whose replies the transcript leaves open.
 * Gives the stretch that read the one to blame.
 */
export async function wronglyAccepted(
  program: Program,
  transcript: Transcript,
  run: Run,
  failure: Failure,
  tolerate: readonly Tolerance[],
): Promise<{ stretch: number; advice: string } | undefined> {
  const { stretches } = transcript;
  const failed = failure.spot?.stretch ?? 0;
  const asked = stretches.slice(0, failed).findLastIndex((s) => !isOpen(s));
  const first = Math.max(asked + 1, failed - MAX_SUSPECTS);
  // What follows the next sure reply would only make the runs longer.
  const end = stretches.findIndex((s, n) => n >= failed && !isOpen(s));
  const script = run.script &&
    { ...run.script, inputs: run.script.inputs.slice(0, end + 1) };
  const taken = await firstTaken(
    program,
    transcript,
    { ...run, script },
    failure,
    tolerate,
    (n) => n >= first && isOpen(stretches[n]),
  );
  if (taken === undefined) return undefined;

  const { text, line } = stretches[taken - 1].input!;
  const answer = `${quoted(text ?? "")} (line ${line})`;
  const [said] = run.output[taken].trim().split("\n");
  const evidence = isOpen(stretches[failed])
    ? `It took ${answer}, and printed ${quoted(said)}.`
    : `Without the answer ${answer}, the program gets this right.`;
  const advice =
    `${evidence} If an answer is not allowed, refuse it and change nothing.`;
  return { stretch: taken - 1, advice };
}

function isOpen({ lines }: Stretch): boolean {
  return lines.some(({ gap, text }) => gap || text === ANY_TEXT) &&
    lines.every(({ gap, text, not, marks }) =>
      !not && marks.length === 0 && (gap || ["", ANY_TEXT].includes(text))
    );
}
