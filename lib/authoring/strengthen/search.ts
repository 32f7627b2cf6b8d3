/**
 * Finds which small bugs a suite misses in one program, and transcripts that
 * catch them. Every budget but the clock counts runs, so a seed gives one result.
 *
 * @module
 */

import type { Chance } from "../../core/chance.ts";
import { DiceSolver } from "../../dice/dice_solver.ts";
import type { Program } from "../../transcript/run.ts";
import type { Bug } from "../bugs.ts";
import { Explorer } from "./explore.ts";
import { Hunt } from "./hunt.ts";
import type { ModelPlayer } from "./model.ts";
import { type Lead, type Playthrough, scriptOf } from "./play.ts";
import { type Addition, AdditionWriter } from "./saving.ts";
import { Variations } from "./variations.ts";

/** What is known of one bug. */
export interface Quarry {
  readonly bug: Bug;
  status:
    | "untried"
    | "broken"
    | "caught"
    | "missed"
    | "exposed"
    | "unseen"
    | "untestable";
  /** The new transcript that exposes it. */
  catcher?: Addition;
  /** A run in which it shows. */
  lead?: Lead;
}

export interface SearchHooks {
  readonly chance: Chance;
  /** Builds the model with a bug in it. Gives nothing if that does not compile. */
  withBug<T>(bug: Bug, use: (bugged: Program) => Promise<T>): Promise<T | void>;
  /** Says whether so much of the time has gone, or the user has had enough. */
  isOver(share?: number): boolean;
  onProgress(doing: string, done: number, total: number): void;
}

/** How many runs explore the model: so many for each bug, and at least and at most. */
const EXPLORING = { each: 15, least: 1000, most: 8000 };

/** Where time is short, the trying of bugs stops at each of these shares of it, to search. */
const SHARES = [0.5, 0.8, 1];

/** Each missed bug is tried on the best known plays, and on as many new ones. */
const PASSES = [
  { doing: "Searching for runs", from: 0, to: 100 },
  { doing: "Searching harder", from: 100, to: 400 },
];

/** A small model has few runs: so many in a row that are not new end a hunt. */
const MAX_REPEATS = 25;

export class BugSearch {
  readonly #explorer: Explorer;
  readonly #writer: AdditionWriter;
  readonly #additions = new Set<Addition>();

  constructor(
    readonly model: ModelPlayer,
    readonly quarries: readonly Quarry[],
    readonly hooks: SearchHooks,
  ) {
    const variations = new Variations(hooks.chance, model.typing, model.suite);
    this.#explorer = new Explorer(model, variations);
    this.#writer = new AdditionWriter(model);
  }

