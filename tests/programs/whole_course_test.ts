// Small programs from all over a first course, each of which once got a wrong result.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { cpSync, existsSync } from "node:fs";
import { gradebook } from "../marking/class.ts";
import { cli, ROOT, systemTest, writeFiles } from "../support.ts";

const FILE = "suite/a.transcript";

interface Tools {
  cwd: string;
  /** Gives what was saved after `format: 1`. */
  record(model: string, input?: string, ...more: string[]): Promise<string>;
  check(program: string, suite?: string): ReturnType<typeof cli>;
}

function courseTest(
  name: string,
  tool: string,
  fn: (tools: Tools) => Promise<void>,
) {
  systemTest(name, async (cwd) => {
    const folder = `${ROOT}/tests/fixtures/whole-course/${name.split(":")[0]}`;
    if (name.includes(":")) cpSync(folder, cwd, { recursive: true });
    await fn({
      cwd,
      async record(model, input, ...more) {
        const { code, err } = await cli(["record", model, FILE, ...more], {
          cwd,
          input,
        });
        if (code !== 0) {
          return assert.ok(!existsSync(`${cwd}/${FILE}`), err), err;
        }
        return Deno.readTextFileSync(`${cwd}/${FILE}`).replace(
          "---\nformat: 1\n",
          "",
        );
      },
      check: (program, suite = "suite") =>
        cli(["check", suite, "--program", program], { cwd }),
    });
  }, [tool]);
}

courseTest(
  "written-file: it is compared",
  "python3",
  async ({ cwd, record }) => {
    assert.equal(
      await record("model.py", "", "--", "total.txt"),
      'args: total.txt\n---\n{{written file "total.txt"}}\n42\n',
    );
    writeFiles(cwd, {
      "class/prints.py": "print(42)",
      "class/handed-in/a.py": "pass",
      "class/handed-in/total.txt": "42\n",
      "class/misnamed.py": 'open("Total.txt", "w").write("42")',
      "class/linked.py":
        'import os\nopen("x", "w").write("42")\nos.symlink("x", "total.txt")',
    });
    await cli(["grade", "suite", "class"], { cwd });
    assert.deepEqual(gradebook(cwd, "Total"), {
      ...{ right: "1", wrong: "0.5", idle: "0", prints: "0" },
      ...{ "handed-in": "0", misnamed: "0", linked: "0" },
    });
    const feedback = (name: string) =>
      Deno.readTextFileSync(`${cwd}/grades/feedback/${name}.txt`);
    assert.match(
      feedback("wrong"),
      /In total.txt: The program wrote "41" where "42"/,
    );
    assert.match(
      feedback("misnamed"),
      /did not write the file total.txt. It wrote Total.txt/,
    );
  },
);

courseTest(
  "error-message: it is required, on either stream",
  "python3",
  async ({ record, check }) => {
    assert.equal(
      await record("model.py"),
      "status: 1\n---\n{{stderr}} Name a town\n",
    );
    assert.equal((await check("class/prints.py")).code, 0);
    assert.match((await check("class/silent.py")).out, /Total: 0 of 1/);
  },
);

courseTest(
  "data-file: only what was read travels with the test",
  "python3",
  async ({ cwd, record, check }) => {
    writeFiles(cwd, {
      "model/notes.txt": "Answers",
      "model/logo.png": new Uint8Array([0, 200]),
    });
    assert.equal(
      await record("model"),
      '---\n{{given file "stock.txt"}}\nnails\nglue\n{{end of file}}\nItems: 2\n',
    );
    assert.equal((await check("student")).code, 0);
  },
);

courseTest(
  "date: the clock is the transcript's",
  "python3",
  async ({ cwd, record, check }) => {
    assert.match(
      await record("model.py", "2000\n"),
      /^clock: 20\d\d-[^]*\nTime: \d\d:\d\d\n/,
    );
    writeFiles(cwd, {
      [FILE]:
        "---\nclock: 2011-02-03 04:05\n---\nYear built: <<2000>>\nDate: 2011-02-03\nTime: 04:05\nAge of the house: 11",
    });
    assert.equal((await check("model.py")).code, 0);
  },
);

