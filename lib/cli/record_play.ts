/**
 * The play of `record`: a person types, and may have chosen the first draws.
 *
 * @module
 */

import { createHash } from "node:crypto";
import { ChosenDice } from "../authoring/chosen_dice.ts";
import type { Played } from "../authoring/record.ts";
import { FINEST, type Run, statusOf } from "../harness/run.ts";
import type { Player, Runner } from "../programs/runner.ts";
import { harmless, lineReader } from "../terminal/plain.ts";
import { onTerminal, write } from "../terminal/stdio.ts";

export interface Play {
  readonly args?: readonly string[];
  readonly seed?: bigint;
  /** The values of the first draws. */
  readonly dice: readonly string[];
  /** Settles when the person interrupts, which ends the run there. */
  readonly stopped: Promise<unknown>;
}

export async function play(
  runner: Runner,
  { args, seed, dice, stopped }: Play,
): Promise<Played> {
  const inputs: (string | null)[] = [];
  const script = {
    args,
    inputs,
    outcomes: [],
    seed: generatorStart(seed),
    simulation: true,
  };
  const readLine = lineReader();
  const player: Player = {
    print: (text) => write(harmless(text)),
    async read() {
      const line = await Promise.race([
        stopped.then(() => undefined),
        readLine(),
      ]);
      if (line !== undefined) inputs.push(line);
      return line;
    },
  };

  let run: Run | undefined;
  if (dice.length === 0) {
    stopped.then(() => run ?? runner.interrupt());
    run = await runner.run(script, player);
  } else {
    const chosen = new ChosenDice((each) => runner.run(each), script, dice);
    do {
      run = await chosen.runWith(inputs);
      player.print(run.output[inputs.length] ?? "");
    } while (
      run.ending.kind === "reading" && await player.read() !== undefined
    );
  }
  const played = { run, args, inputs };
  return onTerminal() ? beforeEndOfInput(played) : played;
}

/** Scrambles a seed, since the generator's neighbouring starts begin alike. */
export function generatorStart(seed: number | bigint = Math.random()): number {
  return createHash("sha256").update(String(seed)).digest().readUInt32BE() %
      (FINEST - 2) + 1;
}

/** A person who presses Ctrl-D means to stop, and few programs are ready for it. */
function beforeEndOfInput(played: Played): Played {
  const { run, inputs } = played;
  const last = inputs.indexOf(null);
  if (last === -1 || run.ending.kind !== "crash" || statusOf(run.ending)) {
    return played;
  }
  const output = run.output.slice(0, last + 1);
  const draws = run.draws.filter(({ stretch }) => stretch <= last);
  return {
    ...played,
    inputs: inputs.slice(0, last),
    run: { output, draws, ending: { kind: "reading" }, errors: "" },
  };
}
