/**
 * Recognises a hand-written shuffle, by trying each usual way on it.
 *
 * @module
 */

import { sharedStart } from "../transcript/match.ts";
import { type Draw, FINEST, type Outcome } from "../transcript/run.ts";
import { burstsOf, countOf, isDeal, isRaw, nameOfBurst } from "./choices.ts";
import { type Shuffle, shufflesIn, upTo } from "./decks.ts";
import { generator } from "./grid.ts";
import { firstMovers } from "./influence.ts";
import { Gauge, wholeText } from "./measure.ts";
import { TextLine } from "./page.ts";
import type { DrawChange, Rerunner, Trace } from "./trace.ts";

/** Shorter shuffles need no help, and longer bursts are simulations. */
const [MIN_DRAWS, MAX_DRAWS] = [3, 5000];

/** How many bursts of one run are looked at. */
const MAX_LOOKS = 4;

/** Looks at each new burst of draws, and gives the run with its decks as decks. */
export async function findShuffles(
  rerunner: Rerunner,
  trace: Trace,
  sizes: readonly number[],
): Promise<Trace> {
  let [found, looks] = [false, 0];
  for (const burst of burstsOf(trace.run.draws)) {
    const name = nameOfBurst(burst);
    const isNew = !rerunner.shuffles.has(name) && !isDeal(burst[0]);
    const fits = MIN_DRAWS <= burst.length && burst.length <= MAX_DRAWS;
    if (!isNew || !fits || ++looks > MAX_LOOKS) continue;
    const shuffle = await new Burst(rerunner, trace, burst).recognise(sizes);
    rerunner.shuffles.set(name, shuffle);
    found ||= shuffle !== undefined;
  }
  return found ? rerunner.adopt(trace.run, trace.given) : trace;
}

/** Some draws that may be a shuffle, and the experiments that tell which. */
class Burst {
  readonly #random = generator();
  /** What is printed after a few shuffles at random, and where those first differ. */
  readonly #free: string[] = [];
  #start = 0;

  constructor(
    readonly rerunner: Rerunner,
    readonly base: Trace,
    readonly draws: readonly Draw[],
  ) {}

  /** `sizes` are likely sizes of the deck. */
  async recognise(sizes: readonly number[]): Promise<Shuffle | undefined> {
    const { rerunner, base, draws } = this;
    const asked = draws.map(({ asked }) => countOf(asked));
    const possibleFor = (size: number): Shuffle[] =>
      shufflesIn(draws.length, [size, ...sizes, 52]).filter(({ counts }) =>
        asked.every((count, n) => count === FINEST || count === counts[n])
      );
    if (possibleFor(asked[0]).length === 0 || !await this.#actsAsCards()) {
      return undefined;
    }

    // A few draws may be a deal, whose first is among all the cards.
    const gauge = new Gauge(rerunner, base, base.at(draws[0])!);
    const grid = draws.length < 20
      ? await gauge.grid(wholeText, [asked[0], ...sizes])
      : undefined;
    let [best, least]: [Shuffle | undefined, number] = [undefined, Infinity];
    for (const shuffle of possibleFor(grid?.cells ?? asked[0])) {
      if (!await this.#cutsAs(shuffle)) continue;
      const last = shuffle.size - 1;
      const doubts = await this.#doubts(shuffle, 0, 1) ??
        await this.#doubts(shuffle, last, last - 1) ?? Infinity;
      if (doubts < least) [best, least] = [shuffle, doubts];
    }
    return best;
  }

  /** Says whether several of the draws change the text, and not as dice would. */
  async #actsAsCards(): Promise<boolean> {
    const { rerunner, base } = this;
    const free = this.#free;
    for (const _ of upTo(4)) free.push(await this.#textAt(this.#random));
    if (free.includes("") || new Set(free).size === 1) return false;
    const start = this.#start = Math.min(
      ...free.map((text) => sharedStart(text, free[0])),
    );

    // Dice that all get one outcome all show one value. Cards do not.
    const [alike, ...others] = [await this.#textAt(() => 0), ...free].map((
      text,
    ) => tokensOf(text.slice(Math.max(0, start - 20), start + 400)));
    const varying = alike.filter((_, n) =>
      others.some((each) => each[n] !== others[0][n])
    );
    if (varying.length > 1 && new Set(varying.slice(0, 5)).size === 1) {
      return false;
    }

