/**
 * The score card that Crag and Yacht share.
 *
 * The two games have different entries but keep score alike: each round fills
 * one entry, and a filled entry stays filled. So each game hands the card its
 * own list of entries. Here is a card for a tiny game with only two:
 *
 * ```example
 * const card = new ScoreCard({
 *   name: "Tiny",
 *   dice: 2,
 *   rethrows: 0,
 *   cardWidth: 4,
 *   entries: [{ name: "Sum", score: sum }, { name: "Ten", score: () => 10 }],
 * });
 * card.record(1, [3, 4]);
 * card.toString() gives "----\n1: Sum 7\n2: Ten -\n----\nTotal: 7\n----"
 * ```
 *
 * @module
 */

import type { Faces } from "./faces.ts";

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

  /**
   * The points in each entry, with entry 1 at index 0. An open entry holds
   * `null`, which means "nothing here", because a used entry may score 0.
   */
  private points: (number | null)[] = [];

  /** Makes a card on which every entry is open. */
  constructor(rules: CardRules) {
    this.rules = rules;
    for (let index = 0; index < rules.entries.length; index++) {
      this.points.push(null);
    }
  }

  /** Says whether the card has this entry and it is still unused. */
  isOpen(entry: number): boolean {
    return this.points[entry - 1] === null;
  }

  /** Scores a throw against an open entry, which uses the entry up. */
  record(entry: number, faces: Faces): void {
    if (!this.isOpen(entry)) {
      throw new RangeError(`Entry ${entry} is not open.`);
    }
    this.points[entry - 1] = this.rules.entries[entry - 1].score(faces);
  }

  /** Adds up the points so far. */
  total(): number {
    let total = 0;
    for (const points of this.points) {
      if (points !== null) {
        total += points;
      }
    }
    return total;
  }

  /** Gives each entry's name and points, with `null` for an open one. */
  rows(): { name: string; points: number | null }[] {
    const rows = [];
    for (let index = 0; index < this.points.length; index++) {
      const name = this.rules.entries[index].name;
      rows.push({ name: name, points: this.points[index] });
    }
    return rows;
  }

  /** Lays the card out as text, with `-` for an open entry. */
  toString(): string {
    const line = "-".repeat(this.rules.cardWidth);
    let text = `${line}\n`;
    let entry = 1;
    for (const row of this.rows()) {
      if (row.points === null) {
        text += `${entry}: ${row.name} -\n`;
      } else {
        text += `${entry}: ${row.name} ${row.points}\n`;
      }
      entry++;
    }
    return `${text}${line}\nTotal: ${this.total()}\n${line}`;
  }
}
