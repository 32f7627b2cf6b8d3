/**
 * Runs a built program under a script, within its limits. To see all that a
 * script's setup asks about may take more than one try.
 *
 * @module
 */

import {
  type Ending,
  type Run,
  RunLog,
  type Script,
  statusOf,
} from "../transcript/run.ts";
import { UserError } from "../user_error.ts";
import type { Child } from "./child.ts";
import { endingOf } from "./crash.ts";
import type { Launch } from "./language.ts";
import { SIMULATION_TIMES } from "./limits.ts";
import { lackOfLocale, localeVariables } from "./locales.ts";
import { blameMachineFor, unjudged } from "./machine.ts";
import { eventReader, instruction, instructions } from "./protocol.ts";
import { type Player, RunListener } from "./run_listener.ts";
import type { ScratchCopy } from "./scratch_copy.ts";
import {
  hasFailed,
  withFiles,
  withMessages,
  withoutLastRead,
} from "./screen.ts";
import { Timekeeper } from "./timekeeper.ts";
import { watched } from "./watchdog.ts";

/** A process that is not heard until it is taken up. */
interface Waiting {
  readonly child: Child;
  takeUp(): void;
}

const RUNS_BEFORE_SPARE = 3;

/** Deno reads the whole program before it runs the shim. */
const PARSE_ERROR = /^error: .*(SyntaxError|could not be parsed|not found)/i;

