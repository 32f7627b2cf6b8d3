/**
 * Reads the marks in one line of a transcript.
 *
 * @module
 */

import { A_DRAW, ANY_TEXT, type Mark } from "./transcript.ts";
import { quoted } from "./visible.ts";

/** A draw, before it is known where in the file it stands. */
export type MarkedDraw = Pick<Mark, "value" | "low" | "high" | "hidden">;

/** What one line holds. A note or a hidden draw prints nothing. */
export interface ParsedLine {
  printed?: { text: string; template: string };
  draws: MarkedDraw[];
  input?: string | null;
}

/** Reports what is wrong with the line being read. */
export type Reject = (cause: string) => never;

/** Splitting on this leaves plain text at even indexes and marks at odd ones. */
const MARK_TOKEN = /(\{\{"(?:[^"\\]|\\.)*"\}\}|\{\{[^{}]*\}\}|\[\.\.\]|<<)/s;
const DRAW_MARK =
  /^\{\{\s*(hidden\s+)?(-?\d+)(?:\s+in\s+(-?\d+)\s*\.\.\s*(-?\d+))?\s*\}\}$/i;
const END_OF_INPUT = /^\{\{\s*end of input\s*\}\}$/i;
const MAX_DRAW = 2 ** 31 - 1;

/** Reads a line that has no trailing spaces. */
export function parseLine(line: string, reject: Reject): ParsedLine {
  if (/^\s*\{\{#/.test(line) && line.endsWith("}}")) return { draws: [] };
  if (/^\s*\{\{\s*hidden[^{}]*\}\}$/i.test(line)) {
    return { draws: [parseDraw(line.trim(), reject)] };
  }

  const tokens = line.split(MARK_TOKEN);
  const input = takeInput(tokens, reject);
  const printed = { text: "", template: "" };
  const draws: MarkedDraw[] = [];
  for (const [index, token] of tokens.entries()) {
    if (index % 2 === 0 || token === "<<" || token.startsWith('{{"')) {
      const text = literalText(token, index, reject);
      printed.text += text;
      printed.template += text;
    } else if (token === "[..]") {
      printed.text += ANY_TEXT;
      printed.template += ANY_TEXT;
    } else {
      const draw = parseDraw(token, reject);
      if (draw.hidden) reject("A hidden draw needs a line of its own.");
      draws.push(draw);
      printed.text += draw.value;
      printed.template += A_DRAW;
    }
  }
  const touching = [ANY_TEXT + A_DRAW, A_DRAW + ANY_TEXT];
  if (touching.some((pair) => printed.template.includes(pair))) {
    reject("[..] may not touch a draw, whose digits it could swallow.");
  }
  return { printed, draws, input };
}

/** Cuts the input, if there is one, off the end of a line's tokens. */
function takeInput(
  tokens: string[],
  reject: Reject,
): string | null | undefined {
  if (tokens.at(-1) === "" && END_OF_INPUT.test(tokens.at(-2) ?? "")) {
    tokens.splice(-2);
    return null;
  }
  const start = tokens.lastIndexOf("<<");
  if (start === -1) return undefined;

  const rest = tokens.slice(start + 1).join("");
  if (!rest.endsWith(">>")) {
    // "a << b" and "<<<<<" are plain text, but "<<5" is surely a slip.
    if (/^[^\s<]/.test(rest) && !rest.includes(">>")) {
      reject('This << has no >> to end it. For plain text, write {{"<<"}}.');
    }
    return undefined;
  }
  return tokens.splice(start).slice(1)
    .map((token, index) => literalText(token, index, reject))
    .join("").slice(0, -2);
}

function literalText(token: string, index: number, reject: Reject): string {
  if (index % 2 === 0 || !token.startsWith('{{"')) {
    if (!token.includes("{{")) return token;
    return reject(
      index % 2 === 0
        ? 'This {{ has no }} to end it. For plain text, write {{"{{"}}.'
        : `${quoted(token)} cannot be part of an input.`,
    );
  }
  let text: string;
  try {
    text = JSON.parse(token.slice(2, -2));
  } catch {
    return reject(`${quoted(token)} does not hold a valid JSON string.`);
  }
  if (/[\r\n]/.test(text)) reject("A quoted string cannot hold a line break.");
  return text;
}

function parseDraw(token: string, reject: Reject): MarkedDraw {
  if (token.startsWith("{{#")) reject("A note needs a line of its own.");
  if (END_OF_INPUT.test(token)) reject("{{end of input}} must end its line.");
  const [, hidden, ...numbers] = token.match(DRAW_MARK) ?? reject(
    `${quoted(token)} is not a mark. A draw is {{4}} or {{42 in 1..100}}.`,
  );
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
