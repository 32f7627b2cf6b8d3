/**
 * What beginners often get wrong in JavaScript and TypeScript.
 *
 * @module
 */

import {
  FALLING_THROUGH,
  LITERAL,
  type Mistake,
  pattern,
  replacedOutsideStrings,
  SIGNS_SWAPPED,
} from "../../mistakes.ts";

const ARGUMENTS = /\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)/;
/** Such as `answer`, `this.dice[n]` or `answer.trim()`. */
const VALUE = /(?<![\w$.])[\w$](?:[\w$.]|\(\)|\[\w+\])*/;
const TIDYING = /toLowerCase|toUpperCase|trim/;
const READ = /(?:await +)?(?:\w+\.)?(?:prompt|question|ask\w*|input)/;

/** The ways to declare a function that gives a promise. Each captures its name. */
const PROMISING = [
  /\basync\s+(?:function\s+)?(?!function\b)([\w$]+)\s*[(<]/g,
  /([\w$]+)\s*=\s*async\b/g,
  /([\w$]+)\s*(?:=\s*)?\([^()]*\)[^{};=]*(?:=>\s*|(?:=>\s*)?\{\s*return\s+)new Promise\b/g,
];

/** Matches a call that gives a promise which nothing takes, and any dot after it. */
function unawaitedCall(program: string, whole: string): RegExp {
  const names = PROMISING.flatMap((way) => [...program.matchAll(way)])
    .map(([, name]) => RegExp.escape(name));
  if (whole.includes("readline/promises")) names.push("question");
  const name = new RegExp(names.join("|") || "(?!)");
  // A call at the margin is the one that starts the program.
  const taker = /^|[\w$.]|(?:\b(?:await|async|function|return|void)|=>)\s*/;
  const sequel = /[ \t]*[{:]|\s*\.(?:then|catch|finally)\b/;
  return pattern`(?<!${taker})((?:[\w$]+\.)*${name}${ARGUMENTS})(?!${sequel})(\.?)`;
}

export const MISTAKES: readonly Mistake[] = [
  {
    advice:
      "This call gives a promise, and the program goes on without waiting for it. Put await before it.",
    wrong: unawaitedCall,
    right: ([, call, dot]) => dot ? `(await ${call}).` : `await ${call}`,
  },
  {
    advice:
      'What is typed is a string: "1" is not === 1, and "1" + 1 is "11". Turn it into a number with Number(...).',
    wrong: pattern`(([\w$]+) *= *)(${READ}${ARGUMENTS}(?:!|\.trim\(\))?)(?!\.)`,
    when: ([, , name], { file }) =>
      pattern`\b${name} *(?:[=!]== *[\w-]|\+ *[\w(]|\) *\{\s*case \d)`
        .test(file) ||
      pattern`(?:[=!]==|\+=|[\w)\]] *\+|(?:includes|indexOf)\() *${name}\b`
        .test(file),
    right: "$1Number($3)",
  },
  FALLING_THROUGH,
  {
    advice:
      "One = sets the variable, even in a condition. To compare, write ===.",
    wrong: pattern`(?<=\b(?:if|while) *\( *${VALUE} *)=(?![=>])`,
    right: "===",
  },
  {
    advice:
      'Each side of || is a condition of its own, and a bare "Y" always counts as true. Write answer === "y" || answer === "Y".',
    wrong:
      pattern`(${VALUE} *===? *)${LITERAL}(?: *\|\| *${LITERAL})+(?= *(?:[);?]|&&|\|\|))`,
    right: ([whole, test]) =>
      replacedOutsideStrings(whole, /\|\| */, `|| ${test}`),
  },
  {
    advice:
      "Every value differs from one or the other, so !== || !== is always true. Join them with &&.",
    wrong:
      pattern`(${VALUE}) *!==? *${LITERAL}(?:\s*\|\|\s*\1 *!==? *${LITERAL})+`,
    right: ([whole]) => replacedOutsideStrings(whole, /\|\|/, "&&"),
  },
  {
    advice:
      "Without brackets this is the method itself, and it is never called. Put () after its name, as in answer.toLowerCase().",
    wrong: pattern`\.${TIDYING}\b(?! *\()`,
    right: "$&()",
  },
  {
    advice:
      "A string never changes: this method gives a new one, which is thrown away here. Keep it, as in answer = answer.toLowerCase().",
    wrong: pattern`(?<=[;{}]\s*)([\w$]+)\.${TIDYING}\(\)(?= *[;\r\n])`,
    right: "$1 = $&",
  },
  {
    advice:
      "sort() puts numbers in the order of their text, so 10 comes before 9. Write sort((a, b) => a - b).",
    wrong: /\.(sort|toSorted)\(\)/,
    right: ".$1((a, b) => a - b)",
  },
  {
    advice:
      'for … in gives the positions of an array, as strings: "0", "1" and so on. For its values, write for … of.',
    wrong: /(?<=\bfor *\( *(?:const |let |var )?[\w$]+ +)in\b/,
    right: "of",
  },
  {
    advice: "Nothing equals NaN, not even NaN. Ask Number.isNaN(value).",
    wrong: pattern`(${VALUE}) *(?:=|(!))==? *NaN\b`,
    right: "$2Number.isNaN($1)",
  },
  {
    advice:
      "The semicolon after the brackets ends the statement, so the block below is no part of it. Take the semicolon out.",
    wrong: pattern`(\b(?:if|for|while) *${ARGUMENTS}) *;(?=\s*\{)`,
    right: "$1",
  },
  SIGNS_SWAPPED,
];
