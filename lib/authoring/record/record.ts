/**
 * Turns one run of somebody's program into the best transcript that replays.
 *
 * @module
 */

import type { Failure } from "../../judge/compare/failure.ts";
import { parseTranscript } from "../../transcript/parse.ts";
import {
  FINEST,
  MAX_DRAWS,
  nextState,
  type Program,
  type Run,
  type Script,
  USUAL_SEED,
} from "../../transcript/run.ts";
import {
  type Placement,
  writeArguments,
  writeTranscript,
} from "../../transcript/write.ts";
import { findShuffles } from "../../dice/find_shuffles.ts";
import { ProgramProfile } from "../../dice/program_profile.ts";
import { replayerFor } from "../../dice/dice_solver.ts";
import { withoutRedraws } from "../../dice/redraws.ts";
import { GiveUp, Rerunner, type Trace } from "../../dice/trace.ts";
import { Draft } from "./draft.ts";
import { markDraws } from "./mark_draws.ts";
import { isSimulation, spreadOf } from "./simulation.ts";
import { steadyText, varyingSpots } from "./varying.ts";

/** A run, and what the program was given for it. */
export interface Played extends Pick<Script, "setup" | "inputs"> {
  readonly run: Run;
  /** The path of its driver, from the transcript's folder. */
  readonly driver?: string;
}

/** A transcript's text, and what its maker should know about it. */
export interface Recording {
  readonly text: string;
  readonly markedDraws: number;
  readonly notes: readonly string[];
  /** The hidden ranges, such as `1..100`, that are only guesses. */
  readonly guesses?: readonly string[];
  /** Set if it does not replay. */
  readonly failure?: Failure;
}

/** Hears how the work is going, in a few words. */
export type OnProgress = (doing: string) => void;

/** How many runs of a simulation are compared, and how many of a very long one. */
const [SPREAD_RUNS, LONG_SPREAD_RUNS] = [40, 8];

/** How many runs with other dice must agree, if no draw has a mark. */
const LUCK_RUNS = 20;

/** How many runs marking may take, and how many more for each draw. */
const [TRIES_TO_MARK, TRIES_PER_DRAW] = [3000, 30];

/** Writes a run with no marks, which takes no further runs. */
export function plainTranscript(played: Played): string {
  return written(
    played,
    played.run.draws.length > 0 ? { chance: "any" } : {},
    [],
  );
}

function written(
  { run, setup = {}, inputs, driver }: Played,
  header: Record<string, string>,
  placements: readonly Placement[],
): string {
  const { args = [], given, clock, locale } = setup;
  const fields = Object.entries({
    driver,
    args: writeArguments(args),
    clock,
    locale,
  })
    .filter(([, value]) => value);
  return writeTranscript(
    { format: "1", ...Object.fromEntries(fields), ...header },
    run,
    inputs,
    placements,
    given as Record<string, string>,
  );
}

