// What kind of fault each difference of text is.

import assert from "node:assert/strict";
import type { Game } from "../../mod.ts";
import {
  both,
  duel,
  type Edit,
  kindsOf,
  marksFor,
  replying,
  repriced,
  RULE,
  saying,
  swap,
} from "./duel.ts";

const SLIPS: Record<string, Edit> = {
  "letter case": swap("You Win!", "you win!"),
  "the case of a drawn word": (text) =>
    text.replace(/heads|tails/, (word) => word.toUpperCase()),
  "a misspelt drawn word": swap("tails", "tials"),
  "all in capitals": (text) =>
    text.startsWith("Hello") ? text : text.toUpperCase(),
  "no colon in two lines": swap(/^(Die \d):/, "$1"),
  "a typo in two lines": swap(/^Die /, "Dice "),
  "swapped letters": swap("Score", "Socre"),
  "letters out of order": swap("Score", "Sorce"),
  "spacing in a sum": swap(/ \+ (\d) = /, "+$1="),
  "no space before a name": swap("Hello ", "Hello"),
  "no space before a drawn word": swap("shows ", "shows"),
  "other brackets": swap("[1-12]", "(1-12)"),
  "a longer rule": swap(RULE, "=".repeat(30)),
  "no rule": swap(RULE, "∅"),
  "a blank line": swap("Score", "\nScore"),
  "a sign after each prompt": swap(/(?<=[:?] )$/, "> "),
  "a sign under each prompt": swap(/(?<=[:?] )$/, "\n> "),
  "a prompt that ends its line": swap("Again? ", "Again?\n"),
  "a line in two": swap("The coin shows ", "The coin shows\n"),
  "colour": swap(/^Score.*/, "\x1b[1m$&\x1b[0m"),
  "other words round a draw": swap("The coin shows", "It landed on"),
  "other words for a prompt": swap("Your name: ", "Who goes there? "),
  "a missing label": swap("Score: ", ""),
  "a bound after a value": swap(/^Score.*/, "$&/10"),
  "a whole number as a decimal": swap(/^Score.*/, "$&.0"),
  "a typed name in capitals": (text) =>
    text.replace(/(?<=Hello )\w+/, (name) => name.toUpperCase()),
  "a range left out": swap(" [1-12]", ""),
  "a sign that says something": swap("Score: ", "Score: $$"),
};

const SMALL: Record<string, Edit> = {
  "a banner": swap("Dice duel", "Welcome, friend\nDice duel"),
  "a goodbye": swap("Again? ", "Thanks for playing\nAgain? "),
  "a banner of three lines": swap(
    "Dice duel",
    "Welcome\nto my\nfine game\nDice duel",
  ),
  "no heading": swap("Dice duel", "∅"),
  "a debugging line": swap(/^Score: (.*)/, "$&\nYou were $1 out"),
  "an extra line that does not always come": swap("Score: 0", "Bonus time\n$&"),
  "an extra value": swap(/Score.*/, "$& 3"),
};

const FAILURES: Record<string, Edit> = {
  "a wrong value": swap("Score: 0", "Score: 1"),
  "a point before a value": swap(/(?<=Score: )(?=5)/, "."),
  "a lost sign": swap(": -", ": "),
  "a wrong operator": swap(" + ", " - "),
  "a missing value": swap(/Score.*/, "Score:"),
  "a wrong value in other words": swap("Score: 0", "You got 1"),
  "a wrong letter": swap("Grade A", "Grade C"),
  "a wrong name": swap("Tom", "Tomm"),
  "a wrong bar": swap("Size: ", "Size: *"),
  "a missing message": swap("You Win!", "∅"),
  "another of the suite's lines": swap("You Win!", "Too low"),
  "nearly another of them": swap("Too high", "too low!"),
  "an extra one of them": swap("You Win!", "You Win!\nToo low"),
  "the opposite": swap("You Win!", "You Lose!"),
  "one text for two": swap(/Too (low|high)/, "Missed"),
  "one text for a win and a loss": swap(/You Win!|Too high/, "Game over"),
};

const SLIP_PRICE = { slips: { each: 0.25, most: 1 } };

Deno.test("the right program has no fault", async () => {
  const { total, charges } = await marksFor(duel(String));
  assert.deepEqual([total, charges], [5, []]);
});

