import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import {
  cli,
  cliCommand,
  readUntil,
  ROOT,
  start,
  systemTest,
  writeFiles,
} from "../support.ts";
import { taskTest } from "../terminal/pty.ts";

const RECORDING = `${ROOT}/tests/fixtures/programs/recording`;

// Each throws a die, wastes a draw, and then hides a number from 1 to 10.
for (
  const [file, tool, text] of [
    [
      "a.py",
      "python3",
      `from random import *
print("Die 1:", randint(1, 6)); random(); n = int(random() * 10) + 1
while int(input("Guess? ")) != n: print("No")`,
    ],
    [
      "A.java",
      "javac",
      `class A { public static void main(String[] a) {
        System.out.println("Die 1: " + ((int) (Math.random() * 6) + 1)); Math.random();
        int n = new java.util.Random().nextInt(10) + 1;
        for (var in = new java.util.Scanner(System.in);; System.out.println("No")) {
          System.out.print("Guess? "); if (in.nextInt() == n) return; } } }`,
    ],
    [
      "a.c",
      "gcc",
      `#include <stdio.h>
       #include <stdlib.h>
       int main() { printf("Die 1: %d\\n", rand() % 6 + 1); rand(); int g, n = rand() % 10 + 1;
         while (printf("Guess? "), scanf("%d", &g), g != n) puts("No"); }`,
    ],
  ]
) {
  systemTest(
    `record marks the shown and hidden draws of ${file}`,
    async (cwd) => {
      writeFiles(cwd, { [file]: text });
      const input = "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n";
      const { code, out, err } = await cli([
        "record",
        file,
        "t.transcript",
        "--seed",
        "3",
      ], { cwd, input });
      assert.equal(code, 0, err);
      const secret = out.match(/(\d+)\n$/)![1];
      const expected = out
        .replace(/: (\d)\n/, `: {{$1}}\n{{hidden ${secret} in 1..10}}\n`)
        .replace(/\? (\d+)/g, "? <<$1>>");
      assert.equal(
        Deno.readTextFileSync(`${cwd}/t.transcript`),
        `---\nformat: 1\n---\n${expected}`,
      );
    },
    [tool],
  );
}

systemTest(
  "record finds a remainder's range, and says that it guessed",
  async (cwd) => {
    writeFiles(cwd, {
      "a.c": `#include <stdio.h>\n#include <stdlib.h>
      int main() { int g, n = rand() % 100 + 1;
        while (scanf("%d", &g) == 1) puts(g > n ? "High" : "Low"); }`,
    });
    for (const seed of ["1", "2", "3"]) {
      const args = ["record", "a.c", "new/a.transcript", "--seed", seed];
      const { err } = await cli(args, { cwd, input: "50\n25\n" });
      assert.match(err, /range 1..100 is a guess/);
      assert.match(
        Deno.readTextFileSync(`${cwd}/new/a.transcript`),
        /in 1..100}}/,
      );
    }
  },
  ["gcc"],
);

/** Gives what a recording holds after its header's first lines. */
const body = (path: string) =>
  Deno.readTextFileSync(path).replace(/^---\nformat: 1\n(---\n)?/, "");

const DIE = String.raw`\{\{\d\}\}`;
const word = (list: string) => String.raw`\{\{\w+ in ${list}\}\}`;
const CARDS = String.raw`^list cards: \{(\w\|){12}\w\}\{c\|d\|h\|s\}\n---\n`;

