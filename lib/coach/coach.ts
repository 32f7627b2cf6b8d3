/**
 * What a coach is, for any game: something that puts a number on every choice.
 *
 * @module
 */

import type { Position } from "../core/views.ts";

/** One thing that a player could do. */
export interface RatedChoice {
  /** In a few words, such as `keep 4 4`. */
  readonly action: string;
  /** What it leads to on average, if all later play is perfect. */
  readonly expected: number;
  /** Anything more worth saying. */
  readonly detail?: string;
  /** What to type, at this question and those that follow, to do it. */
  readonly answers: readonly string[];
  /** For each die, whether it stays, if the choice is about that. */
  readonly kept?: readonly boolean[];
}

/** The flags that were given to `hint`. */
export type HintFlags = Readonly<Record<string, string | true | undefined>>;

/** Perfect play for one game, whose positions are `P`s. */
export interface Coach<P extends Position = Position> {
  /** Says whether a position is from this game. */
  covers(position: Position): boolean;
  /** Lists every choice, best first. */
  choices(position: P): RatedChoice[];

  /** What `expected` measures, such as `the points to come`. */
  readonly measure: string;
  /** Writes an `expected`, or the difference between two. */
  amount(expected: number): string;
  /** The word that follows an amount in a sentence, if it needs one. */
  readonly unit?: string;
  /** What to say when there is no choice to recommend. */
  readonly noAdvice?: string;
  /** The most that an easy computer gives away in one choice. */
  readonly closeCall?: number;

  /** Reminds a player of a position, in a few words. */
  situation(position: P): string;
  /** Says whose decision it is, if there are several players. */
  player?(position: P): number;
  /** Shares out a result between the odds, the player's mistakes and luck. */
  verdict(first: P, result: number, cost: number): string[];
  /** Sets a choice beside a better one, if the gap between them says too little. */
  contrast?(chosen: RatedChoice, best: RatedChoice): string;

  /** How to describe a position to `hint`. */
  readonly hint: {
    readonly example: string;
    /** For each flag, a name for its value (if it has one) and its meaning. */
    readonly flags: Readonly<Record<string, { value?: string; help: string }>>;
    /** Throws a `UserError` if the position cannot arise. */
    position(flags: HintFlags): P;
  };
}

/** Finds the coach for a position, if it is a decision in some game. */
export function coachFor(
  coaches: readonly Coach[],
  position?: Position,
): Coach | undefined {
  return position && coaches.find((coach) => coach.covers(position));
}

/** Puts the highest `expected` first. */
export function highestFirst(choices: RatedChoice[]): RatedChoice[] {
  return choices.sort((a, b) => b.expected - a.expected);
}

/** Puts the lowest `expected` first. */
export function lowestFirst(choices: RatedChoice[]): RatedChoice[] {
  return choices.sort((a, b) => a.expected - b.expected);
}

/** Names the keeping of some faces. */
export function keeping(faces: readonly number[]): string {
  return `keep ${faces.toSorted().join(" ") || "none"}`;
}
