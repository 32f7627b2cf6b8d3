// The values come from other programs, or are worked out by hand beside them.

import assert from "node:assert/strict";
import { movesToGo } from "../../games/extras/calculator21/coach.ts";
import { shortestWin } from "../../games/extras/elimination/coach.ts";
import { SCORES, tableFor } from "../../games/extras/horses/solver.ts";
import { applyStep, parseStep } from "../../games/elimination.ts";
import { mostAlike, sum } from "../../games/faces.ts";
import { CardSolver } from "../../lib/solver/card_solver.ts";
import { type CardRules, CRAG, type Entry, Refusal, YACHT } from "../../mod.ts";

function worth(rules: CardRules, changes: Record<string, Entry["score"]> = {}) {
  const entries = rules.entries.map(({ name, score }) => ({
    name,
    score: changes[name] ?? score,
  }));
  const solver = new CardSolver({ ...rules, entries });
  return solver.worthOf(solver.allOpen).toFixed(6);
}

Deno.test("Crag and Yacht have their known values", () => {
  assert.equal(worth(CRAG), "147.406114");
  assert.equal(worth(YACHT), "151.658157");
});

Deno.test("other rule books get the values that Ya-Ge-zy gives", () => {
  assert.equal(
    worth(CRAG, { Thirteen: (faces) => sum(faces) === 13 ? 26 : 0 }),
    "149.847593",
  );
  const [little, big, house] = YACHT.entries.slice(6).map(({ score }) => score);
  assert.equal(
    worth(YACHT, {
      "Little Straight": (faces) => little(faces) && 30,
      "Big Straight": (faces) => big(faces) && 30,
      "Full House": (faces) =>
        mostAlike(faces) === 5 ? sum(faces) : house(faces),
    }),
    "166.988118",
  );
});

Deno.test("any number of dice and rethrows, and a penalty", () => {
  // One die is worth 3.5, then 4.25 with a rethrow, then 14/3 with two.
  const entries = [{ name: "Sum", score: sum }];
  assert.equal(worth({ ...CRAG, dice: 2, rethrows: 0, entries }), "7.000000");
  assert.equal(worth({ ...CRAG, dice: 6, rethrows: 2, entries }), "28.000000");
  // Keep a 3 or less: (1 + 2 + 3 + 3 × 3.5) / 6.
  const oneDie = { ...CRAG, dice: 1, entries };
  assert.equal(worth(oneDie, { Sum: (faces) => -sum(faces) }), "-2.750000");
});

Deno.test("following a round forwards agrees with solving it backwards", () => {
  const solver = new CardSolver(YACHT);
  for (const open of [0b1, 0b100101101001, solver.allOpen]) {
    let [all, mean] = [0, 0];
    solver.forEachEnding(open, (rest, points, chance) => {
      all += chance;
      mean += chance * (points + solver.worthOf(rest));
    });
    assert.equal(all.toFixed(9), "1.000000000");
    assert.equal(mean.toFixed(9), solver.worthOf(open).toFixed(9));
  }
});

Deno.test("Elimination: 14,101 values take three steps and the rest four", () => {
  const counts = [0, 0, 0, 0, 0];
  for (let start = 10000; start <= 99999; start++) {
    const win = shortestWin(start, 4)!;
    const end = win.reduce((value, { operator, operand }) => {
      const step = parseStep(operator + operand, value);
      return step instanceof Refusal ? NaN : applyStep(value, step);
    }, start);
    assert.ok(end === 0);
    counts[win.length]++;
  }
  assert.deepEqual(counts, [0, 0, 0, 14101, 75899]);
});

Deno.test("Calculator 21 has its known value, however far out it is solved", () => {
  assert.equal(movesToGo(0).toFixed(6), "7.049084");
  // Far away, a move is the larger of two dice: 161/36 on average.
  const perPoint = (movesToGo(-150) - movesToGo(-140)) / 10;
  assert.equal(perPoint.toFixed(6), (36 / 161).toFixed(6));
  assert.equal(movesToGo(42).toFixed(6), "7.049084");
});

Deno.test("Horses has its known chances of losing", () => {
  const losing = (players: number) =>
    tableFor(players).losing.map((p) => p.toFixed(6).slice(1)).join(" ");
  assert.equal(SCORES.length, 21);
  assert.equal(losing(2), ".399380 .600620");
  assert.equal(losing(3), ".223042 .329119 .447840");
  assert.equal(losing(5), ".101737 .144217 .193926 .249909 .310210");
  assert.equal(sum(tableFor(10).losing).toFixed(9), "1.000000000");
});
