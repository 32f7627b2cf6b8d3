/**
 * Makes a new plan that is near an old one: another die, another answer, a
 * stretch repeated or left out, or a way to go on.
 *
 * @module
 */

import type { Chance } from "../../core/chance.ts";
import { valueIn } from "../../transcript/run.ts";
import {
  type Die,
  type Lead,
  type Move,
  numbersIn,
  type Plan,
  type Play,
} from "./play.ts";
import type { Typing } from "./typing.ts";

/** How many moves a plan may have beyond the suite's longest. */
const MORE_MOVES = 80;

export class Variations {
  /** Where each prompt has been answered, to borrow what came next. */
  readonly #sequels = new Map<string, Lead[]>();
  readonly #longest: number;

  constructor(
    readonly chance: Chance,
    readonly typing: Typing,
    suite: readonly Play[],
  ) {
    this.#longest = MORE_MOVES +
      Math.max(...suite.map(({ moves }) => moves.length));
  }

  remember(play: Play): void {
    for (const [at, prompt] of play.prompts.entries()) {
      if (at + 1 === play.moves.length) break;
      if (!this.#sequels.has(prompt)) this.#sequels.set(prompt, []);
      this.#sequels.get(prompt)!.push({ play, at });
    }
  }

  pick<T>(items: readonly T[]): T {
    return items[this.#below(items.length)];
  }

  /** `shortfall` is what some number that it printed lacks of a wanted one. */
  near({ play, at }: Lead, shortfall?: number): Plan {
    if (at < play.prompts.length && this.#oneIn(4)) {
      return this.#onward(play, at);
    }
    let moves = play.moves.slice(0, at + 1 + this.#below(12));
    const last = moves.length - 1;
    do {
      moves = this.pick([
        () => this.#withDie(moves, at, shortfall),
        () => this.#withDie(moves, at, shortfall),
        () => this.#withDie(moves, at),
        () => this.#withAnswer(moves, play, at),
        () => this.#withAnswer(moves, play, at),
        () => this.#withThrow(moves, at),
        () => this.#withLoop(moves, play, at),
      ])();
    } while (this.#oneIn(3));
    moves.push(...this.#sequel(play.prompts[last] ?? play.prompts[last - 1]));
    return { ...play, moves: moves.slice(0, this.#longest) };
  }

  #onward(play: Play, at: number): Plan {
    const moves = [
      ...play.moves.slice(0, at + 1),
      ...this.#sequel(play.prompts[at]),
    ];
    const input = this.#answer(play, at);
    if (!moves[at + 1] || this.#oneIn(2)) {
      moves[at + 1] = { input, dice: moves[at + 1]?.dice ?? [] };
    }
    const fresh = moves.map((move, n) =>
      n > at && this.#oneIn(2)
        ? { ...move, dice: move.dice.map((die) => this.#thrown(die)) }
        : move
    );
    return { ...play, moves: fresh.slice(0, this.#longest) };
  }

  #sequel(prompt: string): Move[] {
    const { play, at } = this.pick(this.#sequels.get(prompt) ?? []) ?? {};
    return play?.moves.slice(at + 1, at + 2 + this.#below(12)) ?? [];
  }

  /** Picks one of the moves up to `at`, most often a late one. */
  #before(
    moves: readonly Move[],
    at: number,
    suits: (move: Move, n: number) => boolean,
  ): number | undefined {
    const all = [...moves.keys()].filter((n) => n <= at && suits(moves[n], n));
    return this.pick(all.slice(-this.pick([1, 2, 4, Infinity])));
  }

  #withDie(moves: Move[], at: number, shortfall?: number): Move[] {
    const n = this.#before(moves, at, ({ dice }) => dice.length > 0);
    if (n === undefined) return moves;
    const { dice } = moves[n];
    const which = this.#below(dice.length);
    const die = dice[which];
    const all = moves.flatMap((move) => move.dice);
    const typed = moves.flatMap(({ input }) => numbersIn(input ?? ""));
    const changed = shortfall && !this.#oneIn(4)
      ? moved(die, die.index + shortfall * this.pick([1, 1, -1]))
      : this.pick([
        () => this.#thrown(die),
        () => this.#thrown(die),
        () => moved(die, die.index + this.pick([1, -1])),
        () => moved(die, this.pick([0, Infinity])),
        () => ({ ...this.pick(all), asked: die.asked }),
        () => this.#showing(die, this.#around(this.pick([typed, []]))),
      ])();
    return moves.with(n, { ...moves[n], dice: dice.with(which, changed) });
  }

  /** Throws a whole move afresh, or makes every die of several moves alike. */
  #withThrow(moves: Move[], at: number): Move[] {
    const n = this.#before(moves, at, ({ dice }) => dice.length > 0);
    if (n === undefined) return moves;
    const alike = this.#oneIn(2) && this.#thrown(moves[n].dice[0]);
    const last = alike && this.#oneIn(2) ? at : n;
    return moves.map((move, m) =>
      m < n || m > last ? move : {
        ...move,
        dice: move.dice.map((die) =>
          alike ? { ...alike, asked: die.asked } : this.#thrown(die)
        ),
      }
    );
  }

  #withAnswer(moves: Move[], play: Play, at: number): Move[] {
    const end = Math.min(at + this.#below(2), play.prompts.length);
    const n = this.#before(moves, end, (_, n) => n > 0);
    if (n === undefined) return moves;
    const move = { ...moves[n], input: this.#answer(play, n - 1) };
    return moves.toSpliced(n, this.#oneIn(5) ? 0 : 1, move);
  }

  /** Repeats or leaves out some moves that lead from a prompt back to it. */
  #withLoop(moves: Move[], { prompts }: Play, at: number): Move[] {
    const from = this.#before(
      moves,
      at,
      (_, n) => prompts.indexOf(prompts[n], n + 1) !== -1,
    );
    if (from === undefined) return moves;
    const ends = [...prompts.keys()].filter((n) =>
      n > from && prompts[n] === prompts[from]
    );
    const loop = moves.slice(from + 1, this.pick(ends.slice(0, 4)) + 1);
    const times = this.pick([0, 0, 2, 2, 3, 5, 12]);
    return moves.toSpliced(
      from + 1,
      loop.length,
      ...Array(times).fill(loop).flat(),
    );
  }

  /** Gives something to type after a move. */
  #answer({ prompts, moves, run }: Play, at: number): string {
    const answers = this.typing.answersAt(prompts[at]);
    const answer = this.pick(answers) ?? "";
    const numbers = [...answer.matchAll(/^-\d+$|\d+/g)];
    if (numbers.length === 0 || this.#oneIn(4)) return answer;

    const drawn = moves.slice(0, at + 1).flatMap(({ dice }) => dice).slice(-6);
    const value = this.#around(this.pick([
      [],
      answers.flatMap(numbersIn),
      numbersIn(run.output.slice(Math.max(0, at - 1), at + 1).join(" ")),
      drawn.map((die) => this.#valueOf(die)),
    ]));
    const { index, 0: old } = this.pick(numbers);
    return answer.slice(0, index) + value + answer.slice(index + old.length);
  }

  /** Gives a whole number at or near one of these, or else one of the model's own. */
  #around(numbers: readonly number[]): number {
    const literal = (): number => this.pick(this.typing.literals.numbers) ?? 0;
    const base = this.pick(numbers) ?? literal();
    const away = numbers.length > 0 && this.#oneIn(4)
      ? literal() * this.pick([1, -1])
      : 0;
    return Math.round(base + away) + this.pick([0, 0, 1, -1]);
  }

  /** A call with no range is most often scaled by one of the model's numbers. */
  #scale(): number {
    return this.pick(this.typing.literals.numbers.filter((n) => n > 1)) ?? 6;
  }

  #valueOf(die: Die): number {
    const { asked, index, count } = die;
    if (typeof asked !== "string") return valueIn(asked, die);
    return asked === "fraction"
      ? Math.floor(index / count * this.#scale())
      : index % this.#scale();
  }

  #showing(die: Die, value: number): Die {
    const { asked, count } = die;
    if (asked !== "fraction") {
      return moved(die, typeof asked === "string" ? value : value - asked.low);
    }
    return moved(die, (value + 0.5) / this.#scale() * count);
  }

  #thrown(die: Die): Die {
    return moved(die, this.#below(Math.min(die.count, 2 ** 31 - 1)));
  }

  #below(count: number): number {
    return count > 1 ? this.chance.draw(0, count - 1) : 0;
  }

  #oneIn(count: number): boolean {
    return this.#below(count) === 0;
  }
}

function moved(die: Die, index: number): Die {
  return {
    ...die,
    index: Math.max(0, Math.min(die.count - 1, Math.floor(index))),
  };
}
