/**
 * The handouts' dialogue, with nothing added.
 *
 * @module
 */

import { type Dialogue, EndOfInput } from "../core/dialogue.ts";
import { visible } from "../harness/visible.ts";
import { inputLines, print, write } from "./stdio.ts";

/** Talks on standard input and output. */
export function plainDialogue(): Dialogue {
  const lines = inputLines();
  // A terminal shows what is typed. Anywhere else we do, as a sample run would.
  const echo = !Deno.stdin.isTerminal() || !Deno.stdout.isTerminal();
  return {
    say: (text) => print(text),
    async read({ prompt }): Promise<string> {
      write(prompt);
      const { done, value } = await lines.next();
      if (done) {
        if (/[^\n]$/.test(prompt)) print();
        throw new EndOfInput();
      }
      if (echo) print(value.replace(/[^\P{Cc}\t]/gu, visible));
      return value;
    },
  };
}
