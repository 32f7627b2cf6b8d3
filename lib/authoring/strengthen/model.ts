/**
 * Plays the model, and keeps only as much of a run as the model means to do.
 *
 * @module
 */

import { compare } from "../../judge/compare/compare.ts";
import { parseTranscript } from "../../transcript/parse.ts";
import {
  brokeDown,
  type Program,
  type Run,
  statusOf,
} from "../../transcript/run.ts";
import type { Tolerance } from "../../transcript/tolerances.ts";
import type { Literals } from "../bugs/literals.ts";
import { plainTranscript } from "../record/record.ts";
import { openSetup } from "../record/settle.ts";
import { OpenText, type Passed } from "./open_text.ts";
import {
  cut,
  type Plan,
  playOf,
  type Playthrough,
  scriptOf,
  wordsOfPrompt,
} from "./play.ts";
import { Typing } from "./typing.ts";

/** How many runs may be stopped at a limit before the search gives up. */
const MAX_STUCK = 10;

export class ModelPlayer {
  /** The shortest run that goes wrong in each way, by its cause. */
  readonly crashes = new Map<string, Playthrough>();
  #stuck = 0;

  private constructor(
    readonly program: Program,
    readonly passed: readonly Passed[],
    /** Its runs of the suite's transcripts, in their order. */
    readonly suite: readonly Playthrough[],
    readonly typing: Typing,
    readonly text: OpenText,
  ) {}

  static async of(
    program: Program,
    passed: readonly Passed[],
    literals: Literals,
    tolerate: readonly Tolerance[],
  ): Promise<ModelPlayer> {
    const traced = passed.some(({ run: { output } }) =>
      output.slice(0, -1).some((text) => !wordsOfPrompt(text))
    );
    const runOf = (plan: Plan): Promise<Run> =>
      program({ ...scriptOf(plan), traced });
    const suite: Playthrough[] = [];
    for (const { run } of passed) {
      const plan = playOf(run);
      suite.push(
        playOf(await runOf({ ...plan, setup: openSetup(plan.setup!) })),
      );
    }
    const typing = new Typing(runOf, literals, suite);
    for (const play of suite) {
      for (const at of play.prompts.slice(0, play.moves.length - 1).keys()) {
        await typing.learn(play, at);
      }
    }
    const text = new OpenText(passed, tolerate);
    return new ModelPlayer(program, passed, suite, typing, text);
  }

  /** Set once it has been stuck so often that more searching would mostly be waiting. */
  get isUnsafe(): boolean {
    return this.#stuck >= MAX_STUCK;
  }

  /** Follows a plan for as long as its typing suits the prompts, and nothing goes wrong. */
  async play(plan: Plan): Promise<Playthrough | undefined> {
    const play = playOf(await this.typing.runOf(plan));
    const { moves, prompts, run } = play;
    for (const [at, prompt] of prompts.entries()) {
      await this.typing.learn(play, at);
      const next = moves[at + 1];
      if (next && !this.typing.allows(prompt, next.input)) return cut(play, at);
    }
    if (!("cause" in run.ending) || !brokeDown(run.ending)) return play;

    if (run.ending.kind === "limit") this.#stuck++;
    const way = run.ending.site ?? run.ending.cause;
    if (moves.length < (this.crashes.get(way)?.moves.length ?? Infinity)) {
      this.crashes.set(way, play);
    }
    return moves.length > 1 ? cut(play, moves.length - 2) : undefined;
  }

  /** Gives the first move in which another program's run is not the model's. */
  difference(play: Playthrough, other: Run): number | undefined {
    const { output, ending } = play.run;
    const isSame = other.ending.kind === ending.kind &&
      statusOf(other.ending) === statusOf(ending) &&
      output.every((text, n) => text === other.output[n]);
    if (isSame) return undefined;
    const text = plainTranscript({ ...scriptOf(play), run: play.run });
    const expected = parseTranscript(this.text.opened(text));
    return compare(expected, other, this.text.tolerate)?.stretch;
  }
}
