// What is a slip, a question or a failure, on small programs in this process.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { marksOf, type Ruling } from "../../lib/grading/results.ts";
import { readSuite } from "../../lib/grading/suite.ts";
import { judgeTests } from "../../lib/grading/wording/judge.ts";
import { gameProgram } from "../../lib/harness/game_program.ts";
import type { Game } from "../../mod.ts";

const RULE = "-".repeat(20);
const round = (
  name: string,
  call: string,
  a: number,
  b: number,
  coin: string,
  end: string,
) =>
  `Dice duel
${RULE}
Your name: <<${name}>>
Hello ${name}, call it [1-12]: <<${call}>>
Die 1: {{${a}}}
Die 2: {{${b}}}
${a} + ${b} = ${a + b}
Size: ${"*".repeat(a)}
The coin shows {{${coin} in heads|tails}}
${end}
Score: ${+call - a - b}
Grade ${a + b > 7 ? "A" : "B"}
Again? <<n>>`;
const TEXTS = {
  a: round("Tom", "7", 3, 4, "heads", "You Win!"),
  b: round("Mary", "5", 6, 5, "tails", "Too low"),
  c: round("Tom", "12", 1, 1, "tails", "Too high"),
  d: round("Ann", "3", 2, 6, "heads", "Too low"),
  e: round("Ann", "9", 2, 2, "heads", '{{not "You Win!"}}'),
};

type Edit = (text: string) => string;

function duel(edit: Edit): Game {
  return async (dialogue, chance) => {
    const say = (text: string) =>
      edit(text) !== "∅" && dialogue.say(edit(text));
    const read = (prompt: string) =>
      dialogue.read({ prompt: edit(prompt), parse: String });
    say("Dice duel");
    say(RULE);
    const call = +await read(
      `Hello ${await read("Your name: ")}, call it [1-12]: `,
    );
    chance.draw(1, 6); // Wasted, so that the dice have to be found.
    const [b, a] = [chance.draw(1, 6), chance.draw(1, 6)];
    say(`Die 1: ${a}`);
    say(`Die 2: ${b}`);
    say(`${a} + ${b} = ${a + b}`);
    say(`Size: ${"*".repeat(a)}`);
    say(`The coin shows ${["tails", "heads"][chance.draw(0, 1)]}`);
    say(call === a + b ? "You Win!" : call < a + b ? "Too low" : "Too high");
    say(`Score: ${call - a - b}`);
    say(`Grade ${a + b > 7 ? "A" : "B"}`);
    await read("Again? ");
  };
}

async function marksFor(
  game: Game,
  {
    texts = TEXTS as Record<string, string>,
    ruling = "open" as Ruling,
    priced = true,
  } = {},
) {
  const slips = priced ? { each: 0.25, most: 1 } : undefined;
  const found = { root: "", texts, chosen: Object.keys(texts) };
  const suite = { ...readSuite(found, { slips }), triesSlips: true };
  const judged = await judgeTests(
    suite,
    suite.tests,
    gameProgram(game),
  );
  return marksOf(
    suite,
    suite.tests.map((test) =>
      judged.find((each) => each.test === test)!.outcome
    ),
    () => ruling,
  );
}

const swap = (from: string | RegExp, to: string): Edit => (text) =>
  text.replace(from, to);
const both = (...edits: Edit[]): Edit => (text) =>
  edits.reduce((text, edit) => edit(text), text);

const SLIPS: Record<string, Edit> = {
  "letter case": swap("You Win!", "you win!"),
  "the case of a drawn word": (text) =>
    text.replace(/heads|tails/, (word) => word.toUpperCase()),
  "a misspelt drawn word": swap("tails", "tials"),
  "all in capitals": (text) =>
    text.startsWith("Hello") ? text : text.toUpperCase(),
  "a goodbye": swap("Again? ", "Thanks for playing\nAgain? "),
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
  "a banner": swap("Dice duel", "Welcome, friend\nDice duel"),
  "a blank line": swap("Score", "\nScore"),
  "a sign after each prompt": swap(/(?<=[:?] )$/, "> "),
  "a sign under each prompt": swap(/(?<=[:?] )$/, "\n> "),
  "a prompt that ends its line": swap("Again? ", "Again?\n"),
  "a line in two": swap("The coin shows ", "The coin shows\n"),
  "colour": swap(/^Score.*/, "\x1b[1m$&\x1b[0m"),
};

