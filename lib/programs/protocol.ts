/**
 * How the harness and a shim talk.
 *
 * The shim reads instructions on standard input, one a line: `VERB OUTCOMES
 * TEXT`. A run opens with `run`, or `own` to leave chance alone, and each read
 * takes one more: `type`, `end` (of input) or `stop`. OUTCOMES, such as
 * `3/6,0/6`, replaces the list that draws go round, unless it is empty. No
 * instruction depends on what the program did, so a replay sends them all at
 * once and never waits for a round trip.
 *
 * The shim reports on standard output, among the program's own text so that
 * the order is exact: `NUL TOKEN EVENT`, to the end of the line. The events are
 * `start`, `read`, and `draw` with `LOW HIGH`, `fraction`, `integer` or `signed`
 * (which the index -1 makes negative). A shim that serves many runs also sends
 * `tick`, `errors` (the text that follows is standard error) and `done STATUS`.
 *
 * @module
 */

import type { Draw, Script } from "../harness/run.ts";

/** Writes the instruction that opens a stretch, after this input. */
export function instruction(
  { outcomes }: Script,
  stretch: number,
  input: string | null | undefined,
): string {
  const list = outcomes === "own" ? [] : outcomes[stretch] ?? [];
  const listed = list.map(({ index, count }) => `${index}/${count}`).join();
  if (stretch === 0) {
    return `${outcomes === "own" ? "own" : "run"} ${listed} \n`;
  }
  if (input === undefined) return "stop  \n";
  return input === null ? `end ${listed} \n` : `type ${listed} ${input}\n`;
}

/** Writes every instruction of a script. */
export function instructions(script: Script): string {
  return [undefined, ...script.inputs, undefined]
    .map((input, stretch) => instruction(script, stretch, input)).join("");
}

/** Reads the words after `draw`. */
export function parseAsked([low, high]: string[]): Draw["asked"] {
  return low === "fraction" || low === "integer" || low === "signed"
    ? low
    : { low: Number(low), high: Number(high) };
}

/** Separates a shim's events from its program's text, chunk by chunk. */
export class EventReader {
  readonly #marker: string;
  #held = "";

  constructor(token: string) {
    this.#marker = `\0${token} `;
  }

  /** Yields text as a string, and an event as its words. */
  *read(chunk: string): Generator<string | string[]> {
    const text = this.#held + chunk;
    let at = 0;
    while (true) {
      const start = text.indexOf(this.#marker, at);
      const end = start === -1 ? -1 : text.indexOf("\n", start);
      if (end === -1) {
        // A marker may be cut in two by the end of a chunk.
        const nul = text.lastIndexOf("\0");
        const partial = nul >= at && this.#marker.startsWith(text.slice(nul));
        const keep = start !== -1 ? start : partial ? nul : text.length;
        this.#held = text.slice(keep);
        if (keep > at) yield text.slice(at, keep);
        return;
      }
      if (start > at) yield text.slice(at, start);
      yield text.slice(start + this.#marker.length, end).split(" ");
      at = end + 1;
    }
  }
}
