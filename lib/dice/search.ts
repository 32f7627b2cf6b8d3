/**
 * Looks for outcomes that take a run past its first difference, when no table
 * says which.
 *
 * @module
 */

import { NUMBER } from "../transcript/fit.ts";
import {
  FINEST,
  nextState,
  type Outcome,
  USUAL_SEED,
} from "../transcript/run.ts";
import { type Choice, isRaw } from "./choices.ts";
import { upTo } from "./decks.ts";
import { gridOf } from "./find_grid.ts";
import {
  cellOf,
  finestGrid,
  type Grid,
  MAX_LISTED,
  outcomeIn,
} from "./grid.ts";
import { movers } from "./influence.ts";
import { isWhole } from "./page.ts";
import type { Pairing } from "./pairing.ts";
import { order, type Progress } from "./target.ts";
import type { Change, Trace } from "./trace.ts";

/** How many choices are tried one by one for one difference. */
const MAX_MOVERS = 12;

/** How many ways of changing several choices together are tried. */
const MAX_COMBINATIONS = 300;

/** One search, for one difference. */
export class Search {
  /** The nearest run so far. */
  best: Trace;
  /** The choices that were changed to get it. */
  changed: readonly Choice[] = [];
  /** The choices that can change the differing token and nothing before it. */
  readonly sways = new Set<Choice>();
  /** The choices that turned out to be behind text that is already right. */
  readonly busy = new Set<Choice>();

  /** The choices of which only some outcomes were tried. */
  readonly #sampled = new Set<Choice>();
  readonly #start: Progress;
  readonly #grids = new Map<Choice, Grid>();
  /** The ways in which each choice alone has been seen to send the run. */
  readonly #ways = new Map<Choice, Set<string>>();
  #isCovered = true;

  /** With `thorough`, no outcome of a grid that can be listed is passed over. */
  constructor(
    readonly pairing: Pairing,
    readonly base: Trace,
    readonly thorough: boolean,
  ) {
    this.best = base;
    this.#start = pairing.target.progressOf(base);
  }

