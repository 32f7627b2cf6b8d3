/**
 * Judges a program's logic through its slips of wording. Its output is never
 * altered: the transcript is put into the program's wording, and then replayed
 * like any other, so a slip excuses no value and no draw.
 *
 * @module
 */

import { compare } from "../../harness/compare.ts";
import type { Run } from "../../harness/run.ts";
import type { Tolerance } from "../../harness/tolerances.ts";
import { inputsOf, type Transcript } from "../../harness/transcript.ts";
import type { Verdict } from "../../harness/verdict.ts";
import type { Engine } from "../../lineup/line_up.ts";
import { Aligner, type Changed, type Step } from "./align.ts";
import { Spelling } from "./spelling.ts";
import { hasLetters, type Vocabulary } from "./vocabulary.ts";

/** How one transcript went, in a program's own wording. */
export interface Reading extends Verdict {
  readonly original: Transcript;
  readonly reworded: Transcript;
  /** For each stretch that was reworded, its steps. */
  readonly steps: readonly (readonly Step[])[];
  /** The changes that the run bore out. */
  readonly changed: readonly Changed[];
}

/** How many times one transcript is replayed in new wording. */
const MAX_REWORDINGS = 60;

/** A program that stopped short has not left out the lines that it never came to. */
function unreached(steps: Reading["steps"], { failure }: Verdict): Step[] {
  const last = steps[failure?.spot?.stretch ?? -1] ?? [];
  return last.slice(last.findLastIndex(({ printed }) => printed.length) + 1);
}

export class Reader {
  #aligner?: Aligner;
  readonly #spelling = new Spelling();
  /** The changes that this program has been seen to make. */
  readonly #known = new Set<string>();

  /** The vocabulary is not asked for while a program words everything rightly. */
  constructor(
    readonly engine: Engine,
    readonly tolerate: readonly Tolerance[],
    readonly vocabulary: () => Vocabulary,
  ) {}

  /** Reads one transcript. `strict` is its verdict as it is written, if that is to hand. */
  async read(transcript: Transcript, strict?: Verdict): Promise<Reading> {
    const [respelt, misspelt] = this.#spelling.appliedTo(transcript);
    const reading = await this.#through(
      respelt,
      misspelt.length > 0 ? undefined : strict,
    );
    return this.#spelling.learnFrom(reading)
      ? await this.read(transcript)
      : { ...reading, changed: [...reading.changed, ...misspelt] };
  }

  async #through(original: Transcript, strict?: Verdict): Promise<Reading> {
    const { engine, tolerate } = this;
    const allowed = new Set(this.#known);
    let steps = allowed.size > 0 && !strict
      ? this.#aligned(
        original,
        await engine.glance(original, tolerate),
        allowed,
      )
      : [];
    const tried = new Set<string>();
    let trusted: Reading | undefined;
    while (
      tried.size < MAX_REWORDINGS &&
      tried.size < tried.add(signatureOf(steps)).size
    ) {
      const reworded = rewritten(original, steps);
      const verdict = tried.size === 1 && strict ||
        await engine.verdict(reworded, tolerate);
      const upTo = verdict.failure?.line ?? Infinity;
      const changes = steps.flat().filter(isChanged);
      const changed = changes.filter((step) =>
        step.line < upTo && !unreached(steps, verdict).includes(step)
      );
      const reading = { ...verdict, original, reworded, steps, changed };

      // What may be a wrong message is taken for wording only if all then goes well.
      const isSound = changes.every(({ change, mayAsk, line }) =>
        line > upTo || this.#known.has(change.id) || change.sure && !mayAsk
      );
      const isNoWorse = upTo >= (trusted?.failure?.line ?? 0);
      if (!verdict.failure || isSound && isNoWorse) trusted = reading;
      if (!verdict.failure || verdict.failure.kind === "limit") break;
      // An extra line could only move a forbidden one out of the way.
      const isForbidden = reworded.stretches.some(({ lines }) =>
        lines.some(({ not, number }) => not && number === upTo)
      );
      if (isForbidden) break;

      const run = await this.#runToLearnFrom(reading);
      this.#admitOne({ ...reading, run }, allowed);
      if (allowed.size === 0) break;
      steps = this.#aligned(original, run, allowed, steps);
    }
    for (const { change } of trusted!.changed) {
      this.#known.add(change.id);
    }
    return trusted!;
  }

  /**
   * A search ends on whichever of the program's messages is spelt most like the
   * expected one. It is the one that the marked secret gives that stands for it.
   */
  async #runToLearnFrom({ reworded, run }: Reading): Promise<Run> {
    const { engine, tolerate } = this;
    const reach = (each: Run): number =>
      compare(reworded, each, tolerate)?.line ?? Infinity;
    if (
      !reworded.marks.some(({ hidden, line }) => hidden && line <= reach(run))
    ) return run;
    const likeliest = await engine.glance(reworded, tolerate);
    return reach(likeliest) === reach(run) ? likeliest : run;
  }

  /**
   * Allows the change at which a run stopped. Later text may differ only because
   * the dice were not the transcript's, and so has to wait for its turn.
   */
  #admitOne(
    { original, reworded, run }: Reading,
    allowed: Set<string>,
  ): void {
    const difference = compare(reworded, run, this.tolerate);
    if (!difference) return;
    const { change } = this.#stepsOf(original, run, difference.stretch)
      .find(({ change, isOff, line }) =>
        change ? !allowed.has(change.id) : isOff && line === difference.line
      ) ?? {};
    if (change) allowed.add(change.id);
  }

  /** Lines up each stretch that a run reached, keeping only the allowed changes. */
  #aligned(
    original: Transcript,
    run: Run,
    allowed: ReadonlySet<string>,
    earlier: Reading["steps"] = [],
  ): Reading["steps"] {
    return original.stretches.map((_, index) =>
      index >= run.output.length
        ? earlier[index] ?? []
        : this.#stepsOf(original, run, index).map((step) =>
          step.change && allowed.has(step.change.id) ? step : undone(step)
        )
    );
  }

  #stepsOf(transcript: Transcript, run: Run, index: number): Step[] {
    const typed = inputsOf(transcript).slice(0, index)
      .flatMap((text) =>
        text && text.length > 1 && hasLetters(text) ? [text] : []
      );
    this.#aligner ??= new Aligner(this.vocabulary());
    return this.#aligner.align(transcript.stretches[index], run.output[index], [
      ...new Set(typed),
    ]);
  }
}

function isChanged(step: Step): step is Changed {
  return step.change !== undefined;
}

/** Gives a step as the transcript has it. */
export function undone(step: Step): Step {
  return { ...step, lines: step.wanted, change: undefined };
}

function signatureOf(steps: Reading["steps"]): string {
  return JSON.stringify(
    steps.flat().filter(isChanged).map((
      { line, lines },
    ) => [line, lines.map(({ template }) => template)]),
  );
}

/** Puts a transcript into the wording of some steps. */
export function rewritten(
  original: Transcript,
  steps: Reading["steps"],
): Transcript {
  if (!steps.flat().some(isChanged)) return original;
  const stretches = original.stretches.map((stretch, index) =>
    steps[index].some(isChanged)
      ? { ...stretch, lines: steps[index].flatMap(({ lines }) => lines) }
      : stretch
  );
  // A drawn word may have changed its letter case.
  const shown = stretches.flatMap(({ lines }) =>
    lines.flatMap(({ marks }) => marks)
  ).values();
  const marks = original.marks.map((mark) =>
    mark.hidden ? mark : shown.next().value!
  );
  return { ...original, stretches, marks };
}
