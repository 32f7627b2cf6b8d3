/**
 * What a starter's tests can see of the student's own files: where they are,
 * and whether a loop in them ever ends. It needs no permissions.
 *
 * @module
 */

import { registerHooks } from "node:module";
import { withLoopHeads } from "../harness/loop_heads.ts";
import { clipped } from "../harness/visible.ts";

/** How many turns its loops may take between two answers, and how many more are looked at. */
const [MAX_TURNS_OF_LOOPS, LOOKS] = [2_000_000, 1000];

/** The lines of each file that has been watched, by its URL. */
const ownLines = new Map<string, string[]>();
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

/** Watches every file that is imported from now on. */
export function watchImports(): void {
  Object.assign(globalThis, { loadedDiceTurn: takeTurn });
  // One that comes out of a call with no `await` would bury the report of that.
  addEventListener("unhandledrejection", (event) => {
    if (event.reason instanceof EndlessLoop) event.preventDefault();
  });
  registerHooks({
    load(url, context, next) {
      const loaded = next(url, context);
      // A file that does not parse has no source.
      if (!loaded.source || !/^file:.*\.[jt]s$/.test(url)) return loaded;
      const source = String(loaded.source);
      ownLines.set(url, asTyped(source).split("\n"));
      return { ...loaded, source: withLoopHeads(source, "loadedDiceTurn()") };
    },
  });
}

/** Gives the student's `file:line`s in a stack, innermost first. */
export function ownCalls(stack: string = stackNow()): string[] {
  return [...stack.matchAll(/(file:\S+):(\d+):\d+\)?$/gm)]
    .filter(([, url]) => ownLines.has(url))
    .map(([, url, line]) => `${nameOfFile(url)}:${line}`);
}

/** Gives the text of a `file:line`, with as many lines before it as are asked for. */
export function ownCodeAt(site: string, before: number = 0): string {
  const [, name, line] = site.match(/(.*):(\d+)/)!;
  const [, lines] = [...ownLines].find(([url]) => nameOfFile(url) === name)!;
  const text = lines.slice(Math.max(0, +line - 1 - before), +line).join(" ");
  return clipped(text.replace(/\s+/g, " ").trim(), 100 * (before + 1));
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

/** TypeScript comes with its types taken out, and its own text in a source map. */
function asTyped(source: string): string {
  const [, map] = source.match(/\/\/# sourceMappingURL=.*base64,(.*)\s*$/) ??
    [];
  if (!map) return source;
  const json = new TextDecoder().decode(Uint8Array.fromBase64(map));
  return JSON.parse(json).sourcesContent[0];
}

function stackNow(): string {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 40;
  const { stack = "" } = new Error();
  Error.stackTraceLimit = stackTraceLimit;
  return stack;
}

function nameOfFile(url: string): string {
  const folder = new URL(".", import.meta.url).href;
  return decodeURIComponent(url.replace(folder, ""));
}
