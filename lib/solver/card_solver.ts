/**
 * Perfect play for any score-card game, from nothing but its rules.
 *
 * Points already on the card cannot be changed, so all that matters between
 * rounds is which entries are open. A full card is worth nothing more. Any other
 * is worth a go in which stopping pays the best of: an entry's points, plus the
 * worth of the card without that entry. Each answer is remembered.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { CRAG } from "../../mod.ts";
 *
 * const solver = new CardSolver(CRAG);
 * assert.equal(solver.worthOf(solver.allOpen).toFixed(2), "147.41");
 * ```
 *
 * @module
 */

import type { Faces } from "../core/views.ts";
import { Go } from "./go.ts";
import { Hands } from "./hands.ts";

/** As much of a game's rules as perfect play depends on. */
export interface CardRules {
  readonly dice: number;
  readonly rethrows: number;
  readonly entries: readonly { score(faces: Faces): number }[];
}

/** Some entries, as the bits of a number: 0b101 is the first and the third. */
export type EntrySet = number;

/** Makes a set from the indexes of its entries. */
export function setOf(entries: readonly number[]): EntrySet {
  return entries.reduce((set, entry) => set | 1 << entry, 0);
}

/** Solves as much of a game as it is asked about. Entries count from 0. */
export class CardSolver {
  /** The card at the start of a game. */
  readonly allOpen: EntrySet;
  readonly #hands: Hands;
  readonly #go: Go;
  /** For each entry, what each full hand scores. */
  readonly #points: Float64Array[];
  /** For each set of open entries its worth, or NaN until that is known. */
  readonly #worths: Float64Array;
  /** For the round being planned, each full hand's best entry, and its worth. */
  readonly #bestEntry: Int32Array;
  readonly #bestWorth: Float64Array;

  /** Scores every hand against every entry, with the game's own functions. */
  constructor({ dice, rethrows, entries }: CardRules) {
    const hands = this.#hands = new Hands(dice);
    this.allOpen = setOf([...entries.keys()]);
    this.#go = new Go(hands, rethrows);
    this.#points = entries.map((entry) =>
      new Float64Array(
        hands.faces.map((faces) =>
          faces.length === dice ? entry.score(faces) : 0
        ),
      )
    );
    this.#worths = new Float64Array(this.allOpen + 1).fill(NaN).fill(0, 0, 1);
    this.#bestEntry = new Int32Array(hands.count);
    this.#bestWorth = new Float64Array(hands.count);
  }

  /** Gives the points to come, on average, from the start of a round. */
  worthOf(open: EntrySet): number {
    if (Number.isNaN(this.#worths[open])) this.#planRound(open);
    return this.#worths[open];
  }

  /** Gives the points to come if these dice are scored against an entry. */
  worthOfScoring(open: EntrySet, entry: number, faces: Faces): number {
    const points = this.#points[entry][this.#hands.numberOf(faces)];
    return points + this.worthOf(without(entry, open));
  }

  /** Gives the points to come for each of some sets of dice to keep. */
  worthsOfKeeping(
    open: EntrySet,
    keeps: readonly Faces[],
    rethrowsLeft: number,
  ): number[] {
    this.#planRound(open);
    return keeps.map((faces) => this.#go.worthOfKeeping(faces, rethrowsLeft));
  }

  /** Reports each way that a round can end, when it is played perfectly. */
  forEachEnding(
    open: EntrySet,
    report: (stillOpen: EntrySet, points: number, chance: number) => void,
  ): void {
    this.#planRound(open);
    this.#go.forEachEnding((hand, _, chance) => {
      const entry = this.#bestEntry[hand];
      report(without(entry, open), this.#points[entry][hand], chance);
    });
  }

  #planRound(open: EntrySet): void {
    // Later rounds go first, as planning them uses the same tables.
    const entries = this.#points.length;
    for (let entry = 0; entry < entries; entry++) {
      if (has(entry, open)) this.worthOf(without(entry, open));
    }
    this.#bestWorth.fill(-Infinity);
    for (let entry = 0; entry < entries; entry++) {
      if (has(entry, open)) this.#offer(entry, open);
    }
    this.#worths[open] = this.#go.solve([this.#bestWorth]);
  }

  /** Makes this entry the best for each hand that has no better one yet. */
  #offer(entry: number, open: EntrySet): void {
    const later = this.#worths[without(entry, open)];
    const points = this.#points[entry];
    const bestWorth = this.#bestWorth;
    for (let hand = this.#hands.firstFull; hand < points.length; hand++) {
      if (points[hand] + later <= bestWorth[hand]) continue;
      bestWorth[hand] = points[hand] + later;
      this.#bestEntry[hand] = entry;
    }
  }
}

function has(entry: number, set: EntrySet): boolean {
  return (set & 1 << entry) !== 0;
}

function without(entry: number, set: EntrySet): EntrySet {
  return set & ~(1 << entry);
}
