import assert from "node:assert/strict";
import { loadCoaches } from "../../games/extras/games.ts";
import { adviceText, worthShowing } from "../../lib/coach/advice.ts";
import type { HintFlags } from "../../lib/coach/coach.ts";
import { cli, deno, ROOT, systemTest } from "../support.ts";

const COACHES = await loadCoaches();

function hint(game: string, flags: HintFlags) {
  const coach = COACHES[game];
  return worthShowing(coach.choices(coach.hint.position(flags)))
    .map(({ action, expected }) => `${action}: ${expected.toFixed(6)}`);
}

for (
  const [game, open, dice, rethrows, ...best] of [
    [
      "crag",
      "1 3 5 7 9 11 12 13",
      "2 5 5",
      "1",
      "keep 5 5: 84.732887",
      "keep 5: 79.822160",
    ],
    [
      "crag",
      "1 2 6 7 11 13",
      "3 6 6",
      "0",
      "Sixes: 54.076416",
      "Ones: 47.309656",
    ],
    [
      "yacht",
      "1,4,6,7,8,9,12",
      "2 3 4 4 6",
      "2",
      "keep 4 4: 66.890873",
      "keep 4 4 6: 66.605380",
    ],
    [
      "yacht",
      "1 6 8 10 11 12",
      "2,6,6,6,6",
      "0",
      "Four of a Kind: 81.295898",
      "Sixes: 75.361501",
    ],
  ]
) {
  Deno.test(`the known advice for ${game} with ${dice}`, () => {
    assert.deepEqual(hint(game, { open, dice, rethrows }).slice(0, 2), best);
  });
}

Deno.test("keeping all five ends Yacht's throwing, so it is worth just its score", () => {
  const all = hint("yacht", { dice: "1 1 1 1 1", open: "11" });
  assert.equal(all[0], "keep none: 21.250000"); // Five dice worth 4.25 each.
  assert.equal(all.at(-1), "keep 1 1 1 1 1: 5.000000");
  assert.equal(all.length, 6);
});

Deno.test("Horses stands on 2 2 2 3 4 but rolls on 1 2 2 3 4", () => {
  assert.match(hint("horses", { dice: "2 2 2 3 4" })[0], /^stand on 3 2s/);
  assert.match(hint("horses", { dice: "1 2 2 3 4" })[0], /^keep 1:/);
});

Deno.test("the last seat of Horses wins, ties or loses on its last roll", () => {
  const last = { seat: "2", beat: "3 5s", limit: "1" };
  assert.deepEqual(
    ["6 6 6 2 3", "5 5 1 2 3", "4 4 4 2 3"].map((dice) =>
      hint("horses", { ...last, dice })
    ),
    [["stand on 3 6s: 0.000000"], ["stand on 3 5s: 0.600620"], [
      "stand on 3 4s: 1.000000",
    ]],
  );
  // Behind a tie, a poor roll only starts the game again.
  assert.deepEqual(
    hint("horses", {
      ...last,
      players: "3",
      seat: "3",
      tied: true,
      dice: "2 2 3 4 5",
    }),
    ["stand on 2 2s: 0.447840"],
  );
  const behind = hint("horses", { ...last, limit: "2", dice: "5 5 1 2 3" });
  assert.ok(behind.every((choice) => choice.startsWith("keep")));
});

Deno.test("Elimination gives a shortest win, or says that none is left", () => {
  const coach = COACHES.elimination;
  const advice = (value: string, steps: string) =>
    adviceText(coach, coach.choices(coach.hint.position({ value, steps })), 1);
  assert.match(advice("9801", "2"), /\n {2}\/ 99 {2}2 steps {2}then - 99$/);
  assert.match(advice("7", "3"), /\n {2}- 7 {2}1 step$/);
  assert.equal(advice("9802", "2"), "No win is left from here.");
});

