/**
 * A run of the model as a list of moves, which a search can cut up and change.
 *
 * @module
 */

import { splitLines } from "../../transcript/match.ts";
import {
  type Draw,
  type Outcome,
  outcomeOf,
  type Run,
  type Script,
  valueIn,
} from "../../transcript/run.ts";
import type { Setup } from "../../transcript/setup.ts";
import { shapeOf } from "../../transcript/tokens.ts";

/** What is typed, and the draws that follow it. The first move types nothing. */
export interface Move {
  readonly input: string | null;
  readonly dice: readonly Die[];
}

/** A draw's outcome, with the call that it was for. */
export type Die = Outcome & Pick<Draw, "asked">;

export interface Plan {
  readonly setup?: Setup;
  readonly moves: readonly Move[];
  /** Set if it draws too often for single draws to be worth choosing. */
  readonly simulation?: boolean;
}

/** A plan as the model carried it out. Move `n` printed `run.output[n]`. */
export interface Playthrough extends Plan {
  readonly run: Run;
  /** Names the question that ends each move, if one does. */
  readonly prompts: readonly string[];
}

/** A play, and the move in which something of interest happened. */
export interface Lead {
  readonly play: Playthrough;
  readonly at: number;
  /** What some number that it printed there lacks of a wanted one. */
  readonly shortfall?: number;
}

const MAX_DICE = 2000;

export function scriptOf({ setup, moves, simulation }: Plan): Script {
  const inputs = moves.slice(1).map(({ input }) => input);
  return { setup, inputs, outcomes: moves.map(({ dice }) => dice), simulation };
}

export function playOf(run: Run): Playthrough {
  const { setup, inputs } = run.script!;
  const simulation = run.draws.length > MAX_DICE || undefined;
  const draws = Map.groupBy(simulation ? [] : run.draws, (d) => d.stretch);
  const moves = run.output.map((_, n): Move => ({
    input: n > 0 ? inputs[n - 1] : "",
    dice: (draws.get(n) ?? []).map(({ asked, outcome }) => ({
      ...typeof asked === "string"
        ? outcome
        : outcomeOf(valueIn(asked, outcome), asked),
      asked,
    })),
  }));
  const reads = run.steps?.filter(({ kind }) => kind === "read");
  const asked = run.ending.kind === "reading" ? moves.length : moves.length - 1;
  const prompts = run.output.slice(0, asked).map((text, n) =>
    wordsOfPrompt(text) ??
      (reads?.[n]?.calls.length
        ? [...new Set(reads[n].calls)].join()
        : shapeOf(splitLines(text.trimEnd()).at(-1)!.trim()))
  );
  const kept = { ...run, steps: [], draws: simulation ? [] : run.draws };
  return { setup, simulation, moves, prompts, run: kept };
}

/** A prompt with no words of its own is known only by the line that reads. */
export function wordsOfPrompt(output: string): string | undefined {
  const last = splitLines(output).at(-1)!;
  return /\p{L}/u.test(last) ? shapeOf(last.trim()) : undefined;
}

/** Lists the later moves that end at the same prompt as this one. */
export function returnsTo({ prompts }: Playthrough, from: number): number[] {
  return [...prompts.keys()].filter((n) =>
    n > from && prompts[n] === prompts[from]
  );
}

/** Ends a play after one of its moves. */
export function cut(play: Playthrough, last: number): Playthrough {
  if (last >= play.moves.length - 1) return play;
  const { output, draws } = play.run;
  const run: Run = {
    output: output.slice(0, last + 1),
    draws: draws.filter(({ stretch }) => stretch <= last),
    ending: { kind: "reading" },
    errors: "",
    messages: play.run.messages,
  };
  const moves = play.moves.slice(0, last + 1);
  return { ...play, run, moves, prompts: play.prompts.slice(0, last + 1) };
}
