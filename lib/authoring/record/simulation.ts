/**
 * A program that makes many draws and shows few is a simulation. Its numbers are
 * written as the ranges that several runs suggest.
 *
 * @module
 */

import { splitLines } from "../../transcript/match.ts";
import {
  FINEST,
  MAX_DRAWS,
  nextState,
  type Program,
  USUAL_SEED,
} from "../../transcript/run.ts";
import { NUMBER, wordsIn } from "../../transcript/tokens.ts";
import type { Placement } from "../../transcript/write.ts";
import type { Choice } from "../../dice/choices.ts";
import { otherwise } from "../../dice/influence.ts";
import type { DrawChange, Rerunner, Trace } from "../../dice/trace.ts";
import { type OnProgress, type Played, transcriptText } from "./played.ts";

/** Fewer draws than this can each have a mark. */
const MIN_DRAWS = 50;

/** How many runs of a simulation are compared, and how many of a very long one. */
const [RUNS, LONG_RUNS] = [40, 8];

/** How many of the last lines are kept, after lines that come and go. */
const MAX_TAIL = 4;

/** Splitting on this leaves numbers and bars of one sign at the odd indexes. */
const FIGURE = new RegExp(
  `(\\d{1,3}(?:,\\d{3})+|${NUMBER.source}|[*#=|█▇■+-]{2,}|[*#█▇■])`,
);

/** Some text, and the mark that stands for it if it varies. */
type TextOrMark = readonly [text: string, mark?: string];

/** Says whether some choices, changed together in so many ways, ever change a run's text. */
export async function canMatter(
  rerunner: Rerunner,
  base: Trace,
  choices: readonly Choice[],
  textOf: (trace: Trace) => string,
  ways: number,
): Promise<boolean> {
  let state = USUAL_SEED;
  const atRandom = (
    choice: Choice,
  ): DrawChange => [choice, { index: state = nextState(state), count: FINEST }];
  for (let way = 0; way < ways; way++) {
    const changes = way < 3 ? otherwise(choices, way) : choices.map(atRandom);
    const other = await rerunner.vary(base, changes);
    if (textOf(other) !== textOf(base)) return true;
  }
  return false;
}

export async function isSimulation(
  rerunner: Rerunner,
  base: Trace,
  textOf: (trace: Trace) => string,
): Promise<boolean> {
  if (base.run.draws.length > MAX_DRAWS) return true;
  // A whole shuffle counts as one draw.
  const draws = new Set(base.choices.map((each) => each.deck ?? each)).size;
  const shown = wordsIn(textOf(base)).length;
  if (draws < Math.max(MIN_DRAWS, 2 * shown)) return false;

  // Many draws that are only wasted do not make one.
  const quarter = base.choices.length >> 2;
  for (const start of [0, quarter, quarter * 2]) {
    const some = base.choices.slice(start, start + quarter);
    if (!await canMatter(rerunner, base, some, textOf, 3)) return false;
  }
  return true;
}

/** Writes a run with a `between` or a `[..]` wherever other runs differ from it. */
export async function asSimulation(
  program: Program,
  played: Played,
  onProgress: OnProgress,
): Promise<{ text: string; notes: string[] }> {
  const { setup, inputs, run } = played;
  const header = { chance: "fair" };
  const script = { setup, inputs, outcomes: [], simulation: true };
  const runs = run.draws.length > MAX_DRAWS ? LONG_RUNS : RUNS;
  const outputs = [run.output];
  // The first is the run that a check makes. Seeds in turn would overlap.
  for (let [n, seed] = [1, USUAL_SEED]; n <= runs; n++) {
    onProgress(`comparing run ${n} of ${runs}`);
    const { output, ending } = await program({ ...script, seed });
    if (ending.kind === "limit") {
      return { text: transcriptText(played, header), notes: [] };
    }
    outputs.push(output);
    seed = nextState(seed + 1);
  }

  const placements: Placement[] = [];
  const output = run.output.map((_, stretch) => {
    const versions = outputs.map((each) => splitLines(each[stretch] ?? ""));
    let written = "";
    for (const row of rowsOf(versions)) {
      for (const [text, mark] of row ? piecesOf(row) : [["…", "..."]]) {
        const place = { stretch, offset: written.length, length: text.length };
        if (mark) placements.push({ ...place, mark });
        written += text;
      }
      written += "\n";
    }
    return written.slice(0, -1);
  });
  // A message that varies is no longer where it was, so it is taken for ordinary text.
  const messages = run.messages?.filter(({ stretch, offset }) =>
    output[stretch].startsWith(run.output[stretch].slice(0, offset))
  );
  const spread = { ...played, run: { ...run, output, messages } };
  const note =
    `The program makes many draws and shows few, so it is saved as a simulation: "chance: fair", with the ranges that ${runs} more runs suggest.`;
  return { text: transcriptText(spread, header, placements), notes: [note] };
}

/** Sets each line beside its other versions. Lines that come and go are one gap. */
function rowsOf(versions: readonly string[][]): (string[] | undefined)[] {
  const rowAt = (n: number): string[] => versions.map((lines) => lines.at(n)!);
  if (versions.every(({ length }) => length === versions[0].length)) {
    return versions[0].map((_, n) => rowAt(n));
  }
  const wordingOf = (line: string): string =>
    line.split(FIGURE).filter((_, n) => n % 2 === 0).join().replace(/\s/g, "");
  const fewest = Math.min(...versions.map(({ length }) => length));
  const [head, tail]: string[][][] = [[], []];
  // The last line may be a prompt, so the head leaves it.
  while (head.length < fewest - 1 && new Set(rowAt(head.length)).size === 1) {
    head.push(rowAt(head.length));
  }
  while (tail.length < Math.min(MAX_TAIL, fewest - head.length)) {
    const row = rowAt(-tail.length - 1);
    if (new Set(row.map(wordingOf)).size > 1) break;
    tail.unshift(row);
  }
  return [...head, undefined, ...tail];
}

/** Cuts the first version of a line into pieces, by what the others have there. */
function piecesOf(row: readonly string[]): TextOrMark[] {
  const split = row.map((line) => line.trimEnd().split(FIGURE));
  const [own] = split;
  const isAligned = split.every(({ length }) => length === own.length);
  const pieces: TextOrMark[] = [];
  for (const [n, piece] of own.entries()) {
    const all = split.map((each) => each[n] ?? "");
    const [isFigure, isLast] = [n % 2 === 1, n === own.length - 1];
    const isSame = all.every((each) => each === piece) &&
      !(isLast && split.some(({ length }) => length > own.length));
    // A number may grow into the spaces that pad it.
    const isPadded = isSame
      ? piece.endsWith("  ") && split.some((each) => each[n + 1] !== own[n + 1])
      : !isFigure && !isLast &&
        all.every((each) => each.trim() === piece.trim());
    if (isPadded) pieces.push([piece.trimEnd()], [" ", "[..]"]);
    else if (isSame) pieces.push([piece]);
    else if (isFigure && all.every((each) => each && !Number.isNaN(+each))) {
      pieces.push([piece, betweenOf(all)]);
    } else {
      pieces.push([piece || " ", "[..]"]);
      // The wording itself varies, so nothing after it can be lined up.
      if (!isFigure || !isAligned) return pieces;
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
