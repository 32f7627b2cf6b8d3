/**
 * Reads one die of a sorted hand, where changing it moves the others along.
 *
 * @module
 */

import { otherwise } from "./influence.ts";
import { isWhole, type Page, type PageSpot, type SpotText } from "./page.ts";
import type { DrawChange, Rerunner, Trace } from "./trace.ts";

/** The most numbers that count as a hand. */
const MAX_HAND = 30;

/**
 * Lists the spots of the numbers around this one that have the same text between
 * them, across a line or down the page. Gives none unless they are in order.
 */
export function handAround(page: Page, spot: PageSpot): PageSpot[] {
  const lines = page.lines(spot.stretch);
  const line = lines[spot.row];
  const at = line.tokenAt(spot.start);
  const { tokens } = line;

  const across = (step: number) => (n: number): PageSpot | undefined => {
    const [to, from] = [at + n * step, at + (n - Math.sign(n)) * step];
    const between = tokens.slice(
      Math.max(0, Math.min(to, from) + 1),
      Math.max(to, from),
    );
    const isParted = between.every(({ text }) =>
      /^([^\p{L}\d=]|and)$/u.test(text)
    );
    // The 1 of "Roll 1: 4" is a label.
    const isLabel = between.length === 1 && /[:.)]/.test(between[0].text);
    return isWhole(tokens[to]?.text) && isParted && !isLabel
      ? { ...spot, ...tokens[to] }
      : undefined;
  };
  const down = (n: number): PageSpot | undefined => {
    const other = lines[spot.row + n];
    return other?.shape === line.shape && isWhole(other.tokens[at]?.text)
      ? { ...spot, row: spot.row + n, ...other.tokens[at] }
      : undefined;
  };

  for (const neighbour of [across(1), across(2), across(3), down]) {
    let first = 0;
    while (first > -MAX_HAND && neighbour(first - 1)) first--;
    const hand: PageSpot[] = [];
    while (hand.length < MAX_HAND && neighbour(first + hand.length)) {
      hand.push(neighbour(first + hand.length)!);
    }
    if (hand.length > 1 && isSorted(hand.map((each) => page.textAt(each)))) {
      return hand;
    }
  }
  return [];
}

/** Gives the hand around a spot, unless other dice show its order to be luck. */
export async function sortedHandAt(
  rerunner: Rerunner,
  base: Trace,
  spot: PageSpot,
): Promise<PageSpot[]> {
  const hand = handAround(base.page, spot);
  if (hand.length === 0) return hand;
  const hands = [hand.map((each) => base.page.textAt(each))];
  const choices = base.before(hand.at(-1)!).slice(-2 * MAX_HAND);
  const handWith = async (
    changes: DrawChange[],
  ): Promise<(string | undefined)[]> => {
    const { page } = await rerunner.vary(base, changes, spot.stretch);
    return hand.map((each) => page.read(base.page, each)?.text);
  };
  // What is drawn after the first number is printed cannot have been sorted with it.
  const late = choices.filter((choice) => !base.isBefore(choice, hand[0]));
  for (const way of late.length > 0 ? [1, 2] : []) {
    if (`${await handWith(otherwise(late, way))}` !== `${hands[0]}`) return [];
  }
  for (const way of [0, 3, 4, 5, 6, 7]) {
    const now = await handWith(otherwise(choices, way));
    if (now.every(isWhole)) hands.push(now);
    if (!isSorted(...hands)) return [];
  }
  return hand;
}

/** Gives the number that has joined a hand in place of the one at `spot`. */
export function readInHand(
  base: Page,
  hand: readonly PageSpot[],
  spot: PageSpot,
  other: Page,
): SpotText | undefined {
  const now = hand.map((each) => other.read(base, each)?.text);
  if (!now.every(isWhole) || !isSorted(now)) return undefined;
  for (const each of hand) {
    if (each.row === spot.row && each.start === spot.start) continue;
    const at = now.indexOf(base.textAt(each));
    if (at === -1) return undefined;
    now.splice(at, 1);
  }
  return { ...spot, text: now[0], sure: true, handSize: hand.length };
}

/** Says whether some hands all rise, or all fall. */
function isSorted(...hands: (readonly string[])[]): boolean {
  const steps = hands.flatMap((hand) =>
    hand.slice(1).map((each, n) => +each - +hand[n])
  );
  return steps.every((step) => step >= 0) || steps.every((step) => step <= 0);
}
