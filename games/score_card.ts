/**
 * The score card that Crag and Yacht share.
 *
 * The two games have different entries but keep score alike: each round fills
 * one entry, and a filled entry stays filled. So the entries are data that a
 * game hands to the card.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { sum } from "./faces.ts";
 *
 * const card = new ScoreCard({
 *   name: "Tiny",
 *   dice: 2,
 *   rethrows: 0,
 *   cardWidth: 8,
 *   entries: [{ name: "Sum", score: sum }, { name: "Ten", score: () => 10 }],
 * });
 * card.record(1, [3, 4]);
 * assert.equal(
 *   card.toString(),
 *   "--------\n1: Sum 7\n2: Ten -\n--------\nTotal: 7\n--------",
 * );
 * ```
 *
 * @module
 */

import { type Faces, sum } from "./faces.ts";

/** One way to score a throw. The handout calls it a technique. */
export interface Entry {
  /** The name on the card. */
  readonly name: string;
  /** The points for a throw. The order of the dice must not matter. */
  score(faces: Faces): number;
}

/** Everything that makes one score-card game differ from another. */
export interface CardRules {
  /** The game's name. */
  readonly name: string;
  /** How many dice are thrown. */
  readonly dice: number;
  /** How many chances a round gives to throw some of them again. */
  readonly rethrows: number;
  /** How many hyphens make a line across the card. */
  readonly cardWidth: number;
  /** The entries, in card order. There is a round for each. */
  readonly entries: readonly Entry[];
}

/** A card for one game. Entries are numbered from 1, as the player sees them. */
export class ScoreCard {
  /** The game that this card is for. */
  readonly rules: CardRules;

  /** An open entry holds `null`, not 0, because a used entry may score 0. */
  readonly #points: (number | null)[];

  /** Makes an empty card. */
  constructor(rules: CardRules) {
    this.rules = rules;
    this.#points = rules.entries.map(() => null);
  }

  /** Says whether the card has this entry and it is still unused. */
  isOpen(entry: number): boolean {
    return this.#points[entry - 1] === null;
  }

  /** Scores a throw against an open entry, which uses the entry up. */
  record(entry: number, faces: Faces): void {
    if (!this.isOpen(entry)) {
      throw new RangeError(`Entry ${entry} is not open.`);
    }
    this.#points[entry - 1] = this.rules.entries[entry - 1].score(faces);
  }

  /** Adds up the points so far. */
  total(): number {
    return sum(this.#points.map((points) => points ?? 0));
  }

  /** Gives each entry's name and points, with `null` for an open one. */
  rows(): { name: string; points: number | null }[] {
    return this.rules.entries.map((entry, index) => ({
      name: entry.name,
      points: this.#points[index],
    }));
  }

  /** Lays the card out as the handout does, with `-` for an open entry. */
  toString(): string {
    const rule = "-".repeat(this.rules.cardWidth);
    const lines = this.rows().map((row, index) =>
      `${index + 1}: ${row.name} ${row.points ?? "-"}`
    );
    return [rule, ...lines, rule, `Total: ${this.total()}`, rule].join("\n");
  }
}
