/**
 * Repairs that change what is typed, or how the run ends. Each is only a proposal:
 * it is kept if the run lines up again after it.
 *
 * @module
 */

import { sectionsOf } from "../../transcript/files.ts";
import { statusOf } from "../../transcript/run.ts";
import type { Line, Transcript } from "../../transcript/transcript.ts";
import type { Comparison } from "./comparison.ts";
import type { FaultKind } from "../fault.ts";
import { isOpen } from "../classify/lines.ts";
import {
  withOpenEnd,
  withoutAnswers,
  withoutQuestion,
  withPause,
} from "./rewrites.ts";
import { promptOf, type Roles } from "../classify/roles.ts";

export interface Detour {
  readonly base: Transcript;
  /** The stretch that must then line up, if it is not plain that it will. */
  readonly proof?: number;
  /** Without these, the fault is whatever the failure says. */
  readonly kind?: FaultKind;
  readonly id?: string;
  readonly shape?: string;
  /** The expected lines that it leaves out. */
  readonly dropped?: readonly Line[];
}

/** The most refused answers in a row that are left out. */
const MAX_REFUSALS = 12;

/** Lists the ways past a stretch that is out of step, the mildest first. */
export function* detoursAt(
  comparison: Comparison,
  index: number,
  pauses: ReadonlySet<string>,
): Generator<Detour> {
  const { base, roles } = comparison;
  const stretch = base.stretches[index];
  const shared = comparison.anchoredAt(index).flatMap(({ wanted }) => wanted);
  const said = comparison.lastSaid(index);
  const pause = {
    kind: "pause",
    id: `pause: ${said}`,
    shape: said,
  } as const;
  const isPause = comparison.readsAt(index) &&
    (pauses.has(pause.id) || !hasAsked(comparison, index));
  if (isPause) {
    const count = Math.min(
      stretch.lines.indexOf(shared.at(-1)!) + 1,
      stretch.lines.length - (stretch.input ? 1 : 0),
    );
    yield { ...pause, base: withPause(base, index, count), proof: index + 1 };
    // At an open end it may ask what it likes, and any answer would seem to line up.
    const [{ length }] = sectionsOf(stretch.lines, ({ text }) => text);
    if (!stretch.input && !base.openEnded && count < length) {
      yield {
        ...pause,
        base: withPause(base, index, length),
        proof: index + 1,
      };
    }
    // A last question of its own may not take Enter for an answer.
    const isAllSaid = !stretch.input && count === stretch.lines.length;
    if (isAllSaid && comparison.stepsAt(index)?.at(-1)?.wanted.length === 0) {
      yield { ...pause, base: withOpenEnd(base) };
    }
  }

  const isRefusal = (n: number): boolean =>
    refusedAt(base, n, roles) !== undefined;
  let [first, end] = [index, index];
  while (index - first < MAX_REFUSALS && isRefusal(first - 1)) first--;
  while (end - index < MAX_REFUSALS && isRefusal(end)) end++;
  for (const [from, to] of [[index, end], [first, end]]) {
    if (from === to) continue;
    const dropped = base.stretches.slice(from, to).flatMap(({ lines }) =>
      lines
    );
    yield {
      base: withoutAnswers(base, from, to - from),
      proof: from,
      dropped,
    };
    if (first === index) break;
  }

  const prompt = promptOf(stretch);
  if (prompt && !shared.includes(prompt)) {
    const skipped = { base: withoutQuestion(base, index), proof: index };
    const id = `${roles.nameOf(prompt, base)} →`;
    yield stretch.input!.text === ""
      ? { ...skipped, kind: "missing-line", id }
      : { ...skipped, dropped: [prompt] };
  }
}

/** Gives the way past a stretch whose text is right, but for its status or for being a repeat. */
export function endingAt(
  { base, run }: Comparison,
  index: number,
): Detour | undefined {
  const { stretches } = base;
  if (stretches[index].unlike) {
    const others = stretches.with(index, {
      ...stretches[index],
      unlike: undefined,
    });
    return { base: { ...base, stretches: others }, kind: "wrong-message" };
  }
  const status = statusOf(run.ending);
  return stretches[index].input || status === undefined ? undefined : {
    base: { ...base, status },
    kind: "status",
    id: `status: ${status}`,
  };
}

/** Says whether the question that ends a stretch is the suite's, or was put before. */
export function hasAsked(comparison: Comparison, index: number): boolean {
  const said = comparison.lastSaid(index);
  return comparison.roles.isPrompt(said) || comparison.asksAnother(index) ||
    said !== "" &&
      comparison.run.output.slice(0, index).some((_, n) =>
        comparison.lastSaid(n) === said
      );
}

/** Names the question that a stretch puts again, if all that it does is refuse an answer. */
export function refusedAt(
  base: Transcript,
  index: number,
  roles: Roles,
): string | undefined {
  const stretch = base.stretches[index];
  if (index < 1 || !stretch?.input) return undefined;
  if (base.marks.some((mark) => mark.stretch === index)) return undefined;
  const [own, asked] = [
    promptOf(stretch),
    base.stretches.slice(0, index).map(promptOf).findLast(Boolean),
  ].map((line) => line && roles.nameOf(line, base));
  const isAgain = own
    ? own === asked
    : stretch.lines.some((line) => line.gap || isOpen(line));
  return isAgain ? asked ?? "" : undefined;
}
