/**
 * Hears one run from a shim, writes it down, and stops it if it goes too far.
 *
 * @module
 */

import {
  type Draw,
  type Ending,
  MAX_DRAWS,
  RunLog,
  type Script,
  type Step,
} from "../transcript/run.ts";
import type { Child } from "./child.ts";
import type { Launch } from "./language.ts";
import { instruction, parseDrawEvent } from "./protocol.ts";
import type { Timekeeper } from "./timekeeper.ts";

/** A person at the keyboard, in place of a script's inputs. */
export interface Player {
  print(text: string): void;
  /** Gives a line, `null` for the end of input, or nothing to stop. */
  read(): Promise<string | null | undefined>;
  /** Hears how to attach a debugger, once the program waits for one. */
  hold?(advice: readonly string[]): void;
}

const MAX_ERRORS = 100_000;

/** A traced run that has had all its input is stopped after this many spins in a row, or steps. */
const [MAX_SPINS, MAX_STEPS] = [20, 5000];

export class RunListener {
  readonly log: RunLog;
  /** Gives the status that the run ends with. */
  readonly status = Promise.withResolvers<number>();
  hasStarted = false;
  errors = "";
  /** Set if it was the harness that ended the run. */
  stopped?: Ending;

  readonly #calls = new Map<string, Pick<Draw, "asked" | "site">>();
  /** Hears all that is said before the start, if a debugger is awaited. */
  #onOpening?: (text: string) => void;
  #inErrors = false;
  /** Where text goes that is standard error in a traced run. */
  #aside?: Step;
  #heard = 0;
  /** The steps since its last input. */
  #steps = 0;
  #isKilled = false;

  constructor(
    readonly script: Script,
    readonly child: Child,
    readonly timekeeper: Timekeeper,
    readonly outputMB: number,
    readonly player?: Player,
  ) {
    this.log = new RunLog(script);
  }

  /** Says where the run is: the last prompt, the answer, and the output since. */
  get place(): string {
    return this.#lastAnswer() + this.log.output.at(-1);
  }

  /** Tells the player how to attach a debugger, as soon as that is known. */
  awaitDebugger({ howToAttach }: Launch): void {
    let said = "";
    this.#onOpening = (text) => {
      const advice = howToAttach?.(said += text);
      if (!advice) return;
      this.#onOpening = undefined;
      this.player?.hold?.(advice);
    };
    this.#onOpening("");
  }

  hear(text: string, isError: boolean = this.#inErrors): void {
    if (isError) this.errors = (this.errors + text).slice(-MAX_ERRORS);
    if (this.stopped) return;
    if (this.#onOpening && !this.hasStarted) return this.#onOpening(text);
    if (!isError) {
      if (this.#aside) this.#aside.text += text;
      else this.log.print(text);
      this.player?.print(text);
    }
    const isFlood = this.timekeeper.isFlood(
      this.outputMB * 1e6,
      this.#heard += text.length,
      this.log.output.at(-1)!.length,
      () => this.#lastAnswer(),
    );
    if (isFlood) this.#stopLoop(`printed more than ${this.outputMB} MB`);
  }

  /** Takes in one of the protocol's events. */
  handle([event, ...words]: string[]): void {
    if (event === "start") this.hasStarted = true;
    if (event === "errors") this.#inErrors = true;
    // A process that is being killed must not be given the next run.
    if (event === "done" && !this.#isKilled) this.status.resolve(+words[0]);
    if (this.stopped) return;
    if (event === "draw") this.#draw(words);
    if (event === "read") this.#read(words);
    if (event === "print" || event === "aside" || event === "spin") {
      this.#step(event, words);
    }
  }

  /** Kills the process, and gives the run this ending. */
  stop(ending: Ending): void {
    if (this.#isKilled) return;
    this.stopped = ending;
    this.#isKilled = true;
    this.child.kill();
  }

  #draw(words: string[]): void {
    // A program has few calls and may make many draws, so they share.
    const call = words.join(" ");
    if (!this.#calls.has(call)) this.#calls.set(call, parseDrawEvent(words));
    const { asked, site } = this.#calls.get(call)!;
    this.log.draw(asked, site);
    if (this.log.draws.length > MAX_DRAWS && !this.script.simulation) {
      this.#stopLoop(`made more than ${MAX_DRAWS} random draws`);
    }
  }

  async #read(words: string[]): Promise<void> {
    const { log, script, player } = this;
    if (script.traced) this.#step("read", words);
    const input = player ? await player.read() : script.inputs[log.stretch];
    if (player) this.child.send(instruction(script, log.stretch + 1, input));
    if (input === undefined) this.stopped ??= { kind: "reading" };
    else log.input();
  }

  #step(kind: Step["kind"], words: string[]): void {
    const { log, script } = this;
    log.step(kind, words.join(" ").split("\t").filter(Boolean));
    if (kind !== "spin") {
      this.#aside = kind === "aside" ? log.steps.at(-1) : undefined;
    }
    if (!script.traced || script.simulation) return;
    if (log.stretch < script.inputs.length) return;
    const spins = log.steps.slice(-Math.min(++this.#steps, MAX_SPINS))
      .filter((step) => step.kind === "spin" && step.calls[0]);
    if (this.#steps >= MAX_STEPS || spins.length === MAX_SPINS) {
      this.#stopLoop("had been traced for long enough");
    }
  }

  #stopLoop(symptom: string): void {
    const cause =
      `The program ${symptom}, so it was stopped. Is it stuck in a loop?`;
    this.stop({ kind: "limit", cause, isLoop: true });
  }

  #lastAnswer(): string {
    const { log: { output, stretch }, script: { setup, inputs } } = this;
    const prompt = output[stretch - 1]?.trimEnd().split("\n").at(-1);
    return JSON.stringify([setup?.args, prompt, inputs[stretch - 1]]);
  }
}
