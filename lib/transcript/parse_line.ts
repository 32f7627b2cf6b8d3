/**
 * Reads the marks in one line of a transcript.
 *
 * @module
 */

import {
  type Lists,
  type MarkedDraw,
  parseBetween,
  parseDraw,
  type Reject,
} from "./parse_mark.ts";
import {
  A_DRAW,
  ANY_TEXT,
  type Line,
  SOME_NUMBER,
  textOf,
} from "./transcript.ts";
import { quoted } from "./visible.ts";

/** What one line holds. A note or a hidden draw prints nothing. */
export interface ParsedLine {
  printed?: Pick<Line, "text" | "template" | "not" | "between">;
  draws: MarkedDraw[];
  input?: string | null;
  /** The earlier input that must have had another reply. */
  unlike?: string;
  /** The end of the line, if that may come on standard error. */
  message?: string;
}

/** Splitting on this leaves plain text at even indexes and marks at odd ones. */
export const MARK_TOKEN =
  /(\{\{"(?:[^"\\]|\\.)*"\}\}|\{\{[^{}]*\}\}|\[\.\.\]|<<)/s;
const NOT_LINE = /^\s*\{\{\s*not\s+(".*")\s*\}\}$/is;
const NOT_AS_FOR = /^\s*\{\{\s*not\s+as\s+for\s+(".*")\s*\}\}$/is;
const STDERR = /^\{\{\s*stderr\s*\}\}$/i;
const END_OF_INPUT = /^\{\{\s*end of input\s*\}\}$/i;

/** Reads a line that has no trailing spaces. */
export function parseLine(
  line: string,
  lists: Lists,
  reject: Reject,
): ParsedLine {
  if (/^\s*\{\{#/.test(line) && line.endsWith("}}")) return { draws: [] };
  if (/^\s*\{\{\s*hidden[^{}]*\}\}$/i.test(line)) {
    const draw = parseDraw(line.trim(), lists, reject);
    if (draw.hidden) return { draws: [draw] };
  }
  const [, unlike] = line.match(NOT_AS_FOR) ?? [];
  if (unlike) {
    return { draws: [], unlike: literalText(`{{${unlike}}}`, 1, reject) };
  }
  const [, refused] = line.match(NOT_LINE) ?? [];
  if (refused) {
    const text = literalText(`{{${refused}}}`, 1, reject);
    return { printed: { text, template: text, not: true }, draws: [] };
  }

  const tokens = line.split(MARK_TOKEN);
  const input = takeInput(tokens, reject);
  let [text, template] = ["", ""];
  const add = (piece: string, inTemplate: string = piece): void => {
    text += piece;
    template += inTemplate;
  };
  const draws: MarkedDraw[] = [];
  const between: [number, number][] = [];
  let messageAt: number | undefined;
  for (const [index, token] of tokens.entries()) {
    if (index % 2 === 0 || token === "<<" || token.startsWith('{{"')) {
      add(literalText(token, index, reject));
      continue;
    }
    if (STDERR.test(token)) {
      messageAt ??= text.length;
      tokens[index + 1] = tokens[index + 1].replace(/^ /, "");
      continue;
    }
    if (
      /\bfile\b/i.test(token) && !/\sin\s/i.test(token) &&
      !token.startsWith("{{#")
    ) {
      reject(
        'A file has a line of its own, with its name in straight quotes. {{given file "a.txt"}} goes before the run, and {{written file "a.txt"}} after it.',
      );
    }
    if (token.startsWith("{{#")) reject("A note needs a line of its own.");
    if (END_OF_INPUT.test(token)) reject("{{end of input}} must end its line.");
    if (NOT_LINE.test(token) || NOT_AS_FOR.test(token)) {
      reject("{{not …}} needs a line of its own.");
    }
    const bounds = parseBetween(token, reject);
    if (token === "[..]") add(ANY_TEXT);
    else if (bounds) {
      between.push(bounds);
      add(SOME_NUMBER);
    } else {
      const draw = parseDraw(token, lists, reject);
      if (draw.hidden) reject("A {{hidden …}} tag needs a line of its own.");
      draws.push(draw);
      add(textOf(draw), A_DRAW);
    }
  }
  const touching = [ANY_TEXT + A_DRAW, A_DRAW + ANY_TEXT];
  if (touching.some((pair) => template.includes(pair))) {
    reject("[..] may not touch a draw, whose digits it could swallow.");
  }
  const message = messageAt === undefined
    ? {}
    : { message: text.slice(messageAt).replaceAll(SOME_NUMBER, ANY_TEXT) };
  if (between.length === 0) {
    return { printed: { text, template }, draws, input, ...message };
  }
  if (text.split(SOME_NUMBER).length > between.length + 1) {
    reject("A line with {{between …}} cannot hold a NUL.");
  }
  return { printed: { text, template, between }, draws, input, ...message };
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
