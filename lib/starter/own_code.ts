/**
 * What a starter's tests can see of the student's own files: where they are,
 * and whether a loop in them ever ends.
 *
 * @module
 */

import { withLoopHeads } from "../judge/compare/loop_heads.ts";
import { clipped } from "../transcript/visible.ts";

/** How many turns its loops may take between two answers, and how many more are looked at. */
const [MAX_TURNS_OF_LOOPS, LOOKS] = [2_000_000, 1000];

/** The file that calls the student's code, and is none of theirs. */
export const STEPS_FILE = "steps.ts";

/** Each file that is watched, by its URL. */
const ownFiles = new Map<string, { name: string; lines: string[] }>();
let turnsTaken = 0;
let looks: string[][] = [];

/** Thrown out of a loop that does not end. */
export class EndlessLoop extends Error {
  constructor(readonly calls: readonly string[]) {
    super(
      `The loop at ${calls[0]} seems never to end, so it was stopped:\n    ${
        ownCodeAt(calls[0])
      }`,
    );
    this.stack = undefined;
  }
}

/** Notes the text of a student's file, and gives its code with every loop watched. */
export function watchedCode(
  url: string,
  name: string,
  text: string,
  code: string,
): string {
  if (name === STEPS_FILE) return code;
  Object.assign(globalThis, { loadedDiceTurn: takeTurn });
  ownFiles.set(url, { name, lines: text.split("\n") });
  return withLoopHeads(code, "loadedDiceTurn()");
}

/** Gives the student's `file:line`s in a stack, innermost first. */
export function ownCalls(stack: string = stackNow()): string[] {
  return [...stack.matchAll(/(file:\S+):(\d+):\d+\)?$/gm)]
    .filter(([, url]) => ownFiles.has(url))
    .map(([, url, line]) => `${ownFiles.get(url)!.name}:${line}`);
}

/** Lists the student's calls behind an error, each once. A stack that overflows is blamed on a call that repeats. */
export function callsBehind(error: string, stack: string): string[] {
  const calls = ownCalls(stack);
  const repeated = calls.filter((call, n) => calls.indexOf(call) < n);
  const isOverflow = /call stack size|too much recursion/.test(error);
  return [...new Set(isOverflow && repeated[0] ? repeated : calls)];
}

/** Gives the text of a `file:line`, with as many lines before it as are asked for. */
export function ownCodeAt(site: string, before: number = 0): string {
  const [, name, line] = site.match(/(.*):(\d+)/)!;
  const { lines } = ownFiles.values().find((file) => file.name === name)!;
  const text = lines.slice(Math.max(0, +line - 1 - before), +line).join(" ");
  return clipped(text.replace(/\s+/g, " ").trim(), 100 * (before + 1));
}

/** Gives the `file:line` at which the student declares a function. */
export function ownFunction(called: string): string | undefined {
  for (const { name, lines } of ownFiles.values()) {
    const index = lines.findIndex((line) =>
      line.includes(`function ${called}(`)
    );
    if (index !== -1) return `${name}:${index + 1}`;
  }
  return undefined;
}

/** Counts something slow, such as printing, as so many turns of a loop. */
export function spendTurns(turns: number): void {
  turnsTaken += turns;
}

/** Starts the count again, since the program is getting somewhere. */
export function forgetTurns(): void {
  [turnsTaken, looks] = [0, []];
}

function takeTurn(): void {
  if (++turnsTaken < MAX_TURNS_OF_LOOPS) return;
  if (looks.length < LOOKS) return void looks.push(ownCalls());

  // The loops inside the endless one are deeper, or else go round more often.
  const depth = Math.min(...looks.map((calls) => calls.length));
  const outermost = looks.filter((calls) => calls.length === depth);
  const [[calls]] = [...Map.groupBy(outermost, ([site]) => site).values()]
    .sort((a, b) => a.length - b.length);
  throw new EndlessLoop(calls);
}

function stackNow(): string {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 40;
  const { stack = "" } = new Error();
  Error.stackTraceLimit = stackTraceLimit;
  return stack;
}
