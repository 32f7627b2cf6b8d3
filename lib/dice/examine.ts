/**
 * Takes a close look at one shown mark: finds the choices behind it, measures
 * them, and says what is wrong if none will do.
 *
 * @module
 */

import { FINEST, sizeOf } from "../transcript/run.ts";
import type { Mark } from "../transcript/transcript.ts";
import { tableForMark } from "./bands.ts";
import { type Choice, keyOf } from "./choices.ts";
import { doubt, type DrawFault, flawed } from "./fault.ts";
import { finestGrid, outcomeIn } from "./grid.ts";
import { movers } from "./influence.ts";
import { Gauge, type Reader } from "./measure.ts";
import type { Measured, Ownership } from "./ownership.ts";
import {
  drawAt,
  type Flaw,
  flawOf,
  isValueOf,
  tally,
  waysOf,
} from "./shares.ts";
import { sortedHandAt } from "./sorted.ts";
import type { Table } from "./table.ts";
import type { Located } from "./target.ts";
import type { Trace } from "./trace.ts";

/** How many of the choices that change a value are measured for it. */
const MAX_CANDIDATES = 12;

/** Finds and measures the choices behind one mark. */
export async function examine(
  proof: Ownership,
  located: Located,
): Promise<DrawFault | undefined> {
  const { mark, spot } = located;
  if (takeKnownParts(proof, located)) return undefined;

  const { rerunner } = proof.pairing;
  if (
    !located.words &&
    (await sortedHandAt(rerunner, proof.base, spot)).length === 0
  ) proof.jumbled.add(spot);

  const found: Measured[] = [];
  let derails = false;
  for await (const choice of candidates(proof, located, false)) {
    const measured = await measure(proof, located, choice);
    derails ||= measured === "derails";
    if (typeof measured !== "object") continue;
    if (!measured.flaw) return proof.take(located, [measured]);
    if (await isDealt(proof, located, measured)) {
      return proof.take(located, [measured], false);
    }
    found.push(measured);
  }
  if (areParts(found.map(({ table }) => table), located)) {
    return proof.take(located, found);
  }

  // Any place of a deck changes any other a little, by swapping with it.
  const variety = ({ table }: Measured): number =>
    new Set(table.shown.map(([, text]) => text)).size;
  if (found.every(({ choice }) => choice.deck)) {
    found.sort((a, b) => variety(b) - variety(a)).splice(1);
  }
  const isHand = proof.pairing.profile.inHands.has(found[0]?.table);
  if (found.length === 1 || isHand) {
    const [{ choice, flaw, table }] = found;
    if (proof.pairing.profile.excused.has(choice.site)) {
      return proof.take(located, [found[0]]);
    }
    // One draw that changes several of a hand cannot be followed through it.
    const isLost = isHand && table.isPatchy;
    const isSecret = [...proof.solution.feeds].some(([other, [{ address }]]) =>
      other.hidden && other.stretch < mark.stretch &&
      keyOf(address) === choice.key
    );
    return flawed(mark, choice, {
      ...flaw!,
      unsure: flaw!.unsure || isLost || isSecret,
    }, table);
  }
  if (found.length > 1) {
    // What one of them gives alone says nothing of whether the value is fair.
    const does =
      `is one of ${found.length} behind this value, and we cannot follow how they are combined`;
    return flawed(mark, found[0].choice, { does, unsure: true });
  }
  if (derails) return void proof.unseen.push(mark);

  // In a sorted hand every die moves the rest, so only a like one can be a copy.
  let doubtful = false;
  for await (const choice of candidates(proof, located, true)) {
    const other = proof.owners.get(choice.key)!;
    const joint = await jointValues(proof, choice, [other, located]);
    if (joint === sizeOf(mark) * sizeOf(other.mark)) return undefined;
    if (joint < 2) continue;
    // A draw that can end a round moves every later value, and may have been taken for one's own.
    if (other.mark.line > mark.line) {
      proof.owners.delete(choice.key);
      return await examine(proof, located) ?? await examine(proof, other);
    }
    if (proof.pairing.profile.excused.has(choice.site)) return undefined;
    if (choice.deck?.isHandWritten) {
      return doubt(mark, "its shuffle could not be followed.");
    }
    if (
      proof.readers(located).length > 1 &&
      proof.base.page.textAt(other.spot) !== proof.base.page.textAt(spot)
    ) {
      doubtful = true;
      continue;
    }
    const cause = `${
      drawAt(choice)
    } is shown twice: here, and for an earlier value${
      other.mark.line === mark.line
        ? " in this line"
        : ` (line ${other.mark.line})`
    }. Each needs a draw of its own.`;
    return { mark, kind: "draws-left-over", cause, site: choice.site };
  }
  if (
    doubtful &&
    proof.base.before(spot).some(({ key }) => !proof.owners.has(key))
  ) {
    return doubt(mark, "no draw was found for this one of a sorted hand.");
  }
  if (proof.base.run.draws.length === 0) {
    return doubt(
      mark,
      "the program made no random call that can be scripted.",
    );
  }
  const cause = `This should be drawn at random, but it is ${
    proof.base.page.textAt(spot)
  } whatever the program's random calls give. Was it drawn, and is it shown in the right place?`;
  return { mark, kind: "draws-left-over", cause };
}

