/**
 * Runs the reader's code, once, with the modules that a starter's `harness.ts`
 * is made of.
 *
 * @module
 */

import * as chance from "../../../../lib/core/chance.ts";
import * as dialogue from "../../../../lib/core/dialogue.ts";
import * as scripted from "../../../../lib/core/scripted_chance.ts";
import * as seeded from "../../../../lib/core/seeded_chance.ts";
import type { Script } from "../../../../lib/transcript/run.ts";
import { missingAwait } from "../../../../lib/starter/causes.ts";
import { inOwnTerms, logsOf } from "../../../../lib/starter/diagnosis.ts";
import * as exercises from "../../../../lib/starter/exercises.ts";
import { STEPS_FILE, watchedCode } from "../../../../lib/starter/own_code.ts";
import * as unwritten from "../../../../lib/starter/unwritten.ts";
import { overheard, watchedRun } from "../../../../lib/starter/watched_run.ts";
import { type Job, type Played, resolverFor } from "./protocol.ts";

type Exports = Record<string, unknown>;

const HARNESS = {
  ...chance,
  ...dialogue,
  ...scripted,
  ...seeded,
  ...exercises,
  ...unwritten,
};

/** Loads a file and all that it imports, each under the name that a stack will show. */
function loaderOf({ files, code }: Job): (name: string) => Exports {
  const resolve = resolverFor(files);
  const loaded = new Map<string, Exports>([["harness.ts", HARNESS]]);
  return function load(name: string): Exports {
    if (loaded.has(name)) return loaded.get(name)!;
    if (!(name in code)) return { __esModule: true, default: files[name] };
    const [url, exports] = [`file:///${name}`, {}];
    loaded.set(name, exports);
    const watched = watchedCode(url, name, files[name], code[name]);
    globalThis.eval(
      `(exports, require) => {${watched}\n}\n//# sourceURL=${url}`,
    )(
      exports,
      (from: string) => load(resolve(from)),
    );
    return exports;
  };
}

/** A game is its seed and its answers, so it is played afresh for each new one. */
async function played(game: chance.Game, script: Script): Promise<Played> {
  const run = await watchedRun(game, script);
  const { ending, output } = inOwnTerms(run);
  const { met } = unwritten.Unwritten;
  const late = run.unawaited && missingAwait(run.unawaited);
  return {
    output,
    logs: exercises.lastLogs(logsOf(run)),
    isAsking: ending.kind === "reading",
    setback: late
      ? { message: late.advice, place: late.places[0] }
      : met
      ? exercises.thrown(met)
      : "cause" in ending
      ? { message: ending.cause, place: ending.site }
      : undefined,
  };
}

const reply = postMessage.bind(globalThis);

Object.assign(globalThis, {
  postMessage: undefined,
  // A timer would wait 4 ms for each answer.
  setImmediate(callback: () => void): void {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (port1.close(), callback());
    port2.postMessage(undefined);
  },
});

onunhandledrejection = (event) => {
  event.preventDefault();
  if (exercises.isToldElsewhere(event.reason)) return;
  reply({ logs: [], setback: exercises.thrown(event.reason) });
};

onmessage = async ({ data }: MessageEvent<Job>) => {
  const early: string[] = [];
  let result: exercises.StepResult;
  try {
    const { game, EXERCISES } = await overheard(
      () => loaderOf(data)(STEPS_FILE),
      { log: (text) => early.push(text), random(): void {} },
    );
    result = data.script
      ? await played(game as chance.Game, data.script)
      : await exercises.progressThrough(EXERCISES as exercises.Exercise[]);
  } catch (error) {
    result = { logs: [], setback: exercises.thrown(error) };
  }
  const logs = [...exercises.lastLogs(early), ...result.logs];
  // A rejection that nothing handles is heard of only after this task.
  setTimeout(reply, 1, { ...result, logs });
};