courseTest(
  "currency: the usual locale has dollars",
  "javac",
  async ({ check }) => {
    assert.equal((await check("Cur.java", "a.transcript")).code, 0);
  },
);

courseTest(
  "decimal-comma: a locale is written only if it matters",
  "javac",
  async ({ cwd, record }) => {
    const run = Deno.readTextFileSync(`${cwd}/a.transcript`);
    assert.equal(
      await record("Half.java", "5,5\n", "--locale", "de_de"),
      `locale: de-DE\n---\n${run}`,
    );
    assert.match(
      await record("Half.java", "5.5\n", "--locale", "en-GB"),
      /^---\n/,
    );
    await cli(["record", "Half.java", FILE], {
      cwd,
      input: "5,5\n",
      env: { LC_ALL: "fr_FR.UTF-8" },
    });
    assert.match(Deno.readTextFileSync(`${cwd}/${FILE}`), /locale: fr-FR/);
  },
);

courseTest(
  "read-all: it passes where there is no prompt",
  "python3",
  async ({ cwd, record, check }) => {
    assert.equal((await check("all.py", "a.transcript")).code, 0);
    assert.equal(
      await record("all.py", "3\n4\n"),
      "---\n<<3>>\n<<4>>\nSum: 7\n",
    );
    writeFiles(cwd, {
      "three.py": "print('Sum:', sum(int(input()) for _ in range(3)))",
      "asked.transcript": "A: <<3>>\nB: <<4>>\nSum: 7",
    });
    assert.match((await check("three.py")).out, /asked for input too early/);
    assert.equal((await check("all.py", "asked.transcript")).code, 1);
  },
);

courseTest(
  "readline-left-open: no last read is demanded",
  "node",
  async ({ record, check }) => {
    assert.equal(
      await record("model.js", "oak\n"),
      "---\nTree: <<oak>>\nOAK\n...\n",
    );
    assert.equal((await check("closes.js")).code, 0);
  },
);

courseTest(
  "windows-1252: the encoding is named",
  "gcc",
  async ({ cwd, record, check }) => {
    assert.match(
      await record("old.c"),
      /old.c is saved as Windows-1252.*Save it as UTF-8/,
    );
    assert.match(
      (await check("old.c", "right.transcript")).out,
      /^SLIP.*\n.*saved as UTF-8[^]*Total: 0.98/,
    );

    const source = 'print("Café: £3")\n';
    writeFiles(cwd, {
      "class/latin.py": Buffer.from(source, "latin1"),
      "class/wide.py": Buffer.from(`\ufeff${source}`, "utf16le"),
    });
    const { out } = await cli(["grade", "right.transcript", "class"], { cwd });
    assert.deepEqual(gradebook(cwd, "Status"), {
      latin: "check by hand",
      wide: "check by hand",
    });
    assert.match(
      out,
      /latin.py is saved as Windows-1252[^]*wide.py is saved as UTF-16/,
    );
  },
);

courseTest(
  "record saves no test that an idle program would pass",
  "python3",
  async ({ cwd, record }) => {
    for (
      const [text, input] of [["pass"], ["print()"], ["input()", "a\n"], [
        "input()",
      ]]
    ) {
      writeFiles(cwd, { "a.py": text });
      assert.match(await record("a.py", input), /nothing to test/, text);
    }
  },
);

courseTest(
  "typing that runs out ends a recording with dots",
  "gcc",
  async ({ cwd, record }) => {
    writeFiles(cwd, {
      "crashes.py": "while True: print(2 * int(input('N? ')))",
      "floods.c":
        '#include <stdio.h>\nint main() { for (int n;;) { printf("N? "); scanf("%d", &n); printf("%d\\n", 2 * n); } }',
      "spins.c":
        '#include <stdio.h>\nint main() { for (int n;;) { printf("N? "); while (scanf("%d", &n) != 1); printf("%d\\n", 2 * n); } }',
      "suite/suite.json": '{ "limits": { "seconds": 0.2 } }',
    });
    for (const model of ["crashes.py", "floods.c", "spins.c"]) {
      assert.equal(
        await record(model, "4\n"),
        "---\nN? <<4>>\n8\nN?\n...\n",
        model,
      );
    }
  },
);

