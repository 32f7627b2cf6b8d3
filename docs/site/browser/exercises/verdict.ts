/**
 * Draws what came of a check, or of a game.
 *
 * @module
 */

import { sourceLines } from "../../../../lib/judge/compare/failure.ts";
import { clipped } from "../../../../lib/transcript/visible.ts";
import type { StepResult } from "../../../../lib/starter/exercises.ts";
import { button, make } from "../elements.ts";
import { beside } from "./beside.ts";

/** `go` opens the editor at a `file:line`. */
export function verdictOn(
  { setback, logs }: StepResult,
  go: (place: string) => void,
): HTMLElement[] {
  const logged = logs.length === 0 ? [] : [
    make("p", {}, "Your console.log printed:"),
    make(
      "pre",
      { className: "logs", tabIndex: 0 },
      logs.map((log) => clipped(log, 200)).join("\n"),
    ),
  ];
  if (!setback || setback.unwritten) return logged;

  const { message, place, failure, sides } = setback;
  const lines = failure
    ? [
      failure.cause,
      ...failure.errors.slice(0, 3),
      ...sourceLines(failure),
      ...failure.notes,
    ]
    : message.split("\n");
  return [
    make(
      "div",
      { className: "setback" },
      ...lines.filter(Boolean).map((line) =>
        /^( {4}|at )/.test(line)
          ? make("pre", {}, line.trim())
          : make("p", {}, line)
      ),
      place ? button(`Go to ${place}`, () => go(place)) : "",
    ),
    ...failure && sides
      ? [beside(sides.transcript, sides.output, failure)]
      : [],
    ...logged,
  ];
}
