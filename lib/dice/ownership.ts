/**
 * Which choice feeds which shown mark, as far as that has been proved.
 *
 * @module
 */

import type { Mark } from "../transcript/transcript.ts";
import type { Choice } from "./choices.ts";
import type { Reader } from "./measure.ts";
import type { Spot } from "./page.ts";
import type { Pairing, Solution } from "./pairing.ts";
import { type Flaw, flawOf } from "./shares.ts";
import { handAround, readInHand } from "./sorted.ts";
import type { Table } from "./table.ts";
import type { Located } from "./target.ts";
import type { Trace } from "./trace.ts";

/** A choice that changes a value, and what it makes of it. */
export interface Measured {
  readonly choice: Choice;
  readonly table: Table;
  readonly flaw?: Flaw;
}

export class Ownership {
  /** The mark that each choice has been found to feed, by the choice's key. */
  readonly owners = new Map<string, Located>();
  /** Marks whose draws change the run too much for another value to be seen. */
  readonly unseen: Mark[] = [];
  readonly base: Trace;
  /** The spots among numbers that are in order only by luck. */
  readonly jumbled = new Set<Spot>();

  /** Choices that were seen to change a mark, which outweighs the solver's guess. */
  readonly seen = new Map<Mark, Choice>();

  /** With `trusting`, what was proved in a like place is not proved again. */
  constructor(
    readonly pairing: Pairing,
    readonly solution: Solution,
    readonly trusting: boolean,
  ) {
    this.base = solution.trace;
  }

  beliefAbout(mark: Mark): Choice[] {
    if (this.seen.has(mark)) return [this.seen.get(mark)!];
    return this.solution.feeds.get(mark)?.flatMap(({ address }) =>
      this.base.at(address) ?? []
    ) ?? [];
  }

  /** Gives a choice with its call's table, if that is fair and foretells this value. */
  measured(
    { mark, spot, words }: Located,
    choice: Choice,
  ): Measured | undefined {
    const { profile } = this.pairing;
    const table = profile.tables.get(profile.nameOf(choice, mark));
    if (
      table?.textFor(choice) !== this.base.page.textAt(spot) ||
      !this.base.isBefore(choice, spot)
    ) return undefined;
    // The solver's tables serve too, but say nothing of a draw that is negative.
    if (
      !profile.fair.has(table) && choice.asked !== "signed" &&
      table.shown.length > 1 && !flawOf(table, mark, words)
    ) {
      profile.fair.add(table);
    }
    return profile.fair.has(table) ? { choice, table } : undefined;
  }

  /** Names a place in the program's output, and the call behind it. */
  nameOf({ mark, spot }: Located, choice: Choice): string {
    const line = this.base.page.lines(spot.stretch)[spot.row];
    const token = Math.min(line.tokenAt(spot.start), 40);
    const shape = mark.words ? line.text.slice(0, 4) : line.shape.slice(0, 80);
    return `${shape} ${token} ${this.pairing.profile.nameOf(choice, mark)}`;
  }

  /** Gives the ways to read a mark: in its place, and anywhere in a sorted hand. */
  readers({ spot, words }: Located): Reader[] {
    const { page } = this.base;
    const hand = words || this.jumbled.has(spot) ? [] : handAround(page, spot);
    const inPlace: Reader = (trace) => trace.page.read(page, spot, words);
    return hand.length === 0
      ? [inPlace]
      : [inPlace, (trace) => readInHand(page, hand, spot, trace.page)];
  }

  readerFor(located: Located, table: Table): Reader {
    return this.readers(located).at(
      this.pairing.profile.inHands.has(table) ? -1 : 0,
    )!;
  }

  /** Notes the choices behind a mark. A table that depends on the deal is not `usual`. */
  take(
    located: Located,
    found: readonly Measured[],
    usual: boolean = true,
  ): undefined {
    const { profile, target } = this.pairing;
    for (const { choice, table } of found) {
      this.owners.set(choice.key, located);
      if (!usual) return;
      if (found.length > 1) continue;
      profile.tables.set(profile.nameOf(choice, located.mark), table);
      profile.fair.add(table);
      profile.proved.add(this.nameOf(located, choice));
    }
    profile.learn(
      target.transcript,
      located.mark,
      found.map(({ choice, table }) => ({ address: choice, table })),
    );
  }
}
