/**
 * What beginners often get wrong in C and C++.
 *
 * @module
 */

import {
  blanked,
  FALLING_THROUGH,
  type Mistake,
  suspectsBy,
} from "../../mistakes.ts";

/** A variable, with any fields and indexes after it. */
const PLACE = String.raw`[A-Za-z_]\w*(?:\.\w+|->\w+|\[[^\]\n]*\])*`;
const OPERAND = String.raw`(?:"[^"\n]*"|'[^'\n]*'|\d+\b|${PLACE})`;

/** A call of `scanf`: its start, its format, and the rest. */
const SCANF = String.raw`\b(scanf *\( *")([^"\n]*)("[^()\n]*\))`;

function has(pattern: RegExp, all: readonly string[]): boolean {
  return all.some((text) => pattern.test(blanked(text)));
}

/** Gives the `*` and `[` of each declaration of this place as some kind of `char`. */
function shapesOf(place: string, all: readonly string[]): string[] {
  const name = place.replace(/\[[^\]]*\]/g, "").match(/\w+$/)?.[0] ?? "$^";
  const declared = new RegExp(
    String.raw`\bchar\b(?:[^;(){}]*,)?(?:\s|const\b)*(\*?) *\b${name}\b *(\[?)`,
    "g",
  );
  return all.flatMap((text) => [...blanked(text).matchAll(declared)])
    .map(([, star, bracket]) => star + bracket);
}

const LEFT_BY_CIN: Mistake = {
  advice:
    "cin >> takes its answer and leaves the end of the line behind, so the next getline gets nothing. Follow it with cin.ignore(1000, '\\n');",
  suspectsIn(text, all) {
    if (!has(/\bgetline\s*\(|\bcin\s*\.\s*get\s*\(/, all)) return [];
    const goesOn = String
      .raw`\s*;\s*(?:std::)?cin\s*(?:>>|\.\s*(?:ignore|get)\b)`;
    return suspectsBy(
      new RegExp(
        String
          .raw`\b(?:std::)?cin(?: *>> *\*?${PLACE})+(?<!\bws)(?=\s*[;)])(?!${goesOn})`,
      ),
      text,
      (read) => `(${read}).ignore(1000, '\\n')`,
    );
  },
};

const LEFT_FOR_A_LETTER: Mistake = {
  advice:
    'This %c or %[ reads the end of the line that the last answer left behind. Put a space before it, as in " %c", to skip that.',
  suspectsIn: (text) =>
    suspectsBy(
      new RegExp(SCANF),
      text,
      (_, start, format, rest) =>
        /^%\d*[c[]/.test(format) ? `${start} ${format}${rest}` : undefined,
    ),
};

const LEFT_BY_SCANF: Mistake = {
  advice:
    "scanf takes its answer and leaves the end of the line behind, so the next fgets or getchar gets only that (and fflush(stdin) helps only on Windows). Follow it with while (getchar() != '\\n');",
  suspectsIn(text, all) {
    if (!has(/\b(f?gets|getchar|f?getc|getline)\s*\(/, all)) return [];
    return suspectsBy(
      new RegExp(
        String.raw`${SCANF}(?!\s*;\s*(?:scanf|getchar|while[^;{]*getchar)\b)`,
      ),
      text,
      (_, start, format, rest) =>
        /%\d*l*[cdfisu]$/.test(format)
          ? `${start}${format}%*c${rest}`
          : undefined,
    );
  },
};

const WAITING_SCANF: Mistake = {
  advice:
    "A space or \\n at the end of scanf's format makes it wait until the next answer has been typed too. Take it out.",
  isAlwaysWrong: true,
  suspectsIn: (text) =>
    suspectsBy(new RegExp(SCANF), text, (_, start, format, rest) => {
      const trimmed = format.replace(/( |\\n)+$/, "");
      return trimmed && trimmed !== format ? start + trimmed + rest : undefined;
    }),
};

const NO_ADDRESS: Mistake = {
  advice:
    'scanf must be told where the variable is. Put & before its name, as in scanf("%d", &n).',
  suspectsIn(text) {
    const code = blanked(text);
    return suspectsBy(new RegExp(SCANF), text, (_, start, format, rest) => {
      const name = rest.match(/^" *, *(\w+) *\)$/)?.[1];
      const isPointer = new RegExp(
        String.raw`(?:int|char|float|double|long|,) *\* *${name}\b|\b${name}\[`,
      );
      return name && /%l*[cdfiu]/.test(format) && !isPointer.test(code)
        ? `${start}${format}", &${name})`
        : undefined;
    });
  },
};

const COMPARISON = new RegExp(
  String.raw`(?<![\w.>*&])(${OPERAND}) *([=!]=) *(${OPERAND})(?= *[)&|;?\r\n])`,
);

const SAME_ADDRESS: Mistake = {
  advice:
    "== and != ask whether two char arrays are in the same place, not whether they say the same. Use strcmp(a, b) == 0, from string.h.",
  suspectsIn(text, all) {
    const isText = (operand: string): boolean =>
      operand.startsWith('"') ||
      shapesOf(operand, all).some((shape) =>
        shape.length > (operand.endsWith("]") ? 1 : 0)
      );
    return suspectsBy(
      COMPARISON,
      text,
      (_, left, sign, right) =>
        isText(left) && isText(right)
          ? `__builtin_strcmp(${left}, ${right}) ${sign} 0`
          : undefined,
    );
  },
};

const WRONG_QUOTES: Mistake = {
  advice:
    "A char never equals a string, even of one letter. Write the letter in single quotes, as in 'y'.",
  isAlwaysWrong: true,
  suspectsIn: (text, all) =>
    suspectsBy(
      COMPARISON,
      text,
      (_, left, sign, right) =>
        /^"[^']"$/.test(right) &&
          shapesOf(left, all).some((shape) =>
            shape.length === (left.endsWith("]") ? 1 : 0)
          )
          ? `${left} ${sign} '${right[1]}'`
          : undefined,
    ),
};

const ASSIGNING: Mistake = {
  advice: "One = sets the variable, even in a condition. To compare, write ==.",
  isAlwaysWrong: true,
  suspectsIn: (text) =>
    suspectsBy(
      new RegExp(
        String
          .raw`(?<=(?:\b(?:if|while) *\(|&&|\|\|) *${PLACE} *)(?<!\bauto *&& *\w+ *)=(?= *-?${OPERAND} *(?:\)|&&|\|\|))`,
      ),
      text,
      () => "==",
    ),
};

export const MISTAKES: readonly Mistake[] = [
  ASSIGNING,
  SAME_ADDRESS,
  WRONG_QUOTES,
  WAITING_SCANF,
  NO_ADDRESS,
  LEFT_FOR_A_LETTER,
  LEFT_BY_SCANF,
  LEFT_BY_CIN,
  FALLING_THROUGH,
];