/** Tries each form of transcript, from the one that tests most, until one replays. */
export async function record(
  program: Program,
  played: Played,
  file: string,
  onProgress: OnProgress = () => {},
): Promise<Recording> {
  const profile = new ProgramProfile();
  const rerunner = new Rerunner(
    program,
    { setup: played.setup, inputs: played.inputs },
    [],
    profile.shuffles,
  );
  rerunner.budget = TRIES_TO_MARK + TRIES_PER_DRAW * played.run.draws.length;
  const replayed = async (
    text: string,
    markedDraws: number,
    notes: string[],
  ): Promise<Recording> => {
    onProgress("replaying it");
    const failure = await replayerFor(program, profile)(
      parseTranscript(text, file),
      [],
    );
    if (!failure) return { text, markedDraws, notes };
    const script = { ...rerunner.script, outcomes: [], simulation: true };
    const [first, second] = [await program(script), await program(script)].map((
      { output },
    ) => output.join());
    const reason = first === second ? [] : [
      "The program prints something else each time, whatever its dice. Does it use a random call that cannot be scripted?",
    ];
    return { text, markedDraws, notes: [...notes, ...reason], failure };
  };

  const asSimulation = async (): Promise<Recording> => {
    const runs = played.run.draws.length > MAX_DRAWS
      ? LONG_SPREAD_RUNS
      : SPREAD_RUNS;
    const others: Run[] = [];
    // The first is the run that a check makes. Seeds in turn would overlap.
    for (
      let seed = USUAL_SEED;
      others.length < runs;
      seed = nextState(seed + 1)
    ) {
      onProgress(`comparing run ${others.length + 1} of ${runs}`);
      const run = await program({
        ...rerunner.script,
        outcomes: [],
        seed,
        simulation: true,
      });
      others.push({ ...run, draws: [] });
      if (run.ending.kind === "limit") {
        return await replayed(written(played, { chance: "fair" }, []), 0, []);
      }
    }
    const { run, placements } = spreadOf(played.run, others);
    return await replayed(
      written({ ...played, run }, { chance: "fair" }, placements),
      0,
      [
        `The program makes many draws and shows few, so it is saved as a simulation: "chance: fair", with the ranges that ${runs} more runs suggest.`,
      ],
    );
  };
  if (played.run.draws.length > MAX_DRAWS) return await asSimulation();

  const notes: string[] = [];
  let wild: Placement[] = [];
  let why = "the program did not finish with other dice";
  try {
    let base = rerunner.adopt(played.run);
    const varying = await varyingSpots(rerunner, base);
    wild = varying.map((spot) => ({
      mark: "[..]",
      ...base.page.placeOf(spot),
    }));
    if (wild.length > 0) {
      notes.push(
        "Some text varies by itself, whatever the dice are, as a time or an address does. It is saved as [..], which allows any text.",
      );
    }
    if (played.run.draws.length === 0) {
      return await replayed(written(played, {}, wild), 0, notes);
    }

    const textOf = steadyText(base.page, varying);
    base = await findShuffles(rerunner, base, []);
    if (await isSimulation(rerunner, base, textOf)) return await asSimulation();

    base = await withoutRedraws(rerunner, base, textOf);
    const draft = new Draft(rerunner, base, textOf, varying);
    await markDraws(
      draft,
      () => onProgress(`${draft.placements.size} draws marked`),
    );
    const marks = base.choices.flatMap((choice) =>
      draft.placements.get(choice) ?? []
    );
    // A wildcard could swallow the digits of a draw that it touched.
    const apart = wild.filter((each) =>
      !marks.some(({ stretch, offset, length }) =>
        length > 0 && stretch === each.stretch &&
        offset <= each.offset + each.length && each.offset <= offset + length
      )
    );
    const marked = await replayed(
      written(played, draft.lists.header, [...marks, ...apart]),
      marks.length,
      [
        ...notes,
        ...[...draft.guesses].map((range) =>
          `The hidden range ${range} is a guess from how this run went. If it is wrong, correct the file, or record a run that gives the number away.`
        ),
      ],
    );
    const isLuck = marks.length === 0 && await isByLuck(rerunner, base, textOf);
    if (!marked.failure && !isLuck) {
      return { ...marked, guesses: [...draft.guesses] };
    }
    why = "no marks were found for its draws that replay";
  } catch (error) {
    if (!(error instanceof GiveUp)) throw error;
    if (rerunner.tries > rerunner.budget) {
      why = "its draws took too many runs to measure";
    }
  }
  return await replayed(written(played, { chance: "any" }, wild), 0, [
    ...notes,
    `It is saved with "chance: any", which tests its logic but not its ranges, because ${why}.`,
  ]);
}

/** Where no one draw matters, as in a sum that is far from its limit, several together still may. */
async function isByLuck(
  rerunner: Rerunner,
  base: Trace,
  textOf: (trace: Trace) => string,
): Promise<boolean> {
  for (let [n, seed] = [0, USUAL_SEED]; n < LUCK_RUNS; n++) {
    // The first two have every draw at its least, and at its most.
    const extreme = { index: n * (FINEST - 1), count: FINEST };
    const outcomes = n < 2
      ? [Array(2 * base.run.draws.length).fill(extreme)]
      : [];
    const other = await rerunner.program({
      ...rerunner.script,
      outcomes,
      seed: seed = nextState(seed + 1),
    });
    if (textOf(rerunner.adopt(other)) !== textOf(base)) return true;
  }
  return false;
}
