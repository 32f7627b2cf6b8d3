/**
 * The page's side of its workers. One checks types, and lives as long as the
 * page. The other runs the reader's code, and is thrown away after each job.
 *
 * @module
 */

import type { Script } from "../../../../lib/transcript/run.ts";
import type { StepProgress } from "../../../../lib/starter/exercises.ts";
import type { TextFiles } from "../../../../lib/starter/starter.ts";
import type { Compiled, Job, Played, Reply } from "./protocol.ts";

/** Their scripts, which the build puts in front: a page in a file can fetch nothing. */
declare const WORKERS: Record<"compile" | "run", string>;

/** How long the reader's code may run, if no count of its loops has stopped it. */
const MAX_SECONDS = 5;

/** A worker from a `data:` address has no origin, and so none of the page's storage. */
function workerOf(script: string): Worker {
  const worker = new Worker(
    "data:text/javascript,onmessage=(e)=>(0,eval)(e.data)",
  );
  worker.postMessage(script);
  return worker;
}

function answerOf<T>(worker: Worker, question: unknown): Promise<T> {
  worker.postMessage(question);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(`It could not be checked. ${event.message}`));
    };
  });
}

export class Checker {
  readonly #compiler = workerOf(WORKERS.compile);
  #latest: Promise<unknown> = Promise.resolve();

  check(files: TextFiles): Promise<Reply<StepProgress>> {
    return this.#inTurn(files);
  }

  play(files: TextFiles, script: Script): Promise<Reply<Played>> {
    return this.#inTurn(files, script);
  }

  #inTurn(
    files: TextFiles,
    script?: Script,
  ): Promise<Reply<StepProgress & Played>> {
    return this.#latest = this.#latest.then(async () => {
      const compiled = await answerOf<Compiled>(this.#compiler, files);
      return "code" in compiled
        ? await run({ files, script, ...compiled })
        : { logs: [], ...compiled };
    }).catch(({ message }) => ({ logs: [], setback: { message } }));
  }
}

function run(job: Job): Promise<Reply<StepProgress & Played>> {
  const worker = workerOf(WORKERS.run);
  const { promise, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(
    reject,
    MAX_SECONDS * 1000,
    new Error(
      `Your code was still running after ${MAX_SECONDS} seconds, so it was stopped.`,
    ),
  );
  return Promise.race([
    answerOf<Reply<StepProgress & Played>>(worker, job),
    promise,
  ])
    .finally(() => {
      clearTimeout(timer);
      worker.terminate();
    });
}
