/**
 * Learns what is worth typing at each of the model's prompts. A model that takes
 * any answer but "h" for "r" does not mean to, so no test may rely on that.
 *
 * @module
 */

import { brokeDown, type Run } from "../../transcript/run.ts";
import type { Literals } from "../bugs/literals.ts";
import type { Plan, Playthrough } from "./play.ts";

/** An answer that no model expects. */
const NONSENSE = "xyz";

/** How many answers are tried at one prompt, and for how many moves each is followed. */
const [MAX_TRIED, MOVES_FOLLOWED] = [80, 6];

export class Typing {
  /** What the suite types at each prompt. */
  readonly #usual = new Map<string, string[]>();
  /** The same, and an example of each other form of answer that means something there. */
  readonly #answers = new Map<string, string[]>();

  constructor(
    readonly runOf: (plan: Plan) => Promise<Run>,
    readonly literals: Literals,
    suite: readonly Playthrough[],
  ) {
    for (const { moves, prompts } of suite) {
      for (const [n, { input }] of moves.slice(1).entries()) {
        const usual = this.usualAt(prompts[n]);
        if (input === null || usual.includes(input)) continue;
        this.#usual.set(prompts[n], [...usual, input]);
      }
    }
  }

  usualAt(prompt: string): string[] {
    return this.#usual.get(prompt) ?? [];
  }

  answersAt(prompt: string): string[] {
    return this.#answers.get(prompt) ?? this.usualAt(prompt);
  }

  /** An answer may differ from a known one in its numbers. */
  allows(prompt: string, input: string | null): boolean {
    return input !== null &&
      hasFormOf(input, this.answersAt(prompt));
  }

  /** Tries every likely answer at the prompt that ends one move, unless that has been done. */
  async learn(play: Playthrough, at: number): Promise<void> {
    const prompt = play.prompts[at];
    if (this.#answers.has(prompt)) return;
    const usual = this.usualAt(prompt);
    const { moves } = play;
    const replyTo = async (input: string): Promise<string | undefined> => {
      const run = await this.runOf({
        ...play,
        moves: [
          ...moves.slice(0, at + 1),
          { input, dice: moves[at + 1]?.dice ?? [] },
          ...moves.slice(at + 2, at + MOVES_FOLLOWED),
        ],
      });
      if (brokeDown(run.ending) && run.output.length <= at + 2) {
        return undefined;
      }
      const echo = new RegExp(`(?<!\\w)${RegExp.escape(input)}(?!\\w)`, "g");
      const reply = `${run.output.slice(at + 1).join("\0")} ${run.ending.kind}`;
      return input.length > 1 && /\D/.test(input)
        ? reply.replace(echo, "")
        : reply;
    };

    const toNonsense = await replyTo(NONSENSE);
    const wantsNumber = usual.length > 0 &&
      usual.every((each) => /\d/.test(each));
    const answers = [...usual];
    let hasAnyOther = toNonsense === undefined;
    for (const input of usual) {
      hasAnyOther ||= await replyTo(input) === toNonsense;
    }

    const shown = play.run.output[at].slice(-300);
    for (const input of this.#candidates(usual, shown)) {
      if (hasFormOf(input, answers)) continue;
      const reply = await replyTo(input);
      if (reply === undefined) continue;
      if (reply !== toNonsense) answers.push(input);
      else if (usual.length === 0 && isOffered(input, shown)) {
        answers.push(input);
        hasAnyOther = true;
      }
    }
    // C reads on past a word where it wants a number, and never asks again.
    const isLost = wantsNumber && !/ reading$|\0/.test(toNonsense ?? "");
    if (!hasAnyOther && !isLost) answers.push(NONSENSE);
    this.#answers.set(prompt, answers);
  }

  #candidates(usual: readonly string[], shown: string): string[] {
    const { words, numbers } = this.literals;
    const lastLine = shown.split("\n").at(-1)!;
    const all = usual.length > 0
      // The model's own operator or command also goes in the place of the suite's.
      ? words.concat(
        usual.filter((each) => /\d/.test(each)).flatMap((each) =>
          words.map((word) => each.replace(/[^\d\s]+/, () => word))
        ),
      )
      : [
        ...lastLine.match(/(?<=[([/])\w+(?=[)\]/])/g) ?? [],
        ...words,
        ...[...this.#usual.values()].flat(),
        String(numbers.find((n) => n > 0) ?? 1),
      ];
    const cased = [...usual, ...all]
      .flatMap((each) => [each.toLowerCase(), each.toUpperCase()]);
    return [...new Set([...all, ...cased])].slice(0, MAX_TRIED);
  }
}

/** Says whether an answer differs from one of these in whole numbers alone. */
function hasFormOf(input: string, known: readonly string[]): boolean {
  // A sign within an answer is an operator, and a decimal point makes a new form.
  const formOf = (text: string): string => text.replace(/^-\d+$|\d+/g, "0");
  return known.some((each) => formOf(each) === formOf(input));
}

function isOffered(input: string, shown: string): boolean {
  const last = shown.trimEnd().split("\n").slice(-4).join("\n");
  return input !== "" &&
    new RegExp(`(?<![\\w'])${RegExp.escape(input)}(?![\\w'])`).test(last);
}
