import assert from "node:assert/strict";
import { cli, systemTest, writeFiles } from "../support.ts";
import { gradebook, readGrades, RIGHT, suiteWith } from "./class.ts";

const SUITE = suiteWith({
  slips: { each: 1, most: 2 },
  byHand: [{ name: "Style", marks: 5 }],
});
const grade = (cwd: string) => cli(["grade", "suite", "class"], { cwd });

systemTest(
  "review asks each thing once, and marks follow with nothing run",
  async (cwd) => {
    const lucky =
      'import random\nn = random.randint(1, 6)\nprint("Threw", n)\nprint("Bye" if n > 1 else "Bad luck")';
    writeFiles(cwd, {
      ...SUITE,
      // With two messages for one moment, other words for either are a question.
      "suite/a/throw.transcript": "Threw {{1}}\nBad luck",
      "class/a.py": lucky.replace("Bad luck", "Oh dear"),
      "class/b.py": lucky.replace("Bye", "See you"),
      "class/c.py": lucky.replace("Bye", "See you").replace("Threw", "threw"),
      "class/d.pdf": "",
    });
    await grade(cwd);
    const columns = ["Total", "If accepted", "Status"];
    assert.deepEqual(gradebook(cwd, ...columns), {
      a: "12,13,check by hand",
      b: "12,13,check by hand",
      c: "11,12,check by hand",
      d: ",,check by hand",
    });
    assert.match(
      readGrades(cwd, "feedback/c.txt"),
      /SLIP suite\/a\/bye.transcript:1:1\n.*\nexpected \| Threw 2\n {2}actual \| threw 2\n.*\nPrinted by c.py:3/,
    );

    Deno.renameSync(`${cwd}/class`, `${cwd}/away`);
    const input = "what\ns\na\n99\n7\n\nOn paper\n4\n\nq\n";
    const { code, out } = await cli(["review", "grades"], {
      cwd,
      input,
      env: { PATH: "" },
    });
    assert.equal(code, 0);
    assert.match(
      out,
      /1 of 2 affects 2 students: b, c[^]*> Bye +\| See you[^]*2 of 2 affects 1 student: a/,
    );
    assert.match(out, /Changed: a, from 12 to 17/);
    const ruled = {
      a: "13,4,17,marked",
      b: "12,,12,marked",
      c: "11,,11,marked",
      d: "7,,7,marked",
    };
    assert.deepEqual(
      gradebook(cwd, "Total", "Style", "Final", "Status"),
      ruled,
    );
    assert.match(
      readGrades(cwd, "feedback/d.txt"),
      /Total: 7\nSet by the marker: On paper/,
    );
    assert.match(
      readGrades(cwd, "feedback/a.txt"),
      /13 of 10\nThat includes a bonus of 3.\nStyle: 4 of 5\nFinal: 17 of 15/,
    );

    Deno.renameSync(`${cwd}/away`, `${cwd}/class`);
    assert.match((await grade(cwd)).out, /No mark changed/);
    assert.deepEqual(
      gradebook(cwd, "Total", "Style", "Final", "Status"),
      ruled,
    );

    const rulings = readGrades(cwd, "rulings.json");
    const apply = (text: string) => {
      writeFiles(cwd, {
        "grades/rulings.json": `\ufeff${text.replaceAll("\n", "\r\n")}`,
      });
      return cli(["review", "--apply"], { cwd });
    };
    await apply(rulings.replace('"slip"', '"Fail"'));
    assert.equal(gradebook(cwd, ...columns).b, "10.5,,marked");
    assert.match(
      (await apply(rulings.replace('"slip"', '"maybe"'))).err,
      /questions.0.ruling: Choose from/,
    );
    assert.match(
      (await apply(rulings.replace('"Style": 4', '"Style": 6'))).err,
      /is out of 5/,
    );
    assert.match(
      (await apply(rulings.replace('"mark": 7', '"mark": 70'))).err,
      /the most is 13/,
    );
    await apply(rulings);
    await cli([
      "review",
      "--student",
      "B",
      "--mark",
      "0",
      "--reason",
      "=Copied",
    ], { cwd });
    assert.equal(
      gradebook(cwd, "Total", "Remark").b,
      "0,Set by the marker: =Copied",
    );
    const other = await cli(["grade", "horses", "class"], { cwd });
    assert.match(
      other.err,
      /holds your rulings on another suite, suite. Choose another folder/,
    );
  },
  ["python3"],
);

