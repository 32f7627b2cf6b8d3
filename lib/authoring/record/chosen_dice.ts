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
  type Range,
  type Run,
  type Script,
  sizeOf,
} from "../../transcript/run.ts";
import { textOf } from "../../transcript/transcript.ts";
import { clipped, quoted } from "../../transcript/visible.ts";
import { type Choice, isRaw, type Shuffles } from "../../dice/choices.ts";
import { findShuffles } from "../../dice/find_shuffles.ts";
import { isWhole } from "../../dice/page.ts";
import { order } from "../../dice/target.ts";
import {
  type DrawChange,
  GiveUp,
  Rerunner,
  type Trace,
} from "../../dice/trace.ts";
import { UserError } from "../../user_error.ts";
import { markDraws } from "./mark_draws.ts";
import { type DrawMark, isAmong, isRange } from "./marked_run.ts";
import { isSimulation } from "./simulation.ts";
import { findVarying } from "./varying.ts";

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
        const change = await this.#next(inputs);
        if (!change) break;
        this.#trace = await rerunner.vary(this.#trace, [change]);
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
  async #next(inputs: Script["inputs"]): Promise<DrawChange | undefined> {
    const value = this.values[this.#given.size];
    const isOpen = ({ key, stretch }: Choice): boolean =>
      !this.#given.has(key) && stretch <= inputs.length;
    if (!this.#trace!.choices.some(isOpen)) return undefined;
    // A secret matters only once it is guessed at, so the value is typed as a guess.
    const guess = inputs.includes(null) ? [] : [value];
    const rerunner = this.#rerunner([...inputs, ...guess]);
    rerunner.budget = MAX_TRIES;
    let base = await rerunner.vary(this.#trace, []);
    base = await findShuffles(rerunner, base, []);
    this.#trace = rerunner.adopt(this.#trace!.run);
    const varying = await findVarying(rerunner, base);
    if (await isSimulation(rerunner, base, varying.textOf)) {
      throw new UserError(
        "--dice cannot choose the draws of a simulation, which makes many and shows few.",
      );
    }
    // One that is only ever right or wrong matters only when the guess is right.
    const secret = base.choices.find(isOpen)!;
    for (const outcome of outcomesToBe(value, secret)) {
      const other = await rerunner.vary(base, [[secret, outcome]]);
      if (varying.textOf(other) === varying.textOf(base)) continue;
      base = other;
      break;
    }

    const { marks } = await markDraws(rerunner, base, varying);
    // Cards come in the order that they are dealt, from whichever end.
    const placeOf = (choice: Choice): number[] => {
      const { spot } = marks.get(choice)!;
      const { stretch, offset } = spot ? base.page.placeOf(spot) : choice;
      return [choice.stretch, choice.ordinal, stretch, offset];
    };
    const isDue = (choice: Choice): boolean =>
      !choice.deck || (marks.get(choice)!.spot?.stretch ?? 0) <= inputs.length;
    const [choice] = [...marks.keys()].filter(isOpen).filter(isDue)
      .sort((a, b) => order(placeOf(a), placeOf(b)));
    if (!choice) return undefined;
    this.#given.add(choice.key);
    const name = `draw ${this.#given.size}, at ${choice.site}`;
    return [choice, outcomeFor(value, marks.get(choice)!, name)];
  }

  #rerunner(inputs: Script["inputs"]): Rerunner {
    const { setup, seed, simulation } = this.script;
    // Each stretch starts the generator afresh, or all would throw alike.
    let start = seed;
    for (const _ of inputs) start = start && nextState(start + 1);
    const program: Program = (script) =>
      this.program({ ...script, seed: start, simulation });
    return new Rerunner(program, { setup, inputs }, [], this.#shuffles);
  }
}

/** Lists the outcomes that are likeliest to make a wide secret some value. */
function outcomesToBe(
  value: string,
  { asked, count, deck }: Choice,
): Outcome[] {
  const range = typeof asked === "string"
    ? { low: 1, high: isRaw(asked) ? Math.max(100, +value) : 100 }
    : asked;
  if (!isWhole(value) || deck || range.high <= 20) return [];
  // A call that counts from 0 may or may not have 1 added to it.
  const indexes = range.low === 0 ? [+value - 1, +value] : [+value - range.low];
  // A small integer is its own remainder, whatever it is divided by.
  return indexes.filter((index) => 0 <= index && index < sizeOf(range))
    .map((index) => ({ index, count: isRaw(asked) ? count : sizeOf(range) }));
}

function outcomeFor(
  value: string,
  { values, table }: DrawMark,
  name: string,
): Outcome {
  const refuse = (why: string): never => {
    throw new UserError(`--dice: ${name}, ${why}.`);
  };
  if (!table && !isRange(values)) {
    refuse(
      "shows no value that could be chosen. Write the run that you want, and use --from",
    );
  }
  if (!isAmong(value, values)) {
    const all = isRange(values)
      ? `from ${values.low} to ${values.high}`
      : `one of ${clipped([...new Set(values)].join(", "))}`;
    refuse(`is ${all}, so it cannot give ${quoted(value)}`);
  }
  if (!table) return outcomeOf(+value, values as Range);
  return table.outcomeFor(value) ?? refuse(`cannot give ${quoted(value)} here`);
}

/** Says which of the chosen values a finished transcript does not have, if any. */
export function unmetValues(text: string, values: readonly string[]): string[] {
  const drawn = Map.groupBy(parseTranscript(text).marks, textOf);
  const unmet = values.filter((value) => !drawn.get(value)?.pop()).join(", ");
  const note = `Of the values of --dice, the transcript has no tag for ${
    clipped(unmet)
  }.`;
  return unmet ? [note] : [];
}
