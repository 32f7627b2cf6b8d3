/**
 * Takes a program through a pasted run, one stretch at a time: throws what the
 * stretch shows, reads off the answer, and types it.
 *
 * @module
 */

import type { Program, Run } from "../../transcript/run.ts";
import type { Setup } from "../../transcript/setup.ts";
import type { Tolerance } from "../../transcript/tolerances.ts";
import {
  inputsOf,
  type Line,
  type Stretch,
  type Transcript,
} from "../../transcript/transcript.ts";
import { findShuffles } from "../../dice/find_shuffles.ts";
import { MAX_LISTED } from "../../dice/grid.ts";
import { ProgramProfile } from "../../dice/program_profile.ts";
import type { Pairing } from "../../dice/pairing.ts";
import { solve } from "../../dice/solve.ts";
import { order, type Progress, Target } from "../../dice/target.ts";
import { GiveUp, Rerunner } from "../../dice/trace.ts";
import { UserError } from "../../user_error.ts";
import { gapAt } from "./pasted.ts";
import { ShownDice, type Thrown } from "./shown_dice.ts";
import { isSimulation } from "../record/simulation.ts";
import { type Cut, cutsOf, likelyAnswers } from "./answers.ts";

/** How far back another reading of an answer is tried, in stretches. */
const MAX_TAKEN_BACK = 3;

/** How many pasted lines are compared beyond those that a run has printed. */
const LINES_AHEAD = 100;

/** With more draws than this in a stretch, the program may be a simulation. */
const MAX_SEARCHED = 100;

/** How far a program has come. Its run stops in the stretch after `stretches`. */
export interface Place extends Thrown {
  readonly stretches: readonly Stretch[];
  /** The pasted lines from that stretch on. */
  readonly rest: readonly Line[];
  /** Set if what seemed to be an answer here is to be taken as output. */
  readonly isOutputFrom?: number;
  /** Where it was at the latest dots, and their index in its lines. */
  readonly dots?: { readonly place: Place; readonly at: number };
}

/** Where following ended: with no difference left, or with one that stayed. */
export interface Stop {
  readonly place: Place;
  readonly progress: Progress;
  /** The places at which other outcomes might yet have led further. */
  readonly doubts: readonly Place[];
}

/** Says how much further one stop is than another: -1, 0 or 1. */
export function lead(stop: Stop, other: Stop): number {
  const [a, b] = [stop, other].map((
    { progress: { difference, reach, nearness } },
  ) => [difference?.line ?? Infinity, reach[2] ?? 0, nearness[0] ?? 0]);
  return order(a, b);
}

export class Follower {
  readonly dice = new ShownDice();
  readonly #profile = new ProgramProfile();
  readonly #spent = new Set<string>();
  /** A run that was given likely answers in advance, and the part of it last used. */
  #ahead?: { run: Run; inputs: readonly unknown[]; used: Run };
  #looksAhead = true;

  constructor(
    readonly program: Program,
    readonly file: string,
    readonly setup: Setup | undefined,
    readonly tolerate: readonly Tolerance[],
    readonly onLine: (line: number) => void,
  ) {}

  async start(rest: readonly Line[]): Promise<Place> {
    const trace = await this.#rerunner([]).vary(undefined, []);
    return { stretches: [], rest, trace, pinned: new Set() };
  }

