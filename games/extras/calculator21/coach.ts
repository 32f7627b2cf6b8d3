/**
 * The coach for Calculator 21.
 *
 * Adding and subtracting are mirror images, so all that matters is the distance
 * from 21. The moves to go from a distance are one, plus the average over all
 * throws of the moves to go after the best choice. Since a game can return to a
 * distance, we start from a guess and improve it until it settles.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(movesToGo(0).toFixed(2), "7.05");
 * assert.equal(movesToGo(21), 0);
 * ```
 *
 * @module
 */

import { type Coach, lowestFirst } from "../../../lib/coach/coach.ts";
import { diceFlag, numberFlag } from "../../../lib/coach/hint_flags.ts";
import { settle } from "../../../lib/solver/settle.ts";
import { UserError } from "../../../lib/user_error.ts";
import { applyMove, type Move, TARGET } from "../../calculator21.ts";
import { SIDES } from "../../die.ts";
import { type Faces, sum } from "../../faces.ts";
import type { Calculator21Position } from "./game.ts";

/** Lists the moves that a throw allows. */
function movesWith(faces: Faces): Move[] {
  return faces.flatMap((face) => [
    { operator: "+", face },
    { operator: "-", face },
  ]);
}

const FACES = Array.from({ length: SIDES }, (_, side) => side + 1);

/** For each throw of two dice, the moves that it allows. */
const THROWS = FACES.flatMap((a) => FACES.map((b) => movesWith([a, b])));

/** The moves to go from each distance, as far out as has been needed. */
let known: number[] = [];

/** Gives the average number of moves that perfect play needs from a total. */
export function movesToGo(total: number): number {
  const distance = Math.abs(TARGET - total);
  if (distance >= known.length) known = solveUpTo(2 * (distance + TARGET));
  return known[distance];
}

/** Moves past `limit` are left out: so far from 21, moving away never helps. */
function solveUpTo(limit: number): number[] {
  return settle(new Array(limit + 1).fill(0), (estimates) => {
    const better = [...estimates];
    const from = (total: number): number =>
      better[Math.abs(TARGET - total)] ?? Infinity;
    for (let distance = 1; distance <= limit; distance++) {
      const best = THROWS.map((moves) =>
        Math.min(
          ...moves.map((move) => from(applyMove(TARGET - distance, move))),
        )
      );
      better[distance] = 1 + sum(best) / best.length;
    }
    return better;
  });
}

function amount(moves: number): string {
  return moves.toFixed(2);
}

/** Its `expected` is the moves to go, this one included. */
export const COACH: Coach<Calculator21Position> = {
  covers: ({ kind }) => kind === "calculator21",
  choices: ({ total, faces }) =>
    lowestFirst(
      movesWith(faces).map((move) => ({
        action: `${move.operator} ${move.face}`,
        expected: 1 + movesToGo(applyMove(total, move)),
        detail: `makes ${applyMove(total, move)}`,
        answers: [`${move.operator} ${move.face}`],
      })),
    ),
  measure: "the moves to go, on average",
  amount,
  unit: "moves",

  situation: ({ total, faces }) => `On ${total}, with ${faces.join(" and ")}`,
  verdict(_first, moves, cost): string[] {
    const luck = moves - (movesToGo(0) + cost);
    return [
      `Perfect play averages ${
        amount(movesToGo(0))
      } moves, and you took ${moves}.`,
      `Your decisions added ${amount(cost)}, and luck ${
        luck < 0 ? "saved you" : "added"
      } ${amount(Math.abs(luck))}.`,
    ];
  },

  hint: {
    example: '--dice "4 5" --total 17',
    flags: {
      dice: { value: "FACES", help: "The dice on the table" },
      total: { value: "N", help: "The total so far (0)" },
    },
    position(flags): Calculator21Position {
      const total = numberFlag(flags, "total", [-500, 500], 0);
      if (total === TARGET) {
        throw new UserError("On 21 the game is already won.");
      }
      return { kind: "calculator21", total, faces: diceFlag(flags, 2) };
    },
  },
};
