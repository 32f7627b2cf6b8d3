/**
 * What a starter's tests and its `play.ts` are made of.
 *
 * @module
 */

import type { Game } from "../core/chance.ts";
import { type Dialogue, EndOfInput } from "../core/dialogue.ts";
import { SeededChance } from "../core/seeded_chance.ts";
import { parseTranscript } from "../harness/parse.ts";
import { assertPassed, type ReplayOptions } from "../harness/replay.ts";
import { inputLines, print, warn, write } from "../terminal/stdio.ts";
import { mathRandom } from "./causes.ts";
import { diagnosed } from "./diagnosis.ts";
import { forgetTurns, ownCalls } from "./own_code.ts";
import { replacing } from "./watched_run.ts";

let unwritten: Error | undefined;
let stuck = false;

/** Makes the error that stands in for code that is still to be written. */
export function todo(what: string): Error {
  unwritten = new Error(`Next, write ${what}. HINTS.md can help.`);
  unwritten.stack = undefined;
  return unwritten;
}

/** Replays a transcript, and throws an error that explains the first failure. */
export async function assertTranscript(
  game: Game,
  text: string,
  options: ReplayOptions & { readonly file?: string } = {},
): Promise<void> {
  const transcript = parseTranscript(text, options.file);
  assertPassed(await diagnosed(game, transcript, options.tolerate ?? []));
}

/** Makes a step of a test, which is left out once an earlier one has failed. */
export function inOrder(
  name: string,
  test: () => unknown,
): Deno.TestStepDefinition {
  const fn = async (): Promise<void> => {
    const plainRandom = Math.random;
    let site: string | undefined;
    const random = (): number => {
      site ??= ownCalls()[0];
      return plainRandom();
    };
    forgetTurns();
    try {
      await replacing([[Math, { random }]], test);
    } catch (error) {
      stuck = true;
      // An example is checked by `assert`, which knows nothing of dice.
      if (site && error instanceof Error && error.name === "AssertionError") {
        error.message += `\n\nLikely cause, at ${site}. ${mathRandom().advice}`;
      }
      throw unwritten ?? error;
    }
  };
  return { name, fn, ignore: stuck };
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
    if (unwritten) warn(unwritten.message);
    else if (!(error instanceof EndOfInput)) throw error;
  }
  Deno.exit(unwritten ? 1 : 0);
}
