// What a student is told by `check` and `replay`.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { readGrades, RIGHT, suiteWith } from "../marking/class.ts";
import {
  cli,
  cliCommand,
  readUntil,
  ROOT,
  run,
  start,
  systemTest,
  writeFiles,
} from "../support.ts";

systemTest("a whole suite's causes are told once, in 60 lines", async (cwd) => {
  cpSync(`${ROOT}/tests/fixtures/solutions/games-menu/tidy`, `${cwd}/mine`, {
    recursive: true,
  });
  const spoil = (name: string, right: string | RegExp, wrong: string) => {
    const path = `${cwd}/mine/${name}.java`;
    Deno.writeTextFileSync(
      path,
      Deno.readTextFileSync(path).replace(right, wrong),
    );
  };
  const check = async (...flags: string[]) =>
    (await cli(["check", "games-menu", "--program", "mine", ...flags], { cwd }))
      .out;

  spoil("CragGame", "sum == 13 && !pair", "sum == 13");
  const one = await check();
  assert.equal(one.match(/^FAIL/gm)?.length, 1);
  assert.match(one, /Die 1: 4\n.*Die 2: 4\n.*Die 3: 5\n[^]*Thirteen 26/);
  assert.match(
    one,
    /\nNext: [^]*Total: 85.62 of 70\n.*bonus.*\n63 passed, 3 failed\n$/,
  );

  spoil("CragGame", /\? 20/g, "? 21");
  spoil("CragGame", "entry >= 1", "entry >= 0");
  spoil("GamesDriver", "readLine().toUpperCase()", "readLine()");
  spoil("GamesDriver", "playCalculator(); break;", "playCalculator();");
  spoil("GamesDriver", "won ? askNewGame() : askReplay()", "askReplay()");
  spoil("YachtGame", "Round: ", "Round ");
  spoil("YachtGame", "The dice show", "the dice show");
  const [brief, all] = [await check(), await check("--all")];
  assert.ok(brief.split("\n").length <= 60, brief);
  assert.ok(all.split("\n").length > 100, all);
  assert.equal(
    brief.match(/^FAIL/gm)?.length,
    brief.match(/Replay: /g)?.length,
  );
}, ["javac"]);

systemTest(
  "a missing message is a failure, and no missing rule",
  async (cwd) => {
    writeFiles(cwd, {
      "t.transcript": "Pick: <<X>>\n[..]\n...\n*****\nMenu\nPick: <<Q>>",
      "p.py": 'input("Pick: ")\nprint("*****\\nMenu")\ninput("Pick: ")',
    });
    const { out } = await cli(
      ["check", "t.transcript", "--program", "p.py", "--slips", "1,1"],
      { cwd },
    );
    assert.match(
      out,
      /:2:1\nThe program left out a message about "X"[^]*0 passed/,
    );
  },
  ["python3"],
);

systemTest("the next step is in a task that is begun", async (cwd) => {
  writeFiles(cwd, {
    "s/a/1.transcript": "<<a>>\nPlaying A",
    "s/b/1.transcript": "<<b>>\nPlaying b 1",
    "s/b/2.transcript": "<<B>>\nPlaying B 2",
    "s/suite.json": JSON.stringify({
      tasks: ["a", "b"].map((name) => ({
        name,
        marks: 1,
        transcripts: [name],
      })),
    }),
    "p.py":
      'game = input()\nif game == "a": print("Not yet")\nelse: print("Playing", game, 1)',
  });
  const { out } = await cli(["check", "s", "--program", "p.py"], { cwd });
  assert.match(
    out,
    /expected \| Playing A\n[^]*FAIL s.b.2[^]*Next: work back from p.py:3/,
  );
}, ["python3"]);

systemTest("a crash leaves out no rule", async (cwd) => {
  writeFiles(cwd, { "t.transcript": "*****\nMenu", "p.py": "1 / 0" });
  const { out } = await cli(
    ["check", "t.transcript", "--program", "p.py", "--slips", "1,1"],
    { cwd },
  );
  assert.match(out, /crashed at p.py:1/);
  assert.doesNotMatch(out, /^SLIP/m);
}, ["python3"]);

