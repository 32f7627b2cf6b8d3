/**
 * Proves that each shown mark has a draw of its own, with the marked values in
 * fair shares. Most are settled together in a run or two, by the tables that are
 * known. The rest are examined one by one.
 *
 * @module
 */

import { sizeOf } from "../../transcript/run.ts";
import { finestGrid } from "../grid.ts";
import { feeders } from "../influence.ts";
import { flawOf } from "../fairness.ts";
import { type Effect, Table } from "../table.ts";
import type { MarkSpot } from "../target.ts";
import { examine } from "./examine.ts";
import type { MarkFault } from "./fault.ts";
import type { Forecast, Ownership } from "./ownership.ts";

/** A mark, and the choice that is thought to feed it. */
type Belief = Omit<Forecast, "cell">;

export async function shownFault(
  proof: Ownership,
  marks: readonly MarkSpot[],
): Promise<MarkFault | undefined> {
  noteTables(proof, marks);
  let left = await unsettled(proof, marks);
  if (left.length > 0 && await believeAnew(proof, left, "by values")) {
    left = await unsettled(proof, left);
  }
  for (let isFirst = true; left.length > 0; isFirst = false) {
    const fault = await examine(proof, left[0]);
    if (fault) return fault;
    left = left.slice(1);
    // A guess that passed by luck is most often wrong about its neighbours too.
    const areLost = isFirst && !proof.base.choices.some(({ deck }) => deck) &&
      left.filter((located) => !believed(proof, located)).length >= 3;
    if (areLost) await believeAnew(proof, left, "by halves");
    left = await unsettled(proof, left);
  }
  return undefined;
}

/**
 * Finds a mark, no later than the difference, that a call known to be bad feeds.
 * One bad die fails most of a suite, and finding it afresh takes a hundred runs.
 */
export async function recurringFault(
  proof: Ownership,
): Promise<MarkFault | undefined> {
  const { base, pairing: { target, profile } } = proof;
  if (profile.bad.size === 0) return undefined;
  for (const located of target.locate(base)) {
    const { mark, spot } = located;
    if (mark.line > target.progressOf(base).lineNumber) break;
    const [choice] = proof.beliefAbout(mark);
    if (!choice || profile.excused.has(choice.site)) continue;
    const bad = profile.bad.get(profile.nameOf(choice, mark));
    if (bad?.table.textFor(choice) !== base.page.textAt(spot)) continue;

    // One line of code may serve several draws, so both ends must act as before.
    const { table, cause } = bad;
    for (const [cell] of [table.shown[0], table.shown.at(-1)!]) {
      const forecast = { located, choice, table, cell };
      if ((await proof.trial([forecast])).size === 0) return undefined;
    }
    return { mark, kind: "wrong-range", cause, site: choice.site };
  }
  return undefined;
}

/** A long run may show every outcome of a call, and so measure it for nothing. */
function noteTables(proof: Ownership, marks: readonly MarkSpot[]): void {
  const { base, pairing: { profile } } = proof;
  const seen = new Map<string, Map<number, Effect>>();
  for (const { mark, spot, words } of marks) {
    const [choice] = proof.beliefAbout(mark);
    if (choice?.count !== sizeOf(mark) || choice.deck) continue;
    const name = profile.nameOf(choice, mark);
    if (profile.tables.has(name)) continue;
    const effects = seen.get(name) ?? new Map<number, Effect>();
    effects.set(choice.index, { text: base.page.textAt(spot), sure: true });
    seen.set(name, effects);
    if (effects.size < choice.count) continue;
    const table = new Table(finestGrid(choice), effects);
    const isFair = table.ways.length > 1 && !flawOf(table, mark, words);
    profile.keep(choice, mark, table, isFair);
  }
}

/** Looks for the choices behind many marks at once. By values, only fair calls are tried. */
async function believeAnew(
  proof: Ownership,
  marks: readonly MarkSpot[],
  how: "by values" | "by halves",
): Promise<boolean> {
  const { base, pairing: { rerunner, profile } } = proof;
  const free = base.before(marks.at(-1)!.spot).filter(proof.isFree);
  const fair = free.filter((choice) =>
    profile.fairTable(choice, marks[0].mark)
  );
  const found = how === "by halves"
    ? await feeders(rerunner, base, free, marks)
    : await feeders(rerunner, base, fair, marks, profile.likelyTable);
  for (const [{ mark }, choice] of found) proof.seen.set(mark, choice);
  return found.size > 0;
}

/** Settles the marks whose choices do as their tables say, and gives the rest. */
async function unsettled(
  proof: Ownership,
  marks: readonly MarkSpot[],
): Promise<MarkSpot[]> {
  const { proved } = proof.pairing.profile;
  const nameOf = ({ located, choice }: Belief): string =>
    proof.nameOf(located, choice);
  const isTrusted = (belief: Belief): boolean =>
    proof.trusting && proved.has(nameOf(belief));
  const beliefs = marks.flatMap((located) => believed(proof, located) ?? []);
  const untried = beliefs.filter((belief) => !isTrusted(belief));
  // On trust, one mark stands for all that are in a like place.
  const tried = proof.trusting
    ? [...Map.groupBy(untried, nameOf).values()].map(([first]) => first)
    : untried;
  const confirmed = await confirm(proof, tried);
  for (const belief of tried) {
    if (confirmed.has(belief.located)) proved.add(nameOf(belief));
  }

  const left = new Set(marks);
  const isRight = !proof.pairing.target.progressOf(proof.base).difference;
  for (const belief of beliefs) {
    const isProved = confirmed.has(belief.located) || isTrusted(belief);
    if (!isProved || !proof.isFree(belief.choice)) continue;
    const { located, choice } = belief;
    // A belief that had to be mended in a right run will serve in like places.
    if (isRight && proof.seen.has(located.mark)) proof.take(located, [belief]);
    proof.owners.set(choice, located);
    left.delete(located);
  }
  // The changes that were made for others may have kept the next from showing.
  const [next] = left;
  return next && confirmed.size > 0 && believed(proof, next)
    ? await unsettled(proof, [...left])
    : [...left];
}

/** Gives the choice thought to feed a mark, if a fair table bears that out. */
function believed(proof: Ownership, located: MarkSpot): Belief | undefined {
  const [choice, second] = proof.beliefAbout(located.mark);
  if (!choice || second || !proof.isFree(choice)) return undefined;
  const measured = proof.measured(located, choice);
  return measured && { ...measured, located };
}

/** Changes many choices in one run, and sees which marks follow their own. */
async function confirm(
  proof: Ownership,
  beliefs: readonly Belief[],
): Promise<Set<MarkSpot>> {
  // Each is moved `step` cells further from the top than the one before.
  const movedDown = (step: number): Forecast[] =>
    beliefs.map((belief, n) => {
      const cells = belief.table.othersThan(belief.choice);
      return { ...belief, cell: cells.at(-1 - n * step % cells.length)! };
    });
  const followed = await proof.trial(movedDown(1));
  // Two calls on one line share a table, and only the top shows one that is short.
  const isOpen = beliefs.some(({ choice }) => typeof choice.asked === "string");
  return isOpen
    ? followed.intersection(await proof.trial(movedDown(0)))
    : followed;
}
