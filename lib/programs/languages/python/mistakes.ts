/**
 * What beginners often get wrong in Python.
 *
 * @module
 */

import { type Mistake, type Suspect, suspectsBy } from "../../mistakes.ts";

const STRING_OR_COMMENT =
  /("""|''')((?:\\[^]|[^\\])*?)\1|(["'])((?:\\[^]|(?!\3)[^\\\n])*)\3|#.*/g;

const LITERAL = String.raw`(?:"[^"\n]*"|'[^'\n]*'|\d+\b)`;
const END_OF_LINE = String.raw`(?=[ \t]*$)`;
const TIDYING = "lower|upper|strip|title|capitalize|casefold";

/** Blanks comments and the insides of strings, and moves nothing. */
function blanked(text: string): string {
  const blank = (part: string): string => part.replace(/[^\r\n]/g, " ");
  return text.replace(
    STRING_OR_COMMENT,
    (whole, long, longInside, short, inside) =>
      long || short
        ? [long ?? short, blank(longInside ?? inside), long ?? short].join("")
        : blank(whole),
  );
}

function mistake(
  advice: string,
  pattern: string,
  mend: (whole: string, ...groups: string[]) => string,
  isLikely: (found: string, code: string) => boolean = () => true,
): Mistake {
  return {
    advice,
    suspectsIn(text): Suspect[] {
      const code = blanked(text);
      // Each line is searched alone, so no mend can move a line end.
      return [...code.matchAll(/.+/g)].flatMap(({ 0: line, index }) =>
        suspectsBy(
          new RegExp(pattern),
          text.slice(index, index + line.length),
          mend,
          line,
        ).filter(({ start, end }) => isLikely(line.slice(start, end), code))
          .map(({ start, end, mended }) => (
            { start: index + start, end: index + end, mended }
          ))
      );
    },
  };
}

export const MISTAKES: readonly Mistake[] = [
  mistake(
    "`is` asks whether two things are the very same object, which two equal strings or numbers need not be. Compare them with == or !=.",
    String.raw`\bis\b( +not\b)?(?! *(not|None|True|False)\b)`,
    (_, not) => not ? "!=" : "==",
  ),
  mistake(
    'Each side of `or` and `and` is a condition of its own, and a bare "Y" always counts as true. Write answer in ("y", "Y"), or answer not in ("y", "Y").',
    String
      .raw`([=!])= *(\(?)(${LITERAL}(?: *\b(?:or|and) *${LITERAL})+)(?= *(?:[:)]|$|or\b|and\b))`,
    (_, sign, bracket, choices) => {
      const list = choices.match(new RegExp(LITERAL, "g"))!.join(", ");
      return ` ${sign === "!" ? "not in" : "in"} ${bracket}(${list})`;
    },
  ),
  mistake(
    "Every value differs from one or the other, so != or != is always true. Join them with `and`.",
    String
      .raw`(?<![\w.])([\w.]+(?:\(\))?) *!= *${LITERAL}(?: *or +\1 *!= *${LITERAL})+`,
    (whole) =>
      whole.replace(
        new RegExp(String.raw`${LITERAL}|\bor\b`, "g"),
        (part) => part === "or" ? "and" : part,
      ),
  ),
  mistake(
    "Without brackets this is the method itself, and it is never called. Put () after its name, as in answer.lower().",
    String
      .raw`(?<!\b(?:str|self))\.(${TIDYING}|split|is(?:digit|alpha|numeric|decimal))\b(?! *(?:\(|=[^=]))`,
    (whole) => `${whole}()`,
  ),
  mistake(
    "A function's name alone does nothing. Put () after it to call it.",
    String.raw`(?<=^[ \t]*)[A-Za-z_][\w.]*${END_OF_LINE}`,
    (name) => `${name}()`,
    (name, code) =>
      /^((sys\.)?exit|quit|print)$/.test(name) ||
      code.includes(`def ${name.split(".").at(-1)}(`),
  ),
  mistake(
    "A string never changes: this method gives a new one, which is thrown away here. Keep it, as in answer = answer.lower().",
    String.raw`(?<=^[ \t]*)(\w+)\.(?:${TIDYING})\(\)${END_OF_LINE}`,
    (whole, name) => `${name} = ${whole}`,
  ),
  mistake(
    'input() gives a string, and the string "1" is not the number 1. Turn it into a number with int(input(...)).',
    String.raw`\b(\w+ *= *)(input\(.*\))${END_OF_LINE}`,
    (_, name, call) => `${name}int(${call})`,
    (found, code) =>
      new RegExp(
        String.raw`\b${
          found.match(/\w+/)
        } *(?:[=!]= *[\w-]|[<>*/%-]|in +(?:range|[[(]\d))|[=!<>+-]= *${
          found.match(/\w+/)
        }\b`,
      ).test(code),
  ),
  mistake(
    "=+ sets the variable, and what it held is lost. To add to it, write +=.",
    String.raw`(?<![=!<>])=\+`,
    () => "+=",
  ),
  mistake(
    "== only compares, so this line changes nothing. To set a variable, write one =.",
    String.raw`(?<=^[ \t]*[\w.]+(?:\[[^\]]*\])? *)==(?=[^:]*$)`,
    () => "=",
  ),
];
