/**
 * The handouts' dialogue, with nothing added.
 *
 * @module
 */

import type { Screen } from "../coach/screen.ts";
import { EndOfInput } from "../core/dialogue.ts";
import { visible } from "../transcript/visible.ts";
import { inputLines, onTerminal, print, write } from "./stdio.ts";

/** Talks on standard input and output. Where there is a hint, `?` asks for it. */
export function plainScreen(): Screen {
  const readLine = lineReader();
  return {
    say(text, view): void {
      print(text);
      if (view?.kind === "result" && view.review) print(view.review);
    },
    async read({ prompt, promptAgain = prompt }, hint): Promise<string> {
      for (;; prompt = promptAgain) {
        write(prompt);
        const line = await readLine();
        if (line === null) break;
        const advice = line.trim() === "?" && await hint?.();
        if (!advice) return line;
        print(advice.text);
      }
      if (/[^\n]$/.test(prompt)) print();
      throw new EndOfInput();
    },
    watch({ prompt }, [answer]): Promise<void> {
      print(prompt + answer);
      return Promise.resolve();
    },
  };
}

/** Makes a function that reads the next line, or `null` at the end of input. */
export function lineReader(): () => Promise<string | null> {
  const lines = inputLines();
  // A terminal shows what is typed. Anywhere else we do, as a sample run would.
  const echo = !onTerminal();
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
