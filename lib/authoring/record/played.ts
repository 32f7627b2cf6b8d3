/**
 * One run of a model, where it is taken to end, and its text as a transcript.
 *
 * @module
 */

import { onScreen } from "../../transcript/files.ts";
import { splitLines } from "../../transcript/match.ts";
import { type Run, type Script, statusOf } from "../../transcript/run.ts";
import {
  type Placement,
  writeArguments,
  writeTranscript,
} from "../../transcript/write.ts";
import { withoutLastRead } from "../../programs/screen.ts";

/** A run, and what the program was given for it. */
export interface Played extends Pick<Script, "setup" | "inputs"> {
  readonly run: Run;
  /** The path of its driver, from the transcript's folder. */
  readonly driver?: string;
}

/** Hears how the work is going, in a few words. */
export type OnProgress = (doing: string) => void;

export function transcriptText(
  { run, setup = {}, inputs, driver }: Played,
  header: Record<string, string>,
  placements: readonly Placement[] = [],
): string {
  const { args = [], given, clock, locale } = setup;
  const fields = { driver, args: writeArguments(args), clock, locale };
  const filled = Object.entries(fields).filter(([, value]) => value);
  return writeTranscript(
    { format: "1", ...Object.fromEntries(filled), ...header },
    run,
    inputs,
    placements,
    given as Record<string, string>,
  );
}

/** Ends a run at an offset in one of its stretches, as if it had been interrupted. */
export function cutShort(run: Run, last: number, end: number = Infinity): Run {
  if (run.output.length <= last) return run;
  return {
    ...run,
    output: [...run.output.slice(0, last), run.output[last].slice(0, end)],
    draws: run.draws.filter(({ stretch, offset }) =>
      stretch < last || stretch === last && offset < end
    ),
    ending: { kind: "reading" },
    errors: "",
  };
}

/**
 * Keeps `{{end of input}}` only where the model makes something of it. Typing that
 * runs out, or Ctrl-D, most often means only that the person has finished.
 */
export function withEndOfTyping(played: Played): Played {
  const { run, run: { output, ending }, setup } = played;
  const last = played.inputs.indexOf(null);
  if (last === -1) return played;
  const [before, after = ""] = output.slice(last);
  const inputs = played.inputs.slice(0, last);
  const prompt = splitLines(before).at(-1)!;

  const isHandled = statusOf(ending) !== undefined &&
    !(prompt.trim() && onScreen(after).includes(prompt)) &&
    Boolean(after.trim() || statusOf(ending));
  if (!isHandled) return { setup, inputs, run: cutShort(run, last) };
  if (before !== "" || output[last - 1] !== "") return played;
  // A program that reads just those lines is as right as one that reads them all at once.
  const ended = { ...setup, inputEndsAfter: last };
  return { setup: ended, inputs, run: withoutLastRead(run) };
}
