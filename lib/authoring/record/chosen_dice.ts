/**
 * Gives a program's first draws the values that a person chose. A call does not
 * say what its outcomes mean, so after each answer the run so far is made again
 * and marked, and a value is what its mark would say.
 *
 * @module
 */

import { parseTranscript } from "../../transcript/parse.ts";
import {
  nextState,
  type Outcome,
  outcomeOf,
  type Program,
  type Run,
  type Script,
} from "../../transcript/run.ts";
import { type Mark, textOf } from "../../transcript/transcript.ts";
import { clipped, quoted } from "../../transcript/visible.ts";
import { type Choice, isRaw, type Shuffles } from "../../dice/choices.ts";
import { findShuffles } from "../../dice/find_shuffles.ts";
import { isWhole } from "../../dice/page.ts";
import { order } from "../../dice/target.ts";
import { type Change, GiveUp, Rerunner, type Trace } from "../../dice/trace.ts";
import { UserError } from "../../user_error.ts";
import { Draft } from "./draft.ts";
import { markDraws } from "./mark_draws.ts";
import { isSimulation } from "./simulation.ts";
import { steadyText, varyingSpots } from "./varying.ts";

/** How many runs may go on finding what one value means. */
const MAX_TRIES = 3000;

export class ChosenDice {
  readonly #shuffles: Shuffles = new Map();
  /** The choices that have their values. */
  readonly #given = new Set<string>();
  #trace?: Trace;

  constructor(
    readonly program: Program,
    readonly script: Pick<Script, "setup" | "seed" | "simulation">,
    readonly values: readonly string[],
  ) {}

  /** Gives the run up to the next read. It goes on from the last that was given. */
  async runWith(inputs: Script["inputs"]): Promise<Run> {
    const rerunner = this.#rerunner([...inputs]);
    this.#trace = await rerunner.vary(this.#trace, []);
    try {
      while (this.#given.size < this.values.length) {
        const changes = await this.#next(inputs);
        if (changes.length === 0) break;
        this.#trace = await rerunner.vary(this.#trace, changes);
      }
    } catch (error) {
      if (!(error instanceof GiveUp)) throw error;
      throw new UserError(
        "--dice cannot tell what this program's draws are for.",
      );
    }
    return this.#trace.run;
  }

  /** Gives the next value to the first draw that matters. A wasted draw gets none. */
  async #next(inputs: Script["inputs"]): Promise<Change[]> {
    const value = this.values[this.#given.size];
    const isOpen = ({ key, stretch }: Choice): boolean =>
      !this.#given.has(key) && stretch <= inputs.length;
    if (!this.#trace!.choices.some(isOpen)) return [];
    // A secret matters only once it is guessed at, so the value is typed as a guess.
    const rerunner = this.#rerunner([
      ...inputs,
      ...inputs.includes(null) ? [] : [value],
    ]);
    rerunner.budget = MAX_TRIES;
    let base = await findShuffles(
      rerunner,
      await rerunner.vary(this.#trace, []),
      [],
    );
    this.#trace = rerunner.adopt(this.#trace!.run);
    const varying = await varyingSpots(rerunner, base);
    const steady = steadyText(base.page, varying);
    if (await isSimulation(rerunner, base, steady)) {
      throw new UserError(
        "--dice cannot choose the draws of a simulation, which makes many and shows few.",
      );
    }
    // One that is only ever right or wrong matters only when the guess is right.
    const secret = base.choices.find(isOpen)!;
    if (isWhole(value) && !secret.deck) {
      const { low, high } = typeof secret.asked === "string"
        ? { low: 1, high: isRaw(secret.asked) ? Math.max(100, +value) : 100 }
        : secret.asked;
      const size = high - low + 1;
      // A small integer is its own remainder, whatever it is divided by.
      const count = isRaw(secret.asked) ? secret.count : size;
      // A call that counts from 0 may or may not have 1 added to it.
      const indexes = [...low === 0 ? [+value - 1] : [], +value - low]
        .filter((index) => 0 <= index && index < size && high > 20);
      for (const index of indexes) {
        const other = await rerunner.vary(base, [[secret, {
          index,
          count,
        }]]);
        if (steady(other) === steady(base)) continue;
        base = other;
        break;
      }
    }

    const draft = new Draft(rerunner, base, steady, varying);
    await markDraws(draft, () => {});
    // Cards come in the order that they are dealt, from whichever end.
    const placeOf = (choice: Choice): number[] => {
      const { stretch, offset } = draft.placements.get(choice)!;
      return [choice.stretch, choice.ordinal, stretch, offset];
    };
    const [choice] = [...draft.placements.keys()].filter(isOpen)
      .filter((each) =>
        !each.deck || draft.placements.get(each)!.stretch <= inputs.length
      )
      .sort((a, b) => order(placeOf(a), placeOf(b)));
    if (!choice) return [];
    const outcome = outcomeFor(draft, choice, value, this.#given.size + 1);
    this.#given.add(choice.key);
    return [[choice, outcome]];
  }

  #rerunner(inputs: Script["inputs"]): Rerunner {
    const { setup, seed, simulation } = this.script;
    // Each stretch starts the generator afresh, or all would throw alike.
    let start = seed;
    for (const _ of inputs) start = start && nextState(start + 1);
    return new Rerunner(
      (script) => this.program({ ...script, seed: start, simulation }),
      { setup, inputs },
      [],
      this.#shuffles,
    );
  }
}

function outcomeFor(
  draft: Draft,
  choice: Choice,
  value: string,
  nth: number,
): Outcome {
  const header = Object.entries(draft.lists.header).map((entry) =>
    entry.join(": ")
  );
  const [mark] = parseTranscript(
    ["---", ...header, "---", draft.placements.get(choice)!.mark, "..."].join(
      "\n",
    ),
  ).marks;
  const refuse = (why: string): never => {
    throw new UserError(`--dice: draw ${nth}, at ${choice.site}, ${why}.`);
  };
  if (mark.hidden && mark.words) {
    refuse(
      "shows no value that could be chosen. Write the run that you want, and use --from",
    );
  }
  if (!canGive(mark, value)) {
    const values = mark.words
      ? `one of ${clipped([...new Set(mark.words)].join(", "))}`
      : `from ${mark.low} to ${mark.high}`;
    refuse(`is ${values}, so it cannot give ${quoted(value)}`);
  }
  const shown = mark.hidden
    ? undefined
    : draft.showingsAt(choice).find(({ table }) =>
      table.textFor(choice) === textOf(mark)
    );
  return shown
    ? shown.table.outcomeFor(value) ??
      refuse(`cannot give ${quoted(value)} here`)
    : outcomeOf(+value, mark);
}

function canGive({ words, low, high }: Mark, value: string): boolean {
  return words
    ? words.includes(value)
    : isWhole(value) && low <= +value && +value <= high;
}

/** Says which of the chosen values a finished transcript does not have, if any. */
export function unmetValues(text: string, values: readonly string[]): string[] {
  if (values.length === 0) return [];
  const drawn = Map.groupBy(parseTranscript(text).marks, textOf);
  const unmet = values.filter((value) => !drawn.get(value)?.pop());
  return unmet.length === 0 ? [] : [
    `Of the values of --dice, the transcript has no mark for ${
      clipped(unmet.join(", "))
    }.`,
  ];
}
