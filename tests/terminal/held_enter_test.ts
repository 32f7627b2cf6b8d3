import assert from "node:assert/strict";
import { HeldEnter } from "../../lib/terminal/held_enter.ts";

/** Counts the Enters that get through, of those that come at these milliseconds. */
function count(...times: number[]) {
  const enter = new HeldEnter();
  return [...times.flatMap((at) => enter.press("enter", at)), ...enter.settle()]
    .length;
}

Deno.test("a held Enter is one key, at any usual rate", () => {
  for (const [delay, gap] of [[250, 33], [500, 83], [660, 40]]) {
    const repeats = Array.from({ length: 20 }, (_, n) => delay + n * gap);
    assert.equal(count(0, ...repeats), 1);
    assert.equal(count(0, ...repeats, repeats.at(-1)! + 200), 2);
  }
  // Repeats that pile up while a hint is worked out are still repeats.
  assert.equal(count(0, 500, 533, 566, 566, 566), 1);
});

Deno.test("Enters that are tapped or pasted all count, in their order", () => {
  assert.equal(count(0, 150, 300, 450, 3000), 5);
  assert.equal(count(0, 0, 0, 400, 400), 5);
  const enter = new HeldEnter();
  const keys = ["enter", "enter", "a", "enter"];
  assert.deepEqual(keys.flatMap((key, n) => enter.press(key, n * 30)), keys);
});
