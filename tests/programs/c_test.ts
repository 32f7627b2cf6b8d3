// C and C++: the shim's side of the protocol, and programs as beginners write them.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import {
  MAX_DRAWS,
  nextState,
  type Run,
  type Script,
} from "../../lib/transcript/run.ts";
import { C as LANGUAGE } from "../../lib/programs/languages/c/c.ts";
import { chooseCompiler } from "../../lib/programs/languages/c/compilers.ts";
import { placesIn } from "../../lib/programs/languages/c/lines.ts";
import { DEFAULT_LIMITS } from "../../lib/programs/limits.ts";
import { cliCommand, start, systemTest, writeFiles } from "../support.ts";
import { C, compilersTest } from "./c_support.ts";
import { programTest } from "./outside.ts";
import { listed } from "./scripts.ts";

/** Builds a program, and lends the test a way to run it. */
function runTest(
  name: string,
  files: Record<string, string>,
  fn: (
    run: (script?: Partial<Script>) => Promise<Run>,
    compiler: string,
  ) => Promise<void>,
  limits = DEFAULT_LIMITS,
) {
  compilersTest(
    name,
    files,
    (runner, compiler) =>
      fn(
        (script) => runner.run({ inputs: [], outcomes: [], ...script }),
        compiler,
      ),
    { limits },
  );
}

function deals(...lefts: number[]) {
  return lefts.map((left) => ({ low: 0, high: left - 1, deal: true }));
}

runTest("C: outcomes, then the generator, with sites and arguments", {
  "main.c": `${C}int roll(void);
    int main(int argc, char **argv) { srand(getpid());
      printf("%s %d ", argv[argc - 1], roll());
      getchar();
      printf("%d ", roll());
      printf("%d", rand()); }`,
  "src/die.c": `${C}int roll(void) { return rand() % 6; }`,
}, async (run) => {
  const script = { setup: { args: ["a b"] }, inputs: [""], seed: 7 };
  const first = nextState(7);
  const carried = await run({ ...script, outcomes: listed("3/6 5/6") });
  assert.deepEqual(carried.output, ["a b 3 ", `5 ${first}`]);
  assert.deepEqual(
    carried.draws.map(({ asked, site }) => `${asked} ${site}`),
    ["integer die.c:4", "integer die.c:4", "integer main.c:9"],
  );
  const replaced = await run({ ...script, outcomes: listed("3/6 5/6", "1/6") });
  assert.equal(replaced.output[1], `1 ${first}`);
  const [second, third] = [nextState(first), nextState(nextState(first))];
  assert.deepEqual((await run(script)).output, [
    `a b ${first % 6} `,
    `${second % 6} ${third}`,
  ]);
});

runTest("C: a simulation's later draws are silent", {
  "main.c": `${C}int main() { int last;
    for (int n = 0; n < 10000000; n++) last = rand();
    printf("%d", last); }`,
}, async (run) => {
  let state = 7;
  for (let n = 0; n < 1e7; n++) state = nextState(state);
  const { output, draws } = await run({ seed: 7, simulation: true });
  assert.deepEqual([output, draws.length], [[`${state}`], MAX_DRAWS + 1]);
});

runTest("C: no run is troubled by the one before", {
  "main.c": `${C}int runs;
    __attribute__((constructor(101))) void early() { runs += 1 + rand() % 6; }
    int main() { printf("%d", runs); int how = getchar(); rand();
      if (how == 'e') { fprintf(stderr, "Error"); exit(1); }
      if (how == 's') *(int *) 0 = 1;
      if (how == 'c') fclose(stdout);
      if (how == 'r') { system("rm -r ../work"); abort(); }
      if (how == 'f') for (;;) fputs("flood", stderr);
      if (how == 'l') { fputs("stuck", stderr); for (;;); }
      if (how == 'd' && !fork()) { setsid(); for (;;) read(0, &how, 1); }
      if (how == 'p' && !fork()) { setsid(); for (;;) { select(0, 0, 0, 0, (long[]) {0, 9000}); puts("x"); } }
    }`,
}, async (run) => {
  const outcomes = listed("0/6");
  for (
    const [how, expected] of Object.entries({
      e: /^crash The program ended with status 1.* Error$/,
      s: /^crash The program crashed at main.c:8: segmentation fault/,
      c: /^finished/,
      r: /^crash The program crashed at main.c:10: aborted/,
      f: /^limit .*more than 0.1 MB/,
      l: /^limit .*after 1 s.* stuck$/,
      d: /^finished|^reading/,
      p: /^finished/,
    })
  ) {
    const { ending, errors } = await run({ outcomes, inputs: [how, "unread"] });
    const cause = "cause" in ending ? ending.cause : "";
    assert.match(`${ending.kind} ${cause} ${errors}`, expected);
    await new Promise((wake) => setTimeout(wake, 30));
    const next = await run({ outcomes });
    assert.deepEqual(
      [next.output, next.ending, next.errors],
      [["1"], { kind: "reading" }, ""],
    );
  }
}, { seconds: 1, outputMB: 0.1, memoryMB: 128 });