for (
  const [folder, shape, others = {}, more = []] of [
    ["word-order", `^(Call: <<.>>\nIt is ${word("sun.rain.snow")}\n){4}$`, {
      "other.py": 0,
    }],
    ["coin-polarity", `^(${word("Heads.Tails")}\n){4}$`, { "other.py": 0 }],
    [
      "sum-only",
      String.raw`^((\{\{hidden \d in 1..6\}\}\n){2}Total \d+\n){3}$`,
    ],
    ["sorted-dice", `^Hand( ${DIE}){5}\n$`],
    ["picture-before-number", `^o+\nValue ${DIE}\n$`],
    ["die-with-special-sentence", `^((Bad luck, a|You threw) ${DIE}\n){4}$`],
    [
      "count-taken-for-draw",
      `^Hits for h: \\d\nIt was ${word("oak.elm.fir.yew.ash")}\n$`,
    ],
    [
      "hidden-range-renumbered",
      String.raw`^\{\{hidden (\d+) in 1000..9999\}\}\n.*\n\w+\nIt was \1\n$`,
    ],
    ["shuffle-partly-shown", `${CARDS}Hand( ${word("cards")}){5}\n$`],
    ["c-shuffle-slow", `${CARDS}(card ${word("cards")}\n){4}$`],
    [
      "java-collections-shuffle",
      `^\\[(${word("ant.bee.cat.dog.elk.fox.gnu")}(, |]\n)){7}$`,
    ],
    ["shuffle-other-way", `^Cards:( ${word("1..8")}){3}\n$`, {
      "other.py": 0,
      "sampled.py": 0,
    }],
    // A thousand coins give 500 heads, give or take 16.
    [
      "simulation",
      String
        .raw`^chance: fair\n---\nHeads: \{\{between 4[0-4]\d and 5[5-9]\d\}\}\n$`,
    ],
    ["expected-exit-status", "^status: 1\n---\nN: <<x>>\nNo\n$", {
      "zero.py": 1,
    }],
    ["command-line-arguments", `^args: 3\n---\n${DIE} ${DIE} ${DIE}\n$`, {}, [
      "--",
      "3",
    ]],
    ["java-hash-in-output", String.raw`^${DIE} \[I@\[\.\.\]\n$`],
  ] as [string, string, Record<string, number>?, string[]?][]
) {
  systemTest(`record: ${folder}`, async (cwd) => {
    const files = readdirSync(`${RECORDING}/${folder}`);
    const path = (name?: string) => `${RECORDING}/${folder}/${name}`;
    const model = path(files.find((name) => /^(p|model)\./i.test(name)));
    const input = files.includes("typed.txt")
      ? Deno.readTextFileSync(path("typed.txt"))
      : "";
    const { code, err } = await cli([
      "record",
      model,
      "t.transcript",
      "--seed",
      "10",
      ...more,
    ], { cwd, input });
    assert.equal(code, 0, err);
    assert.match(body(`${cwd}/t.transcript`), new RegExp(shape));
    assert.equal(/saved as a simulation/.test(err), folder === "simulation");
    assert.equal(
      /varies by itself/.test(err),
      folder === "java-hash-in-output",
    );
    for (const [name, status] of Object.entries(others)) {
      assert.equal(
        (await cli(["check", "t.transcript", "--program", path(name)], { cwd }))
          .code,
        status,
      );
    }
  }, ["python3", "javac", "gcc"]);
}

systemTest(
  "a run that is no test is not saved, and a good one keeps a backup",
  async (cwd) => {
    writeFiles(cwd, {
      "out/old.transcript": "Old\n",
      "broken.c": "int main( {",
      "usage.py": "print('Give me a number'); raise SystemExit(2)",
      "good.py": "print('New')",
    });
    for (
      const [program, reason] of [
        [`${RECORDING}/crash-saved-as-passing/p.py`, /crashed at p.py:2/],
        [`${RECORDING}/command-line-arguments/p.py`, /IndexError/],
        ["broken.c", /does not compile/],
        ["usage.py", /give them after --/],
      ] as const
    ) {
      for (const file of ["out/old.transcript", "out/new.transcript"]) {
        const { code, err } = await cli(["record", program, file], { cwd });
        assert.equal(code, 1);
        assert.match(err, reason);
        assert.match(err, /Nothing was saved/);
      }
    }
    assert.deepEqual(readdirSync(`${cwd}/out`), ["old.transcript"]);

    await cli(["record", "good.py", "out/old.transcript"], { cwd });
    await cli(["record", "usage.py", "out/old.transcript", "--"], { cwd });
    assert.deepEqual(
      ["", ".2.bak", ".bak"].map((end) =>
        body(`${cwd}/out/old.transcript${end}`)
      ),
      [
        "status: 2\n---\nGive me a number\n",
        "New\n",
        "Old\n",
      ],
    );
  },
  ["python3", "gcc"],
);

