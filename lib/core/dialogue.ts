/**
 * How a game talks to the player.
 *
 * A game never prints or reads by itself. It is handed a {@linkcode Dialogue},
 * and cannot tell whether a terminal, a web page or a test is on the other
 * end. That is why one copy of each game serves them all.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const typed = ["lots", " 3 "];
 * const said: string[] = [];
 * const dialogue: Dialogue = {
 *   say: (text) => void said.push(text),
 *   read: () => Promise.resolve(typed.shift()!),
 * };
 *
 * const dice = await ask(dialogue, {
 *   prompt: "How many dice? ",
 *   parse: (answer) => wholeNumber(answer, 1, 5) ?? new Refusal("Type 1 to 5."),
 * });
 * assert.equal(dice, 3);
 * assert.deepEqual(said, ["Type 1 to 5."]);
 * ```
 *
 * @module
 */

import type { Position, View } from "./views.ts";

/** Whatever is on the other end of a game. */
export interface Dialogue {
  /**
   * Shows the text and ends the line. A dialogue that can draw may show the
   * view in its place.
   */
  say(text: string, view?: View): void;

  /**
   * Shows the question's prompt and waits for one line, good or bad. Games call
   * `readLine` or {@linkcode ask}, which call this. It throws
   * {@linkcode EndOfInput} when there will be no more lines.
   */
  read(question: Question<unknown>): Promise<string>;
}

/** A question whose answer, once understood, is a `T`. */
export interface Question<T> {
  /** What is shown. The answer is typed straight after it. */
  readonly prompt: string;
  /** What is shown after a refusal, if that is not the whole prompt again. */
  readonly promptAgain?: string;
  /** Where the game stands, for a coach or a screen that wants to know. */
  readonly position?: Position;
  /** Works out what the answer means, or refuses it. It changes nothing. */
  parse(answer: string): T | Refusal;
}

/** What `parse` gives back for an answer that it cannot accept. */
export class Refusal {
  /** One line that says what was wrong and what is accepted. */
  readonly reason: string;

  /** Refuses an answer for this reason. */
  constructor(reason: string) {
    this.reason = reason;
  }
}

/**
 * Thrown when the player has gone (Ctrl-D, or the end of a file). No game
 * catches it: it passes up through every call to whoever started the game,
 * who ends quietly.
 */
export class EndOfInput extends Error {}

/** Shows the prompt, and gives the next line that is typed, whatever it is. */
export function readLine(dialogue: Dialogue, prompt: string): Promise<string> {
  return dialogue.read({ prompt, parse: (answer) => answer });
}

/**
 * Asks a question until the answer is accepted, and returns what it means.
 *
 * This is the loop that the games menu writes out in `askForLetter`, made to
 * serve any question. `T` stands for whatever type `parse` gives.
 *
 * - Spaces around an answer are ignored, since nobody can see them.
 * - A refused answer changes nothing. It gets one line of explanation and
 *   then the question again. The caller never even hears of it.
 */
export async function ask<T>(
  dialogue: Dialogue,
  question: Question<T>,
): Promise<T> {
  let prompt = question.prompt;
  while (true) {
    const answer = await dialogue.read({ ...question, prompt });
    const meaning = question.parse(answer.trim());
    if (!(meaning instanceof Refusal)) return meaning;

    dialogue.say(meaning.reason, { kind: "refusal" });
    prompt = question.promptAgain ?? question.prompt;
  }
}

/**
 * Reads text as a whole number from `low` to `high`, or gives `undefined`.
 * Only digits count: `Number` alone would also take `""`, `"1e1"` and `"0x2"`.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(wholeNumber("12", 1, 13), 12);
 * assert.equal(wholeNumber("14", 1, 13), undefined);
 * assert.equal(wholeNumber("1e1", 1, 13), undefined);
 * ```
 */
export function wholeNumber(
  text: string,
  low: number,
  high: number,
): number | undefined {
  // This pattern is the start (^), one or more digits (\d+), and the end ($).
  const isDigits = /^\d+$/.test(text);
  const value = Number(text);
  return isDigits && low <= value && value <= high ? value : undefined;
}
