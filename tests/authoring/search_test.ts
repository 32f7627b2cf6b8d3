// The search behind `strengthen`, on models and bugs that run in this process.

import assert from "node:assert/strict";
import type { Bug } from "../../lib/authoring/bugs.ts";
import { ModelPlayer } from "../../lib/authoring/strengthen/model.ts";
import {
  BugSearch,
  type Quarry,
} from "../../lib/authoring/strengthen/search.ts";
import { readSuite } from "../../lib/marking/suite.ts";
import { judgeTests } from "../../lib/judge/judge.ts";
import { SeededChance } from "../../mod.ts";
import { fake, type World } from "../dice/fake.ts";

/** `game` is given the name of its bug, or "" to be the model. */
async function searched(
  game: (w: World, bug: string) => void,
  bugs: string[],
  transcripts: string[],
  { numbers = [1, 6], words = [] as string[], seed = 1n } = {},
) {
  const texts = Object.fromEntries(transcripts.entries());
  const suite = readSuite({ root: "", texts, chosen: Object.keys(texts) });
  const model = fake((w) => game(w, ""));
  const quarries = bugs.map((was, line): Quarry => ({
    bug: { path: "", line, start: 0, was } as Bug,
    status: "untried",
  }));
  const passed = await judgeTests(suite, suite.tests, model);
  const player = await ModelPlayer.of(model, passed, { numbers, words }, []);
  const additions = await new BugSearch(player, quarries, {
    chance: new SeededChance(seed),
    withBug: ({ was }, use) => use(fake((w) => game(w, was))),
    isOver: () => false,
    onProgress() {},
  }).run();
  return {
    statuses: quarries.map(({ status }) => status),
    texts: additions.map(({ text }) => text),
    crashes: [...player.crashes.values()],
  };
}

const die = (w: World) => w.below(6, "a.py:1") + 1;

function climb(w: World, bug: string) {
  let total = 0;
  while (w.read("Go? ") !== "n") {
    const face = die(w);
    total = face === 1 ? 0 : total + face;
    w.print(`Threw ${face}, total ${total}`);
    if (bug === "over" ? total >= 200 : total === 200 && bug !== "never") {
      return w.print("Summit");
    }
  }
  if (bug !== "silent") w.print("Bye");
}
const CLIMB = ["Go? <<y>>\nThrew {{4}}, total 4\nGo? <<n>>\nBye"];

Deno.test("the dice are steered to a total that chance all but never gives", async () => {
  const options = { numbers: [0, 1, 6, 200], words: ["n"] };
  const bugs = ["silent", "never", "over", "harmless"];
  const { statuses, texts } = await searched(climb, bugs, CLIMB, options);
  assert.deepEqual(statuses, ["caught", "exposed", "exposed", "unseen"]);
  assert.equal(texts.length, 2);
  assert.match(texts[0], /total 200\nSummit\n$/);
  assert.match(texts[1], /total 20[1-5]\nGo\?\n\.\.\.\n$/);
  assert.deepEqual((await searched(climb, bugs, CLIMB, options)).texts, texts);
});

Deno.test("an answer that the model takes only by accident is never typed", async () => {
  const game = (w: World, bug: string) => {
    const answer = w.read("Go? ");
    w.print((bug ? answer === "y" : answer !== "n") ? "Off" : "Stay");
    w.print(w.read("Again? ") === "quit" ? "Bye" : "More");
  };
  const { statuses } = await searched(
    game,
    ["only y goes"],
    ["Go? <<y>>\nOff\nAgain? <<quit>>\nBye", "Go? <<n>>\nStay\n..."],
    { words: ["n", "quit"] },
  );
  assert.deepEqual(statuses, ["unseen"]);
});

Deno.test("a message that the suite leaves open stays open", async () => {
  const game = (w: World, bug: string) => {
    let bet;
    while ((bet = Number(w.read("Bet? "))) > (bug === "limit" ? 31 : 30)) {
      w.print(`At most ${bug === "message" ? 99 : 30}`);
    }
    w.print(`You bet ${bet}`);
  };
  const { statuses, texts } = await searched(
    game,
    ["limit", "message"],
    ["Bet? <<90>>\n[..]\nBet? <<5>>\nYou bet 5"],
    { numbers: [30] },
  );
  assert.deepEqual(statuses, ["exposed", "untestable"]);
  assert.match(texts[0], /Bet\? <<31>>\n\.\.\.\nBet\?/);
});

Deno.test("a crash of the model's own is reported, and is no test", async () => {
  const game = (w: World, bug: string) => {
    const people = Number(w.read("People? "));
    if (people === 0 && !bug) throw new Error("division by zero");
    w.print(`Each gets ${60 / people}`);
  };
  const { statuses, crashes } = await searched(game, ["no crash"], [
    "People? <<1>>\nEach gets 60",
  ]);
  assert.deepEqual(statuses, ["unseen"]);
  assert.deepEqual(crashes.map(({ moves }) => moves[1].input), ["0"]);
});

Deno.test("a transcript that a later one covers is dropped", async () => {
  const game = (w: World, bug: string) => {
    if (w.read("Level? ") === "1") return w.print("Easy");
    w.print(bug === "hard" ? "Hurd" : "Hard");
    if (w.read("Level? ") === "6") w.print(bug === "top" ? "Tip" : "Top");
  };
  const { statuses, texts } = await searched(game, ["hard", "top"], [
    "Level? <<1>>\nEasy",
  ]);
  assert.deepEqual([statuses, texts.length], [["exposed", "exposed"], 1]);
});