systemTest(
  "marking again runs only what changed, and keeps an edited gradebook",
  async (cwd) => {
    const counting = (name: string, text = RIGHT) =>
      `open("${cwd}/ran-${name}", "a").write("x")\n${text}`;
    const runs = () =>
      ["a", "b"].map((name) => Deno.statSync(`${cwd}/ran-${name}`).size);
    writeFiles(cwd, {
      ...SUITE,
      "class/a.py": counting("a"),
      "class/b.py": counting("b", 'print("Threw")'),
    });
    // The programs count their runs in a file, which a sandbox would hide.
    const grade = (cwd: string) =>
      cli(["grade", "suite", "class", "--no-sandbox"], { cwd });
    await grade(cwd);
    const [a, b] = runs();
    const edited = `${readGrades(cwd, "grades.csv")}mine\n`;
    writeFiles(cwd, {
      "class/b.py": counting("b"),
      "grades/grades.csv": edited,
    });

    const { out } = await grade(cwd);
    assert.deepEqual([runs()[0] === a, runs()[1] > b], [true, true]);
    assert.match(out, /Changed: b, from 0 to 13\n.*grades.csv had been edited/);
    assert.equal(readGrades(cwd, "grades.edited-1.csv"), edited);

    writeFiles(cwd, { "suite/secret.transcript": "Threw {{6}}\nBye\nNow" });
    const again = await grade(cwd);
    assert.match(again.out, /Changed: a, from 13 to 10/);
    assert.doesNotMatch(again.out, /edited/);
  },
  ["python3"],
);

systemTest(
  "a feedback file that cannot be written spoils one row",
  async (cwd) => {
    writeFiles(cwd, {
      ...SUITE,
      "class/a.py": RIGHT,
      "class/b.py": RIGHT,
      "grades/feedback/a.txt/x": "",
    });
    assert.equal((await grade(cwd)).code, 2);
    assert.deepEqual(gradebook(cwd, "Total", "Status"), {
      a: ",error",
      b: "13,marked",
    });
    Deno.removeSync(`${cwd}/grades/feedback/a.txt`, { recursive: true });
    await cli(["review", "--apply"], { cwd });
    assert.equal(gradebook(cwd, "Status").a, "error");
    assert.equal((await grade(cwd)).code, 0);
  },
  ["python3"],
);

systemTest(
  "the report counts all who share a mistake, and sums up the class",
  async (cwd) => {
    const program = (one: string, two: string) =>
      `print(${one} if input() == "1" else ${two})`;
    writeFiles(cwd, {
      "suite/1.transcript": "<<1>>\nIt is 1",
      "suite/2.transcript": "<<2>>\nNow 2 more",
      "class/a.py": program('"It is 0"', '"Now 3 more"'),
      "class/b.py": program('"It is 1"', '"Now 3 more"'),
      "class/c.py": program('"It is 0"', '"Now 3 more"'),
      "class/d.py": program('"it is 1"', '"Now 2 more"'),
      "class/e.py": "if True\n  pass",
      "class/f.c": "int main() { oops }",
    });
    await grade(cwd);
    assert.equal(gradebook(cwd, "Total").d, "1.96");
    const page = readGrades(cwd, "report.html");
    const rubric = page.split("<h2 ").find((part) =>
      part.startsWith('id="rubric"')
    )!;
    assert.deepEqual(
      rubric.split("<tr>").slice(2).map((row) =>
        row.split("</div>")[1].replace(/<.*?>/g, " ").replace(/\s+/g, " ")
          .trim()
      ),
      [
        "2: e f work that could not be checked (2 marks)",
        "2: a c work that could not be checked (1 mark)",
        "1: b 25% (0.5 marks)",
        "1: d 2% (0.04 marks)",
      ],
    );
    assert.match(page, /suite\/2.transcript<\/td><td>1 of 6/);
    assert.match(page, /Lowest 0, median 1, mean 0.91, highest 1.96/);
  },
  ["python3", "gcc"],
);