courseTest(
  "a file that no transcript can hold is refused",
  "python3",
  async ({ cwd, record }) => {
    writeFiles(cwd, {
      "big.txt": "a\n".repeat(600_000),
      "bytes.dat": new Uint8Array([0, 255]),
    });
    for (
      const [text, why] of [
        [
          "print(len(open('big.txt').read()))",
          /reads big.txt, which is over 1 MB.*"files"/,
        ],
        [
          "print(open('bytes.dat', 'rb').read())",
          /reads bytes.dat, which is not UTF-8/,
        ],
        [
          "open('o', 'w').write('a\\n' * 600000)",
          /writes o, which is over 1 MB/,
        ],
        ["open('o', 'wb').write(bytes(3))", /writes o, which is not UTF-8/],
        ["for n in range(21): open(str(n), 'w')", /writes more than 20 files/],
      ] as const
    ) {
      writeFiles(cwd, { "a.py": text });
      assert.match(await record("a.py"), why);
    }
  },
);

courseTest(
  "a draw is marked in a file or a message, and a seed from the clock is nothing",
  "python3",
  async ({ cwd, record, check }) => {
    const model = (high: number) =>
      `import random, sys, time
random.seed(time.time())
print("Lost", random.randint(1, 6), file=sys.stderr)
print("Die:", random.randint(1, ${high}), file=open("log.txt", "w"))`;
    writeFiles(cwd, { "a.py": model(6), "b.py": model(5) });
    assert.equal(
      await record("a.py", "", "--dice", "2 4"),
      '---\n{{stderr}} Lost {{2}}\n{{written file "log.txt"}}\nDie: {{4}}\n',
    );
    assert.match(
      (await check("b.py")).out,
      /draw at b.py:4.*6[^]*a wrong draw/,
    );
  },
);

