// The Python shim: the protocol, and what runs with a plain `python3`.

import assert from "node:assert/strict";
import type { Run, Script } from "../../lib/transcript/run.ts";
import { DEFAULT_LIMITS } from "../../lib/programs/limits.ts";
import { withProgram } from "../../lib/programs/program.ts";
import { ScratchRoot } from "../../lib/programs/scratch_root.ts";
import { readSubmission } from "./outside.ts";
import { cliCommand, run, start, systemTest, writeFiles } from "../support.ts";
import { dice, listed, said } from "./scripts.ts";

type Files = string | Record<string, string>;
type Runs = (files: Files, ...scripts: Partial<Script>[]) => Promise<Run[]>;

/** `runs` builds a program, and runs it under each script in turn. */
function test(
  name: string,
  fn: (runs: Runs) => Promise<void>,
  { seconds = 20, tools = [] as string[] } = {},
) {
  systemTest(`Python: ${name}`, async (folder) => {
    const scratch = new ScratchRoot({ sandbox: tools.includes("bwrap") });
    const limits = { ...DEFAULT_LIMITS, seconds };
    // The system's Python has its numpy, and loads nothing extra as it starts.
    const path = Deno.env.get("PATH")!;
    Deno.env.set("PATH", `/usr/bin:${path}`);
    try {
      await fn((files, ...scripts) => {
        const own = Deno.makeTempDirSync({ dir: folder });
        writeFiles(
          own,
          typeof files === "string" ? { "main.py": files } : files,
        );
        return withProgram(
          scratch,
          readSubmission(own),
          limits,
          async (runner) => {
            const runs = [];
            for (const script of scripts.length ? scripts : [{}]) {
              runs.push(
                await runner.run({ inputs: [], outcomes: [], ...script }),
              );
            }
            return runs;
          },
        );
      });
    } finally {
      scratch.close();
      Deno.env.set("PATH", path);
    }
  }, ["python3", ...tools]);
}

test("the generator takes over from the list", async (runs) => {
  const text = `import random
random.seed(4)
for _ in 1, 2:
    print(*[random.randint(1, 6) for _ in range(3)])
    input()`;
  const [first, second] = await runs(
    text,
    { inputs: ["a"], outcomes: listed("5/6", "0/6 1/6"), seed: 99_999 },
    {},
  );
  const [a, b, c] = dice(3, 99_999);
  assert.deepEqual(first.output, [`6 ${a} ${b}\n`, `1 2 ${c}\n`]);
  assert.equal(said(first), "reading");
  assert.deepEqual(second.output, [`${dice(3).join(" ")}\n`]);
});

test("a draw has its bounds, its site and its place in the text", async (runs) => {
  const [{ draws, output }] = await runs({
    "main.py": `import random, secrets, sys
from parts.die import throw
print("é", sys.argv[1:], end=""); throw()
random.randrange(-2, 3); random.randrange(4); random.randrange(0, 9, 3)
random.choice("ab"); random.choices("abc"); random.uniform(1, 2)
secrets.randbelow(5); secrets.randbits(3); secrets.token_hex(1); secrets.choice("ab")`,
    "parts/die.py":
      "from random import *\ndef throw():\n  return randint(1, 6)",
  }, { setup: { args: ["-x", "a b"] } });
  assert.deepEqual(output, ["é ['-x', 'a b']"]);
  assert.equal(draws[0].offset, output[0].length);
  assert.deepEqual(
    draws.map(({ asked, site }) =>
      `${
        typeof asked === "string" ? asked : `${asked.low}..${asked.high}`
      } ${site}`
    ),
    [
      "1..6 parts/die.py:3",
      ...["-2..2", "0..3", "0..2"].map((asked) => `${asked} main.py:4`),
      ...["0..1", "0..2", "fraction"].map((asked) => `${asked} main.py:5`),
      ...["0..4", "0..7", "0..255", "0..1"].map((asked) =>
        `${asked} main.py:6`
      ),
    ],
  );
});

test("shuffle and sample deal from what is left", async (runs) => {
  const [{ draws, output }] = await runs(
    `import random
cards = list("abc"); random.shuffle(cards)
print(*cards, *random.sample("wxyz", 2), *random.sample(range(10**9), 4))`,
    {
      outcomes: listed(
        "2/3 0/2 0/1 1/4 1/3 5/1000000000 5/999999999 0/999999998 4/999999997",
      ),
    },
  );
  assert.deepEqual(output, ["c a b x y 5 6 0 7\n"]);
  assert.deepEqual(
    draws.slice(0, 6).map(({ asked }) => asked),
    [2, 1, 0, 3, 2, 1e9 - 1].map((high) => ({ low: 0, high, deal: true })),
  );
});

