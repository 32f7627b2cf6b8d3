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

/** `isLikely` sees a suspect and its file, both blanked, and the whole program. */
function mistake(
  advice: string,
  pattern: string,
  mend: (whole: string, ...groups: string[]) => string | undefined,
  isLikely: (found: string, code: string, program: string) => boolean = () =>
    true,
): Mistake {
  return {
    advice,
    suspectsIn(text, all): Suspect[] {
      const [code, program] = [blanked(text), all.join("\n")];
      // Each line is searched alone, so no mend can move a line end.
      return [...code.matchAll(/.+/g)].flatMap(({ 0: line, index }) =>
        suspectsBy(
          new RegExp(pattern),
          text.slice(index, index + line.length),
          mend,
          line,
        ).filter(({ start, end }) =>
          isLikely(line.slice(start, end), code, program)
        )
          .map(({ start, end, mended }) => (
            { start: index + start, end: index + end, mended }
          ))
      );
    },
  };
}

function always(mistake: Mistake): Mistake {
  return { ...mistake, isAlwaysWrong: true };
}

/** Gives the indented lines of a function or method, if the program has it. */
function bodyOf(name: string, program: string): string | undefined {
  const head = String.raw`^([ \t]*)def ${name.split(".").at(-1)}\(.*`;
  return program.match(
    new RegExp(String.raw`${head}((?:\s*\n\1[ \t]+\S.*)*)`, "m"),
  )?.[2];
}

const MAIN_NEVER_CALLED: Mistake = {
  advice:
    "def only says what main does, and nothing here calls it. Add main() as the last line, with no indent.",
  suspectsIn(text) {
    const code = blanked(text);
    const start = code.search(/^def main\(\)/m);
    // A line that is added at the end moves no other.
    return start >= 0 && code.match(/\bmain\b/g)!.length === 1
      ? [{ start, end: text.length, mended: `${text.slice(start)}\nmain()` }]
      : [];
  },
};

export const MISTAKES: readonly Mistake[] = [
  mistake(
    "`is` asks whether two things are the very same object, which two equal strings or numbers need not be. Compare them with == or !=.",
    String.raw`\bis\b( +not\b)?(?! *(not|None|True|False)\b)`,
    (_, not) => not ? "!=" : "==",
  ),
  always(mistake(
    'Each side of `or` and `and` is a condition of its own, and a bare "Y" always counts as true. Write answer in ("y", "Y"), or answer not in ("y", "Y").',
    String
      .raw`([=!])= *(\(?)(${LITERAL}(?: *\b(?:or|and) *${LITERAL})+)(?= *(?:[:)]|$|or\b|and\b))`,
    (_, sign, bracket, choices) => {
      const list = choices.match(new RegExp(LITERAL, "g"))!.join(", ");
      return ` ${sign === "!" ? "not in" : "in"} ${bracket}(${list})`;
    },
  )),
  always(mistake(
    "Every value differs from one or the other, so != or != is always true. Join them with `and`.",
    String
      .raw`(?<![\w.])([\w.]+(?:\(\))?) *!= *${LITERAL}(?: *or +\1 *!= *${LITERAL})+`,
    (whole) =>
      whole.replace(
        new RegExp(String.raw`${LITERAL}|\bor\b`, "g"),
        (part) => part === "or" ? "and" : part,
      ),
  )),
  mistake(
    "Without brackets this is the method itself, and it is never called. Put () after its name, as in answer.lower().",
    String
      .raw`(?<!\b(?:str|self))\.(${TIDYING}|split|is(?:digit|alpha|numeric|decimal))\b(?! *(?:\(|=[^=]))`,
    (whole) => `${whole}()`,
  ),
  mistake(
    "A function's name alone does nothing. Put () after it to call it.",
    String
      .raw`(?<=^[ \t]*(?:\w+ *\+?= *)?)[A-Za-z_][\w.]*${END_OF_LINE}|(?<=\b(?:if|elif|while|not) +)[A-Za-z_][\w.]*(?= *:)`,
    (name) => `${name}()`,
    (name, _, program) =>
      /^((sys\.)?exit|quit|print)$/.test(name) ||
      bodyOf(name, program) !== undefined && !program.includes("@property"),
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
  mistake(
    'Python fills in {…} only if the string has an f before it, as in f"You scored {total}".',
    String.raw`(\w*)(["']) *\2(\.format)?`,
    (whole, prefix, _, format) =>
      !prefix && !format && /\{[a-z_][^{}]*\}/i.test(whole)
        ? `f${whole}`
        : undefined,
  ),
  mistake(
    "This function returns nothing, so printing its result prints None. Call it without print(), or have it return its text.",
    String.raw`(?<=^[ \t]*)print(?=\([\w.]+\(.*\)\)${END_OF_LINE})\(([\w.]+)`,
    (_, name) => `(${name}`,
    (found, _, program) =>
      !/\b(return +\S|yield\b)/.test(
        bodyOf(found.slice("print(".length), program) ?? "yield",
      ),
  ),
  always(mistake(
    "input() prints its own prompt, and here that is print()'s result, None. Give the text straight to input().",
    String
      .raw`(?<=\binput\( *)print\((f?${LITERAL})(?:, *end *= *${LITERAL})?\)`,
    (_, prompt) => prompt,
  )),
  mistake(
    "randrange() stops before its second number. randint() includes it: a die is randint(1, 6).",
    String.raw`(?<=\brandom\.)randrange(?=\(1, *6\))`,
    () => "randint",
  ),
  always(mistake(
    'Write it exactly as if __name__ == "__main__", with two underscores on each side of both words.',
    String.raw`(?<=^if +)_*name_* *== *${LITERAL}`,
    (whole) =>
      /main/i.test(whole) && !/^__name__ *== *.__main__.$/.test(whole)
        ? '__name__ == "__main__"'
        : undefined,
  )),
  MAIN_NEVER_CALLED,
];
