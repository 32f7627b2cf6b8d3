// Words, between, not, args, status and rounding.

import assert from "node:assert/strict";
import { compare } from "../../lib/judge/compare/compare.ts";
import type { Ending, Run } from "../../lib/transcript/run.ts";
import { verdictOn } from "../../lib/judge/compare/verdict.ts";
import { writeArguments } from "../../lib/transcript/write.ts";
import {
  assertTranscript,
  type Game,
  parseTranscript,
  replay,
  type Tolerance,
} from "../../mod.ts";

function runOf(output: string, ending: Ending = { kind: "finished" }): Run {
  return { output: output.split("⏎"), draws: [], ending, errors: "" };
}

for (
  const [line, tolerate, right, wrong] of [
    ["n {{between 450 and 550}}.", [], ["n 450.", "n 550.", "n 500.25."], [
      "n 449.",
      "n 550.1.",
      "n -500.",
      "n .",
      "n 5000.",
    ]],
    ["{{between -1 and 0.5}} [..] {{between 7 and 9}}%", [], [
      "-0.2 or 8%",
      "0.5  9%",
    ], ["0.6 or 8%", "0 or 18%"]],
    ["[..]{{between 1 and 9}}", [], ["x5", "5"], ["x15", "0.5", "-5"]],
    ['{{not "You Win!"}}', [], ["You lose", "You Win!!"], [
      "You Win!",
      "YOU WIN!",
      "",
      "a\nb",
    ]],
    ['{{not "You Win!"}}', ["spaces"], ["YouWin!"], ["  you   win!"]],
    ["Mean 0.33", [], ["Mean 0.33"], ["Mean 0.333", "Mean 0.330"]],
    [
      "Mean 0.33",
      ["rounding"],
      ["Mean 0.3333333", "Mean 0.325", "Mean 0.330"],
      ["Mean 0.336", "Mean 0.3", "Mean -0.33"],
    ],
    ["0.0 of 2.50", ["rounding"], ["0 of 2.5", "0.04 of 2.501"], [
      "-0.0 of 2.5",
      "-0.01 of 2.5",
    ]],
    ["Score 3", ["rounding"], ["Score 3.0"], [
      "Score 3.4",
      "Score 03",
      "Score 30",
    ]],
  ] as [string, Tolerance[], string[], string[]][]
) {
  Deno.test(`${line} ${tolerate}`, () => {
    const passes = (text: string) =>
      !compare(parseTranscript(line), runOf(`${text}\n`), tolerate);
    assert.deepEqual([...right, ...wrong].filter(passes), right);
  });
}

const exit = (status: number): Ending => ({
  kind: "crash",
  cause: `status ${status}`,
  status,
});

for (
  const [text, run, kind, cause] of [
    [
      "a {{between 1 and 5}} b",
      runOf("a 12 b"),
      "different-output",
      /printed 12 where a number between 1 and 5 was/,
    ],
    [
      "a {{between 1 and 5}} b",
      runOf("a 3 c"),
      "different-output",
      /printed "c" where "b"/,
    ],
    [
      '{{not "Win"}}',
      runOf("WIN"),
      "different-output",
      /the one line that it should not/,
    ],
    ['a\n{{not "Win"}}\nb', runOf("a\nb"), "early-end", /ended early/],
    [
      "---\nstatus: 1\n---\nNo",
      runOf("No"),
      "wrong-status",
      /status 0, where 1 was/,
    ],
    [
      "---\nstatus: 1\n---\nNo",
      runOf("No", exit(2)),
      "wrong-status",
      /status 2, where 1 was/,
    ],
    [
      "---\nstatus: 1\n---\nNo\nBye",
      runOf("No\n", exit(1)),
      "early-end",
      /ended early/,
    ],
    [
      "---\nstatus: 1\n---\nNo",
      runOf("No", { kind: "crash", cause: "It crashed" }),
      "crash",
      /It crashed/,
    ],
    ["---\nstatus: 1\n---\nNo", runOf("No", exit(1)), undefined, /^$/],
    [
      "N: <<2>>\nok",
      runOf("N: ⏎N: ", { kind: "reading" }),
      "extra-input",
      /asked "N:" again/,
    ],
    [
      "N: <<2>>\nTry: <<1>>",
      runOf("N: ⏎More? ⏎"),
      "extra-input",
      /extra question, "More\?"/,
    ],
    [
      "N: <<2>>\nYour guess: <<1>>",
      runOf("N: ⏎Your Guess? ⏎"),
      "different-output",
      /"Guess\?" where "guess:"/,
    ],
  ] as const
) {
  Deno.test(`${JSON.stringify(text)}: ${cause}`, () => {
    const { failure } = verdictOn(parseTranscript(text), run, []);
    assert.equal(failure?.kind, kind);
    assert.match(failure?.cause ?? "", cause);
  });
}

