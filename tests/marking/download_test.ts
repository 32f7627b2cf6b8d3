import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { studentsIn } from "../../lib/marking/download.ts";
import { cli, systemTest, writeFiles } from "../support.ts";
import { gradebook, readGrades, RIGHT, suiteWith, zipOf } from "./class.ts";

const DIE =
  "public class Die { static int roll() { return new java.util.Random().nextInt(6) + 1; } }";
const MAIN = `public class Main { public static void main(String[] a) {
  System.out.println("Threw " + Die.roll()); System.out.println("Bye"); } }`;
// One slip, which costs 2% of the 10 marks of task A.
const WRONG = RIGHT.replace("Bye", "No");
const grade = (cwd: string, ...args: string[]) =>
  cli(["grade", "suite", ...args], { cwd });

systemTest("a Canvas download goes into Canvas's gradebook", async (cwd) => {
  const roster = `Student,ID,SIS Login ID,Section,Essay (7),Dice (8),Final Score
    Points Possible,,,,5.00,20.00,(read only)
"Lee, Ann",101,al,A,4,,80
"Kim, Jo",102,jk,A,3,,60
"Kim, Jo",103,jk2,A,3,,60
"Roe, Sam",104,sr,A,2,,40
"Poe, Al",106,ap,A,2,1,40
"Student, Test",999,,A,,,
`;
  writeFiles(cwd, {
    ...suiteWith(),
    "export.csv": `\ufeff${roster.replaceAll("\n", "\r\n")}`,
    "submissions.zip": zipOf({
      "leeann_LATE_101_9001_Main-1.java": MAIN,
      "leeann_LATE_101_9002_Die.java": DIE,
      "kimjo_102_9004_my_game-2.py": RIGHT,
      "kimjo_102_9003_my_game.py": WRONG,
      "kimjo_103_9005_game.py": WRONG,
      "newbie_105_9006_game.py": RIGHT,
      "poeal_106_9007_essay.pdf": "",
      "__MACOSX/._kimjo_103_9005_game.py": "",
    }),
  });
  const unsure = await grade(cwd, "submissions.zip", "--roster", "export.csv");
  assert.equal(unsure.code, 2);
  assert.match(unsure.err, /--column from "Essay \(7\)", "Dice \(8\)"/);

  const { code, out } = await grade(
    cwd,
    "submissions.zip",
    "--roster",
    "export.csv",
    "--column",
    "dice",
  );
  assert.equal(code, 0);
  assert.deepEqual(gradebook(cwd, "Total", "Id", "Late"), {
    "kimjo (102)": "13,102,",
    "kimjo (103)": "12.8,103,",
    "leeann": "13,101,late",
    "newbie": "13,105,",
    "poeal": ",106,",
  });
  assert.equal(
    readGrades(cwd, "roster.csv"),
    `Student,ID,SIS Login ID,Section,Dice (8)
"Lee, Ann",101,al,A,26
"Kim, Jo",102,jk,A,26
"Kim, Jo",103,jk2,A,25.6
`,
  );
  assert.match(out, /Not on the roster: newbie\./);
  assert.match(out, /until they are reviewed: Poe, Al\./);
  assert.match(out, /with no submission: Roe, Sam\.\n/);
}, ["javac", "python3"]);

systemTest(
  "Moodle's folders go into its worksheet, with projects as they come",
  async (cwd) => {
    const project = zipOf({
      "Dice/src/module-info.java": "module dice {}",
      "Dice/src/game/Main.java": `package game; ${MAIN}`,
      "Dice/src/game/Die.java": `package game; ${DIE}`,
      "Dice/bin/game/Main.class": "stale",
      "Dice/doc/element-list": "game",
      "Dice/doc/script.js": "var a;",
      "Dice/doc/script-dir/jquery.js": "var b;",
      "__MACOSX/Dice/src/game/._Main.java": "\0",
    });
    writeFiles(cwd, {
      ...suiteWith(),
      "sheet.csv":
        "Identifier,Full name,Grade,Maximum Grade\nParticipant 11,Zoë Ng,,10.00\nParticipant 12,Al B,,10.00\n",
      "class/Zoë Ng_11_assignsubmission_file_/Dice.ZIP": project,
      "class/Zoë Ng_11_assignsubmission_onlinetext/onlinetext.html": "Hello",
      "class/Al B_12_assignsubmission_file/game.py": WRONG,
    });
    const { out } = await grade(cwd, "class", "--roster", "sheet.csv");
    assert.deepEqual(gradebook(cwd, "Total", "Id"), {
      "Al B": "12.8,12",
      "Zoë Ng": "13,11",
    });
    assert.match(
      readGrades(cwd, "roster.csv"),
      /Zoë Ng,10\nParticipant 12,Al B,10\n/,
    );
    assert.match(out, /Cut to the maximum of 10: Al B; Zoë Ng/);

    writeFiles(cwd, { "sheet.csv": "Identifier;Full name;Grade\n7;Cy;" });
    const other = await grade(cwd, "class", "--roster", "sheet.csv");
    assert.equal(other.code, 2);
    assert.match(other.err, /nothing to import: sheet.csv matches nobody/);
  },
  ["javac", "python3"],
);

