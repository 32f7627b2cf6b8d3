// What a TypeScript starter's tests say of the mistakes that are made in one.

import assert from "node:assert/strict";
import { cli, deno, systemTest, writeFiles } from "../support.ts";

const TRANSCRIPT = `You threw {{4}}
Again? <<x>>
[..]
Again? <<y>>
You threw {{2}}`;

const GAME =
  `import { ask, type Chance, type Dialogue, Refusal } from "./harness.ts";
interface Gone {
  readonly atRunTime: true;
}
function roll(dialogue: Dialogue, chance: Chance) {
  const face = chance.draw(1, 6);
  dialogue.say("You threw " + face);
}
function again(dialogue: Dialogue) {
  return ask(dialogue, { prompt: "Again? ", parse: (a) => a === "y" || new Refusal("No") });
}
export async function game(dialogue: Dialogue, chance: Chance) {
  roll(dialogue, chance);
  await again(dialogue);
  roll(dialogue, chance);
}`;

const SAY = 'dialogue.say("You threw " + face);';
const ASK = "await again(dialogue);";

/** What is changed in the game, to what, and what must then be said. */
const BUGS: [string, string, RegExp][] = [
  ['"No"', '"In other words"', /^passed$/],
  [SAY, `console.log(face); ${SAY}`, /^passed$/],
  [
    '" + face',
    '" + (face < 3 ? 9 : face)',
    /drew 4; typed "x" "y"\nPrinted by game.ts:7, called from game.ts:15:\n +dialogue.say[^\n]*$/,
  ],
  ["You threw", "you threw", /if letter case did not count\.$/],
  ["dialogue.say", "console.log", /cause, at game.ts:7:\n.*\n.*dialogue\.say/],
  [SAY, 'console.log("here");\ndialogue.say("?");', /by game.ts:8.*\n.*$/],
  [
    "chance.draw(1, 6)",
    "Math.random()",
    /cause, at game.ts:6:\n.*\nMath\.random/,
  ],
  [SAY, 'dialogue.say("" + Math.random());', /by game.ts:7.*\n.*$/],
  [ASK, "again(dialogue);", /cause, at game.ts:14:\n.*\nAn await is missing/],
  [
    ASK,
    `[1].forEach(async () => {\n${ASK}\n});`,
    /cause, at game.ts:14:\n.*\nforEach/,
  ],
  [
    SAY,
    `${SAY}\nchance.draw(1, 6);`,
    /cause, at game.ts:8:\n.*\n.*chance\.skip/,
  ],
  [
    SAY,
    'dialogue.say("You threw " + chance.draw(1, 6) * face);',
    /Printed by game.ts:7, called from game.ts:13:\n.*$/,
  ],
  [
    ASK,
    `const turn = async () => { for (let n = 0; n < 9; n++); ${ASK} };\nwhile (true) turn();`,
    /cause, at game.ts:15:\n.*\nAn await/,
  ],
  ["(1, 6)", "(0, 5)", /Drawn by game.ts:6/],
  ['a === "y"', 'a !== "n"', /took "x"[^]*cause, at game.ts:10:/],
  ['new Refusal("No")', "JSON.parse(a)", /crashed at game.ts:10(?![^]*Likely)/],
  [SAY, 'prompt("?");', /crashed at game.ts:7: .*await ask/],
  [ASK, "for (;;) {\nfor (let n = 0; n < 9; n++);\n}", /loop at game.ts:14 /],
  [ASK, 'while (true) dialogue.say("a");', /loop at game.ts:14 /],
  [
    ASK,
    "const all = [1];\nfor (const n of all) all.push(n);",
    /loop at game.ts:15 /,
  ],
  [ASK, "while (true) await 0;", /loop at game.ts:14 /],
  [
    ASK,
    "do {\nchance.draw(1, 6);\n} while (true);",
    /cause, at game.ts:16:\n.*\nThis loop/,
  ],
];

systemTest("a starter names the line and the likely cause", async (cwd) => {
  await cli(["start", "crag", "."], { cwd });
  writeFiles(cwd, {
    ...Object.fromEntries(
      BUGS.map(([from, to], n) => [`game${n}.ts`, GAME.replace(from, to)]),
    ),
    "bugs.ts": `import { sampleRun, watchImports } from "./harness.ts";
      watchImports();
      for (const { game } of [${
      BUGS.map((_, n) => `await import("./game${n}.ts")`)
    }]) {
        const step = sampleRun(game, "run", ${JSON.stringify(TRANSCRIPT)});
        const said = (await step.attempt()).setback?.message ?? "passed";
        console.error(JSON.stringify(said.replace(/game\\d+/g, "game")));
      }`,
  });
  const { err } = await deno(["run", "-q", "bugs.ts"], { cwd });
  const said = err.trimEnd().split("\n");
  assert.equal(said.length, BUGS.length, err);
  BUGS.forEach(([, to, wanted], n) =>
    assert.match(JSON.parse(said[n]), wanted, `${to}\n${JSON.parse(said[n])}`)
  );
});

systemTest(
  "a starter's own tests stop a loop, and parse first",
  async (cwd) => {
    await cli(["start", "crag", "."], { cwd });
    const stub = Deno.readTextFileSync(`${cwd}/faces.ts`);
    const line = stub.split("\n").findIndex((each) => /throw todo/.test(each)) +
      1;
    const testWith = async (code: string, ...flags: string[]) => {
      writeFiles(cwd, { "faces.ts": stub.replace(/throw todo.*/, code) });
      const { out, err } = await deno(["test", ...flags], { cwd });
      return out + err;
    };
    assert.match(
      await testWith("while (faces.length > 0);", "--no-check"),
      new RegExp(`loop at faces.ts:${line} .*\n +while \\(faces`),
    );
    // This sum is right, but only a die that a test can load is any use.
    assert.match(
      await testWith("return 13 + 0 * Math.random();"),
      /At faces.ts:\d+: Math.random/,
    );
    for (const flags of [[], ["--no-check"]]) {
      assert.match(
        await testWith("if (faces) {}; else {}", ...flags),
        new RegExp(`SyntaxError[^]*faces.ts:${line}:`),
      );
    }
    const [name] = [...Deno.readDirSync(`${cwd}/transcripts`)]
      .map(({ name }) => name).filter((name) => name.includes("refusals"));
    assert.match(
      Deno.readTextFileSync(`${cwd}/transcripts/${name}`),
      /<<yes>>\n\{\{# .*That is not Y or N.*\}\}\n\[\.\.\]\nDo you want/,
    );
  },
);
