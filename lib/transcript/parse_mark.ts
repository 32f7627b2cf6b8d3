/**
 * Reads what stands between `{{` and `}}`, and the lists of words that a header
 * names.
 *
 * @module
 */

import type { Mark } from "./transcript.ts";
import { quoted } from "./visible.ts";

/** A draw, before it is known where in the file it stands. */
export type MarkedDraw = Omit<Mark, "line" | "stretch">;

/** Reports what is wrong with the line being read. */
export type Reject = (cause: string) => never;

/** The header's lists of words, by their names in lower case. */
export type Lists = ReadonlyMap<string, readonly string[]>;

/** The most words in a list. */
const MAX_WORDS = 1000;

const DRAW_MARK =
  /^\{\{\s*(hidden\s+)?(-?\d+)(?:\s+in\s+(-?\d+)\s*\.\.\s*(-?\d+))?\s*\}\}$/i;
const BETWEEN_MARK =
  /^\{\{\s*between\s+(-?\d+(?:\.\d+)?)\s+and\s+(-?\d+(?:\.\d+)?)\s*\}\}$/i;
const MAX_DRAW = 2 ** 31 - 1;

/** Reads a `{{between …}}`, or gives nothing for another mark. */
export function parseBetween(
  token: string,
  reject: Reject,
): [number, number] | undefined {
  const [low, high] = token.match(BETWEEN_MARK)?.slice(1).map(Number) ?? [];
  if (low > high) reject(`${quoted(token)} needs the lower number first.`);
  return low === undefined ? undefined : [low, high];
}

/** Reads a draw of a number or of a word. */
export function parseDraw(
  token: string,
  lists: Lists,
  reject: Reject,
): MarkedDraw {
  const [, hidden, ...numbers] = token.match(DRAW_MARK) ?? [];
  if (numbers.length === 0) return parseWordDraw(token, lists, reject);

  const [value, low = 1, high = 6] = numbers.filter(Boolean).map(Number);
  if (Math.max(-low, high, high - low + 1) > MAX_DRAW) {
    reject(`A range may hold at most ${MAX_DRAW} values, none beyond that.`);
  }
  if (value < low || value > high) {
    reject(
      numbers[1]
        ? `${quoted(token)} draws a value outside its own range.`
        : `A die cannot show ${value}. Give the range: {{${value} in LOW..HIGH}}.`,
    );
  }
  return { value, low, high, hidden: Boolean(hidden) };
}

function parseWordDraw(
  token: string,
  lists: Lists,
  reject: Reject,
): MarkedDraw {
  const text = token.slice(2, -2);
  let problem = `${
    quoted(token)
  } is not a tag. A draw is {{4}}, {{42 in 1..100}} or {{rain in sun|rain}}.`;
  // A word may be a sentence with an "in" of its own, so each is tried.
  for (const { index } of text.matchAll(/\sin\s/gi).take(20)) {
    const word = text.slice(0, index).trim();
    const list = text.slice(index + 4).trim();
    const words = list.includes("|")
      ? checkedWords(list.split("|"), reject)
      : lists.get(list.toLowerCase());
    if (!words) {
      if (/^\p{L}[\p{L}\d-]*$/u.test(list)) {
        problem = `The header has no line "list ${list}: …".`;
      }
      continue;
    }
    const hidden = !words.includes(word);
    const value =
      words.indexOf(hidden ? word.replace(/^hidden\s+/i, "") : word) + 1;
    if (value > 0) return { value, low: 1, high: words.length, words, hidden };
    problem = `${quoted(token)} draws a word that is not in its own list.`;
  }
  return reject(problem);
}

/**
 * Reads a header's list. In `Joker|{A|2..10|J|Q|K}{c|d|h|s}`, braces stand for
 * each of their parts in turn, and may hold runs of numbers or letters.
 */
export function parseList(text: string, reject: Reject): string[] {
  const words: string[] = [];
  let starts = [""];
  for (const [piece] of `${text}|`.matchAll(/\{[^{}]*\}|[^{}|]+|[{}|]/g)) {
    if (piece === "{" || piece === "}") reject("A brace here has no partner.");
    if (piece === "|") words.push(...starts.splice(0, Infinity, ""));
    else {
      const parts = piece.startsWith("{")
        ? piece.slice(1, -1).split("|").flatMap((part) => runOf(part, reject))
        : [piece];
      if (starts.length * parts.length > MAX_WORDS) tooManyWords(reject);
      starts = starts.flatMap((start) => parts.map((part) => start + part));
    }
    if (words.length > MAX_WORDS) tooManyWords(reject);
  }
  return checkedWords(words, reject);
}

function runOf(part: string, reject: Reject): string[] {
  const [, from, to] = part.trim().match(/^(\d+)\.\.(\d+)$/) ??
    part.trim().match(/^([a-z])\.\.([a-z])$/i) ?? [];
  if (from === undefined) return [part.trim()];
  const isNumber = /\d/.test(from);
  const [first, last] = [from, to]
    .map((end) => isNumber ? Number(end) : end.charCodeAt(0));
  if (last < first) reject(`${quoted(part)} needs the lower end first.`);
  if (last - first >= MAX_WORDS) tooManyWords(reject);
  return Array.from(
    { length: last - first + 1 },
    (_, n) => isNumber ? String(first + n) : String.fromCharCode(first + n),
  );
}

function checkedWords(parts: string[], reject: Reject): string[] {
  const words = parts.map((part) => part.trim());
  if (words.length > MAX_WORDS) tooManyWords(reject);
  if (words.includes("")) reject("A list has an empty word in it.");
  if (words.length < 2) reject("A list needs two words or more: sun|rain.");
  return words;
}

function tooManyWords(reject: Reject): never {
  return reject(`A list may hold at most ${MAX_WORDS} words.`);
}
