/**
 * Says whether a table holds a mark's values in fair shares and, if not, what
 * the draw does instead.
 *
 * @module
 */

import { sizeOf } from "../transcript/run.ts";
import type { Mark } from "../transcript/transcript.ts";
import { quoted } from "../transcript/visible.ts";
import { upTo } from "./decks.ts";
import { isWhole } from "./page.ts";
import type { Table } from "./table.ts";

/** A value's share is fair between these parts of what it should be. */
const [LEAST_FAIR, MOST_FAIR] = [0.8, 1.25];

/** How many values a message lists. */
const MAX_TOLD = 12;

/** What is wrong with a draw. */
export interface Flaw {
  /** Follows "The draw at Die.java:12". */
  readonly does: string;
  /** Set if all that is wrong is that these values never come. */
  readonly lacks?: readonly string[];
  /** Set if it can give a value that the mark cannot have. */
  readonly isForeign?: boolean;
  /** Set if the table says too little to be sure. */
  readonly unsure?: boolean;
}

export function isFair(share: number, due: number): boolean {
  return share >= due * LEAST_FAIR - 1e-9 && share <= due * MOST_FAIR + 1e-9;
}

/** Says whether some of a mark's words are likelier than others. */
export function isWeighted({ words }: Mark): boolean {
  return new Set(words).size < (words?.length ?? 0);
}

/** Says whether each text has a fair share of them all. */
export function areEven(texts: readonly string[]): boolean {
  const counts = tally(texts);
  return counts.values().every((count) =>
    isFair(count, texts.length / counts.size)
  );
}

export function percent(share: number): string {
  return `${+(share * 100).toPrecision(share < 0.995 ? 2 : 3)}%`;
}

/** Counts how often each text comes. */
export function tally(texts: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}

/** Says whether a mark can show some text. `words` are its words, as compared. */
export function isValueOf(
  mark: Mark,
  words: readonly string[] | undefined,
  text: string,
): boolean {
  return words?.includes(text) ??
    (isWhole(text) && mark.low <= +text && +text <= mark.high);
}

/** Counts the values that some choices give together, if each makes its own part. */
export function waysOf(
  tables: readonly Table[],
  mark: Mark,
  words?: readonly string[],
): number {
  return tables.reduce((ways, table) => {
    const texts = upTo(Math.min(table.grid.cells, 1000))
      .flatMap((cell) =>
        table.effects.get(cell)?.redrawn ? [] : table.textIn(cell) ?? []
      );
    return texts.every((text) => isValueOf(mark, words, text))
      ? ways * new Set(texts).size
      : 0;
  }, 1);
}

/** Finds the flaw in a table, if any. A value that is `held` may be drawn again. */
export function flawOf(
  table: Table,
  mark: Mark,
  words?: readonly string[],
  held: readonly string[] = [],
): Flaw | undefined {
  const size = sizeOf(mark);
  if (!table.isListed) {
    if (words) return { does: "has too many outcomes to list", unsure: true };
    if (size > MAX_TOLD || table.grid.cells > 1000) {
      return flawInLine(table, mark);
    }
  }
  const effects = upTo(table.grid.cells).map((cell) =>
    table.effects.get(cell) ?? { text: table.textIn(cell), sure: true }
  );
  const sure = new Set(
    effects.filter(({ sure }) => sure).map(({ text }) => text),
  );
  // Text in a line of another wording counts only if it is just what is missing.
  const seen = tally(
    effects.flatMap(({ text, sure: isSure }) =>
      text !== undefined &&
        (isSure || isValueOf(mark, words, text) && !sure.has(text))
        ? [text]
        : []
    ),
  );
  const total = seen.values().reduce((sum, count) => sum + count, 0);
  const kept = effects.filter(({ redrawn }) => !redrawn).length;
  const comparison = `${gives(seen, kept, words)}, but ${shouldGive(mark)}`;
  if (size > 1000) {
    return { does: comparison };
  }

  const due = tally(words ?? upTo(size).map((n) => String(mark.low + n)));
  const foreign = [...seen.keys()].filter((text) => !due.has(text));
  const lacks = [...due.keys()].filter((text) => !seen.has(text));
  const dueOfSeen = size - lacks.reduce((sum, text) => sum + due.get(text)!, 0);
  const isEven = [...seen].every(([text, count]) =>
    isFair(count / total, (due.get(text) ?? 0) / dueOfSeen)
  );
  // Values that are not seen may be those that sent the run another way.
  const isHeld = lacks.every((text) => held.includes(text));
  const isUnseen = [kept, isHeld ? effects.length : kept].some((all) =>
    all > total &&
    (all > 4 * size
      ? isFair(all - total, all * (1 - dueOfSeen / size))
      : total * size === all * dueOfSeen)
  );
  if (isEven && (lacks.length > 0 ? isUnseen : kept === total)) {
    return undefined;
  }

  const some = (texts: string[]): string =>
    texts.slice(0, 3).map((text) => words ? quoted(text) : text).join(" or ") +
    (texts.length > 3 ? " and others" : "");
  const never = kept < effects.length
    ? lacks.filter((text) => !held.includes(text))
    : lacks;
  const crashes = effects.some(({ crashed }) => crashed);
  const fault = foreign.length > 0
    ? `can give ${some(foreign)}`
    : crashes
    ? "can make the program crash"
    : never.length > 0 && kept === total
    ? `never gives ${some(never)}`
    : isEven
    ? `has ${kept} outcomes`
    : "is loaded";
  return {
    does: `${fault}: it ${comparison}`,
    isForeign: foreign.length > 0,
    lacks: foreign.length === 0 && isEven && lacks.length > 0
      ? lacks
      : undefined,
    unsure: foreign.length === 0 && !crashes && kept > total &&
      (kept > 4 * size || kept === size),
  };
}

