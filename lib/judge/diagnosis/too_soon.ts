/**
 * Knows a task that ends before its work is done. What the program prints next,
 * such as a menu, is then right in itself and must not take the blame.
 *
 * @module
 */

import { dirname } from "node:path";
import type { Failure, Origin } from "../compare/failure.ts";
import type { Run } from "../../transcript/run.ts";
import { printerOf } from "../compare/source.ts";
import type { Transcript } from "../../transcript/transcript.ts";

/** Gives the lines that belong to no one task, since most folders of a suite have them. */
export function sharedLines(all: readonly Transcript[]): Set<string> {
  const folders = [...Map.groupBy(all, ({ file }) => dirname(file)).values()]
    .map((own) =>
      new Set(
        own.flatMap(({ stretches }) => stretches).flatMap(({ lines }) => lines)
          .filter(({ gap, not }) => !gap && !not).map(({ text }) =>
            text.trim()
          ),
      )
    );
  const most = Math.max(1, folders.length / 2);
  const isShared = (line: string): boolean =>
    folders.filter((each) => each.has(line)).length > most;
  return new Set(folders.flatMap((each) => [...each].filter(isShared)));
}

/** Gives the task's last step, if a shared line came in place of its next. */
export function endedTooSoon(
  { kind, spot, versus }: Failure,
  traced: Run,
  shared: ReadonlySet<string>,
): Origin | undefined {
  if (!spot || !versus || shared.has(versus.expected.trim())) return undefined;
  if (kind === "limit") return undefined;
  const { stretch, offset } = spot;
  const output = traced.output[stretch];
  const right = output.slice(0, offset).replace(/.*$/, "").trimEnd();
  const [words] = output.slice(right.length).match(/^.*\p{L}.*/mu) ?? [];
  if (!words || !shared.has(words.trim())) return undefined;
  const last = right
    ? printerOf(traced, { stretch, offset: right.length - 1 })
    : traced.steps!.findLast((step) =>
      step.kind === "read" && step.stretch < stretch
    );
  return last?.calls[0] ? { act: "return", calls: last.calls } : undefined;
}
