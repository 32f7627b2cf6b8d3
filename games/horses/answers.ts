/**
 * What Horses accepts as an answer to each of its questions.
 *
 * The handout sets no checks, so these are our rulings, made to fit everything
 * that is typed in its three sample runs.
 *
 * @module
 */

import { parseSeed } from "../../lib/core/chance.ts";
import { Refusal, wholeNumber } from "../../lib/core/dialogue.ts";
import { DICE } from "./selectable_dice.ts";

/** It takes two to make a loser, and a hundred fill any bar. */
export function parsePlayerCount(answer: string): number | Refusal {
  return wholeNumber(answer, 2, 100) ??
    new Refusal("That many cannot play. Type a number from 2 to 100.");
}

/**
 * A name is 1 to 200 characters, in any alphabet. It may not hold control
 * characters (`\p{Cc}`), which a terminal would obey rather than show.
 */
export function parseName(answer: string): string | Refusal {
  if (/^\P{Cc}{1,200}$/u.test(answer)) return answer;
  return new Refusal("That is not a name. Type 1 to 200 visible characters.");
}

/** The good-luck number seeds the dice, so it must fit in a Java `long`. */
export function parseGoodLuckNumber(answer: string): bigint | Refusal {
  return parseSeed(answer) ??
    new Refusal("That will not do. Type a whole number of up to 18 digits.");
}

/** Yes or no is the word or its first letter, in either case. */
export function parseYesOrNo(answer: string): boolean | Refusal {
  const word = answer.toLowerCase();
  if (word === "y" || word === "yes") return true;
  if (word === "n" || word === "no") return false;
  return new Refusal("That is not an answer. Type Yes or No.");
}

/**
 * Reads the answer to `Finished`. Enter alone means Yes, as in the second
 * sample run. A player who has not beaten the best score must roll again, so
 * Yes is refused unless `mayStop`.
 */
export function parseFinished(
  answer: string,
  mayStop: boolean,
): boolean | Refusal {
  const finished = answer === "" ? true : parseYesOrNo(answer);
  if (finished === true && !mayStop) {
    return new Refusal("You have not beaten the best score. Type No to roll.");
  }
  return finished;
}

/**
 * Reads how many dice to keep, from none to all five. The first number on the
 * line counts and the rest is dropped, as in the third sample run.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Refusal } from "../../mod.ts";
 *
 * assert.equal(parseKeepCount("1 3 5"), 1);
 * assert.ok(parseKeepCount("-1") instanceof Refusal);
 * ```
 */
export function parseKeepCount(answer: string): number | Refusal {
  const [firstNumber] = answer.match(/-?\d+(\.\d+)?/) ?? [""];
  return wholeNumber(firstNumber, 0, DICE) ??
    new Refusal(`You cannot keep that many. Type a number from 0 to ${DICE}.`);
}

/**
 * Reads `count` different die numbers, with spaces or commas between, and
 * returns them in place order.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Refusal } from "../../mod.ts";
 *
 * assert.deepEqual(parseDieNumbers("5, 1 3", 3), [1, 3, 5]);
 * assert.ok(parseDieNumbers("2 2", 2) instanceof Refusal);
 * ```
 */
export function parseDieNumbers(
  answer: string,
  count: number,
): number[] | Refusal {
  const dieNumbers: number[] = [];
  for (const word of answer.match(/[^\s,]+/g) ?? []) {
    const dieNumber = wholeNumber(word, 1, DICE);
    if (dieNumber === undefined) {
      return new Refusal(`There is no such die. They are 1 through ${DICE}.`);
    }
    if (dieNumbers.includes(dieNumber)) {
      return new Refusal(`Die ${dieNumber} is there twice. Name each once.`);
    }
    dieNumbers.push(dieNumber);
  }
  if (dieNumbers.length !== count) {
    return new Refusal(`You are keeping ${count}. Type that many die numbers.`);
  }
  return dieNumbers.sort();
}
