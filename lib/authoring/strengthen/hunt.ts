/**
 * Looks for a short transcript in which one bug shows.
 *
 * @module
 */

import { DiceSolver } from "../../dice/dice_solver.ts";
import { needsMarker } from "../../judge/fault.ts";
import type { Program } from "../../transcript/run.ts";
import type { ModelPlayer } from "./model.ts";
import {
  cut,
  type Lead,
  type Move,
  type Playthrough,
  returnsTo,
  scriptOf,
} from "./play.ts";
import type { Addition, AdditionWriter } from "./saving.ts";

/** How many shorter runs are tried. */
const TRIES_TO_SHRINK = 120;

/** How many runs that show a bug may turn out to be no use as tests. */
const MAX_DUDS = 3;

/** A transcript that catches a bug, and where the bug shows. */
export interface Catch {
  readonly catcher: Addition;
  readonly lead: Lead;
}

export class Hunt {
  /** Set if the bug has changed any text at all, even text that no test may check. */
  hasShown = false;
  readonly #solver: DiceSolver;

  constructor(
    readonly model: ModelPlayer,
    readonly bugged: Program,
    readonly isOver: () => boolean,
  ) {
    this.#solver = new DiceSolver(bugged);
  }

  /** Finds a transcript on which `check` would fail the bug, and be sure of it. */
  async among(additions: readonly Addition[]): Promise<Catch | undefined> {
    const { tolerate } = this.model.text;
    for (const catcher of additions) {
      const lead = await this.#showsIn(catcher.play);
      if (!lead) continue;
      const { failure } = await this.#solver.verdict(
        catcher.transcript,
        tolerate,
      );
      if (failure && !needsMarker(failure)) return { catcher, lead };
    }
    return undefined;
  }

  /** Makes such a transcript from one of some plays. */
  async anew(
    plays: AsyncIterable<Playthrough>,
    writer: AdditionWriter,
  ): Promise<Catch | undefined> {
    let duds = 0;
    for await (const each of plays) {
      const shown = await this.#showsIn(each);
      if (!shown) continue;
      const { play, at } = await this.#shrunk(shown);
      // A transcript ends as soon as the bug has shown, if it can.
      const soonest = await this.#showsIn(cut(play, at));
      for (const part of new Set([soonest?.play ?? cut(play, at + 1), play])) {
        const addition = await writer.written(part);
        const found = addition && await this.among([addition]);
        if (found) return { ...found, lead: { play, at } };
      }
      if (++duds === MAX_DUDS) break;
    }
    return undefined;
  }

  /** Gives the move of a play in which the bug shows, if it does. */
  async #showsIn(play: Playthrough): Promise<Lead | undefined> {
    const run = await this.bugged(scriptOf(play));
    if (run.ending.kind === "unsupported") return undefined;
    this.hasShown ||= play.run.output.some((text, n) => text !== run.output[n]);
    const at = this.model.difference(play, run);
    return at === undefined ? undefined : { play, at };
  }

  /** Leaves out moves, and types what the suite does, for as long as the bug still shows. */
  async #shrunk(best: Lead): Promise<Lead> {
    let tries = TRIES_TO_SHRINK;
    const keepsOne = async (plans: Move[][]): Promise<void> => {
      for (const moves of plans) {
        if (tries-- <= 0 || this.isOver()) return;
        const play = await this.model.play({ ...best.play, moves });
        const found = play && await this.#showsIn(play);
        if (found && found.at <= best.at) return void (best = found);
      }
    };

    for (let from = 0; from < best.at;) {
      const { at } = best;
      await keepsOne(shortCuts(best, from));
      if (best.at === at) from++;
    }
    for (let n = 1; n <= best.at; n++) {
      const { moves, prompts } = best.play;
      const usual = this.model.typing.usualAt(prompts[n - 1]);
      if (usual.includes(moves[n].input!)) continue;
      await keepsOne(
        usual.slice(0, 3).map((input) => moves.with(n, { ...moves[n], input })),
      );
    }
    return best;
  }
}

/** Lists ways to leave out moves that lead from a prompt back to it, the most first. */
function shortCuts({ play, at }: Lead, from: number): Move[][] {
  const { moves } = play;
  const ends = returnsTo(play, from).filter((n) => n <= at);
  const plans: Move[][] = [];
  for (let count = ends.length; count > 0; count >>= 1) {
    const to = ends[count - 1];
    const shorter = moves.toSpliced(from + 1, to - from);
    plans.push(shorter);
    // What was drawn last may have been meant for the prompt that is left.
    const { dice } = moves[to];
    if (dice.length > 0) {
      plans.push(shorter.with(from, { ...moves[from], dice }));
    }
  }
  return plans;
}
