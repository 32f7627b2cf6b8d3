/**
 * Takes a close look at one shown mark: finds the choices behind it, and says
 * what is wrong if none will do.
 *
 * @module
 */

import { FINEST, sizeOf } from "../../transcript/run.ts";
import type { Mark } from "../../transcript/transcript.ts";
import type { Choice } from "../choices.ts";
import { outcomeIn } from "../grid.ts";
import { MarkGauge, type Measured } from "../mark_gauge.ts";
import { Gauge, type Reader } from "../measure.ts";
import { tally, waysOf } from "../fairness.ts";
import { sortedHandAt } from "../sorted.ts";
import type { MarkSpot } from "../target.ts";
import { doubt, drawAt, flawed, type MarkFault, NO_CALL } from "./fault.ts";
import type { Ownership } from "./ownership.ts";

/** How many of the choices that change a value are measured for it. */
const MAX_CANDIDATES = 12;

/** Gives a mark its choices, or gives its fault. */
export async function examine(
  proof: Ownership,
  located: MarkSpot,
): Promise<MarkFault | undefined> {
  if (proof.trusting && takeKnownParts(proof, located)) return undefined;

  const { pairing, base } = proof;
  const hand = located.words
    ? []
    : await sortedHandAt(pairing.rerunner, base, located.spot);
  const gauge = new MarkGauge(pairing, base, located, hand.length > 0);
  const believed = proof.beliefAbout(located.mark).filter(proof.isFree);
  const isOther = (choice: Choice): boolean =>
    proof.isFree(choice) && !believed.includes(choice);
  const found: Measured[] = [];
  for await (const choice of candidates(gauge, isOther, believed)) {
    const measured = await asBefore(proof, located, choice) ??
      await gauge.measure(choice);
    if (!measured) continue;
    if (!measured.flaw) return void proof.take(located, [measured]);
    // A table that depends on the deal is no use elsewhere, and is not kept.
    if (await isDealt(proof, located, measured)) {
      return void proof.owners.set(choice, located);
    }
    found.push(measured);
  }
  if (areParts(found, located)) return void proof.take(located, found);
  if (found.length > 0) return unfairFault(proof, located, found);
  if (gauge.derails) return void proof.unseen.push(located.mark);
  return await ownerlessFault(proof, gauge);
}

/** Yields some choices, and then those that change a mark's value, the latest first. */
async function* candidates(
  gauge: MarkGauge,
  isWanted: (choice: Choice) => boolean,
  first: readonly Choice[] = [],
): AsyncGenerator<Choice> {
  yield* first;
  const choices = gauge.base.before(gauge.located.spot).filter(isWanted);
  let count = 0;
  for await (const choice of gauge.movers(choices.reverse(), 8)) {
    yield choice;
    if (++count === MAX_CANDIDATES) return;
  }
}

/** Gives a call's fair table, if one more run bears it out for this choice. */
async function asBefore(
  proof: Ownership,
  located: MarkSpot,
  choice: Choice,
): Promise<Measured | undefined> {
  const known = proof.measured(located, choice);
  if (!known) return undefined;
  const cell = known.table.othersThan(choice).at(-1)!;
  const followed = await proof.trial([{ ...known, located, cell }]);
  return followed.has(located) ? known : undefined;
}

/** Blames the choices that change a mark, none of which is fair. */
function unfairFault(
  proof: Ownership,
  located: MarkSpot,
  found: Measured[],
): MarkFault | undefined {
  const { mark } = located;
  // Any place of a deck changes any other a little, by swapping with it.
  if (found.every(({ choice }) => choice.deck)) {
    found.sort((a, b) => b.table.ways.length - a.table.ways.length).splice(1);
  }
  const [{ choice, flaw, table }] = found;
  if (found.length > 1 && !table.isOfHand) {
    // What one of them gives alone says nothing of whether the value is fair.
    const does =
      `is one of ${found.length} that make this value, and the checker cannot follow how they are combined`;
    return flawed(mark, choice, { does, unsure: true });
  }
  if (proof.pairing.profile.excused.has(choice.site)) {
    return void proof.take(located, [found[0]]);
  }
  // One draw that changes several of a hand cannot be followed through it.
  const isLost = table.isOfHand && table.isPatchy;
  const unsure = flaw!.unsure || isLost || mayBeSecret(proof, mark, found[0]);
  return flawed(mark, choice, { ...flaw!, unsure }, table);
}

/** A secret may limit a later draw, as the car does the door that is opened. */
function mayBeSecret(
  proof: Ownership,
  mark: Mark,
  { choice, flaw }: Measured,
): boolean {
  const isOtherSize = choice.count !== sizeOf(mark) && !flaw!.isForeign;
  return proof.pairing.target.transcript.marks.some((other) => {
    const fits = isOtherSize && choice.count === sizeOf(other);
    // One that is told later is tagged there.
    if (!other.hidden) {
      return fits && other.line > mark.line && choice.stretch < mark.stretch;
    }
    if (other.stretch >= mark.stretch) return fits && other.line < mark.line;
    return fits || isOtherSize && choice.stretch === other.stretch ||
      proof.beliefAbout(other).includes(choice);
  });
}