  /** Aims at all that is known so far, and then at the pasted lines as output. */
  pairingAt({ stretches, rest, trace }: Place): Pairing {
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
      rerunner: this.#rerunner(inputsOf(transcript)),
      target: new Target(transcript, this.tolerate),
      profile: this.#profile,
    };
  }

  /** Goes as far as it can, and takes back an answer that leads nowhere. */
  async follow(from: Place): Promise<Stop> {
    const forks: Place[] = [];
    let best = await this.#advance(from, forks);
    const doubts = [...best.doubts];
    while (best.progress.difference && forks.length > 0) {
      const fork = forks.pop()!;
      if (
        fork.stretches.length < best.place.stretches.length - MAX_TAKEN_BACK
      ) break;
      const more: Place[] = [];
      const stop = await this.#advance(fork, more);
      // To swallow one more line as an answer is not to get any further.
      if (
        printedLines(stop) > printedLines(best) ||
        !stop.progress.difference &&
          printedLines(stop) === printedLines(best) &&
          stop.place.trace.run.ending.kind === "finished"
      ) {
        forks.push(...more);
        best = stop;
        doubts.length = 0;
      }
      doubts.push(...stop.doubts);
    }
    return { ...best, doubts };
  }

  /** Types an answer. The run that results has whatever dice come. */
  async type(
    place: Place,
    { stretch, rest }: Cut,
    looksAhead: boolean = false,
  ): Promise<Place> {
    const stretches = [...place.stretches, stretch];
    const inputs = stretches.map(({ input }) => input!.text);
    const rerunner = this.#rerunner(inputs);
    let ahead = this.#ahead;
    if (
      ahead?.used !== place.trace.run ||
      ahead.inputs[inputs.length - 1] !== stretch.input.text
    ) {
      const all = [
        ...inputs,
        ...looksAhead && this.#looksAhead
          ? likelyAnswers(stretches, rest.slice(0, LINES_AHEAD)).slice(0, 8)
          : [],
      ];
      const { run } = await this.#rerunner(all).vary(place.trace, []);
      this.#looksAhead &&= run.ending.kind !== "limit";
      ahead = { run, inputs: all, used: run };
    }
    this.#ahead = { ...ahead, used: upTo(ahead.run, inputs.length) };
    const { pinned, dots } = place;
    return {
      stretches,
      rest,
      trace: rerunner.adopt(this.#ahead.used),
      pinned,
      dots,
    };
  }

  async #advance(place: Place, forks: Place[]): Promise<Stop> {
    let progress = this.pairingAt(place).target.progressOf(place.trace);
    try {
      for (;;) {
        this.onLine(place.rest[0]?.number ?? Infinity);
        const pairing = this.pairingAt(place);
        const { target } = pairing;
        progress = target.progressOf(place.trace);
        // The same typing and dice have given other text than before.
        if (progress.at.stretch < place.stretches.length) {
          return { place, progress, doubts: [place] };
        }
        if (await this.#isSimulation(pairing, place)) {
          throw new UserError(
            `The model makes many draws and shows few, so the numbers in ${this.file} cannot be thrown again. Record it without --from, which saves their ranges.`,
          );
        }
        place = { ...place, ...await this.dice.throwFor(pairing, place) };
        progress = target.progressOf(place.trace);
        const cuts = this.#cutsAt(place);
        const line = cuts[0]?.stretch.input.line ?? progress.difference?.line ??
          0;
        const at = place.rest.findLastIndex(({ gap, number }) =>
          gap && number <= line
        );
        if (at !== -1) place = { ...place, dots: { place, at } };

        if (!progress.difference) {
          if (target.transcript.lastLine >= (place.rest.at(-1)?.number ?? 0)) {
            return { place, progress, doubts: [] };
          }
        } else if (cuts.length > 0) {
          place = await this.#answer(place, cuts, forks);
        } else {
          const from = place.trace;
          let gaveUp = false;
          for await (
            const solution of solve(pairing, { ...place, spent: this.#spent })
          ) {
            [place, gaveUp] = [
              { ...place, trace: solution.trace },
              solution.gaveUp,
            ];
            if (target.lead(place.trace, from) > 0) break;
          }
          progress = target.progressOf(place.trace);
          if (target.lead(place.trace, from) <= 0) {
            gaveUp ||= this.#hasWideDraw(place, progress);
            return { place, progress, doubts: gaveUp ? [place] : [] };
          }
        }
      }
    } catch (error) {
      if (!(error instanceof GiveUp)) throw error;
      return { place, progress, doubts: [place] };
    }
  }

  async #isSimulation(
    { rerunner }: Pairing,
    { trace }: Place,
  ): Promise<boolean> {
    const { output, draws } = trace.run;
    const last = draws.filter(({ stretch }) => stretch === output.length - 1);
    if (last.length < MAX_SEARCHED) return false;
    const withDecks = await findShuffles(rerunner, trace, []);
    return await isSimulation(
      rerunner,
      withDecks,
      ({ run }) => run.output.join(),
    );
  }

  /** A draw with too many outcomes to try may have a rare one that was missed. */
  #hasWideDraw({ trace, pinned }: Place, { at }: Progress): boolean {
    return trace.before(at).some((choice) =>
      !pinned.has(choice.key) &&
      (this.#profile.grids.get(this.#profile.nameOf(choice))?.cells ??
          choice.count) > MAX_LISTED
    );
  }

  #cutsAt({ trace: { run }, rest, isOutputFrom = 0 }: Place): Cut[] {
    return run.ending.kind !== "reading"
      ? []
      : cutsOf(rest, run.output.at(-1)!, this.tolerate)
        .filter(({ stretch }) => stretch.input.line > isOutputFrom);
  }

  /** Types the answer whose reply is most like the pasted one, and keeps the others. */
  async #answer(
    place: Place,
    cuts: readonly Cut[],
    forks: Place[],
  ): Promise<Place> {
    const { lines, input } = cuts[0].stretch;
    if (lines.at(-1)!.text === "") {
      forks.push({ ...place, isOutputFrom: input.line });
    }
    const tried: { next: Place; reach: readonly number[] }[] = [];
    for (const cut of cuts.slice(0, 4)) {
      const next = await this.type(place, cut, true);
      const { reach } = this.pairingAt(next).target.progressOf(next.trace);
      tried.push({ next, reach });
      if (reach[1] > 0 || reach[2] > 1) break;
    }
    const [first, ...others] = tried.sort((a, b) => order(b.reach, a.reach));
    forks.push(...others.map(({ next }) => next).reverse());
    return first.next;
  }

  #rerunner(inputs: readonly (string | null)[]): Rerunner {
    return new Rerunner(
      this.program,
      { setup: this.setup, inputs },
      this.tolerate,
      this.#profile.shuffles,
    );
  }
}

/** Counts the pasted lines that the program has printed. */
function printedLines({ place, progress: { difference } }: Stop): number {
  return [...place.stretches.flatMap(({ lines }) => lines), ...place.rest]
    .filter(({ text, gap, number }) =>
      text !== "" && !gap && number < (difference?.line ?? Infinity)
    ).length;
}

/** Gives a run as it would have been with only so many inputs. */
function upTo(run: Run, inputs: number): Run {
  return run.output.length <= inputs + 1 ? run : {
    output: run.output.slice(0, inputs + 1),
    draws: run.draws.filter(({ stretch }) => stretch <= inputs),
    ending: { kind: "reading" },
    errors: "",
  };
}
