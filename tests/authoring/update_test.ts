import assert from "node:assert/strict";
import * as fc from "fast-check";
import { textOfRows } from "../../lib/authoring/update/rewrite.ts";
import { cautions } from "../../lib/authoring/update/cautions.ts";
import { Update } from "../../lib/authoring/update/update.ts";
import { DiceSolver } from "../../lib/dice/dice_solver.ts";
import { parseTranscript } from "../../lib/transcript/parse.ts";
import type { Program } from "../../lib/transcript/run.ts";
import type { Tolerance } from "../../lib/transcript/tolerances.ts";
import { programOf, rounds, style, transcriptOf } from "../dice/assignments.ts";
import { fake, type World } from "../dice/fake.ts";

/** Gives the new text and any cautions, or the refusal. */
async function updated(
  program: Program,
  text: string,
  tolerate: Tolerance[] = [],
) {
  const result = await new Update(
    parseTranscript(text, "t"),
    text,
    new DiceSolver(program),
    tolerate,
    new Set(),
  ).run();
  return "cause" in result
    ? `${result.line}: ${result.cause}`
    : [textOfRows(result.rows), ...cautions([result])].join("\n! ");
}

const die = (w: World, site = "m:1") => w.below(6, site) + 1;

type Case = [
  old: string,
  model: (w: World) => unknown,
  now: string | RegExp,
  tolerate?: Tolerance[],
];