systemTest(
  "a program is not passed over for an editor's main, a test or an old copy",
  async (cwd) => {
    writeFiles(cwd, {
      ...suiteWith(),
      "class/ide/main.py": 'print("Hi, editor")',
      "class/ide/game.py": RIGHT,
      "class/tested/test_game.py": "import game",
      "class/tested/game.zip": zipOf({ "game.py": RIGHT }),
      "class/twice/final.zip": zipOf({ "game.py": RIGHT }),
      "class/twice/old.zip": zipOf({ "game.py": WRONG }),
      "class/both/game.py": WRONG,
      "class/both/new.zip": zipOf({ "game.py": RIGHT }),
    });
    await grade(cwd, "class");
    assert.deepEqual(gradebook(cwd, "Total", "Status"), {
      ide: "13,check by hand",
      twice: ",check by hand",
      tested: "13,marked",
      both: "12.8,check by hand",
    });
  },
  ["python3"],
);

systemTest("no two students are merged, or share a name", async (cwd) => {
  for (
    const [n, [paths, names]] of [
      ["al_2024_1_dice.py jo_2024_1_dice.py", "al_2024_1_dice jo_2024_1_dice"],
      ["hw_3_1001_al.py hw_3_1002_jo.py", "hw_3_1001_al hw_3_1002_jo"],
      ["cs_101_1001_a.py cs_101_1002_a.py", "cs_101_1001_a cs_101_1002_a"],
      ["jo_101_9001_A.java jo_101_9002_B.java", "jo"],
      ["jo.pdf jo.py jo.py.zip", "jo.pdf jo.py jo.py.zip"],
      ["README.txt class/al/a.py class/jo/a.py", "al jo"],
      ["../x.py class/al/a.py class/jo/a.py", "../x.py al jo"],
      ["al/A.java al/B.java jo.pdf", "al jo"],
    ].entries()
  ) {
    writeFiles(cwd, {
      [`${n}.zip`]: zipOf(
        Object.fromEntries(paths.split(" ").map((path) => [path, ""])),
      ),
    });
    assert.equal(
      (await studentsIn(`${cwd}/${n}.zip`)).map(({ name }) => name).join(" "),
      names,
    );
  }
});

systemTest(
  "groups, anonymous work and much-repeated names are read",
  async (cwd) => {
    const uuid = "0f8fad5b-d9cb-469f-a165-70867728950e";
    for (
      const [n, [paths, expected]] of [
        [`kimjo_102_9004_main-${uuid}.py`, "kimjo 102 main.py"],
        [
          "anon_Ab3xY_9001_a.py anon_Ab3xY_9002_b.py LATE_anon_12345_9003_a.py",
          "anon_12345 12345 late a.py; anon_Ab3xY Ab3xY a.py b.py",
        ],
        [
          "team_3_101_9001_a.py team_4_LATE_102_9002_a.py team_12_103_text.html",
          "team_3 101 a.py; team_4 102 late a.py; team_12 103 text.html",
        ],
        [
          "kimjo_102_9004_3_a.py leeann_103_9005_20260001_a.py",
          "kimjo 102 3_a.py; leeann 103 20260001_a.py",
        ],
        [
          "Red_7_assignsubmission_file/a.py Rest_assignsubmission_file/a.py Rest_assignsubmission_onlinetext/b.html",
          "Red 7 a.py; Rest a.py b.html",
        ],
      ].entries()
    ) {
      const files = paths.split(" ").map((path) => [path, ""]);
      writeFiles(cwd, { [`${n}.zip`]: zipOf(Object.fromEntries(files)) });
      const found = [];
      for (
        const { name, id, late, read } of await studentsIn(`${cwd}/${n}.zip`)
      ) {
        const words = [
          name,
          id,
          late && "late",
          ...(await read()).files.keys(),
        ];
        found.push(words.filter(Boolean).join(" "));
      }
      assert.equal(found.join("; "), expected);
    }
  },
);

systemTest(
  "a data file keeps a number that may be part of its name",
  async (cwd) => {
    writeFiles(cwd, {
      "jo_101_9001_main-1.py": "",
      "jo_101_9002_words-5.txt": "",
    });
    const { files } = await (await studentsIn(cwd))[0].read();
    assert.deepEqual([...files.keys()], [
      "main.py",
      "words.txt",
      "words-5.txt",
    ]);
  },
);

