/**
 * Finds out whether a hidden draw is a number to be guessed, by seeing whether
 * the program's answer moves with what is typed.
 *
 * @module
 */

import { cellOf, edgeBetween, type Grid, outcomeIn } from "./grid.ts";
import { Gauge } from "./measure.ts";
import { isWhole } from "./page.ts";
import { Rerunner, type Trace } from "./trace.ts";

/** How many of the numbers typed after a draw are tried as guesses at it. */
const MAX_GUESSES = 4;

/** Gives nothing if it is no secret, and its lowest value if that can be told. */
export async function asSecret(
  { rerunner, base, choice }: Gauge,
  grid: Grid,
): Promise<{ low?: number } | undefined> {
  const { inputs } = rerunner.script;
  const guesses = [...inputs.keys()]
    .filter((at) => at >= choice.stretch - 1 && isWhole(inputs[at]?.trim()));
  const [own, last] = [cellOf(grid, choice), grid.cells - 1];

  const tryGuess = async (
    at: number,
    guess: number,
    mayMove: boolean,
  ): Promise<{ low?: number } | undefined> => {
    const reply = async (typed: number, cell: number): Promise<string> => {
      const script = {
        ...rerunner.script,
        inputs: [...inputs.slice(0, at), String(typed)],
      };
      const trace = await new Rerunner(
        rerunner.program,
        script,
        rerunner.tolerate,
        rerunner.shuffles,
      )
        .vary(base, [[choice, outcomeIn(grid, cell)]]);
      return replyIn(trace, at);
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

  for (const at of guesses.slice(0, MAX_GUESSES)) {
    const secret = await tryGuess(at, Number(inputs[at]), true);
    if (secret) return secret;
  }
  return undefined;
}

/**
 * Counts the values of a secret that is so far below every guess as to make no
 * difference to the run. It types a guess of its own, just above `low`.
 */
export async function sizeOfSmallSecret(
  { rerunner, base, choice }: Gauge,
  low: number,
): Promise<number | undefined> {
  const { program, script, tolerate, shuffles } = rerunner;
  const at = script.inputs.findIndex((text, n) =>
    n >= choice.stretch && isWhole(text?.trim())
  );
  if (at === -1) return undefined;
  const inputs = [...script.inputs.slice(0, at), String(low + 1)];
  const own = new Rerunner(program, { ...script, inputs }, tolerate, shuffles);
  const gauge = new Gauge(own, await own.vary(base, []), choice);
  const grid = await gauge.grid(
    (trace) => ({ text: replyIn(trace, at), sure: true }),
    [],
  );
  return grid && grid.cells > 1 && await asSecret(gauge, grid)
    ? grid.cells
    : undefined;
}

function replyIn({ page }: Trace, at: number): string {
  return page.lines(at + 1).map(({ shape }) => shape).join("\n");
}
