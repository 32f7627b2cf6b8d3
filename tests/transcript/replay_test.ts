import assert from "node:assert/strict";
import {
  assertTranscript,
  type Game,
  GAMES,
  parseTranscript,
  Recorder,
  replay,
  type Tolerance,
} from "../../mod.ts";
import { BUNDLED } from "../../transcripts/index.ts";
import { play } from "../typist.ts";

/** "a|?b|#6|=|!": says a, asks b, draws from 1..6, says what it drew, crashes. */
function acting(steps: string): Game {
  return async (dialogue, chance) => {
    let drawn = 0;
    for (const step of steps.split("|")) {
      const rest = step.slice(1);
      if (step[0] === "?") await dialogue.read({ prompt: rest, parse: String });
      else if (step[0] === "#") drawn = chance.draw(1, Number(rest));
      else if (step === "!") throw new Error("oops");
      else dialogue.say(step.replace("=", String(drawn)));
    }
  };
}

function check(steps: string, text: string, tolerate: Tolerance[] = []) {
  const transcript = parseTranscript(text.replaceAll("|", "\n"), "t");
  return replay(acting(steps), transcript, { tolerate });
}

for (
  const [steps, text] of [
    ["a  |?b |c", "a|b<<x>>|c"],
    ["a|b|c", "a|...|c"],
    ["a|c", "a|...|...|c"],
    ["a|b|a|b", "...|a|b"],
    ["a|b|?prompt|c", "...|<<x>>|c"],
    ["Total: 5 in all", "Total: [..] in [..]"],
    ["Total:", "Total: [..]"],
    ["sorry|?", "[..]|<<x>>"],
    ["#6|=|#100|ok", "{{4}}|{{hidden 42 in 1..100}}|ok"],
    ["a|#6|#9|=|?more", "a|..."],
    ["a|!", "a|..."],
    ["bye", '...|{{""}}'],
    ["?Go? |never", "Go? {{end of input}}"],
    ["...|{{4}}", '{{"..."}}|{{"{{4}}"}}'],
  ]
) {
  Deno.test(`passes: ${steps} against ${text}`, async () => {
    assert.equal(await check(steps, text), undefined);
  });
}

for (
  const [steps, text, kind, line, cause] of [
    ["a|Total: 25", "a|Total: 26", "different-output", 2, /"25" where "26"/],
    ["Yes No", "Yes, No", "different-output", 1, /left out ","/],
    ["Win!!", "Win!", "different-output", 1, /extra "!"/],
    ["a – b", "a - b", "different-output", 1, /U\+2013/],
    ["a  b", "a b", "different-output", 1, /spacing/],
    ["you win", "You Win", "different-output", 1, /letter case/],
    ["\x1b[1ma\x1b[0m", "a", "different-output", 1, /screen codes/],
    ["?\x1bcGo?", "Go? <<y>>", "different-output", 1, /screen codes/],
    ["?\fGo?", "Go? <<y>>", "different-output", 1, /screen codes/],
    ["\x1b]0;Dice\x07a", "a", "different-output", 1, /screen codes/],
    ["a\u200bb", "ab", "different-output", 1, /⟨U\+200B⟩/],
    ["x|Sum: 3|y", "...|Sum: 4|...", "different-output", 2, /"3" where "4"/],
    ["Go?|?", "Go? <<y>>", "different-output", 1, /should not end its line/],
    ["?Go?", "Go?|<<y>>", "different-output", 2, /should end its line/],
    ["a|junk|b", "a|b", "extra-output", 2, /extra line/],
    ["a||b", "a|b", "extra-output", 2, /extra blank line/],
    ["a|b", "a", "extra-output", 1, /extra line/],
    ["?prompt", "<<x>>", "extra-output", 1, /extra line/],
    ["a|c", "a|b|c", "missing-output", 2, /left out this line/],
    ["a|?|b", "a|b|<<x>>", "early-input", 2, /too early/],
    ["?|a", "...|a|<<x>>", "early-input", 2, /too early/],
    ["?", "[..]|...|<<x>>", "early-input", 1, /a message/],
    ["?", "[..]|<<x>>", "early-input", 1, /a message/],
    ["a|?More? ", "a", "extra-input", 1, /more input after line 1/],
    ["bye|?", '...|{{""}}', "extra-input", 2, /more input/],
    ["a", "a|b", "early-end", 2, /ended early/],
    ["a", "a|<<x>>|...", "early-end", 2, /without reading/],
    ["a|!", "a|b", "crash", 2, /crashed: Error: oops/],
    ["a|!", "a", "crash", 1, /crashed/],
    ["a|#5|=", "a|{{4}}", "wrong-range", 2, /from 1\.\.5, but .* 1\.\.6/],
    ["4", "{{4}}", "draws-left-over", 1, /drew nothing/],
    ["a|?", "a|{{hidden 1 in 1..2}}|...", "draws-left-over", 2, /left over/],
    ["a|#6|b", "a|b|...", "draws-ran-out", 2, /run out/],
    ["a|#6", "a", "draws-ran-out", 1, /run out/],
    ["#6|?|a", "<<x>>|...", "draws-ran-out", 1, /run out/],
    ["x|#5|=", "a|{{4}}", "different-output", 1, /"x" where "a"/],
  ] as const
) {
  Deno.test(`${kind}: ${JSON.stringify(steps)} against ${text}`, async () => {
    const failure = await check(steps, text);
    assert.deepEqual([failure?.kind, failure?.line], [kind, line]);
    assert.match(failure!.cause, cause);
  });
}

