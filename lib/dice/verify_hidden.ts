/**
 * Proves that each hidden mark has a draw of its own. Such a draw is known only
 * by the ways that it sends the run. A number binds: `{{hidden 42 in 1..100}}`
 * means that the secret is 42. A pick from a list may come in any order.
 *
 * @module
 */

import { FINEST, type Outcome, sizeOf } from "../transcript/run.ts";
import type { Mark } from "../transcript/transcript.ts";
import { tableOfBands } from "./bands.ts";
import { type Choice, isRaw } from "./choices.ts";
import { type DrawFault, flawed } from "./fault.ts";
import { cellOf, finestGrid, type Grid, outcomeIn } from "./grid.ts";
import { Gauge, type Reader } from "./measure.ts";
import type { Pairing } from "./pairing.ts";
import { overrunFault } from "./rounds.ts";
import { asSecret, sizeOfSmallSecret } from "./secret.ts";
import { choosesFrom, drawAt, isWeighted } from "./shares.ts";
import type { Trace } from "./trace.ts";
import { climbOf, flawInWays, numberingOf, SAME, waysReader } from "./ways.ts";

/** How far ahead a draw that has a mark's own value is looked for. */
const LOOK_AHEAD = 8;

/** Says whether a choice has the outcome that gives a mark's number. */
export function isBound(choice: Choice, mark: Mark): boolean {
  const size = sizeOf(mark);
  const cell = mark.value - mark.low;
  return cellOf({ count: size, cells: size }, choice) === cell &&
    (!isRaw(choice.asked) || choice.index % size === cell);
}

/** What a choice is to a hidden mark. A number with another value is `due` its own. */
type Finding = { readonly fault?: DrawFault; readonly due?: Outcome };

export class HiddenProof {
  readonly pairs = new Map<Mark, Choice>();

  readonly #read: Reader;

  constructor(readonly pairing: Pairing, readonly base: Trace) {
    this.#read = waysReader(pairing, base);
  }

  async faultIn(
    marks: readonly Mark[],
    choices: readonly Choice[],
  ): Promise<DrawFault | undefined> {
    const fault = await this.#pairUp(marks, choices, true);
    if (!fault || "mark" in fault) return fault;
    // A later choice may have had a mark's value only by luck.
    this.pairs.clear();
    return await this.#pairUp(marks, choices, false) && fault;
  }

