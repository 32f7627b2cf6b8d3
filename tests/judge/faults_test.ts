// Faults are put into a right program, alone and together. Each must be told once,
// no other may be, and the mark must be one that docs/prices.md allows.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { faultsForStudent } from "../../lib/marking/reports/feedback.ts";
import { doubtIn } from "../../lib/marking/standing.ts";
import { gameProgram } from "../../lib/transcript/game_program.ts";
import { parseTranscript } from "../../lib/transcript/parse.ts";
import { judgeTests } from "../../lib/judge/judge.ts";
import {
  MAX_REPLAYS,
  RUNS_PER_TRANSCRIPT,
  RUNS_TO_REPAIR,
} from "../../lib/judge/repair/repairer.ts";
import type { Game } from "../../mod.ts";
import { kindsOf, marksFor } from "./duel.ts";

/** Each fault, and the kind that it is. */
const FAULTS = {
  typo: "wording",
  prompt: "wording",
  noHeading: "missing-line",
  noGoodbye: "missing-line",
  debugging: "extra-line",
  pause: "pause",
  range: "dice",
  prize: "wrong-value",
  rounds: "wrong-value",
  verdict: "wrong-message",
  crash: "crash",
} as const;
type Name = keyof typeof FAULTS;

/** A ticket from 20 to 50 wins from 35 up, and its prize is the stake times its last digit. */
function raffle(...faults: Name[]): Game {
  const has = (name: Name) => faults.includes(name);
  return async (dialogue, chance) => {
    const read = (prompt: string) => dialogue.read({ prompt, parse: String });
    if (!has("noHeading")) dialogue.say("The village raffle");
    let rounds = has("rounds") ? 1 : 0;
    do {
      let stake: string;
      while (
        !/^\d+$/.test(
          stake = await read(has("prompt") ? "How much? " : "Your stake: "),
        )
      ) {
        if (has("crash")) throw new RangeError("not a number");
        dialogue.say("That is no number.");
      }
      const ticket = chance.draw(has("range") ? 0 : 20, 50);
      dialogue.say(`${has("typo") ? "Tickt" : "Ticket"} ${ticket}`);
      if (has("debugging")) dialogue.say(`DEBUG digit=${ticket % 10}`);
      dialogue.say(
        `Prize: ${
          +stake * (ticket % 10) + (has("prize") && stake === "7" ? 1 : 0)
        }`,
      );
      const wins = has("verdict") ? ticket > 35 : ticket >= 35;
      dialogue.say(wins ? "A winning ticket" : "Better luck next time");
      rounds++;
    } while (await read("Again? ") === "y");
    dialogue.say(`Rounds played: ${rounds}`);
    if (!has("noGoodbye")) dialogue.say("Thank you for coming");
    if (has("pause")) await read("Press Enter to close");
  };
}

const round = (stake: number, ticket: number) =>
  `Your stake: <<${stake}>>
Ticket {{${ticket} in 20..50}}
Prize: ${stake * (ticket % 10)}
${ticket >= 35 ? "A winning ticket" : "Better luck next time"}`;
const game = (...rounds: string[]) =>
  `The village raffle
${rounds.join("\nAgain? <<y>>\n")}
Again? <<n>>
Rounds played: ${rounds.length}
Thank you for coming`;
const TEXTS = {
  a: game(round(2, 21)),
  b: game(round(3, 48), round(5, 34)),
  c: game(round(7, 42)),
  d: game(round(4, 35), round(1, 50)),
  e: game(`Your stake: <<lots>>\nThat is no number.\n${round(6, 29)}`),
};

const NAMES = Object.keys(FAULTS) as Name[];
const percentOf = async (game: Game) =>
  20 * (await marksFor(game, TEXTS)).total;

Deno.test("the right raffle has no fault", async () => {
  assert.equal(await percentOf(raffle()), 100);
});

for (const name of NAMES) {
  Deno.test(`one fault is told once, at its price: ${name}`, async () => {
    const marks = await marksFor(raffle(name), TEXTS);
    assert.deepEqual(kindsOf(marks), [FAULTS[name]]);
    const kept = { slip: 4.9, small: 4.5, logic: 3.75, set: NaN };
    assert.equal(marks.total, kept[marks.charges[0].tariff]);
    assert.equal(doubtIn(marks), undefined);
  });
}

Deno.test("several faults are each told, and one more never raises the mark", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 4 }),
      async (names) => {
        const marks = await marksFor(raffle(...names), TEXTS);
        assert.deepEqual(
          kindsOf(marks).sort(),
          names.map((name) => FAULTS[name]).sort(),
        );
        assert.ok(
          20 * marks.total < await percentOf(raffle(...names.slice(1))),
        );
      },
    ),
    { seed: 17, numRuns: 120 },
  );
});

