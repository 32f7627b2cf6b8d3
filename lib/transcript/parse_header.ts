/**
 * Reads the header of a transcript.
 *
 * @module
 */

import { type Lists, parseList, type Reject } from "./parse_mark.ts";
import { clockAt, timeOf } from "./setup.ts";
import type { Transcript } from "./transcript.ts";
import { quoted } from "./visible.ts";

/** What a header can say. */
export type Header = Pick<
  Transcript,
  | "title"
  | "game"
  | "chance"
  | "args"
  | "status"
  | "clock"
  | "locale"
  | "driver"
>;

/** Gives the way to blame one line. */
export type RejectAt = (line: number) => Reject;

const CHANCES = ["scripted", "own", "fair", "any"] as const;

/** Reads the header, if there is one, and says where the rest starts. */
export function parseHeader(
  lines: string[],
  rejectAt: RejectAt,
): { header: Header; lists: Lists; bodyStart: number } {
  let header: Header = { chance: "scripted" };
  const lists = new Map<string, string[]>();
  const start = lines.findIndex((line) => line !== "");
  if (lines[start] !== "---") return { header, lists, bodyStart: 0 };

  const end = lines.indexOf("---", start + 1);
  if (end === -1) rejectAt(start + 1)("This header has no closing --- line.");
  const seen = new Set<string>();
  for (let line = start + 2; line <= end; line++) {
    const text = lines[line - 1];
    if (text === "") continue;
    const reject = rejectAt(line);
    const colon = text.indexOf(":");
    if (colon === -1) reject('A header line looks like "key: value".');
    const key = text.slice(0, colon).trim().toLowerCase().replace(/\s+/g, " ");
    if (seen.has(key)) reject(`The header gives ${quoted(key)} twice.`);
    seen.add(key);
    const value = text.slice(colon + 1).trim();
    if (key.startsWith("list ")) {
      lists.set(key.slice(5), parseList(value, reject));
    } else header = { ...header, ...parseField(key, value, line, reject) };
  }
  return { header, lists, bodyStart: end + 1 };
}

function parseField(
  key: string,
  value: string,
  line: number,
  reject: Reject,
): Partial<Header> {
  const word = value.toLowerCase();
  switch (key) {
    case "title":
      return { title: value };
    case "game":
      return { game: { name: word, line } };
    case "chance":
      return {
        chance: CHANCES.find((name) => name === word) ??
          reject(`chance is any, fair, own or scripted, not ${quoted(value)}.`),
      };
    case "args":
      return { args: parseArguments(value, reject) };
    case "status":
      return /^\d+$/.test(value) && Number(value) < 256
        ? { status: Number(value) }
        : reject(`status is a number from 0 to 255, not ${quoted(value)}.`);
    case "clock":
      return { clock: parseClock(value, reject) };
    case "locale":
      return { locale: parseLocale(value, reject) };
    case "driver":
      return value
        ? { driver: { path: value.replaceAll("\\", "/"), line } }
        : reject("driver is the path of a program, such as TryDie.java.");
    case "format":
      return value === "1"
        ? {}
        : reject(`This release reads format 1, not ${quoted(value)}.`);
    default:
      return reject(
        `${
          quoted(key)
        } is not a header key: use title, game, chance, args, status, clock, locale, driver, list NAME or format.`,
      );
  }
}

/** Reads a date, with or without a time, and writes it in full. */
export function parseClock(value: string, reject: Reject): string {
  const [, day, time = "00:00", seconds = ":00"] =
    value.match(/^(\d{4}-\d\d-\d\d)(?:[ T]+(\d\d:\d\d)(:\d\d)?)?$/i) ?? [];
  const clock = `${day} ${time}${seconds}`;
  return clock > "1971" && clock < "2200" &&
      clockAt(timeOf(clock) || 0) === clock
    ? clock
    : reject(
      `clock is a time from 1971 to 2199, such as 2026-03-14 09:26:53, not ${
        quoted(value)
      }.`,
    );
}

/** Reads a language and a country, as a person or a system writes them. */
export function parseLocale(value: string, reject: Reject): string {
  const [, language, country] =
    value.match(/^([a-z]{2,3})[-_]([a-z]{2})(\.utf-?8)?$/i) ?? [];
  const isKnown = (type: "language" | "region", code: string): boolean =>
    Boolean(new Intl.DisplayNames("en", { type, fallback: "none" }).of(code));
  return language && isKnown("language", language.toLowerCase()) &&
      isKnown("region", country.toUpperCase())
    ? `${language.toLowerCase()}-${country.toUpperCase()}`
    : reject(
      `locale is a language and a country, such as de-DE, not ${
        quoted(value)
      }.`,
    );
}

function parseArguments(value: string, reject: Reject): string[] {
  if (value.length > 10_000) reject("args may be at most 10,000 characters.");
  return (value.match(/"(?:[^"\\]|\\.)*"(?!\S)|\S+/g) ?? []).map((word) => {
    if (!/^["'“‘]/.test(word)) return word;
    try {
      const text: string = JSON.parse(word);
      if (!text.includes("\0")) return text;
    } catch { /* It is refused below. */ }
    return reject(
      `${quoted(word)} is not quoted rightly. Write args as in: 3 "a b".`,
    );
  });
}
