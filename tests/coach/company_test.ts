// Several players at one game.

import assert from "node:assert/strict";
import { together } from "../../games/extras/crag/table.ts";
import { seat } from "../../games/extras/games.ts";
import type { Screen } from "../../lib/coach/screen.ts";
import { CRAG, CragGame, GAMES, ScriptedChance } from "../../mod.ts";
import { cli, systemTest } from "../support.ts";
import { autoResults, play } from "./typist.ts";

/** In the card's order these score 3 6 9 12 15 18 20 20 20 20 25 26 50. */
const PERFECT = "111 222 333 444 555 666 135 246 123 456 666 346 166".split(
  " ",
);
const ROUNDS = PERFECT.map((_, n) => `n,n,n,${n + 1}`);

/** Gives the dice of a game in which each player has one of these in each round. */
const inTurn = (...hands: ((round: number) => string)[]) =>
  PERFECT.flatMap((_, n) => hands.flatMap((hand) => [...hand(n)])).join(" ");
const twice = ROUNDS.flatMap((round) => [round, round]).join();

Deno.test("two people take turns, and each has their own card and review", async () => {
  // 1 2 4 scores 1, 2 and 4, and nothing else.
  const dice = inTurn(() => "124", (n) => PERFECT[n]);
  const { said, results, review } = await play("crag", dice, twice, {
    players: 2,
  });
  const turns = said.flatMap((text) =>
    text.match(/== (.*) ==\nRound: (\d+)/)?.slice(1).join() ?? []
  );
  assert.deepEqual(turns.slice(0, 3), [
    "Player 1,1",
    "Player 2,1",
    "Player 1,2",
  ]);
  assert.equal(turns.length, 26);
  assert.deepEqual(said.slice(-3), [
    "\n== Player 1 ==\nThe total score is 7",
    "\n== Player 2 ==\nThe total score is 244",
    "Player 2 wins with 244.",
  ]);
  assert.deepEqual(results, [244]);
  assert.match(review, /Player 1 scored 7\.[^]*Player 2 scored 244\./);
});

Deno.test("equal totals tie, and a refused entry does not end a turn", async () => {
  const dice = inTurn((n) => PERFECT[n], (n) => PERFECT[n]);
  const typed = twice.replace("n,n,n,2", "n,n,n,1,14,2");
  const { said } = await play("crag", dice, typed, { players: 2 });
  assert.ok(said.includes("Entry 1 is used. Choose an open one."));
  assert.equal(said.at(-1), "Player 1 and Player 2 tie with 244.");
});

Deno.test("a computer plays its own turns, and is not reviewed", async () => {
  // Filling the card in order, with no rethrows, is no match for it.
  const { said, review } = await play("crag", "", ROUNDS.join(), { bots: 1 });
  assert.match(said.at(-1)!, /^Computer 1 wins with \d+\.$/);
  assert.equal(review.match(/Perfect play averages/g)!.length, 1);
  assert.match(review, /you scored/);
});

Deno.test("asking for an easy game seats one computer", async () => {
  const { said } = await play("crag", "", ROUNDS.join(), { easy: true });
  const names = said.flatMap((text) => text.match(/== (.*) ==/)?.[1] ?? []);
  assert.deepEqual(new Set(names), new Set(["You", "Computer 1"]));
});

Deno.test("the only person at a table is You", () => {
  const said: string[] = [];
  const names = ["You", "Computer 1"];
  const game = together(
    (...ports) => new CragGame(...ports).play(),
    CRAG,
    names,
  );
  const typed = twice.split(",");
  const dice = inTurn((n) => PERFECT[n], () => "124").split(" ").map(Number);
  return game(
    {
      say: (text) => said.push(text),
      read: () => Promise.resolve(typed.shift()!),
    },
    new ScriptedChance(dice),
  ).then(() => assert.equal(said.at(-1), "You win with 244."));
});

Deno.test("an easy computer scores clearly less, and is no fool", async () => {
  for (const [game, perfect] of [["crag", 147.4], ["yacht", 151.7]] as const) {
    const totals = await autoResults(game, 200, true);
    const share = totals.reduce((a, b) => a + b) / totals.length / perfect;
    assert.ok(0.78 < share && share < 0.93, `${game}: ${share}`);
  }
});

Deno.test("one person can play Horses against computers", async () => {
  const { said, results, review } = await play(
    "horses",
    "6 6 6 6 6  2 3 4 5 6  2 3 4 5 6",
    "0,9,1,,Ann,5,,y",
    { bots: 2 },
  );
  assert.equal(said.filter((text) => text.endsWith("Type 1 to 8.")).length, 2);
  assert.ok(said.some((text) => text.startsWith("That is not a name")));
  assert.ok(said.includes("Ann won the turn with a roll of 5 6s."));
  assert.ok(said.includes("Computer 2 rolled 1 6s."));
  assert.ok(results[0] > 0);
  assert.doesNotMatch(review, /Computer|Poorer/);
});

Deno.test("with no forms, Horses keeps the handout's dialogue", async () => {
  const { said, results } = await play(
    "horses",
    "6 6 6 6 6  2 3 4 5 6",
    "1,2,A,A,5,,y,,N,2",
  );
  assert.match(said[0], /from 2 to 100/);
  assert.equal(
    said.at(-1),
    "A lost the game and has to sign for all the drinks.",
  );
  assert.deepEqual(results, [1]);
});

Deno.test("nothing stands between a game and one who plays it alone", async () => {
  const screen = {} as Screen;
  const table = await seat(screen, { game: "yacht", seed: 1n, hasForms: true });
  assert.equal(table.screen, screen);
  assert.equal(table.game, GAMES.yacht);
});

Deno.test("a company that cannot sit down is refused with the reason", async () => {
  for (
    const [game, company, reason] of [
      ["menu", { bots: 1 }, /Only these .*: crag, yacht, horses/],
      ["elimination", { players: 2 }, /Only these/],
      ["calculator21", { easy: true, auto: true }, /Only these/],
      ["crag", { bots: 6 }, /--bots .* from 1 to 5/],
      ["yacht", { bots: 2, players: 5 }, /--players .* from 1 to 4/],
      ["crag", { players: 0 }, /--players .* from 1 to 6/],
      ["crag", { players: 2, auto: true }, /no people play/],
      ["crag", { players: 2, isRecorded: true }, /cannot be recorded/],
      ["horses", { bots: NaN }, /from 1 to 9/],
      ["horses", { bots: 1, auto: true }, /from 2 to 10/],
      ["horses", { players: 1 }, /needs two players/],
    ] as const
  ) await assert.rejects(play(game, "", "", company), reason);
});

systemTest(
  "computers play each other on a pipe, the same for a seed",
  async () => {
    const args = "play yacht --auto --bots 3 --seed 4".split(" ");
    const { out, code } = await cli(args);
    assert.equal(code, 0);
    const totals = [...out.matchAll(/total score is (\d+)/g)].map(([, n]) =>
      +n
    );
    const best = Math.max(...totals);
    assert.equal(totals.length, 3);
    assert.ok(
      out.endsWith(`Computer ${totals.indexOf(best) + 1} wins with ${best}.\n`),
    );
    assert.equal((await cli(args)).out, out);
  },
);
