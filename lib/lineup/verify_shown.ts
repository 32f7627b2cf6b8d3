/**
 * Proves that each shown mark has a draw of its own, with the marked values in
 * fair shares.
 *
 * @module
 */

import { FINEST, sizeOf } from "../harness/run.ts";
import type { Mark } from "../harness/transcript.ts";
import { type Choice, keyOf } from "./choices.ts";
import { doubt, type Fault, flawed } from "./fault.ts";
import { finestGrid, outcomeIn } from "./grid.ts";
import { movers } from "./influence.ts";
import { Gauge, type Reader, type Table } from "./measure.ts";
import type { Spot } from "./page.ts";
import type { Pairing, Solution } from "./pairing.ts";
import {
  drawAt,
  type Flaw,
  flawOf,
  isValueOf,
  tally,
  waysOf,
} from "./shares.ts";
import { handAround, readInHand, sortedHandAt } from "./sorted.ts";
import type { Located } from "./target.ts";
import type { Trace } from "./trace.ts";

/** How many of the choices that change a value are measured for it. */
const MAX_CANDIDATES = 12;

/** A choice that changes a value, and what it makes of it. */
interface Measured {
  readonly choice: Choice;
  readonly table: Table;
  readonly flaw?: Flaw;
}

export class ShownProof {
  /** The mark that each choice has been found to feed, by the choice's key. */
  readonly owners = new Map<string, Located>();
  /** Marks whose draws change the run too much for another value to be seen. */
  readonly unseen: Mark[] = [];
  readonly #base: Trace;
  /** The spots among numbers that are in order only by luck. */
  readonly #jumbled = new Set<Spot>();

  /** With `trusting`, what was proved in a like place is not proved again. */
  constructor(
    readonly pairing: Pairing,
    readonly solution: Solution,
    readonly trusting: boolean,
  ) {
    this.#base = solution.trace;
  }

  async faultIn(marks: readonly Located[]): Promise<Fault | undefined> {
    const { proved } = this.pairing.habits;
    let left = marks;
    while (left.length > 0) {
      const likely = new Map<Located, Measured>();
      for (const located of left) {
        const measured = this.#believed(located);
        if (measured) likely.set(located, measured);
      }
      const confirmed = await this.#confirm(likely);
      for (const [located, { choice }] of likely) {
        const isProved = confirmed.has(located) ||
          this.trusting && proved.has(this.#nameOf(located, choice));
        if (isProved && !this.owners.has(choice.key)) {
          this.owners.set(choice.key, located);
        } else likely.delete(located);
      }
      left = left.filter((located) => !likely.has(located));
      // One close look often settles many more, such as all from the same call.
      if (left.length === 0 || confirmed.size > 0 && this.#believed(left[0])) {
        continue;
      }
      const fault = await this.#examine(left[0]);
      if (fault) return fault;
      left = left.slice(1);
    }
    return undefined;
  }

  /** Lists the values of the other marks that are drawn from the same ones. */
  #othersLike(mark: Mark): string[] {
    const { target, habits } = this.pairing;
    return target.transcript.marks
      .filter((other) =>
        other !== mark && habits.valuesOf(other) === habits.valuesOf(mark)
      )
      .map((other) => target.textOf(other));
  }

