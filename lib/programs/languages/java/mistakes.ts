/**
 * What beginners get wrong in Java.
 *
 * @module
 */

import {
  blanked,
  FALLING_THROUGH,
  type Mistake,
  suspectsBy,
} from "../../mistakes.ts";

/** A literal, or a name with any calls, fields and indexes after it. */
const OPERAND = String
  .raw`(?:"[^"\n]*"|\w+)(?:\.\w+|\((?:[^()\n]|\([^()\n]*\))*\)|\[[^\]\n]*\])*`;

const GIVES_TEXT =
  /"$|\.(next|nextLine|readLine|trim|strip|to(Upper|Lower)Case|substring)\([^()]*\)$/;

const SAME_OBJECT: Mistake = {
  advice:
    "== and != ask whether two strings are the same object, not whether they say the same. Use a.equals(b).",
  isAlwaysWrong: true,
  suspectsIn(text) {
    const names = [...blanked(text).matchAll(/\bString(?:\[\])?\s+(\w+)/g)]
      .map(([, name]) => name);
    const isText = (operand: string): boolean =>
      GIVES_TEXT.test(operand) ||
      names.includes(operand.replace(/^this\.|\[.*\]$/g, ""));
    return suspectsBy(
      new RegExp(`(${OPERAND})[ \\t]*([=!])=[ \\t]*(${OPERAND})`),
      text,
      (_, left, sign, right) =>
        [left, right].some(isText) && ![left, right].includes("null") &&
          !/^'|^\d/.test(right)
          ? `${
            sign === "!" ? "!" : ""
          }java.util.Objects.equals(${left}, ${right})`
          : undefined,
    );
  },
};

const LEFT_OVER_LINE: Mistake = {
  advice:
    "nextLine() gets nothing: an earlier nextInt() or next() took its answer and left the end of that line behind. Call nextLine() straight after that one to drop it, or read every answer with nextLine().",
  suspectsIn(text, all) {
    const readsWord = /\.next(Int|Long|Double|Float|Boolean)?\(\s*\)/;
    if (!all.some((each) => readsWord.test(each))) return [];
    // A call that is a whole statement is there to drop that line end.
    return suspectsBy(
      /(?<![;{}]\s*|[\w.])((?:\w+\.)*\w+)\.nextLine\(\)/,
      text,
      (_, scanner) => `loadeddice.Keyboard.freshLine(${scanner})`,
    );
  },
};

export const MISTAKES = [LEFT_OVER_LINE, SAME_OBJECT, FALLING_THROUGH];
