/**
 * Sees all of a run that its setup asks about, which may take more than one try.
 *
 * @module
 */

import { type Run, type Script, statusOf } from "../transcript/run.ts";
import type { ScratchCopy } from "./scratch_copy.ts";
import { withFiles, withMessages, withoutLastRead } from "./screen.ts";

/** Makes one try, and traces it if it is told to. */
type Try = (script: Script, traced?: boolean) => Promise<Run>;

export class Observer {
  /** Set once the program is known to write to standard error. */
  #complains = false;

  constructor(readonly copy: ScratchCopy) {}

  /** A run that is `live` has a person at the keyboard, and cannot be made again. */
  async run(script: Script, once: Try, isLive: boolean): Promise<Run> {
    const { messages, leaves, inputEndsAfter } = script.setup ?? {};
    const heard = (each: Script): Promise<Run> =>
      !messages || script.traced || this.copy.debugging
        ? once(each)
        : isLive
        ? once(each, true)
        : this.#withAsides(each, once);

    let run = await heard(script);
    const isWaiting = run.ending.kind === "reading" && !isLive &&
      run.output.length - 1 === inputEndsAfter && run.output.at(-1) === "";
    if (isWaiting) {
      const ended = await heard({
        ...script,
        inputs: [...script.inputs, null],
      });
      // What cannot stand the end of input was reading once too often.
      if (statusOf(ended.ending) !== undefined) run = withoutLastRead(ended);
    }
    if (messages) run = withMessages(run, messages);
    if (!leaves) return { ...run, script };
    const { written, files } = this.copy.filesLeft(leaves);
    const hasEnded = statusOf(run.ending) !== undefined;
    return { ...withFiles(run, hasEnded ? files : []), written, script };
  }

  /** Only a traced run says where its messages came, and most programs have none. */
  async #withAsides(script: Script, once: Try): Promise<Run> {
    if (!this.#complains) {
      const run = await once(script);
      // What a crash says is no message.
      const isCrash = "cause" in run.ending && !statusOf(run.ending);
      if (!run.errors.trim() || isCrash && script.setup!.messages === "all") {
        return run;
      }
      this.#complains = !isCrash;
    }
    return await once(script, true);
  }
}
