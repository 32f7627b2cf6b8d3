/**
 * Runs one program against one transcript, again and again, with chosen
 * outcomes for chosen draws.
 *
 * @module
 */

import type { Draw, Outcome, Program, Run } from "../harness/run.ts";
import { queueScript } from "../harness/queue.ts";
import type { Tolerance } from "../harness/tolerances.ts";
import { inputsOf, type Mark, type Transcript } from "../harness/transcript.ts";
import { outcomesFor, type Reading } from "./readings.ts";
import { readShown, type Shown } from "./shown.ts";

/** Names a draw. One stretch can draw more or less without renaming the next. */
export type Place = Pick<Draw, "stretch" | "ordinal">;

/** Which draw feeds a mark, and how. */
export interface Pin extends Place {
  readonly reading: Reading;
}

export type Pins = ReadonlyMap<Mark, Pin>;

/** Outcomes for a draw and those straight after it. */
export type Setting = readonly [Place, readonly Outcome[]];

/**
 * Faces, less one, for the draws that nothing is chosen for. The two rows differ
 * everywhere, even as coins, and are never so low that a "draw until it is big
 * enough" would draw again.
 */
const FILLERS = [[3, 1, 4, 2, 5, 4, 2], [1, 4, 2, 5, 1, 2, 3]];

/** How many outcomes a stretch gets beyond the draws that it has been seen to make. */
const SPARE = 12;

/** Thrown when more runs would only waste time. */
export class GiveUp extends Error {
  constructor(readonly run: Run) {
    super();
  }
}

export function keyOf({ stretch, ordinal }: Place): string {
  return `${stretch}:${ordinal}`;
}

/** Lists the draws that some pins take up, with the range of each. */
export function claimsOf(pins: Pins): Map<string, Reading[number]> {
  return new Map(
    [...pins.values()].flatMap(({ stretch, ordinal, reading }) =>
      reading.map((
        range,
        n,
      ) => [keyOf({ stretch, ordinal: ordinal + n }), range])
    ),
  );
}

export class Lab {
  /** For each stretch, every draw that any run has made in it. */
  readonly #seen: Draw[][];
  #runsLeft: number;
  #limitsHit = 0;

  constructor(
    readonly program: Program,
    readonly transcript: Transcript,
    readonly tolerate: readonly Tolerance[],
  ) {
    this.#seen = transcript.stretches.map(() => []);
    this.#runsLeft = 100 + 6 * transcript.marks.length;
  }

  /** Runs with the nth draw given the nth mark. */
  async runQueue(): Promise<Run> {
    return this.#noted(await this.program(queueScript(this.transcript)));
  }

  /** Runs with pinned draws given their marks, and `settings` on top. */
  async run(
    pins: Pins,
    settings: Setting[] = [],
    filler: 0 | 1 = 0,
  ): Promise<Run> {
    const outcomes = this.#seen.map(({ length }, stretch) =>
      Array.from({ length: length + SPARE }, (_, ordinal) => ({
        index: FILLERS[filler][(stretch + ordinal) % FILLERS[0].length],
        count: 6,
      }))
    );
    const pinned = [...pins].map((
      [mark, pin],
    ): Setting => [pin, outcomesFor(mark.value, pin.reading)!]);
    for (const [{ stretch, ordinal }, chosen] of [...pinned, ...settings]) {
      const list = outcomes[stretch];
      while (list.length < ordinal + chosen.length) list.push(...list);
      list.splice(ordinal, chosen.length, ...chosen);
    }

    const inputs = inputsOf(this.transcript);
    const run = this.#noted(await this.program({ inputs, outcomes }));
    // A list that ran out went round, and gave a pinned outcome twice.
    const wentRound = run.ending.kind !== "limit" &&
      run.draws.some((draw) => draw.ordinal >= outcomes[draw.stretch].length);
    return wentRound ? this.run(pins, settings, filler) : run;
  }

  shownIn(run: Run): Shown {
    return readShown(this.transcript, run, this.tolerate);
  }

  /** Lists the draws, up to the end of a stretch, that no pin has taken. */
  unclaimed(pins: Pins, lastStretch: number = Infinity): Draw[] {
    const claimed = claimsOf(pins);
    return this.#seen.flat().filter((draw) =>
      draw.stretch <= lastStretch && !claimed.has(keyOf(draw))
    );
  }

  #noted(run: Run): Run {
    if (run.ending.kind === "limit") this.#limitsHit++;
    if (this.#limitsHit > 2 || this.#runsLeft-- === 0) throw new GiveUp(run);
    for (const draw of run.draws) {
      const runaway = run.ending.kind === "limit" && draw.ordinal >= SPARE;
      if (!runaway) this.#seen[draw.stretch][draw.ordinal] = draw;
    }
    return run;
  }
}