const QUESTIONS: Record<string, Edit> = {
  "other words": swap("You Win!", "Well done"),
  "other words round a draw": swap("The coin shows", "It landed on"),
  "a missing label": swap("Score: ", ""),
  "a bound after a value": swap(/^Score.*/, "$&/10"),
  "a whole number as a decimal": swap(/^Score.*/, "$&.0"),
  "an extra line with a value": swap(/^Score: (.*)/, "$&\nYou were $1 out"),
  "an extra line that may be a message": swap(
    "Again? ",
    "Invalid input\nAgain? ",
  ),
  "an extra line that does not always come": swap("Score: 0", "Bonus time\n$&"),
  "an extra sentence in the middle": swap(
    "Again? ",
    "You are the champion\nAgain? ",
  ),
  "a typed name in capitals": (text) =>
    text.replace(/(?<=Hello )\w+/, (name) => name.toUpperCase()),
  "a range left out": swap(" [1-12]", ""),
  "a sign that says something": swap("Score: ", "Score: $$"),
};

const FAILURES: Record<string, Edit> = {
  "a wrong value": swap("Score: 0", "Score: 1"),
  "a point before a value": swap(/(?<=Score: )(?=5)/, "."),
  "a lost sign": swap(": -", ": "),
  "a wrong operator": swap(" + ", " - "),
  "a missing value": swap(/Score.*/, "Score:"),
  "an extra value": swap(/Score.*/, "$& 3"),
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

Deno.test("the right program has no slip", async () => {
  const { total, slips, questions } = await marksFor(duel(String));
  assert.deepEqual([total, slips, questions], [5, [], []]);
});

for (const [name, edit] of Object.entries(SLIPS)) {
  Deno.test(`a slip, charged once: ${name}`, async () => {
    const { total, slips, results } = await marksFor(duel(edit));
    assert.deepEqual(
      results.flatMap(({ failure }) => failure?.cause ?? []),
      [],
    );
    assert.equal(total, 4.75, JSON.stringify(slips.map(({ id }) => id)));
  });
}

for (const [name, edit] of Object.entries(QUESTIONS)) {
  Deno.test(`a question: ${name}`, async () => {
    const open = await marksFor(duel(edit));
    assert.deepEqual([open.questions.length, open.slips.length, open.atBest], [
      1,
      0,
      5,
    ]);
    assert.ok(open.total <= 4);
    const ruled = (ruling: Ruling) =>
      marksOf(
        open.scheme,
        open.results.map((each) => ({ ...each, failure: undefined })),
        () => ruling,
      ).total;
    assert.deepEqual([ruled("accept"), ruled("slip"), ruled("fail")], [
      5,
      4.75,
      open.total,
    ]);
  });
}

for (const [name, edit] of Object.entries(FAILURES)) {
  Deno.test(`never a slip: ${name}`, async () => {
    const { total, slips } = await marksFor(duel(edit), { ruling: "accept" });
    assert.ok(total <= 4, `${total}`);
    assert.deepEqual(slips, []);
  });
}

Deno.test("a bug and a slip each cost what they would alone", async () => {
  const bugs = [
    "a wrong value",
    "a lost sign",
    "a missing message",
    "a wrong name",
    "another of the suite's lines",
  ];
  const apart = [
    "a typo in two lines",
    "no rule",
    "a banner",
    "a sign under each prompt",
    "spacing in a sum",
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...bugs),
      fc.constantFrom(...apart),
      async (bug, slip) => {
        const alone = await marksFor(duel(FAILURES[bug]));
        const together = await marksFor(duel(both(FAILURES[bug], SLIPS[slip])));
        assert.equal(together.total, alone.total - 0.25);
      },
    ),
    { seed: 9, numRuns: 15 },
  );
});

