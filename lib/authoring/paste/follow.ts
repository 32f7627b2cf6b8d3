/**
 * Takes a program through a pasted run, one stretch at a time: throws what the
 * stretch shows, reads off the answer, and types it.
 *
 * @module
 */

import type { Program } from "../../transcript/run.ts";
import type { Setup } from "../../transcript/setup.ts";
import type { Tolerance } from "../../transcript/tolerances.ts";
import {
  gapAt,
  type Line,
  type Stretch,
  type Transcript,
} from "../../transcript/transcript.ts";
import type { Choice } from "../../dice/choices.ts";
import { findShuffles } from "../../dice/find_shuffles.ts";
import { MAX_LISTED } from "../../dice/grid.ts";
import { ProgramProfile } from "../../dice/program_profile.ts";
import type { Pairing } from "../../dice/pairing.ts";
import { solve } from "../../dice/solve.ts";
import { order, type Progress, Target } from "../../dice/target.ts";
import { GiveUp, Rerunner, type Trace } from "../../dice/trace.ts";
import { UserError } from "../../user_error.ts";
import { ShownDice, type Thrown } from "./shown_dice.ts";
import { isSimulation } from "../record/simulation.ts";
import { type Answer, answersIn } from "./answers.ts";

/** How far back another reading of an answer is tried, in stretches. */
const MAX_TAKEN_BACK = 3;

/** How many pasted lines are compared beyond those that a run has printed. */
const LINES_AHEAD = 100;

/** With more draws than this in a stretch, the program may be a simulation. */
const MAX_SEARCHED = 100;

/** How far a program has come. Its run stops in the stretch after `stretches`. */
export interface Foothold extends Thrown {
  readonly stretches: readonly Stretch[];
  /** The pasted lines from that stretch on. */
  readonly rest: readonly Line[];
  /** Set if what seemed to be an answer here is to be taken as output. */
  readonly isOutputFrom?: number;
  /** Where it was at the latest dots, and their index in its lines. */
  readonly dots?: { readonly place: Foothold; readonly at: number };
}

/** Where following ended: with no difference left, or with one that stayed. */
export interface Stop {
  readonly place: Foothold;
  readonly progress: Progress;
  /** The places at which other outcomes might yet have led further. */
  readonly doubts: readonly Foothold[];
}

/** Says how much further one stop is than another: -1, 0 or 1. */
export function lead(stop: Stop, other: Stop): number {
  const [a, b] = [stop, other].map((
    { progress: { difference, reach, nearness } },
  ) => [difference?.line ?? Infinity, reach[2] ?? 0, nearness[0] ?? 0]);
  return order(a, b);
}

export class Follower {
  /** The number of the pasted line that it has come to. */
  line = 1;
  readonly dice = new ShownDice();
  readonly #profile = new ProgramProfile();
  readonly #spent = new Set<string>();

  constructor(
    readonly program: Program,
    readonly file: string,
    readonly setup: Setup | undefined,
    readonly tolerate: readonly Tolerance[],
  ) {}

  async start(rest: readonly Line[]): Promise<Foothold> {
    const trace = await this.#rerunner([]).vary(undefined, []);
    return { stretches: [], rest, trace, pinned: new Set() };
  }

  /** Aims at all that is known so far, and then at the pasted lines as output. */
  pairingAt({ stretches, rest, trace }: Foothold): Pairing {
    const shown = trace.page.lines(stretches.length).length;
    const lines = rest.slice(0, 2 * shown + LINES_AHEAD);
    const lastLine = lines.at(-1)?.number ?? stretches.at(-1)!.input!.line;
    const transcript: Transcript = {
      file: this.file,
      chance: "any",
      stretches: [...stretches, { lines: [...lines, gapAt(lastLine)] }],
      marks: [],
      openEnded: true,
      lastLine,
    };
    return {
      rerunner: this.#rerunner(stretches),
      target: new Target(transcript, this.tolerate),
      profile: this.#profile,
    };
  }

  /** Goes as far as it can, and takes back an answer that leads nowhere. */
  async follow(from: Foothold): Promise<Stop> {
    const forks: Foothold[] = [];
    let best = await this.#advance(from, forks);
    let { doubts } = best;
    while (best.progress.difference && forks.length > 0) {
      const fork = forks.pop()!;
      const back = best.place.stretches.length - fork.stretches.length;
      if (back > MAX_TAKEN_BACK) break;
      const more: Foothold[] = [];
      const stop = await this.#advance(fork, more);
      // To swallow one more line as an answer is not to get any further.
      const gain = printedLines(stop) - printedLines(best);
      const isDone = !stop.progress.difference &&
        stop.place.trace.run.ending.kind === "finished";
      if (gain > 0 || gain === 0 && isDone) {
        forks.push(...more);
        [best, doubts] = [stop, []];
      }
      doubts = [...doubts, ...stop.doubts];
    }
    return { ...best, doubts };
  }

