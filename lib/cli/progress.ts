import { write } from "../terminal/stdio.ts";

let shown = "";

/** Keeps one line of a terminal up to date. An empty text clears it. */
export function showProgress(text: string): void {
  if (text === shown || !Deno.stderr.isTerminal()) return;
  shown = text;
  write(`\r\x1b[K${text}`, Deno.stderr);
}
