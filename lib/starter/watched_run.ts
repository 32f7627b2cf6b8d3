/**
 * Runs a student's game, and notes where it used each port and what it did
 * behind their backs.
 *
 * @module
 */

import type { Game } from "../core/chance.ts";
import type { Question } from "../core/dialogue.ts";
import { SeededChance } from "../core/seeded_chance.ts";
import { gameProgram } from "../transcript/game_program.ts";
import { type Run, RunLog, type Script, type Step } from "../transcript/run.ts";
import { EndlessLoop, forgetTurns, ownCalls, spendTurns } from "./own_code.ts";
import { written } from "./values.ts";

/** A run with its steps, in which an `aside` is a `console.log`. */
export interface WatchedRun extends Run {
  readonly steps: readonly Step[];
  /** The calls behind each draw. */
  readonly drawers: readonly (readonly string[])[];
  /** The first call of `Math.random`. */
  readonly random?: Pick<Step, "stretch" | "calls">;
  /** The first read that the game did not wait for. */
  readonly unawaited?: Step;
  /** For each question, the function that judged its answer. */
  readonly parsers: readonly Question<unknown>["parse"][];
  readonly loop?: EndlessLoop;
}

/** What a use of a port and a `console.log` count as, in turns of a loop. */
const [PORT_TURNS, LOG_TURNS] = [200, 20];

/** A stack is slow to read, so only this many are between two answers. */
const MAX_STACKS = 500;

/** Runs a student's code, and hears of its uses of the console and of `Math.random`. */
export async function overheard<T>(
  use: () => T,
  hear: { log(text: string): void; random(): void },
  seed: number = 1,
): Promise<Awaited<T>> {
  const log = (...values: unknown[]): void => {
    spendTurns(LOG_TURNS);
    hear.log(
      values.map((each) => typeof each === "string" ? each : written(each))
        .join(" "),
    );
  };
  // The same code must always get the same verdict.
  const chance = new SeededChance(BigInt(seed));
  const random = (): number => {
    hear.random();
    return chance.draw(0, 2 ** 30 - 1) / 2 ** 30;
  };
  const standIns: [owner: object, functions: object][] = [
    [Math, { random }],
    [console, { log, info: log, warn: log, error: log }],
    [globalThis, { prompt: noKeyboard, confirm: noKeyboard }],
  ];
  const plain = standIns.flatMap(([owner, functions]) =>
    Object.keys(functions)
      .map((name) => [owner, name, Reflect.get(owner, name)] as const)
  );
  for (const [owner, functions] of standIns) Object.assign(owner, functions);
  try {
    return await use();
  } finally {
    for (const [owner, name, value] of plain) Reflect.set(owner, name, value);
  }
}

/** Runs a game once. What it gives to `console.log` is noted, and not shown. */
export async function watchedRun(
  game: Game,
  script: Script,
): Promise<WatchedRun> {
  const log = new RunLog();
  const drawers: string[][] = [];
  const parsers: Question<unknown>["parse"][] = [];
  let { random, unawaited, loop }: Partial<WatchedRun> = {};
  let stacks = 0;
  let waiting: Step | undefined;
  const { promise: givenUp, resolve } = Promise.withResolvers<void>();
  // What was not waited for is left hanging, or it would run on into the next test.
  const giveUp = (): Promise<never> => new Promise(() => resolve());

  const calls = (): string[] => stacks++ < MAX_STACKS ? ownCalls() : [];
  const goOn = (): string[] => {
    unawaited ??= waiting;
    spendTurns(PORT_TURNS);
    return calls();
  };
  const print = (text: string, from: string[]): void => {
    log.step("print", from);
    log.print(text);
  };

  const watched: Game = async (dialogue, chance) => {
    try {
      return await game({
        say(text, view): void {
          print(`${text}\n`, goOn());
          dialogue.say(text, view);
        },
        async read(question): Promise<string> {
          const from = goOn();
          if (unawaited) return giveUp();
          print(question.prompt, from);
          log.step("read", from);
          parsers.push(question.parse);
          if (log.stretch < script.inputs.length) {
            // An answer takes time, in which a game that waits does nothing.
            waiting = log.steps.at(-1);
            await new Promise((resolve) => setImmediate(resolve));
            if (unawaited) return giveUp();
            waiting = undefined;
            log.input();
            forgetTurns();
            stacks = 0;
          }
          return dialogue.read(question);
        },
      }, {
        skip: (low, high) => chance.skip(low, high),
        seed: (seed) => chance.seed(seed),
        draw(low, high): number {
          drawers.push(goOn());
          return chance.draw(low, high);
        },
      });
    } catch (error) {
      if (error instanceof EndlessLoop) loop = error;
      throw error;
    } finally {
      unawaited ??= waiting;
    }
  };

  const program = gameProgram((...ports) =>
    Promise.race([watched(...ports), givenUp])
  );
  forgetTurns();
  const run = await overheard(() => program(script), {
    log: (text) => log.step("aside", calls(), `${text}\n`),
    random: () => random ??= { stretch: log.stretch, calls: ownCalls() },
  }, script.seed);
  const { steps } = log;
  return { ...run, steps, drawers, random, unawaited, parsers, loop };
}

function noKeyboard(): never {
  throw new Error("A test cannot type here. Use await ask(dialogue, …).");
}