test("a simulation's later draws follow the generator in silence", async (runs) => {
  const [{ output }] = await runs(
    "import random\nprint(sum(random.randint(1, 6) for _ in range(150000)))",
    { simulation: true },
  );
  assert.deepEqual(output, [`${dice(150_000).reduce((a, b) => a + b)}\n`]);
});

test("own chance is left alone, between scripted runs", async (runs) => {
  const [, one, two, last] = await runs(
    "import random\nprint(random.random()); print(random.Random(1).randint(1, 100))",
    ...[{}, { outcomes: "own" }, { outcomes: "own" }, {}] as const,
  );
  assert.notEqual(one.output[0], two.output[0]);
  assert.match(one.output[0], /\n18\n$/);
  assert.deepEqual([one.draws.length, last.draws.length], [0, 2]);
});

test("a set has the same order in every process", async (runs) => {
  const text = "print(set('abcdefghijklm'))";
  const [one, two] = await runs(text, {}, { setup: { args: ["again"] } });
  assert.deepEqual(one.output, two.output);
});

for (const tools of [[], ["bwrap"]]) {
  test(
    `no run is affected by the one before${tools.map((tool) => ` (${tool})`)}`,
    async (runs) => {
      const text = `import os, random, shutil, subprocess, sys
print(hasattr(random, "seen"), os.path.exists("score"))
random.seen = open("score", "w")
how = input()
if how == "errors": sys.stderr.write("x" * 99999)
if how == "child": subprocess.Popen("read x; /bin/sleep 0.3; echo late", shell=True, start_new_session=True)
if how == "fork" and os.fork() == 0:
    os.setsid(); import select; select.select([], [], [], 0.3); print("late"); input()
if how == "folder": shutil.rmtree(os.getcwd(), ignore_errors=True)
if how == "close": sys.stdout.close(); os.close(1); os.close(2)`;
      const unread = Array(3000).fill(
        "run 0/6 1 1 0 and some more to fill a pipe",
      );
      const hows = ["", "errors", "", "child", "fork", "folder", "close", ""];
      const all = await runs(
        text,
        ...hows.map((how) => ({ inputs: [how, ...unread] })),
      );
      assert.deepEqual(
        all.map((run) => [...run.output, said(run), run.errors.length]),
        hows.map((
          how,
        ) => ["False False\n", "", "finished", how === "errors" ? 99999 : 0]),
      );
    },
    { tools },
  );
}

test("a run ends as Python does", async (runs) => {
  const [{ output, ending, errors }] = await runs(
    `import atexit, os, sys, threading
class Die:
    def __del__(self): print("gone")
die = Die()
atexit.register(print, "saved")
print("a"); os.system("echo b")
threading.Timer(0.05, print, ["thread"]).start()
threading.Thread(target=threading.Event().wait, daemon=True).start()
print("oh", end="", file=sys.stderr)
sys.exit(3)`,
  );
  assert.deepEqual(output, ["a\nb\nthread\nsaved\ngone\n"]);
  assert.deepEqual([errors, "status" in ending && ending.status], ["oh", 3]);
});

test("a stuck or killed program's text arrives", async (runs) => {
  const [stuck, killed] = await runs(
    `import os, random, sys
how = input(); print("so far"); print("oh", file=sys.stderr); random.random()
if how: os.kill(os.getpid(), 9)
sum(range(10**12))`,
    { inputs: [""] },
    { inputs: ["kill"] },
  );
  for (const { output, draws, errors } of [stuck, killed]) {
    assert.deepEqual([output[1], draws.length, errors], [
      "so far\n",
      1,
      "oh\n",
    ]);
  }
  assert.match(said(stuck), /^limit/);
  assert.match(said(killed), /^unsupported.*killed/);
}, { seconds: 1.5 });

systemTest("Python: a run ends when the harness is killed", async (cwd) => {
  const word = crypto.randomUUID();
  writeFiles(cwd, {
    [`${word}.py`]: `open("${cwd}/going", "w")\nwhile 1: pass`,
    "a.transcript": "Hi",
  });
  const until = async (...command: string[]) => {
    for (let tries = 0; (await run(command)).code !== 0; tries++) {
      assert.ok(tries < 400, `${command.join(" ")} never came true.`);
      await new Promise((wake) => setTimeout(wake, 25));
    }
  };
  const command = cliCommand(
    "check",
    ".",
    "--program",
    `${word}.py`,
    "--no-sandbox",
  );
  const child = start(command, { cwd, env: { TMPDIR: cwd } });
  await until("test", "-e", `${cwd}/going`);
  child.kill("SIGKILL");
  await child.stdin.close();
  await child.output();
  await until("sh", "-c", `! pgrep -f '${word}[.]py'`);
}, ["python3", "pgrep"]);

