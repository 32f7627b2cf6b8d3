/**
 * Finds the draw for one mark that probing could not, by trying each in turn,
 * or says what was seen instead.
 *
 * @module
 */

import { compare } from "../harness/compare.ts";
import type { Failure } from "../harness/failure.ts";
import { type Draw, sizeOf } from "../harness/run.ts";
import type { Mark } from "../harness/transcript.ts";
import type { Lab, Pin, Pins, Setting } from "./lab.ts";
import { FINE } from "./mark_draws.ts";
import { couldBe, ownReading, readingsFor, riskyOutcomes } from "./readings.ts";

/** Why a mark could not be given its value. */
export type Obstacle = Pick<Failure, "kind" | "cause">;

/** How many of the draws before a mark are tried for it. */
const MAX_CANDIDATES = 12;

/** Where a draw is set, from its lowest to its highest, to see what it can make. */
const SWEEP = [0, 0.053, 0.29, 0.47, 0.71, 0.83, 1];

/** Pins one mark, given that all before it are pinned. */
export async function trial(
  lab: Lab,
  pins: Pins,
  mark: Mark,
): Promise<Pin | Obstacle> {
  const draws = lab.unclaimed(pins, mark.stretch).slice(-MAX_CANDIDATES);
  if (draws.length === 0) {
    return notLinedUp(
      pins.size === 0
        ? "the program made no random call that can be scripted."
        : "the program made no new random call for this draw. Was it thrown again?",
    );
  }
  const pin = mark.hidden
    ? await tryHidden(lab, pins, mark, draws)
    : await tryShown(lab, pins, mark, draws);
  return pin ?? wrongSize(mark, draws) ??
    await measure(lab, pins, mark);
}

/** A hidden draw shows only in its effects, so the best gets furthest. */
async function tryHidden(
  lab: Lab,
  pins: Pins,
  mark: Mark,
  draws: Draw[],
): Promise<Pin | undefined> {
  const later = lab.transcript.marks.filter((each) => !pins.has(each));
  const unclaimed = lab.unclaimed(pins);
  let [best, furthest]: [Pin | undefined, number] = [undefined, 0];
  for (const draw of draws.filter((draw) => couldBe(draw, mark))) {
    // The marks after it take the draws after it, since they may act together.
    const following = unclaimed.slice(unclaimed.indexOf(draw));
    const guess = new Map(pins);
    for (const [n, each] of later.slice(0, following.length).entries()) {
      guess.set(each, { ...following[n], reading: ownReading(each) });
    }
    let reached = Infinity;
    for (const filler of [0, 1] as const) {
      const run = await lab.run(guess, [], filler);
      const line = compare(lab.transcript, run, lab.tolerate)?.line;
      reached = Math.min(reached, line ?? Infinity);
    }
    if (reached > furthest) [best, furthest] = [guess.get(mark), reached];
    if (reached === Infinity) break;
  }
  return best;
}

async function tryShown(
  lab: Lab,
  pins: Pins,
  mark: Mark,
  draws: Draw[],
): Promise<Pin | Obstacle | undefined> {
  for (const draw of draws.toReversed()) {
    for (const reading of readingsFor(mark, draw)) {
      const pin = { stretch: draw.stretch, ordinal: draw.ordinal, reading };
      const tried = new Map(pins).set(mark, pin);
      const shows = async (filler: 0 | 1, settings: Setting[] = []) =>
        lab.shownIn(await lab.run(tried, settings, filler)).get(mark);
      if (await shows(0) !== mark.value || await shows(1) !== mark.value) {
        continue;
      }

      for (const outcomes of riskyOutcomes(mark, reading)) {
        const value = await shows(0, [[pin, outcomes]]) ?? NaN;
        if (value >= mark.low && value <= mark.high) continue;
        const what = Number.isNaN(value) ? "go wrong" : `come out as ${value}`;
        return wrongRange(`This number can ${what}`, mark);
      }
      return pin;
    }
  }
  return undefined;
}

function wrongSize(mark: Mark, draws: Draw[]): Obstacle | undefined {
  const draw = draws.at(-1)!;
  if (typeof draw.asked === "string" || couldBe(draw, mark)) return undefined;
  // A shuffle asks for many sizes, and a library's seed for a vast one.
  const asked = draw.asked;
  const alike = draws.every((each) =>
    each.stretch < draw.stretch || couldBe(each, asked)
  );
  if (!alike || sizeOf(asked) >= 2 ** 32) return undefined;
  const needed = mark.low === 1 && mark.high === 6
    ? "a die has 6"
    : `${mark.low}..${mark.high} has ${sizeOf(mark)}`;
  const cause = `The program asked for one of ${
    sizeOf(draw.asked)
  } values, but ${needed}.`;
  return { kind: "wrong-range", cause };
}

/** Sees how low and how high the number at a mark can go. */
async function measure(lab: Lab, pins: Pins, mark: Mark): Promise<Obstacle> {
  const sweep = async (draws: Draw[]): Promise<number[]> => {
    const values = [];
    for (const share of SWEEP) {
      const outcome = { index: Math.floor(share * (FINE - 1)), count: FINE };
      const settings = draws.map((draw): Setting => [draw, [outcome]]);
      values.push(lab.shownIn(await lab.run(pins, settings)).get(mark) ?? NaN);
    }
    return values;
  };
  const free = lab.unclaimed(pins, mark.stretch);
  const own = await sweep(free);
  // A wrong range garbles a probe, so another mark may hold this one's draw.
  const nearby = lab.unclaimed(new Map())
    .filter(({ stretch }) => stretch === mark.stretch);
  for (const values of [own, await sweep([...free, ...nearby])]) {
    const [low, high] = [values[0], values.at(-1)!];
    const between = values.every((value) => !(value < low || value > high));
    if (!(low < high) || !between) continue;
    if (low === mark.low && high === mark.high) continue;
    const seen = `This number came out as ${low} and ${high} at its extremes`;
    return wrongRange(seen, mark);
  }
  return notLinedUp(
    own.every((value) => value === own[0])
      ? "no random call changes this number. Was it thrown, and is it shown in the right place?"
      : "this number is not simply one random call of its own. Is it shuffled, scaled twice, or made from the clock or another die?",
  );
}

export function wrongRange(seen: string, { low, high }: Mark): Obstacle {
  const cause = `${seen}, but it should run from ${low} to ${high}.`;
  return { kind: "wrong-range", cause };
}

export function notLinedUp(reason: string): Obstacle {
  const cause = `The dice could not be lined up: ${reason}`;
  return { kind: "not-lined-up", cause };
}