runTest("C++: shuffles and samples are deals", {
  "main.cpp": `#include <random>
    #include <algorithm>
    #include <iostream>
    #include "all.h"
    int main() { random_device rd; mt19937 gen(rd());
      string a = "abcd", b = a, c = a, d = a, e; char f[] = "abcd";
      shuffle(a.begin(), a.end(), gen);
      shuffle(b.begin(), b.end(), default_random_engine(1));
      random_shuffle(c.begin(), c.end());
      shuffle_all(d, rd);
      random_shuffle(f, f + 4);
      sample(a.begin(), a.end(), back_inserter(e), 2, gen);
      cout << a << b << c << d << f << " " << e; }`,
  "all.h": `using namespace std;
    #ifdef __GLIBCXX__
    #define shuffle_all ranges::shuffle
    #else
    #define shuffle_all(all, by) shuffle(all.begin(), all.end(), by)
    #endif`,
}, async (run) => {
  const outcomes = listed(`${"2/4 0/3 1/2 0/1 ".repeat(5)} 3/4 1/3`);
  const { output, draws } = await run({ outcomes });
  assert.deepEqual(output, [`${"cadb".repeat(5)} ab`]);
  assert.deepEqual(draws.map(({ asked }) => asked), [
    ...Array(5).fill(deals(4, 3, 2, 1)).flat(),
    ...deals(4, 3),
  ]);
  assert.deepEqual(
    [...new Set(draws.map(({ site }) => site))],
    [7, 8, 9, 10, 11, 12].map((line) => `main.cpp:${line}`),
  );
  assert.deepEqual((await run({ outcomes: "own" })).draws, []);
});

runTest("C++: engines and distributions", {
  "main.cpp": `#include <bits/stdc++.h>
    using namespace std;
    int main() { unsigned seed = random_device{}(); mt19937_64 gen(seed);
      cout << gen() % 6 << " " << int(gen() / (double) gen.max() * 6) << " ";
      cout << bind(uniform_int_distribution(-2, 3), gen)() << " ";
      cout << bernoulli_distribution(0.3)(gen) << " ";
      cout << discrete_distribution{1, 1, 2}(gen) << " ";
      cout << generate_canonical<double, 53>(gen) << " ";
      cout << arc4random_uniform(6) << " " << arc4random() % 6;
      cin.get(); cout << normal_distribution<>(5, 2)(gen) << poisson_distribution<>(4)(gen);
      cin.get(); gen.seed(5489); gen.discard(9999); cout << gen(); }`,
}, async (run) => {
  const outcomes = listed("4/6 5/6 1/6 2/10 1/4 0/2 3/6 2/6");
  const { output, draws } = await run({ outcomes, inputs: [""] });
  assert.equal(output[0], "4 5 -1 1 1 0.25 3 2");
  assert.deepEqual(draws.slice(0, 8).map(({ asked }) => asked), [
    ...["integer", "integer", { low: -2, high: 3 }],
    ...["fraction", "fraction", "fraction", { low: 0, high: 5 }, "integer"],
  ]);
  assert.equal(draws[2].site, "main.cpp:5");
  assert.deepEqual((await run({ outcomes, inputs: [""] })).output, output);
  // The standard names the 10,000th number of this engine.
  const own = await run({ outcomes: "own", inputs: ["", ""] });
  assert.equal(own.output[2], "9981545732273789042");
});

runTest("C++: old habits, and names that the library also has", {
  "MAIN.CPP": `#include <iostream>
    #include <random>
    using namespace std;
    #ifdef _LIBCPP_VERSION // Its <iostream> brings std::count, shim or no shim.
    #define count tally
    #endif
    int count, reverse, shuffle, sample, fork;
    int main() { char name[9], *at = name; random_device rd; wstring wide;
      cin >> at; cin.sync(); cout << cin.good() << name << rd() % 6;
      setlocale(LC_ALL, ""); wcin >> wide >> count; cout << wide.size() << count; }`,
}, async (run, compiler) => {
  // The wcin of libc++ 14 stumbles on an accent, even at a real keyboard.
  const name = compiler === "gcc" ? "Zoë" : "Zoe";
  const script = { inputs: ["Ann", `${name} 7`], outcomes: listed("4/6") };
  assert.deepEqual((await run(script)).output, ["", "1Ann4", "37"]);
});