const CASES: Record<string, Case> = {
  "wording, a prompt and a line more, with the header and comments kept": [
    '---\r\ntitle: T \r\n---\r\nPig  \n{{# why}}\r\nYou threw {{ 4 }}\r\nAgain? <<{{"n"}}>>\r\nBye',
    (
      w,
    ) => [
      w.print("Pig\n==="),
      w.print(`A ${die(w)} came up`),
      w.read("More: "),
      w.print("Bye\nnow"),
    ],
    '---\r\ntitle: T \r\n---\r\nPig  \n===\r\n{{# why}}\r\nA {{ 4 }} came up\r\nMore: <<{{"n"}}>>\r\nBye\r\nnow',
  ],
  "a new rule of scoring": [
    "{{hidden 2 in 1..6}}\n{{hidden 5 in 1..6}}\nSum 7\nThrew {{3}}, score 3\n",
    (w) => {
      w.print(`Sum ${die(w) + die(w) + 1}`);
      const face = die(w);
      w.print(`Threw ${face}, score ${face * 2}`);
    },
    "{{hidden 2 in 1..6}}\n{{hidden 5 in 1..6}}\nSum 8\nThrew {{3}}, score 6\n",
  ],
  "marks follow their values": [
    "You {{4}}, me {{5}}",
    (w) => {
      const [you, me] = [die(w), die(w)];
      w.print(`I have ${me} against your ${you}`);
    },
    "I have {{5}} against your {{4}}",
  ],
  "a number that only happens to be the same": [
    "Round 4: {{4}}",
    (w) => w.print(`${die(w)} in round 4`),
    "{{4}} in round 4",
  ],
  "a card now comes after the total that it makes": [
    "Drew {{c in a|b|c|d}}, total 3\nDrew {{a in a|b|c|d}}, total 4",
    (w) => {
      let total = 0;
      for (const card of w.sample([..."dcba"], 4, "m:1").slice(2)) {
        w.print(`Total ${total += " abcd".indexOf(card) * 10} with ${card}`);
      }
    },
    "Total 30 with {{c in a|b|c|d}}\nTotal 40 with {{a in a|b|c|d}}",
  ],
  "a line is split": [
    "Dice {{4}} {{2}}",
    (w) => w.print(`First: ${die(w)}\nSecond: ${die(w)}`),
    "First: {{4}}\nSecond: {{2}}",
  ],
  "a hand is now sorted": [
    "Dice {{4}} {{2}} {{3}}",
    (w) => w.print(`Dice ${[die(w), die(w), die(w)].sort().join(" ")}`),
    "Dice {{2}} {{3}} {{4}}",
  ],
  "a draw no longer shows": [
    "Threw {{4}}\nScore 8",
    (w) => w.print(`Score ${die(w) * 2}`),
    /^\{\{hidden 4 in 1..6\}\}\nScore 8\n! t:1: \{\{4\}\} no longer shows/,
  ],
  "a pick keeps its side, whatever the order of its list": [
    "{{hidden win in win|lose}}\nYou win a prize",
    (w) =>
      w.print(["Alas, you lose", "Hooray, you win a prize"][w.below(2, "")]),
    "{{hidden win in win|lose}}\nHooray, you win a prize",
  ],
  "a pick keeps the side that has its draw": [
    "{{hidden hits in misses|hits|hits}}\nThe troll hits for {{5}}.",
    (w) =>
      w.print(
        w.below(3, "m:2")
          ? `An ogre strikes, and you lose ${die(w)}.`
          : "The troll misses.",
      ),
    "{{hidden hits in misses|hits|hits}}\nAn ogre strikes, and you lose {{5}}.",
  ],
  "another outcome is pointed out": [
    "{{3}}\nYou lose\n{{5}}\nYou win",
    (w) => [1, 2].map(() => w.print(`${die(w)}\nYou lose`)),
    /\{\{5\}\}\nYou lose\n! t:4: "You win" became "You lose", which[^\n]*$/,
  ],
  "chance: any": [
    "---\nchance: any\n---\nThrew 5\nThrew 2\nTotal 7",
    (w) => {
      const faces = [die(w), die(w)];
      for (const face of faces) w.print(`Rolled a ${face}`);
      w.print(`Sum ${faces[0] + faces[1]}`);
    },
    "---\nchance: any\n---\nRolled a 5\nRolled a 2\nSum 7",
  ],
  "gaps, wildcards and not": [
    '...\nTime: [..] s\n...\n<<x>>\n[..]\n{{not "Yes"}}\nYour score is 3\n...',
    (
      w,
    ) => [
      w.print("Hi\nTime taken: 12 ms\nRules"),
      w.read("? "),
      w.print("Bad\nNo\nScore: 3\nBye"),
    ],
    '...\nTime taken: [..] ms\n...\n<<x>>\n[..]\n{{not "Yes"}}\nScore: 3\n...',
  ],
  "a line that is lost beside a gap is pointed out, and the end still required":
    [
      "Hi\n...\nYou win\n",
      (w) => w.print("Hi\nVictory"),
      /^Hi\n...\n\{\{""\}\}\n\n! t:3: "You win" is gone/,
    ],
  "a stale not is pointed out": [
    'Win\n{{not "Win"}}',
    (w) => w.print("Won\nLost"),
    /! t:2: This forbids "Win"/,
  ],
  "between": [
    "---\nchance: fair\n---\nHeads {{between 400 and 600}} of 1000",
    (w) =>
      w.print(
        `Of 1000, ${
          Array.from({ length: 1000 }).filter(() => w.below(2, "")).length
        } were heads`,
      ),
    "---\nchance: fair\n---\nOf 1000, {{between 400 and 600}} were heads",
  ],
  "a draw in an error message": [
    "{{stderr}} Bad {{4}}",
    (w) => w.print(`No good: ${die(w)}`),
    "{{stderr}} No good: {{4}}",
  ],
  "a prompt now ends its line": [
    "...\nName? <<a>>\nAge?\n<<3>>",
    (w) => [w.read("Hi\nName?\n"), w.read("Age? ")],
    "...\nName?\n<<a>>\nAge? <<3>>",
  ],
  "what is tolerated is left alone": [
    "HELLO\n\nName? <<a>>\nBye",
    (w) => [w.read("hello\nYour name?\n"), w.print("\nbye")],
    "HELLO\n\nYour name?<<a>>\nBye",
    ["case", "blank-lines", "prompt-newline"],
  ],
  "new text that looks like a mark, or varies": [
    "Hi",
    (w) => w.print("Hi\n...\n{{4}}\nAt 0x7f3a12345678"),
    'Hi\n{{"..."}}\n{{"{{4}}"}}\nAt [..]',
  ],

  "refused: a crash": [
    "Hi\nGo? <<y>>\nBye",
    (w) => [w.read("Hello\nGo? "), JSON.parse("")],
    /^2: The program crashed/,
  ],
  "refused: a read more": [
    "Go? <<y>>\nBye",
    (w) => [w.read("Go? "), w.read("Sure? ")],
    /^2: The model reads differently: it is still reading.*"Sure\?"/,
  ],
  "refused: a read fewer": [
    "Go? <<y>>\nSure? <<y>>\nBye",
    (w) => [w.read("Go? "), w.print("Bye")],
    /^2: The model reads differently: it ends before it reads "y"/,
  ],
  "refused: a read more, before a final gap": [
    "Guess? <<1>>\nNo\nGuess? <<2>>\nNo\n...",
    (w) => [w.read("Name? "), w.read("Guess? "), w.read("No\nGuess? ")],
    /^1: The model reads differently: it asks "Name\?"/,
  ],
  "refused: two reads change places": [
    "Name? <<a>>\nAge? <<3>>",
    (w) => [w.read("Age? "), w.read("Name? ")],
    /^1: The model reads differently/,
  ],
  "refused: another range": [
    "Hi\nThrew {{4}}",
    (w) => w.print(`Hello\nRolled ${w.below(8, "m:1") + 1}`),
    /^2: The model draws differently.*m:1.*7/,
  ],
  "refused: another secret range": [
    "{{hidden 42 in 1..100}}\nGuess? <<90>>\nHigh",
    (w) => w.print(w.below(50, "m:1") < +w.read("Try? ") ? "High" : "Low"),
    /^1: The model draws differently/,
  ],
  "refused: a secret that is one lower": [
    "{{hidden 42 in 1..100}}\nGuess? <<42>>\nRight",
    (w) =>
      w.print(
        [
          "Low",
          "Right",
          "High",
        ][Math.sign(+w.read("Try? ") - w.below(100, "m:1")) + 1],
      ),
    /^3: The model draws differently.*off by one/,
  ],
  "refused: a draw added": [
    "Threw {{4}}\nBye",
    (w) => w.print(`Threw ${die(w)}\nBonus ${die(w, "m:2")}\nBye`),
    /^2: The model draws differently.*m:2/,
  ],
  "refused: a rare event added": [
    "Threw {{4}}",
    (w) => w.print(`Rolled ${die(w)}${w.fraction("m:2") < 0.01 ? "!" : ""}`),
    /^1: The model draws differently.*m:2/,
  ],
  "refused: a draw gone": [
    "Threw {{4}} and {{2}}",
    (w) => w.print(`Threw ${die(w)}`),
    /^1: The model draws differently.*\{\{2\}\}/,
  ],
  "refused: a secret gone": [
    "{{hidden 3 in 1..6}}\nYou win",
    (w) => w.print("You won"),
    /^1: The model draws differently/,
  ],
  "refused: a forbidden line": [
    'Hi\n{{not "Win"}}',
    (w) => w.print("Hi\nWin"),
    /^2: .*"Win"/,
  ],
  "refused: a number out of its range": [
    "Mean {{between 3 and 4}}",
    (w) => w.print("Mean 7.1"),
    /^1: .*between 3 and 4/,
  ],
  "refused: a simulation's new figure": [
    "---\nchance: fair\n---\nDone",
    (w) => w.print(`Best ${w.below(1000, "")}\nDone`),
    /^4: The new line "Best \d+" depends on the dice/,
  ],
};

for (const [name, [old, model, now, tolerate]] of Object.entries(CASES)) {
  Deno.test(`update: ${name}`, async () => {
    const result = await updated(fake(model), old, tolerate);
    if (typeof now === "string") assert.equal(result, now);
    else assert.match(result, now);
  });
}

/** How the generated assignments were worded before. */
const OLD_WORDS = [
  ["Go?", "Ready:"],
  ["Dice", "The throws are"],
  ["It is", "Weather:"],
  ["Total ", "Sum 1"],
  ["Hand", "You hold"],
  [" / ", " with "],
  ["Code", "Remember this:"],
  ["lower", "Too big"],
  ["right", "Yes!\nWell done"],
  ["Cards", "Dealing\nYou get"],
  ["You threw", "It shows"],
];

Deno.test("update: any old wording comes to the new, however the model draws", () =>
  fc.assert(
    fc.asyncProperty(
      rounds,
      style,
      fc.subarray(OLD_WORDS),
      async (all, how, changes) => {
        const now = transcriptOf(all);
        const old = changes.reduce(
          (text, [is, was]) => text.replaceAll(is, was),
          now,
        );
        assert.equal(await updated(programOf(all, how), old), now);
      },
    ),
    { seed: 1, numRuns: 60 },
  ));
