/**
 * Makes a new plan that is near an old one: another die, another answer, a
 * stretch repeated or left out, or a way to go on.
 *
 * @module
 */

import type { Chance } from "../../core/chance.ts";
import { FINEST } from "../../transcript/run.ts";
import { numbersIn } from "../../transcript/tokens.ts";
import {
  type Die,
  type Lead,
  type Move,
  type Plan,
  type Playthrough,
  returnsTo,
} from "./play.ts";
import type { Typing } from "./typing.ts";

/** How many moves a plan may have beyond the suite's longest. */
const MORE_MOVES = 80;

/** How many moves are kept after a lead, and how many are then borrowed. */
const MAX_SEQUEL = 12;

export class Variations {
  /** Where each prompt has been answered, to borrow what came next. */
  readonly #sequels = new Map<string, Lead[]>();
  readonly #longest: number;

  constructor(
    readonly chance: Chance,
    readonly typing: Typing,
    suite: readonly Playthrough[],
  ) {
    this.#longest = MORE_MOVES +
      Math.max(...suite.map(({ moves }) => moves.length));
  }

  remember(play: Playthrough): void {
    for (const [at, prompt] of play.prompts.entries()) {
      if (at + 1 === play.moves.length) break;
      if (!this.#sequels.has(prompt)) this.#sequels.set(prompt, []);
      this.#sequels.get(prompt)!.push({ play, at });
    }
  }

  pick<T>(items: readonly T[]): T {
    return items[this.#below(items.length)];
  }

  near({ play, at, shortfall }: Lead): Plan {
    const goesOn = at < play.prompts.length && this.#oneIn(4);
    const last = Math.min(
      at + (goesOn ? 0 : this.#below(MAX_SEQUEL)),
      play.moves.length - 1,
    );
    let moves = play.moves.slice(0, last + 1);
    for (let more = !goesOn; more; more = this.#oneIn(3)) {
      moves = this.pick([
        () => this.#withDie(moves, at, shortfall),
        () => this.#withDie(moves, at, shortfall),
        () => this.#withDie(moves, at),
        () => this.#withAnswer(moves, play, at),
        () => this.#withAnswer(moves, play, at),
        () => this.#withThrow(moves, at),
        () => this.#withLoop(moves, play, at),
      ])();
    }
    moves.push(...this.#sequel(play, Math.min(last, play.prompts.length - 1)));
    return { ...play, moves: moves.slice(0, this.#longest) };
  }

  /** Borrows a way to go on from a prompt, perhaps with a new answer and new dice. */
  #sequel(play: Playthrough, at: number): Move[] {
    const other = this.pick(this.#sequels.get(play.prompts[at]) ?? []);
    const moves = other?.play.moves.slice(other.at + 1)
      .slice(0, 1 + this.#below(MAX_SEQUEL)) ?? [];
    if (!other || this.#oneIn(2)) {
      moves[0] = { input: this.#answer(play, at), dice: moves[0]?.dice ?? [] };
    }
    return moves.map((move) => this.#oneIn(2) ? this.#rethrown(move) : move);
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
    const typed = moves.flatMap(({ input }) => numbersIn(input ?? ""));
    const index = shortfall && !this.#oneIn(4)
      ? die.index + shortfall * this.pick([1, 1, -1])
      : this.pick([
        this.#below(die.count),
        this.#below(die.count),
        die.index + this.pick([1, -1]),
        this.pick([0, die.count]),
        this.pick(moves.flatMap((move) => move.dice)).index,
        this.#indexOf(this.#around(this.pick([typed, []])), die),
      ]);
    return moves.with(n, {
      ...moves[n],
      dice: dice.with(which, moved(die, index)),
    });
  }

  /** Throws a whole move afresh, or makes every die of several moves alike. */
  #withThrow(moves: Move[], at: number): Move[] {
    const n = this.#before(moves, at, ({ dice }) => dice.length > 0);
    if (n === undefined) return moves;
    const thrown = this.#rethrown(moves[n]);
    if (this.#oneIn(2)) return moves.with(n, thrown);
    const last = this.pick([n, at]);
    return moves.map((move, m) => {
      const dice = move.dice.map(({ asked }) => ({ ...thrown.dice[0], asked }));
      return n <= m && m <= last ? { ...move, dice } : move;
    });
  }

  #withAnswer(moves: Move[], play: Playthrough, at: number): Move[] {
    const end = Math.min(at + this.#below(2), play.prompts.length);
    const n = this.#before(moves, end, (_, n) => n > 0);
    if (n === undefined) return moves;
    const move = { ...moves[n], input: this.#answer(play, n - 1) };
    return moves.toSpliced(n, this.#oneIn(5) ? 0 : 1, move);
  }

  /** Repeats or leaves out some moves that lead from a prompt back to it. */
  #withLoop(moves: Move[], play: Playthrough, at: number): Move[] {
    const from = this.#before(
      moves,
      at,
      (_, n) => returnsTo(play, n).length > 0,
    );
    if (from === undefined) return moves;
    const to = this.pick(returnsTo(play, from).slice(0, 4));
    const loop = moves.slice(from + 1, to + 1);
    const loops = Array(this.pick([0, 0, 2, 2, 3, 5, 12])).fill(loop);
    return moves.toSpliced(from + 1, loop.length, ...loops.flat());
  }

  /** Gives something to type after a move. */
  #answer({ prompts, moves, run }: Playthrough, at: number): string {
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

  #valueOf({ asked, index, count }: Die): number {
    if (asked === "fraction") return Math.floor(index / count * this.#scale());
    return typeof asked === "string"
      ? index % this.#scale()
      : asked.low + index;
  }

  #indexOf(value: number, { asked, count }: Die): number {
    if (asked === "fraction") return (value + 0.5) / this.#scale() * count;
    return typeof asked === "string" ? value : value - asked.low;
  }

  #rethrown({ input, dice }: Move): Move {
    return {
      input,
      dice: dice.map((die) => moved(die, this.#below(die.count))),
    };
  }

  #below(count: number): number {
    return count > 1 ? this.chance.draw(0, Math.min(count, FINEST - 1) - 1) : 0;
  }

  #oneIn(count: number): boolean {
    return this.#below(count) === 0;
  }
}

function moved(die: Die, index: number): Die {
  const within = Math.max(0, Math.min(die.count - 1, Math.floor(index)));
  return { ...die, index: within };
}