Deno.test("a wrong range, a missing line and a wrong total are told worst first", async () => {
  const { charges } = await marksFor(
    raffle("noGoodbye", "rounds", "range"),
    TEXTS,
  );
  // 25% of 5, 25% of the 3.75 that is left, and 10% of 2.81.
  assert.deepEqual(
    charges.map((
      { fault, costs },
    ) => [fault.kind, fault.failure.line, ...costs.values()]),
    [["dice", 3, 1.25], ["wrong-value", 7, 0.94], ["missing-line", 8, 0.28]],
  );
});

Deno.test("what was never seen to work earns nothing", async () => {
  const script = (...lines: string[]): Game => async (dialogue) => {
    for (const line of lines) {
      if (line.endsWith(" ")) {
        await dialogue.read({ prompt: line, parse: String });
      } else if (line === "crash") throw new Error("Not written yet");
      else dialogue.say(line);
    }
  };
  const start = ["The village raffle", "Your stake: "];
  assert.equal(await percentOf(script()), 0);
  for (
    const rest of [
      [],
      ["crash"],
      ["Again? ", "Thank you for coming"],
      [
        "Ticket 21",
        "Prize: 2",
        "Better luck next time",
        "Again? ",
        "Rounds played: 1",
        "Thank you for coming",
      ],
    ]
  ) assert.ok(await percentOf(script(...start, ...rest)) <= 30, `${rest}`);

  const half: Game = async (dialogue, chance) => {
    dialogue.say("The village raffle");
    const stake = +await dialogue.read({
      prompt: "Your stake: ",
      parse: String,
    });
    const ticket = chance.draw(20, 50);
    dialogue.say(`Ticket ${ticket}\nPrize: ${stake * (ticket % 10)}`);
  };
  const percent = await percentOf(half);
  assert.ok(percent >= 25 && percent <= 60, `${percent}`);
});

Deno.test("a fault that shows in two tasks is charged once, to the larger", async () => {
  const tasks = [
    { name: "One round", marks: 10, transcripts: ["a.transcript"] },
    { name: "Two rounds", marks: 20, transcripts: ["b.transcript"] },
  ];
  const { total, charges } = await marksFor(raffle("rounds"), {
    "a.transcript": TEXTS.a,
    "b.transcript": TEXTS.b,
    "suite.json": JSON.stringify({ tasks }),
  });
  assert.equal(total, 25);
  assert.deepEqual([...charges[0].costs.keys()].map((task) => task!.name), [
    "Two rounds",
  ]);
});

Deno.test("a student is told nothing of a hidden transcript but the cost", async () => {
  const marks = await marksFor(raffle("prize"), {
    "a.transcript": TEXTS.a,
    "c.transcript": TEXTS.c,
    "suite.json": '{"hidden": ["c.transcript"]}',
  });
  assert.deepEqual(faultsForStudent(marks), ["FAIL a hidden test\nCosts 0.5."]);
});

Deno.test("a program that differs everywhere ends within its budget, and says what was not judged", async () => {
  const word = (n: number) =>
    n.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[+digit]).repeat(4);
  const count = 2 * MAX_REPLAYS;
  const lines = Array.from(
    { length: count },
    (_, n) => `Room ${word(n)} is dark\nGo on? <<y>>`,
  );
  const text = `{{hidden 3 in 1..6}}\n${lines.join("\n")}\nThe key was 3`;
  const lost: Game = async (dialogue, chance) => {
    const key = chance.draw(1, 6);
    for (let n = 0; n < count; n++) {
      dialogue.say(`Room ${word(n)} is dark ${word(n + 500)}`);
      await dialogue.read({ prompt: "Go on? ", parse: String });
    }
    dialogue.say(`The key was ${key}`);
  };
  const marks = await marksFor(lost, { a: text });
  assert.match(doubtIn(marks)!, /differs in too many places/);
  assert.match(
    faultsForStudent(marks).at(-1)!,
    /^Not judged: a after line \d+\.$/,
  );

  let runs = 0;
  const transcript = parseTranscript(text);
  await judgeTests({ tolerate: [], whole: () => [transcript] }, [{
    transcript,
    hidden: false,
  }], (script) => {
    runs++;
    return gameProgram(lost)(script);
  });
  assert.ok(runs <= RUNS_TO_REPAIR + RUNS_PER_TRANSCRIPT, `${runs}`);
});

Deno.test("a flood of debugging lines is one fault", async () => {
  const flooding = (lines: number): Game => (dialogue) => {
    for (let n = 0; n < lines; n++) dialogue.say(`Still going ${n}`);
    return Promise.resolve(dialogue.say("Done"));
  };
  assert.deepEqual(kindsOf(await marksFor(flooding(2000), { a: "Done" })), [
    "extra-line",
  ]);
  assert.deepEqual(kindsOf(await marksFor(flooding(20_000), { a: "Done" })), [
    "wrong-turn",
  ]);
});