// Of 5 marks, a slip is 2%, a small fault 10% and a fault of logic 25%.
for (const [name, edit] of Object.entries(SLIPS)) {
  Deno.test(`a slip, charged once: ${name}`, async () => {
    const marks = await marksFor(duel(edit));
    assert.deepEqual([kindsOf(marks), marks.total], [["wording"], 4.9]);
    assert.ok(marks.results.some(({ failure }) => failure));
  });
}

for (const [name, edit] of Object.entries(SMALL)) {
  Deno.test(`a small fault, charged once: ${name}`, async () => {
    const { charges, total } = await marksFor(duel(edit));
    assert.deepEqual([charges.map(({ tariff }) => tariff), total], [
      ["small"],
      4.5,
    ]);
  });
}

for (const [name, edit] of Object.entries(FAILURES)) {
  Deno.test(`a fault of logic, charged once: ${name}`, async () => {
    const { charges, total } = await marksFor(duel(edit));
    assert.deepEqual([charges.map(({ tariff }) => tariff), total], [
      ["logic"],
      3.75,
    ]);
  });
}

Deno.test("other words for one of several messages are a question", async () => {
  const open = await marksFor(duel(swap("You Win!", "Well done")));
  assert.deepEqual([open.questions.length, open.total, open.atBest], [
    1,
    4.9,
    5,
  ]);
  const ruled = (["accept", "slip", "fail"] as const).map((price) =>
    repriced(open, price)
  );
  assert.deepEqual(ruled.map(({ total }) => total), [5, 4.9, 3.75]);
  assert.deepEqual(ruled.flatMap(({ questions }) => questions), []);
});

Deno.test("a slip does not get a line past `not`", async () => {
  const { results } = await marksFor(
    duel(both(swap("Too high", "You Win!"), swap("You Win!", "You Win"))),
    undefined,
    SLIP_PRICE,
  );
  assert.deepEqual(results.map(({ failure }) => Boolean(failure)), [
    false,
    false,
    true,
    false,
    true,
  ]);
});

Deno.test("slips together cost no more than the most", async () => {
  const game = duel(both(
    ...[
      "letter case",
      "a typo in two lines",
      "swapped letters",
      "no rule",
      "other brackets",
      "a prompt that ends its line",
    ]
      .map((name) => SLIPS[name]),
  ));
  const usual = await marksFor(game);
  assert.deepEqual([usual.slips.length, usual.total], [6, 4.5]);
  const priced = await marksFor(game, undefined, SLIP_PRICE);
  assert.deepEqual([
    priced.total,
    priced.results.filter(({ failure }) => failure),
  ], [4, []]);
});

Deno.test("in a strict suite a slip fails its transcript, unless slips have a price", async () => {
  const game = duel(SLIPS["letter case"]);
  const { total, results } = await marksFor(game, undefined, { strict: true });
  assert.deepEqual([total, results[0].failure?.cause], [
    4,
    "Only the letter case differs.",
  ]);
  assert.equal(
    (await marksFor(game, undefined, { strict: true, ...SLIP_PRICE })).total,
    4.75,
  );
});

Deno.test("a slip hides no bad die, and text that the dice choose is no slip", async () => {
  const short = await marksFor(
    (dialogue, chance) =>
      Promise.resolve(dialogue.say(`you threw: ${chance.draw(1, 5)}`)),
    { a: "You threw {{4}}" },
  );
  assert.deepEqual(kindsOf(short), ["dice", "wording"]);

  const pips: Game = (dialogue, chance) => {
    chance.draw(1, 6);
    return Promise.resolve(
      dialogue.say(
        `${chance.draw(1, 6) === 1 ? "Only one pip" : "Only one pip!"}\nBye`,
      ),
    );
  };
  const text = "{{hidden 1 in 1..6}}\nOnly one pip\nBye";
  assert.equal((await marksFor(pips, { b: text })).total, 1);
});

Deno.test("the suite's other lines tell wording from values, whatever their names and wildcards", async () => {
  const answering =
    (line: (name: string) => string): Game => async (dialogue) =>
      dialogue.say(line(await dialogue.read({ prompt: "", parse: String })));
  const plural = await marksFor(
    answering((name) => `${name} won ${name === "Al" ? 1 : 0} round`),
    { a: "<<Al>>\nAl won 1 round", b: "<<Josephine>>\nJosephine won 0 rounds" },
  );
  assert.deepEqual(kindsOf(plural), ["wrong-message"]);

  const tight = await marksFor(answering((n) => `-${n} = 1`), {
    a: "<<80>>\n- 80 = 1",
    b: "<<8>>\n- [..]8 = 1",
  });
  assert.deepEqual(kindsOf(tight), ["wording"]);

  const open = await marksFor(answering(() => "Off we go"), {
    a: "<<E>>\nStarting",
    b: '<<E>>\n{{not "Menu"}}',
  });
  assert.deepEqual(open.charges.map(({ tariff }) => tariff), ["slip"]);
});