test("the program's own modules come before the library's", async (runs) => {
  const [own] = await runs({
    "main.py":
      "import random, clock, secrets, server\nprint(random.N, clock.N, secrets.N, server.N)",
    ...Object.fromEntries(
      ["random", "clock", "secrets", "server"].map((
        name,
        n,
      ) => [`${name}.py`, `N = ${n}`]),
    ),
  });
  assert.deepEqual(own.output, ["0 1 2 3\n"]);
  const [itself] = await runs({
    "random.py": "import random\nrandom.randint(1, 6)",
  });
  assert.match(said(itself), /random.py:2: AttributeError/);
  const [beside] = await runs({
    "main.py": "import random, secrets\nprint(random.randint(1, 6))",
    "secrets.py": "",
  });
  assert.deepEqual(beside.output, [`${dice(1)}\n`]);
});

test("ways to read, write and wait", async (runs) => {
  const [run] = await runs({
    "MAIN.PY": `import asyncio, getpass, io, os, subprocess, sys, time
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
print(os.get_terminal_size().columns)
print(open(0).readline(), end="")
print(getpass.getpass("Word? "))
print(os.read(0, 99))
async def say(word, seconds):
    await asyncio.sleep(seconds); print(word)
async def main():
    await asyncio.gather(say("late", 61), say("soon", 60))
asyncio.run(main())
subprocess.run(["/bin/sleep", "0.05"], timeout=9)
end = time.time() + 150
while time.time() < end: print("."); time.sleep(60)
print(sys.stdin.read())`,
  }, { inputs: ["é", "b", "c", "d", null] });
  assert.deepEqual(run.output, [
    "80\n",
    "é\nWord? ",
    "b\n",
    "b'c\\n'\nsoon\nlate\n.\n.\n.\n",
    "",
    "d\n\n",
  ]);
  assert.equal(said(run), "finished");
});

test("numpy's old and new ways to draw", async (runs) => {
  const body = `np.random.seed(1)
for r, whole in (np.random, np.random.randint), (rng := np.random.default_rng(2), rng.integers):
    input(); cards = list("abc")
    print(whole(1, 7), whole(6, size=(1, 2)), r.random(), r.uniform(0, 8), r.choice(cards))
    r.shuffle(cards)
    print(*cards, r.permutation(2), r.choice(9, 2, replace=False), r.choice(cards, p=[0, 0, 1]))
print(np.random.rand(2).shape, np.random.randint(1, 7, 150000)[-9:].tolist())`;
  const list = "5/6 0/6 1/6 0/2 1/2 1/3 2/3 0/2 0/1 1/2 0/1 3/9 3/8 0/2";
  const text = "6 [[0 1]] 0.25 6.0 b\nc a b [1 0] [3 4] b\n";
  const last = dice(150_002).slice(-9).join(", ");
  for (const head of ["import numpy as np", 'np = __import__("numpy")']) {
    const [run] = await runs(`${head}\n${body}`, {
      inputs: ["", ""],
      outcomes: listed("", list, list),
      simulation: true,
    });
    assert.deepEqual(
      run.output,
      ["", text, `${text}(2,) [${last}]\n`],
      run.errors,
    );
    assert.deepEqual(run.draws[0].asked, { low: 1, high: 6 });
  }
  const own = { outcomes: "own" } as const;
  const [one, two] = await runs(
    "import numpy\nprint(numpy.random.rand())",
    own,
    own,
  );
  assert.notDeepEqual(one.output, two.output);
}, { tools: ["f2py3"] });

test("a crash, a lack and a chosen status are told apart", async (runs) => {
  const cases = [
    ["sys.exit('Error: bad')", /status 1/],
    ["print('ValueError: bad', file=sys.stderr); exit(1)", /status 1/],
    ["class Oops(Exception): pass\nraise Oops('no')", /main.py:2: Oops: no/],
    ["random.randint(6, 1)", /main.py:2: ValueError: empty range/],
    ["random.sample('ab', 3)", /main.py:2: ValueError: Sample larger/],
    ["random.random(1, 6)", /main.py:2: TypeError/],
    ["import termios; termios.tcgetattr(0)", /^unsupported.*a real terminal/],
    ["open('words.txt')", /main.py:2: FileNotFoundError/],
    ["import broken", /broken.py:1: SyntaxError/],
    ["import randon", /^crash.*No module named 'randon'/],
    ["import my_dice", /^crash/],
    ["import msvcrt", /^unsupported.*the module msvcrt/],
    ["import turtle; turtle.Screen()", /^unsupported.*a window/],
  ] as const;
  const all = await runs({
    "main.py":
      "import random, sys\nexec(input().replace('|', '\\n'))\nimport broken",
    "broken.py": "print(",
  }, ...cases.map(([code]) => ({ inputs: [code.replace("\n", "|")] })));
  for (const [n, run] of all.entries()) {
    assert.match(said(run), cases[n][1]);
    assert.doesNotMatch(run.errors, /loaded-dice|plain/);
  }
  const [utf16] = await runs([..."print(1)"].join("\0"));
  assert.match(said(utf16), /crashed.*null bytes/);
});
