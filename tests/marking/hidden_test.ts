// Nothing that only a hidden transcript has reaches a student.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { Hidden } from "../../lib/marking/hidden.ts";
import { parseSettings } from "../../lib/marking/settings.ts";
import { cli, systemTest, writeFiles } from "../support.ts";
import { gradebook, readGrades } from "./class.ts";

const RIGHT = `name = input("File? ")
print("It says", open(name if "." in name else name + ".txt").read())
`;
const NOSY = `import glob, sys
for path in glob.glob("**/*.*", recursive=True):
    print(path, open(path).read(), file=sys.stderr)
${RIGHT.replace("It says", "It said")}`;

function suiteWith(settings: object = {}) {
  const says = (typed: string, text: string) =>
    `File? <<${typed}>>\nIt says ${text}`;
  return {
    "suite/1.transcript": says("open.txt", "hello"),
    "suite/canary/2.transcript": says("canary-a.txt", "canary one"),
    "suite/canary/3.transcript": says("canary-b", "canary two"),
    "suite/canary/unnamed.txt": "canary",
    "suite/data/open.txt": "hello",
    "suite/data/common.txt": "for all",
    "suite/data/old.transcript.bak": "canary",
    "suite/data/a - Copy.txt": "canary one",
    "suite/data/model.py": "# canary",
    "suite/canary-a.txt": "canary one",
    "suite/canary-b.txt": "canary two",
    "suite/suite.json": JSON.stringify({
      hidden: ["canary"],
      files: [
        ...["data", "data/open.txt", "canary/unnamed.txt"],
        ...["canary-a.txt", "canary-b.txt"],
      ],
      ...settings,
    }),
  };
}

const read = (path: string) => Deno.readTextFileSync(path);

systemTest("hidden data is in no export and no feedback", async (cwd) => {
  writeFiles(cwd, {
    ...suiteWith(),
    "class/right.py": RIGHT,
    "class/nosy.py": `${NOSY}1 / 0`,
  });
  const { out } = await cli(["export", "suite", "out"], { cwd });
  assert.match(out, /Kept back[^]*data\/model.py\n[^]*canary-b.txt/);
  const paths = readdirSync(`${cwd}/out`, { recursive: true }) as string[];
  assert.deepEqual(
    paths.filter((path) => /\.(txt|py|bak)$/.test(path)).sort(),
    [
      "data/common.txt",
      "data/open.txt",
    ],
  );
  assert.doesNotMatch(read(`${cwd}/out/suite.json`), /canary/);
  const own = await cli(["check", "out", "--program", "class/right.py"], {
    cwd,
  });
  assert.equal(own.code, 0);

  await cli(["grade", "suite", "class"], { cwd });
  assert.equal(gradebook(cwd, "Total", "Status").right, "3,marked");
  assert.match(gradebook(cwd, "Status").nosy, /marked/);
  const feedback = readGrades(cwd, "feedback/nosy.txt");
  assert.match(feedback, /ZeroDivisionError/);
  assert.doesNotMatch(feedback, /canary/);
}, ["python3"]);

systemTest(
  "a file that was wrongly hidden costs no mark unseen",
  async (cwd) => {
    writeFiles(cwd, {
      "suite/1.transcript": "File? <<>>\nWords: 2",
      "suite/2.transcript": "File? <<words.txt>>\nWords: 2",
      "suite/words.txt": "a b",
      "suite/suite.json": '{ "hidden": ["2"], "files": ["words.txt"] }',
      "class/a.py": `try: text = open(input("File? ") or "words.txt").read()
except OSError: text = ""
print("Words:", len(text.split()))`,
      "class/c.py":
        'import os\ninput("File? ")\nprint(sorted(os.listdir()))\nprint("Words: 2")',
      "class/b.py": 'input("File? ")\nprint("Words: 3")',
    });
    await cli(["grade", "suite", "class"], { cwd });
    const { a, b, c } = gradebook(cwd, "Status", "Remark");
    assert.match(a, /^check by hand,.*kept for hidden transcripts/);
    for (const other of [b, c]) assert.match(other, /^marked/);

    writeFiles(cwd, {
      "suite/1.transcript": "{{# It reads words.txt}}\nFile? <<>>\nWords: 2",
    });
    await cli(["grade", "suite", "class"], { cwd });
    assert.equal(gradebook(cwd, "Total", "Status").a, "2,marked");
  },
  ["python3"],
);

