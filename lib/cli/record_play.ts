/**
 * The play of `record`: a person types, and may have chosen the first draws.
 *
 * @module
 */

import { createHash } from "node:crypto";
import { ChosenDice } from "../authoring/record/chosen_dice.ts";
import { type Played, withEndOfTyping } from "../authoring/record/played.ts";
import { onScreen } from "../transcript/files.ts";
import { FINEST, type Run } from "../transcript/run.ts";
import type { Setup } from "../transcript/setup.ts";
import type { Player } from "../programs/run_listener.ts";
import type { Runner } from "../programs/runner.ts";
import { harmless, lineReader } from "../terminal/plain.ts";
import { write } from "../terminal/stdio.ts";

/** How much is shown of what a program prints once input has ended. */
const MAX_AFTER_END = 5000;

interface PlayOptions {
  readonly setup: Setup;
  readonly seed?: bigint;
  /** The values of the first draws. */
  readonly dice: readonly string[];
  /** How long the program may go on once input has ended. */
  readonly seconds: number;
  /** Settles when the person interrupts, which ends the run there. */
  readonly stopped: Promise<unknown>;
}

export async function play(
  runner: Runner,
  { setup, seed, dice, seconds, stopped }: PlayOptions,
): Promise<Played> {
  const inputs: (string | null)[] = [];
  const script = {
    setup,
    inputs,
    outcomes: [],
    seed: generatorStart(seed),
    simulation: true,
  };
  const readLine = lineReader();
  let patience: ReturnType<typeof setTimeout> | undefined;
  let room = Infinity;
  const player: Player = {
    print(text): void {
      if (room > 0) write(harmless(text.slice(0, room)));
      room -= text.length;
    },
    async read() {
      const line = await Promise.race([
        stopped.then(() => undefined),
        readLine(),
      ]);
      if (line !== undefined) inputs.push(line);
      // Few programs are ready for the end of input, and some go round for ever.
      if (line === null) {
        patience = setTimeout(() => runner.interrupt(), seconds * 1000);
        room = MAX_AFTER_END;
      }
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
      player.print(onScreen(run.output[inputs.length] ?? ""));
    } while (
      run.ending.kind === "reading" && await player.read() !== undefined
    );
  }
  clearTimeout(patience);
  return withEndOfTyping({ run, setup, inputs });
}

/** Scrambles a seed, since the generator's neighbouring starts begin alike. */
export function generatorStart(seed: number | bigint = Math.random()): number {
  return createHash("sha256").update(String(seed)).digest().readUInt32BE() %
      (FINEST - 2) + 1;
}