systemTest(
  "a bad archive or a long name spoils no other row",
  async (cwd) => {
    const long = "é".repeat(300);
    const lying = zipOf({ "a.py": `${RIGHT}\n${"#".repeat(5000)}` });
    const view = new DataView(lying.buffer);
    for (let at = 0; at < lying.length - 4; at++) {
      if (view.getUint32(at, true) === RIGHT.length + 5001) {
        view.setUint32(at, 10, true);
      }
    }
    writeFiles(cwd, {
      ...suiteWith(),
      "class.zip": zipOf({
        "class/right.zip": zipOf({
          "inner.zip": zipOf({ "a\\game.py": RIGHT }),
        }),
        [`class/${long}1/a.py`]: RIGHT,
        [`class/${long}2/a.py`]: WRONG,
        "class/climbs.zip": zipOf({ "a.py": RIGHT, "../../escaped.py": "" }),
        "class/outer/../../../escaped.py": RIGHT,
        "class/large.zip": zipOf({
          "a.py": RIGHT,
          "b": new Uint8Array(50_000_001),
        }),
        "class/lying.zip": lying,
        "class/broken.zip": "PK",
      }),
    });
    assert.equal((await grade(cwd, "class.zip")).code, 0);
    const rows = gradebook(cwd, "Total", "Status", "Remark");
    assert.deepEqual([rows.right, rows[`${long}1`]], [
      "13,marked,",
      "13,marked,",
    ]);
    assert.match(rows[`${long}2`], /^12.8,marked/);
    assert.match(rows.climbs, /^,check by hand,.*outside its folder/);
    assert.match(rows.outer, /^,check by hand,.*outside its folder/);
    assert.match(rows.large, /^,check by hand,.*limit of 2000 files or 50 MB/);
    assert.match(rows.lying, /^,check by hand,.*damaged/);
    assert.match(rows.broken, /^,check by hand,.*damaged/);
    assert.equal([...Deno.readDirSync(`${cwd}/grades/feedback`)].length, 8);
    assert.ok(!existsSync(`${cwd}/escaped.py`));
  },
  ["python3"],
);

systemTest(
  "a course's files and libraries, and each task's entry, work in every language",
  async (cwd) => {
    const programs = {
      "python/One.py":
        'import course\nprint(course.hello(), open("word.txt").read())',
      "python/Two.py": 'print("two")',
      "java/One.java":
        `public class One { public static void main(String[] a) throws Exception {
      System.out.println(Course.hello() + " " + java.nio.file.Files.readString(java.nio.file.Path.of("data/word.txt"))); } }`,
      "java/Two.java":
        'public class Two { public static void main(String[] a) { System.out.println("two"); } }',
      "java/Course.java": "An old copy",
      "c/one.c": `#include <stdio.h>\n#include "course.h"
      int main() { char w[9]; fscanf(fopen("word.txt", "r"), "%s", w); printf("%s %s\\n", hello(), w); }`,
      "c/part2.c": '#include <stdio.h>\nint main() { puts("two"); }',
      "node/one.js":
        'console.log(require("./course").hello, require("fs").readFileSync("word.txt", "utf8"))',
      "node/two.js": 'console.log("two")',
      "only-two/two.py": 'print("two")',
      "broken/one.py": "print(",
      "broken/two.py": 'print("two")',
    };
    const libraries = {
      "course.py": 'def hello(): return "hi"',
      "Course.java":
        'public class Course { static String hello() { return "hi"; } public static void main(String[] a) {} }',
      "course.h": "const char *hello(void);",
      "course.c": 'const char *hello(void) { return "hi"; }',
      "course.js": 'exports.hello = "hi";',
    };
    writeFiles(`${cwd}/class`, programs);
    writeFiles(`${cwd}/suite/lib`, libraries);
    writeFiles(`${cwd}/suite`, {
      "data/word.txt": "there",
      "1.transcript": "hi there",
      "2.transcript.txt": "two",
      "Suite.json": JSON.stringify({
        files: ["data/word.txt"],
        libraries: Object.keys(libraries).map((name) => `lib/${name}`),
        tasks: [
          { name: "1", marks: 1, entry: "One", transcripts: ["1"] },
          { name: "2", marks: 2, entry: ["Two"], transcripts: ["2"] },
        ],
      }),
    });
    await grade(cwd, "class");
    assert.deepEqual(gradebook(cwd, "Total", "Status", "Remark"), {
      "python": "3,marked,",
      "java": "3,marked,",
      "c": "3,marked,",
      "node": "3,marked,",
      "only-two": "2,marked,There is no program called One for this task.",
      "broken": "2,marked,The program does not compile.",
    });

    writeFiles(cwd, { "suite/Suite.json": '{"files": ["../class"]}' });
    assert.match(
      (await grade(cwd, "class")).err,
      /must be inside the suite's folder/,
    );
  },
  ["javac", "python3", "gcc", "node"],
);