systemTest(
  "Gradescope tells nothing of hidden tests until it may",
  async (cwd) => {
    const resultsOf = async (program: string, settings?: object) => {
      writeFiles(cwd, { ...suiteWith(settings), "a.py": program });
      await cli("check suite --program a.py --gradescope g".split(" "), {
        cwd,
      });
      const { score, output, tests } = JSON.parse(read(`${cwd}/g`));
      const all = tests as { visibility: string; score: number }[];
      const sum = all.reduce((sum, test) => sum + test.score, 0);
      assert.equal(sum.toFixed(2), score.toFixed(2));
      return { output, ...Object.groupBy(all, ({ visibility }) => visibility) };
    };
    const failsHidden = RIGHT.replace(".read()", ".read()[:5]");
    const { hidden, ...seen } = await resultsOf(failsHidden) as Record<
      string,
      unknown[]
    >;
    const { hidden: passed, ...ofRight } = await resultsOf(
      RIGHT,
    ) as typeof seen;
    assert.deepEqual(seen, ofRight);
    assert.deepEqual([hidden.length, passed.length], [3, 2]);

    const nosy = await resultsOf(`${NOSY}1 / 0`, { reveal: "after_published" });
    const { after_published, ...now } = nosy as Record<string, unknown>;
    assert.deepEqual(Object.keys(now), ["output", "visible"]);
    assert.doesNotMatch(JSON.stringify(now), /canary|hidden/);
    assert.match(JSON.stringify(after_published), /canary one/);
  },
  ["python3"],
);

Deno.test("which data files are hidden", () => {
  for (
    const [path, shown, secret, isHidden] of [
      ["data/a.txt", "<<b.txt>>", "<<a.txt>>", true],
      ["data/a.txt", "<<ba.txt>>", "args: ./data/a.txt", true],
      ["data/a.txt", "Read A.TXT.", "<<a.txt>>", false],
      ["data/a.txt", "", "<<a>>", true],
      ["data/a.txt", "<<a>>", "<<a>>", false],
      ["data/a.txt", "", "<<go to a room>>", false],
      ["data/hard/a.txt", "args: data/easy", "args: data/hard", true],
      ["data/hard/a.txt", "<<easy/a.txt>>", "<<hard/a.txt>>", true],
      ["data/3.txt", "Guess? <<3>>", "<<3.txt>>", true],
      ["data/listed.txt", "<<listed.txt>>", "", true],
      ["data/model.c", "<<model>>", "", true],
      ["data/sample.c", "<<data/sample.c>>", "", false],
    ] as const
  ) {
    const json = '{ "hidden": ["2", "data/listed.txt"], "files": ["data"] }';
    const hidden = new Hidden(parseSettings(json, ""), {
      "1.transcript": shown,
      "2.transcript": `${secret}\nEnd`,
    });
    assert.equal(
      hidden.among([{ path, bytes: Uint8Array.of(1) }]).size > 0,
      isHidden,
      `${path} ${shown}`,
    );
  }
});

systemTest(
  "strengthen hides a transcript that uses hidden data",
  async (cwd) => {
    writeFiles(cwd, {
      "suite/1.transcript": "Number? <<1>>\nSmall",
      "suite/prize.txt": "canary",
      "suite/suite.json": '{ "hidden": ["prize.txt"], "files": ["prize.txt"] }',
      "model.py":
        `if int(input("Number? ")) > 5: print("You win", open("prize.txt").read())
else: print("Small")`,
    });
    const { out } = await cli(["strengthen", "suite", "model.py"], { cwd });
    assert.match(out, /transcript \(hidden, like its data\)/);
    await cli(["export", "suite", "out"], { cwd });
    for (const name of readdirSync(`${cwd}/out`)) {
      assert.doesNotMatch(name + read(`${cwd}/out/${name}`), /canary|prize/);
    }
    const { code } = await cli(["check", "suite", "--program", "model.py"], {
      cwd,
    });
    assert.equal(code, 0);
  },
  ["python3"],
);
