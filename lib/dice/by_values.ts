/**
 * Guesses which choice feeds each mark from the values themselves. A die's face
 * tells more than whether it changed, so one or two runs do for log₂ n.
 *
 * @module
 */

import { sizeOf } from "../transcript/run.ts";
import type { Mark } from "../transcript/transcript.ts";
import type { Choice } from "./choices.ts";
import { cellOf, type Grid, outcomeIn } from "./grid.ts";
import type { ProgramProfile } from "./program_profile.ts";
import type { Pairing } from "./pairing.ts";
import type { Located } from "./target.ts";
import type { Change, Trace } from "./trace.ts";

/** How many of the choices before a mark are looked at. */
const MAX_BEHIND = 40;

const MAX_RUNS = 3;

/** A mark, and the choices that have foretold it in every run, the latest last. */
interface Suspects {
  readonly located: Located;
  like: readonly Choice[];
}

/**
 * Gives each mark the latest choice that foretells its value, up to the first
 * stretch in which that fails. It is a guess, and proof of nothing.
 */
export async function byValues(
  { profile, rerunner }: Pairing,
  base: Trace,
  choices: readonly Choice[],
  marks: readonly Located[],
): Promise<Map<Mark, Choice>> {
  const narrow = (all: readonly Suspects[], trace: Trace): Suspects[] => {
    for (const each of all) {
      const { mark, spot, words } = each.located;
      const text = trace.page.read(base.page, spot, words)?.text;
      each.like = each.like.filter((choice) =>
        text !== undefined && foretold(profile, trace.at(choice), mark) === text
      );
    }
    return until(all, ({ like }) => like.length === 0);
  };

  let end = 0;
  let all = narrow(
    marks.map((located) => {
      while (
        end < choices.length && base.isBefore(choices[end], located.spot)
      ) {
        end++;
      }
      return {
        located,
        like: choices.slice(Math.max(0, end - MAX_BEHIND), end),
      };
    }),
    base,
  );
  const isTied = ({ like }: Suspects): boolean =>
    like.at(-1)!.stretch === like.at(-2)?.stretch;
  for (let run = 0; run < MAX_RUNS && all.length > 0; run++) {
    const { stretch } = all.at(-1)!.located.spot;
    all = narrow(all, await rerunner.vary(base, apart(profile, all), stretch));
    if (!all.some(isTied)) break;
  }
  const taken = new Set<Choice>();
  const isShared = ({ like }: Suspects): boolean =>
    taken.size === taken.add(like.at(-1)!).size;
  return new Map(
    until(all, isShared).map((
      { located, like },
    ) => [located.mark, like.at(-1)!]),
  );
}

/** Keeps the stretches that come before the first failure. */
function until(
  all: readonly Suspects[],
  fails: (each: Suspects) => boolean,
): Suspects[] {
  const end = all.find(fails)?.located.spot.stretch ?? Infinity;
  return all.filter(({ located }) => located.spot.stretch < end);
}

/** Changes every suspect, and neighbours that are alike each in its own way. */
function apart(profile: ProgramProfile, all: readonly Suspects[]): Change[] {
  const steps = new Map<Choice, number>();
  return all.flatMap(({ located: { mark }, like }) =>
    like.flatMap((choice, n): Change[] => {
      if (steps.has(choice)) return [];
      const grid = gridFor(profile, choice, mark);
      const step = (steps.get(like[n - 1]) ?? 0) % (grid.cells - 1) + 1;
      steps.set(choice, step);
      return [[
        choice,
        outcomeIn(grid, (cellOf(grid, choice) + step) % grid.cells),
      ]];
    })
  );
}

function gridFor(profile: ProgramProfile, choice: Choice, mark: Mark): Grid {
  const cells = sizeOf(mark);
  return profile.fairTable(choice, mark)?.grid ?? { count: cells, cells };
}

/** With no table, the lowest outcome is taken to give the lowest value. */
function foretold(
  profile: ProgramProfile,
  choice: Choice | undefined,
  mark: Mark,
): string | undefined {
  if (!choice || choice.deck || sizeOf(mark) < 2) return undefined;
  const table = profile.fairTable(choice, mark);
  if (table) {
    return profile.inHands.has(table) ? undefined : table.textFor(choice);
  }
  const isPlain = choice.count === sizeOf(mark) || choice.asked === "fraction";
  return isPlain && !mark.words
    ? String(mark.low + cellOf(gridFor(profile, choice, mark), choice))
    : undefined;
}
