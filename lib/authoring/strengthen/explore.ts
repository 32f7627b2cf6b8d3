/**
 * Finds runs in which the model does something new. It sees only what is typed
 * and printed, and steers each printed number towards the model's own constants.
 *
 * @module
 */

import { splitLines } from "../../transcript/match.ts";
import { numbersIn, shapeOf } from "../../transcript/tokens.ts";
import type { ModelPlayer } from "./model.ts";
import type { Lead, Playthrough } from "./play.ts";
import type { Variations } from "./variations.ts";

/** The play that shows something soonest, or in which a number is nearest to a target. */
interface Landmark extends Lead {
  readonly target: number;
  readonly shortfall: number;
  /** How often it has been varied since it was last bettered. */
  tries: number;
}

/** How many landmarks are kept, where a model prints without pattern. */
const MAX_KEPT = 10_000;

/** How many runs are made before any is thought to be in vain. */
const PATIENCE = 150;

export class Explorer {
  readonly #landmarks = new Map<string, Landmark>();
  /** The model's constants and their neighbours, in order. */
  readonly #targets: number[];
  #steps = 0;
  #stepOfNews = 0;

  constructor(readonly model: ModelPlayer, readonly variations: Variations) {
    const near = [0, 2, ...model.typing.literals.numbers].flatMap((n) =>
      Number.isInteger(n) ? [n - 1, n, n + 1] : [n]
    );
    this.#targets = [...new Set(near)].sort((a, b) => a - b);
    for (const play of model.suite) this.#note(play);
  }

  /** Lists the plays that show anything best, those that show most first. */
  plays(): Playthrough[] {
    return [...Map.groupBy(this.#landmarks.values(), ({ play }) => play)]
      .sort(([, a], [, b]) => b.length - a.length).map(([play]) => play);
  }

  /** Set once the later half of all its runs have shown nothing new. */
  get isSpent(): boolean {
    return this.#steps > 2 * this.#stepOfNews + PATIENCE;
  }

  /**
   * Makes one more run. It either steers a number to a target, which is next to one
   * of `edges` if they are given, or varies `lead` or a little-tried landmark.
   */
  async step(
    lead?: Lead,
    edges?: readonly number[],
  ): Promise<Playthrough | undefined> {
    this.#steps++;
    const goal = this.variations.pick([true, false]) &&
      this.#leastTried(({ shortfall, target }) =>
        shortfall !== 0 &&
        (edges?.some((edge) => Math.abs(edge - target) <= 1) ?? true)
      );
    const from = goal || lead ||
      this.#leastTried(({ shortfall }) => shortfall === 0)!;
    const play = await this.model.play(this.variations.near(from));
    if (play) this.#note(play);
    return play;
  }

  /** Keeps a play for whatever it shows for the first time, more nearly, or sooner. */
  #note(play: Playthrough): void {
    let isNews = false;
    for (const [at, name, value] of this.#featuresOf(play)) {
      for (
        const target of value === undefined ? [0] : this.#targetsAround(value)
      ) {
        const key = `${name} ${target}`;
        const shortfall = target - (value ?? 0);
        const old = this.#landmarks.get(key);
        const isNearer = old
          ? Math.abs(shortfall) < Math.abs(old.shortfall)
          : this.#landmarks.size < MAX_KEPT;
        if (isNearer || old?.shortfall === shortfall && at < old.at) {
          const tries = isNearer ? 0 : old!.tries;
          this.#landmarks.set(key, { play, at, target, shortfall, tries });
        }
        isNews ||= isNearer;
      }
    }
    if (!isNews) return;
    this.variations.remember(play);
    this.#stepOfNews = this.#steps;
  }

  /** Names each thing that happens in a play, with its move, and its value if it is a number. */
  *#featuresOf(
    { moves, prompts, run }: Playthrough,
  ): Iterable<[at: number, name: string, value?: number]> {
    const times = new Map<string, number>();
    let previous = "";
    for (const [at, output] of run.output.entries()) {
      const [input, prompt] = [moves[at].input ?? "", prompts[at]];
      const lines = splitLines(output).filter((line) => line.trim());
      for (const [row, line] of lines.entries()) {
        const shape = shapeOf(line.trim());
        yield [at, `${shape} after ${previous}`];
        if (row < 3) yield [at, `${shape} in reply to ${shapeOf(input)}`];
        for (const [n, value] of numbersIn(line).slice(0, 8).entries()) {
          yield [at, `number ${n} of ${shape}`, value];
        }
        previous = shape;
      }
      // A count of turns or tries may be kept and never shown.
      times.set(prompt, (times.get(prompt) ?? 0) + 1);
      yield [at, `times at ${prompt}`, times.get(prompt)];
      const near = numbersIn(input).map((value) => this.#targetsAround(value));
      yield [
        at,
        `${prompts[at - 1]} to ${prompt} by ${shapeOf(input)} ${near}`,
      ];
    }
  }

  /** Gives the nearest target on each side of a value, and any that it is at. */
  #targetsAround(value: number): number[] {
    const below = this.#targets.findLastIndex((target) => target < value);
    const end = below + (this.#targets[below + 1] === value ? 3 : 2);
    return this.#targets.slice(Math.max(below, 0), end);
  }

  #leastTried(suits: (landmark: Landmark) => boolean): Landmark | undefined {
    const all = [...this.#landmarks.values()].filter(suits);
    if (all.length === 0) return undefined;
    const least = [1, 2, 3, 4].map(() => this.variations.pick(all))
      .reduce((a, b) => b.tries < a.tries ? b : a);
    least.tries++;
    return least;
  }
}
