/**
 * Makes every loop of some JavaScript or TypeScript call out on each turn, which
 * is the only way to see into one on Deno without opening a debugger's port.
 *
 * @module
 */

const NOT_CODE =
  /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`|(?<=[(=,:!&|] *)\/(?:\\.|[^/\\\n])+\//;
const WITHOUT_SEMICOLON = /(?:[^;()]|\((?:[^;()]|\([^;()]*\))*\))*/.source;
const UP_TO_CONDITION = String
  .raw`(while\s*\(|for\s*\(${WITHOUT_SEMICOLON};)(?=(\s*;)?)`;
const FOR_EACH = String
  .raw`(for\s*\([^;()]*\b(?:of|in)\b${WITHOUT_SEMICOLON}\))`;
const HEAD = String.raw`(?<![\w$.])(?:${UP_TO_CONDITION}|${FOR_EACH})`;

/** Puts `call` before each loop's condition, or else its body, and moves no line. */
export function withLoopHeads(source: string, call: string): string {
  const code = source.replace(
    new RegExp(NOT_CODE, "g"),
    (text) => (/^\/[/*]/.test(text) ? " " : "0").repeat(text.length),
  );
  return [...code.matchAll(new RegExp(HEAD, "g"))].reduceRight(
    (text, { 0: head, 2: hasNoCondition, 3: isForEach, index }) => {
      const added = isForEach
        ? `if(${call},false);else `
        : `${call},${hasNoCondition ? "true" : ""}`;
      const at = index + head.length;
      return text.slice(0, at) + added + text.slice(at);
    },
    source,
  );
}
