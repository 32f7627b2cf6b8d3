/**
 * Measures a hidden draw. It is known only by the ways that it sends the run, so
 * those are what its table holds.
 *
 * @module
 */

import { sizeOf } from "../../transcript/run.ts";
import type { Mark } from "../../transcript/transcript.ts";
import { tableOfBands } from "../bands.ts";
import type { Choice } from "../choices.ts";
import { finestGrid, MAX_LISTED } from "../grid.ts";
import { Gauge, type Reader } from "../measure.ts";
import { isWhole } from "../page.ts";
import type { Pairing } from "../pairing.ts";
import type { CellNumbering } from "../program_profile.ts";
import { asSecret, sizeOfSmallSecret } from "../secret.ts";
import {
  choosesFrom,
  type Flaw,
  isFair,
  isWeighted,
  percent,
  tally,
} from "../fairness.ts";
import type { Table } from "../table.ts";
import type { Trace } from "../trace.ts";
import type { Leeway } from "./leeway.ts";

/** The effect of an outcome with which the run goes as it should. */
const SAME = "same";

/** Gives a hidden draw's flaw or, if it is a fair number, how it is numbered. */
export async function measureHidden(
  pairing: Pairing,
  base: Trace,
  mark: Mark,
  choice: Choice,
  leeway: Leeway,
): Promise<Flaw | CellNumbering | undefined> {
  const { rerunner, target, profile } = pairing;
  const name = profile.nameOf(choice, mark);
  if (profile.hidden.has(name)) return profile.hidden.get(name);

  const size = sizeOf(mark);
  const gauge = new Gauge(rerunner, base, choice);
  const read = waysReader(pairing, base);
  const grid = await gauge.grid(read, [size]);
  let table = grid && await gauge.table(grid, read);
  if (!table?.isListed && grid?.cells !== size) {
    table = await tableOfBands(gauge, grid ?? finestGrid(choice), read) ??
      table;
  }
  if (!table) {
    return { does: "has a range that could not be measured", unsure: true };
  }
  if (table.shown.every(([, text]) => text === SAME)) {
    // A draw that makes no difference is no fault, unless it is why the run differs.
    const small = !mark.words && target.progressOf(base).difference &&
      await sizeOfSmallSecret(gauge, mark.low);
    return small && small < size && !leeway.sizes.includes(small)
      ? { does: choosesFrom(small, mark) }
      : undefined;
  }

  // A number makes a printed number rise or fall, or is compared with typing.
  const climb = climbOf(table);
  const isNumber = !mark.words &&
    Boolean(climb ?? await asSecret(gauge, table.grid));
  const { difference } = target.progressOf(base);
  const isAstray = difference?.stretch === mark.stretch;
  const flaw = flawInWays(table, mark, isNumber, isAstray);
  const kept = table.shown.length;
  const lost = size - kept;
  const isHeld = lost > 0 && lost <= leeway.held && table.grid.cells >= size;
  if (flaw && !isHeld && !leeway.sizes.includes(kept)) return flaw;
  // Of a sum, the second card of a deck cannot be told from a die that is one short.
  if (flaw) {
    return climb && !isHeld && !leeway.isSameCall
      ? { ...flaw, unsure: true }
      : undefined;
  }
  const mayBeList = Boolean(climb === "uneven" || climb && choice.parts);
  const numbering = isNumber ? numberingOf(table, size, mayBeList) : undefined;
  // A range that is too long looks right once an earlier draw has taken a value.
  const isNarrowed = leeway.sizes.length > 0 &&
    kept < table.grid.cells;
  if (!isNarrowed && !(isAstray && isWeighted(mark))) {
    profile.hidden.set(name, numbering);
  }
  return numbering;
}

/** Makes the reader that tells runs apart by how they leave the transcript. */
export function waysReader({ target }: Pairing, base: Trace): Reader {
  return (trace) => {
    if (target.differAlike(trace, base)) return { text: SAME, sure: true };
    const { wanted } = target.progressOf(trace);
    const way = [target.signatureOf(trace), wanted, target.aftermathOf(trace)];
    return { text: way.join(" "), sure: true };
  };
}

