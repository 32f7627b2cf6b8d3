// Every possible throw, against facts that follow from counting.

import assert from "node:assert/strict";
import { beats, scoreOf } from "../../games/horses/horses_player.ts";
import {
  type CardRules,
  CRAG,
  HorsesPlayer,
  ScoreCard,
  ScriptedChance,
  SelectableDice,
  YACHT,
} from "../../mod.ts";

function allThrows(dice: number): number[][] {
  if (dice === 0) return [[]];
  return allThrows(dice - 1).flatMap((rest) =>
    [1, 2, 3, 4, 5, 6].map((face) => [...rest, face])
  );
}

/** Each entry's [throws that score, most points, points over all throws]. */
function census({ dice, entries }: CardRules) {
  return entries.map(({ score }) => {
    const points = allThrows(dice).map(score);
    const total = points.reduce((a, b) => a + b);
    return [points.filter(Boolean).length, Math.max(...points), total];
  });
}

Deno.test("Crag's entries over all 216 throws", () => {
  assert.deepEqual(census(CRAG), [
    // 6³ - 5³ throws show a given face, 3 × 36 times in all.
    ...[1, 2, 3, 4, 5, 6].map((face) => [91, 3 * face, 108 * face]),
    ...Array(4).fill([6, 20, 6 * 20]), // 3! orders of each straight
    [6, 25, 6 * 25],
    [12, 26, 12 * 26], // 2 5 6 and 3 4 6, six orders each
    [9, 50, 9 * 50], // 1 6 6, 3 5 5 and 4 4 5, three orders each
  ]);
});

Deno.test("Yacht's entries over all 7,776 throws", () => {
  assert.deepEqual(census(YACHT), [
    // 6⁵ - 5⁵ throws show a given face, 5 × 6⁴ times in all.
    ...[1, 2, 3, 4, 5, 6].map((face) => [4651, 5 * face, 6480 * face]),
    [120, 15, 120 * 15], // 5! orders
    [120, 20, 120 * 20],
    [300, 28, 300 * 17.5], // 6 × 5 faces, 10 orders; the mean face is 3.5
    [156, 24, 156 * 14], // 6 × 5 × 5 with an odd one, and 6 Yachts
    [7776, 30, 7776 * 17.5],
    [6, 50, 6 * 50],
  ]);
});

Deno.test("the order of the dice never matters", () => {
  for (const { dice, entries } of [CRAG, YACHT]) {
    for (const faces of allThrows(dice)) {
      for (const { score } of entries) {
        assert.equal(score(faces), score(faces.toSorted()));
      }
    }
  }
});

Deno.test("a Horses roll scores the best that its wild dice could make", () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (const faces of allThrows(5)) {
    const score = scoreOf(faces);
    const options = [2, 3, 4, 5, 6].map((pips) =>
      10 * faces.filter((face) => face === pips || face === 1).length + pips
    );
    assert.equal(10 * score.count + score.pips, Math.max(...options));
    assert.ok(!beats(score, score));
    counts[score.count]++;
  }
  assert.equal(counts[1], 120); // Only 2 3 4 5 6 has no pair.
  assert.equal(counts[5], 5 * 31 + 1); // A face and 1s, or nothing but 1s.
});

Deno.test("a card refuses an entry that is used or is not on it", () => {
  const card = new ScoreCard(CRAG);
  card.record(13, [1, 2, 3]);
  for (const entry of [0, 13, 14]) {
    assert.throws(() => card.record(entry, [6, 6, 1]), /is not open/);
  }
  assert.equal(card.total(), 0);
});

Deno.test("a Horses player has the handout's members", () => {
  const [nobody, north] = [new HorsesPlayer(), new HorsesPlayer("North")];
  const facts = (
    player: HorsesPlayer,
  ) => [
    player.getName(),
    player.stillInGame(),
    player.getCount(),
    player.getPips(),
  ];
  assert.deepEqual(facts(nobody), ["", true, 0, 0]);
  assert.deepEqual(facts(north), ["North", true, 0, 0]);
  assert.ok(north.hasSameScore(nobody));

  const dice = new SelectableDice(new ScriptedChance([5, 6, 3, 5, 1]));
  dice.roll();
  north.scoreIt(dice);
  north.removeFromGame();
  assert.deepEqual(facts(north), ["North", false, 3, 5]);
  assert.ok(north.hasBetterScore(nobody) && !nobody.hasBetterScore(north));
  assert.equal(HorsesPlayer.OFFSET, 1);
});
