/**
 * Proves that each hidden mark has a draw of its own. A number binds:
 * `{{hidden 42 in 1..100}}` means that the secret is 42. A pick from a list may
 * come in any order.
 *
 * @module
 */

import { FINEST, sizeOf } from "../../transcript/run.ts";
import type { Mark } from "../../transcript/transcript.ts";
import { areTogether, type Choice, isRaw } from "../choices.ts";
import { cellOf, outcomeIn } from "../grid.ts";
import { Gauge } from "../measure.ts";
import type { Pairing } from "../pairing.ts";
import type { CellNumbering } from "../program_profile.ts";
import { isWeighted } from "../fairness.ts";
import type { DrawChange, Trace } from "../trace.ts";
import { overrunFault } from "./extra_round.ts";
import { drawAt, type DrawFault, flawed } from "./fault.ts";
import { measureHidden, waysReader } from "./hidden_tables.ts";
import { type Leeway, leewayOf } from "./leeway.ts";
import type { Ownership } from "./ownership.ts";

/** How far ahead a draw that has a mark's own value is looked for. */
const LOOK_AHEAD = 8;

/** A hidden number, and the choice that has been paired with it. */
interface HiddenNumber extends CellNumbering {
  readonly mark: Mark;
  readonly choice: Choice;
  /** The cell that would give the marked value. */
  readonly due: number;
}

/** Says whether a choice has the outcome that gives a mark's number. */
export function isBound(choice: Choice, mark: Mark): boolean {
  const size = sizeOf(mark);
  const cell = mark.value - mark.low;
  return cellOf({ count: size, cells: size }, choice) === cell &&
    (!isRaw(choice.asked) || choice.index % size === cell);
}

function hasValue(choice: Choice, mark: Mark): boolean {
  return !mark.words && isBound(choice, mark);
}

export class HiddenProof {
  readonly pairs = new Map<Mark, Choice>();

  readonly pairing: Pairing;
  readonly base: Trace;

  constructor(readonly shown: Ownership) {
    [this.pairing, this.base] = [shown.pairing, shown.base];
  }

  async faultIn(
    marks: readonly Mark[],
    choices: readonly Choice[],
  ): Promise<DrawFault | undefined> {
    let first: DrawFault | undefined;
    // A choice may have had a mark's value only by luck, so each way is tried.
    for (const suits of [hasValue, this.#isBelieved, () => false]) {
      this.pairs.clear();
      const fault = await this.#pairUp(marks, choices, suits);
      if (!fault || "mark" in fault && !first) return fault;
      first ??= fault;
    }
    return first;
  }

  #isBelieved = (choice: Choice, mark: Mark): boolean =>
    this.shown.beliefAbout(mark).includes(choice);

  /** Gives each mark the next choice, or one soon after that `suits` it. */
  async #pairUp(
    marks: readonly Mark[],
    choices: readonly Choice[],
    suits: (choice: Choice, mark: Mark) => boolean,
  ): Promise<DrawFault | undefined> {
    const { base, pairing, pairing: { profile } } = this;
    const left = [...choices];
    // Only where the marks differ can it matter which choice each has.
    const isMixed = marks.some((mark) => !profile.areAlike(mark, marks[0]));
    const numbers: HiddenNumber[] = [];
    for (const [at, mark] of marks.entries()) {
      const [next] = left;
      if (!next || this.pairs.has(mark)) continue;
      const isShort = left.length < marks.length - at;
      if (
        isShort && await this.#share(marks.slice(at, at + LOOK_AHEAD), next)
      ) {
        left.shift();
        continue;
      }

      const near = left.slice(0, LOOK_AHEAD).filter(({ stretch }) =>
        stretch === next.stretch
      );
      const likely = near.filter((choice) => suits(choice, mark));
      const tried = [...new Set([...likely, ...near])];
      let fault: DrawFault | undefined;
      for (const choice of isMixed ? tried : [tried[0]]) {
        const leeway = leewayOf(pairing, mark, choice, choices);
        const found = this.#needsTable(mark, choice, leeway)
          ? await measureHidden(pairing, base, mark, choice, leeway)
          : undefined;
        if (found && "does" in found) {
          fault ??= flawed(mark, choice, found);
          continue;
        }
        const due = found?.cellFor(mark.value - mark.low);
        if (found) numbers.push({ ...found, mark, choice, due: due! });
        this.pairs.set(mark, left.splice(left.indexOf(choice), 1)[0]);
        break;
      }
      if (!this.pairs.has(mark)) return fault;
    }
    return await this.#bind(numbers);
  }