Deno.test("a word that is both typed and drawn is still a draw", async () => {
  const a =
    "<<rock>>\nI chose {{rock in rock|paper}}.\n<<paper>>\nI chose {{paper in rock|paper}}.";
  const game: Game = async (dialogue, chance) => {
    for (const _ of [1, 2]) {
      await dialogue.read({ prompt: "", parse: String });
      dialogue.say(`I choose ${["paper", "rock"][chance.draw(0, 1)]}.`);
    }
  };
  assert.equal((await marksFor(game, { a })).total, 0.98);
});

Deno.test("each reworded message is paired with the one that its secret gives", async () => {
  const run = (guess: number, reply: string) =>
    `{{hidden 12 in 1..20}}\n<<${guess}>>\n${reply}\n<<12>>\nYes`;
  const game: Game = async (dialogue, chance) => {
    const secret = chance.draw(1, 20);
    let guess = 0;
    while (guess !== secret) {
      guess = +await dialogue.read({ prompt: "", parse: String });
      dialogue.say(
        guess === secret ? "Yes" : guess > secret ? "Too big" : "Too small",
      );
    }
  };
  const { atBest, questions } = await marksFor(game, {
    a: run(3, "Too low"),
    b: run(15, "Too high"),
  });
  assert.deepEqual([atBest, questions.map(({ fault }) => fault.id)], [2, [
    "low → small",
    "high → big",
  ]]);
});

Deno.test("a sign, a blank or a worked-out word is not charged as a slip", async () => {
  for (
    const [expected, printed, other = "Bye"] of [
      ["Balance: $3", "Balance: -$3"],
      ["3 == 3", "3 != 3"],
      ["- 8 = 5", "- 8 = -5"],
      ["Grade: A", "Grade: A-"],
      ["Word: _ a _ _", "Word: a _ _ _ _"],
      ["Roman: III", "Roman: II", "Roman: V"],
    ]
  ) {
    const text = `${expected}\n${other}`;
    const { charges } = await marksFor(saying(`${printed}\n${other}`), {
      a: text,
      b: text,
    });
    assert.deepEqual(
      charges.map(({ tariff, isOpen }) => isOpen || tariff === "logic"),
      [true],
      printed,
    );
  }
});

Deno.test("a typo in a numbered list, or a full stop in a time, is a slip", async () => {
  for (
    const [text, printed] of [["1: Ones\n2: Twos", "1: Ones\n2: Twoos"], [
      "Due at 10:16",
      "Due at 10.16",
    ]]
  ) {
    assert.deepEqual(
      kindsOf(await marksFor(saying(printed), { a: text, b: text })),
      ["wording"],
    );
  }
});

Deno.test("where a suite has no results, other words are a question", async () => {
  const a = "Roses are red\nViolets are blue";
  const kinds = async (text: string) =>
    kindsOf(await marksFor(saying(text), { a }));
  assert.deepEqual(await kinds("Roses are red\nGrass is green"), ["question"]);
  assert.deepEqual(await kinds("Roses are red\nVoilets are blue"), ["wording"]);
});

Deno.test("a message is not another for being spelt more like it", async () => {
  const texts = {
    a: "N: <<1>>\nSorry, you are too low.",
    b: "N: <<9>>\nSorry, that guess is too high.",
  };
  const tariffs = async (limit: number) =>
    (await marksFor(
      replying((n) => `Sorry, you're too ${n < limit ? "low" : "high"}.`),
      texts,
    )).charges.map(({ tariff }) => tariff);
  assert.deepEqual(await tariffs(5), ["slip", "slip"]);
  assert.deepEqual(await tariffs(10), ["logic", "slip"]);
});

Deno.test("other words are no question if they take the same side of an opposite", async () => {
  const texts = { a: "N: <<1>>\nYou win!", b: "N: <<9>>\nYou lose!" };
  const kinds = async (text: string) =>
    kindsOf(await marksFor(replying((n) => n < 5 ? text : "You lose!"), texts));
  assert.deepEqual(await kinds("Well done, you have won"), ["wording"]);
  assert.deepEqual(await kinds("Alas, you haven't won"), ["question"]);
  assert.deepEqual(await kinds("Well played"), ["question"]);
});
