/**
 * Recognises a hand-written shuffle, by trying each usual way on it.
 *
 * @module
 */

import { sharedStart } from "../transcript/match.ts";
import { type Draw, FINEST, nextState, USUAL_SEED } from "../transcript/run.ts";
import { burstsOf, countOf, isDeal, isRaw, nameOfBurst } from "./choices.ts";
import { type Shuffle, shufflesIn, upTo } from "./decks.ts";
import { movers } from "./influence.ts";
import { Gauge, type Reader } from "./measure.ts";
import { TextLine } from "./page.ts";
import type { Change, Rerunner, Trace } from "./trace.ts";

/** Shorter shuffles need no help, and longer bursts are simulations. */
const [MIN_DRAWS, MAX_DRAWS] = [3, 5000];

/** Looks at each new burst of draws, and gives the run with its decks as decks. */
export async function findShuffles(
  rerunner: Rerunner,
  trace: Trace,
  sizes: readonly number[],
): Promise<Trace> {
  let found = false;
  let looks = 0;
  for (const burst of burstsOf(trace.run.draws)) {
    const name = nameOfBurst(burst);
    const isNew = !rerunner.shuffles.has(name) && !isDeal(burst[0]);
    if (!isNew || burst.length < MIN_DRAWS || burst.length > MAX_DRAWS) {
      continue;
    }
    if (++looks > 4) break;
    const shuffle = await recognise(rerunner, trace, burst, sizes);
    rerunner.shuffles.set(name, shuffle);
    found ||= shuffle !== undefined;
  }
  return found ? rerunner.adopt(trace.run, trace.given) : trace;
}

