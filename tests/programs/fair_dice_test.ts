// Right programs that draw or print in a way of their own pass, and a loop that
// goes on too long is called that. The models are recorded as a teacher would.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import type { Failure } from "../../lib/judge/compare/failure.ts";
import { parseTranscript } from "../../mod.ts";
import { cli, ROOT, systemTest, writeFiles } from "../support.ts";

const FILE = "a.transcript";

/** Records a model and checks programs, in one folder. */
function desk(cwd: string) {
  return {
    async record(model: string, flags: string[], input = "") {
      const { code, err } = await cli(["record", model, FILE, ...flags], {
        cwd,
        input,
      });
      assert.equal(code, 0, err);
      return parseTranscript(Deno.readTextFileSync(`${cwd}/${FILE}`)).marks;
    },
    async check(program: string, suite = FILE, ...flags: string[]) {
      const args = [suite, "--program", program, "--json", "out.json"];
      const { code, err } = await cli(["check", ...args, ...flags], { cwd });
      assert.notEqual(code, 2, err);
      const [test] = JSON.parse(Deno.readTextFileSync(`${cwd}/out.json`)).tests;
      assert.equal(code, test.passed ? 0 : 1);
      return test.failure as Failure | undefined;
    },
  };
}

function fixtureTest(
  folder: string,
  claim: string,
  fn: (at: ReturnType<typeof desk>, cwd: string) => Promise<void>,
) {
  systemTest(`${folder}: ${claim}`, (cwd) => {
    cpSync(`${ROOT}/tests/fixtures/marks/${folder}`, cwd, { recursive: true });
    return fn(desk(cwd), cwd);
  }, ["python3"]);
}

const FROM_RUN = ["--from", "run.txt"];

fixtureTest("one-of-four", "thresholds make one of four", async (at) => {
  const marks = await at.record("model.py", FROM_RUN);
  assert.deepEqual(
    marks.map(({ value, low, high }) => [value, low, high]),
    [1, 2, 3, 4, 1].map((value) => [value, 1, 4]),
  );
  assert.equal(await at.check("class/choice.py"), undefined);
  assert.equal(await at.check("class/randint.py"), undefined);
});

fixtureTest("nearly-fair", "26, 25, 25 and 24% are fair", async (at) => {
  for (const name of ["exact", "nearly", "nogaps"]) {
    assert.equal(await at.check(`class/${name}.py`, "suite"), undefined);
  }
});

fixtureTest("two-coins", "they are a fair one of four", async (at) => {
  await at.record("model.py", FROM_RUN);
  assert.equal(await at.check("class/coins.py"), undefined);
});

fixtureTest("one-round-too-many", "the loop is blamed", async (at) => {
  await at.record("model.py", FROM_RUN);
  const { kind, clue, site, cause } = (await at.check("class/over.py"))!;
  assert.deepEqual([kind, clue, site], [
    "extra-output",
    "extra-round",
    "over.py:4",
  ]);
  assert.match(cause, /loop ran once more than it should/);
});

fixtureTest(
  "asked-again",
  "a draw is marked where it first shows",
  async (at) => {
    const marks = await at.record(
      "model.py",
      ["--seed", "1"],
      "7\n".repeat(15),
    );
    // No sum is 7 with this seed, so each question is asked three times.
    assert.deepEqual(
      marks.map(({ stretch }) => stretch),
      [0, 0, 3, 3, 6, 6, 9, 9, 12, 12],
    );
    assert.equal(await at.check("ahead.py"), undefined);
  },
);

fixtureTest("cleared-screen", "both are screen codes", async (at) => {
  for (const program of ["reset.py", "erase.py"]) {
    const failure = await at.check(program);
    assert.equal(failure?.kind, "different-output");
    assert.deepEqual(failure.passesUnder, ["colour"]);
    assert.equal(
      await at.check(program, FILE, "--tolerate", "colour"),
      undefined,
    );
  }
});

fixtureTest("accent", "composed and decomposed are equal", async (at, cwd) => {
  assert.equal(await at.check("nfd.py"), undefined);

  const menu = (accented: string) =>
    `import random\nprint("Caf${accented}", random.randint(1, 6), random.choice(["th${accented}", "lait"]))`;
  writeFiles(cwd, { "apart.py": menu("e\\u0301"), "whole.py": menu("\\xe9") });
  const marks = await at.record("apart.py", ["--dice", "4 lait"]);
  assert.deepEqual(marks.map(({ hidden }) => hidden), [false, false]);
  assert.equal(await at.check("whole.py"), undefined);
});