    const choices = this.draws.map((draw) => base.at(draw)!);
    const moved = ({ text }: Trace): boolean => text !== base.text;
    return (await firstMovers(rerunner, base, choices, moved, 2)).length === 2;
  }

  /** Says whether other draws that a shuffle would take alike are taken alike. */
  async #cutsAs(shuffle: Shuffle): Promise<boolean> {
    const [{ counts }, [{ asked }]] = [shuffle, this.draws];
    for (let tried = 0; tried < 60; tried += counts.length) {
      const indexes = counts.map((count) => this.#random() % count);
      const text = await this.#textWith((n) => ({
        index: indexes[n],
        count: counts[n],
      }));
      const order = shuffle.orderFrom(indexes);
      const isOther = `${shuffle.indexesFor(order)}` !== `${indexes}`;
      if (isOther && await this.#ordered(shuffle, order) !== text) return false;
      if (typeof asked !== "string" || counts[0] === FINEST) continue;

      const isAlikeAt = async (share: number): Promise<boolean> =>
        await this.#textAt((n) => (indexes[n] + share) / counts[n] * FINEST) ===
          text;
      const isRemainder = isRaw(asked) &&
        await this.#textAt((n) => indexes[n] + counts[n] * 1009) === text;
      if (!isRemainder && !(await isAlikeAt(0.02) && await isAlikeAt(0.98))) {
        return false;
      }
    }
    return true;
  }

  /** Counts what speaks against a way to shuffle, if the item at `top` shows at all. */
  async #doubts(
    shuffle: Shuffle,
    top: number,
    next: number,
  ): Promise<number | undefined> {
    const last = shuffle.size - 1;
    const items = [0, last, last >> 1];
    const always = this.#free.map((text) => this.#signsOf(text))
      .reduce((all, signs) => all.intersection(signs));

    // The item on top must show, whatever lies beneath it.
    const cards: string[][] = [];
    for (const item of items) {
      let signs = (await this.#dealt(shuffle, [top, item])).difference(always);
      for (let n = 0; n < 5 && signs.size > 0; n++) {
        signs = signs.intersection(await this.#dealt(shuffle, [top, item]));
      }
      if (signs.size === 0) return undefined;
      cards.push([...signs]);
    }
    const isOwn = (sign: string): boolean =>
      !cards.every((card) => card.includes(sign));
    if (!cards.every((card) => card.some(isOwn))) return undefined;

    // Several ways agree on the top item. Only the right one knows the next,
    let doubts = 0;
    for (const [n, item] of items.entries()) {
      const tokens = cards[n].filter((sign) => !sign.startsWith("first "));
      for (const above of [1, last - 1].filter((above) => above !== item)) {
        const signs = await this.#dealt(shuffle, [top, above], [next, item]);
        if (!tokens.every((token) => signs.has(token))) doubts += 100;
      }
    }
    // and can swap two without moving the rest.
    const plain = upTo(shuffle.size);
    const text = await this.#ordered(shuffle, plain);
    for (const place of new Set([0, 1, last >> 1, last - 1, last])) {
      const swapped = plain.with(top, place).with(place, top);
      doubts += placesMoved(text, await this.#ordered(shuffle, swapped));
    }
    return doubts;
  }

  /** Gives the signs of what is printed with some items in some places, and the rest anyhow. */
  async #dealt(
    shuffle: Shuffle,
    ...fixed: [place: number, item: number][]
  ): Promise<Set<string>> {
    const keys = upTo(shuffle.size).map(this.#random);
    const order = upTo(shuffle.size).sort((a, b) => keys[a] - keys[b]);
    for (const [place, item] of fixed) {
      order[order.indexOf(item)] = order[place];
      order[place] = item;
    }
    return this.#signsOf(await this.#ordered(shuffle, order));
  }

  /** An item is known by the tokens that come with it, or by what shows first. */
  #signsOf(text: string): Set<string> {
    return new Set([`first ${text[this.#start]}`, ...tokensOf(text)]);
  }

  #ordered(shuffle: Shuffle, order: readonly number[]): Promise<string> {
    const indexes = shuffle.indexesFor(order);
    return this.#textWith((n) => ({
      index: indexes[n],
      count: shuffle.counts[n],
    }));
  }

  #textAt(index: (n: number) => number): Promise<string> {
    return this.#textWith((n) => ({
      index: Math.floor(index(n)),
      count: FINEST,
    }));
  }

  async #textWith(outcome: (n: number) => Outcome): Promise<string> {
    const changes = this.draws.map((draw, n): DrawChange => [draw, outcome(n)]);
    const { run, text } = await this.rerunner.vary(this.base, changes);
    // A loop that draws until it has enough is no shuffle.
    const names = burstsOf(run.draws).map(nameOfBurst);
    return names.includes(nameOfBurst(this.draws)) ? text : "";
  }
}

function tokensOf(text: string): string[] {
  return new TextLine(text).tokens.map((token) => token.text);
}

/** Counts the places at which two texts have other tokens or, in one long token, letters. */
function placesMoved(a: string, b: string): number {
  const apart = (ours: string[], theirs: string[]): number =>
    ours.filter((each, n) => each !== theirs[n]).length;
  const tokens = apart(tokensOf(a), tokensOf(b));
  return Math.min(10, tokens === 1 ? apart([...a], [...b]) / 2 : tokens);
}