/** Yields the choices, free or `owned`, that change a mark's value. */
async function* candidates(
  proof: Ownership,
  located: Located,
  owned: boolean,
): AsyncGenerator<Choice> {
  const { mark, spot } = located;
  const base = proof.base;
  const believed = new Set(
    owned
      ? []
      : proof.beliefAbout(mark).filter(({ key }) => !proof.owners.has(key)),
  );
  yield* believed;
  const others = base.before(spot).reverse()
    .filter((choice) =>
      proof.owners.has(choice.key) === owned && !believed.has(choice)
    );
  const readers = proof.readers(located);
  const moved = (trace: Trace): boolean =>
    readers.some((read) => read(trace)?.text !== base.page.textAt(spot));
  let count = 0;
  for await (
    const choice of movers(proof.pairing.rerunner, base, others, moved, {
      ways: 8,
      lastStretch: spot.stretch,
    })
  ) {
    yield choice;
    if (++count === MAX_CANDIDATES) return;
  }
}

async function measure(
  proof: Ownership,
  located: Located,
  choice: Choice,
): Promise<Measured | "derails" | undefined> {
  const { mark, spot, words } = located;
  const gauge = new Gauge(
    proof.pairing.rerunner,
    proof.base,
    choice,
    spot.stretch,
  );
  const readers = proof.readers(located);
  const earlier = proof.measured(located, choice);
  const other = earlier?.table.shown.findLast(([cell, text]) =>
    text !== earlier.table.textFor(choice) &&
    earlier.table.effects.get(cell)!.sure
  );
  if (other) {
    const trace = await gauge.run(outcomeIn(earlier!.table.grid, other[0]));
    if (proof.readerFor(located, earlier!.table)(trace)?.text === other[1]) {
      return earlier;
    }
  }

  let result: Measured | "derails" | undefined;
  for (const read of readers) {
    const inHand = read !== readers[0];
    const grid = await gauge.grid(read, [sizeOf(mark)]) ?? finestGrid(choice);
    const table = await tableForMark(gauge, grid, read, mark);
    const texts = new Set(
      table.shown.flatMap(([cell, text]) =>
        table.effects.get(cell)!.sure || isValueOf(mark, words, text)
          ? [text]
          : []
      ),
    );
    if (texts.size < 2) {
      const goesAstray = table.effects.values().some((
        { text, sure, redrawn },
      ) => !redrawn && (text === undefined || !sure && !texts.has(text)));
      // In a hand, that means only that the choice is behind another die.
      if (inHand && goesAstray) return undefined;
      if (goesAstray) result ??= "derails";
      continue;
    }
    const flaw = flawOf(table, mark, words, othersLike(proof, mark)) ??
      await negativeFlaw(gauge, read, located);
    if (inHand) proof.pairing.profile.inHands.add(table);
    result = { choice, table, flaw };
    if (!flaw) break;
  }
  return result;
}

/** Lists the values of the other marks that are drawn from the same ones. */
function othersLike(proof: Ownership, mark: Mark): string[] {
  const { target, profile } = proof.pairing;
  return target.transcript.marks
    .filter((other) =>
      other !== mark && profile.valuesOf(other) === profile.valuesOf(mark)
    )
    .map((other) => target.textOf(other));
}

