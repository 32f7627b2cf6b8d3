// The Java shim: its end of the protocol, and the world that it gives a program.

import assert from "node:assert/strict";
import {
  FINEST,
  MAX_DRAWS,
  nextState,
  type Run,
  type Script,
  USUAL_SEED,
} from "../../lib/harness/run.ts";
import { DEFAULT_LIMITS } from "../../lib/programs/limits.ts";
import { withProgram } from "../../lib/programs/program.ts";
import { ScratchRoot } from "../../lib/programs/scratch_root.ts";
import { readSubmission } from "../../lib/programs/submission.ts";
import { systemTest, writeFiles } from "../support.ts";
import { java } from "./outside.ts";

/** Runs one program under each script in turn, as the harness would. */
type Play = (
  files: Record<string, string>,
  ...scripts: Partial<Script>[]
) => Promise<Run[]>;

/** The cases are steps of one test, so that they share a warm compiler. */
const cases: Record<string, (play: Play) => Promise<void>> = {};

systemTest("Java shim", async (folder, t) => {
  const scratch = new ScratchRoot();
  const play: Play = (files, ...scripts) => {
    const own = Deno.makeTempDirSync({ dir: folder });
    writeFiles(own, files);
    const submission = readSubmission(own);
    return withProgram(scratch, submission, DEFAULT_LIMITS, async (runner) => {
      const runs = [];
      for (const script of scripts) {
        runs.push(await runner.run({ inputs: [], outcomes: [], ...script }));
      }
      return runs;
    });
  };
  try {
    for (const [name, fn] of Object.entries(cases)) {
      await t.step(name, () => fn(play));
    }
  } finally {
    scratch.close();
  }
}, ["javac"]);

/** Gives outcomes of one count. */
function outOf(count: number, ...indexes: number[]) {
  return indexes.map((index) => ({ index, count }));
}

/** Gives the generator's state after some steps. */
function stateAfter(steps: number, state = USUAL_SEED) {
  while (steps-- > 0) state = nextState(state);
  return state;
}

cases["the generator takes over when the list runs out"] = async (play) => {
  const draw = `System.out.print(new Random().nextInt(1000) + " ");`;
  const runs = await play(
    java(`${draw} ${draw} System.in.read(); ${draw}`),
    { outcomes: [outOf(1000, 7)], inputs: [""], seed: 99 },
    { outcomes: [outOf(1000, 1, 2, 3, 4)], inputs: [""] },
    { outcomes: [[], outOf(1000, 5)], inputs: [""] },
  );
  const value = (steps: number, seed?: number) =>
    Math.floor((stateAfter(steps, seed) + 0.5) / FINEST * 1000);
  assert.deepEqual(runs.map(({ output }) => output), [
    [`7 ${value(1, 99)} `, `${value(2, 99)} `],
    ["1 2 ", "3 "],
    [`${value(1)} ${value(2)} `, "5 "],
  ]);
};

cases["a simulation's later draws are silent"] = async (play) => {
  const [run] = await play(
    java(`Random r = new Random();
      for (int i = 1; i < 10_000_000; i++) r.nextInt(6);
      System.out.print(r.nextInt());`),
    { simulation: true },
  );
  assert.deepEqual(run.output, [`${stateAfter(10_000_000)}`]);
  assert.equal(run.draws.length, MAX_DRAWS + 1);
};

cases["a draw's site is the program's innermost line"] = async (play) => {
  const [run] = await play({
    ...java(`Math.random();
      new Die().roll();
      new Random().ints(1, 1, 7).sum();`),
    "Die.java": `class Die extends java.util.Random {
      int roll() { return nextInt(6); } }`,
  }, {});
  assert.deepEqual(run.draws.map(({ asked, site }) => [asked, site]), [
    ["fraction", "Main.java:3"],
    [{ low: 0, high: 5 }, "Die.java:2"],
    [{ low: 1, high: 6 }, "Main.java:5"],
  ]);
};

cases["a shuffle deals each place from what is left"] = async (play) => {
  const deals = [...outOf(3, 1), ...outOf(2, 1), ...outOf(1, 0)];
  const [run] = await play(
    java(`List<String> cards = Arrays.asList("a", "b", "c");
      Collections.shuffle(cards); System.out.print(cards);
      cards = new LinkedList<>(cards);
      Collections.shuffle(cards, new Random(1)); System.out.print(cards);`),
    { outcomes: [[...deals, ...deals]] },
  );
  assert.deepEqual(run.output, ["[b, c, a][c, a, b]"]);
  assert.deepEqual(
    run.draws.map(({ asked }) => asked),
    [2, 1, 0, 2, 1, 0].map((high) => ({ low: 0, high, deal: true })),
  );
};

cases["arguments arrive as they are, in every run"] = async (play) => {
  const args = ["", "-cp", "@Main.java", "a b,c", "*", "Zoë"];
  const runs = await play(
    java(`System.out.print(String.join("|", args)); Arrays.fill(args, "x");`),
    ...[{ args }, { args }, {}],
  );
  const all = args.join("|");
  assert.deepEqual(runs.map(({ output }) => output), [[all], [all], [""]]);
};

cases["every random method follows the script alone"] = async (play) => {
  const values = [
    "r.nextGaussian()",
    "r.doubles(2).sum() + r.doubles(2, 1, 5).sum()",
    "r.longs(2).sum() + r.longs(2, 1, 7).sum()",
    "r.ints(3).sum()",
    "new java.math.BigInteger(40, r)",
    "new Random() { int bits() { return next(20); } }.bits()",
    "java.util.concurrent.ThreadLocalRandom.current().nextLong(Long.MIN_VALUE, Long.MAX_VALUE)",
    "UUID.randomUUID()",
  ];
  const runs = await play(
    java(`Random r = new Random(); r.setSeed(System.nanoTime());
      ${values.map((value) => `System.out.println(${value});`).join("")}`),
    ...[{}, {}, { seed: 987_654_321 }],
  );
  const [first, again, other] = runs.map(({ output }) =>
    output[0].trim().split("\n")
  );
  assert.equal(first.length, values.length);
  assert.deepEqual(again, first);
  first.forEach((line, n) => assert.notEqual(other[n], line, values[n]));
};
