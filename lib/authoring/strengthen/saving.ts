/**
 * Turns a run in which a bug shows into a transcript that can be trusted.
 *
 * @module
 */

import { needsMarker } from "../../judge/fault.ts";
import type { SuiteTest, Task } from "../../marking/suite.ts";
import { parseTranscript } from "../../transcript/parse.ts";
import type { Program } from "../../transcript/run.ts";
import type { Tolerance } from "../../transcript/tolerances.ts";
import type { Mark, Transcript } from "../../transcript/transcript.ts";
import { DiceSolver } from "../../dice/dice_solver.ts";
import { UserError } from "../../user_error.ts";
import { record } from "../record/record.ts";
import { settled } from "../record/settle.ts";
import { OpenText, type Passed } from "./open_text.ts";
import { taskOf } from "./placing.ts";
import { type Play, scriptOf } from "./play.ts";

/** A new transcript, which the model passes. */
export interface Addition {
  readonly text: string;
  readonly transcript: Transcript;
  readonly play: Play;
  readonly task?: Task;
  /** The path of its driver in the suite. */
  readonly driver?: string;
}

export class TranscriptWriter {
  readonly #solver: DiceSolver;
  readonly #texts: Map<Task | undefined, OpenText>;
  readonly #secrets: Set<string>;
  readonly #driver?: string;

  constructor(
    readonly model: Program,
    passed: readonly (Passed & { test: SuiteTest })[],
    readonly whole: OpenText,
  ) {
    this.#solver = new DiceSolver(model);
    this.#driver = passed[0].test.driver?.path;
    this.#texts = new Map(
      [...Map.groupBy(passed, ({ test }) => test.task)]
        .map(([task, own]) => [task, new OpenText(own, whole.tolerate)]),
    );
    this.#secrets = new Set(
      passed.flatMap(({ transcript }) => transcript.marks.map(rangeOf)),
    );
  }

  /** Gives nothing if the play cannot be written so that every right answer passes. */
  async written(play: Play): Promise<Addition | undefined> {
    const script = scriptOf(play);
    const run = await this.model(script);
    const played = await settled(this.model, { ...script, run }).catch(
      (error) => {
        if (!(error instanceof UserError)) throw error;
      },
    );
    if (!played) return undefined;
    const { text: marked, failure, guesses } = await record(
      this.model,
      played,
      "new",
    );
    if (failure) return undefined;

    const task = taskOf(play, this.#texts);
    const text = this.#texts.get(task)!.opened(this.whole.opened(marked));
    const transcript = parseTranscript(text);
    // A range that was guessed from one short run could fail a right answer.
    const isGuess = guesses?.some((range) => !this.#secrets.has(range));
    if (isGuess || transcript.chance === "any") return undefined;
    const verdict = text !== marked &&
      await this.#solver.verdict(transcript, this.whole.tolerate);
    if (verdict && verdict.failure) return undefined;
    return { text, transcript, play, task, driver: this.#driver };
  }
}

/** Says whether `check` would fail a program on a transcript, and be sure of it. */
export async function fails(
  solver: DiceSolver,
  transcript: Transcript,
  tolerate: readonly Tolerance[],
): Promise<boolean> {
  const { failure } = await solver.verdict(transcript, tolerate);
  return failure !== undefined && !needsMarker(failure);
}

function rangeOf({ low, high }: Mark): string {
  return `${low}..${high}`;
}