  /** Types an answer. The run that results has whatever dice come. */
  async type(place: Foothold, { stretch, rest }: Answer): Promise<Foothold> {
    const stretches = [...place.stretches, stretch];
    const trace = await this.#rerunner(stretches).vary(place.trace, []);
    return { stretches, rest, trace, pinned: place.pinned, dots: place.dots };
  }

  async #advance(place: Foothold, forks: Foothold[]): Promise<Stop> {
    const stop = (isInDoubt: boolean): Stop => ({
      place,
      progress: this.pairingAt(place).target.progressOf(place.trace),
      doubts: isInDoubt ? [place] : [],
    });
    try {
      while (true) {
        this.line = place.rest[0]?.number ?? this.line;
        const pairing = this.pairingAt(place);
        const { target } = pairing;
        // The same typing and dice have given other text than before.
        const { stretch } = target.progressOf(place.trace).at;
        if (stretch < place.stretches.length) return stop(true);
        await this.#refuseSimulation(pairing, place.trace);

        place = { ...place, ...await this.dice.throwFor(pairing, place) };
        const from = place.trace;
        const { difference } = target.progressOf(from);
        const answers = this.#answersAt(place);
        const line = answers[0]?.stretch.input.line ?? difference?.line ?? 0;
        const at = place.rest.findLastIndex(({ gap, number }) =>
          gap && number <= line
        );
        if (at !== -1) place = { ...place, dots: { place, at } };

        if (!difference) {
          const end = place.rest.at(-1)?.number ?? 0;
          if (target.transcript.lastLine >= end) return stop(false);
        } else if (answers.length > 0) {
          place = await this.#answer(place, answers, forks);
        } else {
          let gaveUp = false;
          for await (
            const next of solve(pairing, { ...place, spent: this.#spent })
          ) {
            [place, gaveUp] = [{ ...place, trace: next.trace }, next.gaveUp];
            if (target.lead(next.trace, from) > 0) break;
          }
          if (target.lead(place.trace, from) > 0) continue;
          return stop(gaveUp || this.#hasWideDraw(place, target));
        }
      }
    } catch (error) {
      if (!(error instanceof GiveUp)) throw error;
      return stop(true);
    }
  }

  async #refuseSimulation({ rerunner }: Pairing, trace: Trace): Promise<void> {
    const { output, draws } = trace.run;
    const last = draws.filter(({ stretch }) => stretch === output.length - 1);
    if (last.length < MAX_SEARCHED) return;
    const base = await findShuffles(rerunner, trace, []);
    if (await isSimulation(rerunner, base, ({ run }) => run.output.join())) {
      throw new UserError(
        `The model makes many draws and shows few, so the numbers in ${this.file} cannot be thrown again. Record it without --from, which saves their ranges.`,
      );
    }
  }

  /** A draw with too many outcomes to try may have a rare one that was missed. */
  #hasWideDraw({ trace, pinned }: Foothold, target: Target): boolean {
    const cellsOf = (choice: Choice): number =>
      this.#profile.grids.get(this.#profile.nameOf(choice))?.cells ??
        choice.count;
    return trace.before(target.progressOf(trace).at).some((choice) =>
      !pinned.has(choice.key) && cellsOf(choice) > MAX_LISTED
    );
  }

  #answersAt({ trace: { run }, rest, isOutputFrom = 0 }: Foothold): Answer[] {
    if (run.ending.kind !== "reading") return [];
    return answersIn(rest, run.output.at(-1)!, this.tolerate)
      .filter(({ stretch }) => stretch.input.line > isOutputFrom);
  }

  /** Types the answer whose reply is most like the pasted one, and keeps the others. */
  async #answer(
    place: Foothold,
    answers: readonly Answer[],
    forks: Foothold[],
  ): Promise<Foothold> {
    const { lines, input } = answers[0].stretch;
    if (lines.at(-1)!.text === "") {
      forks.push({ ...place, isOutputFrom: input.line });
    }
    const tried: { next: Foothold; reach: readonly number[] }[] = [];
    for (const answer of answers.slice(0, 4)) {
      const next = await this.type(place, answer);
      const { reach } = this.pairingAt(next).target.progressOf(next.trace);
      tried.push({ next, reach });
      if (reach[1] > 0 || reach[2] > 1) break;
    }
    const [first, ...others] = tried.sort((a, b) => order(b.reach, a.reach));
    forks.push(...others.map(({ next }) => next).reverse());
    return first.next;
  }

  #rerunner(stretches: readonly Stretch[]): Rerunner {
    const inputs = stretches.map(({ input }) => input!.text);
    const script = { setup: this.setup, inputs };
    const { shuffles } = this.#profile;
    return new Rerunner(this.program, script, this.tolerate, shuffles);
  }
}

/** Counts the pasted lines that the program has printed. */
export function printedLines(
  { place, progress: { difference } }: Stop,
): number {
  return [...place.stretches.flatMap(({ lines }) => lines), ...place.rest]
    .filter(({ text, gap, number }) =>
      text !== "" && !gap && number < (difference?.line ?? Infinity)
    ).length;
}
