// When a run is stopped, with the times made up.

import assert from "node:assert/strict";
import { Timekeeper } from "../../lib/programs/timekeeper.ts";

/** Plays a run, with a limit of 5 s, that looks at the clock 4 times a second. */
function play(
  keeper: Timekeeper,
  placeAt: (clock: number) => string,
  { lasts = Infinity, share = 1 } = {},
) {
  const referee = keeper.referee(5);
  for (let clock = 0; clock < lasts; clock += 0.25) {
    const ending = referee(placeAt(clock), { clock, processor: clock * share });
    if (ending) return `${ending.kind} at ${clock}`;
  }
  return "ended";
}

const menu = () => "menu";

Deno.test("work counts against the limit, and the clock only behind it", () => {
  const at = (share: number) => play(new Timekeeper(), menu, { share });
  assert.deepEqual([1, 0.25, 0.1].map(at), [
    "limit at 5",
    "limit at 20",
    "unsupported at 30",
  ]);
});

Deno.test("a third run that sticks in one place is cut short", () => {
  for (
    const [share, full, short] of [
      [1, "limit at 5", "limit at 0.25"],
      [0, "unsupported at 30", "unsupported at 1.5"],
    ] as const
  ) {
    const keeper = new Timekeeper();
    assert.deepEqual(
      [menu, menu, menu, () => "game"].map((at) => play(keeper, at, { share })),
      [full, full, short, full],
    );
  }
});

Deno.test("a run that only waits where others looped is not cut short", () => {
  const keeper = new Timekeeper();
  play(keeper, menu);
  play(keeper, menu);
  assert.equal(play(keeper, menu, { share: 0, lasts: 20 }), "ended");
});

Deno.test("a program that is slow is not taken for stuck", () => {
  const once = new Timekeeper();
  assert.deepEqual(
    [3, 9, 9, 4].map((lasts) => play(once, menu, { lasts })),
    ["ended", "limit at 5", "limit at 5", "ended"],
  );
  const throughout = new Timekeeper();
  for (let run = 0; run < 2; run++) {
    play(throughout, (clock) => clock < 4 ? "game" : "menu");
  }
  assert.equal(play(throughout, menu, { lasts: 4 }), "ended");
});

Deno.test("a third flood after one answer is cut short, and no other is", () => {
  const keeper = new Timekeeper();
  const isFlood = (size: number, answer: string) =>
    keeper.isFlood(1000, size, size, () => answer);
  assert.deepEqual(
    [1000, 1001, 51, 1001, 50, 51].map((size) => isFlood(size, "n")),
    [false, true, false, true, false, true],
  );
  assert.equal(isFlood(1000, "y"), false);
});
