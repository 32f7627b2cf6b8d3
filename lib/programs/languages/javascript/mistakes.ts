/**
 * What beginners often get wrong in JavaScript and TypeScript.
 *
 * @module
 */

import { FALLING_THROUGH, type Mistake, suspectsBy } from "../../mistakes.ts";

const STRING_OR_COMMENT =
  /(["'])(?:\\.|(?!\1)[^\\\n])*\1|(`)(?:\\[^]|[^`\\])*`|\/\/.*|\/\*[^]*?\*\//g;

const LITERAL = String.raw`(?:"[^"\n]*"|'[^'\n]*'|\d+\b)`;
const ARGUMENTS = String.raw`\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)`;
/** Such as `answer`, `this.dice[n]` or `answer.trim()`. */
const VALUE = String.raw`(?<![\w$.])[\w$](?:[\w$.]|\(\)|\[\w+\])*`;
const TIDYING = "toLowerCase|toUpperCase|trim";

/** The names of functions that give a promise. */
const PROMISING = new RegExp(
  [
    String.raw`\basync\s+(?:function\s+)?(?!function\b)([\w$]+)\s*[(<]`,
    String.raw`([\w$]+)\s*=\s*async\b`,
    String.raw`([\w$]+)\s*(?:=\s*)?\([^()]*\)[^{};=]*` +
    String.raw`(?:=>\s*|(?:=>\s*)?\{\s*return\s+)new Promise\b`,
  ].join("|"),
  "g",
);

/** Blanks comments and the insides of strings, and moves nothing. */
function blanked(text: string): string {
  return text.replace(STRING_OR_COMMENT, (whole, quote, backtick) => {
    const [blank, end] = [whole.replace(/[^\r\n]/g, " "), quote ?? backtick];
    return end ? end + blank.slice(1, -1) + end : blank;
  });
}

function mistake(
  advice: string,
  pattern: string,
  mend: (whole: string, ...groups: string[]) => string,
  isLikely: (found: string, code: string) => boolean = () => true,
): Mistake {
  return {
    advice,
    suspectsIn(text) {
      const code = blanked(text);
      return suspectsBy(new RegExp(pattern), text, mend, code)
        .filter(({ start, end }) => isLikely(code.slice(start, end), code));
    },
  };
}

const MISSING_AWAIT: Mistake = {
  advice:
    "This call gives a promise, and the program goes on without waiting for it. Put await before it.",
  suspectsIn(text, all) {
    const names = all.flatMap((each) => [
      ...[...blanked(each).matchAll(PROMISING)]
        .map((found) => RegExp.escape(found.slice(1).join(""))),
      ...each.includes("readline/promises") ? ["question"] : [],
    ]);
    if (names.length === 0) return [];
    // A call at the margin is the one that starts the program.
    const before = String
      .raw`(?<!^|[\n\w$.]|(?:\b(?:await|async|function|return|void)|=>)\s*)`;
    const call = String.raw`(?:[\w$]+\.)*(?:${names.join("|")})${ARGUMENTS}`;
    const after = String.raw`(?![ \t]*[{:]|\s*\.(?:then|catch|finally)\b)(\.?)`;
    return suspectsBy(
      new RegExp(`${before}(${call})${after}`),
      text,
      (_, call, dot) => dot ? `(await ${call}).` : `await ${call}`,
      blanked(text),
    );
  },
};

export const MISTAKES: readonly Mistake[] = [
  MISSING_AWAIT,
  mistake(
    'What is typed is a string: "1" is not === 1, and "1" + 1 is "11". Turn it into a number with Number(...).',
    String
      .raw`([\w$]+ *= *)((?:await +)?(?:\w+\.)?(?:prompt|question|ask\w*|input)${ARGUMENTS}(?:!|\.trim\(\))?)(?!\.)`,
    (_, name, call) => `${name}Number(${call})`,
    (found, code) => {
      const name = RegExp.escape(found.match(/[\w$]+/)![0]);
      return new RegExp(
        String.raw`\b${name} *(?:[=!]== *[\w-]|\+ *[\w(]|\) *\{\s*case \d)|` +
          String
            .raw`(?:[=!]==|\+=|[\w)\]] *\+|(?:includes|indexOf)\() *${name}\b`,
      ).test(code);
    },
  ),
  FALLING_THROUGH,
  mistake(
    "One = sets the variable, even in a condition. To compare, write ===.",
    String.raw`(?<=\b(?:if|while) *\( *${VALUE} *)=(?![=>])`,
    () => "===",
  ),
  mistake(
    'Each side of || is a condition of its own, and a bare "Y" always counts as true. Write answer === "y" || answer === "Y".',
    String
      .raw`(${VALUE} *===? *)${LITERAL}(?: *\|\| *${LITERAL})+(?= *(?:[);?]|&&|\|\|))`,
    (whole, test) =>
      whole.replace(
        new RegExp(String.raw`${LITERAL}|\|\| *`, "g"),
        (part) => part.startsWith("|") ? part + test : part,
      ),
  ),
  mistake(
    "Every value differs from one or the other, so !== || !== is always true. Join them with &&.",
    String
      .raw`(${VALUE}) *!==? *${LITERAL}(?:\s*\|\|\s*\1 *!==? *${LITERAL})+`,
    (whole) =>
      whole.replace(
        new RegExp(String.raw`${LITERAL}|\|\|`, "g"),
        (part) => part === "||" ? "&&" : part,
      ),
  ),
  mistake(
    "Without brackets this is the method itself, and it is never called. Put () after its name, as in answer.toLowerCase().",
    String.raw`\.(?:${TIDYING})\b(?! *\()`,
    (whole) => `${whole}()`,
  ),
  mistake(
    "A string never changes: this method gives a new one, which is thrown away here. Keep it, as in answer = answer.toLowerCase().",
    String.raw`(?<=[;{}]\s*)([\w$]+)\.(?:${TIDYING})\(\)(?= *[;\r\n])`,
    (whole, name) => `${name} = ${whole}`,
  ),
  mistake(
    "sort() puts numbers in the order of their text, so 10 comes before 9. Write sort((a, b) => a - b).",
    String.raw`\.(sort|toSorted)\(\)`,
    (_, name) => `.${name}((a, b) => a - b)`,
  ),
  mistake(
    'for … in gives the positions of an array, as strings: "0", "1" and so on. For its values, write for … of.',
    String.raw`(?<=\bfor *\( *(?:const |let |var )?[\w$]+ +)in\b`,
    () => "of",
  ),
  mistake(
    "Nothing equals NaN, not even NaN. Ask Number.isNaN(value).",
    String.raw`(${VALUE}) *([=!])==? *NaN\b`,
    (_, value, sign) => `${sign === "!" ? "!" : ""}Number.isNaN(${value})`,
  ),
  mistake(
    "The semicolon after the brackets ends the statement, so the block below is no part of it. Take the semicolon out.",
    String.raw`(\b(?:if|for|while) *${ARGUMENTS}) *;(?=\s*\{)`,
    (_, head) => head,
  ),
  mistake(
    "=+ sets the variable, and what it held is lost. To add to it, write +=.",
    String.raw`(?<![=!<>])=\+(?!\+)`,
    () => "+=",
  ),
];
