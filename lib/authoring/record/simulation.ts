/**
 * A program that makes many draws and shows few is a simulation. Its numbers are
 * written as the ranges that several runs suggest.
 *
 * @module
 */

import { NUMBER } from "../../transcript/fit.ts";
import { splitLines } from "../../transcript/match.ts";
import { MAX_DRAWS, type Run } from "../../transcript/run.ts";
import type { Placement } from "../../transcript/write.ts";
import { otherwise } from "../../dice/influence.ts";
import type { Rerunner, Trace } from "../../dice/trace.ts";

/** Fewer draws than this can each have a mark. */
const MIN_DRAWS = 50;

/** Splitting on this leaves numbers and bars of one sign at the odd indexes. */
const FIGURE = new RegExp(
  `(\\d{1,3}(?:,\\d{3})+|${NUMBER.source}|[*#=|█▇■+-]{2,}|[*#█▇■])`,
);

export async function isSimulation(
  rerunner: Rerunner,
  base: Trace,
  textOf: (trace: Trace) => string,
): Promise<boolean> {
  if (base.run.draws.length > MAX_DRAWS) return true;
  const choices = base.choices.filter(({ deck }) => !deck);
  const decks = new Set(base.choices.map(({ deck }) => deck)).size - 1;
  const shown = textOf(base).match(/[\p{L}\d]+/gu)?.length ?? 0;
  if (choices.length + decks < Math.max(MIN_DRAWS, 2 * shown)) return false;

  // Many draws that are only wasted do not make one.
  const quarter = base.choices.length >> 2;
  for (const start of [0, quarter, quarter * 2]) {
    const some = base.choices.slice(start, start + quarter);
    let matters = false;
    for (const way of [1, 2, 3]) {
      matters ||= textOf(await rerunner.vary(base, otherwise(some, way))) !==
        textOf(base);
    }
    if (!matters) return false;
  }
  return true;
}

/** Places a `between` or a `[..]` wherever other runs differ from the first. */
export function spreadOf(
  run: Run,
  others: readonly Run[],
): { run: Run; placements: Placement[] } {
  const placements: Placement[] = [];
  const output = run.output.map((text, stretch) => {
    const versions = [
      text,
      ...others.map(({ output }) => output[stretch] ?? ""),
    ].map(splitLines);
    let written = "";
    const rows = rowsOf(versions);
    for (const [n, row] of rows.entries()) {
      for (const [piece, mark] of row ? piecesOf(row) : [["…", "..."]]) {
        if (mark) {
          placements.push({
            mark,
            stretch,
            offset: written.length,
            length: piece.length,
          });
        }
        written += piece;
      }
      if (n < rows.length - 1) written += "\n";
    }
    return written;
  });
  // A message that varies is no longer where it was, so it is taken for ordinary text.
  const messages = run.messages?.filter(({ stretch, offset }) =>
    output[stretch].startsWith(run.output[stretch].slice(0, offset))
  );
  return { run: { ...run, output, messages }, placements };
}

/** Sets each line beside its other versions. Lines that come and go are one gap. */
function rowsOf(versions: readonly string[][]): (string[] | undefined)[] {
  const rowAt = (n: number): string[] => versions.map((lines) => lines.at(n)!);
  if (versions.every(({ length }) => length === versions[0].length)) {
    return versions[0].map((_, n) => rowAt(n));
  }
  const isAlike = (n: number): boolean =>
    new Set(
      rowAt(n).map((line) =>
        line.split(FIGURE).filter((_, at) => at % 2 === 0).join().replace(
          /\s/g,
          "",
        )
      ),
    ).size === 1;
  let spare = Math.min(...versions.map(({ length }) => length));
  const [head, tail]: string[][][] = [[], []];
  for (; spare > 0 && isAlike(-tail.length - 1) && tail.length < 1; spare--) {
    tail.unshift(rowAt(-tail.length - 1));
  }
  for (
    ;
    spare > 0 && isAlike(head.length) && new Set(rowAt(head.length)).size === 1;
    spare--
  ) head.push(rowAt(head.length));
  for (; spare > 0 && isAlike(-tail.length - 1) && tail.length < 4; spare--) {
    tail.unshift(rowAt(-tail.length - 1));
  }
  return [...head, undefined, ...tail];
}

/** Cuts a line into pieces, each with the mark that stands for it if it varies. */
function piecesOf(
  row: readonly string[],
): (readonly [text: string, mark?: string])[] {
  const split = row.map((line) => line.trimEnd().split(FIGURE));
  const pieces: (readonly [string, string?])[] = [];
  for (const [n, piece] of split[0].entries()) {
    const all = split.map((each) => each[n] ?? "");
    const isLast = n === split[0].length - 1;
    if (
      all.every((each) => each === piece) &&
      !(isLast && split.some(({ length }) => length > n + 1))
    ) {
      // A number may grow into the spaces that pad it.
      const isPadded = / {2,}$/.test(piece) &&
        split.some((each) => each[n + 1] !== split[0][n + 1]);
      pieces.push(
        ...isPadded
          ? [[piece.trimEnd()], [" ", "[..]"]] as const
          : [[piece]] as const,
      );
    } else if (
      n % 2 === 1 && all.every((each) => each !== "" && !Number.isNaN(+each))
    ) {
      pieces.push([piece, betweenOf(all)]);
    } else if (
      n % 2 === 0 && all.every((each) => each.trim() === piece.trim()) &&
      !isLast
    ) {
      pieces.push([piece.trimEnd()], [" ", "[..]"]);
    } else {
      // The wording itself varies, so nothing after it can be lined up.
      const isFigure = n % 2 === 1 &&
        split.every(({ length }) => length === split[0].length);
      pieces.push([piece || " ", "[..]"]);
      if (!isFigure) return pieces;
    }
  }
  return [...pieces, [row[0].slice(row[0].trimEnd().length)]];
}

/** Goes so far from the mean that a right program falls outside only by a freak. */
function betweenOf(texts: readonly string[]): string {
  const numbers = texts.map(Number);
  const mean = numbers.reduce((sum, each) => sum + each) / numbers.length;
  const variance = numbers.reduce((sum, each) => sum + (each - mean) ** 2, 0) /
    (numbers.length - 1);
  // A few runs tell the spread only roughly, and a streak has a long tail.
  const reach = Math.max(
    Math.sqrt(variance) * (4.5 + 20 / numbers.length),
    ...numbers.map((each) => Math.abs(each - mean) * 2),
  );
  const places = Math.max(
    ...texts.map((text) => text.split(".")[1]?.length ?? 0),
  );
  const decimals = Math.max(
    0,
    Math.min(places, 20, 1 - Math.floor(Math.log10(reach || 1))),
  );
  const unit = 10 ** decimals;
  const least = numbers.some((each) => each < 0) ? -Infinity : 0;
  const low = Math.max(least, Math.floor((mean - reach) * unit) / unit);
  const high = Math.ceil((mean + reach) * unit) / unit;
  return `{{between ${low.toFixed(decimals)} and ${high.toFixed(decimals)}}}`;
}
