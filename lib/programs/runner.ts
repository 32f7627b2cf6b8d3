/**
 * Runs a built program under a script, within its limits.
 *
 * @module
 */

import {
  type Draw,
  type Ending,
  MAX_DRAWS,
  type Run,
  RunLog,
  type Script,
  type Step,
} from "../transcript/run.ts";
import { USUAL_LOCALE } from "../transcript/setup.ts";
import { UserError } from "../user_error.ts";
import type { ScratchCopy } from "./scratch_copy.ts";
import type { Child } from "./child.ts";
import { endingOf, lackCause } from "./crash.ts";
import type { Launch } from "./language.ts";
import { SIMULATION_TIMES } from "./limits.ts";
import { localeVariables } from "./locales.ts";
import { blameMachineFor } from "./machine.ts";
import { Observer } from "./observer.ts";
import {
  EventReader,
  instruction,
  instructions,
  parseDrawEvent,
} from "./protocol.ts";
import { withSitesNamed } from "./sites.ts";
import { Timekeeper } from "./timekeeper.ts";
import { watched } from "./watchdog.ts";

/** A person at the keyboard, in place of a script's inputs. */
export interface Player {
  print(text: string): void;
  /** Gives a line, `null` for the end of input, or nothing to stop. */
  read(): Promise<string | null | undefined>;
  /** Hears how to attach a debugger, once the program waits for one. */
  hold?(advice: readonly string[]): void;
}

/** What is known of the run under way. */
interface Progress {
  readonly log: RunLog;
  readonly script: Script;
  readonly player?: Player;
  readonly done: (status: number) => void;
  readonly calls: Map<string, Pick<Draw, "asked" | "site">>;
  started: boolean;
  /** What it said before it started, if it is to wait for a debugger. */
  opening?: string;
  inErrors: boolean;
  /** Where text goes that is standard error in a traced run. */
  aside?: Step;
  errors: string;
  heard: number;
  /** The steps since its last input. */
  steps: number;
  /** Set if it was the harness that ended the run. */
  stopped?: Ending;
  isKilled?: boolean;
}

/** A process that is not heard until it is taken up. */
interface Waiting {
  readonly child: Child;
  takeUp(): void;
}

const RUNS_BEFORE_SPARE = 3;
const MAX_ERRORS = 100_000;

/** A traced run that has had all its input is stopped after this many spins in a row, or steps. */
const [MAX_SPINS, MAX_STEPS] = [20, 5000];