/** Explains a mark that no free choice changes: it shares another's, or has none. */
async function ownerlessFault(
  proof: Ownership,
  gauge: MarkGauge,
): Promise<MarkFault | undefined> {
  const { base, located, located: { mark, spot } } = gauge;
  const text = base.page.textAt(spot);
  let isDoubtful = false;
  for await (const choice of candidates(gauge, (each) => !proof.isFree(each))) {
    const other = proof.owners.get(choice)!;
    const joint = await jointValues(proof, choice, other, located);
    if (joint === sizeOf(mark) * sizeOf(other.mark)) return undefined;
    if (joint < 2) continue;
    // A draw that can end a round moves every later value, and may have been taken for one's own.
    if (other.mark.line > mark.line) {
      proof.owners.delete(choice);
      return await examine(proof, located) ?? await examine(proof, other);
    }
    if (proof.pairing.profile.excused.has(choice.site)) return undefined;
    if (choice.deck?.isHandWritten) {
      return doubt(mark, "its shuffle could not be followed.");
    }
    // In a sorted hand every die moves the rest, so only a like one can be a copy.
    if (gauge.isInHand && base.page.textAt(other.spot) !== text) {
      isDoubtful = true;
      continue;
    }
    const { line } = other.mark;
    const where = line === mark.line ? "in this line" : `(line ${line})`;
    const cause = drawAt(choice) +
      ` is shown twice: here, and for an earlier value ${where}. Each needs a draw of its own.`;
    return { mark, kind: "draws-left-over", cause, site: choice.site };
  }
  if (isDoubtful && base.before(spot).some(proof.isFree)) {
    return doubt(mark, "no draw was found for this one of a sorted hand.");
  }
  if (base.run.draws.length === 0) return doubt(mark, NO_CALL);
  const cause =
    `This should be drawn at random, but it is ${text} whatever the program's random calls give. Was it drawn, and is it shown in the right place?`;
  return { mark, kind: "draws-left-over", cause };
}

/** Says whether the values that a draw lacks are just those dealt before it. */
async function isDealt(
  { base, owners, pairing: { rerunner, profile, target } }: Ownership,
  { mark, spot, words = [] }: MarkSpot,
  { choice, table, flaw }: Measured,
): Promise<boolean> {
  const dealt = [...owners].filter(([, other]) =>
    other.mark.line <= mark.line && profile.areAlike(other.mark, mark)
  );
  const texts = dealt.map(([, other]) => base.page.textAt(other.spot));
  // A card that is hidden, or shown later, may have been dealt first. A sorted hand
  // moves with any draw, and so does whatever follows one that is thrown away.
  const isSteady = !table.isOfHand && table.shown.length === table.grid.cells;
  const unseen = target.transcript.marks.filter((other) =>
    isSteady && profile.areAlike(other, mark) && other !== mark &&
    (other.hidden || other.stretch === mark.stretch) &&
    !dealt.some(([, each]) => each.mark === other)
  );
  const due = tally(words);
  const isShort = due.size < words.length
    ? table.grid.cells < sizeOf(mark) &&
      [...tally(table.shown.map(([, text]) => text))].every(([text, count]) =>
        count <= (due.get(text) ?? 0)
      )
    : flaw!.lacks &&
      flaw!.lacks.filter((text) => !texts.includes(text)).length <=
        unseen.length;
  const before = base.choices[base.choices.indexOf(choice) - 1];
  const [earlier = before] = dealt[texts.indexOf(flaw!.lacks?.[0]!)] ??
    (flaw!.lacks ? [] : dealt[0] ?? []);
  if (!isShort || !earlier) return false;

  // Unlike a range that is short, it gains a value if that is not dealt first.
  for (const index of [0, earlier.count - 1]) {
    for (const [cell, text] of [table.shown[0], table.shown.at(-1)!]) {
      const { page } = await rerunner.vary(base, [
        [earlier, { index, count: earlier.count }],
        [choice, outcomeIn(table.grid, cell)],
      ], spot.stretch);
      const now = page.read(base.page, spot, mark.words && words)?.text;
      if (now !== undefined && now !== text) return true;
    }
  }
  return false;
}

/** Counts the pairs of values that one choice gives two marks, as a card does. */
async function jointValues(
  { base, pairing: { rerunner } }: Ownership,
  choice: Choice,
  first: MarkSpot,
  second: MarkSpot,
): Promise<number> {
  const gauge = new Gauge(rerunner, base, choice, second.spot.stretch);
  const read: Reader = ({ page }) => {
    const [a, b] = [first, second].map(({ spot, words }) =>
      page.read(base.page, spot, words)
    );
    return b && (b.sure || second.words)
      ? { text: [a?.text, b.text].join("\n"), sure: true }
      : undefined;
  };
  const grid = await gauge.grid(read, [
    sizeOf(first.mark) * sizeOf(second.mark),
  ]);
  return grid ? (await gauge.table(grid, read, true)).ways.length : 0;
}

/** Takes the solution's word for the parts of a value, if its tables bear it out. */
function takeKnownParts(proof: Ownership, located: MarkSpot): boolean {
  const feeds = proof.solution.feeds.get(located.mark) ?? [];
  const parts = feeds.flatMap(({ address, table }) => {
    const choice = proof.base.at(address);
    const fits = table && choice && proof.isFree(choice) &&
      [table.grid.count, FINEST].includes(choice.count);
    return fits ? [{ choice, table }] : [];
  });
  if (!areParts(parts, located)) return false;
  for (const { choice } of parts) proof.owners.set(choice, located);
  return true;
}

/** Says whether each of several choices makes its own part of a mark's value. */
function areParts(
  parts: readonly Measured[],
  { mark, words }: MarkSpot,
): boolean {
  const tables = parts.map(({ table }) => table);
  return parts.length > 1 && waysOf(tables, mark, words) === sizeOf(mark);
}