runTest("C: old habits, and names that the shim also uses", {
  "MAIN.C": `#include <stdio.h>
    #include "die.h"
    int poll[3], write, *malloc();
    void main() { int n, *fresh = malloc(16), class = fresh[0] | fresh[2];
      scanf("%d", &n); printf("%d %d %s ", fflush(stdin), class, __FILE__);
      freopen("saved.txt", "r", stdin); scanf("%d", &n); printf("%d", random(n)); }`,
  "include/die.h": "int random(int);",
  "die.c": "int random(int sides) { return rand() % sides + 1; }",
  "saved.txt": "6",
}, async (run) => {
  const { output, ending } = await run({
    inputs: ["1"],
    outcomes: listed("2/6"),
  });
  assert.deepEqual([output, ending.kind], [["", "0 0 MAIN.C 3"], "finished"]);
});

programTest("C: a foreign header is no mistake", ["gcc"], async (check) => {
  for (
    const [header, cause] of [
      ["<conio.h>", /needs conio.h, from Windows/],
      ["<Windows.h>", /needs Windows.h, from Windows/],
      ["<stido.h>", /does not compile/],
      ['"dice.h"', /does not compile/],
    ] as const
  ) {
    const [failure] = await check({
      "a.c": `#include ${header}\nint main() {}`,
    }, ["Hi"]);
    assert.match(failure!.cause, cause);
  }
});

programTest("C++: an error is at its own line, in the program's own words", [
  "g++",
], async (check) => {
  const text = "#include <random>\nint main() {\nmt19937 gen; }";
  const [failure] = await check({ "a.cpp": text }, ["Hi"]);
  assert.equal(failure!.line, 3);
  assert.doesNotMatch(failure!.errors.join(), /loaded.dice/i);
});

Deno.test("C: the line of an address is read from either tool", () => {
  const said = `addr2line: DWARF error: mangled line number section
/w/a (1).c:12 (discriminator 3)
??:0
/w/a.c:?
Die::roll(int) (in program) (/w/a (1).cpp:7)
main (in program) (/w/a.c:0)
main (in program) + 16
0x100003f00`;
  assert.deepEqual(placesIn(said), [
    ...["/w/a (1).c:12", "", "/w/a.c:0", "/w/a (1).cpp:7", "/w/a.c:0", "", ""],
  ]);
});

Deno.test("C: a machine that cannot run it is told why", async () => {
  await assert.rejects(chooseCompiler("", "windows"), /Linux and macOS.*WSL/);
  await assert.rejects(chooseCompiler("tcc", "linux"), /gcc or clang.*"tcc"/);
  assert.equal((await chooseCompiler("gcc", "darwin")).cpp, "clang++");
});

Deno.test("C: what is lacking is read from gcc, clang and Apple's linker", () => {
  for (
    const errors of [
      "a.c:(.text+0x1): undefined reference to `scanf_s'",
      "a.cpp:2:1: error: use of undeclared identifier 'scanf_s'",
      'Undefined symbols for architecture arm64:\n  "_scanf_s", referenced from:',
    ]
  ) assert.equal(LANGUAGE.lackIn!(errors), "scanf_s, from Windows");
});

Deno.test("C: a crash is told in the runtime's last words", () => {
  const said = [
    "Error",
    "program: a.c:2: main: Assertion `n > 0' failed.\n",
    "terminate called after throwing an instance of 'std::invalid_argument'\n  what():  stoi\n",
    "libc++abi: terminating with uncaught exception of type std::out_of_range: vector\n",
    "libc++abi: terminating due to uncaught exception of type char const*\n",
    "Assertion failed: (n > 0), function main, file a.c, line 2.\n",
  ];
  assert.deepEqual(said.map(LANGUAGE.crashIn), [
    undefined,
    "Assertion `n > 0' failed",
    "uncaught std::invalid_argument: stoi",
    "uncaught std::out_of_range: vector",
    "uncaught char const*",
    "Assertion `n > 0' failed",
  ]);
});

systemTest("C: a run ends when the harness is killed", async (cwd) => {
  writeFiles(cwd, {
    "a.c": `${C}int main() { dprintf(creat("${cwd}/new", 0600), "%d", getpid());
      rename("${cwd}/new", "${cwd}/pid"); for (alarm(20);;); }`,
    "a.transcript": "Hi",
  });
  const until = async (isSo: () => boolean) => {
    for (let tries = 0; !isSo(); tries++) {
      assert.ok(tries < 500, `Never so: ${isSo}`);
      await new Promise((wake) => setTimeout(wake, 20));
    }
  };
  const command = cliCommand("check", ".", "--program", "a.c", "--no-sandbox");
  const harness = start(command, { cwd, env: { TMPDIR: cwd } });
  await until(() => existsSync(`${cwd}/pid`));
  harness.kill("SIGKILL");
  await harness.stdin.close();
  await harness.output();
  const pid = Deno.readTextFileSync(`${cwd}/pid`);
  await until(() => !existsSync(`/proc/${pid}`));
}, ["gcc"]);
