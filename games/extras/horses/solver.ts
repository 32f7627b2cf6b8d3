/**
 * Perfect play for Horses, where each player wants only not to lose.
 *
 * A turn ends with one player safe, and the rest start a game that is one
 * smaller; or it ends in a tie, and the same game starts again. So we solve two
 * players, then three, and so on. Within a turn we work backwards from the last
 * seat: each player knows how those after them will answer any score.
 *
 * That leaves the tie, whose worth is the very thing that we are working out.
 * We guess it, solve the turn, and repeat until the answer settles.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const [first, second] = tableFor(2).losing;
 * assert.deepEqual([first.toFixed(2), second.toFixed(2)], ["0.40", "0.60"]);
 * ```
 *
 * @module
 */

import { Go } from "../../../lib/solver/go.ts";
import { Hands } from "../../../lib/solver/hands.ts";
import { settle } from "../../../lib/solver/settle.ts";
import type { Faces } from "../../faces.ts";
import { MAX_ROLLS } from "../../horses/horses.ts";
import { beats, type Score, scoreOf } from "../../horses/horses_player.ts";
import { DICE } from "../../horses/selectable_dice.ts";

/** How a turn stands when the dice reach a seat. Seats count from 0. */
export interface Turn {
  readonly seat: number;
  readonly best: Score;
  /** How many rolls are allowed. */
  readonly limit: number;
  readonly tied: boolean;
}

const OPENING: Turn = {
  seat: 0,
  best: { count: 0, pips: 0 },
  limit: MAX_ROLLS,
  tied: false,
};

/** The chance of each way that a turn can end. */
interface Outlook {
  /** That the player who leads now stays in the lead. */
  leader: number;
  tie: number;
  /** That each seat that has yet to roll wins. */
  readonly seats: number[];
}

const HANDS = new Hands(DICE);

/** The tables for a go of one roll, of two, and of three. Every plan reuses them. */
const GOES = Array.from({ length: MAX_ROLLS }, (_, rethrows) => ({
  go: new Go(HANDS, rethrows),
  stops: Array.from(
    { length: rethrows + 1 },
    () => new Float64Array(HANDS.count),
  ),
}));

/** Every score that a roll can make, and for each hand the index of its own. */
export const SCORES: Score[] = [];
const SCORE_INDEXES = HANDS.faces.map((faces) => {
  if (faces.length < DICE) return 0;
  const score = scoreOf(faces);
  const index = SCORES.findIndex((each) => isSame(each, score));
  return index === -1 ? SCORES.push(score) - 1 : index;
});

/** Says whether two scores tie. */
function isSame(score: Score, other: Score): boolean {
  return !beats(score, other) && !beats(other, score);
}

/** Gives the turn as the next seat finds it, after a go that took `rolls`. */
function after(turn: Turn, score: Score, rolls: number): Turn {
  const seat = turn.seat + 1;
  return beats(score, turn.best)
    ? { seat, best: score, limit: rolls, tied: false }
    : { ...turn, seat, tied: turn.tied || isSame(score, turn.best) };
}

const tables: Table[] = [];

/** Gives the solved game for so many players. */
export function tableFor(players: number): Table {
  return tables[players] ??= new Table(players);
}

/** The game for some number of players. */
export class Table {
  /** Each seat's chance of losing the game, as a turn begins. */
  losing: readonly number[];
  /** The same, for the game with one player fewer. */
  readonly #smaller: readonly number[];
  readonly #outlooks = new Map<number, Outlook>();

  /** Solves the game, and every smaller one. The last player left has lost. */
  constructor(players: number) {
    this.#smaller = players === 2 ? [1] : tableFor(players - 1).losing;
    this.losing = new Array(players).fill(1 / players);
    settle(this.losing, (guess) => {
      this.losing = guess;
      this.#outlooks.clear();
      // Ties only put off the first turn that somebody wins.
      const outlook = this.#outlookFrom(OPENING);
      return guess.map((_, seat) =>
        this.#riskIn({ ...outlook, tie: 0 }, seat) / (1 - outlook.tie)
      );
    });
  }

  /** Gives a player's chance of losing if their go ends on this score. */
  riskOfStopping(turn: Turn, score: Score, rolls: number): number {
    return this.#riskIn(this.#outlookAfter(turn, score, rolls), turn.seat);
  }

  /** Gives their chance of losing for each of some sets of dice to keep. */
  risksOfKeeping(turn: Turn, keeps: readonly Faces[], rolls: number): number[] {
    const go = this.#plan(turn);
    return keeps.map((faces) =>
      1 - go.worthOfKeeping(faces, turn.limit - rolls)
    );
  }

  /** Gives a seat's chance of losing the game, from how this turn may end. */
  #riskIn({ leader, tie, seats }: Outlook, seat: number): number {
    // When an earlier player drops out, this one moves up a seat.
    let risk = tie * this.losing[seat];
    if (seat > 0) risk += leader * this.#smaller[seat - 1];
    for (let winner = 0; winner < seats.length; winner++) {
      if (winner === seat) continue;
      risk += seats[winner] * this.#smaller[winner < seat ? seat - 1 : seat];
    }
    return risk;
  }

  /** Plans a go. Stopping is worth the chance of not losing. */
  #plan(turn: Turn): Go {
    const { go, stops } = GOES[turn.limit - 1];
    const worths = stops.map((_, left) =>
      SCORES.map((score) =>
        left > 0 && !beats(score, turn.best)
          ? -Infinity // Who has not beaten the best score must roll again.
          : 1 - this.riskOfStopping(turn, score, turn.limit - left)
      )
    );
    for (const [left, stop] of stops.entries()) {
      for (let hand = HANDS.firstFull; hand < HANDS.count; hand++) {
        stop[hand] = worths[left][SCORE_INDEXES[hand]];
      }
    }
    go.solve(stops);
    return go;
  }

  #outlookAfter(turn: Turn, score: Score, rolls: number): Outlook {
    const outlook = this.#outlookFrom(after(turn, score, rolls));
    if (!beats(score, turn.best)) return outlook;
    const seats = outlook.seats.with(turn.seat, outlook.leader);
    return { leader: 0, tie: outlook.tie, seats };
  }

  #outlookFrom(turn: Turn): Outlook {
    const { seat, best, limit, tied } = turn;
    // Each fact is one digit of the key.
    const key = 1e4 * seat + 1e3 * best.count + 100 * best.pips + 10 * limit +
      Number(tied);
    if (!this.#outlooks.has(key)) this.#outlooks.set(key, this.#playOn(turn));
    return this.#outlooks.get(key)!;
  }

  /** Averages the outlook over every way that this seat's best go can end. */
  #playOn(turn: Turn): Outlook {
    const seats = this.losing.map(() => 0);
    if (turn.seat === seats.length) {
      return { leader: Number(!turn.tied), tie: Number(turn.tied), seats };
    }

    const chances = Array.from(
      { length: turn.limit },
      () => SCORES.map(() => 0),
    );
    this.#plan(turn).forEachEnding((hand, left, chance) => {
      chances[left][SCORE_INDEXES[hand]] += chance;
    });
    const average = { leader: 0, tie: 0, seats };
    chances.forEach((row, left) =>
      row.forEach((chance, index) => {
        if (chance === 0) return;
        const outlook = this.#outlookAfter(
          turn,
          SCORES[index],
          turn.limit - left,
        );
        average.leader += chance * outlook.leader;
        average.tie += chance * outlook.tie;
        outlook.seats.forEach((each, seat) => seats[seat] += chance * each);
      })
    );
    return average;
  }
}
