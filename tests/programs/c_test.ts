// C and C++: the shim's side of the protocol, and programs as beginners write them.

import assert from "node:assert/strict";
import {
  MAX_DRAWS,
  nextState,
  type Run,
  type Script,
} from "../../lib/harness/run.ts";
import { DEFAULT_LIMITS } from "../../lib/programs/limits.ts";
import { withProgram } from "../../lib/programs/program.ts";
import { ScratchRoot } from "../../lib/programs/scratch_root.ts";
import { readSubmission } from "../../lib/programs/submission.ts";
import { systemTest, writeFiles } from "../support.ts";

const C = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n";

/** Builds a program, and lends the test a way to run it. */
function runTest(
  name: string,
  files: Record<string, string>,
  fn: (run: (script?: Partial<Script>) => Promise<Run>) => Promise<void>,
  limits = DEFAULT_LIMITS,
) {
  systemTest(name, async (folder) => {
    writeFiles(folder, files);
    const scratch = new ScratchRoot();
    try {
      await withProgram(
        scratch,
        readSubmission(folder),
        limits,
        (runner) =>
          fn((script) => runner.run({ inputs: [], outcomes: [], ...script })),
      );
    } finally {
      scratch.close();
    }
  }, ["gcc", "g++"]);
}

/** Reads outcomes such as `3/6 0/6`, one text for each stretch. */
function listed(...stretches: string[]) {
  return stretches.map((text) =>
    [...text.matchAll(/(\d+)\/(\d+)/g)]
      .map(([, index, count]) => ({ index: +index, count: +count }))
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
  const script = { args: ["a b"], inputs: [""], seed: 7 };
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
    using namespace std;
    int main() { random_device rd; mt19937 gen(rd());
      string a = "abcd", b = a, c = a, d = a, e; char f[] = "abcd";
      shuffle(a.begin(), a.end(), gen);
      shuffle(b.begin(), b.end(), default_random_engine(1));
      random_shuffle(c.begin(), c.end());
      ranges::shuffle(d, rd);
      random_shuffle(f, f + 4);
      sample(a.begin(), a.end(), back_inserter(e), 2, gen);
      cout << a << b << c << d << f << " " << e; }`,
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