  /** Fills in what is known of each bug, and gives the new transcripts. */
  async run(): Promise<Addition[]> {
    const { isOver, onProgress } = this.hooks;
    const { each, least, most } = EXPLORING;
    const runs = Math.min(most, least + each * this.quarries.length);
    let explored = 0;
    for (const share of SHARES) {
      const untried = this.quarries.filter(({ status }) =>
        status === "untried"
      );
      await this.#trySuite(untried, share);
      const missed = untried.filter(({ status }) => status === "missed");
      if (missed.length === 0) continue;

      for (; explored < runs && !isOver(Math.min(1, share + 0.1)); explored++) {
        if (this.#explorer.isSpent || this.model.isUnsafe) break;
        onProgress("Exploring the model", explored, runs);
        await this.#explorer.step();
      }
      for (const pass of PASSES) {
        const left = missed.filter(({ catcher }) => !catcher);
        for (const [n, quarry] of left.entries()) {
          if (isOver()) break;
          onProgress(pass.doing, n, left.length);
          await this.#huntFor(quarry, pass);
        }
      }
    }
    await this.#dropCovered();
    return [...this.#additions];
  }

  /** Each bug is judged apart from the others, so several can be at once. */
  async #trySuite(quarries: readonly Quarry[], share: number): Promise<void> {
    const { withBug, isOver, onProgress } = this.hooks;
    let done = 0;
    const queue = quarries.values();
    const workers = Math.min(4, navigator.hardwareConcurrency);
    await Promise.all(Array.from({ length: workers }, async () => {
      for (const quarry of queue) {
        if (isOver(share)) return;
        onProgress("Trying the suite on small bugs", done++, quarries.length);
        quarry.status = await withBug(quarry.bug, (bugged) =>
          this.#judged(quarry, bugged)) ?? "broken";
      }
    }));
  }

  async #judged(quarry: Quarry, bugged: Program): Promise<"caught" | "missed"> {
    const { model } = this;
    const solver = new DiceSolver(bugged);
    const fails = async (n: number): Promise<boolean> =>
      !!(await solver.verdict(model.passed[n].transcript, model.text.tolerate))
        .failure;
    const shortestFirst = [...model.suite.entries()]
      .sort(([, a], [, b]) => a.moves.length - b.moves.length);
    const alike: number[] = [];
    // One plain run says where the solver, which makes many, is likely to find fault.
    for (const [n, play] of shortestFirst) {
      const at = model.difference(play, await bugged(scriptOf(play)));
      if (at === undefined) alike.push(n);
      else if (await fails(n)) {
        quarry.lead = { play, at };
        return "caught";
      }
    }
    for (const n of alike) if (await fails(n)) return "caught";
    return "missed";
  }

  async #huntFor(quarry: Quarry, pass: typeof PASSES[number]): Promise<void> {
    const { withBug, isOver } = this.hooks;
    await withBug(quarry.bug, async (bugged) => {
      const hunt = new Hunt(this.model, bugged, isOver);
      const found = await hunt.among([...this.#additions]) ??
        await hunt.anew(this.#playsFor(quarry.bug, pass), this.#writer);
      if (found) {
        Object.assign(quarry, found, { status: "exposed" });
        this.#additions.add(found.catcher);
      } else if (hunt.hasShown) quarry.status = "untestable";
      else if (quarry.status === "missed" && pass.from > 0 && !isOver()) {
        quarry.status = "unseen";
      }
    });
  }

  /**
   * Gives known plays, and between them new ones. Those are near where bugs in
   * nearby lines showed, since that code must run for this bug to matter.
   */
  async *#playsFor(
    bug: Bug,
    { from, to }: typeof PASSES[number],
  ): AsyncGenerator<Playthrough> {
    const away = ({ bug: other }: Quarry): number =>
      Math.abs(other.line - bug.line) * 1000 +
      Math.abs(other.start - bug.start);
    const leads = this.quarries.filter((other) => other.bug.path === bug.path)
      .sort((a, b) => away(a) - away(b)).flatMap(({ lead }) => lead ?? []);
    // A changed comparison shows only where a value meets its number, old or new.
    const edges = `${bug.was} ${bug.now}`.match(/(?<=[<>]=? ?|== ?)\d+/g) ?? [];
    const known = this.#explorer.plays().slice(from);
    const { variations } = this.#explorer;
    const tried = new Set<string>();
    let repeats = 0;
    for (let n = 0; n < to - from && !this.hooks.isOver(); n++) {
      if (known[n]) yield known[n];
      else if (repeats > MAX_REPEATS) return;
      if (this.model.isUnsafe || known[n] && n < 20) continue;

      const lead = variations.pick(
        leads.slice(0, variations.pick([2, 6, 20, 0])),
      );
      const play = await this.#explorer.step(lead, edges.map(Number));
      const isNew = play &&
        tried.size < tried.add(JSON.stringify(play.moves)).size;
      repeats = isNew ? 0 : repeats + 1;
      if (isNew) yield play;
    }
  }

  /** Drops each new transcript whose bugs the others catch. */
  async #dropCovered(): Promise<void> {
    const { withBug, isOver, onProgress } = this.hooks;
    const all = [...this.#additions];
    for (const [n, addition] of all.entries()) {
      if (isOver(1.2)) break;
      onProgress("Dropping runs that are not needed", n, all.length);
      const others = [...this.#additions].filter((each) => each !== addition);
      const own = this.quarries.filter(({ catcher }) => catcher === addition);
      const heirs: Addition[] = [];
      for (const { bug } of own) {
        const found = await withBug(
          bug,
          (bugged) => new Hunt(this.model, bugged, isOver).among(others),
        );
        if (!found) break;
        heirs.push(found.catcher);
      }
      if (heirs.length < own.length) continue;
      own.forEach((quarry, n) => quarry.catcher = heirs[n]);
      this.#additions.delete(addition);
    }
  }
}
