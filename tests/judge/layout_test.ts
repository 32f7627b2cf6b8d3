// Lines that are joined, split, moved or spaced otherwise.

import assert from "node:assert/strict";
import type { Game } from "../../mod.ts";
import { kindsOf, marksFor, replying, saying } from "./duel.ts";

Deno.test("several lines run into one are one slip", async () => {
  const game: Game = (dialogue, chance) =>
    Promise.resolve(
      dialogue.say(
        [1, 2, 3].map((n) => `Die ${n}: ${chance.draw(1, 6)}`).join(", "),
      ),
    );
  const { total } = await marksFor(game, {
    a: "Die 1: {{4}}\nDie 2: {{2}}\nDie 3: {{6}}",
  });
  assert.equal(total, 0.98);
});

Deno.test("lines in another order are one small fault, unless they are alike", async () => {
  const moved = await marksFor(saying("Mean 3\nCount 2\nSum 6"), {
    a: "Sum 6\nCount 2\nMean 3",
  });
  assert.deepEqual([kindsOf(moved), moved.total], [["order"], 0.9]);
  const unsorted = await marksFor(saying("Item 5\nItem 3"), {
    a: "Item 3\nItem 5",
  });
  assert.deepEqual(unsorted.charges.map(({ tariff }) => tariff), ["logic"]);
});

Deno.test("a picture that is only spaced otherwise has a slip", async () => {
  const cups = (n: number, gap: string) =>
    `Look:\n${[1, 2].map((at) => at === n ? "AA" : "##").join(gap)}\n1${gap} 2`;
  const texts = {
    a: `N: <<1>>\n${cups(1, "  ")}`,
    b: `N: <<2>>\n${cups(2, "  ")}`,
  };
  const tabbed = await marksFor(replying((n) => cups(n, "\t")), texts);
  assert.deepEqual(new Set(kindsOf(tabbed)), new Set(["wording"]));
  const moved = await marksFor(replying((n) => cups(3 - n, "  ")), texts);
  assert.deepEqual(moved.charges.map(({ tariff }) => tariff), ["logic"]);
});

Deno.test("two sentences, reworded on lines of their own, lose no result", async () => {
  const { charges } = await marksFor(
    replying((n) => `Sorry, that is not it.\nIt was ${n * 2} all along.`),
    {
      a: "N: <<1>>\nIncorrect. The answer is 2",
      b: "N: <<4>>\nIncorrect. The answer is 8",
    },
  );
  assert.deepEqual(charges.map(({ tariff }) => tariff), ["slip"]);
});

Deno.test("a fixed picture's spacing, and a lone sign for a prompt, are slips", async () => {
  const run = (n: number) =>
    `{{hidden 1 in 1..2}}\n##  ##\n> <<${n}>>\nDouble: ${n * 2}`;
  const game: Game = async (dialogue, chance) => {
    chance.draw(1, 2);
    dialogue.say(" ## ##");
    const n = +await dialogue.read({ prompt: "", parse: String });
    dialogue.say(`Double: ${n * 2}`);
  };
  const marks = await marksFor(game, { a: run(1), b: run(4) });
  assert.deepEqual(kindsOf(marks), ["wording", "wording"]);
});

Deno.test("a line is not missing because the blank lines around it moved", async () => {
  const marks = await marksFor(saying("Cards\n\n\n Which one?\nHere"), {
    a: "Cards\n\nWhich one?\n\nHere",
  });
  assert.deepEqual(new Set(kindsOf(marks)), new Set(["wording"]));
});