  /** Gives one choice to the first few marks if it stands for them all, as for a row and column. */
  async #share(marks: readonly Mark[], choice: Choice): Promise<boolean> {
    const { pairing, base } = this;
    const products = marks.map((_, n) =>
      marks.slice(0, n + 1).reduce((all, mark) => all * sizeOf(mark), 1)
    );
    const gauge = new Gauge(pairing.rerunner, base, choice);
    const grid = choice.count === FINEST
      ? await gauge.grid(waysReader(pairing, base), products.slice(0, 3))
      : undefined;
    const last = products.indexOf(grid?.cells ?? choice.count);
    if (last < 1) return false;
    for (const mark of marks.slice(0, last + 1)) this.pairs.set(mark, choice);
    return true;
  }

  #needsTable(
    mark: Mark,
    choice: Choice,
    { sizes, isSameCall }: Leeway,
  ): boolean {
    const { site, count } = choice;
    const isPlain = count === sizeOf(mark) && !isWeighted(mark) &&
      (mark.words || isBound(choice, mark));
    return !isPlain && !(isSameCall && sizes.includes(count)) &&
      !this.pairing.profile.excused.has(site);
  }

  /** Gives the numbers their marked values, which is how the program must pass. */
  async #bind(
    numbers: readonly HiddenNumber[],
  ): Promise<DrawFault | undefined> {
    const { base, pairing, pairing: { rerunner, target } } = this;
    const wrong: HiddenNumber[] = [];
    for (const each of numbers) {
      const isRight = cellOf(each.grid, each.choice) === each.due ||
        this.#isReordered(each) || await this.#isMirrored(each);
      if (!isRight) wrong.push(each);
    }
    if (wrong.length === 0) return undefined;
    const changes = wrong.map((
      { choice, grid, due },
    ): DrawChange => [choice, outcomeIn(grid, due)]);
    const shownBy = await rerunner.vary(base, changes);
    const { difference } = target.progressOf(shownBy);
    const lead = target.lead(shownBy, base);
    if (!difference || lead > 0) return undefined;
    const overrun = lead === 0 && overrunFault(pairing, shownBy);
    if (overrun) return overrun;

    const [{ mark, choice, grid, due }] = wrong;
    const isOffByOne = Math.abs(cellOf(grid, choice) - due) === 1;
    if (this.pairs.size === 1 && lead < 0 && isOffByOne) {
      const note = drawAt(choice) +
        ` seems to be off by one: it should run from ${mark.low} to ${mark.high}.`;
      return { shownBy, note, clue: "shifted-secret", site: choice.site };
    }
    const values = [...this.pairs.keys()].filter(({ line }) =>
      line <= difference.line
    )
      .slice(-6).map(({ value }) => value);
    const note = `Secret draws before this: ${values.join(", ")}.`;
    // Which side of a coin counts as the higher is the program's own affair.
    const unsure = choice.parts !== undefined ||
      this.#isUnordered(choice, mark);
    return { shownBy, note, unsure };
  }

  /** Of three or more draws that throw some outcomes away, it is not known which is which. */
  #isUnordered(choice: Choice, mark: Mark): boolean {
    const together = [...this.pairs.values()].filter((each) =>
      areTogether(each, choice)
    );
    return together.length > 2 && choice.count === sizeOf(mark) + 1;
  }

  /**
   * Says whether a call picks from a list of numbers, such as prizes, in an order
   * of its own. A range that has only moved keeps the marks' order.
   */
  #isReordered({ mark, choice, grid, itemIn }: HiddenNumber): boolean {
    const { profile, target } = this.pairing;
    if (!itemIn) return false;
    // Part of a run cannot show the order, and it fails in any case.
    if (target.progressOf(this.base).difference) return true;
    const name = profile.nameOf(choice, mark);
    const picks = [...this.pairs]
      .filter(([other, each]) => profile.nameOf(each, other) === name)
      .map(([{ value }, each]) => [value, itemIn(cellOf(grid, each))])
      .sort(([a], [b]) => a - b);
    const { size } = new Set(picks.map(String));
    const isOneToOne = [0, 1].every((side) =>
      new Set(picks.map((pick) => pick[side])).size === size
    );
    return isOneToOne && picks.some(([, item], n) => item < picks[n - 1]?.[1]);
  }

  /** A number may be counted from the top, but being next to its value will not do. */
  async #isMirrored({ mark, choice, grid }: HiddenNumber): Promise<boolean> {
    const { rerunner, target } = this.pairing;
    const own = cellOf(grid, choice);
    const isMirrored = grid.cells === sizeOf(mark) &&
      own === mark.high - mark.value &&
      Math.abs(own - (mark.value - mark.low)) > 1;
    // A small total could be made up in this way by a program that adds wrongly.
    if (!isMirrored || grid.cells <= LOOK_AHEAD) return false;
    for (const cell of [own - 1, own + 1]) {
      if (cell < 0 || cell >= grid.cells) continue;
      const trace = await rerunner.vary(this.base, [[
        choice,
        outcomeIn(grid, cell),
      ]]);
      if (target.lead(trace, this.base) >= 0) return false;
    }
    return true;
  }
}
