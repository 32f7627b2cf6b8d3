// The Java shim: its end of the protocol, and the world that it gives a program.

import assert from "node:assert/strict";
import {
  FINEST,
  MAX_DRAWS,
  nextState,
  type Run,
  type Script,
  USUAL_SEED,
} from "../../lib/transcript/run.ts";
import { lackCause } from "../../lib/programs/crash.ts";
import type { Tree } from "../../lib/programs/files.ts";
import { CompileError } from "../../lib/programs/language.ts";
import { JAVA } from "../../lib/programs/languages/java/java.ts";
import { DEFAULT_LIMITS } from "../../lib/programs/limits.ts";
import { withProgram } from "../../lib/programs/program.ts";
import { ScratchRoot } from "../../lib/programs/scratch_root.ts";
import { run, systemTest, writeFiles } from "../support.ts";
import { java, readSubmission } from "./outside.ts";

/** Runs one program under each script in turn, as the harness would. */
type Play = (
  files: Tree,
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
    ...[{ setup: { args } }, { setup: { args } }, {}],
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

/** Asserts what a program prints before and after typing, in two runs running. */
async function assertPrints(
  play: Play,
  files: Record<string, string>,
  output: string[],
) {
  const script = { inputs: output.slice(1).map(() => "Zoë") };
  for (const run of await play(files, script, script)) {
    assert.deepEqual([run.output, run.ending], [output, { kind: "finished" }]);
  }
}

cases["streams made from a FileDescriptor"] = (play) =>
  assertPrints(
    play,
    java(`System.out.print("1");
      PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
      out.print("2");
      out.print(new Scanner(new FileInputStream(FileDescriptor.in)).nextLine());
      FileDescriptor in = FileDescriptor.in;
      try (Writer writer = new FileWriter(FileDescriptor.out)) {
        writer.write(new Scanner(new FileReader(in)).nextLine() + "!");
      }`),
    ["12", "Zoë", "Zoë!"],
  );

cases["the console has one writer"] = (play) =>
  assertPrints(
    play,
    java(`Console console = System.console();
      console.writer().print("1"); console.writer().flush();
      console.writer().print("2");
      System.console().writer().println(console.readLine());`),
    ["12", "Zoë\n"],
  );

cases["sleep in a Thread is skipped, and can be interrupted"] = (play) =>
  assertPrints(
    play,
    java(
      `new Pet().sleep(8); new Slow() { public void run() { try {
        sleep(60000); System.out.print("woke "); interrupt(); sleep(60000);
      } catch (InterruptedException e) { System.out.print("stopped"); } } }.start();`,
      `static class Slow extends Thread {}
       static class Pet { public void sleep(long n) { System.out.print(n + " "); } }`,
    ),
    ["8 woke stopped"],
  );

cases["every now of java.time reads the run's clock"] = async (play) => {
  const types = ["Year", "YearMonth", "MonthDay", "LocalDate", "OffsetTime"];
  const [{ output }] = await play(
    java(`${
      types.map((type) => `System.out.println(java.time.${type}.now());`)
        .join("")
    }
      java.util.function.Supplier<java.time.Instant> now = java.time.Instant::now;
      System.out.println(now.get());
      System.out.println(java.time.LocalTime.now(java.time.ZoneId.of("+01:00")));`),
    { setup: { clock: "2001-03-14 09:26:53" } },
  );
  assert.deepEqual(output[0].replace(/\.\d+/g, "").trim().split("\n"), [
    ...["2001", "2001-03", "--03-14", "2001-03-14", "09:26:53Z"],
    ...["2001-03-14T09:26:53Z", "10:26:53"],
  ]);
};

cases["a run lasts as long as its threads"] = (play) =>
  assertPrints(
    play,
    java(`java.util.Timer timer = new java.util.Timer();
      timer.schedule(new TimerTask() { public void run() {
        new java.util.Timer().schedule(new TimerTask() { public void run() {
          System.out.print("late"); System.exit(0); } }, 50);
        timer.cancel(); } }, 20);`),
    ["late"],
  );

cases["shutdown hooks are part of the run"] = async (play) => {
  const hows = ["return", "exit", "runtime", "throw", "halt"];
  const runs = await play(
    java(`Runtime runtime = Runtime.getRuntime();
      runtime.addShutdownHook(new Thread(() -> System.out.print("Bye")));
      java.util.function.IntConsumer exit = runtime::exit;
      switch (new Scanner(System.in).nextLine()) {
        case "exit": System.exit(0);
        case "runtime": exit.accept(0);
        case "throw": throw new Error();
        case "halt": System.out.print("Halt"); runtime.halt(0); }`),
    {},
    ...hows.map((how) => ({ inputs: [how] })),
  );
  assert.deepEqual(
    runs.map(({ output }) => output.join("")),
    ["", "Bye", "Bye", "Bye", "Bye", "Halt"],
  );
};

cases["a module declaration is left out"] = (play) =>
  assertPrints(play, {
    "src/module-info.java": "module game { requires java.desktop; }",
    "src/game/Game.java": `package game; public class Game {
      public static void main(String[] a) { System.out.print(Die.n); } }`,
    "src/game/Die.java": "package game; class Die { static int n = 4; }",
  }, ["4"]);

cases["the main of the class that the file is named for"] = (play) =>
  assertPrints(play, {
    "Game.java": `class Die { public static void main(String[] a) {} }
      class Game { public static void main(String[] a) { System.out.print(4); } }`,
  }, ["4"]);

cases["nothing saved outlives a run"] = async (play) => {
  await assertPrints(
    play,
    java(`for (String key : List.of("java.io.tmpdir", "user.home"))
      System.out.print(new File(System.getProperty(key), "best").createNewFile());`),
    ["truetrue"],
  );
  await assertPrints(
    play,
    java(`for (int i = 0; i < 2; i++) {
      var saved = java.util.prefs.Preferences.userNodeForPackage(Main.class);
      System.out.print(saved.getInt("best", 0)); saved.putInt("best", 9); saved.flush(); }`),
    ["09"],
  );
};

// Under an account of its own it can only empty the folder.
cases["a program may delete its own folder"] = (play) =>
  assertPrints(
    play,
    java(`System.out.print(new File("Main.java").delete());
      new File("").getAbsoluteFile().delete();`),
    ["true"],
  );

cases["a child keeps its place, and ends with the run"] = (play) =>
  assertPrints(
    play,
    java(
      `System.out.print("1");
      sh("cat; printf 2; (/bin/sleep 0.4; printf late) &");
      System.out.print(new Scanner(System.in).nextLine());
      sh("/bin/sleep 0.2");`,
      `static void sh(String line) throws Exception {
        new ProcessBuilder("sh", "-c", line).inheritIO().start().waitFor(); }`,
    ),
    ["12", "Zoë"],
  );

cases["only an uncaught exception is a crash"] = async (play) => {
  const hows = ["complain", "catch", "throw", "window", "later", "method"];
  const runs = await play(
    java(`switch (new Scanner(System.in).nextLine()) {
      case "complain": System.err.println("Error: bad"); System.exit(1);
      case "catch": new IOException("bad").printStackTrace(); System.exit(1);
      case "throw": System.err.print("Error: so"); throw new IOException("bad");
      case "window": new javax.swing.JFrame();
      case "later": java.awt.EventQueue.invokeLater(() -> new javax.swing.JFrame()); break;
      case "method": new java.security.SecureRandom().getProvider(); }`),
    ...hows.map((how) => ({ inputs: [how] })),
  );
  const chosen = {
    kind: "crash",
    cause: "The program ended with status 1, where 0 means that all is well.",
    status: 1,
  };
  assert.deepEqual(runs.map(({ ending }) => ending), [
    chosen,
    chosen,
    {
      kind: "crash",
      cause: "The program crashed at Main.java:6: java.io.IOException: bad",
      error: "java.io.IOException: bad",
      site: "Main.java:6",
    },
    ...["a window", "a window", "the method getProvider"].map((lack) => ({
      kind: "unsupported",
      cause: lackCause(lack),
    })),
  ]);
};

cases["a missing library is not a slip of the pen"] = async (play) => {
  for (
    const [head, body, lack] of [
      ["import com.google.gson.*;", "", "the package com.google.gson"],
      ["import javafx.stage.Stage;", "", "the package javafx.stage"],
      ["", "StdOut.println();", "the class StdOut"],
      ["import java.utils.Scanner;", ""],
      ["import com.ada.dice.Die;", ""],
      ["", "system.out.println();"],
    ]
  ) {
    const text = `package com.ada; ${head}
      class A { public static void main(String[] a) { ${body} } }`;
    const error = await play({ "com/ada/A.java": text }).catch((e) => e);
    assert.ok(error instanceof CompileError);
    assert.equal(JAVA.lackIn!(error.message), lack, error.message);
  }
};

cases["a field's initializer crashes with its own error"] = async (play) => {
  const [run] = await play(java("", "static int n = 1 / 0;"), {});
  assert.deepEqual(run.ending, {
    kind: "crash",
    cause:
      "The program crashed at Main.java:2: java.lang.ArithmeticException: / by zero",
    error: "java.lang.ArithmeticException: / by zero",
    site: "Main.java:2",
  });
};

cases["overloads that become one are not the program's fault"] = async (
  play,
) => {
  const members = "void f(Random r) {} void f(SplittableRandom r) {}";
  const [run] = await play(java("", members), {});
  assert.equal(run.ending.kind, "unsupported");
};

cases["a HashMap of enums has one order"] = async (play) => {
  const runs = await play(
    java(
      `System.out.print(new HashSet<>(List.of(Suit.values())));`,
      "enum Suit { A, B, C, D, E, F }",
    ),
    ...[{}, {}, {}],
  );
  assert.equal(new Set(runs.map(({ output }) => output[0])).size, 1);
};

cases["text is printed as a PrintStream would"] = (play) =>
  assertPrints(
    play,
    java(`System.out.println((String) null); System.out.print(1);
      System.out.printf("%2d%s", 2, new Object() {
        public String toString() { System.out.print(3); return "4"; } });
      for (char half : "\\uD83C\\uDFB2".toCharArray()) System.out.print(half);
      System.out.close(); System.out.println("lost");`),
    ["null\n1 234🎲"],
  );

cases["threads are numbered from 0 in every run"] = (play) =>
  assertPrints(
    play,
    java(
      `new Thread() { public void run() { System.out.print(getName()); } }.start();`,
    ),
    ["Thread-0"],
  );

cases["a resource is found beside its class"] = (play) =>
  assertPrints(play, {
    "src/game/words.txt": "cat",
    "src/game/Game.java": `package game; class Game {
      public static void main(String[] a) throws Exception {
        Game.class.getResourceAsStream("words.txt").transferTo(System.out); } }`,
  }, ["cat"]);

async function versionOf(play: Play): Promise<number> {
  const [{ output }] = await play(
    java("System.out.print(Runtime.version().feature());"),
    {},
  );
  return Number(output[0]);
}

cases["the generators of Java 17 are scripted"] = async (play) => {
  if (await versionOf(play) < 17) return;
  const [run] = await play(
    java(`for (var generator : List.of(
        java.util.random.RandomGenerator.getDefault(),
        java.util.random.RandomGenerator.of("L64X128MixRandom"),
        java.util.random.RandomGenerator.SplittableGenerator.of("L64X128MixRandom").split(),
        java.util.random.RandomGenerator.JumpableGenerator.of("Xoshiro256PlusPlus").jumps().findFirst().get(),
        java.util.random.RandomGeneratorFactory.of("Random").create()))
      System.out.print(generator.nextInt(1, 7));`),
    { outcomes: [outOf(6, 3, 0, 1, 2, 5)] },
  );
  assert.deepEqual(run.output, ["41236"]);
};

cases["Java 25's readln takes turns with a Scanner"] = async (play) => {
  if (await versionOf(play) < 25) return;
  await assertPrints(play, {
    "Main.java": `void main() { IO.print(IO.readln("1"));
      IO.print(new Scanner(System.in).nextLine()); IO.print(IO.readln()); }`,
  }, ["1", "Zoë", "Zoë", "Zoë"]);
};

/** Builds a jar of some sources and resources. */
async function jarOf(files: Record<string, string>): Promise<Uint8Array> {
  const cwd = Deno.makeTempDirSync();
  try {
    writeFiles(cwd, files);
    const sources = Object.keys(files).filter((path) => /\.java$/.test(path));
    await run(["javac", "-cp", "none", ...sources], { cwd });
    await run(["jar", "cf", "out.jar", "."], { cwd });
    return Deno.readFileSync(`${cwd}/out.jar`);
  } finally {
    Deno.removeSync(cwd, { recursive: true });
  }
}

cases["a jar serves its own submission, and no other"] = async (play) => {
  const course = await jarOf({
    "StdRandom.java": `public class StdRandom {
      static java.util.Random random = new java.util.Random();
      public static int calls;
      public static int uniform(int n) { calls++; return random.nextInt(n); } }`,
    "Old.java": `class Old { static String age() { return "old"; } }`,
    "words.txt": "cat",
    // The compiler would stop at these, if it looked.
    "META-INF/services/javax.annotation.processing.Processor": "Missing",
    "META-INF/services/com.sun.source.util.Plugin": "Missing",
  });
  const program = {
    ...java(
      `System.out.print(StdRandom.uniform(6) + Old.age() + StdRandom.calls);
      Main.class.getResourceAsStream("/words.txt").transferTo(System.out);`,
    ),
    "Old.java": `class Old { static String age() { return "new"; } }`,
  };
  const runs = await play(
    { ...program, "broken.jar": "PK", "lib/a: b/course.jar": course },
    ...[4, 2].map((index) => ({ outcomes: [outOf(6, index)] })),
  );
  assert.deepEqual(runs.map(({ output }) => output[0]), [
    "4new1cat",
    "2new1cat",
  ]);
  assert.equal(runs[0].draws[0].site, "Main.java:3");
  await assert.rejects(play(program, {}), CompileError);
};
