// What leads from a failure to the bug in C and C++: a trace and a debugger.

import assert from "node:assert/strict";
import type { Run } from "../../lib/transcript/run.ts";
import type { Runner } from "../../lib/programs/runner.ts";
import { run } from "../support.ts";
import { C, compilersTest } from "./c_support.ts";
import { listed, said } from "./scripts.ts";

function stepsOf({ steps }: Run) {
  return steps!.filter(({ kind }) => kind !== "spin").map((step) =>
    [step.kind, `${step.stretch}+${step.offset}`, ...step.calls, step.text]
      .join(" ").trimEnd()
  );
}

compilersTest("C: a trace names the line of each print, read and aside", {
  "main.c": `${C}void ask(void);
    void main() { setvbuf(stdout, NULL, _IOFBF, 0); printf("a %d", 1);
      puts("é");
      ask();
      fprintf(stderr, "bad %s", "one");
      putchar('!');
      write(1, "raw", 3);
      system("printf sh");
      if (!fork()) exit(!puts("child"));
      wait(0); }`,
  "parts/ask.c": `${C}void ask(void) { fputs("Go? ", stdout);
      getchar(); }`,
}, async (runner) => {
  const script = { inputs: ["y"], outcomes: [] };
  const traced = await runner.run({ ...script, traced: true });
  assert.deepEqual(stepsOf(traced), [
    "print 0+0 main.c:5",
    "print 0+3 main.c:6",
    "print 0+4 main.c:6",
    "print 0+5 ask.c:4 main.c:7",
    "read 0+9 ask.c:5 main.c:7",
    "aside 1+0 main.c:8 bad one",
    "print 1+0 main.c:9",
    "print 1+1 main.c:10",
    "print 1+4 main.c:11",
    // The rest is the child's, and no line is guessed.
    ...stepsOf(traced).slice(9).map((step) => step.match(/^print 1\+\d+/)![0]),
  ]);
  assert.deepEqual(traced.output, ["a 1é\nGo? ", "!rawshchild\n"]);
  assert.deepEqual([traced.errors, said(traced)], ["bad one", "finished"]);
  assert.deepEqual((await runner.run(script)).steps, []);
});

compilersTest("C++: a trace follows streams, finds a loop and keeps a crash", {
  "main.cpp": `#include <bits/stdc++.h>
    using namespace std;
    void spin(vector<int> dice) {
      while (dice.size() > 0) {} }
    int main() { ios::sync_with_stdio(false); string way; cout << "Way? ";
      cin >> way;
      if (way == "loop") spin({1});
      if (way == "crash") stoi(way);
      if (way == "thread") thread([] { cout << "apart"; }).join();
      this_thread::sleep_for(60s);
      cerr << "bad " << 1 << endl;
      cout << 42; }`,
}, async (runner, compiler) => {
  const traced = (way: string) =>
    runner.run({ inputs: [way], outcomes: [], traced: true });
  const plain = await traced("plain");
  assert.deepEqual(stepsOf(plain), [
    "print 0+0 main.cpp:5",
    "read 0+5 main.cpp:6",
    "aside 1+0 main.cpp:11 bad 1",
    "print 1+0 main.cpp:12",
  ]);
  assert.deepEqual(plain.output, ["Way? ", "42"]);
  const looks = (await traced("loop")).steps!.slice(-12)
    .filter(({ calls }) => calls.length > 0);
  assert.deepEqual(
    new Set(looks.map(({ kind, calls }) => `${kind} ${calls}`)),
    new Set(["spin main.cpp:4,main.cpp:7"]),
  );
  // The words are libstdc++'s or libc++'s own.
  const words = compiler === "gcc" ? "stoi" : "stoi: no conversion";
  assert.equal(
    said(await traced("crash")),
    `crash: The program crashed at main.cpp:8: uncaught std::invalid_argument: ${words}`,
  );
  assert.equal(stepsOf(await traced("thread"))[2], "print 1+0");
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

compilersTest("C: gdb stops, prints and opens a crash", {
  "src/main.c": `${C}void main() {
      int die = rand() % 6 + 1, number;
      printf("Rolled %d\\n", die);
      scanf("%d", &number);
      printf("%d", *(int *) (long) number); }`,
}, async (runner) => {
  const { ran, command } = await held(runner, "8");
  const { out } = await run(["sh", "-c", command], {
    input: "b main.c:7\ncontinue\np die\ncontinue\np number\ncontinue\n" +
      "continue\n",
  });
  assert.match(out, /at src\/main.c:5\n5\s+int die/);
  assert.match(out, /\n7\s+scanf.*\n\(gdb\) \$1 = 4\n/);
  assert.match(out, /SIGSEGV[^]*src\/main.c:8\n[^]*\$2 = 8\n/);
  assert.deepEqual((await ran).output, ["Rolled 4\n", ""]);
  assert.match(said(await ran), /main.c:8: segmentation fault/);
}, { debugging: true, tools: ["gdb"] });
