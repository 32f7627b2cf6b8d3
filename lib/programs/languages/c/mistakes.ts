/**
 * What beginners often get wrong in C and C++.
 *
 * @module
 */

import {
  FALLING_THROUGH,
  LITERAL,
  type Mistake,
  pattern,
} from "../../mistakes.ts";

/** A variable, with any fields and indexes after it. */
const PLACE = /[A-Za-z_]\w*(?:\.\w+|->\w+|\[[^\]\n]*\])*/;
const OPERAND = pattern`${LITERAL}|${PLACE}`;
const COMPARISON =
  pattern`(?<![\w.>*&])(${OPERAND}) *([=!]=) *(${OPERAND})(?= *[)&|;?\r\n])`;
const START_OF_TEST = /\b(?:if|while) *\(|&&|\|\|/;

/** A call of `scanf`: its start, its format, and the rest. */
const SCANF = /\b(scanf *\( *")([^"\n]*)("[^()\n]*\))/;
const CIN = /\b(?:std::)?cin/;

/** Gives, for each declaration of a place with `char`, how many `*` and `[` it is from one. */
function depthsOf(place: string, program: string): number[] {
  const [name] = place.replace(/\[[^\]]*\]/g, "").match(/\w+$/) ?? [];
  if (!name) return [];
  const declared =
    pattern`\bchar\b(?:[^;(){}]*,)?(?:\s|const\b)*(\*?) *\b${name}\b *(\[?)`;
  return [...program.matchAll(new RegExp(declared, "g"))]
    .map(([, star, bracket]) => (star + bracket).length - +place.endsWith("]"));
}

export const MISTAKES: readonly Mistake[] = [{
  advice: "One = sets the variable, even in a condition. To compare, write ==.",
  isAlwaysWrong: true,
  wrong:
    pattern`(?<=${START_OF_TEST} *${PLACE} *)(?<!\bauto *&& *\w+ *)=(?= *-?${OPERAND} *(?:\)|&&|\|\|))`,
  right: "==",
}, {
  advice:
    "== and != ask whether two char arrays are in the same place, not whether they say the same. Use strcmp(a, b) == 0, from string.h.",
  wrong: COMPARISON,
  when: ([, left, , right], { program }) =>
    [left, right].every((side) =>
      side.startsWith('"') || depthsOf(side, program).some((depth) => depth > 0)
    ),
  right: "__builtin_strcmp($1, $3) $2 0",
}, {
  advice:
    "A char never equals a string, even of one letter. Write the letter in single quotes, as in 'y'.",
  isAlwaysWrong: true,
  wrong: COMPARISON,
  when: ([, left, , right], { program }) =>
    /^"[^']"$/.test(right) && depthsOf(left, program).includes(0),
  right: ([, left, sign, right]) => `${left} ${sign} '${right[1]}'`,
}, {
  advice:
    "A space or \\n at the end of scanf's format makes it wait until the next answer has been typed too. Take it out.",
  isAlwaysWrong: true,
  wrong: SCANF,
  when: ([, , format]) => /^(?!( |\\n)*$).*( |\\n)$/.test(format),
  right: ([, start, format, rest]) =>
    start + format.replace(/( |\\n)+$/, "") + rest,
}, {
  advice:
    'scanf must be told where the variable is. Put & before its name, as in scanf("%d", &n).',
  wrong: /\b(scanf *\( *"[^"\n]*") *, *(\w+) *\)/,
  when: ([, format, name], { file }) =>
    /%l*[cdfiu]/.test(format) &&
    !pattern`(?:int|char|float|double|long|,) *\* *${name}\b|\b${name}\[`
      .test(file),
  right: "$1, &$2)",
}, {
  advice:
    'This %c or %[ reads the end of the line that the last answer left behind. Put a space before it, as in " %c", to skip that.',
  wrong: SCANF,
  when: ([, , format]) => /^%\d*[c[]/.test(format),
  right: "$1 $2$3",
}, {
  advice:
    "scanf takes its answer and leaves the end of the line behind, so the next fgets or getchar gets only that (and fflush(stdin) helps only on Windows). Follow it with while (getchar() != '\\n');",
  wrong: pattern`${SCANF}(?!\s*;\s*(?:scanf|getchar|while[^;{]*getchar)\b)`,
  when: ([, , format], { program }) =>
    /%\d*l*[cdfisu]$/.test(format) &&
    /\b(f?gets|getchar|f?getc|getline)\s*\(/.test(program),
  right: "$1$2%*c$3",
}, {
  advice:
    "cin >> takes its answer and leaves the end of the line behind, so the next getline gets nothing. Follow it with cin.ignore(1000, '\\n');",
  wrong:
    pattern`${CIN}(?: *>> *\*?${PLACE})+(?<!\bws)(?=\s*[;)])(?!\s*;\s*${CIN}\s*(?:>>|\.\s*(?:ignore|get)\b))`,
  when: (_, { program }) =>
    /\bgetline\s*\(|\bcin\s*\.\s*get\s*\(/.test(program),
  right: "($&).ignore(1000, '\\n')",
}, FALLING_THROUGH];
