/**
 * Step 3, solve: chooses outcomes that make a program print its transcript. It
 * tries the cheapest means first: habit, tables, the marks in turn, a search.
 * Any way to pass will do here, since verifying is what keeps a pass honest.
 *
 * @module
 */

import { sharedStart } from "../harness/match.ts";
import { FINEST, outcomeOf, sizeOf } from "../harness/run.ts";
import type { Mark } from "../harness/transcript.ts";
import { type Choice, keyOf } from "./choices.ts";
import { findShuffles } from "./find_shuffles.ts";
import { changesFor, type Feed, type Habits } from "./habits.ts";
import { feeders, movers } from "./influence.ts";
import { Gauge, type Reader, type Table } from "./measure.ts";
import type { Pairing, Solution } from "./pairing.ts";
import { flawOf, waysOf } from "./shares.ts";
import { readInHand, sortedHandAt } from "./sorted.ts";
import { Search } from "./search.ts";
import {
  isAtDifference,
  type Located,
  order,
  type Progress,
} from "./target.ts";
import { type Change, GiveUp, type Trace } from "./trace.ts";
import { ShownProof } from "./verify_shown.ts";

/** How many runs may go by with no step forward. */
const TRIES_PER_STEP = 1500;

/** How many of the latest choices are tried as the first of some marks. */
const MAX_STARTS = 12;

export async function solve(pairing: Pairing): Promise<Solution> {
  const solver = new Solver(pairing);
  await solver.start();
  try {
    while (
      solver.progress.difference &&
      (await solver.step() || await solver.rethink())
    );
  } catch (error) {
    if (!(error instanceof GiveUp)) throw error;
    solver.gaveUp = true;
  }
  return solver;
}

/** Says whether the line that differs is the expected one, but for a letter or so. */
function isSlip({ wanted, printed }: Progress): boolean {
  const [a, b] = [wanted, printed].map((token) => token.toLowerCase());
  return !/\d/.test(a + b) && a !== "" &&
    (a === b || sharedStart(a, b) >= 2 && b !== "");
}

/** Gives each mark the next choice, or one soon after that is of the mark's size. */
function dealtInTurn(
  habits: Habits,
  marks: readonly Mark[],
  choices: readonly Choice[],
): Map<Mark, Feed[]> {
  const left = [...choices];
  return new Map(
    marks.slice(0, left.length).map((mark) => {
      const at = left.slice(0, MAX_STARTS).findIndex(({ count }) =>
        count === sizeOf(mark) || count === FINEST
      );
      const [address] = left.splice(Math.max(0, at), 1);
      const table = habits.tables.get(habits.nameOf(address, mark));
      return [mark, [{
        address,
        table: table && (habits.fair.has(table) || habits.inHands.has(table))
          ? table
          : undefined,
      }]];
    }),
  );
}

class Solver implements Solution {
  trace!: Trace;
  readonly feeds = new Map<Mark, readonly Feed[]>();
  gaveUp = false;

  readonly #marks: readonly Mark[];
  /** The marks whose feeds were found by experiment, and not just guessed. */
  readonly #settled = new Set<Mark>();
  /** The choices that a search has set, or found to be right already. */
  readonly #spent = new Set<string>();
  /** Unset once changing many draws together is seen to derail the program. */
  #keepsLayout = true;
  #rethought?: Trace;

  constructor(readonly pairing: Pairing) {
    const { chance, marks } = pairing.target.transcript;
    this.#marks = chance === "any" ? [] : marks;
  }

  get progress(): Progress {
    return this.pairing.target.progressOf(this.trace);
  }

