/**
 * What a transcript gives a program besides typing and dice, and what it looks at
 * besides the screen.
 *
 * @module
 */

import { inputsOf, type Transcript } from "./transcript.ts";

/** The surroundings of one run. */
export interface Setup {
  /** Its command-line arguments. */
  readonly args?: readonly string[];
  /** The files that lie beside it at the start, by their paths. */
  readonly given?: Readonly<Record<string, string | Uint8Array>>;
  /** The files whose text follows its output, or all that it writes. */
  readonly leaves?: readonly string[] | "all";
  /** For each stretch, the messages that may come on standard error, or all that do. */
  readonly messages?: readonly (readonly string[])[] | "all";
  /** What its clock shows at the start, such as `2026-03-14 09:26:53`. */
  readonly clock?: string;
  /** Such as `de-DE`. */
  readonly locale?: string;
  /** After so many inputs, a program that reads on in silence finds that input has ended. */
  readonly inputEndsAfter?: number;
}

/** The locale of a run that names none. */
export const USUAL_LOCALE = "en-US";

/** Gives the milliseconds from 1970 to a clock's time. Programs run in UTC. */
export function timeOf(clock: string): number {
  return Date.parse(`${clock.replace(" ", "T")}Z`);
}

/** The reverse, in whole seconds. */
export function clockAt(time: number): string {
  return new Date(time).toISOString().slice(0, 19).replace("T", " ");
}

/** Gives all of a transcript's script but its dice. */
export function openingOf(
  transcript: Transcript,
): { setup: Setup; inputs: (string | null)[] } {
  const { args, given, leaves, clock, locale, stretches } = transcript;
  const inputs = inputsOf(transcript);
  // With no prompt before the last input, nobody could tell when it was read.
  const isUnprompted = inputs.at(-1) !== null &&
    stretches.at(-2)?.lines.every(({ text }) => text === "");
  const inputEndsAfter = isUnprompted ? inputs.length : undefined;
  const messages = messagesOf(transcript);
  return {
    setup: { args, given, leaves, messages, clock, locale, inputEndsAfter },
    inputs,
  };
}

/** They go by their lines, since a repair may have moved the inputs. */
function messagesOf({ messages, stretches }: Transcript): Setup["messages"] {
  return messages && stretches.map(({ input }, n) => {
    const after = stretches[n - 1]?.input?.line ?? 0;
    return messages
      .filter(({ line }) => after < line && line <= (input?.line ?? Infinity))
      .map(({ text }) => text);
  });
}