systemTest("a recording that does not replay says why", async (cwd) => {
  writeFiles(cwd, {
    "a.py": `import os\nwith open(${
      JSON.stringify(`${cwd}/log`)
    }, "a+") as f:\n  f.write("x"); f.seek(0); print("Hi\\n" * len(f.read()))`,
  });
  const { code, err } = await cli([
    "record",
    "a.py",
    "t.transcript",
    "--no-sandbox",
  ], { cwd });
  assert.equal(code, 1);
  assert.match(
    err,
    /does not replay[^]*prints something else each time, whatever its dice/,
  );
}, ["python3"]);

systemTest(
  "an interruption while draws are marked leaves the plain run",
  async (cwd) => {
    writeFiles(cwd, {
      "a.py":
        "import random\nsum(range(10**7))\nprint('Threw', random.randint(1, 6))",
    });
    const child = start(cliCommand("record", "a.py", "t.transcript"), { cwd });
    await readUntil(child.stderr, "Working out");
    child.kill("SIGINT");
    await child.stdin.close();
    assert.equal((await child.output()).code, 130);
    assert.match(body(`${cwd}/t.transcript`), /^chance: any\n---\nThrew \d\n$/);
  },
  ["python3"],
);

taskTest(
  "one Ctrl-C under deno task ends the play and keeps it",
  `record ${RECORDING}/word-order/model.py "$PWD/t.transcript"`,
  async ({ press, folder }) => {
    await press("", /Call:/);
    await press("a Enter", /It is \w+\nCall:/);
    await press("C-c", /Tagged draws: 1[^]*status 130/);
    assert.match(
      body(`${folder}/t.transcript`),
      /^Call: <<a>>\nIt is \{\{\w+ in sun.rain.snow\}\}\nCall:\n\.\.\.\n$/,
    );
  },
);

taskTest(
  "Ctrl-D keeps the play, though the program crashes at it",
  `record ${RECORDING}/word-order/model.py "$PWD/t.transcript"`,
  async ({ press, folder }) => {
    await press("", /Call:/);
    await press("a Enter", /It is \w+\nCall:/);
    await press("C-d", /Tagged draws: 1[^]*status 0/);
    assert.match(body(`${folder}/t.transcript`), /\}\}\nCall:\n\.\.\.\n$/);
  },
);

systemTest("record takes a chosen secret above 100 from C", async (cwd) => {
  writeFiles(cwd, {
    "a.c": `#include <stdio.h>\n#include <stdlib.h>
      int main() { int g, n = 1 + rand() % 1000;
        while (printf("Guess? "), scanf("%d", &g), g != n) puts(g < n ? "Low" : "High"); }`,
  });
  const { code, err } = await cli(
    ["record", "a.c", "t.transcript", "--dice", "880"],
    { cwd, input: "879\n881\n880\n" },
  );
  assert.equal(code, 0, err);
  const text = Deno.readTextFileSync(`${cwd}/t.transcript`);
  assert.match(text, /\{\{hidden 880 in 1\.\.1000\}\}/);
}, ["gcc"]);

systemTest("record takes no row of a picture for a drawn word", async (cwd) => {
  writeFiles(cwd, {
    "a.py": `import random
ace = random.randint(1, 3)
if int(input("Which? ")) == ace: print("You nailed it! Eddie hands over your winnings.")
else: print(f"Ha! Eddie wins again! It was card {ace}.")
print("  ".join("AA" if n == ace else "##" for n in (1, 2, 3)))`,
  });
  const { code, err } = await cli(
    ["record", "a.py", "t.transcript", "--dice", "3"],
    { cwd, input: "3\n" },
  );
  assert.equal(code, 0, err);
  const text = Deno.readTextFileSync(`${cwd}/t.transcript`);
  assert.deepEqual(text.match(/\{\{.*?\}\}/g), ["{{hidden 3 in 1..3}}"]);
}, ["python3"]);
