/**
 * Turns a run in which a bug shows into a transcript that can be trusted.
 *
 * @module
 */

import type { Task } from "../../marking/suite.ts";
import { splitLines } from "../../transcript/match.ts";
import { parseTranscript } from "../../transcript/parse.ts";
import type { Transcript } from "../../transcript/transcript.ts";
import { DiceSolver } from "../../dice/dice_solver.ts";
import { UserError } from "../../user_error.ts";
import { record } from "../record/record.ts";
import { settled } from "../record/settle.ts";
import type { ModelPlayer } from "./model.ts";
import { OpenText } from "./open_text.ts";
import { type Playthrough, scriptOf } from "./play.ts";

/** A new transcript, which the model passes. */
export interface Addition {
  readonly text: string;
  readonly transcript: Transcript;
  readonly play: Playthrough;
  readonly task?: Task;
  /** The path of its driver in the suite. */
  readonly driver?: string;
  /** Set if it would give away a hidden transcript's file or driver. */
  isHidden?: boolean;
}

export class AdditionWriter {
  readonly #solver: DiceSolver;
  readonly #texts: { task?: Task; text: OpenText }[];
  /** The ranges that the suite's own draws have. */
  readonly #ranges: string[];

  constructor(readonly model: ModelPlayer) {
    const { program, passed, text: { tolerate } } = model;
    this.#solver = new DiceSolver(program);
    this.#texts = [...Map.groupBy(passed, ({ test }) => test.task)]
      .map(([task, own]) => ({ task, text: new OpenText(own, tolerate) }));
    this.#ranges = passed.flatMap(({ transcript }) => transcript.marks)
      .map(({ low, high }) => `${low}..${high}`);
  }

  /** Gives nothing if the play cannot be written so that every right answer passes. */
  async written(play: Playthrough): Promise<Addition | undefined> {
    const { program, passed, text: whole } = this.model;
    const script = scriptOf(play);
    const run = await program(script);
    const played = await settled(program, { ...script, run }).catch((error) => {
      if (!(error instanceof UserError)) throw error;
    });
    const recording = played && await record(program, played, "new");
    if (!recording || recording.failure) return undefined;

    const { task, text: own } = this.#taskOf(play);
    const text = own.opened(whole.opened(recording.text));
    const transcript = parseTranscript(text);
    // A range that was guessed from one short run could fail a right answer.
    const isGuess = recording.guesses?.some((range) =>
      !this.#ranges.includes(range)
    );
    if (isGuess || transcript.chance === "any") return undefined;
    const verdict = text !== recording.text &&
      await this.#solver.verdict(transcript, whole.tolerate);
    if (verdict && verdict.failure) return undefined;
    return {
      text,
      transcript,
      play,
      task,
      driver: passed[0].test.driver?.path,
    };
  }

  /** Picks the task whose transcripts spell out the last lines of a play. */
  #taskOf({ run }: Playthrough): { task?: Task; text: OpenText } {
    let left = this.#texts;
    for (const line of run.output.flatMap(splitLines).reverse()) {
      const having = left.filter(({ text }) =>
        text.spelt.has(text.shapeOf(line))
      );
      if (line.trim() && having.length > 0) left = having;
    }
    return left[0];
  }
}