  async start(): Promise<void> {
    const { habits, target, tracer } = this.pairing;
    for (
      const [mark, feeds] of habits.guess(
        target.transcript,
        this.#marks,
        new Set(),
      )
    ) {
      this.feeds.set(mark, feeds);
    }
    this.trace = await tracer.vary(undefined, this.#changes(this.feeds));
    tracer.budget = tracer.tries + TRIES_PER_STEP;
    // A place in a deck cannot be filled until the deck has been seen.
    const dealt = [...this.feeds].filter(([, [{ address }]]) =>
      address.place !== undefined
    );
    if (dealt.length > 0) await this.#tryFeeds(new Map(dealt));
  }

  /** Gets nearer to the transcript, or gives false. */
  async step(): Promise<boolean> {
    const { tracer, target } = this.pairing;
    const from = this.trace;
    if (from.before(this.progress.at).length === 0) return false;
    const wrong = target.locate(from)
      .filter(({ mark, spot }) =>
        from.page.textAt(spot) !== target.textOf(mark)
      );
    const isAtMark = wrong.length > 0 &&
      isAtDifference(wrong[0], this.progress);
    if (!isAtMark && this.#free().length === 0) return false;

    const isNearer = isAtMark && await this.#fromTables(wrong) ||
      await this.#inTurn() ||
      await this.#nearMiss() ||
      await this.#asDecks() ||
      await this.#bySearch(isAtMark);
    if (target.lead(this.trace, from) > 0) {
      tracer.budget = tracer.tries + TRIES_PER_STEP;
      await this.#guessAgain();
    }
    return isNearer;
  }

  /** Before stopping, proves what was believed. Gives true if some of it was luck. */
  async rethink(): Promise<boolean> {
    const { target } = this.pairing;
    const { at } = this.progress;
    const shown = this.#marks.filter(({ hidden, line }) =>
      !hidden && line < this.progress.difference!.line
    );
    const isAllShown = this.trace.before(at).length <= shown.length;
    if (this.#rethought === this.trace || shown.length === 0 || isAllShown) {
      return false;
    }
    this.#rethought = this.trace;

    const proof = new ShownProof(this.pairing, this, false);
    if (
      await proof.faultIn(
        target.locate(this.trace).filter(({ mark }) =>
          mark.line <= shown.at(-1)!.line
        ),
      )
    ) return false;
    let isChanged = false;
    for (
      const [{ mark }, owned] of Map.groupBy(
        proof.owners,
        ([, located]) => located,
      )
    ) {
      const old = this.feeds.get(mark) ?? [];
      if (
        owned.every(([key]) =>
          old.some(({ address }) => keyOf(address) === key)
        )
      ) continue;
      this.feeds.set(
        mark,
        owned.map(([key]) => ({
          address: this.trace.choices.find((each) => each.key === key)!,
        })),
      );
      isChanged = true;
    }
    if (isChanged) this.gaveUp = false;
    return isChanged;
  }

  /** Lists the choices before the difference that no text that is right needs. */
  #free(): Choice[] {
    const { at, difference } = this.progress;
    const behind = new Set(
      this.pairing.target.locate(this.trace)
        .filter(({ spot }) =>
          order([spot.stretch, spot.row, spot.end], [
            at.stretch,
            at.row,
            at.start,
          ]) <= 0
        )
        .map(({ mark }) => mark),
    );
    const taken = this.#keysOf((mark) =>
      !mark.hidden && (behind.has(mark) || mark.line < difference!.line)
    );
    return this.trace.before(at).filter(({ key }) => !taken.has(key));
  }

  #keysOf(wanted: (mark: Mark) => boolean): Set<string> {
    return new Set(
      [...this.feeds].flatMap(([mark, feeds]) =>
        wanted(mark) ? feeds.map(({ address }) => keyOf(address)) : []
      ),
    );
  }

  /** Finds the choice behind each wrong value, and looks its outcome up. */
  async #fromTables(wrong: readonly Located[]): Promise<boolean> {
    const { tracer, target } = this.pairing;
    const { trace } = this;
    const [first] = wrong;
    // A value before the wrong one may be right by luck, so its stretch is redone.
    const earlier = this.#keysOf((mark) =>
      mark.stretch < first.mark.stretch ||
      mark.hidden && this.#settled.has(mark)
    );
    const all = target.locate(trace).filter(({ mark }) =>
      mark.stretch >= first.mark.stretch
    );
    const choices = trace.before(all.at(-1)!.spot).filter(({ key }) =>
      !earlier.has(key)
    );

    const fed = this.#keepsLayout && choices.length > 0
      ? await feeders(tracer, trace, choices, all)
      : new Map<Located, Choice>();
    if (![...fed.keys()].some(({ mark }) => mark === first.mark)) {
      this.#keepsLayout &&= choices.length < 30;
      return await this.#fromParts(first);
    }

    const found = new Map<Mark, Feed[]>();
    const used = new Set<Choice>();
    for (const [located, choice] of fed) {
      if (used.has(choice)) continue;
      used.add(choice);
      const table = await this.#tableOf(
        choice,
        located,
        located.mark === first.mark,
      );
      if (table?.outcomeFor(target.textOf(located.mark))) {
        found.set(located.mark, [{ address: choice, table }]);
      }
    }
    return found.has(first.mark) && await this.#tryFeeds(found, true);
  }

  /** Finds the choice behind one value, or one for each of its digits or words. */
  async #fromParts(located: Located): Promise<boolean> {
    const { tracer, target } = this.pairing;
    const { mark, spot, words } = located;
    const base = this.trace;
    const moved = ({ page }: Trace): boolean =>
      page.read(base.page, spot, words)?.text !== base.page.textAt(spot);
    const parts: Feed[] = [];
    const options = { lastStretch: spot.stretch };
    for await (
      const address of movers(
        tracer,
        base,
        this.#free().reverse(),
        moved,
        options,
      )
    ) {
      const table = await this.#tableOf(address, located, true);
      if (!table || this.pairing.habits.inHands.has(table)) return false;
      if (
        table.outcomeFor(target.textOf(mark)) &&
        await this.#tryFeeds(new Map([[mark, [{ address, table }]]]), true)
      ) return true;
      parts.unshift({ address, table });
      const ways = waysOf(parts.map(({ table }) => table!), mark, words);
      if (ways === sizeOf(mark)) {
        return await this.#tryFeeds(new Map([[mark, parts]]), true);
      }
      if (!(ways > 1 && sizeOf(mark) % ways === 0)) return false;
    }
    return false;
  }

  /** Gives a call's table if it fits this run, and measures it if there is none. */
  async #tableOf(
    choice: Choice,
    { mark, spot, words }: Located,
    mustFit: boolean,
  ): Promise<Table | undefined> {
    const { habits, tracer } = this.pairing;
    const base = this.trace;
    const name = habits.nameOf(choice, mark);
    const known = habits.tables.get(name);
    if (known?.textFor(choice) === base.page.textAt(spot)) return known;
    if (known && !mustFit) return undefined;

    const gauge = new Gauge(tracer, base, choice, spot.stretch);
    const read: Reader = ({ page }) => page.read(base.page, spot, words);
    const hand = words ? [] : await sortedHandAt(tracer, base, spot);
    // Which of a sorted hand a choice gives is not known, so each is tried.
    const line: Reader = ({ page }) => ({
      text: hand.map((each) => page.read(base.page, each)?.text).join(" "),
      sure: true,
    });
    const grid = await gauge.grid(hand.length > 0 ? line : read, [
      sizeOf(mark),
    ]);
    let table = grid && await gauge.table(grid, read, Boolean(words));
    for (const own of grid ? hand : []) {
      const inHand = await gauge.table(
        grid!,
        ({ page }) => readInHand(base.page, hand, own, page),
      );
      if (flawOf(inHand, mark)) continue;
      habits.inHands.add(table = inHand);
      break;
    }
    if (table && !(known && habits.fair.has(known))) {
      habits.tables.set(name, table);
    }
    return table;
  }

  /**
   * Deals the marks that are due to the free choices, in turn. That is all that a
   * secret, a sum, a picture or a sorted hand needs.
   */
  async #inTurn(): Promise<boolean> {
    const { tracer, target } = this.pairing;
    const { trace } = this;
    const { difference, at } = this.progress;
    const hidden = this.#marks.filter((mark) =>
      mark.hidden && mark.line <= difference!.line && !this.#settled.has(mark)
    );
    const shown = this.#marks.filter((mark) =>
      !mark.hidden && mark.line >= difference!.line &&
      mark.stretch === at.stretch
    );
    const latest = hidden.filter(({ stretch }) =>
      stretch === hidden.at(-1)!.stretch
    );
    for (
      const due of new Set([
        latest,
        ...latest.length < hidden.length ? [hidden] : [],
      ])
    ) {
      const marks = [...due, ...shown];
      if (marks.length === 0) continue;
      const taken = this.#keysOf((mark) =>
        mark.line < difference!.line && !due.includes(mark)
      );
      const free = trace.before(at).filter(({ key }) => !taken.has(key));
      const dealTo = (choices: readonly Choice[]): Promise<boolean> =>
        this.#tryFeeds(dealtInTurn(this.pairing.habits, marks, choices), true);

      const moved = (other: Trace): boolean =>
        target.signatureOf(other) !== target.signatureOf(trace) ||
        target.progressOf(other).line !== this.progress.line;
      const mattering: Choice[] = [];
      for await (const choice of movers(tracer, trace, free, moved)) {
        if (mattering.push(choice) === Math.min(marks.length + 1, 40)) break;
      }
      if (mattering.length > 0 && await dealTo(mattering)) return true;
      if (mattering.length > 1 && await dealTo(mattering.toReversed())) {
        return true;
      }
      // An exact guess, or five alike, shows only when every value is right.
      for (
        let start = free.length - 1;
        due.length > 0 &&
        start >= Math.max(0, free.length - MAX_STARTS - due.length);
        start--
      ) {
        if (await dealTo(free.slice(start))) return true;
      }
    }
    return false;
  }

  /** Tries a secret as one whose range is out by one, so that it can be told so. */
  async #nearMiss(): Promise<boolean> {
    const { tracer, target } = this.pairing;
    const mark = this.#marks.findLast(({ hidden, line }) =>
      hidden && line <= this.progress.difference!.line
    );
    const feed = mark && this.feeds.get(mark)?.[0];
    if (!feed || mark.words || sizeOf(mark) <= MAX_STARTS) return false;
    const { index, count } = outcomeOf(mark.value, mark);
    for (
      const [step, size] of [[0, FINEST], [0, count - 1], [0, count + 1], [
        1,
        count,
      ], [-1, count]]
    ) {
      if (index + step < 0 || index + step >= size) continue;
      const trace = await tracer.vary(this.trace, [[feed.address, {
        index: index + step,
        count: size,
      }]]);
      if (target.lead(trace, this.trace) <= 0) continue;
      this.trace = trace;
      return true;
    }
    return false;
  }

  /** Sees whether some draws are a hand-written shuffle, to be taken as a deck. */
  async #asDecks(): Promise<boolean> {
    const before = this.trace;
    this.trace = await findShuffles(
      this.pairing.tracer,
      before,
      this.pairing.target.sizes,
    );
    this.#keepsLayout ||= this.trace !== before;
    return this.trace !== before;
  }

  async #bySearch(isAtMark: boolean): Promise<boolean> {
    const isAny = this.pairing.target.transcript.chance === "any";
    const free = this.#free().reverse();
    const fresh = free.filter(({ key }) => !this.#spent.has(key));
    const spent =
      (isAtMark ? this.trace.before(this.progress.at).reverse() : free)
        .filter((choice) => !fresh.includes(choice)).slice(0, MAX_STARTS);
    const search = new Search(this.pairing, this.trace, isAny);
    const marked = this.#keysOf(({ hidden }) => hidden);
    const sizes = new Set(
      this.#marks.filter(({ hidden }) => hidden).map(sizeOf),
    );
    const isMarked = (choice: Choice): boolean =>
      marked.has(choice.key) &&
      sizes.has(
        this.pairing.habits.grids.get(this.pairing.habits.nameOf(choice))
          ?.cells ?? choice.count,
      );
    const isExplained = (): boolean =>
      [...search.suspects].every(isMarked) &&
      // With no marks to try, only a slip in the wording is surely not the dice.
      (!isAny || isSlip(this.progress));

    const hasSecret = isAny ||
      this.#marks.some(({ hidden, line }) =>
        hidden && line <= this.progress.difference!.line
      );
    const secrets = hasSecret
      ? [
        ...new Set([
          ...free.filter(({ key }) => marked.has(key)).slice(0, 2),
          ...free.slice(0, 2),
        ]),
      ]
      : [];
    const found = await search.singly(fresh, spent) ||
      await search.blindly(secrets) ||
      (isAny || search.sways.size > 1) && await search.together([
          ...new Set([...search.sways, ...isAny ? free : []]),
        ]);
    for (const { key } of [...search.changed, ...search.busy]) {
      this.#spent.add(key);
    }
    this.trace = search.best;
    if (!found) this.gaveUp = !search.isComplete && !isExplained();
    return found;
  }

  /** Applies what has just been learned to the marks that are still to come. */
  async #guessAgain(): Promise<void> {
    const { difference } = this.progress;
    const { habits, target } = this.pairing;
    if (!difference) return;
    const isOpen = (mark: Mark): boolean =>
      mark.stretch >= difference.stretch && mark.line >= difference.line &&
      !this.#settled.has(mark);
    const guesses = habits.guess(
      target.transcript,
      this.#marks.filter(isOpen),
      this.#keysOf((mark) => !isOpen(mark)),
    );
    const isNew = [...guesses].some(([mark, [{ address, table }]]) => {
      const old = this.feeds.get(mark)?.[0];
      return !old || keyOf(old.address) !== keyOf(address) ||
        old.table !== table;
    });
    if (isNew) await this.#tryFeeds(guesses, false, 0);
  }

  /** Takes up some feeds if the run gets further with them. */
  async #tryFeeds(
    feeds: ReadonlyMap<Mark, readonly Feed[]>,
    areFound: boolean = false,
    least: number = 1,
  ): Promise<boolean> {
    const { tracer, target, habits } = this.pairing;
    const trace = await tracer.vary(this.trace, this.#changes(feeds));
    if (target.lead(trace, this.trace) < least) return false;

    this.trace = trace;
    const taken = new Set(
      [...feeds.values()].flat().map(({ address }) => keyOf(address)),
    );
    for (const [mark, old] of this.feeds) {
      if (old.some(({ address }) => taken.has(keyOf(address)))) {
        this.feeds.delete(mark);
      }
    }
    const line = this.progress.difference?.line ?? Infinity;
    for (const [mark, each] of feeds) {
      this.feeds.set(mark, each);
      if (!areFound || mark.line > line && !each[0].table) continue;
      this.#settled.add(mark);
      habits.learn(target.transcript, mark, each);
    }
    return true;
  }

  #changes(feeds: ReadonlyMap<Mark, readonly Feed[]>): Change[] {
    return [...feeds].flatMap(([mark, each]) =>
      changesFor(this.pairing.target, mark, each)
    );
  }
}
