/**
 * Makes every loop of some JavaScript or TypeScript call out on each turn, which
 * is the only way to see into one on Deno without opening a debugger's port.
 *
 * @module
 */

const NOT_CODE =
  /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`|(?<=[(=,:!&|] *)\/(?:\\.|[^/\\\n])+\//;
const UP_TO_CONDITION =
  /(?<![\w$.])(while\s*\(|for\s*\((?:[^;()]|\((?:[^;()]|\([^;()]*\))*\))*;)(?=(\s*;)?)/;

/** Puts `call` before each loop's condition, and moves no line. */
export function withLoopHeads(source: string, call: string): string {
  return source.replace(
    new RegExp(`${NOT_CODE.source}|${UP_TO_CONDITION.source}`, "g"),
    (whole, head, hasNoCondition) =>
      head ? `${head}${call},${hasNoCondition ? "true" : ""}` : whole,
  );
}