/** Java's `nextInt() % 6 + 1` is right until the draw is negative. */
async function negativeFlaw(
  gauge: Gauge,
  read: Reader,
  { mark, words }: Located,
): Promise<Flaw | undefined> {
  if (gauge.choice.asked !== "signed") return undefined;
  const { text, crashed } = await gauge.effectOf({
    index: -1,
    count: sizeOf(mark),
  }, read);
  if (crashed) {
    return { does: "can be negative, and then the program crashes" };
  }
  return text === undefined || isValueOf(mark, words, text)
    ? undefined
    : { does: `can be negative, and then gives ${text}` };
}

/** Says whether the values that a draw lacks are just those dealt before it. */
async function isDealt(
  proof: Ownership,
  located: Located,
  { choice, table, flaw }: Measured,
): Promise<boolean> {
  const { rerunner, profile } = proof.pairing;
  const dealt = [...proof.owners].filter(([, { mark }]) =>
    mark.line <= located.mark.line &&
    profile.valuesOf(mark) === profile.valuesOf(located.mark)
  );
  const textOf = ([, { spot }]: typeof dealt[0]): string =>
    proof.base.page.textAt(spot);
  const counts = tally(dealt.map(textOf));
  const due = tally(located.words ?? []);
  const seen = tally(table.shown.map(([, text]) => text));
  const isShort = due.size < (located.words?.length ?? 0)
    ? table.grid.cells < sizeOf(located.mark) &&
      [...seen].every(([text, count]) => count <= (due.get(text) ?? 0))
    : flaw!.lacks?.every((text) => counts.has(text));
  if (!isShort || dealt.length === 0) return false;

  // Unlike a range that is short, it gains a value if that is not dealt first.
  const [key] = dealt.find((each) => textOf(each) === flaw!.lacks?.[0]) ??
    dealt[0];
  const earlier = proof.base.choices.find((each) => each.key === key)!;
  for (const index of [0, earlier.count - 1]) {
    for (const [cell, text] of [table.shown[0], table.shown.at(-1)!]) {
      const { page } = await rerunner.vary(proof.base, [
        [earlier, { index, count: earlier.count }],
        [choice, outcomeIn(table.grid, cell)],
      ], located.spot.stretch);
      const now = page.read(proof.base.page, located.spot, located.words)
        ?.text;
      if (now !== undefined && now !== text) return true;
    }
  }
  return false;
}

/** Counts the pairs of values that one choice gives two marks, as a card does. */
async function jointValues(
  proof: Ownership,
  choice: Choice,
  pair: readonly Located[],
): Promise<number> {
  const gauge = new Gauge(
    proof.pairing.rerunner,
    proof.base,
    choice,
    pair[1].spot.stretch,
  );
  const read: Reader = ({ page }) => {
    const texts = pair.map(({ spot, words }) =>
      page.read(proof.base.page, spot, words)
    );
    return texts[1]?.sure || texts[1] && pair[1].words
      ? { text: texts.map((each) => each?.text).join("\n"), sure: true }
      : undefined;
  };
  const grid = await gauge.grid(read, [
    sizeOf(pair[0].mark) * sizeOf(pair[1].mark),
  ]);
  const table = grid && await gauge.table(grid, read, true);
  return new Set(table?.shown.map(([, text]) => text)).size;
}

/** Takes the solver's word for the parts of a value, if its tables bear it out. */
function takeKnownParts(proof: Ownership, located: Located): boolean {
  const parts = (proof.solution.feeds.get(located.mark) ?? []).flatMap(
    ({ address, table }) => {
      const choice = proof.base.at(address);
      const fits = table && choice && !proof.owners.has(choice.key) &&
        [table.grid.count, FINEST].includes(choice.count);
      return fits ? [{ choice, table }] : [];
    },
  );
  if (!proof.trusting || !areParts(parts.map(({ table }) => table), located)) {
    return false;
  }
  for (const { choice } of parts) proof.owners.set(choice.key, located);
  return true;
}

/** Says whether each of several tables makes its own part of a mark's value. */
function areParts(tables: readonly Table[], { mark, words }: Located): boolean {
  return tables.length > 1 && waysOf(tables, mark, words) === sizeOf(mark);
}
