import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import {
  cli,
  cliCommand,
  run,
  start,
  systemTest,
  writeFiles,
} from "../support.ts";
import { gradebook, RIGHT, suiteWith } from "./class.ts";

const SUITE = suiteWith();
const HOSTILE = RIGHT.replace("Bye", "<script>]]>&\\x1b[2J\\x00");

systemTest(
  "grade marks each submission, and keeps text as text",
  async (cwd) => {
    writeFiles(cwd, {
      ...SUITE,
      "class/right/game.py": RIGHT,
      "class/=1+1.py": HOSTILE,
      "class/<b>x.py": HOSTILE,
      "class/constant.py": 'print("Threw 4")',
      "class/two/a.py": RIGHT,
      "class/two/b.py": RIGHT,
      "class/essay.pdf": "",
      "class/.DS_Store": "",
    });
    const { code, out, err } = await cli(["grade", "suite", "class"], { cwd });
    assert.equal(code, 0);
    assert.match(err, /your own rights/);
    assert.match(out, /right +10 +3 +0 +13 +marked/);

    const read = (file: string) =>
      Deno.readTextFileSync(`${cwd}/grades/${file}`);
    const rows = read("grades.csv").trim().split("\n")
      .map((row) => row.split(",").slice(0, 6).join());
    assert.deepEqual(rows.toSorted(), [
      "'=1+1,10,3,12.8,10,marked",
      "<b>x,10,3,12.8,10,marked",
      "Student,A,B,Total,Out of,Status",
      "constant,0,0,0,10,check by hand",
      "essay,,,,10,check by hand",
      "right,10,3,13,10,marked",
      "two,,,,10,check by hand",
    ]);
    assert.match(read("report.html"), /<td>2: <a[^>]*>&lt;b&gt;x/);
    assert.doesNotMatch(read("report.html"), /<script|<b>x|\0/);
    assert.match(
      read("feedback/=1+1.txt"),
      /expected \| Bye/,
    );
    assert.doesNotMatch(read("feedback/=1+1.txt"), /secret/);
    assert.match(read("feedback/two.txt"), /a.py or b.py. Choose with --entry/);
  },
  ["python3"],
);

systemTest(
  "an interrupted run keeps what it finished, and goes on",
  async (cwd) => {
    writeFiles(cwd, {
      ...SUITE,
      "class/a.py": RIGHT,
      "class/b.py": "while 1: 1",
    });
    const child = start(cliCommand("grade", "suite", "class", "--jobs", "1"), {
      cwd,
    });
    while (!existsSync(`${cwd}/grades/grades.csv`)) {
      await new Promise((wake) => setTimeout(wake, 20));
    }
    child.kill("SIGINT");
    await child.stdin.close();
    assert.equal((await child.output()).code, 130);
    assert.deepEqual(gradebook(cwd, "Total"), { a: "13" });
    assert.match(Deno.readTextFileSync(`${cwd}/grades/report.html`), /1 of 2/);

    writeFiles(cwd, { "class/b.py": RIGHT });
    const { err } = await cli(["grade", "suite", "class"], { cwd });
    assert.match(err, /1 of 2 are as they were/);
    assert.deepEqual(gradebook(cwd, "Total"), { a: "13", b: "13" });
  },
  ["python3"],
);

systemTest("a missing tool is status 2, and nobody's zero", async (cwd) => {
  writeFiles(cwd, { ...SUITE, "class/a.java": "class A {}" });
  const options = { cwd, env: { PATH: cwd } };
  for (
    const [args, message] of [
      ["check suite --program class", /javac is not on the PATH/],
      ["grade suite class --sandbox", /needs bubblewrap/],
      ["grade suite class", /Could not mark a: .*javac/],
    ] as const
  ) {
    const { code, err } = await cli(args.split(" "), options);
    assert.equal(code, 2);
    assert.match(err, message);
  }
  assert.match(
    Deno.readTextFileSync(`${cwd}/grades/grades.csv`),
    /\na,,,,10,error/,
  );
});

systemTest("a bad suite.json names its fault", async (cwd) => {
  const task = (path: string) =>
    `{"name": "A", "marks": 1, "transcripts": ["${path}"]}`;
  for (
    const [json, message] of [
      ["{", /is not JSON/],
      ['{"tolerances": []}', /tolerances: There is no such key/],
      ['{"tolerate": ["commas"]}', /tolerate.0: .*"commas"/],
      ['{"limits": {"seconds": 0}}', /limits.seconds/],
      ['{"format": 2}', /reads format 1/],
      ['{"hidden": ["b"]}', /"b" names no transcript/],
      [`{"tasks": [${task("a")}]}`, /no task includes secret/],
      [`{"tasks": [${task("a")}, ${task(".")}]}`, /in two tasks/],
    ] as const
  ) {
    writeFiles(cwd, { ...SUITE, "suite/suite.json": `\ufeff${json}` });
    const { code, err } = await cli(["check", "suite/a/bye.transcript"], {
      cwd,
    });
    assert.equal(code, 2);
    assert.match(err, message);
  }
});

systemTest(
  "check writes well-formed JSON, JUnit and Gradescope reports",
  async (cwd) => {
    writeFiles(cwd, { ...SUITE, "a.py": HOSTILE });
    const args =
      "check suite --program a.py --strict --json j --junit x --gradescope g";
    assert.equal((await cli(args.split(" "), { cwd })).code, 1);
    const json = (file: string) =>
      JSON.parse(Deno.readTextFileSync(`${cwd}/${file}`));
    assert.deepEqual([json("j").passed, json("j").failed, json("j").marks], [
      1,
      2,
      5,
    ]);
    assert.deepEqual([json("g").score, json("g").output_format], [5, "text"]);
    assert.deepEqual(
      json("g").tests.slice(0, 3).map(Object.values).map((t: unknown[]) =>
        [1, 2, 3, 4, 7].map((n) => t[n]).join()
      ),
      ["1,0,5,failed,visible", "2,5,5,passed,visible", "3,0,3,failed,hidden"],
    );
    const parse =
      "import xml.etree.ElementTree as x; print(x.parse('x').find('.//failure').text)";
    assert.match(
      (await run(["python3", "-c", parse], { cwd })).out,
      /actual \| <script>]]>&⟨esc⟩/,
    );
  },
  ["python3"],
);
