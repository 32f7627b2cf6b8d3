/**
 * What a starter's tests and its `play.ts` need of Deno, which a page does in
 * its own way. None of it needs any permission.
 *
 * @module
 */

import { registerHooks } from "node:module";
import type { Game } from "../core/chance.ts";
import { type Dialogue, EndOfInput } from "../core/dialogue.ts";
import { SeededChance } from "../core/seeded_chance.ts";
import { inputLines, print, warn, write } from "../terminal/stdio.ts";
import {
  attempted,
  type Exercise,
  isToldElsewhere,
  progressThrough,
} from "./exercises.ts";
import { watchedCode } from "./own_code.ts";
import { Unwritten } from "./unwritten.ts";

let isStuck = false;

/** Watches every file of the student's that is imported from now on. */
export function watchImports(): void {
  const folder = new URL(".", import.meta.url).href;
  addEventListener("unhandledrejection", (event) => {
    if (isToldElsewhere(event.reason)) event.preventDefault();
  });
  registerHooks({
    load(url, context, next) {
      const loaded = next(url, context);
      // A file that does not parse has no source.
      if (!loaded.source || !/^file:.*\.[jt]s$/.test(url)) return loaded;
      const code = String(loaded.source);
      const name = decodeURIComponent(url.replace(folder, ""));
      return { ...loaded, source: watchedCode(url, name, asTyped(code), code) };
    },
  });
}

/** TypeScript comes with its types taken out, and its own text in a source map. */
function asTyped(source: string): string {
  const [, map] = source.match(/\/\/# sourceMappingURL=.*base64,(.*)\s*$/) ??
    [];
  if (!map) return source;
  const json = new TextDecoder().decode(Uint8Array.fromBase64(map));
  return JSON.parse(json).sourcesContent[0];
}

/** Makes a step of a test, which is left out once an earlier one has failed. */
export function inOrder(exercise: Exercise): Deno.TestStepDefinition {
  const fn = async (): Promise<void> => {
    const { logs, setback } = await attempted(exercise);
    for (const line of logs) console.log(line);
    if (!setback) return;
    isStuck = true;
    const help = setback.unwritten ? " HINTS.md can help." : "";
    const error = new Error(setback.message + help);
    // The frames of the harness would only bury the explanation.
    error.stack = undefined;
    throw error;
  };
  return { name: exercise.name, fn, ignore: isStuck };
}

/** Tells `loaded-dice learn` how far the steps get, if it has asked. */
export async function reportIfAsked(
  exercises: readonly Exercise[],
): Promise<void> {
  if (!Deno.args.includes("--progress")) return;
  print(`\n${JSON.stringify(await progressThrough(exercises))}`);
  Deno.exit();
}

/** Plays a game on the terminal, with random dice. */
export async function playHere(game: Game): Promise<void> {
  const lines = inputLines();
  const dialogue: Dialogue = {
    say: (text) => print(text),
    async read({ prompt }): Promise<string> {
      write(prompt);
      const { done, value } = await lines.next();
      if (done) throw new EndOfInput();
      return value;
    },
  };
  try {
    await game(dialogue, new SeededChance());
  } catch (error) {
    if (Unwritten.met) warn(Unwritten.met.message);
    else if (!(error instanceof EndOfInput)) throw error;
  }
  Deno.exit(Unwritten.met ? 1 : 0);
}