Deno.test("Calculator 21 takes a win, and otherwise moves closest", () => {
  assert.equal(
    hint("calculator21", { dice: "4 5", total: "17" })[0],
    "+ 4: 1.000000",
  );
  assert.match(hint("calculator21", { dice: "2 6", total: "24" })[0], /^- 2/);
  assert.match(hint("calculator21", { dice: "2 6", total: "-3" })[0], /^\+ 6/);
});

Deno.test("dice need no spaces, and entries may be named", () => {
  const byNumber = hint("yacht", { dice: "2 3 4 4 6", open: "1,8,11" });
  for (
    const open of [
      "ones,big straight,choice",
      "Ones BIG 11",
      "1, big-straight, ch",
    ]
  ) assert.deepEqual(hint("yacht", { dice: "23446", open }), byNumber);
});

Deno.test("an impossible position is refused with the reason", () => {
  const dice = "1 2 3 4 5";
  for (
    const [game, flags, reason] of [
      ["yacht", {}, /--dice is missing/],
      ["crag", { dice }, /has 3 dice, but --dice gives 5/],
      ["crag", { dice: "1 2 7" }, /from 1 to 6.*not "7"/],
      ["crag", { dice: "1 2 3", rethrows: "2" }, /from 0 to 1/],
      ["yacht", { dice, open: "13" }, /from 1 to 12/],
      ["yacht", { dice, open: "3,3" }, /only once/],
      ["yacht", { dice, open: "," }, /at least one/],
      ["yacht", { dice: "23447" }, /not "7"/],
      ["yacht", { dice, open: "ones,1" }, /only once/],
      ["yacht", { dice, open: "four" }, /could be Fours or Four of a Kind/],
      ["yacht", { dice, open: "crag" }, /not "crag". The entries are Ones, /],
      ["elimination", { value: "100000" }, /from 1 to 99999/],
      ["elimination", { value: "5", steps: "0" }, /from 1 to 4/],
      ["calculator21", { dice: "1 2", total: "21" }, /already won/],
      ["horses", { dice, players: "11" }, /from 2 to 10/],
      ["horses", { dice, seat: "3" }, /from 1 to 2/],
      ["horses", { dice, beat: "3 5s" }, /Seat 1 has/],
      ["horses", { dice, limit: "2" }, /Seat 1 has/],
      ["horses", { dice, seat: "2" }, /give the best score/],
      ["horses", { dice, seat: "2", beat: "1 5" }, /no roll scores 1 5s/],
      ["horses", { dice, seat: "2", beat: "3x5", tied: true }, /before seat 3/],
      [
        "horses",
        { dice, seat: "2", beat: "3x5", limit: "1", roll: "2" },
        /--roll/,
      ],
    ] as const
  ) assert.throws(() => hint(game, flags), reason);
});

systemTest("the hint task prints JSON, best first", async () => {
  const { out, err } = await deno(
    [
      ..."task -q hint yacht --open 1,4,6,7,8,9,12 --rethrows 2 --json --dice"
        .split(" "),
      "2 3 4 4 6",
    ],
    { cwd: ROOT },
  );
  assert.equal(err, "");
  const { choices } = JSON.parse(out);
  assert.equal(choices[0].action, "keep 4 4");
  assert.equal(choices[0].expected.toFixed(6), "66.890873");
  assert.equal(choices.length, 2 * 2 * 3 * 2);
});

systemTest(
  "every example in the help works, and a stray flag does not",
  async () => {
    const examples = (await cli(["hint", "--help"])).out.match(
      /(?<=^ +)hint .*/gm,
    )!;
    assert.equal(examples.length, 5);
    for (const example of examples) {
      const { out } = await cli(example.match(/(?<=")\w[^"]*|[^\s"]+/g)!);
      assert.match(out, /^Best first/, example);
    }
    const { code, err } = await cli(["hint", "crag", "--total", "3"]);
    assert.equal(code, 2);
    assert.match(err, /--total is for another game/);
  },
);