for (
  const [name, steps, text] of [
    ["case", "YOU WIN", "You Win"],
    ["spaces", "  1: Ones \t -", "1: Ones -"],
    ["blank-lines", "|a|||?b", "a||b<<x>>"],
    ["colour", "\x1b[31ma\x1b[0m", "a"],
    ["dashes", "a — b − c", "a - b - c"],
    ["prompt-newline", "Go?|?|?Sure?", "Go? <<y>>|Sure?|<<y>>"],
  ] as const
) {
  Deno.test(`the ${name} tolerance is suggested, and works`, async () => {
    const failure = await check(steps, text);
    assert.match(failure!.notes.join(), new RegExp(`--tolerate ${name}\\)`));
    assert.equal(await check(steps, text, [name]), undefined);
    const stillWrong = await check(`${steps}|more`, text);
    assert.deepEqual(stillWrong!.notes, []);
  });
}

Deno.test("a failure shows the place, the lead-up, the cause and the rest", () =>
  assert.rejects(
    assertTranscript(
      acting("Hi|?Go? |Total:\t25|same|Good day|extra"),
      "Hi\nGo? <<y>>\nTotal: 26\nsame\nGood bye",
      { file: "a.transcript" },
    ),
    {
      message: `a.transcript:3:7
The program printed "⟨tab⟩25" where " 26" was expected.

       1 | Hi
       2 | Go? <<y>>
expected | Total: 26
  actual | Total:⟨tab⟩25
         |       ^

After that (- expected, + actual):
-      5 | Good bye
+        | Good day
+        | extra`,
    },
  ));

Deno.test("the rest of a diff ends where the run goes another way", async () => {
  const failure = await check(
    "Total: 25|?Play again? |Bye",
    "Total: 26\nWhich die? <<1>>\nYou threw it",
  );
  assert.deepEqual([failure?.line, failure?.rest], [1, []]);
});

Deno.test("the column is that of the real line, under any tolerance", async () => {
  const failure = await check("  🎲   b  X", "🎲 b c", ["spaces"]);
  assert.equal(failure?.column, 10);
});

Deno.test("a game that loops is stopped", async () => {
  const flood: Game = (dialogue) => {
    while (true) dialogue.say("again".repeat(1000));
  };
  assert.equal((await replay(flood, parseTranscript("a")))?.kind, "limit");
});

Deno.test("changing any one line of a sample run is caught on that line", async () => {
  const lines = BUNDLED["samples/horses-3.transcript"].trimEnd().split("\n");
  for (let index = 4; index < lines.length; index++) {
    const text = lines.with(index, `x${lines[index]}`).join("\n");
    const failure = await replay(GAMES.horses, parseTranscript(text));
    assert.deepEqual([failure?.line, failure?.column], [index + 1, 1]);
  }
});

Deno.test("a recording marks each draw where it shows, or as hidden", async () => {
  const recorder = new Recorder(acting("#6|Die 2: =|#6|?Go? |#6|<<=|?"));
  // This seed throws 2 4 5, as in the first sample run of Horses.
  await play((...ports) => recorder.play(...ports), ["y"], 11223344n);
  assert.equal(
    await recorder.transcript({ title: "T" }),
    `---
title: T
---
Die 2: {{2}}
{{hidden 4 in 1..6}}
Go? <<y>>
{{"<<"}}{{5}}
{{end of input}}
`,
  );
});

Deno.test("a recording of a program that prints no-break spaces still passes", async () => {
  const line = "1\u202f000\u00a0€ for";
  const game: Game = (dialogue, chance) =>
    Promise.resolve(dialogue.say(`${line} ${chance.draw(1, 6)}`));
  assert.equal(await replay(game, parseTranscript(`${line} {{4}}`)), undefined);
});
