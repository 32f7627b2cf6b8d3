/**
 * Decides when one program's runs have gone on too long. It remembers where
 * they stuck, so that one loop does not cost the whole limit in every run.
 *
 * @module
 */

import type { Ending } from "../transcript/run.ts";
import { unjudged } from "./machine.ts";
import { allowance, type Timer, TIMERS, type Times } from "./watchdog.ts";

/** How many runs must use up a limit in one place before any is cut short. */
const HITS = 2;

/** How much of the limit they must spend there, or they were only slow. */
const STUCK_SHARE = 0.5;

/** A later run gets this share of the limit there, and this many seconds at least. */
const [PATIENCE, LEAST_PATIENCE] = [0.05, 0.25];

/** Hears where a run is and what it has used, and may give it its ending. */
export type Referee = (place: string, used: Times) => Ending | undefined;

const NO_TIME: Times = { processor: 0, clock: 0 };

export class Timekeeper {
  readonly #hits = new Map<string, number>();
  /** The most that a run has used and still ended by itself. */
  readonly #slowest = { ...NO_TIME };
  /** The same of the latest run, unless it was stopped. */
  #latest = NO_TIME;

  /**
   * Says whether a run has printed too much, in `all` or `since` its last answer.
   * It must then be stopped.
   */
  isFlood(
    limit: number,
    all: number,
    since: number,
    answer: () => string,
  ): boolean {
    if (all <= limit && since <= limit * PATIENCE) return false;
    const key = `output ${answer()}`;
    const hits = this.#hits.get(key) ?? 0;
    if (since >= limit * STUCK_SHARE && all > limit) {
      this.#hits.set(key, hits + 1);
    }
    return all > limit || hits >= HITS;
  }

  /** Gives the referee of the next run, which has so many seconds. */
  referee(seconds: number): Referee {
    const allowed = allowance(seconds);
    const slowest = this.#slowest;
    for (const timer of TIMERS) {
      slowest[timer] = Math.max(slowest[timer], this.#latest[timer]);
    }
    let arrival: { place: string; used: Times } | undefined;

    return (place, used) => {
      if (arrival?.place !== place) arrival = { place, used };
      for (const timer of TIMERS) {
        const limit = allowed[timer];
        const stay = used[timer] - arrival.used[timer];
        const key = `${timer} ${seconds} ${place}`;
        const hits = this.#hits.get(key) ?? 0;
        // A program that has been slow and got there in the end may do so again.
        const patience = [limit * PATIENCE, LEAST_PATIENCE, 2 * slowest[timer]];
        const isEarly = used[timer] < limit;
        if (isEarly && (hits < HITS || stay < Math.max(...patience))) continue;
        if (stay >= limit * STUCK_SHARE) this.#hits.set(key, hits + 1);
        this.#latest = NO_TIME;
        return endingAt(timer, limit, isEarly);
      }
      this.#latest = used;
      return undefined;
    };
  }
}

function endingAt(timer: Timer, seconds: number, isEarly: boolean): Ending {
  const what = isEarly
    ? `The program stopped answering where ${HITS} earlier runs were still going after ${seconds} s, so it was stopped.`
    : `The program was still running after ${seconds} s, so it was stopped.`;
  return timer === "processor"
    ? { kind: "limit", cause: `${what} Is it stuck in a loop?`, isLoop: true }
    : unjudged(
      `${what} It did little work: it may be waiting for something, or the machine may be too busy.`,
    );
}
