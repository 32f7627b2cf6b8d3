/**
 * Step 1, trace: runs a program again and again on the same typing, each time
 * with some choices changed and all the others as they were.
 *
 * @module
 */

import {
  FINEST,
  type Outcome,
  type Program,
  type Run,
  type Script,
} from "../transcript/run.ts";
import type { Tolerance } from "../transcript/tolerances.ts";
import {
  type Address,
  type Choice,
  choicesOf,
  type Deck,
  indexOf,
  keyOf,
  partsOf,
  type Shuffles,
} from "./choices.ts";
import { generator } from "./grid.ts";
import { Page, type PageSpot } from "./page.ts";

/** A new outcome for one choice. */
export type DrawChange = readonly [Address, Outcome];

/** How many runs may be stopped at a limit, since each takes so long. */
const MAX_LIMITS_HIT = 3;

/**
 * A flood after an answer is soon stopped, and so many count as one limit. Other dice
 * bring them on in many a right program: `scanf("%d")` is given the "n" that was
 * meant for a later question.
 */
const FLOODS_A_LIMIT = 400;

/** How much of a stuck run's last draws and output is worth a look. */
const [MAX_STUCK_DRAWS, MAX_STUCK_TEXT] = [200, 9000];

/** Says whether a run that was stopped at a limit was flooding, after some stretch. */
export function floodsAfter({ output }: Run, stretch: number): boolean {
  return output.length - 1 > stretch && output.at(-1)!.length >= MAX_STUCK_TEXT;
}

/** Thrown when more runs would only waste time. That is proof of nothing. */
export class GiveUp extends Error {}

/** One run, with what is needed to make it again. */
export class Trace {
  readonly page: Page;
  #choices?: Choice[];
  #byKey?: Map<string, Choice>;

  constructor(
    readonly run: Run,
    /** The outcomes that it was given, some of which it may not have reached. */
    readonly given: readonly (readonly Outcome[])[],
    readonly shuffles: Shuffles,
    tolerate: readonly Tolerance[],
  ) {
    this.page = new Page(run.output, tolerate);
  }

  /** All that it printed. */
  get text(): string {
    return this.run.output.join("\n");
  }

  get choices(): Choice[] {
    return this.#choices ??= choicesOf(this.run.draws, this.shuffles);
  }

  at(address: Address): Choice | undefined {
    this.#byKey ??= new Map(this.choices.map((each) => [each.key, each]));
    return this.#byKey.get(keyOf(address));
  }

  /** Lists the choices that were made before the end of a line was printed. */
  before(line: Pick<PageSpot, "stretch" | "row">): Choice[] {
    return this.choices.filter((choice) => this.isBefore(choice, line));
  }

  isBefore(
    choice: Choice,
    { stretch, row }: Pick<PageSpot, "stretch" | "row">,
  ): boolean {
    return choice.stretch < stretch ||
      choice.stretch === stretch &&
        choice.offset < this.page.offsetOf(stretch, row + 1);
  }
}

export class Rerunner {
  /** How many runs have been made. */
  tries = 0;
  /** Budgets count tries, so that a verdict is the same on every machine. */
  budget = Infinity;
  #limitsHit = 0;

  constructor(
    readonly program: Program,
    readonly script: Pick<Script, "setup" | "inputs">,
    readonly tolerate: readonly Tolerance[],
    readonly shuffles: Shuffles,
  ) {}

  /** Sets the budget to so many more runs. */
  allow(tries: number): void {
    this.budget = this.tries + tries;
  }

  /** Makes a rerunner whose typing is the same up to some index, and ends there. */
  endingWith(at: number, input: string): Rerunner {
    const { program, script, tolerate, shuffles } = this;
    const inputs = [...script.inputs.slice(0, at), input];
    return new Rerunner(program, { ...script, inputs }, tolerate, shuffles);
  }

  /** Takes up a run that was made already, or looks at one afresh. */
  adopt(run: Run, given: Trace["given"] = []): Trace {
    if (run.ending.kind === "limit") {
      const draws = run.draws.filter(({ stretch, ordinal }) =>
        stretch < run.output.length - 1 || ordinal < MAX_STUCK_DRAWS
      );
      // A slice would keep the whole flood alive.
      const last = structuredClone(run.output.at(-1)!.slice(0, MAX_STUCK_TEXT));
      run = { ...run, draws, output: run.output.with(-1, last) };
    }
    return new Trace(run, given, this.shuffles, this.tolerate);
  }

  /** Runs as in `from` but for some changes, and stops after `lastStretch`. */
  async vary(
    from: Trace | undefined,
    changes: readonly DrawChange[],
    lastStretch: number = Infinity,
  ): Promise<Trace> {
    if (this.tries++ >= this.budget || this.#limitsHit >= MAX_LIMITS_HIT) {
      throw new GiveUp();
    }
    const outcomes = outcomesOf(from, changes);
    const inputs = this.script.inputs.slice(0, lastStretch);
    const run = await this.program({ ...this.script, inputs, outcomes });
    if (run.ending.kind === "limit") {
      this.#limitsHit += floodsAfter(run, 0) ? 1 / FLOODS_A_LIMIT : 1;
    }
    // Nothing may be concluded from a run that the machine cut off.
    if ("cutOff" in run.ending) this.#limitsHit = MAX_LIMITS_HIT;
    return this.adopt(run, outcomes);
  }
}

function outcomesOf(
  from: Trace | undefined,
  changes: readonly DrawChange[],
): Outcome[][] {
  const lists = from?.given.map((list) => [...list]) ?? [];
  const random = generator();
  const set = (stretch: number, ordinal: number, outcome: Outcome): void => {
    while (lists.length <= stretch) lists.push([]);
    while (lists[stretch].length < ordinal) {
      lists[stretch].push({ index: random(), count: FINEST });
    }
    lists[stretch][ordinal] = outcome;
  };
  for (const draw of from?.run.draws ?? []) {
    set(draw.stretch, draw.ordinal, draw.outcome);
  }

  const dealt = new Map<Deck, [Address, number[]]>();
  for (const [address, outcome] of changes) {
    if (address.place === undefined) {
      for (const [ordinal, each] of partsOf(address, outcome)) {
        set(address.stretch, ordinal, each);
      }
      continue;
    }
    const { deck, asked } = from?.at(address) ?? {};
    if (!deck) continue;
    if (!dealt.has(deck)) dealt.set(deck, [address, [...deck.order]]);
    // The item changes places with the one that was there.
    const [, order] = dealt.get(deck)!;
    const item = indexOf(asked!, outcome);
    const was = order.indexOf(item);
    if (was !== -1) order[was] = order[address.place];
    order[address.place] = item;
  }
  for (const [{ shuffle }, [{ stretch, ordinal }, order]] of dealt) {
    shuffle.indexesFor(order).forEach((index, n) =>
      set(stretch, ordinal + n, { index, count: shuffle.counts[n] })
    );
  }
  return lists;
}
