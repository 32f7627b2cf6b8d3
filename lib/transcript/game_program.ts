/**
 * Runs a game in this process, with a script on the far side of both ports.
 *
 * @module
 */

import type { Chance, Game } from "../core/chance.ts";
import { type Dialogue, EndOfInput } from "../core/dialogue.ts";
import { SeededChance } from "../core/seeded_chance.ts";
import {
  crashed,
  type Ending,
  type Program,
  type Run,
  RunLog,
  type Script,
  valueIn,
} from "./run.ts";

/** Twice the largest transcript. A draw or a read counts as 20 characters. */
const MAX_GAME_OUTPUT = 20_000_000;
const MAX_GAME_SECONDS = 10;

/** Makes a game into something that the harness can run. */
export function gameProgram(game: Game): Program {
  return async (script) => {
    const log = new RunLog(script);
    const { promise, resolve } = Promise.withResolvers<Run>();
    const end = (ending: Ending, errors?: string): void =>
      resolve(log.end(ending, errors));

    const timer = setTimeout(() =>
      end({
        kind: "limit",
        cause: `The game was still waiting after ${MAX_GAME_SECONDS} seconds.`,
      }), MAX_GAME_SECONDS * 1000);
    const play = async (): Promise<unknown> =>
      await game(...scriptedPorts(script, log, end));
    play().then(() => end({ kind: "finished" }), (error) => {
      if (error instanceof EndOfInput) return end({ kind: "finished" });
      end(crashed(`${error}`), error?.stack);
    });
    return await promise.finally(() => clearTimeout(timer));
  };
}

function scriptedPorts(
  { inputs, outcomes, simulation }: Script,
  log: RunLog,
  end: (ending: Ending) => void,
): [Dialogue, Chance] {
  let spent = 0;
  const spend = (characters: number): void => {
    spent += characters;
    if (spent <= MAX_GAME_OUTPUT) return;
    const cause = "The game seems stuck in a loop, so it was stopped.";
    end({ kind: "limit", cause, isLoop: true });
    throw new Error(cause);
  };
  const print = (text: string): void => {
    spend(text.length);
    log.print(text);
  };

  const dialogue: Dialogue = {
    say: (text) => print(`${text}\n`),
    read({ prompt }): Promise<string> {
      print(prompt);
      if (inputs[log.stretch - 1] === null) {
        spend(20);
        return Promise.reject(new EndOfInput());
      }
      const input = inputs[log.stretch];
      if (input === undefined) {
        // Unlike an exception, a promise that never settles cannot be caught.
        end({ kind: "reading" });
        return new Promise(() => {});
      }
      log.input();
      return input === null
        ? Promise.reject(new EndOfInput())
        : Promise.resolve(input);
    },
  };
  const chance: Chance = outcomes === "own" ? new SeededChance() : {
    draw(low, high): number {
      spend(simulation ? 1 : 20);
      return valueIn({ low, high }, log.draw({ low, high }));
    },
    skip(): void {},
    seed(): void {},
  };
  return [dialogue, chance];
}
