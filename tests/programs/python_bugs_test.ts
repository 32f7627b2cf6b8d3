// What leads from a failure to the bug in Python: a trace and pdb.

import assert from "node:assert/strict";
import type { Run } from "../../lib/transcript/run.ts";
import { DEFAULT_LIMITS } from "../../lib/programs/limits.ts";
import { withProgram } from "../../lib/programs/program.ts";
import type { Runner } from "../../lib/programs/runner.ts";
import { ScratchRoot } from "../../lib/programs/scratch_root.ts";
import { commandLine } from "../../lib/programs/shell.ts";
import { readSubmission } from "./outside.ts";
import { readUntil, run, start, systemTest, writeFiles } from "../support.ts";
import { listed, said } from "./scripts.ts";

function test(
  name: string,
  files: Record<string, string>,
  use: (runner: Runner) => Promise<void>,
  debugging = false,
) {
  systemTest(`Python: ${name}`, async (folder) => {
    const scratch = new ScratchRoot({ sandbox: debugging ? false : undefined });
    writeFiles(folder, files);
    try {
      const limits = { ...DEFAULT_LIMITS, seconds: 20 };
      await withProgram(scratch, readSubmission(folder), limits, use, {
        debugging,
      });
    } finally {
      scratch.close();
    }
  }, ["python3"]);
}

function stepsOf({ steps }: Run) {
  return steps!.filter(({ kind }) => kind !== "spin").map((step) =>
    [step.kind, `${step.stretch}+${step.offset}`, ...step.calls, step.text]
      .join(" ").trimEnd()
  );
}

test("a trace names the line of each print, read and aside", {
  "main.py": `import os, sys
from my_parts.ask import ask
print("a", 1, end="")
print("é")
ask()
print("bad", "one", file=sys.stderr)
os.write(1, b"raw")
sys.stdout.buffer.write(b"bytes")
sys.exit("gone")`,
  "my_parts/ask.py": 'def ask():\n    return input("Go? ")',
}, async (runner) => {
  const script = { inputs: ["y"], outcomes: [] };
  const traced = await runner.run({ ...script, traced: true });
  assert.deepEqual(stepsOf(traced), [
    "print 0+0 main.py:3",
    "print 0+3 main.py:4",
    "print 0+5 my_parts/ask.py:2 main.py:5",
    "read 0+9 my_parts/ask.py:2 main.py:5",
    "aside 1+0 main.py:6 bad one",
    "print 1+0 main.py:7",
    "print 1+3 main.py:8",
    "aside 1+8 main.py:9 gone",
  ]);
  assert.deepEqual(traced.output, ["a 1é\nGo? ", "rawbytes"]);
  assert.equal(traced.errors, "bad one\ngone\n");
  const plain = await runner.run(script);
  assert.deepEqual([plain.steps, plain.ending], [[], traced.ending]);
});

test("a trace finds a loop, keeps a crash, and does not guess", {
  "main.py": `import io, sys
def spin():
    while True: pass
way = input()
if way == "loop": spin()
if way == "crash": 1 / 0
sys.stdout = io.TextIOWrapper(sys.stdout.detach())
print("held back")
input()`,
}, async (runner) => {
  const traced = (way: string) =>
    runner.run({ inputs: [way], outcomes: [], traced: true });
  const { kind, calls } = (await traced("loop")).steps!.at(-1)!;
  assert.deepEqual([kind, calls], ["spin", ["main.py:3", "main.py:5"]]);
  const crash = await traced("crash");
  assert.match(said(crash), /main.py:6: ZeroDivisionError/);
  assert.deepEqual(stepsOf(crash), ["read 0+0 main.py:4"]);
  assert.equal(stepsOf(await traced("own"))[1], "print 1+0");
});

/** Runs with a 4 for the die, and gives the command that attaches. */
async function held(runner: Runner, input: string) {
  const { promise, resolve } = Promise.withResolvers<readonly string[]>();
  const ran = runner.run({ inputs: [], outcomes: listed("3/6") }, {
    print() {},
    read: () => Promise.resolve(input),
    hold: resolve,
  });
  return { ran, command: (await promise)[1] };
}

const GAME = {
  "src/main.py": `from code import score
die = score()
print("Rolled", die)
number = int(input())
while number == 0:
    number *= die
print(die / (number - 1))`,
  "src/code.py":
    "import random\ndef score():\n    face = random.randint(1, 6)\n    return face",
};

test("pdb stops, lists, prints and opens a crash", GAME, async (runner) => {
  const { ran, command } = await held(runner, "1");
  const { out } = await run(["sh", "-c", command], {
    input: "break code.py:3\nbreak src/main.py:4\ncontinue\nstep\np face\n" +
      "where\ncontinue\nlist\ncontinue\np number, die\ncontinue\n",
  });
  assert.match(out, /> src\/code.py\(4\)score\(\)\n.*\n\(Pdb\) 4\n/);
  assert.match(out, /4 B->\tnumber = int/);
  assert.match(out, /ZeroDivisionError.*\n> src\/main.py\(7\)[^]*\(1, 4\)/);
  assert.doesNotMatch(out, /loaded-dice|bdb/);
  assert.deepEqual((await ran).output, ["Rolled 4\n", ""]);
  assert.match(said(await ran), /main.py:7: ZeroDivisionError/);
}, true);

test(
  "Ctrl-C at pdb stops in a loop, and quit ends it",
  GAME,
  async (runner) => {
    const { ran, command } = await held(runner, "0");
    const pdb = start(["sh", "-c", `exec ${command}`]);
    const keys = pdb.stdin.getWriter();
    const type = (text: string) => keys.write(new TextEncoder().encode(text));
    await type("tbreak main.py:6\ncontinue\ncontinue\n");
    await readUntil(pdb.stdout, "number *= die\n");
    const pressing = setInterval(() => pdb.kill("SIGINT"), 100);
    await readUntil(pdb.stdout, "> src/main.py(");
    clearInterval(pressing);
    await type("p die * 11\nquit\n");
    await readUntil(pdb.stdout, "44\n");
    await ran;
    await keys.close();
    assert.equal((await pdb.output()).code, 0);
  },
  true,
);

systemTest("a command to paste keeps every word whole", async () => {
  const words = ["a b", "it's", "$HOME", "`id`", "*", "~", "", "é\n;"];
  const { out } = await run([
    ...["sh", "-c", commandLine(["printf", "%s|", ...words], "linux")],
  ]);
  assert.equal(out, `${words.join("|")}|`);
  assert.equal(
    commandLine(["C:\\Jo O'Hara\\python.exe", "C:\\a.py", "$x's"], "windows"),
    `& "C:\\Jo O'Hara\\python.exe" C:\\a.py '$x''s'`,
  );
});