// Each makes the purse's program from a number of rounds and a pick from 0 to 3.
const LANGUAGES = [
  {
    file: "A.java",
    tool: "javac",
    fraction: "Math.random()",
    coin: "(new java.util.Random().nextBoolean() ? 1 : 0)",
    purse: (rounds: number, draw: string, pick: string) =>
      `class A { public static void main(String[] a) { int purse = 0;
      for (int n = 0; n < ${rounds}; n++) { double u = ${draw};
        purse += ${pick}; System.out.println("Purse " + purse); } } }`,
  },
  {
    file: "a.c",
    tool: "gcc",
    fraction: "rand() / (RAND_MAX + 1.0)",
    coin: "(rand() % 2)",
    purse: (rounds: number, draw: string, pick: string) =>
      `#include <stdio.h>\n#include <stdlib.h>
      int main() { int purse = 0;
      for (int n = 0; n < ${rounds}; n++) { double u = ${draw};
        purse += ${pick}; printf("Purse %d\\n", purse); } }`,
  },
  {
    file: "a.cpp",
    tool: "g++",
    fraction: "std::uniform_real_distribution<>()(solver)",
    coin: "std::bernoulli_distribution()(solver)",
    purse: (rounds: number, draw: string, pick: string) =>
      `#include <iostream>\n#include <random>
      int main() { std::mt19937 solver; int purse = 0;
      for (int n = 0; n < ${rounds}; n++) { double u = ${draw};
        purse += ${pick}; std::cout << "Purse " << purse << "\\n"; } }`,
  },
  ...[["a.js", "node"], ["a.ts", "deno"]].map(([file, tool]) => ({
    file,
    tool,
    fraction: "Math.random()",
    coin: "Math.floor(Math.random() * 2)",
    purse: (rounds: number, draw: string, pick: string) =>
      `let purse = 0;
      for (let n = 0; n < ${rounds}; n++) { const u = ${draw};
        purse += ${pick}; console.log("Purse " + purse); }`,
  })),
];

for (const { file, tool, fraction, coin, purse } of LANGUAGES) {
  systemTest(`thresholds, coins and an extra round in ${file}`, async (cwd) => {
    const at = desk(cwd);
    const cut = (a: number, b: number, c: number) =>
      `u < ${a} ? 1 : u < ${b} ? 10 : u < ${c} ? 100 : 1000`;
    const quarters = cut(0.25, 0.5, 0.75);
    writeFiles(cwd, {
      "run.txt": "Purse 1\nPurse 11\nPurse 111\nPurse 1111\nPurse 1112\n",
      [`model/${file}`]: purse(5, fraction, quarters),
      [`nearly/${file}`]: purse(5, fraction, cut(0.2599, 0.5099, 0.7599)),
      [`coins/${file}`]: purse(5, `${coin} * 0.5 + ${coin} * 0.25`, quarters),
      [`over/${file}`]: purse(6, fraction, quarters),
    });
    const marks = await at.record("model", FROM_RUN);
    assert.deepEqual(marks.map(({ high }) => high), [4, 4, 4, 4, 4]);
    assert.equal(await at.check("nearly"), undefined);
    assert.equal(await at.check("coins"), undefined);
    assert.equal((await at.check("over"))?.clue, "extra-round");
  }, [tool]);
}

systemTest("--dice gives a secret from 0 either of its ends", async (cwd) => {
  writeFiles(cwd, {
    "A.java": `class A { public static void main(String[] a) {
      int secret = new java.util.Random().nextInt(101);
      int guess = new java.util.Scanner(System.in).nextInt();
      System.out.println(guess < secret ? "Low" : guess > secret ? "High" : "Yes"); } }`,
  });
  for (const end of [0, 100]) {
    const [mark] = await desk(cwd)
      .record("A.java", ["--dice", `${end}`], `${end}\n`);
    assert.deepEqual([mark.value, mark.low, mark.high], [end, 0, 100]);
  }
}, ["javac"]);

systemTest("--dice throws dice of which only the sum shows", async (cwd) => {
  writeFiles(cwd, {
    "craps.c": `#include <stdio.h>\n#include <stdlib.h>
      int roll() { int sum = rand() % 6 + 1;
        sum += rand() % 6 + 1; printf("You rolled: %d\\n", sum); return sum; }
      int main() { char c; do { int point = roll(), sum;
        printf("Your point is %d\\n", point);
        do sum = roll(); while (sum != point && sum != 7);
        printf(sum == 7 ? "You lose!\\nAgain? " : "You win!\\nAgain? ");
      } while (scanf(" %c", &c) == 1 && c == 'y'); }`,
  });
  const dice = "5 4 5 4 3 2 5 4 4 3";
  for (const seed of ["2", "3"]) {
    const marks = await desk(cwd)
      .record("craps.c", ["--dice", dice, "--seed", seed], "y\nn\n");
    assert.equal(marks.map(({ value }) => value).join(" "), dice);
    assert.ok(marks.every(({ hidden, high }) => hidden && high === 6));
  }
}, ["gcc"]);
