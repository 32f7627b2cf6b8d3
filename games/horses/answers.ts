/**
 * What Horses accepts as an answer to each of its questions.
 *
 * Three of these checks use a *regular expression*: a pattern for some text,
 * written between slashes. Each is taken apart where it is used.
 *
 * @module
 */

import { parseSeed } from "../../lib/core/chance.ts";
import { Refusal, wholeNumber } from "../../lib/core/dialogue.ts";
import { DICE } from "./selectable_dice.ts";

/** Reads how many people are playing, which is from 2 to 100. */
export function parsePlayerCount(answer: string): number | Refusal {
  const count = wholeNumber(answer, 2, 100);
  if (count === undefined) {
    return new Refusal("That many cannot play. Type a number from 2 to 100.");
  }
  return count;
}

/**
 * Reads a name, which is 1 to 200 characters in any alphabet. It may not hold
 * control characters, such as Escape, which a terminal obeys and does not show.
 */
export function parseName(answer: string): string | Refusal {
  const control = /\p{Control}/u; // Any one control character.
  const length = Array.from(answer).length; // answer.length counts 🎲 as two.
  if (length < 1 || length > 200 || control.test(answer)) {
    return new Refusal("That is not a name. Type 1 to 200 visible characters.");
  }
  return answer;
}

/**
 * Reads the good-luck number. It may be as big as a Java `long`. That is too
 * big for a `number` to hold exactly, so it is a `bigint`.
 */
export function parseGoodLuckNumber(answer: string): bigint | Refusal {
  const seed = parseSeed(answer);
  if (seed === undefined) {
    return new Refusal(
      "That will not do. Type a whole number of up to 18 digits.",
    );
  }
  return seed;
}

/** Reads yes or no, as the word or its first letter, in either case. */
export function parseYesOrNo(answer: string): boolean | Refusal {
  const word = answer.toLowerCase();
  if (word === "y" || word === "yes") {
    return true;
  }
  if (word === "n" || word === "no") {
    return false;
  }
  return new Refusal("That is not an answer. Type Yes or No.");
}

/**
 * Reads the answer to `Finished`. Enter alone means Yes. A player who has not
 * beaten the best score must roll again, so Yes is refused unless `mayStop`.
 */
export function parseFinished(
  answer: string,
  mayStop: boolean,
): boolean | Refusal {
  if (answer === "") {
    answer = "Yes";
  }
  const finished = parseYesOrNo(answer);
  if (finished === true && !mayStop) {
    return new Refusal("You have not beaten the best score. Type No to roll.");
  }
  return finished;
}

/**
 * Reads how many dice to keep, from none to all five. The first number on the
 * line counts, and the rest is ignored.
 *
 * ```example
 * parseKeepCount("1 3 5") gives 1
 * parseKeepCount("-1") gives a Refusal
 * ```
 */
export function parseKeepCount(answer: string): number | Refusal {
  // -?        perhaps a minus sign,
  // \d+       one or more digits,
  // (\.\d+)?  and perhaps a point and more digits.
  // So -1 and 2.5 are found whole, and are not mistaken for 1 and 2.
  const found = answer.match(/-?\d+(\.\d+)?/);
  if (found !== null) {
    const count = wholeNumber(found[0], 0, DICE);
    if (count !== undefined) {
      return count;
    }
  }
  return new Refusal(
    `You cannot keep that many. Type a number from 0 to ${DICE}.`,
  );
}

/**
 * Reads `count` different die numbers, with spaces or commas between, and
 * returns them with the lowest first.
 *
 * ```example
 * parseDieNumbers("5, 1 3", 3) gives [1, 3, 5]
 * parseDieNumbers("2 2", 2) gives a Refusal
 * ```
 */
export function parseDieNumbers(
  answer: string,
  count: number,
): number[] | Refusal {
  const separator = /\s|,/; // Any sort of space (\s), or a comma.
  const dieNumbers: number[] = [];
  for (const word of answer.split(separator)) {
    if (word === "") {
      continue; // Two separators in a row have nothing between them.
    }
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
