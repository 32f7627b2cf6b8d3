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
 * Runs the program without any of the suspect answers, and then puts them back
 * one by one. Gives the first whose return changes the replies to the others.
 * Answers go by the stretch that replies to them. Those after `last` are only
 * left out, and there is no finding unless the run without any `isRight`.
 */
export async function firstTaken(
  program: Program,
  { script, output, ending }: Run,
  suspects: readonly number[],
  last: number,
  isRight: (without: Run) => boolean = () => true,
): Promise<number | undefined> {
  // An answer that stopped the program has a failure of its own.
  const stopped = "cause" in ending ? output.length - 1 : Infinity;
  const tried = suspects.filter((n) => n <= last && n < stopped);
  if (!script || tried.length === 0) return undefined;

  const runWithout = (left: readonly number[]): Promise<Run> =>
    program({
      ...script,
      inputs: script.inputs.filter((_, n) => !left.includes(n + 1)),
      outcomes: script.outcomes === "own"
        ? "own"
        : script.outcomes.filter((_, n) => !left.includes(n)),
    });
  const without = await runWithout(suspects);
  if (!isRight(without)) return undefined;
  for (const stretch of tried) {
    const run = await runWithout(suspects.filter((n) => n > stretch));
    const others = run.output.filter((_, n) =>
      n > stretch || !suspects.includes(n)
    );
    if (JSON.stringify(others) !== JSON.stringify(without.output)) {
      return stretch;
    }
  }
  return undefined;
}

/**
 * Suspects the answers just before a failure whose replies the transcript leaves
 * open. They may be good answers, unless the next fixed reply comes out right
 * without them. Gives the stretch that read the one to blame.
 */
export async function wronglyAccepted(
  program: Program,
  transcript: Transcript,
  run: Run,
  { spot, line }: Failure,
  tolerate: readonly Tolerance[],
): Promise<{ stretch: number; advice: string } | undefined> {
  const { stretches } = transcript;
  if (!spot || !run.script) return undefined;
  const end = stretches.findIndex((each, n) =>
    n >= spot.stretch && !isOpen(each)
  );
  if (end === -1) return undefined;
  const asked = stretches.slice(0, end).findLastIndex((each) => !isOpen(each));
  const first = Math.max(asked + 1, 1, end - MAX_SUSPECTS);
  const suspects = [...stretches.keys()].slice(first, end);

  const reply = { ...stretches[end], unlike: undefined };
  const isRight = (without: Run): boolean => {
    const output = without.output.slice(first);
    if (output.length === 0) return false;
    const then = compare(
      { ...transcript, stretches: [reply] },
      { ...without, output },
      tolerate,
    );
    return !then || then.line > Math.max(line, reply.lines[0]?.number ?? 0);
  };
  const script = { ...run.script, inputs: run.script.inputs.slice(0, end + 1) };
  const taken = await firstTaken(
    program,
    { ...run, script },
    suspects,
    spot.stretch,
    isRight,
  );
  if (taken === undefined) return undefined;

  const { text, line: typedAt } = stretches[taken - 1].input!;
  const answer = `${quoted(text ?? "")} (line ${typedAt})`;
  const [said] = run.output[taken].trim().split("\n");
  const evidence = spot.stretch === end
    ? `Without the answer ${answer}, the program gets this right.`
    : `It took ${answer}, and printed ${quoted(said)}.`;
  const advice =
    `${evidence} If an answer is not allowed, refuse it and change nothing.`;
  return { stretch: taken - 1, advice };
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