/** A wide draw is a line from one end to the other, so its ends say all. */
function flawInLine(table: Table, mark: Mark): Flaw | undefined {
  const shown = table.shown.filter(([cell]) => table.effects.get(cell)!.sure);
  const values = shown.map(([, text]) => Number(text));
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const runs =
    `runs from ${low} to ${high}, but it should run from ${mark.low} to ${mark.high}`;
  if (low < mark.low || high > mark.high) return { does: runs };

  const cells = shown.at(-1)![0] - shown[0][0] + 1;
  if (!table.isStraight) {
    return {
      does: "does not rise evenly, so its chances could not be measured",
      unsure: true,
    };
  }
  const isCutShort = [0, table.grid.cells - 1].some((cell) => {
    const { sure, redrawn } = table.effects.get(cell)!;
    return !sure && !redrawn;
  });
  if (isCutShort) {
    return table.grid.cells === sizeOf(mark)
      ? undefined
      : { does: choosesFrom(table.grid.cells, mark) };
  }
  if (low > mark.low || high < mark.high) return { does: runs };
  if (cells === sizeOf(mark) || cells >= 4 * sizeOf(mark)) return undefined;
  if (cells < sizeOf(mark)) return { does: choosesFrom(cells, mark) };
  const share = percent(values.filter((value) => value === low).length / cells);
  return {
    does: `is loaded: it gives ${low} (${share}), but ${shouldGive(mark)}`,
  };
}

/** Words a draw that has the wrong number of outcomes. */
export function choosesFrom(count: number, mark: Mark): string {
  const values = mark.words ? "the list" : `${mark.low}..${mark.high}`;
  return `chooses one of ${count} values, but ${values} has ${sizeOf(mark)}`;
}

function gives(
  seen: Map<string, number>,
  all: number,
  words?: readonly string[],
): string {
  const entries = [...seen].sort(([a], [b]) => words ? 0 : +a - +b);
  if (entries.length <= MAX_TOLD) return `gives ${listed(entries, all, words)}`;
  return words
    ? `gives ${entries.length} different words`
    : `runs from ${entries[0][0]} to ${entries.at(-1)![0]}`;
}

function shouldGive(mark: Mark): string {
  const { low, high, words } = mark;
  const share = percent(1 / sizeOf(mark));
  if (!words) return `it should give each of ${low} to ${high} (${share})`;
  const due = [...tally(words)];
  return due.length > MAX_TOLD
    ? `it should give the ${due.length} in the list`
    : `it should give ${listed(due, words.length, words)}`;
}

function listed(
  counts: [string, number][],
  all: number,
  words?: readonly string[],
): string {
  return counts.map(([text, count]) =>
    `${words ? quoted(text) : text} (${percent(count / all)})`
  ).join(", ");
}
