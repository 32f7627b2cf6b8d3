/**
 * Looks for a short run in which one bug shows.
 *
 * @module
 */

import type { Program } from "../../transcript/run.ts";
import type { Explorer } from "./explore.ts";
import { cut, type Lead, type Plan, type Play, scriptOf } from "./play.ts";

/** How many shorter runs are tried. */
const TRIES_TO_SHRINK = 120;

/** A small model has few runs: so many in a row that are not new end a hunt. */
const MAX_REPEATS = 25;

export class Hunt {
  /** Set if the bug has changed any text at all, even text that no test may check. */
  hasShown = false;

  constructor(
    readonly explorer: Explorer,
    readonly bugged: Program,
    readonly isOver: () => boolean,
  ) {}

  /** Gives the move of a play in which the bug shows, if it does. */
  async showsIn(play: Play | undefined): Promise<Lead | undefined> {
    if (!play) return undefined;
    const run = await this.bugged(scriptOf(play));
    if (run.ending.kind === "unsupported") return undefined;
    this.hasShown ||= play.run.output.some((text, n) => text !== run.output[n]);
    const at = this.explorer.model.difference(play, run);
    return at === undefined ? undefined : { play, at };
  }

  /**
   * Tries known plays, and between them new ones. Those are near `leads`, where
   * bugs in nearby lines showed, since that code must run for this bug to matter.
   * Or they steer some number to one of `edges`, the values at which it might show.
   */
  async *finds(
    known: readonly Play[],
    leads: readonly Lead[],
    edges: readonly number[],
    tries: number,
  ): AsyncGenerator<Lead> {
    const { explorer } = this;
    const { model, variations } = explorer;
    const tried = new Set<string>();
    let repeats = 0;
    for (let n = 0; n < tries && !this.isOver(); n++) {
      if (repeats > MAX_REPEATS && n >= known.length) break;
      const found = await this.showsIn(known[n]);
      if (found) yield await this.#shrunk(found);
      if (model.isUnsafe || n < known.length && n < 20) continue;

      const nearest = leads.slice(0, variations.pick([2, 6, 20, 0]));
      const [lead, shortfall] = n % 2 === 1 && explorer.goal(edges) ||
        [variations.pick(nearest) ?? explorer.lead()];
      const play = await model.play(variations.near(lead, shortfall));
      const isRepeat = !play ||
        tried.size === tried.add(JSON.stringify(play.moves)).size;
      repeats = isRepeat ? repeats + 1 : 0;
      if (isRepeat) continue;
      explorer.note(play);
      const fresh = await this.showsIn(play);
      if (fresh) yield await this.#shrunk(fresh);
    }
  }

  /** Leaves out moves, and types what the suite does, for as long as the bug still shows. */
  async #shrunk(best: Lead): Promise<Lead> {
    const { model } = this.explorer;
    let tries = TRIES_TO_SHRINK;
    const keeps = async (moves: Plan["moves"]): Promise<boolean> => {
      if (tries-- <= 0 || this.isOver()) return false;
      const found = await this.showsIn(
        await model.play({ ...best.play, moves }),
      );
      if (!found || found.at > best.at) return false;
      best = found;
      return true;
    };

    for (let from = 0; from < best.at; from++) {
      // Only moves that lead from a prompt back to it can go, the most first.
      const { prompts } = best.play;
      const ends = [...prompts.keys()].filter((n) =>
        n > from && n <= best.at && prompts[n] === prompts[from]
      );
      for (let count = ends.length; count > 0; count >>= 1) {
        const { moves } = best.play;
        const to = ends[count - 1];
        const shorter = moves.toSpliced(from + 1, to - from);
        // What was drawn last may have been meant for the prompt that is left.
        const carried = shorter.with(from, {
          ...moves[from],
          dice: moves[to].dice,
        });
        const { at } = best;
        if (
          await keeps(shorter) ||
          moves[to].dice.length > 0 && await keeps(carried)
        ) {
          if (best.at < at) from--;
          break;
        }
      }
    }
    for (let n = 1; n <= best.at; n++) {
      const { moves, prompts } = best.play;
      const usual = model.typing.usualAt(prompts[n - 1]);
      if (usual.includes(moves[n].input!)) continue;
      for (const input of usual.slice(0, 3)) {
        if (await keeps(moves.with(n, { ...moves[n], input }))) break;
      }
    }
    return best;
  }

  /** Ends a play as soon as the bug has shown. */
  async shortest({ play, at }: Lead): Promise<Play> {
    return (await this.showsIn(cut(play, at)))?.play ?? cut(play, at + 1);
  }
}
