/**
 * Finds runs in which the model does something new. It sees only what is typed
 * and printed, and steers each printed number towards the model's own constants.
 *
 * @module
 */

import { splitLines } from "../../transcript/match.ts";
import type { Model } from "./model.ts";
import { type Lead, numbersIn, type Play, shapeOf } from "./play.ts";
import type { Variations } from "./variations.ts";

/** A lead, and how often it has been varied since it last gave anything. */
interface Sight extends Lead {
  tries: number;
}

/** The values that one number of one line has had, each with its earliest lead. */
interface Gauge {
  readonly values: Map<number, Lead>;
  tries: number;
}

/** How many things of each kind are kept, where a model prints without pattern. */
const MAX_KEPT = 5000;

/** How many runs are made before any is thought to be in vain. */
const PATIENCE = 150;

export class Explorer {
  readonly #sights = new Map<string, Sight>();
  readonly #gauges = new Map<string, Gauge>();
  /** The model's constants and their neighbours, in order. */
  readonly #targets: number[];
  #steps = 0;
  #stepOfNews = 0;

  constructor(readonly model: Model, readonly variations: Variations) {
    const { numbers } = model.typing.literals;
    const near = [0, 2, ...numbers].flatMap((n) =>
      Number.isInteger(n) ? [n - 1, n, n + 1] : [n]
    );
    this.#targets = [...new Set(near)].sort((a, b) => a - b);
    for (const play of model.suite) this.note(play);
  }

  /** Lists the plays that show anything best, those that show most first. */
  plays(): Play[] {
    return [...Map.groupBy(this.#sights.values(), ({ play }) => play)]
      .sort(([, a], [, b]) => b.length - a.length).map(([play]) => play);
  }

  /** Gives a lead that has been little tried. */
  lead(): Lead {
    const sight = this.#leastTried([...this.#sights.values()]);
    sight.tries++;
    return sight;
  }

  /** Set once the later half of all its runs have shown nothing new. */
  get isSpent(): boolean {
    return this.#steps > 2 * this.#stepOfNews + PATIENCE;
  }

  /** Makes one more run. */
  async step(): Promise<void> {
    this.#steps++;
    const { model, variations } = this;
    const [lead, shortfall] = variations.pick([true, false]) && this.goal() ||
      [this.lead()];
    const play = await model.play(variations.near(lead, shortfall));
    if (play) this.note(play);
  }

  /** Keeps a play for whatever it shows for the first time, or sooner. */
  note(play: Play): void {
    const times = new Map<string, number>();
    let [isNew, previous] = [false, ""];
    for (const [at, output] of play.run.output.entries()) {
      const see = (...parts: unknown[]): void => {
        const key = parts.join("\0");
        const old = this.#sights.get(key);
        if (old ? old.at <= at : this.#sights.size >= MAX_KEPT) return;
        this.#sights.set(key, { play, at, tries: old?.tries ?? 0 });
        isNew ||= !old;
      };
      const input = play.moves[at].input ?? "";
      const shapes = new Set<string>();
      for (const line of splitLines(output).filter((each) => each.trim())) {
        const shape = shapeOf(line);
        see(previous, shape);
        if (shapes.size < 3) see(shapeOf(input), shape);
        for (const [n, value] of numbersIn(line).slice(0, 8).entries()) {
          see(shape, n, this.#bandOf(value));
          this.#measure(`${n} ${shape}`, value, { play, at });
        }
        shapes.add(previous = shape);
      }
      // A count of turns or tries may be kept and never shown.
      const prompt = play.prompts[at] ?? "";
      const count = (times.get(prompt) ?? 0) + 1;
      times.set(prompt, count);
      see(prompt, "times", this.#bandOf(count));
      this.#measure(`times ${prompt}`, count, { play, at });
      const typed = numbersIn(input).map((value) => this.#bandOf(value));
      see(play.prompts[at - 1], shapeOf(input), ...typed, prompt);
    }
    if (!isNew) return;
    this.variations.remember(play);
    this.#stepOfNews = this.#steps;
  }

  /** Each target is a band of its own, and so is each gap between two. */
  #bandOf(value: number): number {
    const n = this.#targets.findLastIndex((target) => target <= value);
    return 2 * n + Number(this.#targets[n] !== value);
  }

  #measure(name: string, value: number, lead: Lead): void {
    if (!this.#gauges.has(name) && this.#gauges.size < MAX_KEPT) {
      this.#gauges.set(name, { values: new Map(), tries: 0 });
    }
    const gauge = this.#gauges.get(name);
    if (!gauge) return;
    // Of each gap, only the values that are nearest to its ends are of any use.
    const band = this.#bandOf(value);
    const alike = [...gauge.values.keys()].filter((v) =>
      this.#bandOf(v) === band
    );
    const old = gauge.values.get(value);
    if (
      old
        ? old.at <= lead.at
        : alike.some((v) => v < value) && alike.some((v) => v > value)
    ) return;
    gauge.values.set(value, lead);
    if (!old) [gauge.tries, this.#stepOfNews] = [0, this.#steps];
    const [, ...inner] = [...new Set([...alike, value])].sort((a, b) => a - b)
      .slice(0, -1);
    for (const each of inner) gauge.values.delete(each);
  }

  /** Picks a constant that some number has not reached, and the play that came nearest. */
  goal(targets: readonly number[] = this.#targets): [Lead, number] | undefined {
    const isShort = ({ values }: Gauge): boolean =>
      values.size > 1 && targets.some((target) => !values.has(target));
    const gauge = this.#leastTried([...this.#gauges.values()].filter(isShort));
    if (!gauge) return undefined;
    gauge.tries++;
    const values = [...gauge.values.keys()];
    const goals = targets.filter((target) => !gauge.values.has(target))
      .map((target) => {
        const away = (value: number): number => Math.abs(target - value);
        const nearest = values.reduce((a, b) => away(b) < away(a) ? b : a);
        return [gauge.values.get(nearest)!, target - nearest] as [Lead, number];
      });
    return this.variations.pick(goals);
  }

  #leastTried<T extends { tries: number }>(items: readonly T[]): T {
    return [1, 2, 3, 4].map(() => this.variations.pick(items))
      .reduce((a, b) => b?.tries < a?.tries ? b : a);
  }
}
