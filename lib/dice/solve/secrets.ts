/**
 * Solves secrets that are drawn together, such as a ship's row and column. Only
 * their joint effect shows, so no one of them can be put right alone.
 *
 * @module
 */

import { FINEST, sizeOf } from "../../transcript/run.ts";
import type { Mark } from "../../transcript/transcript.ts";
import { areTogether, type Choice } from "../choices.ts";
import { type Grid, waysIn } from "../grid.ts";
import { firstMovers } from "../influence.ts";
import type { Trace } from "../trace.ts";
import type { DiceAttempt } from "./attempt.ts";
import type { Search } from "./search.ts";

/** How many choices are looked for. With so many there are too many ways to try. */
const MAX_CHOICES = 8;

/** How many ways of drawing them are tried. A code of four dice has 1,296. */
const MAX_WAYS = 1300;

/** So few ways are all tried, and a sample of more, before any is seen to help. */
const [FEW_WAYS, SAMPLE] = [100, 16];

export interface Secrets {
  readonly marks: readonly Mark[];
  /** In the order that they were made. They may be more or fewer than the marks. */
  readonly choices: readonly Choice[];
  /** Those made with them that seem to change nothing, the likeliest first. */
  readonly others: readonly Choice[];
}

/** Gives the latest secrets before the difference, unless they are one mark and one choice. */
export async function latestSecrets(attempt: DiceAttempt): Promise<Secrets> {
  const { trace, progress, pairing: { rerunner, target } } = attempt;
  const marks = attempt.marks
    .filter(({ hidden, line }) => hidden && line <= progress.lineNumber)
    .filter(({ line, stretch }, n, all) =>
      stretch === all.at(-1)!.stretch &&
      all.at(-1)!.line - line < all.length - n
    );
  const none = { marks: [], choices: [], others: [] };
  if (marks.length === 0 && target.transcript.chance !== "any") return none;

  const free = attempt.free().reverse();
  const moved = ({ text }: Trace): boolean => text !== trace.text;
  const [latest = free[0]] = await firstMovers(rerunner, trace, free, moved, 1);
  const burst = free.filter((choice) => areTogether(choice, latest));
  if (burst.length < 2 && marks.length < 2) return none;
  const found = await firstMovers(rerunner, trace, burst, moved, MAX_CHOICES);
  // Where only an exact guess shows, a secret moves nothing by itself.
  const misfit = ({ count }: Choice): number =>
    count === FINEST
      ? 0
      : Math.min(...marks.map((mark) => Math.abs(sizeOf(mark) - count)));
  const others = burst.filter((choice) => !found.includes(choice))
    .sort((a, b) => misfit(a) - misfit(b));
  const likely = [...found, ...others.splice(0, marks.length - found.length)];
  const choices = burst.filter((choice) => likely.includes(choice)).reverse();
  return { marks, choices, others };
}

/** Tries every way to draw some secrets, if they can print the token that is wanted. */
export async function inEveryWay(
  search: Search,
  { marks, choices, others }: Secrets,
): Promise<boolean> {
  if (choices.length + marks.length < 3 && others.length === 0) return false;
  const sizes = marks.map(sizeOf);
  const due = sizes.reduce((ways, size) => ways * size, 1);
  // A square of 25 may be drawn as a row and a column of 5.
  const likely = new Set(
    sizes.flatMap((size) => [Math.sqrt(size), size].filter(Number.isInteger)),
  );
  const [secrets, grids]: [Choice[], Grid[]] = [[], []];
  for (const choice of [...choices, ...others]) {
    if (others.includes(choice) && waysIn(grids) * 2 > due) break;
    const grid = await search.freshGrid(choice, [...likely]);
    const cells = grids[0]?.cells ?? sizes[0] ?? 1;
    secrets.push(choice);
    grids.push(grid.cells > 1 ? grid : { count: cells, cells });
  }
  if (secrets.length > 1 || marks.length > 1) {
    const ways = waysIn(grids);
    // One secret may hide another, as the nearer of two ships does.
    if (!search.isPrintable && ways > FEW_WAYS) {
      await search.tryWays(secrets, grids, SAMPLE);
    }
    if (ways > MAX_WAYS) search.isOpen ||= search.isPrintable;
    else if (search.isPrintable || ways <= FEW_WAYS) {
      search.pairing.rerunner.budget += ways;
      await search.tryWays(secrets, grids, ways);
    }
  }
  return search.best !== search.base;
}
