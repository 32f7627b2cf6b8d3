/**
 * Proves that each shown mark has a draw of its own, with the marked values in
 * fair shares.
 *
 * @module
 */

import { sizeOf } from "../transcript/run.ts";
import { examine } from "./examine.ts";
import type { DrawFault } from "./fault.ts";
import { finestGrid, outcomeIn } from "./grid.ts";
import { feeders } from "./influence.ts";
import type { Measured, Ownership } from "./ownership.ts";
import { type Effect, Table } from "./table.ts";
import type { Located } from "./target.ts";

export async function shownFault(
  proof: Ownership,
  marks: readonly Located[],
): Promise<DrawFault | undefined> {
  const { proved } = proof.pairing.profile;
  noteTables(proof, marks);
  let left = marks;
  let [hasGlanced, isRegrouped] = [false, false];
  while (left.length > 0) {
    const likely = new Map<Located, Measured>();
    for (const located of left) {
      const measured = believed(proof, located);
      if (measured) likely.set(located, measured);
    }
    const confirmed = await confirm(proof, likely);
    for (const [located, { choice }] of likely) {
      const isProved = confirmed.has(located) ||
        proof.trusting && proved.has(proof.nameOf(located, choice));
      if (isProved && !proof.owners.has(choice.key)) {
        proof.owners.set(choice.key, located);
      } else likely.delete(located);
    }
    left = left.filter((located) => !likely.has(located));
    // One close look often settles many more, such as all from the same call.
    if (left.length === 0 || confirmed.size > 0 && believed(proof, left[0])) {
      continue;
    }
    if (!hasGlanced) {
      hasGlanced = true;
      if (await glance(proof, left)) continue;
    }
    const fault = await examine(proof, left[0]);
    if (fault) return fault;
    left = left.slice(1);
    // A guess that passed by luck is most often wrong about its neighbours too.
    if (!isRegrouped) await regroup(proof, left);
    isRegrouped = true;
  }
  return undefined;
}

/** Looks among the calls that are known to be fair for better beliefs. */
async function glance(
  { base, owners, pairing, seen }: Ownership,
  marks: readonly Located[],
): Promise<boolean> {
  const free = base.choices.filter((choice) =>
    !owners.has(choice.key) && pairing.profile.fairTable(choice, marks[0].mark)
  );
  const found = await feeders(
    pairing.rerunner,
    base,
    free,
    marks,
    (choice, { mark }) => pairing.profile.likelyTable(choice, mark),
  );
  for (const [{ mark }, choice] of found) seen.set(mark, choice);
  return found.size > 0;
}

/** Finds the choices behind many marks at once, where several have none. */
async function regroup(
  proof: Ownership,
  marks: readonly Located[],
): Promise<void> {
  const { base, owners, pairing: { rerunner } } = proof;
  const lost = marks.filter((located) => !believed(proof, located));
  if (lost.length < 3 || base.choices.some(({ deck }) => deck)) return;
  const free = base.before(marks.at(-1)!.spot).filter(({ key }) =>
    !owners.has(key)
  );
  for (const [{ mark }, choice] of await feeders(rerunner, base, free, marks)) {
    proof.seen.set(mark, choice);
  }
}

/** A long run may show every outcome of a call, and so measure it for nothing. */
function noteTables(proof: Ownership, marks: readonly Located[]): void {
  const { profile } = proof.pairing;
  const seen = new Map<string, Map<number, Effect>>();
  for (const { mark, spot } of marks) {
    const [choice] = proof.beliefAbout(mark);
    const name = choice?.count === sizeOf(mark) && !choice.deck &&
      profile.nameOf(choice, mark);
    if (!name || profile.tables.has(name)) continue;
    const effects = seen.get(name) ?? new Map();
    seen.set(
      name,
      effects.set(choice.index, {
        text: proof.base.page.textAt(spot),
        sure: true,
      }),
    );
    if (effects.size === choice.count) {
      profile.tables.set(name, new Table(finestGrid(choice), effects));
    }
  }
}

/** Gives the choice thought to feed a mark, if a fair table bears that out. */
function believed(proof: Ownership, located: Located): Measured | undefined {
  const [choice, second] = proof.beliefAbout(located.mark);
  return choice && !second && !proof.owners.has(choice.key)
    ? proof.measured(located, choice)
    : undefined;
}

/** Changes many choices in one run, and sees which marks follow their own. */
async function confirm(
  proof: Ownership,
  likely: ReadonlyMap<Located, Measured>,
): Promise<Set<Located>> {
  const { rerunner, profile } = proof.pairing;
  const names = new Set<string>();
  const tested = [...likely].filter(([located, { choice }]) => {
    const name = proof.nameOf(located, choice);
    return !proof.trusting ||
      !profile.proved.has(name) && !names.has(name) && names.add(name);
  });
  const confirmed = new Set(tested.map(([located]) => located));
  // Two calls on one line share a table, and only the top shows one that is short.
  const isOpen = tested.some(([, { choice }]) =>
    typeof choice.asked === "string"
  );
  for (
    const toTop of tested.length === 0 ? [] : isOpen ? [false, true] : [false]
  ) {
    const cells = tested.map(([, { choice, table }], n) => {
      const others = table.shown.filter(([cell, text]) =>
        text !== table.textFor(choice) && table.effects.get(cell)!.sure
      );
      return (toTop ? others.at(-1) : others[n % others.length]) ??
        table.shown[0];
    });
    const trace = await rerunner.vary(
      proof.base,
      tested.map((
        [, { choice, table }],
        n,
      ) => [choice, outcomeIn(table.grid, cells[n][0])]),
      tested.at(-1)![0].spot.stretch,
    );
    for (const [n, [located, { table }]] of tested.entries()) {
      const follows =
        proof.readerFor(located, table)(trace)?.text === cells[n][1];
      if (!follows) confirmed.delete(located);
    }
  }
  for (const located of confirmed) {
    profile.proved.add(proof.nameOf(located, likely.get(located)!.choice));
  }
  return confirmed;
}
