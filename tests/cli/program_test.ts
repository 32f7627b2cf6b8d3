import assert from "node:assert/strict";
import {
  cli,
  cliCommand,
  readUntil,
  start,
  systemTest,
  writeFiles,
} from "../support.ts";

systemTest("--program finds the entry, or names the flag", async (cwd) => {
  writeFiles(cwd, {
    "t.transcript": "Hi",
    "p/one.py": "from words import hi\nprint(hi)",
    "p/words.py": "hi = 'Hi'",
    "p/two.py": "print('No')",
  });
  const check = (args: string) =>
    cli(["check", "t.transcript", "--program", ...args.split(" ")], { cwd });
  const undecided = await check("p");
  assert.equal(undecided.code, 2);
  assert.match(undecided.err, /one.py or two.py. Choose with --entry/);
  assert.equal((await check("p --entry one")).code, 0);
  assert.equal((await check("p/one.py")).code, 0);
  assert.equal((await check("p --entry two.py")).code, 1);
  assert.match(
    (await check("nothing")).err,
    /Cannot read nothing: no such file/,
  );
  assert.equal([...Deno.readDirSync(`${cwd}/p`)].length, 3);
}, ["python3"]);

systemTest("--watch checks again on save", async (cwd) => {
  writeFiles(cwd, { "t.transcript": "Hi", "a.py": "print('No')" });
  const child = start(
    cliCommand("check", ".", "--program", "a.py", "--watch"),
    { cwd },
  );
  assert.match(await readUntil(child.stdout, "Watching"), /0 passed, 1 failed/);
  writeFiles(cwd, { "a.py": "print('Hi')" });
  await readUntil(child.stdout, "1 passed, 0 failed");
  child.kill("SIGINT");
  await child.stdin.close();
  assert.equal((await child.output()).code, 130);
}, ["python3"]);

// Each throws a die, wastes a draw, and then hides a number from 1 to 10.
for (
  const [file, tool, text] of [
    [
      "a.py",
      "python3",
      `from random import *
print("Die 1:", randint(1, 6)); random(); n = int(random() * 10) + 1
while int(input("Guess? ")) != n: print("No")`,
    ],
    [
      "A.java",
      "javac",
      `class A { public static void main(String[] a) {
        System.out.println("Die 1: " + ((int) (Math.random() * 6) + 1)); Math.random();
        int n = new java.util.Random().nextInt(10) + 1;
        for (var in = new java.util.Scanner(System.in);; System.out.println("No")) {
          System.out.print("Guess? "); if (in.nextInt() == n) return; } } }`,
    ],
    [
      "a.c",
      "gcc",
      `#include <stdio.h>
       #include <stdlib.h>
       int main() { printf("Die 1: %d\\n", rand() % 6 + 1); rand(); int g, n = rand() % 10 + 1;
         while (printf("Guess? "), scanf("%d", &g), g != n) puts("No"); }`,
    ],
  ]
) {
  systemTest(
    `record marks the shown and hidden draws of ${file}`,
    async (cwd) => {
      writeFiles(cwd, { [file]: text });
      const input = "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n";
      const { code, out, err } = await cli([
        "record",
        file,
        "t.transcript",
        "--seed",
        "3",
      ], { cwd, input });
      assert.equal(code, 0, err);
      const secret = out.match(/(\d+)\n$/)![1];
      const expected = out
        .replace(/: (\d)\n/, `: {{$1}}\n{{hidden ${secret} in 1..10}}\n`)
        .replace(/\? (\d+)/g, "? <<$1>>");
      assert.equal(
        Deno.readTextFileSync(`${cwd}/t.transcript`),
        `---\nformat: 1\n---\n${expected}`,
      );
    },
    [tool],
  );
}

systemTest(
  "record finds a remainder's range, and says that it guessed",
  async (cwd) => {
    writeFiles(cwd, {
      "a.c": `#include <stdio.h>\n#include <stdlib.h>
      int main() { int g, n = rand() % 100 + 1;
        while (scanf("%d", &g) == 1) puts(g > n ? "High" : "Low"); }`,
    });
    for (const seed of ["1", "2", "3"]) {
      const args = ["record", "a.c", "new/a.transcript", "--seed", seed];
      const { err } = await cli(args, { cwd, input: "50\n25\n" });
      assert.match(err, /range 1..100 is a guess/);
      assert.match(
        Deno.readTextFileSync(`${cwd}/new/a.transcript`),
        /in 1..100}}/,
      );
    }
  },
  ["gcc"],
);
