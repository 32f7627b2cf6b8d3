// One price for one mistake, in every place that a mark is given.

import assert from "node:assert/strict";
import { cli, systemTest, writeFiles } from "../support.ts";
import { gradebook, readGrades } from "./class.ts";

const RIGHT = `import random
print("Ticket office")
n = random.randint(20, 50)
print("Ticket", n)
print("Twice that is", n * 2)
print("Keep it safe")`;

const ticket = (n: number) =>
  `Ticket office\nTicket {{${n} in 20..50}}\nTwice that is ${
    n * 2
  }\nKeep it safe`;

const suite = (settings: object = {}) => ({
  "suite/a.transcript": ticket(21),
  "suite/b.transcript": ticket(30),
  "suite/secret.transcript": ticket(47),
  "suite/suite.json": JSON.stringify({
    tasks: [{ name: "Tickets", marks: 100, transcripts: ["."] }],
    hidden: ["secret"],
    ...settings,
  }),
});

const ADDS = RIGHT.replace("n * 2", "n + 2");
const THREE = ADDS.replace("20, 50", "0, 50").replace(/\n.*safe.*/, "");

const said = (cwd: string, line: string, input = "") =>
  cli(line.split(" "), { cwd, input });
const json = (cwd: string, file: string) =>
  JSON.parse(Deno.readTextFileSync(`${cwd}/${file}`));

systemTest(
  "three faults cost the same wherever they are marked",
  async (cwd) => {
    writeFiles(cwd, { ...suite(), "class/three.py": THREE });
    const { code, out } = await said(
      cwd,
      "check suite --program class/three.py --json j --gradescope g",
    );
    assert.equal(code, 1);
    // A quarter of 100, a quarter of 75, and a tenth of 56.25.
    assert.deepEqual(out.match(/^Costs .*/gm), [
      "Costs 25 in Tickets: a wrong draw.",
      "Costs 18.75 in Tickets: a wrong value.",
      "Costs 5.63 in Tickets: a missing line.",
    ]);
    assert.match(out, /three.py:3[^]*three.py:5/);

    await said(cwd, "grade suite class");
    const { score, tests } = json(cwd, "g");
    const sum = tests.reduce(
      (sum: number, { score = 0 }: { score?: number }) => sum + score,
      0,
    );
    assert.deepEqual(
      [
        json(cwd, "j").marks,
        score,
        +sum.toFixed(2),
        +gradebook(cwd, "Total").three,
      ],
      [50.62, 50.62, 50.62, 50.62],
    );
    const shown = tests.filter(({ visibility }: { visibility: string }) =>
      visibility === "visible"
    );
    for (
      const text of [
        JSON.stringify(shown),
        readGrades(cwd, "feedback/three.txt"),
      ]
    ) {
      assert.match(text, /a wrong draw[^]*a wrong value[^]*a missing line/);
      assert.doesNotMatch(text, /\b(47|94|49)\b|secret/);
    }
  },
  ["python3"],
);

systemTest(
  "a strict suite gives each transcript all or nothing",
  async (cwd) => {
    const program = RIGHT.replace("n * 2", "n * 2 + (n == 30)");
    writeFiles(cwd, { ...suite(), "class/a.py": program, "class/b.py": ADDS });
    await said(cwd, "grade suite class");
    assert.deepEqual(gradebook(cwd, "Total"), { a: "75", b: "75" });
    await said(cwd, "grade suite class --strict");
    assert.deepEqual(gradebook(cwd, "Total"), { a: "66.67", b: "0" });
    writeFiles(cwd, suite({ strict: true }));
    const { out } = await said(cwd, "check suite --program class/a.py");
    assert.match(out, /Total: 66.67 of 100/);
  },
  ["python3"],
);

systemTest("a price is changed once, and kept with the suite", async (cwd) => {
  writeFiles(cwd, {
    ...suite(),
    "class/a.py": ADDS,
    "class/b.py": ADDS.replace("n + 2", "2 + n"),
    "class/c.py": RIGHT.replace("n * 2", "n * 3"),
    "class/d.py": RIGHT,
  });
  await said(cwd, "grade suite class");
  const { out } = await cli(["review", "--prices"], {
    cwd,
    input: "9\n1\nlots\n10%\n2\n40\n\n",
    env: { PATH: "" },
  });
  // Adding 2 and trebling spoil the same line, and are different mistakes.
  assert.match(
    out,
    /1\. 25% \(25 marks\) for a wrong value\s+2 students: a, b[^]*2\. 25% .*\s+1 student: c/,
  );
  const priced = { a: "90", b: "90", c: "60", d: "100" };
  assert.deepEqual(gradebook(cwd, "Total"), priced);
  assert.match(readGrades(cwd, "feedback/c.txt"), /Costs 40 .* marker's price/);
  assert.match(readGrades(cwd, "report.html"), /10% \(10 marks\)/);

  await said(cwd, "review --keep suite");
  Deno.removeSync(`${cwd}/grades`, { recursive: true });
  await said(cwd, "grade suite class");
  assert.deepEqual(gradebook(cwd, "Total"), priced);

  // A students' copy charges the price, and does not say what it is for.
  await said(cwd, "export suite public");
  assert.doesNotMatch(
    Deno.readTextFileSync(`${cwd}/public/suite.json`),
    /wrong-value|23/,
  );
  const own = await said(cwd, "check public --program class/c.py");
  assert.match(own.out, /Costs 40/);
}, ["python3"]);

systemTest("a price for a kind rewards no idle program", async (cwd) => {
  writeFiles(cwd, {
    ...suite({ prices: { "wrong-value": "5%", "missing-result": 1 } }),
    "class/adds.py": ADDS,
    "class/idle.py": 'print("Ticket office")',
  });
  await said(cwd, "grade suite class");
  const { adds, idle } = gradebook(cwd, "Total");
  assert.equal(adds, "95");
  assert.ok(+idle <= 30, idle);
}, ["python3"]);

systemTest(
  "a message that the suite never shows is no mere slip",
  async (cwd) => {
    const says = (words: string) =>
      `n = int(input("Coins? "))\nprint("Total:", 2 * n)\nprint(${words})`;
    writeFiles(cwd, {
      "suite/1.transcript": "Coins? <<13>>\nTotal: 26\nYou are rich!",
      "suite/2.transcript": "Coins? <<10>>\nTotal: 20\nYou are rich!",
      "class/boundary.py": says(
        '"You are rich!" if n > 10 else "You are poor."',
      ),
      "class/reworded.py": says('"You are wealthy!"'),
    });
    await cli(["grade", "suite", "class"], { cwd });
    assert.deepEqual(gradebook(cwd, "Status"), {
      boundary: "check by hand",
      reworded: "marked",
    });
  },
  ["python3"],
);