function numberingOf(
  table: Table,
  size: number,
  mayBeList: boolean,
): CellNumbering {
  const { grid, ways, shown } = table;
  const cellFor = (index: number): number => {
    if (grid.cells === size) return index;
    if (!table.isListed) return shown[0][0] + index;
    // A draw may be scaled twice, so that each value has several cells.
    const cells = ways.length === size ? ways : shown;
    return cells[Math.floor((index + 0.5) / size * cells.length)][0];
  };
  const itemIn = (cell: number): number =>
    ways.findIndex(([, text]) => text === table.textIn(cell));
  return { grid, cellFor, itemIn: mayBeList ? itemIn : undefined };
}

/** Says whether a printed number rises or falls with a choice, and by what steps. */
export function climbOf(table: Table): "even" | "uneven" | undefined {
  const ways = table.ways.map(([, text]) => text);
  // A number may go round several times, but the distance to a square wanders.
  const turns = table.shown.map(([, text]) => text).filter((text, n, all) =>
    text !== all[n - 1]
  );
  const wanders = turns.some((text, n) => text !== ways[n % ways.length]);
  if (wanders && table.grid.cells <= MAX_LISTED) return undefined;
  const numbers = ways.flatMap((text, way) => {
    const [place, token, wanted] = text.split(" ");
    return isWhole(token) ? [{ place, way, value: +token, wanted }] : [];
  });
  const own = ways.indexOf(SAME);
  for (const all of Map.groupBy(numbers, ({ place }) => place).values()) {
    const steps = all.slice(1).map(({ way, value }, n) =>
      (value - all[n].value) / (way - all[n].way)
    );
    const climbs = steps.length >= 2 && all.length * 2 >= ways.length - 1 &&
      steps.every((step) => step * steps[0] > 0);
    if (!climbs) continue;
    if (new Set(steps).size === 1) return "even";
    // The rest of a list may be in order by luck, so the right number must fit in.
    const isOut = all.some(({ way, value, wanted }) =>
      (value - +wanted) * (way - own) * steps[0] < 0
    );
    if (own === -1 || !isOut) return "uneven";
  }
  return undefined;
}

/**
 * Holds the shares of the ways that a run can go against those of a mark. A run
 * that `isAstray` just after the draw may have gone the way of another word.
 */
function flawInWays(
  table: Table,
  mark: Mark,
  isNumber: boolean,
  isAstray: boolean,
): Flaw | undefined {
  const size = sizeOf(mark);
  const { cells } = table.grid;
  if (!table.isListed) {
    const kept = table.shown.at(-1)![0] - table.shown[0][0] + 1;
    if (kept === size) return undefined;
    const unsure = !isNumber || kept >= 4 * size;
    return { does: choosesFrom(kept, mark), unsure };
  }
  const ways = tally(table.shown.map(([, text]) => text));
  const kept = table.shown.length;
  if (isWeighted(mark)) {
    const due = tally(mark.words!);
    const share = (ways.get(SAME) ?? 0) / kept;
    const right = due.get(mark.words![mark.value - 1])! / size;
    const shares = isAstray
      ? [...due.values()].map((count) => count / size)
      : [right];
    const isRight = shares.some((each) =>
      isFair(share, each) &&
      (share === 1 || isFair(1 - share, 1 - each))
    );
    if (isRight || share > right && ways.size < due.size) return undefined;
    const [is, should] = [percent(share), percent(right)];
    return {
      does: `makes this happen ${is} of the time, but it should be ${should}`,
    };
  }
  if (kept === size || cells === size) return undefined;

  // Outcomes that act alike must come to a whole number of the mark's values.
  const isWholeShare = (count: number): boolean => {
    if (ways.size === size) return isFair(count, kept / size);
    const share = Math.round(count / kept * size) * kept / size;
    return kept >= 4 * size
      ? isFair(count, share)
      : Math.abs(count - share) <= 1e-9;
  };
  const isEven = ways.size <= size && ways.values().every(isWholeShare);
  if (isEven && !(isNumber && kept < size)) return undefined;
  if (ways.size !== size || kept < size) {
    const does = choosesFrom(ways.size > size ? ways.size : kept, mark);
    const unsure = !isNumber && (kept >= 2 * size || kept * 2 <= size);
    return { does, unsure };
  }
  const shares = [...ways.values()].map((count) => percent(count / kept));
  return {
    does: `is loaded: its ${size} values have the shares ${shares.join(", ")}`,
  };
}
