/**
 * Which choice feeds which shown mark, as far as that has been proved.
 *
 * @module
 */

import type { Mark } from "../../transcript/transcript.ts";
import type { Choice } from "../choices.ts";
import { outcomeIn } from "../grid.ts";
import { type Measured, readerOf } from "../mark_gauge.ts";
import type { Pairing, Solution } from "../pairing.ts";
import type { MarkSpot } from "../target.ts";
import type { DrawChange, Trace } from "../trace.ts";

/** That a mark will show what a table has in some cell, if a choice is moved there. */
export interface Forecast extends Measured {
  readonly located: MarkSpot;
  readonly cell: number;
}

export class Ownership {
  /** The mark that each choice has been found to feed. */
  readonly owners = new Map<Choice, MarkSpot>();
  /** Marks whose draws change the run too much for another value to be seen. */
  readonly unseen: Mark[] = [];
  /** Choices that were seen to change a mark, which outweighs the solution's guess. */
  readonly seen = new Map<Mark, Choice>();
  readonly base: Trace;

  /** With `trusting`, what was proved in a like place is not proved again. */
  constructor(
    readonly pairing: Pairing,
    readonly solution: Solution,
    readonly trusting: boolean,
  ) {
    this.base = solution.trace;
  }

  isFree = (choice: Choice): boolean => !this.owners.has(choice);

  beliefAbout(mark: Mark): Choice[] {
    if (this.seen.has(mark)) return [this.seen.get(mark)!];
    const feeds = this.solution.feeds.get(mark) ?? [];
    return feeds.flatMap(({ address }) => this.base.at(address) ?? []);
  }

  /** Gives a choice with its call's table, if that is fair and foretells this value. */
  measured({ mark, spot }: MarkSpot, choice: Choice): Measured | undefined {
    const table = this.pairing.profile.fairTable(choice, mark);
    const fits = table?.textFor(choice) === this.base.page.textAt(spot);
    return fits && this.base.isBefore(choice, spot)
      ? { choice, table }
      : undefined;
  }

  /** Tries some forecasts in one run, and gives the marks for which they come true. */
  async trial(forecasts: readonly Forecast[]): Promise<Set<MarkSpot>> {
    const followed = new Set<MarkSpot>();
    if (forecasts.length === 0) return followed;
    const changes = forecasts.map((
      { choice, table, cell },
    ): DrawChange => [choice, outcomeIn(table.grid, cell)]);
    const { stretch } = forecasts.at(-1)!.located.spot;
    const trace = await this.pairing.rerunner.vary(this.base, changes, stretch);
    for (const { located, table, cell } of forecasts) {
      const read = readerOf(this.base, located, table.isOfHand);
      if (read(trace)?.text === table.textIn(cell)) followed.add(located);
    }
    return followed;
  }

  /** Names a place in the program's output, and the call behind it. */
  nameOf({ mark, spot }: MarkSpot, choice: Choice): string {
    const line = this.base.page.lines(spot.stretch)[spot.row];
    const token = Math.min(line.tokenAt(spot.start), 40);
    const shape = mark.words ? line.text.slice(0, 4) : line.shape.slice(0, 80);
    return `${shape} ${token} ${this.pairing.profile.nameOf(choice, mark)}`;
  }

  /** Notes the choices behind a mark, for this run and for later ones. */
  take(located: MarkSpot, found: readonly Measured[]): void {
    const { profile, target } = this.pairing;
    for (const { choice } of found) this.owners.set(choice, located);
    const feeds = found.map(({ choice, table }) => ({
      address: choice,
      table,
    }));
    profile.learn(target.transcript, located.mark, feeds);
    if (found.length > 1) return;
    const [{ choice, table }] = found;
    profile.keep(choice, located.mark, table, true);
    profile.proved.add(this.nameOf(located, choice));
  }
}
