/**
 * Turns one run of somebody's program into the best transcript that replays.
 *
 * @module
 */

import type { Failure } from "../../judge/compare/failure.ts";
import { parseTranscript } from "../../transcript/parse.ts";
import { MAX_DRAWS, type Program } from "../../transcript/run.ts";
import type { Placement } from "../../transcript/write.ts";
import { replayerFor } from "../../dice/dice_solver.ts";
import { findShuffles } from "../../dice/find_shuffles.ts";
import { ProgramProfile } from "../../dice/program_profile.ts";
import { withoutRedraws } from "../../dice/redraws.ts";
import { GiveUp, Rerunner } from "../../dice/trace.ts";
import { markDraws } from "./mark_draws.ts";
import { type OnProgress, type Played, transcriptText } from "./played.ts";
import { asSimulation, canMatter, isSimulation } from "./simulation.ts";
import { findVarying } from "./varying.ts";
import { writeMarks } from "./write_marks.ts";

/** A transcript's text, and what its maker should know about it. */
export interface Recording {
  readonly text: string;
  readonly notes: readonly string[];
  readonly markedDraws?: number;
  /** The hidden ranges, such as `1..100`, that are only guesses. */
  readonly guesses?: readonly string[];
  /** Set if it does not replay. */
  readonly failure?: Failure;
}

/** How many runs with other dice must agree, if no draw has a mark. */
const LUCK_RUNS = 20;

/** How many runs marking may take, and how many more for each draw. */
const [TRIES_TO_MARK, TRIES_PER_DRAW] = [3000, 30];

/** Writes a run with no marks, which takes no further runs. */
export function plainTranscript(played: Played): string {
  const hasDraws = played.run.draws.length > 0;
  return transcriptText(played, hasDraws ? { chance: "any" } : {});
}

/** Gives the first form of transcript that replays, or else the last. */
export async function record(
  program: Program,
  played: Played,
  file: string,
  onProgress: OnProgress = () => {},
): Promise<Recording> {
  const { setup, inputs, run } = played;
  const profile = new ProgramProfile();
  const replay = replayerFor(program, profile);
  const script = { setup, inputs };
  const rerunner = new Rerunner(program, script, [], profile.shuffles);
  rerunner.budget = TRIES_TO_MARK + TRIES_PER_DRAW * run.draws.length;

  let last!: Recording;
  for await (const form of formsOf(played, rerunner, onProgress)) {
    onProgress("replaying it");
    const failure = await replay(parseTranscript(form.text, file), []);
    if (!failure) return form;
    last = { ...form, failure };
  }
  const again = { ...script, outcomes: [], simulation: true };
  const [first, second] = [await program(again), await program(again)];
  if (first.output.join() === second.output.join()) return last;
  const note =
    "The program prints something else each time, whatever its dice. Does it use a random call that the checker cannot control?";
  return { ...last, notes: [...last.notes, note] };
}

/** Yields the ways to write a run, from the one that tests most. */
async function* formsOf(
  played: Played,
  rerunner: Rerunner,
  onProgress: OnProgress,
): AsyncGenerator<Recording> {
  const { run } = played;
  if (run.draws.length > MAX_DRAWS) {
    return yield asSimulation(rerunner.program, played, onProgress);
  }

  const notes: string[] = [];
  let wild: Placement[] = [];
  let why = "no tags were found that replay its draws";
  try {
    let base = rerunner.adopt(run);
    const varying = await findVarying(rerunner, base);
    const { spots, textOf } = varying;
    wild = spots.map((spot) => ({ mark: "[..]", ...base.page.placeOf(spot) }));
    if (wild.length > 0) {
      notes.push(
        "Some text varies by itself, whatever the dice are, as a time or an address does. It is saved as [..], which allows any text.",
      );
    }
    if (run.draws.length === 0) {
      return yield { text: transcriptText(played, {}, wild), notes };
    }
    base = await findShuffles(rerunner, base, []);
    if (await isSimulation(rerunner, base, textOf)) {
      return yield asSimulation(rerunner.program, played, onProgress);
    }

    base = await withoutRedraws(rerunner, base, textOf);
    const marked = await markDraws(rerunner, base, varying, onProgress);
    // Where no one draw matters, as in a sum far from its limit, several together still may.
    const isByLuck = marked.marks.size === 0 &&
      await canMatter(rerunner, base, base.choices, textOf, LUCK_RUNS);
    if (!isByLuck) {
      const { header, placements } = writeMarks(marked, wild);
      const guesses = [...marked.guesses];
      const warnings = guesses.map((range) =>
        `The secret draw's range ${range} is a guess from how this run went. If it is wrong, correct the file, or record a run that gives the number away.`
      );
      yield {
        text: transcriptText(played, header, placements),
        notes: [...notes, ...warnings],
        markedDraws: marked.marks.size,
        guesses,
      };
    }
  } catch (error) {
    if (!(error instanceof GiveUp)) throw error;
    why = rerunner.tries > rerunner.budget
      ? "its draws took too many runs to measure"
      : "the program did not finish with other dice";
  }
  notes.push(
    `It is saved with "chance: any", which tests its logic but not its ranges, because ${why}.`,
  );
  yield { text: transcriptText(played, { chance: "any" }, wild), notes };
}