  #beliefAbout(mark: Mark): Choice[] {
    return this.solution.feeds.get(mark)?.flatMap(({ address }) =>
      this.#base.at(address) ?? []
    ) ?? [];
  }

  /** Gives the choice thought to feed a mark, if a fair table bears that out. */
  #believed(located: Located): Measured | undefined {
    const [choice, second] = this.#beliefAbout(located.mark);
    return choice && !second && !this.owners.has(choice.key)
      ? this.#known(located, choice)
      : undefined;
  }

  #known({ mark, spot, words }: Located, choice: Choice): Measured | undefined {
    const { habits } = this.pairing;
    const table = habits.tables.get(habits.nameOf(choice, mark));
    if (table?.textFor(choice) !== this.#base.page.textAt(spot)) {
      return undefined;
    }
    // The solver's tables serve too, but say nothing of a draw that is negative.
    if (
      !habits.fair.has(table) && choice.asked !== "signed" &&
      table.shown.length > 1 && !flawOf(table, mark, words)
    ) {
      habits.fair.add(table);
    }
    return habits.fair.has(table) ? { choice, table } : undefined;
  }

  /** Names a place in the program's output, and the call behind it. */
  #nameOf({ mark, spot }: Located, choice: Choice): string {
    const line = this.#base.page.lines(spot.stretch)[spot.row];
    const token = Math.min(line.tokenAt(spot.start), 40);
    const shape = mark.words ? line.text.slice(0, 4) : line.shape.slice(0, 80);
    return `${shape} ${token} ${this.pairing.habits.nameOf(choice, mark)}`;
  }

  /** Changes many choices in one run, and sees which marks follow their own. */
  async #confirm(
    likely: ReadonlyMap<Located, Measured>,
  ): Promise<Set<Located>> {
    const { tracer, habits } = this.pairing;
    const names = new Set<string>();
    const tested = [...likely].filter(([located, { choice }]) => {
      const name = this.#nameOf(located, choice);
      return !this.trusting ||
        !habits.proved.has(name) && !names.has(name) && names.add(name);
    });
    const confirmed = new Set(tested.map(([located]) => located));
    // Two calls on one line share a table, and only the top shows one that is short.
    const isOpen = tested.some(([, { choice }]) =>
      typeof choice.asked === "string"
    );
    for (
      const toTop of tested.length === 0 ? [] : isOpen ? [false, true] : [false]
    ) {
      const cells = tested.map(([, { choice, table }], n) => {
        const others = table.shown.filter(([cell, text]) =>
          text !== table.textFor(choice) && table.effects.get(cell)!.sure
        );
        return (toTop ? others.at(-1) : others[n % others.length]) ??
          table.shown[0];
      });
      const trace = await tracer.vary(
        this.#base,
        tested.map((
          [, { choice, table }],
          n,
        ) => [choice, outcomeIn(table.grid, cells[n][0])]),
        tested.at(-1)![0].spot.stretch,
      );
      for (const [n, [located, { table }]] of tested.entries()) {
        const follows =
          this.#readerFor(located, table)(trace)?.text === cells[n][1];
        if (!follows) confirmed.delete(located);
      }
    }
    for (const located of confirmed) {
      habits.proved.add(this.#nameOf(located, likely.get(located)!.choice));
    }
    return confirmed;
  }

  /** Gives the ways to read a mark: in its place, and anywhere in a sorted hand. */
  #readers({ spot, words }: Located): Reader[] {
    const { page } = this.#base;
    const hand = words || this.#jumbled.has(spot) ? [] : handAround(page, spot);
    const inPlace: Reader = (trace) => trace.page.read(page, spot, words);
    return hand.length === 0
      ? [inPlace]
      : [inPlace, (trace) => readInHand(page, hand, spot, trace.page)];
  }

  #readerFor(located: Located, table: Table): Reader {
    return this.#readers(located).at(
      this.pairing.habits.inHands.has(table) ? -1 : 0,
    )!;
  }

  /** Finds and measures the choices behind one mark. */
  async #examine(located: Located): Promise<Fault | undefined> {
    const { mark, spot } = located;
    if (this.#takeKnownParts(located)) return undefined;

    const { tracer } = this.pairing;
    if (
      !located.words &&
      (await sortedHandAt(tracer, this.#base, spot)).length === 0
    ) this.#jumbled.add(spot);

    const found: Measured[] = [];
    let derails = false;
    for await (const choice of this.#candidates(located, false)) {
      const measured = await this.#measure(located, choice);
      derails ||= measured === "derails";
      if (typeof measured !== "object") continue;
      if (!measured.flaw) return this.#take(located, [measured]);
      if (await this.#isDealt(located, measured)) {
        return this.#take(located, [measured], false);
      }
      found.push(measured);
    }
    if (areParts(found.map(({ table }) => table), located)) {
      return this.#take(located, found);
    }

    // Any place of a deck changes any other a little, by swapping with it.
    const variety = ({ table }: Measured): number =>
      new Set(table.shown.map(([, text]) => text)).size;
    if (found.every(({ choice }) => choice.deck)) {
      found.sort((a, b) => variety(b) - variety(a)).splice(1);
    }
    const isHand = this.pairing.habits.inHands.has(found[0]?.table);
    if (found.length === 1 || isHand) {
      const [{ choice, flaw, table }] = found;
      // One draw that changes several of a hand cannot be followed through it.
      const isLost = isHand &&
        table.shown.length <
          table.effects.values().filter(({ redrawn }) => !redrawn).toArray()
            .length;
      const isSecret = [...this.solution.feeds].some(([other, [{ address }]]) =>
        other.hidden && other.stretch < mark.stretch &&
        keyOf(address) === choice.key
      );
      return flawed(mark, choice, {
        ...flaw!,
        unsure: flaw!.unsure || isLost || isSecret,
      });
    }
    if (found.length > 1) {
      const [{ choice, flaw }] = found;
      const does = `is one of ${found.length} behind this value, and ${
        flaw!.does
      }`;
      return flawed(mark, choice, { does, unsure: true });
    }
    if (derails) return void this.unseen.push(mark);

    // In a sorted hand every die moves the rest, so only a like one can be a copy.
    let doubtful = false;
    for await (const choice of this.#candidates(located, true)) {
      const other = this.owners.get(choice.key)!;
      const joint = await this.#jointValues(choice, [other, located]);
      if (joint === sizeOf(mark) * sizeOf(other.mark)) return undefined;
      if (joint < 2) continue;
      if (choice.deck?.isHandWritten) {
        return doubt(mark, "its shuffle could not be followed.");
      }
      if (
        this.#readers(located).length > 1 &&
        this.#base.page.textAt(other.spot) !== this.#base.page.textAt(spot)
      ) {
        doubtful = true;
        continue;
      }
      const cause = `${
        drawAt(choice)
      } is shown twice: here, and for an earlier value${
        other.mark.line === mark.line
          ? " in this line"
          : ` (line ${other.mark.line})`
      }. Each needs a draw of its own.`;
      return { mark, kind: "draws-left-over", cause };
    }
    if (
      doubtful &&
      this.#base.before(spot).some(({ key }) => !this.owners.has(key))
    ) {
      return doubt(mark, "no draw was found for this one of a sorted hand.");
    }
    if (this.#base.run.draws.length === 0) {
      return doubt(
        mark,
        "the program made no random call that can be scripted.",
      );
    }
    const cause = `This should be drawn at random, but it is ${
      this.#base.page.textAt(spot)
    } whatever the program's random calls give. Was it drawn, and is it shown in the right place?`;
    return { mark, kind: "draws-left-over", cause };
  }

  /** Yields the choices, free or `owned`, that change a mark's value. */
  async *#candidates(located: Located, owned: boolean): AsyncGenerator<Choice> {
    const { mark, spot } = located;
    const base = this.#base;
    const believed = new Set(
      owned
        ? []
        : this.#beliefAbout(mark).filter(({ key }) => !this.owners.has(key)),
    );
    yield* believed;
    const others = base.before(spot).reverse()
      .filter((choice) =>
        this.owners.has(choice.key) === owned && !believed.has(choice)
      );
    const readers = this.#readers(located);
    const moved = (trace: Trace): boolean =>
      readers.some((read) => read(trace)?.text !== base.page.textAt(spot));
    let count = 0;
    for await (
      const choice of movers(this.pairing.tracer, base, others, moved, {
        ways: 8,
        lastStretch: spot.stretch,
      })
    ) {
      yield choice;
      if (++count === MAX_CANDIDATES) return;
    }
  }

  async #measure(
    located: Located,
    choice: Choice,
  ): Promise<Measured | "derails" | undefined> {
    const { mark, spot, words } = located;
    const gauge = new Gauge(
      this.pairing.tracer,
      this.#base,
      choice,
      spot.stretch,
    );
    const readers = this.#readers(located);
    const known = this.#known(located, choice);
    const other = known?.table.shown.findLast(([cell, text]) =>
      text !== known.table.textFor(choice) &&
      known.table.effects.get(cell)!.sure
    );
    if (other) {
      const trace = await gauge.run(outcomeIn(known!.table.grid, other[0]));
      if (this.#readerFor(located, known!.table)(trace)?.text === other[1]) {
        return known;
      }
    }

    let result: Measured | "derails" | undefined;
    for (const read of readers) {
      const inHand = read !== readers[0];
      const grid = await gauge.grid(read, [sizeOf(mark)]) ?? finestGrid(choice);
      const table = await gauge.table(grid, read, Boolean(words));
      const texts = new Set(
        table.shown.flatMap(([cell, text]) =>
          table.effects.get(cell)!.sure || isValueOf(mark, words, text)
            ? [text]
            : []
        ),
      );
      if (texts.size < 2) {
        const goesAstray = table.effects.values().some((
          { text, sure, redrawn },
        ) => !redrawn && (text === undefined || !sure && !texts.has(text)));
        // In a hand, that means only that the choice is behind another die.
        if (inHand && goesAstray) return undefined;
        if (goesAstray) result ??= "derails";
        continue;
      }
      const flaw = flawOf(table, mark, words, this.#othersLike(mark)) ??
        await this.#negativeFlaw(gauge, read, located);
      if (inHand) this.pairing.habits.inHands.add(table);
      result = { choice, table, flaw };
      if (!flaw) break;
    }
    return result;
  }

  /** Java's `nextInt() % 6 + 1` is right until the draw is negative. */
  async #negativeFlaw(
    gauge: Gauge,
    read: Reader,
    { mark, words }: Located,
  ): Promise<Flaw | undefined> {
    if (gauge.choice.asked !== "signed") return undefined;
    const { text, crashed } = await gauge.effectOf({
      index: -1,
      count: sizeOf(mark),
    }, read);
    if (crashed) {
      return { does: "can be negative, and then the program crashes" };
    }
    return text === undefined || isValueOf(mark, words, text)
      ? undefined
      : { does: `can be negative, and then gives ${text}` };
  }

  /** Says whether the values that a draw lacks are just those dealt before it. */
  async #isDealt(
    located: Located,
    { choice, table, flaw }: Measured,
  ): Promise<boolean> {
    const { tracer, habits } = this.pairing;
    const dealt = [...this.owners].filter(([, { mark }]) =>
      mark.line <= located.mark.line &&
      habits.valuesOf(mark) === habits.valuesOf(located.mark)
    );
    const textOf = ([, { spot }]: typeof dealt[0]): string =>
      this.#base.page.textAt(spot);
    const counts = tally(dealt.map(textOf));
    const due = tally(located.words ?? []);
    const seen = tally(table.shown.map(([, text]) => text));
    const isShort = due.size < (located.words?.length ?? 0)
      ? table.grid.cells < sizeOf(located.mark) &&
        [...seen].every(([text, count]) => count <= (due.get(text) ?? 0))
      : flaw!.lacks?.every((text) => counts.has(text));
    if (!isShort || dealt.length === 0) return false;

    // Unlike a range that is short, it gains a value if that is not dealt first.
    const [key] = dealt.find((each) => textOf(each) === flaw!.lacks?.[0]) ??
      dealt[0];
    const earlier = this.#base.choices.find((each) => each.key === key)!;
    for (const index of [0, earlier.count - 1]) {
      for (const [cell, text] of [table.shown[0], table.shown.at(-1)!]) {
        const { page } = await tracer.vary(this.#base, [
          [earlier, { index, count: earlier.count }],
          [choice, outcomeIn(table.grid, cell)],
        ], located.spot.stretch);
        const now = page.read(this.#base.page, located.spot, located.words)
          ?.text;
        if (now !== undefined && now !== text) return true;
      }
    }
    return false;
  }

  /** Counts the pairs of values that one choice gives two marks, as a card does. */
  async #jointValues(
    choice: Choice,
    pair: readonly Located[],
  ): Promise<number> {
    const gauge = new Gauge(
      this.pairing.tracer,
      this.#base,
      choice,
      pair[1].spot.stretch,
    );
    const read: Reader = ({ page }) => {
      const texts = pair.map(({ spot, words }) =>
        page.read(this.#base.page, spot, words)
      );
      return texts[1]?.sure || texts[1] && pair[1].words
        ? { text: texts.map((each) => each?.text).join("\n"), sure: true }
        : undefined;
    };
    const grid = await gauge.grid(read, [
      sizeOf(pair[0].mark) * sizeOf(pair[1].mark),
    ]);
    const table = grid && await gauge.table(grid, read, true);
    return new Set(table?.shown.map(([, text]) => text)).size;
  }

  /** Takes the solver's word for the parts of a value, if its tables bear it out. */
  #takeKnownParts(located: Located): boolean {
    const parts = (this.solution.feeds.get(located.mark) ?? []).flatMap(
      ({ address, table }) => {
        const choice = this.#base.at(address);
        const fits = table && choice && !this.owners.has(choice.key) &&
          [table.grid.count, FINEST].includes(choice.count);
        return fits ? [{ choice, table }] : [];
      },
    );
    if (!this.trusting || !areParts(parts.map(({ table }) => table), located)) {
      return false;
    }
    for (const { choice } of parts) this.owners.set(choice.key, located);
    return true;
  }

  /** Notes the choices behind a mark. A table that depends on the deal is not `usual`. */
  #take(
    located: Located,
    found: readonly Measured[],
    usual: boolean = true,
  ): undefined {
    const { habits, target } = this.pairing;
    for (const { choice, table } of found) {
      this.owners.set(choice.key, located);
      if (!usual) return;
      if (found.length > 1) continue;
      habits.tables.set(habits.nameOf(choice, located.mark), table);
      habits.fair.add(table);
      habits.proved.add(this.#nameOf(located, choice));
    }
    habits.learn(
      target.transcript,
      located.mark,
      found.map(({ choice, table }) => ({ address: choice, table })),
    );
  }
}

/** Says whether each of several tables makes its own part of a mark's value. */
function areParts(tables: readonly Table[], { mark, words }: Located): boolean {
  return tables.length > 1 && waysOf(tables, mark, words) === sizeOf(mark);
}
