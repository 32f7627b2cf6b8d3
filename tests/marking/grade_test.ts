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
import { gradebook, readGrades, RIGHT, suiteWith } from "./class.ts";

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
    const { code, out } = await cli(["grade", "suite", "class"], { cwd });
    assert.equal(code, 0);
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
    assert.match(read("report.html"), />2: <a[^>]*>&lt;b&gt;x/);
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

/** Starts to mark a class whose `b` never ends, and interrupts once `a` is done. */
async function interrupted(cwd: string) {
  writeFiles(cwd, { "class/b.py": "while 1: 1" });
  const words = "grade suite class --jobs 1 --roster r.csv".split(" ");
  const child = start(cliCommand(...words), { cwd });
  while (!existsSync(`${cwd}/grades/saved/new/a.json`)) {
    await new Promise((wake) => setTimeout(wake, 20));
  }
  child.kill("SIGINT");
  await child.stdin.close();
  const { code, stdout, stderr } = await child.output();
  assert.equal(code, 130);
  writeFiles(cwd, { "class/b.py": RIGHT });
  return await new Blob([stdout, stderr]).text();
}

const TWO = { ...SUITE, "class/a.py": RIGHT, "r.csv": "Name,Mark\na,\nb," };

systemTest(
  "an interrupted run keeps what it finished, says so, and goes on",
  async (cwd) => {
    writeFiles(cwd, TWO);
    const first = await interrupted(cwd);
    const review = await cli(["review", "--apply"], { cwd });
    for (const told of [first, review.out + review.err]) {
      assert.match(told, /unfinished: these are 1 of 2/);
      assert.doesNotMatch(told, /no submission/);
    }
    assert.deepEqual(gradebook(cwd, "Total"), { a: "13" });
    assert.match(readGrades(cwd, "report.html"), /unfinished.*1 of 2/);

    const { err } = await cli(["grade", "suite", "class"], { cwd });
    assert.match(err, /^1 of 2 are as they were.*\n$/);
    assert.deepEqual(gradebook(cwd, "Total"), { a: "13", b: "13" });
  },
  ["python3"],
);

systemTest(
  "an interrupted second run leaves the last whole results",
  async (cwd) => {
    writeFiles(cwd, { ...TWO, "class/b.py": RIGHT });
    await cli("grade suite class --roster r.csv".split(" "), { cwd });
    const reports = () =>
      ["grades.csv", "roster.csv", "report.html", "feedback/a.txt"]
        .map((file) => readGrades(cwd, file));
    const whole = reports();

    // Results for the new suite would not fit the old one's marks.
    writeFiles(cwd, {
      "suite/a/more.transcript": "Threw {{1}}\nBye",
      "class/a.py": RIGHT.replace("Bye", "No"),
    });
    assert.match(await interrupted(cwd), /after 1 of 2, so grades still holds/);
    assert.deepEqual(reports(), whole);
    const { err } = await cli(["review", "--apply"], { cwd });
    assert.match(err, /A later marking is unfinished/);
    assert.deepEqual(reports(), whole);

    const last = await cli(["grade", "suite", "class"], { cwd });
    assert.match(last.err, /^1 of 2 are as they were.*\n$/);
    assert.deepEqual(gradebook(cwd, "Total"), { a: "12.8", b: "13" });
  },
  ["python3"],
);

systemTest("a file that is not UTF-8 text is refused by name", async (cwd) => {
  const latin = (text: string) => Uint8Array.from(text, (c) => c.charCodeAt(0));
  const wide = latin(`\xff\xfe${[..."{}"].join("\0")}\0`);
  for (
    const [file, bytes, words, message] of [
      [
        "suite/suite.json",
        latin('{\n"title": "Caf\xe9"}'),
        "check suite",
        /suite.json:2: .*not UTF-8/,
      ],
      ["suite/suite.json", wide, "check suite", /suite.json:1: .*not UTF-8/],
      [
        "grades/rulings.json",
        latin('{"prices": {"\xe9": 1}}'),
        "grade suite class",
        /rulings.json:1: .*not UTF-8/,
      ],
      [
        "r.csv",
        latin("PK\x03\x04"),
        "grade suite class --roster r.csv",
        /r.csv is a document/,
      ],
      [
        "run.txt",
        "%PDF-1.4",
        "record class b.transcript --from run.txt",
        /run.txt is a document/,
      ],
    ] as const
  ) {
    writeFiles(cwd, { ...TWO, [file]: bytes });
    const { code, err } = await cli(words.split(" "), { cwd });
    assert.deepEqual([code, message.test(err)], [2, true], err);
  }
});

systemTest("a missing tool is status 2, and nobody's zero", async (cwd) => {
  writeFiles(cwd, { ...SUITE, "class/a.java": "class A {}" });
  const options = { cwd, env: { PATH: cwd } };
  for (
    const [args, message] of [
      ["check suite --program class", /javac is not on the PATH/],
      ["grade suite class --sandbox", /needs bubblewrap/],
      ["grade suite class --no-sandbox", /Could not mark a: .*javac/],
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
      json("g").tests.slice(0, 3).map((t: Record<string, unknown>) =>
        [t.number, t.score, t.max_score, t.status, t.visibility].join()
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

systemTest(
  "a report that cannot be written mixes no old suite with new results",
  async (cwd) => {
    const grade = () =>
      cli("grade suite class --roster r.csv".split(" "), { cwd });
    writeFiles(cwd, { ...TWO, "class/b.py": RIGHT });
    await grade();
    Deno.removeSync(`${cwd}/grades/roster.csv`);
    writeFiles(cwd, {
      "grades/roster.csv/open": "",
      "suite/a/0.transcript": "Threw {{1}}\nBye",
    });
    assert.equal((await grade()).code, 2);
    Deno.removeSync(`${cwd}/grades/roster.csv`, { recursive: true });
    assert.equal((await cli(["review", "--apply"], { cwd })).code, 0);
    assert.equal(readGrades(cwd, "roster.csv"), "Name,Mark\na,13\nb,13\n");
  },
  ["python3"],
);
