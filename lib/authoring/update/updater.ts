/**
 * Updates one model's transcripts in turn, each with what the earlier ones showed.
 *
 * @module
 */

import type { Program } from "../../transcript/run.ts";
import type { Tolerance } from "../../transcript/tolerances.ts";
import type { Transcript } from "../../transcript/transcript.ts";
import { DiceSolver } from "../../dice/dice_solver.ts";
import { type Wording, wordingOf } from "./edits.ts";
import { leftToChance, movedRead, type Refusal } from "./refusals.ts";
import type { Revision } from "./rewrite.ts";
import { Update } from "./update.ts";

/** Updates the transcripts of one model, and learns its new wording as it goes. */
export class Updater {
  readonly solver: DiceSolver;
  readonly known: Wording = new Set();

  constructor(
    readonly program: Program,
    readonly tolerate: readonly Tolerance[],
  ) {
    this.solver = new DiceSolver(program);
  }

  /** A transcript that passes as it is gets a revision with no edits. */
  async update(
    transcript: Transcript,
    text: string,
  ): Promise<Revision | Refusal> {
    const update = new Update(this, transcript, text);
    const result = await update.run();
    if ("cause" in result || result.edits.length === 0) return result;
    for (const edit of result.edits) {
      if (!edit.isGuess) this.known.add(wordingOf(edit));
    }
    return movedRead(transcript, result.transcript) ??
      await leftToChance(
        result,
        (await update.verdict(result)).run,
        update.rerunner,
        this.tolerate,
      ) ?? result;
  }
}
