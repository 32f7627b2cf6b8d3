/**
 * Turns a run's draws into choices. A draw is a choice among equal chances, and
 * so is each place in a shuffled deck.
 *
 * @module
 */

import {
  type Draw,
  FINEST,
  type Outcome,
  sizeOf,
  valueIn,
} from "../transcript/run.ts";
import { dealing, type Shuffle } from "./decks.ts";

/** Names a choice. One stretch can draw more or less without renaming the next. */
export interface Address {
  readonly stretch: number;
  /** That of its draw, or of the first draw of its shuffle. */
  readonly ordinal: number;
  /** Its place in the deck. */
  readonly place?: number;
  /** For several draws that are taken as one: its digits, the highest first. */
  readonly parts?: readonly {
    readonly ordinal: number;
    readonly outcomes: readonly Outcome[];
  }[];
}

export interface Choice
  extends Address, Pick<Draw, "offset" | "site" | "asked"> {
  readonly key: string;
  /** How many ways it can come out. */
  readonly count: number;
  /** The way that it did. */
  readonly index: number;
  readonly deck?: Deck;
}

/** One shuffle that a run made. */
export interface Deck {
  readonly shuffle: Shuffle;
  readonly order: readonly number[];
  /** Set if the way that it is shuffled was worked out, and so may be wrong. */
  readonly isHandWritten: boolean;
}

/** What is known of the bursts of draws that a program makes, by their names. */
export type Shuffles = Map<string, Shuffle | undefined>;

export function keyOf({ stretch, ordinal, place }: Address): string {
  return `${stretch}:${ordinal}${place === undefined ? "" : `/${place}`}`;
}

/** Says whether a choice is in a deck of which most is dealt, so that it swaps with other places. */
export function isSwapped({ deck }: Choice): boolean {
  return deck !== undefined && deck.order.length * 2 > deck.shuffle.size;
}

/** Says whether two draws were made with nothing printed or typed between. */
export function areTogether(
  a: Pick<Draw, "stretch" | "offset">,
  b: Pick<Draw, "stretch" | "offset">,
): boolean {
  return a.stretch === b.stretch && a.offset === b.offset;
}

/** Gives the outcome of each draw, by its ordinal, that gives a choice an outcome. */
export function partsOf(
  { ordinal, parts }: Address,
  outcome: Outcome,
): [number, Outcome][] {
  if (!parts) return [[ordinal, outcome]];
  let width = parts.reduce((all, { outcomes }) => all * outcomes.length, 1);
  const index = valueIn({ low: 0, high: width - 1 }, outcome);
  return parts.map(({ ordinal, outcomes }) => {
    width /= outcomes.length;
    return [ordinal, outcomes[Math.floor(index / width) % outcomes.length]];
  });
}

export function countOf(asked: Draw["asked"]): number {
  return typeof asked === "string" ? FINEST : sizeOf(asked);
}

/** Says whether a call gives an integer of any size, to take a remainder of. */
export function isRaw(asked: Draw["asked"]): boolean {
  return asked === "integer" || asked === "signed";
}

/** Gives the way that a call comes out for an outcome, as the shims do. */
export function indexOf(asked: Draw["asked"], outcome: Outcome): number {
  const { index, count } = outcome;
  if (!isRaw(asked)) {
    return valueIn({ low: 0, high: countOf(asked) - 1 }, outcome);
  }
  const lap = Math.trunc((index + 0.5) / count * Math.floor(FINEST / count));
  return lap * count + index;
}

/** Cuts draws into bursts: those that one loop made with nothing printed between. */
export function burstsOf(draws: readonly Draw[]): Draw[][] {
  const bursts: Draw[][] = [];
  for (let start = 0, end = 1; start < draws.length; start = end++) {
    const first = draws[start];
    // A loop may draw on two lines by turns.
    const period = draws[start + 2]?.site === first.site && !isDeal(first)
      ? 2
      : 1;
    for (; end < draws.length; end++) {
      const { stretch, offset, site, asked } = draws[end];
      const goesOn = stretch === first.stretch && offset === first.offset &&
        site === draws[start + (end - start) % period].site &&
        isDeal(draws[end]) === isDeal(first) &&
        (!isDeal(first) ||
          countOf(asked) === countOf(first.asked) - end + start);
      if (!goesOn) break;
    }
    bursts.push(draws.slice(start, end));
  }
  return bursts;
}

export function isDeal({ asked }: Pick<Draw, "asked">): boolean {
  return typeof asked !== "string" && asked.deal === true;
}

export function nameOfBurst(burst: readonly Draw[]): string {
  return `${burst[0].site} ${countOf(burst[0].asked)} ${burst.length}`;
}

/** Turns draws into choices, with the draws of each known shuffle as its places. */
export function choicesOf(draws: readonly Draw[], known: Shuffles): Choice[] {
  return burstsOf(draws).flatMap((burst): Choice[] => {
    const [first] = burst;
    const shuffle = isDeal(first)
      ? dealing(countOf(first.asked), burst.length)
      : known.get(nameOfBurst(burst));
    if (!shuffle) {
      return burst.map(({ stretch, ordinal, offset, site, asked, outcome }) => {
        const [count, index] = [countOf(asked), indexOf(asked, outcome)];
        const key = keyOf({ stretch, ordinal });
        return { stretch, ordinal, offset, site, asked, key, count, index };
      });
    }
    const order = shuffle.orderFrom(burst.map(({ asked, outcome }, n) => {
      const count = shuffle.counts[n];
      return isRaw(asked)
        ? indexOf(asked, outcome) % count
        : valueIn({ low: 0, high: count - 1 }, outcome);
    }));
    const deck = { shuffle, order, isHandWritten: !isDeal(first) };
    const count = shuffle.size;
    const asked = { low: 0, high: count - 1, deal: true as const };
    return order.map((index, place) => {
      const key = keyOf({ ...first, place });
      return { ...first, asked, place, deck, key, count, index };
    });
  });
}
