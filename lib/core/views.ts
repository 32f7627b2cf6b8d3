/**
 * Plain data that travels beside a game's words.
 *
 * A screen that draws dice, or a coach that gives advice, needs to know what
 * is going on. Reading it back out of the sentences would break whenever the
 * wording changed, so the facts are handed over too, by a game's extras. Each
 * carries a `kind` that says what it is. A plain terminal ignores them all.
 *
 * @module
 */

/** What a piece of text is about. */
export type View =
  /** Some dice. `kept[i]` is true if die `i` stays as it was. */
  | { kind: "dice"; faces: readonly number[]; kept?: readonly boolean[] }
  /** A score card. */
  | { kind: "card"; rows: readonly CardRow[] }
  /** The reason why an answer was refused. */
  | { kind: "refusal" }
  /** The end of a game, and how it came out: a score, say, or the moves. */
  | { kind: "result"; value: number; rows?: readonly CardRow[] };

/** The face that each die shows. */
export type Faces = readonly number[];

/** One line of a score card. */
export interface CardRow {
  /** The entry's name, such as `Low Straight`. */
  readonly name: string;
  /** What it scored, or `null` while it is still open. */
  readonly points: number | null;
}

/** Where a game stands at a question. Each game declares its own kinds. */
export interface Position {
  /** Which sort of position this is. */
  readonly kind: string;
  /** The facts, which depend on the kind. */
  readonly [fact: string]: unknown;
}
