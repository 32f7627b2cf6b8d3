/**
 * What TypeScript's errors most often mean, for somebody who comes from Java.
 *
 * @module
 */

/** Each is looked for in an error, which quotes its line. The first that fits is given. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [
    /\(int\)/,
    "There is no (int). Math.floor(x) rounds down, and chance.draw(1, 6) throws a die.",
  ],
  [/name 'System'/, "To print a line, use this.dialogue.say(…)."],
  [/name 'Integer'/, "Number(text) turns text into a number."],
  [
    /^\s*(int|String|boolean|char|double)(\[\])? +\w+ *[=;]/m,
    "A variable begins with let or const, as in: let total = 0;",
  ],
  [/'equals(IgnoreCase)?' does not exist/, "Compare strings with ===."],
  [/not callable[^]*\.length\(\)/, "length has no brackets."],
  [
    /only refers to a type/,
    "An interface has no new. Write its fields in braces, as in { name: value }.",
  ],
  [/type 'Promise</i, "Is an await missing?"],
  [
    /'await' (expressions are only|isn't allowed)/,
    "Put async before the name of a method that uses await.",
  ],
  [
    /has no initializer/,
    "The constructor must set it, as in: this.name = name;",
  ],
  [
    /Cannot find name|Property '\w+' does not exist/,
    "Check the spelling. A field needs this. in front, and its # if it has one.",
  ],
  [
    /\b(if|while) *\([^=]*[^=!<>]=[^=>]/,
    "One = sets a variable. To compare, write ===.",
  ],
  [
    /'}' expected|Expected '}'|outside of module code/,
    "A { further up may have no }. Look where you last typed.",
  ],
];

/** Adds to an error what it most often means. */
export function withTypeAdvice(error: string): string {
  const [, advice] = ADVICE.find(([pattern]) => pattern.test(error)) ?? [];
  return advice ? `${error}\n${advice}` : error;
}
