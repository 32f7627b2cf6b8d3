/**
 * Shows a run as a terminal would have, with typing marked as in a transcript.
 *
 * @module
 */

import type { Run } from "../transcript/run.ts";
import { visible } from "../transcript/visible.ts";
import { harmless } from "../terminal/plain.ts";
import { paint } from "../terminal/style.ts";

/** How much is shown of what a program printed in a loop that never ended. */
const MAX_FLOOD_LINES = 60;

export function typing(input: string | null): string {
  return paint(
    "bold",
    input === null ? "{{end of input}}" : `<<${visible(input)}>>`,
  );
}

/** Puts what a traced run's own lines sent to standard error in its place. */
export function screenOf(
  { output, steps = [], script, ending }: Run,
): string {
  const asides = Map.groupBy(
    steps.filter(({ kind, calls }) => kind === "aside" && calls.length > 0),
    ({ stretch }) => stretch,
  );
  const stretches = output.map((text, n) => {
    let [shown, at] = ["", 0];
    for (const { offset, text: aside } of asides.get(n) ?? []) {
      shown += harmless(text.slice(at, offset)) + paint("red", harmless(aside));
      at = offset;
    }
    shown += harmless(text.slice(at));
    if (n < output.length - 1) return `${shown}${typing(script!.inputs[n])}\n`;
    const lines = shown.trimEnd().split("\n");
    return ending.kind === "limit" && lines.length > MAX_FLOOD_LINES
      ? [...lines.slice(0, MAX_FLOOD_LINES), "⋮"].join("\n")
      : shown;
  });
  return stretches.join("").trimEnd();
}
