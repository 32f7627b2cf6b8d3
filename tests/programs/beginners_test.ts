// Test fixtures that each stand for a kind of program that beginners write.

import assert from "node:assert/strict";
import { cli, ROOT, systemTest } from "../support.ts";
import { assertGradedAsReleased, checkAsReleased } from "../verdicts.ts";

const FIXTURES = `${ROOT}/tests/fixtures`;
const TOOLS = ["python3", "javac", "g++", "node"];

for (
  const [program, told, flags = []] of [
    [
      "wrong-range-passes/p.py",
      /100 to 998, but[^]*same way: \S*small[^]*0 passed, 2 failed/,
    ],
    ["asks-again/p.py", /asked "N:" again/],
    ["extra-prompt-blamed-on-dice/p.py", /an extra question, "More\?"/],
    ["late-draw-plus-typo/early.py", /:7:1\nOnly the letter case differs/],
    ["late-draw-plus-typo/late.py", /:7:1\nOnly the letter case differs/],
    [
      "typo-invents-a-crash/p.py",
      /an extra " ".\n.*\n.*\n.*\^\nPrinted by p.py:4:(\n(?!Later|Error).*)*0 passed/,
    ],
    ["number-tolerance/p.py", /--tolerate rounding[^]*0 passed/],
    ["number-tolerance/p.py", /1 passed, 0 failed/, ["--tolerate", "rounding"]],
  ] as [string, RegExp, string[]?][]
) {
  systemTest(`check ${program} ${flags.join(" ")}`, async () => {
    const cwd = `${FIXTURES}/programs/checking`;
    const { out } = await checkAsReleased(
      cwd,
      program.split("/")[0],
      program,
      ...flags,
    );
    assert.match(out, told);
  }, ["python3"]);
}

async function grade(cwd: string, name: string) {
  await cli([
    "grade",
    `${FIXTURES}/programs/suite`,
    `${FIXTURES}/programs/${name}`,
  ], { cwd });
  assertGradedAsReleased(cwd, "programs/suite");
  return Deno.readTextFileSync(`${cwd}/grades/grades.csv`).trim().split("\n")
    .slice(1);
}

systemTest(
  "every right program earns full marks, or is left to the marker with the reason",
  async (cwd) => {
    const rows = await grade(cwd, "right");
    assert.equal(rows.length, 18);
    const short = rows.filter((row) =>
      !/,4,4,marked,|numpy.*by hand.*needs the \w+ numpy/.test(row)
    );
    assert.deepEqual(
      short.map((row) =>
        row.replace(/,\d,4,check by hand,"The program (needs .*?),.*/s, " $1")
      ),
      [
        "c-conio needs conio.h",
        "c-windows needs windows.h",
        "java-swing needs a window",
        "python-msvcrt needs the module msvcrt",
      ],
    );
  },
  TOOLS,
);

systemTest(
  "every wrong program is marked, and told what its die does",
  async (cwd) => {
    const told = [
      /^c-mod7,3,4,marked,.*main.c:9 can give 0/,
      /^java-never6,3,4,marked,.*Main.java:4 never gives 6/,
      /^java-round5,3,4,marked,.*is loaded: it gives 1 \(10%\), 2 \(20%\)/,
      /^java-round6,3,4,marked,.*can give 0: it gives 0 \(8.3%\), 1 \(17%\)/,
      /^java-tied,3,4,marked,.*is shown twice/,
      /^java-zero-is-one,3,4,marked,.*is loaded: it gives 1 \(29%\), 2 \(14%\)/,
      /^python-hard,0.4,4,check by hand,.*no random call/,
      /^python-ignore,0.4,4,marked,.*is 3 whatever/,
      /^python-rounduniform,3,4,marked,.*is loaded: it gives 1 \(10%\)/,
      /^python-weighted,3,4,marked,.*6 \(50%\)/,
    ];
    const rows = await grade(cwd, "wrong");
    assert.equal(rows.length, told.length);
    rows.forEach((row, n) => assert.match(row, told[n]));
  },
  TOOLS,
);

systemTest(
  "a suite and transcripts of released format 1 keep their meaning",
  async () => {
    const { out } = await checkAsReleased(
      `${FIXTURES}/released`,
      "format-1",
      "guess.py",
    );
    assert.match(
      out,
      /Guessing: 10 of 10\nOwn dice: 2 of 2 bonus\nTotal: 12 of 10\n3 passed, 0 failed/,
    );
  },
  ["python3"],
);
