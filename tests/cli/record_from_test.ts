import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { generatorStart } from "../../lib/cli/record_play.ts";
import { readHandedIn } from "../../lib/programs/handed_in.ts";
import { DEFAULT_LIMITS } from "../../lib/programs/limits.ts";
import { withProgram } from "../../lib/programs/program.ts";
import { ScratchRoot } from "../../lib/programs/scratch_root.ts";
import { submissionFrom } from "../../lib/programs/submission.ts";
import { cli, ROOT, systemTest, writeFiles } from "../support.ts";

const FIXTURES = `${ROOT}/tests/fixtures`;
const MENU = `${FIXTURES}/solutions/games-menu/python`;
const SUITE = {
  "suite.json": '{"tolerate": ["spaces", "blank-lines", "dashes"]}',
};
const body = (path: string) =>
  Deno.readTextFileSync(path).replace(/^---[^]*?---\n/, "");
const sample = (name: string) =>
  body(`${ROOT}/transcripts/samples/${name}.transcript`);

// Each throws a die for every "y".
for (
  const [file, tool, text] of [
    [
      "a.py",
      "python3",
      `import random\nwhile input("Go? ") == "y": print("Die", random.randint(1, 6))`,
    ],
    [
      "A.java",
      "javac",
      `class A { public static void main(String[] a) { var in = new java.util.Scanner(System.in);
      for (;;) { System.out.print("Go? "); if (!in.nextLine().equals("y")) return;
        System.out.println("Die " + (new java.util.Random().nextInt(6) + 1)); } } }`,
    ],
    [
      "a.c",
      "gcc",
      `#include <stdio.h>\n#include <stdlib.h>
      int main() { char c; while (printf("Go? "), scanf(" %c", &c), c == 'y') printf("Die %d\\n", rand() % 6 + 1); }`,
    ],
    [
      "a.cpp",
      "g++",
      `#include <iostream>\n#include <cstdlib>
      int main() { char c; while (std::cout << "Go? ", std::cin >> c, c == 'y') std::cout << "Die " << rand() % 6 + 1 << "\\n"; }`,
    ],
    [
      "a.js",
      "node",
      `const ask = require("readline-sync").question;
      while (ask("Go? ") === "y") console.log("Die " + (Math.floor(Math.random() * 6) + 1));`,
    ],
    [
      "a.ts",
      "deno",
      `while (prompt("Go?") === "y") console.log("Die " + (Math.floor(Math.random() * 6) + 1));`,
    ],
  ]
) {
  systemTest(
    `--from, --dice and --seed throw the dice of ${file}`,
    async (cwd) => {
      writeFiles(cwd, {
        [file]: text,
        "run.txt": "Go? y\nDie 6\nGo? y\nDie 1\nGo? n\n",
      });
      for (const flags of [["--from", "run.txt"], ["--dice", "6 1"]]) {
        const { code, err } = await cli([
          "record",
          file,
          "t.transcript",
          ...flags,
        ], { cwd, input: "y\ny\nn\n" });
        assert.equal(code, 0, err);
        assert.equal(
          body(`${cwd}/t.transcript`),
          "Go? <<y>>\nDie {{6}}\nGo? <<y>>\nDie {{1}}\nGo? <<n>>\n",
        );
      }

      const scratch = new ScratchRoot();
      const firsts = new Set();
      await withProgram(
        scratch,
        submissionFrom(readHandedIn(`${cwd}/${file}`)),
        DEFAULT_LIMITS,
        async (runner) => {
          for (let seed = 1n; seed <= 10n; seed++) {
            const run = await runner.run({
              inputs: ["y"],
              outcomes: [],
              seed: generatorStart(seed),
            });
            firsts.add(run.output[1]);
          }
        },
      ).finally(() => scratch.close());
      assert.ok(firsts.size >= 4, `Ten seeds gave only ${[...firsts]}`);
    },
    [tool],
  );
}

systemTest(
  "a handout's run becomes its transcript, after the menu",
  async (cwd) => {
    writeFiles(cwd, SUITE);
    const { code, err } = await cli([
      "record",
      MENU,
      "t.transcript",
      "--from",
      `${FIXTURES}/handouts/calculator21.txt`,
    ], { cwd });
    assert.equal(code, 0, err);
    assert.equal(
      body(`${cwd}/t.transcript`).split("<<C>>\n")[1],
      sample("calculator21").replace(/Would you[^]*/, "...\n"),
    );
  },
  ["python3"],
);

for (const run of ["horses-1", "horses-2", "horses-3"]) {
  systemTest(`the handout's ${run} becomes its transcript`, async (cwd) => {
    const { code, err } = await cli([
      "record",
      `${FIXTURES}/solutions/horses/tidy`,
      "t.transcript",
      "--from",
      `${FIXTURES}/handouts/${run}.txt`,
    ], { cwd });
    assert.equal(code, 0, err);
    assert.equal(body(`${cwd}/t.transcript`), sample(run));
  }, ["javac"]);
}

systemTest(
  "the Crag erratum is found across the handout's dots",
  async (cwd) => {
    writeFiles(cwd, SUITE);
    const { code, err } = await cli([
      "record",
      MENU,
      "t.transcript",
      "--from",
      `${FIXTURES}/handouts/crag.txt`,
    ], { cwd });
    assert.equal(code, 1, err);
    assert.match(err, /crag.txt:162:[^]*expected \| 11: Three of a kind 0\n/);
    assert.ok(!existsSync(`${cwd}/t.transcript`));
  },
  ["python3"],
);
