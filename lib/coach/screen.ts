/**
 * A dialogue with a person on the other end: a terminal, or a web page.
 *
 * @module
 */

import type { Dialogue, Question } from "../core/dialogue.ts";
import type { CardRow, View } from "../core/views.ts";
import type { RatedChoice } from "./coach.ts";

export interface Screen extends Dialogue {
  say(text: string, view?: ScreenView): void;
  /** As for any dialogue, but the person may first ask for a hint. */
  read(question: Question<unknown>, hint?: Hint): Promise<string>;
  /** Shows the computer giving the first of these answers. The rest come next. */
  watch(question: Question<unknown>, answers: readonly string[]): Promise<void>;
}

/** Gives advice on the question in hand, or nothing if it is no decision. */
export type Hint = () => Promise<Advice | undefined>;

export interface Advice {
  readonly text: string;
  /** The best choice, if any is worth making. */
  readonly best?: RatedChoice;
}

export type ScreenView = Exclude<View, { kind: "result" }> | Result;

/** The end of a game, with what a table of players and a coach add to it. */
export type Result = Extract<View, { kind: "result" }> & {
  readonly cards?: readonly PlayersCard[];
  readonly review?: string;
};

/** One of several score cards that lie side by side. */
export interface PlayersCard {
  readonly name: string;
  readonly rows: readonly CardRow[];
}

export function totalOf(rows: readonly CardRow[]): number {
  return rows.reduce((sum, { points }) => sum + (points ?? 0), 0);
}
