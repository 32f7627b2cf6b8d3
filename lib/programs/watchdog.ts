/**
 * Times a process by the work that it does, so that neither a busy machine nor
 * Ctrl-Z counts against it.
 *
 * @module
 */

import { processorTime } from "./processor_time.ts";

/** Most runs are over before the first look, and pay nothing for being timed. */
const TICK_MILLISECONDS = 200;

/** A longer gap between two looks means that the harness was not running. */
const MAX_GAP_SECONDS = 1;

/** Seconds of the process's own work, and on the clock while we were awake. */
export type Times = Readonly<Record<Timer, number>>;
export type Timer = "processor" | "clock";

/** Puts a generous limit on the clock, for a process that waits or is starved. */
export function allowance(seconds: number): Times {
  return { processor: seconds, clock: 4 * seconds + 10 };
}

/** Says which timer has run out, if either has. */
export function runOut(used: Times, allowed: Times): Timer | undefined {
  return (["processor", "clock"] as const)
    .find((timer) => used[timer] >= allowed[timer]);
}

/** Tells `onLook` what a process has used from now on, until `work` settles. */
export async function watched<T>(
  pid: number,
  work: Promise<T>,
  onLook: (used: Times) => void,
): Promise<T> {
  let [clock, lookedAt, isOver] = [0, performance.now(), false];
  // A process may have served earlier runs, so the count starts at the first look.
  let before: number | undefined;
  const look = async (): Promise<void> => {
    // A machine too busy to answer is asked again at the next look.
    const total = await processorTime(pid).catch(() => null);
    if (isOver) return;
    const now = performance.now();
    clock += Math.min((now - lookedAt) / 1000, MAX_GAP_SECONDS);
    lookedAt = now;
    timer = setTimeout(look, TICK_MILLISECONDS);
    if (total === null) return;
    const worked = total === undefined ? clock : total - (before ??= total);
    // A runtime's own threads, working beside the program, are not held against it.
    onLook({ processor: Math.min(worked, clock), clock });
  };
  let timer = setTimeout(look, TICK_MILLISECONDS);
  try {
    return await work;
  } finally {
    isOver = true;
    clearTimeout(timer);
  }
}
