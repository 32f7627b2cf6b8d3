// Which differences are one fault, and what each keeps from being seen.

import assert from "node:assert/strict";
import { doubtIn } from "../../lib/marking/standing.ts";
import type { Game } from "../../mod.ts";
import { kindsOf, marksFor, replying } from "./duel.ts";

Deno.test("one extra line that has two forms is one fault", async () => {
  const marks = await marksFor(
    replying((n) => `Double: ${n * 2}\n${n > 2 ? "Well done" : "Keep going"}`),
    { a: "N: <<1>>\nDouble: 2", b: "N: <<4>>\nDouble: 8" },
  );
  assert.deepEqual([kindsOf(marks), marks.total], [["banner"], 1.8]);
});

Deno.test("an extra line does not hide the wrong message after it", async () => {
  const { charges } = await marksFor(
    replying((n) => `You typed ${n}\n${n > 9 ? "Too large" : "Accepted"}`),
    {
      a: "N: <<1>>\nAccepted",
      b: "N: <<7>>\nToo large",
      c: "N: <<12>>\nToo large",
    },
  );
  assert.deepEqual(charges.map(({ tariff }) => tariff), ["logic", "small"]);
});

Deno.test("two draws of the wrong range do not stop the judging", async () => {
  const game: Game = async (dialogue, chance) => {
    const a = chance.draw(0, 99);
    const b = chance.draw(0, 99);
    await dialogue.read({ prompt: `${a} + ${b} = `, parse: String });
    dialogue.say(`It is ${a + b + 1}`);
  };
  const sum = (a: number, b: number) =>
    `{{${a} in 10..99}} + {{${b} in 10..99}} = <<0>>\nIt is ${a + b}`;
  const marks = await marksFor(game, { a: sum(12, 40), b: sum(77, 31) });
  assert.deepEqual(kindsOf(marks).sort(), ["dice", "wrong-value"]);
});

Deno.test("a game that ends after one guess is seen to give its hints", async () => {
  const game: Game = async (dialogue, chance) => {
    const secret = chance.draw(1, 20);
    const guess = +await dialogue.read({ prompt: "Guess: ", parse: String });
    dialogue.say(
      guess === secret ? "Yes" : guess > secret ? "Lower" : "Higher",
    );
  };
  const run = (guess: number, hint: string) =>
    `{{hidden 12 in 1..20}}\nGuess: <<${guess}>>\n${hint}\nGuess: <<12>>\nYes`;
  const marks = await marksFor(game, {
    a: run(13, "Lower"),
    b: run(11, "Higher"),
  });
  assert.deepEqual([kindsOf(marks), marks.total], [["wrong-turn"], 1.5]);
});

Deno.test("a secret that can never be the transcript's is one wrong draw, for a person to price", async () => {
  const game: Game = async (dialogue, chance) => {
    const secret = chance.draw(1, 5);
    let guess = 0;
    while (guess !== secret) {
      guess = +await dialogue.read({ prompt: "Guess: ", parse: String });
      dialogue.say(
        guess === secret ? "Yes" : guess > secret ? "Lower" : "Higher",
      );
    }
  };
  const run = (guess: number, hint: string) =>
    `{{hidden 60 in 1..100}}\nGuess: <<${guess}>>\n${hint}\nGuess: <<60>>\nYes`;
  const marks = await marksFor(game, {
    a: run(70, "Lower"),
    b: run(50, "Higher"),
  });
  assert.deepEqual(kindsOf(marks), ["dice"]);
  assert.match(doubtIn(marks)!, /A wrong range kept some results/);
});

Deno.test("a wrong secret does not excuse a game that never replies", async () => {
  const game: Game = async (dialogue, chance) => {
    const secret = chance.draw(1, 50);
    while (
      +await dialogue.read({ prompt: "Guess: ", parse: String }) !== secret
    );
  };
  const run = (guess: number, hint: string) =>
    `{{hidden 30 in 1..100}}\nGuess: <<${guess}>>\n${hint}\nGuess: <<30>>\nYes`;
  const marks = await marksFor(game, {
    a: run(70, "Lower"),
    b: run(20, "Higher"),
  });
  assert.ok(marks.total <= 0.6, `${marks.total}`);
});

Deno.test("a question at an open end is no pause, after a wrong message", async () => {
  let runs = 0;
  const game: Game = async (dialogue) => {
    runs++;
    const read = (prompt: string) => dialogue.read({ prompt, parse: String });
    dialogue.say(`Left: ${9 - +await read("Take: ")}\nYou lose`);
    while (await read("Again? ") !== "n");
  };
  const marks = await marksFor(game, {
    a: "Take: <<10>>\nLeft: 0\nYou win\n...",
  });
  assert.deepEqual(kindsOf(marks), ["wrong-value"]);
  assert.ok(runs < 20, `${runs} runs`);
});