  /** The choices that could be behind the difference, for all that was seen. */
  get suspects(): Set<Choice> {
    return this.sways.union(this.busy.intersection(this.#sampled));
  }

  /** Whether every outcome of the choices that matter was tried. */
  get isComplete(): boolean {
    return this.#isCovered &&
      (this.thorough
        ? this.#sampled.size === 0
        : this.#sampled.isDisjointFrom(this.suspects));
  }

  /** Counts the ways that a choice was seen to have, its own among them. */
  waysOf(choice: Choice): number {
    return this.#ways.get(choice)?.size ?? 1;
  }

  /** Whether the difference itself has been put right. */
  get #isPast(): boolean {
    return this.pairing.target.lead(this.best, this.base) > 0;
  }

  /** Changes one choice at a time. Each group is tried only if the last fails. */
  async singly(...groups: (readonly Choice[])[]): Promise<boolean> {
    const { rerunner, target } = this.pairing;
    const signature = target.signatureOf(this.base);
    const moved = (trace: Trace): boolean =>
      target.signatureOf(trace) !== signature ||
      order(target.progressOf(trace).nearness, this.#start.nearness) > 0;
    for (const group of groups) {
      let left = MAX_MOVERS;
      for await (const choice of movers(rerunner, this.base, group, moved)) {
        await this.#tryEach(choice);
        if (this.#isPast) return true;
        if (!this.sways.has(choice)) this.busy.add(choice);
        if (--left === 0) break;
      }
      this.#isCovered &&= left > 0;
      if (this.best !== this.base) return true;
    }
    return false;
  }

  /** Tries choices whose effect may show for only one outcome, such as a secret. */
  async blindly(choices: readonly Choice[]): Promise<boolean> {
    for (const choice of choices) {
      if (!this.sways.has(choice) && !this.#isPast) {
        await this.#tryEach(choice, true);
      }
    }
    return this.best !== this.base;
  }

  /** On a plateau, changes the first two to six of some choices together. */
  async together(choices: readonly Choice[]): Promise<boolean> {
    let state = USUAL_SEED;
    let isCovered = choices.length < 2;
    for (let size = 2; size <= Math.min(6, choices.length); size++) {
      const group = choices.slice(0, size);
      const grids: Grid[] = [];
      for (const choice of group) grids.push(await this.#gridOf(choice));
      const ways = grids.reduce((product, { cells }) => product * cells, 1);
      isCovered = ways <= MAX_COMBINATIONS && size === choices.length;
      for (let way = 0; way < (ways <= MAX_COMBINATIONS ? ways : 40); way++) {
        let rest = way;
        await this.#attempt(
          group,
          grids.map((grid) => {
            // Of too many, try all alike, which chance seldom gives, and then any.
            const cell = ways <= MAX_COMBINATIONS
              ? rest
              : way < 6
              ? way
              : state = nextState(state);
            rest = Math.floor(rest / grid.cells);
            return outcomeIn(grid, cell % grid.cells);
          }),
        );
        if (this.#isPast) return true;
      }
    }
    this.#isCovered &&= isCovered;
    return this.best !== this.base;
  }

  async #tryEach(choice: Choice, isBlind: boolean = false): Promise<void> {
    const { profile, target } = this.pairing;
    const name = `${profile.nameOf(choice)} ${this.#start.wanted}`;
    const tryOne = async (outcome: Outcome): Promise<boolean> => {
      const before = this.best;
      await this.#attempt([choice], [outcome]);
      if (this.best === before || !this.#isPast) return false;
      profile.outcomes.set(name, outcome);
      // Of "Ace of Clubs", the first word is not enough.
      const { reach } = target.progressOf(this.best);
      return isWhole(this.#start.wanted) ||
        order(reach.slice(0, 2), this.#start.reach.slice(0, 2)) > 0;
    };
    if (
      profile.outcomes.has(name) && await tryOne(profile.outcomes.get(name)!)
    ) {
      return;
    }

    if (choice.count > MAX_LISTED && await this.#bisect(choice)) return;

    // One line of code may cut its draws in many ways, so a known grid is a guess.
    for (const isFresh of [false, true]) {
      const known = this.#grids.get(choice);
      const grid = await this.#gridOf(choice, isFresh);
      if (
        isFresh && known?.cells === grid.cells && known.count === grid.count
      ) return;
      for (const cell of this.#cellsToTry(choice, grid)) {
        if (await tryOne(outcomeIn(grid, cell))) return;
      }
      if (
        this.best !== this.base || !(isBlind || this.sways.has(choice)) ||
        choice.count < FINEST
      ) return;
    }
  }

  /** Closes in on a decimal, or a wide number, that rises or falls with a choice. */
  async #bisect(choice: Choice): Promise<boolean> {
    const { at, line, wantedLine } = this.#start;
    const nth = [...line.matchAll(NUMBER)].findIndex(({ index, 0: text }) =>
      index + text.length > at.start
    );
    const text = wantedLine.match(NUMBER)?.[nth] ?? "";
    if (text.length < 3 || isRaw(choice.asked) && !text.includes(".")) {
      return false;
    }
    const gapAt = async (index: number): Promise<number> => {
      const { page } = await this.#attempt([choice], [{
        index,
        count: choice.count,
      }]);
      return Number(page.lines(at.stretch)[at.row]?.text.match(NUMBER)?.[nth]) -
        Number(text);
    };
    const ends = [0, choice.count - 1];
    const first = await gapAt(ends[0]);
    let gap = await gapAt(ends[1]);
    if (!(first * gap <= 0)) return false;
    while (gap && first && ends[1] - ends[0] > 1) {
      const middle = Math.floor((ends[0] + ends[1]) / 2);
      gap = await gapAt(middle);
      ends[gap * first > 0 ? 0 : 1] = middle;
    }
    return this.#isPast;
  }

  #cellsToTry(choice: Choice, grid: Grid): number[] {
    const { wanted, printed, at } = this.#start;
    const own = cellOf(grid, choice);
    const low = typeof choice.asked === "string" ? 0 : choice.asked.low;
    const shift = Number(wanted) - Number(printed);
    const cells = [own + shift, own - shift];
    if (grid.cells > 12) {
      const { stretches } = this.pairing.target.transcript;
      const numbers = stretches.slice(Math.max(0, at.stretch - 1)).flatMap((
        { lines, input },
      ) =>
        [...lines.map(({ text }) => text), input?.text].join(" ").match(
          /\d+/g,
        ) ?? []
      );
      for (const number of [...new Set(numbers)].slice(0, 20).map(Number)) {
        const starts = low
          ? [low]
          : [0, 1, 10 ** Math.floor(Math.log10(number))];
        cells.push(
          grid.cells - number,
          ...starts.flatMap((
            start,
          ) => [number - start, number - start - 1, number - start + 1]),
        );
      }
    }
    const isListed =
      grid.cells <= (this.thorough || choice.deck ? MAX_LISTED : 64);
    if (!isListed) this.#sampled.add(choice);
    cells.push(
      ...isListed
        ? upTo(grid.cells)
        : upTo(17).map((n) => Math.floor(n / 16 * (grid.cells - 1))),
    );
    return [...new Set(cells)].filter((cell) =>
      cell >= 0 && cell < grid.cells && cell !== own && cell % 1 === 0
    );
  }

  async #gridOf(choice: Choice, isFresh: boolean = false): Promise<Grid> {
    const { profile, target } = this.pairing;
    const name = profile.nameOf(choice);
    let grid = isFresh
      ? undefined
      : this.#grids.get(choice) ?? profile.grids.get(name);
    if (!grid) {
      const look = async (outcome: Outcome): Promise<string> =>
        (await this.#attempt([choice], [outcome])).run.output.join("\n");
      grid = await gridOf(choice, look, target.sizes) ??
        finestGrid(choice);
      if (grid.cells > 1) profile.grids.set(name, grid);
    }
    this.#grids.set(choice, grid);
    return grid;
  }

  async #attempt(
    group: readonly Choice[],
    outcomes: readonly Outcome[],
  ): Promise<Trace> {
    const { rerunner, target } = this.pairing;
    const trace = await rerunner.vary(
      this.base,
      group.map((choice, n): Change => [choice, outcomes[n]]),
    );
    const [now, best] = [trace, this.best].map((each) =>
      target.progressOf(each)
    );
    if (
      (order(now.reach, best.reach) || order(now.nearness, best.nearness)) > 0
    ) {
      [this.best, this.changed] = [trace, group];
    }
    if (group.length === 1) {
      const ways = this.#ways.get(group[0]) ?? new Set([wayOf(this.#start)]);
      this.#ways.set(group[0], ways.add(wayOf(now)));
    }
    const sways = order(now.reach, this.#start.reach) === 0 &&
      now.printed !== this.#start.printed;
    if (sways && (group.length === 1 || this.sways.size === 0)) {
      for (const choice of group) this.sways.add(choice);
    }
    return trace;
  }
}

function wayOf({ reach, line }: Progress): string {
  return `${reach} ${line}`;
}
