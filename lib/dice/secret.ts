/**
 * Finds out whether a hidden draw is a number to be guessed, by seeing whether
 * the program's answer moves with what is typed.
 *
 * @module
 */

import { cellOf, edgeBetween, type Grid, outcomeIn } from "./grid.ts";
import { Gauge, type Reader } from "./measure.ts";
import { isWhole } from "./page.ts";
import type { Trace } from "./trace.ts";

/** How many of the numbers typed after a draw are tried as guesses at it. */
const MAX_GUESSES = 4;

/** Gives nothing if it is no secret, and its lowest value if that can be told. */
export async function asSecret(
  gauge: Gauge,
  grid: Grid,
): Promise<{ low?: number } | undefined> {
  const { rerunner, base, choice } = gauge;
  const [own, last] = [cellOf(grid, choice), grid.cells - 1];

  const tryGuess = async (
    at: number,
    guess: number,
    mayMove: boolean,
  ): Promise<{ low?: number } | undefined> => {
    const reply = async (typed: number, cell: number): Promise<string> => {
      const other = rerunner.endingWith(at, `${typed}`);
      return replyIn(
        await other.vary(base, [[choice, outcomeIn(grid, cell)]]),
        at,
      );
    };
    const lowest = await reply(guess, 0);
    const isLow = async (cell: number): Promise<boolean> =>
      await reply(guess, cell) === lowest;
    let edge: number | undefined;
    // With only "right" and "wrong", the two ends are alike.
    for (const cell of new Set([last, own, guess - 1, guess])) {
      if (cell < 1 || cell > last || await isLow(cell)) continue;
      edge = await edgeBetween(0, cell, isLow);
      break;
    }
    if (edge === undefined) return undefined;

    const next = await reply(guess, edge + 1);
    const step = edge + 2 <= last ? 1 : -1;
    const follows = await reply(guess + step, edge + 1 + step) === next &&
      await reply(guess + step, edge + 1) !== next;
    if (!follows) return undefined;
    if (edge > 0 && edge + 2 <= last) {
      const isExact = await reply(guess, edge + 2) !== next;
      return { low: isExact ? guess - edge - 1 : undefined };
    }
    // A guess at either end has a neighbour on one side only.
    return mayMove && await tryGuess(at, guess + 2 * step, false) || {};
  };

  for (
    const at of numbersTyped(gauge, choice.stretch - 1).slice(0, MAX_GUESSES)
  ) {
    const secret = await tryGuess(at, Number(rerunner.script.inputs[at]), true);
    if (secret) return secret;
  }
  return undefined;
}

/**
 * Counts the values of a secret that is so far below every guess as to make no
 * difference to the run. It types a guess of its own, just above `low`.
 */
export async function sizeOfSmallSecret(
  gauge: Gauge,
  low: number,
): Promise<number | undefined> {
  const [at] = numbersTyped(gauge, gauge.choice.stretch);
  if (at === undefined) return undefined;
  const rerunner = gauge.rerunner.endingWith(at, `${low + 1}`);
  const own = new Gauge(
    rerunner,
    await rerunner.vary(gauge.base, []),
    gauge.choice,
  );
  const read: Reader = (trace) => ({ text: replyIn(trace, at), sure: true });
  const grid = await own.grid(read, []);
  return grid && grid.cells > 1 && await asSecret(own, grid)
    ? grid.cells
    : undefined;
}

/** Lists the indexes of the inputs that are numbers, from some index on. */
function numbersTyped({ rerunner }: Gauge, from: number): number[] {
  const { inputs } = rerunner.script;
  return [...inputs.keys()].filter((at) =>
    at >= from && isWhole(inputs[at]?.trim())
  );
}

function replyIn({ page }: Trace, at: number): string {
  return page.lines(at + 1).map(({ shape }) => shape).join("\n");
}