systemTest(
  "the command that a failure prints shows its whole run",
  async (cwd) => {
    writeFiles(cwd, {
      "my tests/it's.transcript":
        "Die {{5}}\nAdd: <<2>>\nSUM 7\nDie {{1}}\nAgain? <<n>>",
      "a b.py": `import random, sys
die = random.randint(1, 6)
print("Die", die)
more = int(input("Add: "))
print("debug \\x1b[2J", file=sys.stderr)
print("Sum", die - more)
print("Die", random.randint(1, 6))
input("Again? ")`,
    });
    const checked = await cli(
      ["check", "my tests", "--program", "a b.py", "--tolerate", "case"],
      { cwd },
    );
    const [, words] = checked.out.match(/^Replay: loaded-dice (.*)/m)!;
    const { code, out } = await run([
      "sh",
      "-c",
      `"$@" ${words}`,
      "sh",
      ...cliCommand(),
    ], { cwd });
    assert.equal(code, 1);
    assert.match(
      out,
      /^Die 5\nAdd: <<2>>\ndebug ⟨esc⟩\[2J\nSum 3\nDie 1\nAgain\? <<n>>\n\nFAIL .*:3:5\n/,
    );
  },
  ["python3"],
);

systemTest("replay says what it cannot do", async (cwd) => {
  writeFiles(cwd, { ...suiteWith(), "p.py": RIGHT, "bad.py": "print(" });
  for (
    const [words, status, told] of [
      ["suite/a/bye.transcript --program p.py", 0, /^Threw 2\nBye\n\nok /],
      ["suite/a/bye.transcript --program bad.py", 1, /does not compile/],
      ["suite/a/bye.transcript", 2, /needs --program/],
      ["suite --program p.py", 2, /holds 3 transcripts. Name one/],
      ["suite --program p.py --debug --sandbox", 2, /Leave out --sandbox/],
    ] as const
  ) {
    const { code, out, err } = await cli(["replay", ...words.split(" ")], {
      cwd,
    });
    assert.deepEqual([code, told.test(out + err)], [status, true], out + err);
  }
}, ["python3"]);

systemTest(
  "--debug holds Java for jdb, on loopback and with no time limit",
  async (cwd) => {
    writeFiles(cwd, {
      "t.transcript": "Threw {{5}}\nTwice is 10",
      "Main.java": `public class Main { public static void main(String[] args) {
      int die = new java.util.Random().nextInt(6) + 1;
      System.out.println("Threw " + die);
      System.out.println("Twice is " + 2 * die); } }`,
    });
    const words =
      "replay t.transcript --program Main.java --debug --time-limit 2";
    const replay = start(cliCommand(...words.split(" ")), { cwd });
    const advice = await readUntil(replay.stdout, "run one line");
    const [command, port] = advice.match(/\S*jdb .*port=(\d+).*/)!;
    const hex = Number(port).toString(16).toUpperCase().padStart(4, "0");
    const sockets = await run(["cat", "/proc/net/tcp", "/proc/net/tcp6"]);
    assert.match(sockets.out, new RegExp(`0100007F:${hex} 0+:0000 0A`));

    const jdb = start(["sh", "-c", command]);
    const keys = jdb.stdin.getWriter();
    const type = async (line: string, reply: string) => {
      await keys.write(new TextEncoder().encode(`${line}\n`));
      await readUntil(jdb.stdout, reply);
    };
    await readUntil(jdb.stdout, "main[1]");
    await type("stop at Main:4", "class is loaded");
    await type("cont", "line=4");
    await readUntil(replay.stdout, "Threw 5");
    await type("print die", "die = 5");
    await type("cont", "The application");
    await readUntil(replay.stdout, "ok ");
    for (const child of [jdb, replay]) {
      await Promise.all([child.stdout.cancel(), child.stderr.cancel()]);
    }
    await Promise.all([keys.close(), replay.stdin.close(), jdb.status]);
    assert.equal((await replay.status).code, 0);
  },
  ["javac", "jdb"],
);

systemTest(
  "a hidden transcript's secret, and flags, stay out of advice",
  async (cwd) => {
    const secret = (n: number) =>
      `{{hidden ${n} in 1..90}}\nGuess: <<50>>\nLower`;
    writeFiles(cwd, {
      "suite/a.transcript": secret(17),
      "suite/b.transcript": secret(23),
      "suite/suite.json": '{"hidden": ["b"]}',
      "class/ada/p.py": `import random
n = random.randint(1, 90)
print("lower" if n < int(input("Guess: ")) else "higher")`,
    });
    await cli(
      ["check", "suite", "--program", "class/ada", "--json", "r.json"],
      { cwd },
    );
    const { tests } = JSON.parse(Deno.readTextFileSync(`${cwd}/r.json`));
    assert.deepEqual(
      tests.map(({ failure }: { failure: { history: string } }) =>
        failure.history
      ),
      ['drew in secret 17; typed "50"', 'typed "50"'],
    );
    await cli(["grade", "suite", "class"], { cwd });
    const feedback = readGrades(cwd, "feedback/ada.txt");
    assert.match(
      feedback,
      /Printed by p.py:3[^]*did not count\.\nCosts .*\n$/,
    );
  },
  ["python3"],
);
