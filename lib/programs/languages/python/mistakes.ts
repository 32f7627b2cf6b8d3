/**
 * What beginners often get wrong in Python.
 *
 * @module
 */

import {
  LITERAL,
  type Mistake,
  pattern,
  replacedOutsideStrings,
  SIGNS_SWAPPED,
} from "../../mistakes.ts";

const INDENT = /^[ \t]*/;
const END_OF_LINE = /(?=[ \t]*$)/;
const NAME = /[A-Za-z_][\w.]*/;
const TIDYING = /lower|upper|strip|title|capitalize|casefold/;

/** Gives the indented lines of a function or method, if the program has it. */
function bodyOf(name: string, program: string): string | undefined {
  const head = pattern`^([ \t]*)def ${name.split(".").at(-1)!}\(.*`;
  return program.match(pattern`${head}((?:\s*\n\1[ \t]+\S.*)*)`)?.[2];
}

export const MISTAKES: readonly Mistake[] = [
  {
    advice:
      "`is` asks whether two things are the very same object, which two equal strings or numbers need not be. Compare them with == or !=.",
    wrong: /\bis\b( +not\b)?(?! *(not|None|True|False)\b)/,
    right: ([, not]) => not ? "!=" : "==",
  },
  {
    advice:
      'Each side of `or` and `and` is a condition of its own, and a bare "Y" always counts as true. Write answer in ("y", "Y"), or answer not in ("y", "Y").',
    isAlwaysWrong: true,
    wrong:
      pattern`(?:=|(!))= *(\(?)(${LITERAL}(?: *\b(?:or|and) *${LITERAL})+)(?= *(?:[:)]|$|or\b|and\b))`,
    right([, not, bracket, choices]) {
      const list = replacedOutsideStrings(choices, / *(?:or|and) */, ", ");
      return ` ${not ? "not in" : "in"} ${bracket}(${list})`;
    },
  },
  {
    advice:
      "Every value differs from one or the other, so != or != is always true. Join them with `and`.",
    isAlwaysWrong: true,
    wrong:
      pattern`(?<![\w.])([\w.]+(?:\(\))?) *!= *${LITERAL}(?: *or +\1 *!= *${LITERAL})+`,
    right: ([whole]) => replacedOutsideStrings(whole, /\bor\b/, "and"),
  },
  {
    advice:
      "Without brackets this is the method itself, and it is never called. Put () after its name, as in answer.lower().",
    wrong:
      pattern`(?<!\b(?:str|self))\.(?:${TIDYING}|split|is(?:digit|alpha|numeric|decimal))\b(?! *(?:\(|=[^=]))`,
    right: "$&()",
  },
  {
    advice: "A function's name alone does nothing. Put () after it to call it.",
    wrong:
      pattern`(?<=${INDENT}(?:\w+ *\+?= *)?)${NAME}${END_OF_LINE}|(?<=\b(?:if|elif|while|not) +)${NAME}(?= *:)`,
    when: ([name], { program }) =>
      /^((sys\.)?exit|quit|print)$/.test(name) ||
      bodyOf(name, program) !== undefined && !program.includes("@property"),
    right: "$&()",
  },
  {
    advice:
      "A string never changes: this method gives a new one, which is thrown away here. Keep it, as in answer = answer.lower().",
    wrong: pattern`(?<=${INDENT})(\w+)\.${TIDYING}\(\)${END_OF_LINE}`,
    right: "$1 = $&",
  },
  {
    advice:
      'input() gives a string, and the string "1" is not the number 1. Turn it into a number with int(input(...)).',
    wrong: pattern`\b((\w+) *= *)(input\(.*\))${END_OF_LINE}`,
    when: ([, , name], { file }) =>
      pattern`\b${name} *(?:[=!]= *[\w-]|[<>*/%-]|in +(?:range|[[(]\d))|[=!<>+-]= *${name}\b`
        .test(file),
    right: "$1int($3)",
  },
  SIGNS_SWAPPED,
  {
    advice:
      "== only compares, so this line changes nothing. To set a variable, write one =.",
    wrong: pattern`(?<=${INDENT}[\w.]+(?:\[[^\]\n]*\])? *)==(?!.*:)`,
    right: "=",
  },
  {
    advice:
      'Python fills in {…} only if the string has an f before it, as in f"You scored {total}".',
    wrong: /(\w*)(["']) *\2(\.format)?/,
    when: ([whole, prefix, , format]) =>
      !prefix && !format && /\{[a-z_][^{}]*\}/i.test(whole),
    right: "f$&",
  },
  {
    advice:
      "This function returns nothing, so printing its result prints None. Call it without print(), or have it return its text.",
    wrong: pattern`(?<=${INDENT})print\(([\w.]+)(?=\(.*\)\)${END_OF_LINE})`,
    when: ([, name], { program }) =>
      !/\b(return +\S|yield\b)/.test(bodyOf(name, program) ?? "yield"),
    right: "($1",
  },
  {
    advice:
      "input() prints its own prompt, and here that is print()'s result, None. Give the text straight to input().",
    isAlwaysWrong: true,
    wrong:
      pattern`(?<=\binput\( *)print\((f?${LITERAL})(?:, *end *= *${LITERAL})?\)`,
    right: "$1",
  },
  {
    advice:
      "randrange() stops before its second number. randint() includes it: a die is randint(1, 6).",
    wrong: /(?<=\brandom\.)randrange(?=\(1, *6\))/,
    right: "randint",
  },
  {
    advice:
      'Write it exactly as if __name__ == "__main__", with two underscores on each side of both words.',
    isAlwaysWrong: true,
    wrong: pattern`(?<=^if +)_*name_* *== *${LITERAL}`,
    when: ([test]) =>
      /main/i.test(test) && !/^__name__ *== *.__main__.$/.test(test),
    right: '__name__ == "__main__"',
  },
  {
    advice:
      "def only says what main does, and nothing here calls it. Add main() as the last line, with no indent.",
    wrong: /^def main\(\)[^]*/,
    when: (_, { file }) => file.match(/\bmain\b/g)!.length === 1,
    // A line that is added at the end moves no other.
    right: "$&\nmain()",
  },
];
