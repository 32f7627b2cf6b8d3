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

Deno.test("a line of its own in every round is not a round too many", async () => {
  const game: Game = async (dialogue, chance) => {
    await dialogue.read({ prompt: "Go? ", parse: String });
    // One draw makes both dice, so they have to be found round by round.
    for (let total = 0; total !== 7;) {
      const both = chance.draw(0, 35);
      const [a, b] = [Math.floor(both / 6) + 1, both % 6 + 1];
      dialogue.say(`Rolled ${a} + ${b} = ${total = a + b}`);
      dialogue.say("Good luck all");
    }
    dialogue.say("Seven out");
  };
  const rolls = [[4, 4], [1, 3], [1, 2], [5, 3], [1, 6]]
    .map(([a, b]) => `Rolled {{${a}}} + {{${b}}} = ${a + b}\n`).join("");
  const marks = await marksFor(game, { a: `Go? <<y>>\n${rolls}Seven out` });
  assert.deepEqual(kindsOf(marks), ["extra-line"]);
});

Deno.test("a list that shows only its last die is one fault", async () => {
  const game: Game = async (dialogue, chance) => {
    const faces = [1, 2, 3].map(() => chance.draw(1, 6));
    const list = (some: number[]) => some.at(-1);
    dialogue.say(`The roll is ${list(faces)}`);
    const kept = +await dialogue.read({ prompt: "Keep? ", parse: String });
    dialogue.say(`You are keeping ${list([faces[kept - 1]])}`);
  };
  const marks = await marksFor(game, {
    a: "The roll is {{4}} {{2}} {{6}}\nKeep? <<3>>\nYou are keeping 6",
  });
  assert.deepEqual(kindsOf(marks), ["missing-result"]);
});

Deno.test("a slip beside a rare event is not a wrong draw", async () => {
  const game: Game = async (dialogue, chance) => {
    for (let left = 60, turn = 0; turn < 2; turn++) {
      await dialogue.read({ prompt: "Act? ", parse: String });
      if (chance.draw(1, 100) <= 25) dialogue.say("You miss");
      else dialogue.say(`You hit. The troll has ${left -= 11}`);
    }
  };
  const odds = "in miss|hit|hit|hit}}";
  const marks = await marksFor(game, {
    a: `Act? <<a>>\n{{hidden miss ${odds}\nYou miss\n` +
      `Act? <<a>>\n{{hidden hit ${odds}\nYou hit. The troll has 50`,
  });
  assert.deepEqual(kindsOf(marks), ["wrong-value"]);
});

Deno.test("another message with no number is one fault, told in the suite's words", async () => {
  const marks = await marksFor(replying(() => "Hit"), {
    a: "N: <<1>>\nMiss, nearest ship is 2 away",
    b: "N: <<4>>\nMiss, nearest ship is 3 away",
  });
  assert.deepEqual(
    marks.charges.map(({ fault }) => fault.failure.versus?.expected),
    ["Miss, nearest ship is 2 away"],
  );
});

Deno.test("a slip after a pick is found, however many draws follow the pick", async () => {
  const game: Game = async (dialogue, chance) => {
    await dialogue.read({ prompt: "Act? ", parse: String });
    const [miss] = [5, 5, 5, 5, 5, 5].map((size) => chance.draw(1, size));
    dialogue.say(miss === 1 ? "The troll misses." : "the toll hits you.");
  };
  const run = (way: string, rest: string) =>
    `Act? <<a>>\n{{hidden ${way} in misses|hits|hits|hits|hits}}\nThe troll ${way}${rest}.`;
  const marks = await marksFor(game, {
    a: run("misses", ""),
    b: run("hits", " you"),
  });
  assert.deepEqual(kindsOf(marks), ["wording"]);
});
