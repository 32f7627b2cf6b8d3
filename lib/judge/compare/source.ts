/**
 * Finds the program's own line behind a failure, by making the run again with
 * a note of every step.
 *
 * @module
 */

import type { Failure, Origin, Spot } from "./failure.ts";
import type { Program, Run, Step } from "../../transcript/run.ts";
import { clipped } from "../../transcript/visible.ts";

/** Makes a run again as far as a spot. Gives nothing if it then goes another way. */
export async function retraced(
  program: Program,
  { script, output }: Run,
  { stretch, offset }: Spot,
): Promise<Run | undefined> {
  if (!script) return undefined;
  const inputs = script.inputs.slice(0, stretch);
  const traced = await program({ ...script, inputs, traced: true });
  const isSame = traced.output[stretch]?.startsWith(
    output[stretch].slice(0, offset),
  );
  return isSame ? traced : undefined;
}

/** Gives the step that printed the character at a spot, or else the last before it. */
export function printerOf(traced: Run, spot: Spot): Step | undefined {
  const output = traced.output[spot.stretch];
  // Spaces at the end of a prompt are right, whatever wrongly follows them.
  const spaces = output.slice(spot.offset).match(/^ +(?=\S)/)?.[0] ?? "";
  const offset = Math.min(spot.offset + spaces.length, output.length - 1);
  return traced.steps?.findLast((step) =>
    step.kind === "print" && step.stretch === spot.stretch &&
    step.offset <= offset
  );
}

/** Gives a run as it would be if some asides of one stretch had been ordinary output. */
export function withAsides(
  run: Run,
  stretch: number,
  asides: readonly Step[],
): Run {
  const merged = asides.reduceRight(
    (all, { offset, text }) => all.slice(0, offset) + text + all.slice(offset),
    run.output[stretch],
  );
  return { ...run, output: run.output.with(stretch, merged) };
}

/** Gives the calls under way at each late look at a run that never ended. */
export function looksAt({ steps = [], output }: Run): (readonly string[])[] {
  const looks = steps.filter(({ stretch, calls }) =>
    stretch === output.length - 1 && calls.length > 0
  );
  // What came before the loop printed, and a silent loop only spins.
  const lastSaid = looks.findLastIndex(({ kind }) => kind !== "spin");
  const start = looks.length - lastSaid > 10 ? lastSaid + 1 : 0;
  return looks.slice((start + looks.length) >> 1).map(({ calls }) => calls);
}

/** Says where the program was when it failed, if that tells a student anything. */
export function originOf(
  { kind, spot, clue }: Failure,
  traced: Run,
): Origin | undefined {
  const at = (act: Origin["act"], calls?: readonly string[]) =>
    calls?.length
      ? { act, calls: calls.map((call) => clipped(call)) }
      : undefined;
  if (!spot || kind === "crash" || kind === "unsupported") return undefined;
  if (kind === "limit") {
    return clue === "endless-loop"
      ? at("loop", sharedCalls(looksAt(traced)))
      : undefined;
  }
  const steps = traced.steps?.filter(({ kind }) => kind !== "spin") ?? [];
  const read = steps.findLast((step) =>
    step.kind === "read" && step.stretch === spot.stretch
  );
  if (kind === "early-input" || kind === "extra-input") {
    return at("read", read?.calls);
  }
  if (kind === "early-end" || kind === "wrong-status") {
    return at("end", steps.findLast(({ calls }) => calls.length)?.calls);
  }
  return at("print", printerOf(traced, spot)?.calls) ?? at("read", read?.calls);
}

/** Gives the calls that never returned, down to the first whose line kept changing. */
function sharedCalls(looks: readonly (readonly string[])[]): string[] {
  const shared: string[] = [];
  for (let depth = 1; looks.length > 0; depth++) {
    const calls = new Set(looks.map((calls) => calls.at(-depth)));
    if (calls.has(undefined)) break;
    const lineOf = (call?: string): number => Number(call!.split(":").at(-1));
    shared.unshift([...calls].sort((a, b) => lineOf(a) - lineOf(b))[0]!);
    if (calls.size > 1) break;
  }
  return shared;
}
