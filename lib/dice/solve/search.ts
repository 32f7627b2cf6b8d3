/**
 * Looks for outcomes that take a run past its first difference, when no table
 * says which. It keeps track of what it has left untried, since only a complete
 * search shows that the difference is the program's fault.
 *
 * @module
 */

import { NUMBER } from "../../transcript/tokens.ts";
import { FINEST, type Outcome } from "../../transcript/run.ts";
import { type Choice, isRaw } from "../choices.ts";
import { upTo } from "../decks.ts";
import { gridOf } from "../find_grid.ts";
import {
  cellOf,
  finestGrid,
  generator,
  type Grid,
  MAX_LISTED,
  outcomeIn,
  waysIn,
} from "../grid.ts";
import { movers } from "../influence.ts";
import { isWhole } from "../page.ts";
import type { Pairing } from "../pairing.ts";
import { order, type Progress } from "../target.ts";
import type { DrawChange, Trace } from "../trace.ts";
import type { Start } from "./attempt.ts";

/** How many choices are tried one by one for one difference. */
const MAX_MOVERS = 12;

/** How many ways of changing several choices together are tried. */
const MAX_COMBINATIONS = 300;

/** A draw that is too wide to list is tried at the ends of so many equal parts. */
export const SAMPLED = 16;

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

  /** Set once a run has the wanted token in its place, whatever it has before. */
  isPrintable = false;
  /** Set if it is printable, and there are ways that could not be tried. */
  isOpen = false;
  /** A run that has the wanted token, and goes wrong earlier by draws of its own. */
  detour?: Start;

  /** The choices of which only some outcomes were tried. */
  readonly #sampled = new Set<Choice>();
  readonly #start: Progress;
  readonly #grids = new Map<Choice, Grid>();
  readonly #random = generator();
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
    const matter = this.thorough ? this.#sampled : this.suspects;
    return this.#isCovered && this.#sampled.isDisjointFrom(matter);
  }

  /** Whether the difference itself has been put right. */
  get #isPast(): boolean {
    return this.pairing.target.lead(this.best, this.base) > 0;
  }

  /** Changes one choice at a time. */
  async singly(choices: readonly Choice[]): Promise<boolean> {
    const { rerunner, target } = this.pairing;
    const moved = (trace: Trace): boolean =>
      !target.differAlike(trace, this.base) ||
      order(target.progressOf(trace).nearness, this.#start.nearness) > 0;
    let left = MAX_MOVERS;
    for await (const choice of movers(rerunner, this.base, choices, moved)) {
      await this.#tryEach(choice, false);
      if (this.#isPast) return true;
      if (!this.sways.has(choice)) this.busy.add(choice);
      if (--left === 0) break;
    }
    this.#isCovered &&= left > 0;
    return this.best !== this.base;
  }

  /** Tries choices whose effect may show for only one outcome, such as a secret. */
  async blindly(choices: ReadonlySet<Choice>): Promise<boolean> {
    for (const choice of choices.difference(this.sways)) {
      if (!this.#isPast) await this.#tryEach(choice, true);
    }
    return this.best !== this.base;
  }

  /** On a plateau, changes the first two to six of some choices together. */
  async together(choices: ReadonlySet<Choice>): Promise<boolean> {
    const most = Math.min(6, choices.size);
    for (let size = 2; size <= most && !this.#isPast; size++) {
      const group = [...choices].slice(0, size);
      const grids: Grid[] = [];
      for (const choice of group) grids.push(await this.#gridOf(choice));
      const ways = waysIn(grids);
      const isListed = ways <= MAX_COMBINATIONS;
      this.#isCovered &&= isListed && choices.size <= 6;
      await this.tryWays(group, grids, isListed ? ways : 40);
    }
    return this.best !== this.base;
  }

  /** Counts through the ways of some choices or, with fewer `tries`, samples them. */
  async tryWays(
    group: readonly Choice[],
    grids: readonly Grid[],
    tries: number,
  ): Promise<void> {
    const isListed = tries === waysIn(grids);
    for (let way = 0; way < tries && !this.#isPast; way++) {
      let rest = way;
      const outcomes = grids.map((grid) => {
        // Of too many, try all alike, which chance seldom gives, and then any.
        const cell = isListed ? rest : way < 6 ? way : this.#random();
        rest = Math.floor(rest / grid.cells);
        return outcomeIn(grid, cell % grid.cells);
      });
      await this.#attempt(group, outcomes);
    }
    for (const choice of isListed ? group : []) this.#sampled.delete(choice);
  }

  async #tryEach(choice: Choice, isBlind: boolean): Promise<void> {
    if (choice.count > MAX_LISTED && await this.#bisect(choice)) return;
    const known = await this.#gridOf(choice);
    await this.#tryCells(choice, known);
    const isWorthMore = isBlind || this.sways.has(choice);
    if (this.best !== this.base || !isWorthMore || choice.count < FINEST) {
      return;
    }

    // One line of code may cut its draws in many ways, so a known grid is a guess.
    const fresh = await this.freshGrid(choice);
    if (fresh.cells !== known.cells || fresh.count !== known.count) {
      await this.#tryCells(choice, fresh);
    }
  }

  async #tryCells(choice: Choice, grid: Grid): Promise<void> {
    const { wanted, reach: start } = this.#start;
    const isListed =
      grid.cells <= (this.thorough || choice.deck ? MAX_LISTED : 64);
    if (!isListed) this.#sampled.add(choice);
    const others = isListed
      ? upTo(grid.cells)
      : upTo(SAMPLED + 1).map((n) =>
        Math.floor(n / SAMPLED * (grid.cells - 1))
      );
    for (
      const cell of new Set([...this.#likelyCells(choice, grid), ...others])
    ) {
      const isCell = cell >= 0 && cell < grid.cells && cell % 1 === 0;
      if (!isCell || cell === cellOf(grid, choice)) continue;
      await this.#attempt([choice], [outcomeIn(grid, cell)]);
      // Of "Ace of Clubs", the first word is not enough.
      const { reach } = this.pairing.target.progressOf(this.best);
      const isPastLine = order(reach.slice(0, 2), start.slice(0, 2)) > 0;
      if (isWhole(wanted) ? this.#isPast : isPastLine) return;
    }
  }

  /** Suggests cells from how far a number is out, and from the numbers still to come. */
  #likelyCells(choice: Choice, grid: Grid): number[] {
    const { wanted, printed, at } = this.#start;
    const own = cellOf(grid, choice);
    const shift = Number(wanted) - Number(printed);
    const cells = [own + shift, own - shift];
    if (grid.cells <= 12) return cells;

    const low = typeof choice.asked === "string" ? 0 : choice.asked.low;
    const texts = this.pairing.target.transcript.stretches
      .slice(Math.max(0, at.stretch - 1))
      .flatMap(({ lines, input }) =>
        [...lines, input].map((each) => each?.text)
      );
    const numbers = [...new Set(texts.join(" ").match(/\d+/g))].slice(0, 20);
    for (const number of numbers.map(Number)) {
      cells.push(grid.cells - number);
      for (
        const start of low
          ? [low]
          : [0, 1, 10 ** Math.floor(Math.log10(number))]
      ) {
        cells.push(number - start, number - start - 1, number - start + 1);
      }
    }
    return cells;
  }

  /** Closes in on a decimal, or a wide number, that rises or falls with a choice. */
  async #bisect(choice: Choice): Promise<boolean> {
    const { at, line, wantedLine } = this.#start;
    const { count, asked } = choice;
    const nth = [...line.matchAll(NUMBER)].findIndex(({ index, 0: text }) =>
      index + text.length > at.start
    );
    const text = wantedLine.match(NUMBER)?.[nth] ?? "";
    if (text.length < 3 || isRaw(asked) && !text.includes(".")) return false;
    const gapAt = async (index: number): Promise<number> => {
      const { page } = await this.#attempt([choice], [{ index, count }]);
      const printed = page.lines(at.stretch)[at.row]?.text.match(NUMBER)?.[nth];
      return Number(printed) - Number(text);
    };
    const ends = [0, count - 1];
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

  async #gridOf(choice: Choice): Promise<Grid> {
    const { profile } = this.pairing;
    return this.#grids.get(choice) ??
      profile.grids.get(profile.nameOf(choice)) ??
      await this.freshGrid(choice);
  }

  async freshGrid(
    choice: Choice,
    sizes: readonly number[] = this.pairing.target.sizes,
  ): Promise<Grid> {
    const { profile } = this.pairing;
    const look = async (outcome: Outcome): Promise<string> =>
      (await this.#attempt([choice], [outcome])).text;
    const grid = await gridOf(choice, look, sizes) ?? finestGrid(choice);
    if (grid.cells > 1) profile.grids.set(profile.nameOf(choice), grid);
    this.#grids.set(choice, grid);
    return grid;
  }

  async #attempt(
    group: readonly Choice[],
    outcomes: readonly Outcome[],
  ): Promise<Trace> {
    const { rerunner, target } = this.pairing;
    const changes = group.map((choice, n): DrawChange => [choice, outcomes[n]]);
    const trace = await rerunner.vary(this.base, changes);
    const now = target.progressOf(trace);
    const { nearness } = target.progressOf(this.best);
    if ((target.lead(trace, this.best) || order(now.nearness, nearness)) > 0) {
      [this.best, this.changed] = [trace, group];
    }
    this.#look(trace, group);
    const sways = target.lead(trace, this.base) === 0 &&
      now.printed !== this.#start.printed;
    if (sways && (group.length === 1 || this.sways.size === 0)) {
      for (const choice of group) this.sways.add(choice);
    }
    return trace;
  }

  /** Sees what a run has in the place of the difference, whatever it has before. */
  #look(trace: Trace, group: readonly Choice[]): void {
    const { at, reach, wanted, printed } = this.#start;
    if (at.row === Infinity) return;
    const token = trace.page.lineFor(this.base.page, at)?.tokens[reach[2]]
      ?.text;
    this.isPrintable ||= token === wanted ||
      token !== printed && isWhole(token) && isWhole(wanted);
    // Other dice may bring on other draws, which no change to this run's can set.
    const hasOtherDraws = trace.choices.some((each) =>
      each.stretch <= at.stretch && this.base.at(each)?.count !== each.count
    );
    if (token !== wanted) return;
    if (
      this.thorough
        ? hasOtherDraws
        : this.pairing.target.wrongAtDifference(trace)
    ) {
      const pinned = new Set(group.map(({ key }) => key));
      this.detour ??= { trace, pinned, spent: new Set() };
      this.isOpen ||= this.thorough;
    }
  }
}
