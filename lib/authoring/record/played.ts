/**
 * Decides what a transcript says of the end of input. Typing that runs out, or
 * Ctrl-D, most often means only that the person has finished.
 *
 * @module
 */

import { onScreen } from "../../transcript/files.ts";
import { splitLines } from "../../transcript/match.ts";
import { statusOf } from "../../transcript/run.ts";
import { withoutLastRead } from "../../programs/screen.ts";
import type { Played } from "./record.ts";

/** Keeps `{{end of input}}` only where the model makes something of it. */
export function withEndOfTyping(played: Played): Played {
  const { run, run: { output, ending }, inputs, setup } = played;
  const last = inputs.indexOf(null);
  if (last === -1) return played;
  const [before, after = ""] = output.slice(last);
  const typed = inputs.slice(0, last);
  const prompt = splitLines(before).at(-1)!;

  const isHandled = statusOf(ending) !== undefined &&
    !(prompt.trim() && onScreen(after).includes(prompt)) &&
    Boolean(after.trim() || statusOf(ending));
  if (!isHandled) {
    const draws = run.draws.filter(({ stretch }) => stretch <= last);
    return {
      setup,
      inputs: typed,
      run: {
        ...run,
        output: output.slice(0, last + 1),
        draws,
        ending: { kind: "reading" },
        errors: "",
      },
    };
  }
  // A program that reads just those lines is as right as one that reads them all at once.
  return before === "" && output[last - 1] === ""
    ? {
      setup: { ...setup, inputEndsAfter: last },
      inputs: typed,
      run: withoutLastRead(run),
    }
    : played;
}
