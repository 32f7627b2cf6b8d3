/**
 * Finds the loop that a stuck program was going round.
 *
 * @module
 */

import { blanked } from "../../programs/mistakes.ts";

/** The lines that a loop covers, and the one with its condition, all from 1. */
interface Loop {
  readonly first: number;
  readonly last: number;
  readonly head: number;
}

/**
 * Gives the calls that lead to the innermost loop that the program was inside
 * at every look. `textOf` reads one of its files.
 */
export function loopAround(
  looks: readonly (readonly string[])[],
  textOf: (file: string) => string,
): string[] | undefined {
  const outermostFirst = looks.map((calls) => calls.toReversed());
  const path: string[] = [];
  let found: string[] | undefined;
  for (let depth = 0; looks.length > 0; depth++) {
    const calls = [...new Set(outermostFirst.map((calls) => calls[depth]))];
    if (calls.includes(undefined!)) break;
    const [file] = placeOf(calls[0]);
    const lines = calls.map(placeOf).map(([each, line]) =>
      each === file ? line : NaN
    );
    const loop = loopsIn(textOf(file)).findLast(({ first, last }) =>
      lines.every((line) => first <= line && line <= last)
    );
    if (loop) found = [`${file}:${loop.head}`, ...path];
    if (calls.length > 1) break;
    path.unshift(calls[0]);
  }
  return found;
}

/** Splits `file:line`. */
export function placeOf(site: string): [string, number] {
  const colon = site.lastIndexOf(":");
  return [site.slice(0, colon), Number(site.slice(colon + 1))];
}

function loopsIn(text: string): Loop[] {
  const lines = blanked(text).split("\n").map((line) =>
    line.replace(/#.*/, "")
  );
  return lines.flatMap((line, n) => {
    const [, word] =
      line.match(/^(?:[^}]*[;{)]|\s*\w+:)?\s*(while|for|do)\b/) ?? [];
    if (!word) return [];
    const hasBraces = !/:\s*$/.test(line) &&
      (line.includes("{") || /^\s*\{/.test(lines[n + 1] ?? ""));
    const last = hasBraces ? closingLine(lines, n) : lastIndented(lines, n);
    if (word !== "do") return [{ first: n + 1, last: last + 1, head: n + 1 }];
    const head = /\bwhile\b/.test(lines[last]) ? last + 1 : last + 2;
    return [{ first: n + 1, last: head, head }];
  });
}

function closingLine(lines: readonly string[], start: number): number {
  let depth = 0;
  for (let n = start; n < lines.length; n++) {
    for (const brace of lines[n].match(/[{}]/g) ?? []) {
      depth += brace === "{" ? 1 : -1;
      if (depth === 0) return n;
    }
  }
  return lines.length - 1;
}

function lastIndented(lines: readonly string[], start: number): number {
  const indentOf = (line: string): number => line.search(/\S/) >>> 0;
  const after = lines.findIndex((line, n) =>
    n > start && indentOf(line) <= indentOf(lines[start])
  );
  return (after === -1 ? lines.length : after) - 1;
}