Deno.test("a slip does not get a line past `not`", async () => {
  const { results } = await marksFor(
    duel(both(swap("Too high", "You Win!"), swap("You Win!", "You Win"))),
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
  const { total, slips } = await marksFor(
    duel(
      both(
        ...[
          "letter case",
          "a typo in two lines",
          "swapped letters",
          "no rule",
          "a banner",
        ].map((name) => SLIPS[name]),
      ),
    ),
  );
  assert.deepEqual([slips.length, total], [5, 4]);
});

Deno.test("a read too many is no extra line", async () => {
  const game: Game = async (dialogue) => {
    dialogue.say("Ready");
    await dialogue.read({ prompt: "Press Enter", parse: String });
    dialogue.say(`Got ${await dialogue.read({ prompt: "", parse: String })}`);
  };
  const { total, slips, questions } = await marksFor(game, {
    texts: { a: "Ready\n<<5>>\nGot 5" },
  });
  assert.deepEqual([total, slips, questions], [0, [], []]);
});

Deno.test("a slip hides no bad die, and text that the dice choose is no slip", async () => {
  const texts = {
    a: "You threw {{4}}",
    b: "{{hidden 1 in 1..6}}\nOnly one pip\nBye",
  };
  const throwing = (sides: number): Game => (dialogue, chance) =>
    Promise.resolve(dialogue.say(`you threw: ${chance.draw(1, sides)}`));
  const short = await marksFor(throwing(5), { texts: { a: texts.a } });
  assert.equal(short.results[0].failure?.kind, "wrong-range");

  const pips: Game = (dialogue, chance) => {
    chance.draw(1, 6);
    return Promise.resolve(
      dialogue.say(
        `${chance.draw(1, 6) === 1 ? "Only one pip" : "Only one pip!"}\nBye`,
      ),
    );
  };
  assert.equal((await marksFor(pips, { texts: { b: texts.b } })).total, 1);
});

Deno.test("the suite's other lines tell wording from values, whatever their names and wildcards", async () => {
  const saying = (line: (name: string) => string): Game => async (dialogue) =>
    dialogue.say(line(await dialogue.read({ prompt: "", parse: String })));
  const plural = await marksFor(
    saying((name) => `${name} won ${name === "Al" ? 1 : 0} round`),
    {
      texts: {
        a: "<<Al>>\nAl won 1 round",
        b: "<<Josephine>>\nJosephine won 0 rounds",
      },
    },
  );
  assert.deepEqual([plural.total, plural.slips], [1, []]);

  const tight = await marksFor(saying((n) => `-${n} = 1`), {
    texts: { a: "<<80>>\n- 80 = 1", b: "<<8>>\n- [..]8 = 1" },
  });
  assert.equal(tight.total, 1.75);

  const open = await marksFor(saying(() => "Off we go"), {
    texts: { a: "<<E>>\nStarting", b: '<<E>>\n{{not "Menu"}}' },
  });
  assert.equal(open.atBest, 2);
});

Deno.test("a word that is both typed and drawn is still a draw", async () => {
  const texts = {
    a: "<<rock>>\nI chose {{rock in rock|paper}}.\n<<paper>>\nI chose {{paper in rock|paper}}.",
  };
  const game: Game = async (dialogue, chance) => {
    for (const _ of [1, 2]) {
      await dialogue.read({ prompt: "", parse: String });
      dialogue.say(`I choose ${["paper", "rock"][chance.draw(0, 1)]}.`);
    }
  };
  assert.equal((await marksFor(game, { texts })).total, 0.75);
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
    texts: { a: run(3, "Too low"), b: run(15, "Too high") },
  });
  assert.deepEqual([atBest, questions.map(({ id }) => id)], [2, [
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
    const game: Game = (dialogue) =>
      Promise.resolve(dialogue.say(`${printed}\n${other}`));
    const text = `${expected}\n${other}`;
    const { total, slips } = await marksFor(game, {
      texts: { a: text, b: text },
    });
    assert.deepEqual([total, slips], [0, []], printed);
  }
});

Deno.test("a typo in a numbered list is a slip", async () => {
  const game: Game = (dialogue) =>
    Promise.resolve(dialogue.say("1: Ones\n2: Twoos"));
  const text = "1: Ones\n2: Twos";
  assert.equal(
    (await marksFor(game, { texts: { a: text, b: text } })).total,
    1.75,
  );
});

Deno.test("several lines run into one are one slip", async () => {
  const game: Game = (dialogue, chance) =>
    Promise.resolve(
      dialogue.say(
        [1, 2, 3].map((n) => `Die ${n}: ${chance.draw(1, 6)}`).join(", "),
      ),
    );
  const { total } = await marksFor(game, {
    texts: { a: "Die 1: {{4}}\nDie 2: {{2}}\nDie 3: {{6}}" },
  });
  assert.equal(total, 0.75);
});

Deno.test("a flood of lines is not weighed one by one", async () => {
  const game: Game = (dialogue) => {
    for (let n = 0; n < 5000; n++) dialogue.say(`Still going ${n}`);
    dialogue.say("Done");
    return Promise.resolve();
  };
  const { total, atBest } = await marksFor(game, { texts: { a: "Done" } });
  assert.deepEqual([total, atBest], [0, 0]);
});

Deno.test("with no price a slip fails, and what it would cost is kept", async () => {
  const { total, results } = await marksFor(duel(SLIPS["letter case"]), {
    priced: false,
  });
  assert.equal(total, 4);
  assert.equal(results[0].failure?.cause, "Only the letter case differs.");
  assert.deepEqual([
    results[0].lenient?.failure,
    results[0].lenient?.slips.length,
  ], [undefined, 1]);
});