systemTest(
  "check lists slips apart, in every report, and hides a hidden one's",
  async (cwd) => {
    writeFiles(cwd, {
      "suite/1.transcript": "<<1>>\nOne",
      "suite/2.transcript": "<<2>>\nSecret",
      "suite/3.transcript": "<<1>>\nOne",
      "suite/suite.json":
        '{"hidden": ["2"], "tasks": [{"name": "A", "marks": 10, "transcripts": ["."]}]}',
      "a.py": 'print("One." if input() == "1" else "sec" + "ret")',
    });
    const args =
      "check suite --program a.py --slips 0.5,5 --json j --junit x --gradescope g";
    const { code, out } = await cli(args.split(" "), { cwd });
    assert.equal(code, 1);
    assert.match(
      out,
      /actual \| One\.\n[^]*2 slips of wording: -1\nTotal: 9 of 10\n.*\n3 passed, 0 failed/,
    );
    const read = (file: string) => Deno.readTextFileSync(`${cwd}/${file}`);
    assert.deepEqual([
      JSON.parse(read("j")).marks,
      JSON.parse(read("j")).slips.length,
    ], [9, 2]);
    assert.match(read("x"), /tests="5" failures="2"/);
    const { score, tests } = JSON.parse(read("g"));
    assert.equal(score, 9);
    assert.deepEqual(
      tests.map(({ max_score }: { max_score: number }) => max_score),
      [3.33, 3.34, 3.33, 0, 0],
    );
    assert.match(tests.at(-2).output, /^SLIP [^]*One\.[^]*Costs 0.5[^\n]*$/);
    assert.doesNotMatch(tests.at(-2).output, /secret|hidden/i);
    assert.equal(tests.at(-1).visibility, "hidden");
  },
  ["python3"],
);

systemTest(
  "a mark that was set follows the student's id, and stays with its assignment",
  async (cwd) => {
    writeFiles(cwd, {
      ...SUITE,
      "class/jo_101_1_a.py": RIGHT,
      "two/suite/a.transcript": "Other",
    });
    await grade(cwd);
    await cli(
      ["review", "--student", "101", "--mark", "2", "--reason", "Late"],
      { cwd },
    );
    writeFiles(cwd, { "class/jo_202_2_a.py": RIGHT });
    assert.match((await grade(cwd)).out, /Gone: jo,/);
    assert.deepEqual(gradebook(cwd, "Total"), {
      "jo (101)": "2",
      "jo (202)": "13",
    });
    assert.match(
      (await cli(["grade", "two/suite", "class"], { cwd })).err,
      /rulings on another suite/,
    );
  },
  ["python3"],
);

systemTest(
  "a syntax error in what a program is given is no compile error",
  async (cwd) => {
    writeFiles(cwd, {
      "suite/a.transcript": "---\nargs: SECRET+*4\n---\nHi",
      "suite/suite.json": '{"hidden": ["a"]}',
      "class/a.py": "import ast, sys\nast.literal_eval(sys.argv[1])",
    });
    await grade(cwd);
    assert.match(
      readGrades(cwd, "feedback/a.txt"),
      /FAIL a hidden test\nCosts 1.\n$/,
    );
  },
  ["python3"],
);