Deno.test("a word is drawn from its own list, or from one in the header", () => {
  const { marks, stretches } = parseTranscript(`---
List Deck: Joker | {A|2..4} of {Hearts|Clubs}
---
{{hidden 3 of Clubs in deck}}
{{stay in bed in go out | stay in bed}}, {{hidden gem in hidden gem|rock}} {{ # in *|#}}`);
  assert.deepEqual(
    marks.map(({ value, high, hidden }) => [value, high, hidden]),
    [
      [7, 9, true],
      [2, 2, false],
      [1, 2, false],
      [2, 2, false],
    ],
  );
  assert.equal(stretches[0].lines[0].text, "stay in bed, hidden gem #");
});

Deno.test("arguments are read as they were written", () => {
  const args = ["3", "a b", "", '"', "$HOME;*", "it's", "C:\\x", "a\nb"];
  assert.deepEqual(
    parseTranscript(`---\nargs: ${writeArguments(args)}\n---\nx`).args,
    args,
  );
  assert.deepEqual(parseTranscript('---\nARGS:  3  "a b"\n---\nx').args, [
    "3",
    "a b",
  ]);
});

Deno.test("among many like lines after a ..., the closest place is the one shown", () => {
  const transcript = parseTranscript(`...\n${"a\n".repeat(50)}the end\n...`);
  const run = runOf(`${"a\n".repeat(49)}b\n${"a\n".repeat(80)}the ends\nc\n`);
  const { failure } = verdictOn(transcript, run, []);
  assert.deepEqual([failure?.line, failure?.versus?.actual], [52, "the ends"]);
});

Deno.test("a game in this process can be given words, any dice or fair ones", async () => {
  const game = (throws: number): Game => (dialogue, chance) => {
    let heads = 0;
    for (let n = 0; n < throws; n++) heads += chance.draw(0, 1);
    dialogue.say(`${["Tails", "Heads"][chance.draw(0, 1)]} after ${heads}`);
    return Promise.resolve();
  };
  await assertTranscript(game(0), "{{Heads in Heads|Tails}} after 0");
  await assertTranscript(game(3), "---\nchance: any\n---\nTails after 3");
  await assertTranscript(
    game(200_000),
    "---\nchance: fair\n---\n[..] after {{between 99000 and 101000}}",
  );
  await assert.rejects(
    assertTranscript(game(3), "---\nchance: any\n---\nTails after 4"),
  );
  await assert.rejects(
    assertTranscript(game(0), "{{Heads in Heads|Tails|Edge}} after 0"),
    /never gives "Edge"/,
  );
});

Deno.test("not as for: a reply must differ from an earlier one, whatever its words", async () => {
  const text = '? <<X>>\n...\n<<E>>\n{{not as for "X"}}\n...\n<<Q>>';
  const replying =
    (reply: (answer: string) => string): Game => async (dialogue) => {
      for (
        let answer;
        (answer = await dialogue.read({ prompt: "? ", parse: String })) !== "Q";
      ) {
        dialogue.say(reply(answer));
      }
    };
  const failureOf = (reply: (answer: string) => string) =>
    replay(replying(reply), parseTranscript(text));

  assert.equal(
    await failureOf((answer) => answer === "E" ? "Not written" : "No"),
    undefined,
  );
  for (
    const refusal of [
      () => "Eh?",
      (answer: string) => `${answer} is not E or Q`,
    ]
  ) {
    const failure = await failureOf(refusal);
    assert.equal(failure?.line, 4);
    assert.match(failure.cause, /answered "E" just as it answered "X"/);
  }
  for (
    const bad of [
      '<<X>>\n{{not as for "X"}}',
      '<<X>>\n<<E>>\n{{not as for "Y"}}',
    ]
  ) {
    assert.throws(
      () => parseTranscript(bad),
      /names an input before the latest/,
    );
  }
});
