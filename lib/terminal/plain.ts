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
  const readLine = lineReader();
  return {
    say: (text) => print(text),
    async read({ prompt }): Promise<string> {
      write(prompt);
      const line = await readLine();
      if (line !== null) return line;
      if (/[^\n]$/.test(prompt)) print();
      throw new EndOfInput();
    },
  };
}

/** Makes a function that reads the next line, or `null` at the end of input. */
export function lineReader(): () => Promise<string | null> {
  const lines = inputLines();
  // A terminal shows what is typed. Anywhere else we do, as a sample run would.
  const echo = !Deno.stdin.isTerminal() || !Deno.stdout.isTerminal();
  return async () => {
    const { done, value } = await lines.next();
    if (done) return null;
    if (echo) print(harmless(value));
    return value;
  };
}

/** Spells out the control characters that a terminal would obey. */
export function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\t\r\n]/gu, visible);
}