export class Runner {
  readonly #copy: ScratchCopy;
  readonly #launch: Launch;
  readonly #observer: Observer;
  readonly #siteNames = new Map<string, string[]>();
  readonly #timekeeper = new Timekeeper();
  #child?: Child;
  #spare?: Waiting;
  #started = 0;
  /** What the process was started with. */
  #start?: {
    key: string;
    args: readonly string[];
    variables?: Record<string, string>;
  };
  #now!: Progress;

  constructor(copy: ScratchCopy, launch: Launch) {
    this.#copy = copy;
    this.#launch = launch;
    this.#observer = new Observer(copy);
  }

  /** See {@linkcode Launch.declared}. */
  get declared(): Launch["declared"] {
    return this.#launch.declared;
  }

  /** Runs the program once. A player has as long as they like. */
  run(script: Script, player?: Player): Promise<Run> {
    return this.#observer.run(
      script,
      (each, traced) => this.#once(each, player, traced),
      Boolean(player),
    );
  }

  async #once(
    script: Script,
    player?: Player,
    traced = script.traced,
  ): Promise<Run> {
    const { limits, submission, scratch } = this.#copy;
    const overdue = this.#copy.overdue();
    if (overdue) return new RunLog(script).end(overdue);
    const { args = [], locale } = script.setup ?? {};
    if (JSON.stringify([args, locale]) !== this.#start?.key) {
      await this.close();
      const variables = await localeVariables(
        scratch,
        submission.sources,
        locale,
      );
      this.#start = { key: JSON.stringify([args, locale]), args, variables };
    }
    if (!this.#start.variables) {
      const cause = `${
        lackCause(`the locale ${locale ?? USUAL_LOCALE}`)
      } On Debian or Ubuntu, install the package locales.`;
      return new RunLog(script).end({ kind: "unsupported", cause });
    }
    await this.#copy.prepare(script, () => this.close());
    const { promise, resolve } = Promise.withResolvers<number>();
    const now: Progress = this.#now = {
      log: new RunLog(script),
      script,
      player,
      done: resolve,
      calls: new Map(),
      started: false,
      opening: this.#copy.debugging ? "" : undefined,
      inErrors: false,
      errors: "",
      heard: 0,
      steps: 0,
    };
    const child = this.#child ??= this.#next();
    child.send(
      player
        ? instruction({ ...script, traced }, 0, "")
        : instructions({ ...script, traced }),
    );

    if (this.#copy.debugging) this.#hear("", false);

    const seconds = limits.seconds * (script.simulation ? SIMULATION_TIMES : 1);
    const referee = this.#timekeeper.referee(seconds);
    const status =
      await (player ? promise : watched(child.pid, promise, (used) => {
        const ending = referee(placeOf(now), used) ?? this.#copy.overdue();
        if (ending) this.#stop(ending);
      }));

    const tidied = await this.#launch.tidyErrors?.(now.errors) ?? now.errors;
    const errors = this.#copy.ownPaths(tidied);
    blameMachineFor(errors);
    // Deno reads the whole program before it runs the shim.
    const parseError = /^error: .*(SyntaxError|could not be parsed|not found)/i;
    const isCutOff = now.stopped?.kind === "unsupported";
    if (!now.started && !isCutOff && !parseError.test(errors)) {
      const why = now.stopped ? "The time limit is too short." : errors;
      throw new UserError(`The program could not be started. ${why}`);
    }
    const ending = now.stopped ??
      (status === 0
        ? { kind: "finished" }
        : endingOf(status, errors, submission, limits));
    const run = now.log.end(ending, errors);
    return await withSitesNamed(run, this.#launch, this.#siteNames);
  }

  /** Ends the run under way, as if the program were waiting for input. */
  interrupt(): void {
    this.#stop(this.#now.stopped ?? { kind: "reading" });
  }

  async close(): Promise<void> {
    const children = [this.#child, this.#spare?.child];
    this.#spare = undefined;
    for (const child of children) child?.kill();
    await Promise.all(children.map((child) => child?.ended));
    this.#child = undefined;
  }

  /** Starts a process. A shim runs nothing until it is told to, so it can wait. */
  #launched(): Waiting {
    const token = crypto.randomUUID().slice(0, 8);
    const events = new EventReader(token);
    const { promise, resolve } = Promise.withResolvers<void>();
    const { args, variables } = this.#start!;
    const command = [...this.#launch.command, ...args];
    const child = this.#copy.start({ ...this.#launch, command }, {
      stdout: (chunk) =>
        promise.then(() => {
          for (const item of events.read(chunk)) {
            if (typeof item === "string") this.#hear(item, this.#now.inErrors);
            else this.#handle(item);
          }
        }),
      stderr: (text) => promise.then(() => this.#hear(text, true)),
    }, { token, variables });
    promise.then(() => child.ended).then(({ code }) => {
      if (this.#child !== child) return;
      this.#child = undefined;
      this.#now.done(code);
    });
    return { child, takeUp: resolve };
  }

  /** Gives a process for the next run, and warms up another if runs keep coming. */
  #next(): Child {
    const { child, takeUp } = this.#spare ?? this.#launched();
    const isBusy = !this.#launch.reusable &&
      ++this.#started > RUNS_BEFORE_SPARE;
    this.#spare = isBusy ? this.#launched() : undefined;
    takeUp();
    return child;
  }

  #hear(text: string, isError: boolean): void {
    const now = this.#now;
    if (isError) now.errors = (now.errors + text).slice(-MAX_ERRORS);
    if (now.stopped) return;
    if (now.opening !== undefined && !now.started) {
      const advice = this.#launch.howToAttach?.(now.opening += text);
      if (!advice) return;
      now.opening = undefined;
      now.player?.hold?.(advice);
    } else if (!isError) {
      if (now.aside) now.aside.text += text;
      else now.log.print(text);
      now.player?.print(text);
    }
    now.heard += text.length;
    const { outputMB } = this.#copy.limits;
    const since = now.log.output[now.log.stretch].length;
    if (
      this.#timekeeper.isFlood(
        outputMB * 1e6,
        now.heard,
        since,
        () => answerOf(now),
      )
    ) {
      this.#stopLoop(`The program printed more than ${outputMB} MB`);
    }
  }

  #handle([event, ...words]: string[]): void {
    const now = this.#now;
    const { log, script, player } = now;
    if (event === "start") now.started = true;
    else if (event === "errors") now.inErrors = true;
    else if (event === "done") {
      // A process that is being killed must not be given the next run.
      if (!now.isKilled) now.done(Number(words[0]));
    } else if (now.stopped) return;
    else if (event === "print" || event === "aside" || event === "spin") {
      this.#step(event, words);
    } else if (event === "draw") {
      // A program has few calls and may make many draws, so they share.
      const call = words.join(" ");
      if (!now.calls.has(call)) now.calls.set(call, parseDrawEvent(words));
      const { asked, site } = now.calls.get(call)!;
      log.draw(asked, site);
      if (log.draws.length > MAX_DRAWS && !script.simulation) {
        this.#stopLoop(
          `The program made more than ${MAX_DRAWS} random draws`,
        );
      }
    } else if (event === "read") {
      if (script.traced) this.#step(event, words);
      const answer = (input: string | null | undefined): void => {
        if (input === undefined) now.stopped ??= { kind: "reading" };
        else log.input();
      };
      if (!player) return answer(script.inputs[log.stretch]);
      player.read().then((input) => {
        this.#child?.send(instruction(script, log.stretch + 1, input));
        answer(input);
      });
    }
  }

  #step(kind: Step["kind"], words: string[]): void {
    const now = this.#now;
    const { log, script } = now;
    log.step(kind, words.join(" ").split("\t").filter(Boolean));
    if (kind !== "spin") {
      now.aside = kind === "aside" ? log.steps.at(-1) : undefined;
    }
    if (!script.traced || script.simulation) return;
    if (log.stretch < script.inputs.length) return;
    const latest = log.steps.slice(-Math.min(++now.steps, MAX_SPINS));
    const spins = latest.filter((step) =>
      step.kind === "spin" && step.calls[0]
    );
    if (now.steps >= MAX_STEPS || spins.length === MAX_SPINS) {
      this.#stopLoop("The program had been traced for long enough");
    }
  }

  #stopLoop(symptom: string): void {
    const cause = `${symptom}, so it was stopped. Is it stuck in a loop?`;
    this.#stop({ kind: "limit", cause, isLoop: true });
  }

  #stop(ending: Ending): void {
    if (this.#now.isKilled) return;
    this.#now.stopped = ending;
    this.#now.isKilled = true;
    this.#child?.kill();
  }
}

/** Says where a run is: the last prompt, the answer, and the output since. */
function placeOf(now: Progress): string {
  return answerOf(now) + now.log.output[now.log.stretch];
}

function answerOf({ log: { output, stretch }, script }: Progress): string {
  const prompt = output[stretch - 1]?.trimEnd().split("\n").at(-1);
  return JSON.stringify([
    script.setup?.args,
    prompt,
    script.inputs[stretch - 1],
  ]);
}
