/**
 * How the harness and a shim talk.
 *
 * The shim reads instructions on standard input, one a line: `VERB OUTCOMES
 * TEXT`. A run opens with `run`, or `own` to leave chance alone, and each read
 * takes one more: `type`, `end` (of input) or `stop`. No instruction depends on
 * what the program did, so a replay sends them all at once and never waits for
 * a round trip.
 *
 * OUTCOMES, such as `3/6,0/6`, replaces the list that draws take from, unless
 * it is empty. When the list runs out, a draw takes `STATE/2147483648`, after
 * `STATE = STATE * 48271 % 2147483647`. The TEXT of `run` is the first STATE,
 * how many draws to report (later ones are made in silence, and fast), and CLOCK.
 *
 * CLOCK is 0 for the machine's own, or else the milliseconds from 1970 at which the
 * program's starts. It then moves only by what the program sleeps, and by an uneven
 * step of under a millisecond at each reading. So a date or a time is the same on
 * every machine, and a loop that watches the clock still ends.
 *
 * The shim reports on standard output, among the program's own text so that
 * the order is exact: `NUL TOKEN EVENT`, to the end of the line. The events are
 * `start`, `read`, and `draw ASKED SITE`. SITE is the program's own innermost
 * `file:line`. With `f = (index + 0.5) / count`, a draw gives:
 *
 * | ASKED       | Value                                                        |
 * | ----------- | ------------------------------------------------------------ |
 * | `LOW HIGH`  | `LOW + floor(f * (HIGH - LOW + 1))`                          |
 * | `deal LEFT` | Item `floor(f * LEFT)` of those left, in their first order   |
 * | `fraction`  | `f`                                                          |
 * | `integer`   | `floor(f * floor(2 ** 31 / count)) * count + index`          |
 * | `signed`    | As `integer`, but `floor` cuts towards 0 and index may be -1 |
 *
 * A library's sample of k items is k deals, and its shuffle of n is n, which
 * fill the places from first to last.
 *
 * A shim that serves many runs also sends `tick`, `errors` (the text that
 * follows is standard error) and `done STATUS`.
 *
 * A run that has failed is made again with a fourth word in its TEXT, `trace`, and
 * so is one whose standard error matters. The shim then says where the program is. CALLS is the program's own calls,
 * each a SITE, innermost first and split by tabs; sixteen are enough.
 *
 * | Event         | Is sent                                                    |
 * | ------------- | ---------------------------------------------------------- |
 * | `print CALLS` | Before each piece of standard output                       |
 * | `aside CALLS` | Before each piece of standard error, which then follows it |
 * | `read CALLS`  | In place of `read`                                         |
 * | `spin CALLS`  | About every 20 ms, where the language allows it            |
 *
 * @module
 */

import {
  type Draw,
  MAX_DRAWS,
  type Script,
  USUAL_SEED,
} from "../transcript/run.ts";
import { timeOf } from "../transcript/setup.ts";

/** Writes the instruction that opens a stretch, after this input. */
export function instruction(
  { setup, outcomes, seed = USUAL_SEED, traced }: Script,
  stretch: number,
  input: string | null | undefined,
): string {
  const list = outcomes === "own" ? [] : outcomes[stretch] ?? [];
  const listed = list.map(({ index, count }) => `${index}/${count}`).join();
  if (stretch === 0) {
    const verb = outcomes === "own" ? "own" : "run";
    const clock = setup?.clock ? timeOf(setup.clock) : 0;
    return `${verb} ${listed} ${seed} ${MAX_DRAWS + 1} ${clock}${
      traced ? " trace" : ""
    }\n`;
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
export function parseDrawEvent(words: string[]): Pick<Draw, "asked" | "site"> {
  const [first, second] = words;
  if (first === "fraction" || first === "integer" || first === "signed") {
    return { asked: first, site: words.slice(1).join(" ") };
  }
  const asked = first === "deal"
    ? { low: 0, high: Number(second) - 1, deal: true as const }
    : { low: Number(first), high: Number(second) };
  return { asked, site: words.slice(2).join(" ") };
}

/** Gives a function that takes a shim's output, chunk by chunk, and sorts it into text and events. */
export function eventReader(
  token: string,
  onText: (text: string) => void,
  onEvent: (words: string[]) => void,
): (chunk: string) => void {
  const marker = `\0${token} `;
  const event = new RegExp(`${marker}([^\n]*)\n`);
  let held = "";
  return (chunk) => {
    const pieces = (held + chunk).split(event);
    // The end of a chunk may cut an event in two.
    const last = pieces.pop()!;
    const tail = last.slice(Math.max(0, last.lastIndexOf("\0")));
    held = marker.startsWith(tail.slice(0, marker.length)) ? tail : "";
    pieces.push(last.slice(0, last.length - held.length));
    pieces.forEach((piece, n) => {
      if (n % 2 === 1) onEvent(piece.split(" "));
      else if (piece) onText(piece);
    });
  };
}
