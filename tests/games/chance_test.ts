import assert from "node:assert/strict";
import { ScriptedChance, SeededChance } from "../../mod.ts";

// The expected values were printed by java.util.Random on JDK 17.
Deno.test("seeded chance draws what Java does", () => {
  const draws = (seed: bigint, count: number) => {
    const chance = new SeededChance(seed);
    return Array.from({ length: 4 }, () => chance.draw(0, count - 1));
  };
  assert.deepEqual(draws(42n, 6), [2, 3, 0, 2]);
  assert.deepEqual(draws(-1n, 16), [4, 7, 0, 8]);
  assert.deepEqual(draws(-9223372036854775808n, 90000), [
    51360,
    85948,
    38029,
    86447,
  ]);
  assert.deepEqual(draws(7n, 1073741825), [
    20678044,
    747989380,
    1053566254,
    755731200,
  ]);
});

Deno.test("seeded chance refuses a range with nothing or too much in it", () => {
  for (const high of [0, 1.5, 2 ** 31]) {
    assert.throws(() => new SeededChance().draw(1, high), RangeError);
  }
});

Deno.test("scripted values come first, whatever is seeded or skipped", () => {
  const chance = new ScriptedChance([6]);
  chance.seed(11223344n);
  chance.skip(1, 6);
  assert.equal(chance.draw(1, 6), 6);
  // That seed goes on 2 4 5, as in the first sample run of Horses.
  assert.equal(chance.draw(1, 6), 2);
  chance.skip(1, 6);
  assert.equal(chance.draw(1, 6), 5);
});

Deno.test("a scripted value must fit the draw", () => {
  for (const value of [0, 7]) {
    assert.throws(() => new ScriptedChance([value]).draw(1, 6), /from 1 to 6/);
  }
});
