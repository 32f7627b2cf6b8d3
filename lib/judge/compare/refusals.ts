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
 * Leaves out the answers whose replies the transcript leaves open. If the line
 * then comes out right, gives the stretch that read the first to spoil it.
 */
export async function wronglyAccepted(
  program: Program,
  transcript: Transcript,
  { script, output }: Run,
  { spot, line }: Failure,
  tolerate: readonly Tolerance[],
): Promise<{ stretch: number; advice: string } | undefined> {
  if (!spot || !script) return undefined;
  const { stretches } = transcript;
  const end = spot.stretch;
  const asked = stretches.slice(0, end).findLastIndex((s) => !isOpen(s));
  const first = Math.max(asked, 0, end - 1 - MAX_SUSPECTS);

  const isRightWithout = async (from: number): Promise<boolean> => {
    const count = end - 1 - from;
    const { inputs, outcomes } = script;
    const run = await program({
      ...script,
      inputs: inputs.slice(0, end + 1).toSpliced(from, count),
      outcomes: outcomes === "own"
        ? outcomes
        : outcomes.toSpliced(from + 1, count),
    });
    if (run.output.length < end + 1 - count) return false;
    const whole = run.output.toSpliced(
      from + 1,
      0,
      ...output.slice(from + 1, end),
    );
    const then = compare(transcript, { ...run, output: whole }, tolerate);
    return !then || then.stretch >= end && then.line > line;
  };

  let stretch = first;
  while (stretch < end - 1 && await isRightWithout(stretch)) stretch++;
  if (stretch-- === first) return undefined;
  const { text, line: typedAt } = stretches[stretch].input!;
  const advice = `Without the answer ${
    quoted(text ?? "")
  } (line ${typedAt}), the program gets this right. If an answer is not allowed, refuse it and change nothing.`;
  return { stretch, advice };
}

/** Finds an answer before a failure that got the reply which only a good one should, and says so. */
export function answeredAsGood(
  { stretches }: Transcript,
  { output }: Run,
  { spot }: Failure,
): string | undefined {
  if (!spot) return undefined;
  const shapeOf = (line: string): string => line.replace(/[\d\s+*/.-]/g, "");
  const asked = stretches.slice(0, spot.stretch).findLastIndex((s) =>
    !isOpen(s)
  );
  const good = stretches.slice(asked + 1).find((each) => !isOpen(each))
    ?.lines[0];
  const shape = good && !good.not && /\d/.test(good.text) && shapeOf(good.text);
  // A question that is asked again is no such reply.
  if (
    asked === -1 || !shape ||
    output[asked].split("\n").map(shapeOf).includes(shape)
  ) return undefined;
  for (let n = asked + 1; n <= spot.stretch && isOpen(stretches[n]); n++) {
    const [said] = output[n].trim().split("\n");
    if (shapeOf(said) !== shape) continue;
    const { text, line } = stretches[n - 1].input!;
    return `It took ${quoted(text ?? "")} (line ${line}), and printed ${
      quoted(said)
    }. If an answer is not allowed, refuse it and change nothing.`;
  }
  return undefined;
}

function isOpen({ lines }: Stretch): boolean {
  return lines.some(({ gap, text }) => gap || text === ANY_TEXT) &&
    lines.every(({ gap, text, not, marks }) =>
      !not && marks.length === 0 && (gap || ["", ANY_TEXT].includes(text))
    );
}
