/**
 * Changes a transcript in memory. Its lines keep their numbers, so that a failure
 * still points into the file.
 *
 * @module
 */

import {
  A_DRAW,
  gapAt,
  type Line,
  literal,
  type Mark,
  type Stretch,
  textOf,
  type Transcript,
} from "../../transcript/transcript.ts";
import type { Change } from "../classify/changes.ts";
import { promptOf } from "../classify/roles.ts";
import type { DiffStep } from "../classify/steps.ts";

/** Keeps a step's changes up to the first that is left out, since each builds on the last. */
export function upTo(
  step: DiffStep,
  isLeft: (change: Change) => boolean,
): DiffStep {
  const end = step.changes.findIndex(isLeft);
  return end < 0 ? step : { ...step, changes: step.changes.slice(0, end) };
}

/** Makes the changes of some steps, stretch by stretch. A draw that no longer shows is hidden. */
export function withSteps(
  base: Transcript,
  steps: readonly (readonly DiffStep[] | undefined)[],
): Transcript {
  const isChanged = (some?: readonly DiffStep[]): boolean =>
    some?.some(({ changes }) => changes.length > 0) ?? false;
  if (!steps.some(isChanged)) return base;

  const stretches = base.stretches.map((stretch, index) => {
    if (!isChanged(steps[index])) return stretch;
    const lines = steps[index]!.flatMap(({ wanted, changes }) =>
      changes.at(-1)?.lines ?? wanted
    );
    const hasPlace = lines.length > 0 || !stretch.input;
    return {
      ...stretch,
      lines: hasPlace ? lines : [literal("", stretch.input!.line)],
    };
  });
  // A drawn word may have changed its letter case, so its mark is a copy.
  const shown = stretches.flatMap(({ lines }) =>
    lines.flatMap(({ marks }) => marks)
  );
  let next = 0;
  const marks = base.marks.map((mark) => {
    if (mark.hidden) return mark;
    const isShown = shown[next]?.line === mark.line &&
      shown[next].value === mark.value;
    return isShown ? shown[next++] : { ...mark, hidden: true };
  });
  return { ...base, stretches, marks };
}

/** Gives each mark a new self, in its line too. */
export function withMarks(
  transcript: Transcript,
  change: (mark: Mark) => Mark,
): Transcript {
  const marks = new Map(transcript.marks.map((mark) => [mark, change(mark)]));
  const remarked = (line: Line): Line => {
    if (line.marks.length === 0) return line;
    const own = line.marks.map((mark) => marks.get(mark)!);
    const next = own.values();
    const text = line.template.replaceAll(
      A_DRAW,
      () => textOf(next.next().value!),
    );
    return { ...line, marks: own, text };
  };
  const stretches = transcript.stretches.map((stretch) => (
    { ...stretch, lines: stretch.lines.map(remarked) }
  ));
  return { ...transcript, stretches, marks: [...marks.values()] };
}

/** Types Enter once more in a stretch, after its first `count` lines and whatever follows them. */
export function withPause(
  base: Transcript,
  index: number,
  count: number,
): Transcript {
  const { lines, input } = base.stretches[index];
  const line = lines[count - 1]?.number ??
    base.stretches[index - 1]?.input?.line ?? 0;
  const before = lines.slice(0, count);
  return spliced(base, index, 1, [
    {
      lines: before.at(-1)?.gap ? before : [...before, gapAt(line)],
      input: { text: "", line },
    },
    { lines: lines.slice(count), input },
  ]);
}

/** Lets the program print and ask what it likes after the last line. */
export function withOpenEnd(base: Transcript): Transcript {
  const { lines } = base.stretches.at(-1)!;
  const last = { lines: [...lines, gapAt(base.lastLine)] };
  return { ...base, stretches: base.stretches.with(-1, last), openEnded: true };
}

/** Leaves out the `count` answers from the one before a stretch, and their replies. */
export function withoutAnswers(
  base: Transcript,
  index: number,
  count: number,
): Transcript {
  const { stretches } = base;
  return spliced(base, index - 1, count + 1, [
    { ...stretches[index - 1], input: stretches[index + count - 1].input },
  ]);
}

/** Leaves out the question that ends a stretch, and its answer. */
export function withoutQuestion(base: Transcript, index: number): Transcript {
  const [stretch, next] = base.stretches.slice(index);
  const { lines } = stretch;
  const prompt = promptOf(stretch);
  const kept = lines.slice(0, prompt ? lines.indexOf(prompt) : -1);
  return spliced(base, index, 2, [
    { lines: [...kept, ...next.lines], input: next.input },
  ]);
}

function spliced(
  base: Transcript,
  start: number,
  count: number,
  others: readonly Stretch[],
): Transcript {
  // A reply that must differ from an earlier one knows it by its place.
  const stretches = base.stretches.toSpliced(start, count, ...others)
    .map((stretch, n) =>
      n < start ? stretch : { ...stretch, unlike: undefined }
    );
  let stretch = 0;
  return withMarks({ ...base, stretches }, (mark) => {
    while ((stretches[stretch].input?.line ?? Infinity) < mark.line) stretch++;
    return { ...mark, stretch };
  });
}