courseTest(
  "a run that holds only by luck is not saved as if it had no dice",
  "python3",
  async ({ cwd, record }) => {
    writeFiles(cwd, {
      "a.py":
        'import random\nprint("Won" if sum(random.randint(1, 6) for _ in range(8)) > 20 else "Lost")',
    });
    assert.match(
      await record("a.py", "", "--seed", "1"),
      /chance: any|\{\{hidden/,
    );
  },
);

courseTest(
  "--update rewrites files and messages, but drops no file",
  "python3",
  async ({ cwd, record }) => {
    const model = (word: string, mode = "w") =>
      `import sys\nprint("${word} day", file=sys.stderr)\nopen("a.txt", "${mode}").write(open("in.txt").read() + "${word}")`;
    writeFiles(cwd, { "a.py": model("Bad"), "in.txt": "Kept\n" });
    const before = await record("a.py");
    const update = () =>
      cli(["check", "suite", "--program", "a.py", "--update"], { cwd });
    writeFiles(cwd, { "a.py": model("Sad") });
    assert.equal((await update()).code, 0);
    assert.ok(
      Deno.readTextFileSync(`${cwd}/${FILE}`).endsWith(
        before.replaceAll("Bad", "Sad"),
      ),
    );
    writeFiles(cwd, { "a.py": model("Sad").split("\nopen")[0] });
    assert.match((await update()).out, /no longer writes "a.txt"/);
  },
);

courseTest(
  "a name from a file is a value, and never saving is one fault",
  "python3",
  async ({ cwd, record, check }) => {
    const model = `import os
rows = open("a.txt").read().split() if os.path.exists("a.txt") else []
print("Oldest:", rows[0].split(",")[0] if rows else "nobody")
open("a.txt", "a").write(input("Who? ") + "," + str(len(rows)) + "\\n")`;
    writeFiles(cwd, {
      "model.py": model,
      "last.py": model.replace("[0].", "[-1]."),
      "unsaved.py": model.replace(/open\("a.txt", "a"\).write/, ""),
    });
    await record("model.py", "Ada\n");
    Deno.renameSync(`${cwd}/${FILE}`, `${cwd}/suite/first.transcript`);
    writeFiles(cwd, { "a.txt": "Bo,0\nDi,1\n" });
    await record("model.py", "Cy\n");
    assert.match((await check("last.py")).out, /Costs 0.5: a wrong value/);
    assert.equal((await check("unsaved.py")).out.match(/^Costs/gm)!.length, 1);
  },
);

courseTest(
  "a file left over from testing does not spoil a first run",
  "python3",
  async ({ cwd, record, check }) => {
    const model =
      'import os\nprint("Old" if os.path.exists("best.txt") else "No scores yet")';
    writeFiles(cwd, {
      "model/a.py": model,
      "mine/a.py": model,
      "mine/best.txt": "9",
    });
    await record("model");
    assert.equal((await check("mine")).code, 0);
  },
);

courseTest(
  "wrong text in a file is never a sure slip",
  "python3",
  async ({ cwd, record, check }) => {
    const model = (how: string) =>
      `open("out.txt", "w").write(open("in.txt").read()${how})`;
    writeFiles(cwd, {
      "in.txt": "hello there my friend\nand good night to you\n",
      "model.py": model(".upper()"),
      "copies.py": model(""),
      "reverses.py": model("[::-1]"),
    });
    await record("model.py");
    assert.match((await check("copies.py")).out, /a wrong value/);
    assert.match((await check("reverses.py")).out, /^QUESTION/m);
  },
);

courseTest(
  "a stack trace is no message, and an unchecked file is told of",
  "javac",
  async ({ cwd, record }) => {
    writeFiles(cwd, {
      "A.java":
        'class A { public static void main(String[] a) { System.err.println("Oh"); new Exception("x", new Error()).printStackTrace(); } }',
      "a.py":
        'import traceback\ntry: 1 / 0\nexcept Exception: traceback.print_exc()\nprint("Oh", file=__import__("sys").stderr)',
      "cut.py": 'open("a.txt", "w").close()\nwhile True: input("> ")',
    });
    assert.equal(await record("A.java"), "---\n{{stderr}} Oh\n");
    assert.equal(await record("a.py"), "---\n{{stderr}} Oh\n");
    assert.match(
      (await cli(["record", "cut.py", FILE], { cwd, input: "a\n" })).err,
      /does not check a.txt/,
    );
  },
);

courseTest(
  "a die is marked, and not the number of its roll",
  "python3",
  async ({ cwd, record }) => {
    writeFiles(cwd, {
      "a.py": `import random
rolls = [random.randint(1, 6) for _ in range(3)]
open("r.txt", "w").writelines(f"Roll {n + 1}: {rolls[n]}\\n" for n in range(3))`,
      "r.txt": "Old\n",
    });
    assert.equal(
      await record("a.py", "", "--dice", "1 6 3"),
      `---\n{{given file "r.txt"}}\nOld\n{{end of file}}
{{written file "r.txt"}}\nRoll 1: {{1}}\nRoll 2: {{6}}\nRoll 3: {{3}}\n`,
    );
    writeFiles(cwd, { "a.py": 'print("Saved"); open("../r.txt", "w")' });
    assert.match(
      (await cli(["record", "a.py", FILE], { cwd })).err,
      /does not check \.\.\/r.txt/,
    );
  },
);

courseTest(
  "a required message is a fault where it is not due",
  "python3",
  async ({ cwd, check }) => {
    writeFiles(cwd, {
      [FILE]: "> <<1>>\n> <<x>>\n{{stderr}} No such choice\n>\n...",
      "a.py":
        'import sys\nwhile input("> "): print("No such choice", file=sys.stderr)',
    });
    assert.match(
      (await check("a.py")).out,
      /FAIL.*:2:1\n[^]*actual \| No such choice/,
    );
  },
);

courseTest(
  "a point for a comma is one slip",
  "python3",
  async ({ cwd, check }) => {
    writeFiles(cwd, {
      [FILE]: "<<1>>\nTip: 12,50\nBill: 1.234,50",
      "a.py": 'input(); print("Tip: 12.50\\nBill: 1,234.50")',
    });
    assert.match(
      (await check("a.py")).out,
      /1 slip of wording: -0.02\nTotal: 0.98/,
    );
  },
);
