import assert from "node:assert/strict";
import { ChosenDice } from "../../lib/authoring/record/chosen_dice.ts";
import {
  findRun,
  type PasteOptions,
} from "../../lib/authoring/paste/find_run.ts";
import { readPasted } from "../../lib/authoring/paste/pasted.ts";
import { record } from "../../lib/authoring/record/record.ts";
import type { Program } from "../../lib/transcript/run.ts";
import { fake } from "../dice/fake.ts";

/** Gives the transcript's body, or the verdict and its line. */
async function pasted(model: Program, run: string, options?: PasteOptions) {
  const result = await findRun(model, readPasted(run, "run.txt"), options);
  if ("failure" in result) {
    return `${result.doubt ? "gave up" : "disagree"} ${result.failure.line}`;
  }
  const { text, failure } = await record(result.program, result.played, "t");
  assert.equal(failure, undefined);
  return text.replace(/^---[^]*?---\n/, "").trimEnd();
}

const adding = fake(({ print, read, below }) => {
  print('Let\'s add - "quickly"');
  for (let total = 0; read("Again? ") !== "no";) {
    const face = below(6, "die") + 1;
    print(`Threw ${face}, for ${total += face}`);
  }
  print("Bye");
});
const TITLE = 'Let\'s add - "quickly"';
const RUN =
  `${TITLE}\nAgain?\nThrew 6, for 6\nAgain? y\nThrew 2, for 8\nAgain? no\nBye`;
const MARKED =
  `${TITLE}\nAgain? <<>>\nThrew {{6}}, for 6\nAgain? <<y>>\nThrew {{2}}, for 8\nAgain? <<no>>\nBye`;

const guessing = fake(({ print, read, below }) => {
  const secret = below(100, "secret") + 1;
  for (let guess; print("Guess"), (guess = +read("")) !== secret;) {
    print(guess < secret ? "Higher" : "Lower");
  }
  print("Right");
});

Deno.test("a pasted run gets its answers and its dice", async () => {
  assert.equal(await pasted(adding, RUN), MARKED);
  assert.equal(
    await pasted(guessing, "Guess\n50\nHigher\nGuess\n73\nRight"),
    "{{hidden 73 in 1..100}}\nGuess\n<<50>>\nHigher\nGuess\n<<73>>\nRight",
  );
});

Deno.test("a word processor's text gives the same transcript", async () => {
  const fancy = RUN.replace(TITLE, "Let’s add – “quickly”").replaceAll(
    "? ",
    "?\u00a0",
  );
  assert.equal(
    await pasted(adding, `\ufeff${fancy.replaceAll("\n", "\r\n")}`),
    MARKED,
  );
  assert.equal(await pasted(adding, RUN.replace(TITLE, "…")), MARKED);
});

Deno.test("a run that stops short ends in dots", async () => {
  assert.equal(
    await pasted(adding, RUN.replace("\nBye", "")),
    MARKED.replace("Bye", "..."),
  );
});

Deno.test("spacing counts unless it is tolerated", async () => {
  const loose = RUN.replace("Threw 2", "\nThrew   2");
  assert.equal(await pasted(adding, loose), "disagree 5");
  assert.equal(
    await pasted(adding, loose, { tolerate: ["spaces", "blank-lines"] }),
    MARKED,
  );
});

Deno.test("a wrong line is blamed, and a search that gave up is not", async () => {
  assert.equal(
    await pasted(adding, RUN.replace("for 8", "for 9")),
    "disagree 5",
  );
  assert.equal(await pasted(adding, `${RUN}\nMore`), "disagree 8");
  assert.match(await pasted(adding, RUN, { seconds: -1 }), /^gave up/);
  const rare = fake(({ print, below }) =>
    print(below(1e6, "a") === 271_828 ? "Jackpot" : "Nothing")
  );
  assert.equal(await pasted(rare, "Jackpot"), "gave up 1");
});

Deno.test("what is no plain run is refused", () => {
  for (
    const [text, message] of [
      ["x\n".repeat(2001), /limit is 2000/],
      ["\n...\n", /holds no run/],
    ] as const
  ) assert.throws(() => readPasted(text, "run.txt"), message);
});

Deno.test("a chosen secret is the number that the program means", async () => {
  const chosen = (value: string) =>
    new ChosenDice(guessing, { seed: 99 }, [value]);
  const dice = chosen("42");
  await dice.runWith([]);
  assert.deepEqual((await dice.runWith(["42"])).output, ["Guess\n", "Right\n"]);
  await assert.rejects(
    chosen("101").runWith(["50"]),
    /1 to 100, so it cannot give "101"/,
  );
});