async function recognise(
  rerunner: Rerunner,
  base: Trace,
  burst: readonly Draw[],
  sizes: readonly number[],
): Promise<Shuffle | undefined> {
  const asked = burst.map(({ asked }) => countOf(asked));
  const possibleFor = (size: number): Shuffle[] =>
    shufflesIn(burst.length, [size, ...sizes, 52]).filter(({ counts }) =>
      asked.every((count, n) => count === FINEST || count === counts[n])
    );
  if (possibleFor(asked[0]).length === 0) return undefined;

  let state = USUAL_SEED;
  const random = (): number => state = nextState(state);
  const textWith = async (
    outcome: (n: number) => Change[1],
  ): Promise<string> => {
    const changes = burst.map((
      { stretch, ordinal },
      n,
    ): Change => [{ stretch, ordinal }, outcome(n)]);
    const { run } = await rerunner.vary(base, changes);
    // A loop that draws until it has enough is no shuffle.
    const isAlike = burstsOf(run.draws).some((each) =>
      nameOfBurst(each) === nameOfBurst(burst)
    );
    return isAlike ? run.output.join("\n") : "";
  };

  const free: string[] = [];
  for (const _ of upTo(4)) {
    free.push(await textWith(() => ({ index: random(), count: FINEST })));
  }
  if (free.includes("") || new Set(free).size === 1) return undefined;
  const start = Math.min(...free.map((text) => sharedStart(text, free[0])));
  if (
    isDice(await textWith(() => ({ index: 0, count: FINEST })), free, start)
  ) return undefined;

  const text = base.run.output.join("\n");
  const choices = burst.map((draw) => base.at(draw)!);
  const mattering = movers(
    rerunner,
    base,
    choices,
    ({ run }) => run.output.join("\n") !== text,
  );
  if ((await mattering.next()).done || (await mattering.next()).done) {
    return undefined;
  }

  const ordered = (
    shuffle: Shuffle,
    order: readonly number[],
  ): Promise<string> => {
    const indexes = shuffle.indexesFor(order);
    return textWith((n) => ({ index: indexes[n], count: shuffle.counts[n] }));
  };

  /** Gives what is printed with some items in some places, and the rest anyhow. */
  const dealt = (
    shuffle: Shuffle,
    ...fixed: [place: number, item: number][]
  ): Promise<string> => {
    const keys = upTo(shuffle.size).map(random);
    const order = upTo(shuffle.size).sort((a, b) => keys[a] - keys[b]);
    for (const [place, item] of fixed) {
      order[order.indexOf(item)] = order[place];
      order[place] = item;
    }
    return ordered(shuffle, order);
  };

  // An item is known by the tokens that come with it, or by what shows first.
  const signsOf = (text: string): Set<string> =>
    new Set([
      `first ${text[start]}`,
      ...new TextLine(text).tokens.map(({ text }) => text),
    ]);
  const always = free.map(signsOf).reduce((all, signs) =>
    all.intersection(signs)
  );

  /** Says whether other draws that a shuffle would take alike are taken alike. */
  const cutsAs = async (shuffle: Shuffle): Promise<boolean> => {
    const { counts } = shuffle;
    const indexes = counts.map((count) => random() % count);
    const text = await textWith((n) => ({
      index: indexes[n],
      count: counts[n],
    }));
    const same = shuffle.indexesFor(shuffle.orderFrom(indexes));
    const isOther = same.some((index, n) => index !== indexes[n]);
    if (
      isOther &&
      await textWith((n) => ({ index: same[n], count: counts[n] })) !== text
    ) return false;
    if (typeof burst[0].asked !== "string" || counts[0] === FINEST) return true;

    const isAlike = async (index: (n: number) => number): Promise<boolean> =>
      await textWith((n) => ({
        index: Math.floor(index(n)),
        count: FINEST,
      })) === text;
    const along = (share: number) => (n: number): number =>
      (indexes[n] + share) / counts[n] * FINEST;
    return isRaw(burst[0].asked) &&
        await isAlike((n) => indexes[n] + counts[n] * 1009) ||
      await isAlike(along(0.02)) && await isAlike(along(0.98));
  };

  // A few draws may be a deal, whose first is among all the cards.
  const whole: Reader = ({ run }) => ({
    text: run.output.join("\n"),
    sure: true,
  });
  const grid = burst.length < 20
    ? await new Gauge(rerunner, base, choices[0]).grid(whole, [
      asked[0],
      ...sizes,
    ])
    : undefined;

  let best: { shuffle: Shuffle; doubts: number } | undefined;
  for (const shuffle of possibleFor(grid?.cells ?? asked[0])) {
    let isCut = true;
    for (let tried = 0; tried < 60 && isCut; tried += burst.length) {
      isCut = await cutsAs(shuffle);
    }
    if (!isCut) continue;
    const last = shuffle.size - 1;
    const items = [0, last, last >> 1];
    for (const [top, next] of [[0, 1], [last, last - 1]]) {
      // The item on top must show, whatever lies beneath it.
      const cards: string[][] = [];
      for (const item of items) {
        let signs = signsOf(await dealt(shuffle, [top, item])).difference(
          always,
        );
        for (let n = 0; n < 5 && signs.size > 0; n++) {
          signs = signs.intersection(
            signsOf(await dealt(shuffle, [top, item])),
          );
        }
        if (signs.size === 0) break;
        cards.push([...signs]);
      }
      const isOwn = (sign: string): boolean =>
        !cards.every((card) => card.includes(sign));
      if (
        cards.length < items.length || !cards.every((card) => card.some(isOwn))
      ) continue;

      // Several ways agree on the top item. Only the right one knows the next,
      let doubts = 0;
      for (const [n, item] of items.entries()) {
        for (const above of [1, last - 1].filter((above) => above !== item)) {
          const signs = signsOf(
            await dealt(shuffle, [top, above], [next, item]),
          );
          if (
            !cards[n].every((sign) =>
              sign.startsWith("first ") || signs.has(sign)
            )
          ) doubts += 100;
        }
      }
      // and can swap two without moving the rest.
      const plain = upTo(shuffle.size);
      const text = await ordered(shuffle, plain);
      for (const place of new Set([0, 1, last >> 1, last - 1, last])) {
        const swapped = await ordered(
          shuffle,
          plain.with(top, place).with(place, top),
        );
        doubts += wordsApart(text, swapped);
      }
      if (!best || doubts < best.doubts) best = { shuffle, doubts };
      break;
    }
  }
  return best?.shuffle;
}

/** Counts the tokens, or in one long token the letters, that two texts differ in. */
function wordsApart(a: string, b: string): number {
  const [ours, theirs] = [a, b].map((text) => new TextLine(text).tokens);
  const apart = ours.filter(({ text }, n) => text !== theirs[n]?.text).length;
  return Math.min(
    10,
    apart === 1
      ? [...a].filter((letter, n) => letter !== b[n]).length / 2
      : apart,
  );
}

/** Dice that all get one outcome all show one value. Cards do not. */
function isDice(
  alike: string,
  free: readonly string[],
  start: number,
): boolean {
  const [tokens, ...others] = [alike, ...free].map((text) =>
    new TextLine(text.slice(Math.max(0, start - 20), start + 400)).tokens.map((
      { text },
    ) => text)
  );
  const varying = tokens.filter((_, n) =>
    others.some((each) => each[n] !== others[0][n])
  ).slice(0, 5);
  return varying.length > 1 && new Set(varying).size === 1;
}
