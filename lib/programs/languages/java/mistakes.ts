/**
 * What beginners often get wrong in Java.
 *
 * @module
 */

import { FALLING_THROUGH, type Mistake, pattern } from "../../mistakes.ts";

/** A literal, or a name with any calls, fields and indexes after it. */
const OPERAND =
  /(?:"[^"\n]*"|\w+)(?:\.\w+|\((?:[^()\n]|\([^()\n]*\))*\)|\[[^\]\n]*\])*/;

const GIVES_TEXT =
  /"$|\.(next|nextLine|readLine|trim|strip|to(Upper|Lower)Case|substring)\([^()]*\)$/;

/** A `nextLine` that is the whole of the next statement, and so is there to drop a line end. */
const DROPPED = /[^;]*;[\s}]*[\w.]+\.nextLine\(\);/;

function isText(operand: string, file: string): boolean {
  const name = operand.replace(/^this\.|\[.*\]$/g, "");
  return GIVES_TEXT.test(operand) ||
    pattern`\bString(?:\[\])?\s+${name}\b`.test(file);
}

export const MISTAKES: readonly Mistake[] = [
  {
    advice:
      "This takes its answer and leaves the end of the line behind, so the next nextLine() gets nothing. Call nextLine() straight after it to drop that, or read every answer with nextLine().",
    wrong:
      pattern`(?<![\w.])((?:\w+\.)*(\w+))\.next(?:Int|Long|Double|Float|Boolean)?\(\s*\)(?!${DROPPED})`,
    when: ([, , name], { program }) =>
      program.includes(".nextLine(") &&
      pattern`\bScanner\s+${name}\b|\b${name}\s*=\s*new\b[^;(]*Scanner`
        .test(program),
    right: "loadeddice.Keyboard.withLineEnd($&, $1)",
  },
  {
    advice:
      "== and != ask whether two strings are the same object, not whether they say the same. Use a.equals(b).",
    isAlwaysWrong: true,
    wrong: pattern`(${OPERAND})[ \t]*(?:=|(!))=[ \t]*(${OPERAND})`,
    when: ([, left, , right], { file }) =>
      ![left, right].includes("null") && !/^\d/.test(right) &&
      (isText(left, file) || isText(right, file)),
    right: "$2java.util.Objects.equals($1, $3)",
  },
  {
    advice:
      "(int) is done before the multiplying, and makes every Math.random() 0. Add brackets: (int) (Math.random() * 6).",
    isAlwaysWrong: true,
    wrong:
      pattern`\(int\) *(Math\.random\(\) *\* *(?:${OPERAND}|\([^()\n]*\)))`,
    right: "(int) ($1)",
  },
  {
    advice:
      "Both of these names mean the parameter, so the field is never set. Write this. before the first.",
    isAlwaysWrong: true,
    wrong: /(?<=[;{]\s*)(\w+) *= *\1 *;/,
    right: "this.$&",
  },
  FALLING_THROUGH,
  {
    advice:
      "The type in front makes a new variable, so the field of that name is never set. Leave the type out.",
    wrong: /(?<=[;{}]\s*)([\w[\]]+ +(\w+)) *=(?!=)/,
    when: ([, declared], { file }) =>
      pattern`\bprivate +${declared} *[;=]`.test(file),
    right: "$2 =",
  },
];
