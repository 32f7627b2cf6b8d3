/**
 * Times a process by the work that it does, so that neither a busy machine nor
 * Ctrl-Z counts against it.
 *
 * @module
 */

import { UserError } from "../user_error.ts";
import type { Child } from "./child.ts";
import { CompilerTooSlow } from "./language.ts";
import { COMPILE_LIMITS } from "./limits.ts";
import { ON_LINUX, ON_WINDOWS, outputOf } from "./system.ts";

/** Most runs are over before the first look, and pay nothing for being timed. */
const TICK_MILLISECONDS = 200;

/** A longer gap between two looks means that the harness was not running. */
const MAX_GAP_SECONDS = 1;

/** Linux counts in hundredths of a second. */
const TICKS_PER_SECOND = 100;

/** A process, its parent, and the seconds that it has used. */
type Usage = [id: number, parent: number, seconds: number];

/** Seconds of the process's own work, and on the clock while we were awake. */
export type Times = Readonly<Record<Timer, number>>;
export type Timer = typeof TIMERS[number];
export const TIMERS = ["processor", "clock"] as const;

/** Puts a generous limit on the clock, for a process that waits or is starved. */
export function allowance(seconds: number): Times {
  return { processor: seconds, clock: 4 * seconds + 10 };
}

/** Tells `onLook` what a process has used from now on, until `work` settles. */
export async function watched<T>(
  { pid }: Child,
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

/** Waits for a compiler's answer, which must also settle if it is killed. */
export async function compiling<T>(
  compiler: Child,
  answer: Promise<T>,
): Promise<T> {
  const allowed = allowance(COMPILE_LIMITS.seconds);
  let spent: Timer | undefined;
  await watched(compiler, Promise.allSettled([answer]), (used) => {
    spent ??= TIMERS.find((timer) => used[timer] >= allowed[timer]);
    if (spent) compiler.kill();
  });
  if (!spent) return answer;

  await compiler.ended;
  const message = `The compiler was stopped after ${allowed[spent]} seconds.`;
  throw spent === "processor"
    ? new CompilerTooSlow(message)
    : new UserError(`${message} The machine may be too busy.`);
}

/**
 * Gives the processor seconds that a process and its descendants have used.
 * Windows has no quick way to say, and gives nothing.
 */
async function processorTime(pid: number): Promise<number | undefined> {
  const all = ON_WINDOWS ? [] : await (ON_LINUX ? fromProc() : fromPs());
  if (all.length === 0) return undefined;
  const children = Map.groupBy(all, ([, parent]) => parent);
  const family = new Set(all.filter(([id]) => id === pid));
  let total = 0;
  for (const [id, , seconds] of family) {
    total += seconds;
    for (const child of children.get(id) ?? []) family.add(child);
  }
  return total;
}

/** Linux's own `ps` gives only whole seconds. These count dead children too. */
async function fromProc(): Promise<Usage[]> {
  // Deno may not read /proc without `--allow-all`, so a shell does.
  const table = await outputOf("exec cat /proc/[0-9]*/stat");
  // A process chooses the name in brackets, which may itself hold a bracket.
  const row = /^(\d+) \(.*\) \S (\d+)(?: \S+){9} (\d+) (\d+) (\d+) (\d+) /gm;
  return [...table.matchAll(row)].map(([, ...fields]) => {
    const [id, parent, ...ticks] = fields.map(Number);
    return [id, parent, ticks.reduce((a, b) => a + b) / TICKS_PER_SECOND];
  });
}

async function fromPs(): Promise<Usage[]> {
  const table = await outputOf("exec ps -A -o pid= -o ppid= -o time=");
  const row = /^ *(\d+) +(\d+) +([\d:.]+)$/gm;
  return [...table.matchAll(row)].map(([, id, parent, time]) => {
    const seconds = time.split(":").map(Number).reduce((a, b) => a * 60 + b);
    return [Number(id), Number(parent), seconds];
  });
}