export class Runner {
  /** See {@linkcode Launch.declared}. */
  readonly declared: Launch["declared"];
  readonly #timekeeper = new Timekeeper();
  #child?: Child;
  #spare?: Waiting;
  #started = 0;
  /** What a process is started with, which `key` sums up. */
  #start?: {
    key: string;
    command: readonly string[];
    variables?: Record<string, string>;
  };
  #now!: RunListener;
  /** Set once the program is known to write to standard error. */
  #complains = false;

  constructor(readonly copy: ScratchCopy, readonly launch: Launch) {
    this.declared = launch.declared;
  }

  /** Runs the program. A player has as long as they like, and only one try. */
  async run(script: Script, player?: Player): Promise<Run> {
    const { messages, leaves, inputEndsAfter } = script.setup ?? {};
    let run = await this.#withAsides(script, player);
    const isWaiting = run.ending.kind === "reading" && !player &&
      run.output.length - 1 === inputEndsAfter && run.output.at(-1) === "";
    if (isWaiting) {
      const inputs = [...script.inputs, null];
      const ended = await this.#withAsides({ ...script, inputs });
      // What cannot stand the end of input was reading once too often.
      if (statusOf(ended.ending) !== undefined) run = withoutLastRead(ended);
    }
    if (messages) run = withMessages(run, messages);
    if (!leaves) return { ...run, script };
    const { written, files } = this.copy.folders.filesLeft(leaves);
    const hasEnded = statusOf(run.ending) !== undefined;
    return { ...withFiles(run, hasEnded ? files : []), written, script };
  }

  /** Ends the run under way, as if the program were waiting for input. */
  interrupt(): void {
    this.#now.stop(this.#now.stopped ?? { kind: "reading" });
  }

  async close(): Promise<void> {
    const children = [this.#child, this.#spare?.child];
    this.#spare = undefined;
    for (const child of children) child?.kill();
    await Promise.all(children.map((child) => child?.ended));
    this.#child = undefined;
  }

  /** Only a traced run says where its messages came, and most programs have none. */
  async #withAsides(script: Script, player?: Player): Promise<Run> {
    const messages = script.setup?.messages;
    if (!messages || script.traced || this.copy.debugging) {
      return await this.#once(script, player);
    }
    if (!this.#complains && !player) {
      const run = await this.#once(script);
      // What a crash says is no message.
      const isCrash = hasFailed(run.ending);
      if (!run.errors.trim() || isCrash && messages === "all") return run;
      this.#complains = !isCrash;
    }
    return await this.#once(script, player, { ...script, traced: true });
  }

  /** Makes one try. The shim may be `told` to trace one that is not held to tracing's limits. */
  async #once(script: Script, player?: Player, told = script): Promise<Run> {
    const { limits, submission, debugging } = this.copy;
    const refusal = this.#overdue() ?? await this.#prepare(script);
    if (refusal) return new RunLog(script).end(refusal);

    const child = this.#child ??= this.#nextProcess();
    const keeper = this.#timekeeper;
    const now = new RunListener(script, child, keeper, limits.outputMB, player);
    this.#now = now;
    child.send(player ? instruction(told, 0, "") : instructions(told));
    if (debugging) now.awaitDebugger(this.launch);
    const referee = keeper.referee(
      limits.seconds * (script.simulation ? SIMULATION_TIMES : 1),
    );
    const over = now.status.promise;
    const status = await (player ? over : watched(child, over, (used) => {
      const ending = referee(now.place, used) ?? this.#overdue();
      if (ending) now.stop(ending);
    }));

    const tidied = await this.launch.tidyErrors?.(now.errors) ?? now.errors;
    const errors = this.copy.ownPaths(tidied);
    blameMachineFor(errors);
    const isCutOff = now.stopped?.kind === "unsupported";
    if (!now.hasStarted && !isCutOff && !PARSE_ERROR.test(errors)) {
      const why = now.stopped ? "The time limit is too short." : errors;
      throw new UserError(`The program could not be started. ${why}`);
    }
    const ending = now.stopped ?? endingOf(status, errors, submission, limits);
    return await withSitesNamed(now.log.end(ending, errors), this.launch);
  }

  /** Gives the ending of every run from now on, if the total time is up. */
  #overdue(): Ending | undefined {
    const { madeAt, scratch: { totalSeconds } } = this.copy;
    if (performance.now() - madeAt < totalSeconds * 1000) return undefined;
    return unjudged(
      `The ${totalSeconds} s for checking the whole program ran out before this run could finish.`,
    );
  }

  /** Sets up a run's arguments, locale and files. Gives its ending if that cannot be done. */
  async #prepare(script: Script): Promise<Ending | undefined> {
    const { args = [], locale } = script.setup ?? {};
    const key = JSON.stringify([args, locale]);
    if (key !== this.#start?.key) {
      await this.close();
      const variables = await localeVariables(this.copy, locale);
      const command = [...this.launch.command, ...args];
      this.#start = { key, command, variables };
    }
    if (!this.#start.variables) return lackOfLocale(locale);
    await this.copy.folders.prepare(script, async () => {
      await this.close();
      this.copy.killStrays();
    });
    return undefined;
  }

  /** Gives a process for the next run, and warms up another if runs keep coming. */
  #nextProcess(): Child {
    const { child, takeUp } = this.#spare ?? this.#newProcess();
    const isBusy = !this.launch.reusable && ++this.#started > RUNS_BEFORE_SPARE;
    this.#spare = isBusy ? this.#newProcess() : undefined;
    takeUp();
    return child;
  }

  /** Starts a process. A shim runs nothing until it is told to, so it can wait. */
  #newProcess(): Waiting {
    const token = crypto.randomUUID().slice(0, 8);
    const read = eventReader(
      token,
      (text) => this.#now.hear(text),
      (words) => this.#now.handle(words),
    );
    const { promise: takenUp, resolve: takeUp } = Promise.withResolvers<void>();
    const { command, variables } = this.#start!;
    const child = this.copy.start({ ...this.launch, command }, {
      stdout: (chunk) => takenUp.then(() => read(chunk)),
      stderr: (text) => takenUp.then(() => this.#now.hear(text, true)),
    }, { ...variables, LOADED_DICE_TOKEN: token });
    takenUp.then(() => child.ended).then(({ code }) => {
      if (this.#child !== child) return;
      this.#child = undefined;
      this.#now.status.resolve(code);
    });
    return { child, takeUp };
  }
}

/** Turns the addresses that a compiled program reports into lines of its source. */
async function withSitesNamed(run: Run, { nameSites }: Launch): Promise<Run> {
  if (!nameSites) return run;
  const sites = new Set(run.steps!.flatMap(({ calls }) => calls));
  for (const { site } of run.draws) sites.add(site);
  const found = await nameSites([...sites]);
  const names = new Map([...sites].map((site, n) => [site, found[n] ?? []]));
  const named = (site: string): string[] => names.get(site)!;
  return {
    ...run,
    draws: run.draws.map((at) => ({ ...at, site: named(at.site)[0] ?? "" })),
    steps: run.steps!.map((at) => ({ ...at, calls: at.calls.flatMap(named) })),
  };
}