  /** Gives each mark the next choice or, `byValue`, one soon after that fits better. */
  async #pairUp(
    marks: readonly Mark[],
    choices: readonly Choice[],
    byValue: boolean,
  ): Promise<DrawFault | undefined> {
    const left = choices.toReversed();
    // Only where the marks differ can it matter which choice each has.
    const isMixed =
      new Set(marks.map((mark) => this.pairing.profile.valuesOf(mark))).size >
        1;
    const binding: [Mark, Choice, Outcome][] = [];
    for (const [at, mark] of marks.entries()) {
      if (left.length === 0 || this.pairs.has(mark)) continue;
      const shared = left.length < marks.length - at
        ? await this.#sharing(marks.slice(at, at + LOOK_AHEAD), left.at(-1)!)
        : [];
      for (const each of shared) this.pairs.set(each, left.at(-1)!);
      if (shared.length > 0 && left.pop()) continue;

      const near = left.slice(-LOOK_AHEAD).reverse().filter(({ stretch }) =>
        stretch === left.at(-1)!.stretch
      );
      const likely = mark.words || !byValue
        ? []
        : near.filter((choice) => isBound(choice, mark));
      let fault: DrawFault | undefined;
      for (
        const choice of [...new Set([...likely, ...near])].slice(
          0,
          isMixed ? LOOK_AHEAD : 1,
        )
      ) {
        const finding = await this.#examine(mark, choice);
        fault ??= finding.fault;
        if (finding.fault) continue;
        if (finding.due) binding.push([mark, choice, finding.due]);
        this.pairs.set(mark, left.splice(left.lastIndexOf(choice), 1)[0]);
        break;
      }
      if (!this.pairs.has(mark)) return fault;
    }
    const lists = this.#reorderedLists();
    const numbers = binding.filter(([mark, choice]) =>
      !lists.has(this.pairing.profile.nameOf(choice, mark))
    );
    return numbers.length > 0 ? await this.#bind(numbers) : undefined;
  }

  /**
   * Names the calls that pick from a list of numbers, such as prizes, in an order
   * of their own. A range that has only moved keeps the marks' order.
   */
  #reorderedLists(): Set<string> {
    const { profile, target } = this.pairing;
    const calls = Map.groupBy(
      this.pairs,
      ([mark, choice]) => profile.nameOf(choice, mark),
    );
    return new Set(
      calls.keys().filter((name) => {
        const number = profile.hidden.get(name);
        const itemIn = number?.itemIn;
        if (!itemIn) return false;
        // Part of a run cannot show the order, and it fails in any case.
        if (target.progressOf(this.base).difference) return true;
        const picks = calls.get(name)!.map(([{ value }, choice]) => [
          value,
          itemIn(cellOf(number.grid, choice)),
        ]).sort(([a], [b]) => a - b);
        const [values, items, both] = [
          picks.map(([value]) => value),
          picks.map(([, item]) => item),
          picks.map(String),
        ].map((each) => new Set<unknown>(each).size);
        return values === both && items === both &&
          picks.some(([, item], n) => item < picks[n - 1]?.[1]);
      }),
    );
  }

  /** Gives the first few marks if one choice stands for them all, as for a row and column. */
  async #sharing(marks: readonly Mark[], choice: Choice): Promise<Mark[]> {
    const products = marks.map((_, n) =>
      marks.slice(0, n + 1).reduce((all, mark) => all * sizeOf(mark), 1)
    );
    let { count } = choice;
    if (count === FINEST) {
      const gauge = new Gauge(this.pairing.rerunner, this.base, choice);
      count = (await gauge.grid(this.#read, products.slice(0, 3)))?.cells ??
        count;
    }
    const last = products.indexOf(count);
    return last > 0 ? marks.slice(0, last + 1) : [];
  }

  async #examine(mark: Mark, choice: Choice): Promise<Finding> {
    const { profile } = this.pairing;
    const isPlain = choice.count === sizeOf(mark) && !isWeighted(mark) &&
      (mark.words || isBound(choice, mark));
    if (
      isPlain || profile.excused.has(choice.site) || this.#isDealt(mark, choice)
    ) return {};

    const name = profile.nameOf(choice, mark);
    if (!profile.hidden.has(name)) {
      const fault = await this.#measure(mark, choice);
      if (fault) return { fault };
    }
    const number = profile.hidden.get(name);
    if (!number) return {};

    // A number may be counted from the top, but being next to its value will not do.
    const { grid, cellFor } = number;
    const [index, size, cell] = [
      mark.value - mark.low,
      sizeOf(mark),
      cellOf(grid, choice),
    ];
    const isMirrored = grid.cells === size && cell === size - 1 - index &&
      Math.abs(cell - index) > 1 &&
      await this.#isOnlyWay(choice, grid);
    return cell === cellFor(index) || isMirrored
      ? {}
      : { due: outcomeIn(grid, cellFor(index)) };
  }

  async #isOnlyWay(choice: Choice, grid: Grid): Promise<boolean> {
    const { rerunner, target } = this.pairing;
    for (const cell of [-1, 1].map((step) => cellOf(grid, choice) + step)) {
      if (cell < 0 || cell >= grid.cells) continue;
      const trace = await rerunner.vary(this.base, [[
        choice,
        outcomeIn(grid, cell),
      ]]);
      if (target.lead(trace, this.base) >= 0) return false;
    }
    // A total could be made up in this way by a program that adds wrongly.
    return grid.cells > LOOK_AHEAD;
  }

  /** Finds the ways in which a choice sends the run, and notes what kind it is. */
  async #measure(mark: Mark, choice: Choice): Promise<DrawFault | undefined> {
    const { rerunner, profile } = this.pairing;
    const gauge = new Gauge(rerunner, this.base, choice);
    const read = this.#read;
    const grid = await gauge.grid(read, [sizeOf(mark)]);
    if (grid?.cells === 1) return await this.#idleFault(mark, gauge);
    let table = grid && await gauge.table(grid, read);
    if (!table?.isListed && grid?.cells !== sizeOf(mark)) {
      table = await tableOfBands(gauge, grid ?? finestGrid(choice), read) ??
        table;
    }
    if (!table) {
      return flawed(mark, choice, {
        does: "has a range that could not be measured",
        unsure: true,
      });
    }
    if (table.shown.every(([, text]) => text === SAME)) {
      return await this.#idleFault(mark, gauge);
    }
    // A number makes a printed number rise or fall, or is compared with typing.
    const climb = climbOf(table);
    const isNumber = !mark.words &&
      Boolean(climb ?? await asSecret(gauge, table.grid));
    const flaw = flawInWays(table, mark, isNumber);
    if (flaw) return flawed(mark, choice, flaw);
    const mayBeList = climb === "uneven" || climb && choice.parts;
    const ways = table.ways.map(([, text]) => text);
    profile.hidden.set(
      profile.nameOf(choice, mark),
      isNumber
        ? {
          grid: table.grid,
          cellFor: numberingOf(table, sizeOf(mark)),
          itemIn: mayBeList
            ? (cell) => ways.indexOf(table.textIn(cell)!)
            : undefined,
        }
        : undefined,
    );
    return undefined;
  }

  /** A draw that makes no difference is no fault, unless it is why the run differs. */
  async #idleFault(mark: Mark, gauge: Gauge): Promise<DrawFault | undefined> {
    const size = !mark.words &&
      this.pairing.target.progressOf(this.base).difference &&
      await sizeOfSmallSecret(gauge, mark.low);
    return size && size < sizeOf(mark)
      ? flawed(mark, gauge.choice, { does: choosesFrom(size, mark) })
      : undefined;
  }

  /** Says whether a choice is from what is left, after like marks have taken theirs. */
  #isDealt(mark: Mark, { site, count }: Choice): boolean {
    if (count >= sizeOf(mark) || sizeOf(mark) <= 6) return false;
    const earlier = [...this.pairs].filter(([other, choice]) =>
      sizeOf(other) === sizeOf(mark) && choice.site === site
    );
    return earlier.at(-1)?.[1].count === count + 1;
  }

  /** Gives some numbers their marked values, which is how the program must pass. */
  async #bind(
    binding: readonly [Mark, Choice, Outcome][],
  ): Promise<DrawFault | undefined> {
    const { rerunner, target } = this.pairing;
    const bound = await rerunner.vary(
      this.base,
      binding.map(([, choice, due]) => [choice, due]),
    );
    if (
      !target.progressOf(bound).difference || target.lead(bound, this.base) > 0
    ) return undefined;
    const overrun = target.lead(bound, this.base) === 0 &&
      overrunFault(this.pairing, bound);
    if (overrun) return overrun;
    const [[mark, choice, due]] = binding;
    const { grid } = this.pairing.profile.hidden.get(
      this.pairing.profile.nameOf(choice, mark),
    )!;
    const isOffByOne = this.pairs.size === 1 &&
      target.lead(bound, this.base) < 0 &&
      Math.abs(cellOf(grid, choice) - due.index) === 1;
    const { line } = target.progressOf(bound).difference!;
    const values = [...this.pairs.keys()].filter((each) => each.line <= line)
      .slice(-6).map(({ value }) => value);
    const note = isOffByOne
      ? `${
        drawAt(choice)
      } seems to be off by one: it should run from ${mark.low} to ${mark.high}.`
      : `Hidden draws before this: ${values.join(", ")}.`;
    return isOffByOne
      ? {
        shownBy: bound,
        notes: [note],
        clue: "shifted-secret",
        site: choice.site,
      }
      // Which side of a coin counts as the higher is the program's own affair.
      : { shownBy: bound, notes: [note], unsure: choice.parts !== undefined };
  }
}
