// Each row of the manual's table of random calls and ways to read.

import assert from "node:assert/strict";
import { java, programTest } from "./outside.ts";

/** Greets twice, so that reading ahead or too late shows, and throws each die. */
function transcriptFor(dice: number) {
  const faces = Array.from({ length: dice }, (_, n) => `{{${6 - n % 6}}}`);
  return ["Name? <<Zoë>>", "Hi Zoë", "Name? <<B c>>", "Hi B c", ...faces]
    .join("\n");
}

programTest("Java: random calls and ways to read", ["javac"], async (check) => {
  const dice = [
    "(int) (Math.random() * 6) + 1",
    "(int) Math.ceil(StrictMath.random() * 6)",
    "new Random(42).nextInt(6) + 1",
    "Math.abs(new Random().nextInt()) % 6 + 1",
    "(int) (new Random().nextDouble() * 6) + 1",
    "(int) (new Random().nextFloat() * 6) + 1",
    "new Random().ints(1, 1, 7).sum()",
    "java.util.concurrent.ThreadLocalRandom.current().nextInt(1, 7)",
    "new java.security.SecureRandom().nextInt(6) + 1",
    "new SplittableRandom().nextInt(1, 7)",
    "roll(new Random()::nextInt)",
  ];
  for (
    const read of [
      "new Scanner(System.in).nextLine()",
      "new BufferedReader(new InputStreamReader(System.in)).readLine()",
      "System.console().readLine()",
    ]
  ) {
    const program = java(
      `for (int i = 0; i < 2; i++) {
         System.out.print("Name? "); System.out.println("Hi " + ${read}); }
       Thread.sleep(60000); java.util.concurrent.TimeUnit.HOURS.sleep(1);
       new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
       ${dice.map((die) => `System.out.println(${die});`).join("")}
       Collections.shuffle(new ArrayList<Integer>(), new Random());
       try { System.exit(0); } finally { System.out.println("too late"); }`,
      "static int roll(java.util.function.IntUnaryOperator f) { return f.applyAsInt(6) + 1; }",
    );
    assert.deepEqual(await check(program, [transcriptFor(dice.length)]), [
      undefined,
    ]);
  }
});

programTest(
  "Java: no run is affected by the one before",
  ["javac"],
  async (check) => {
    const program = java(
      `System.out.printf("%d %.1f %s%n", ++runs, 0.5, new File("score").createNewFile());
     Locale.setDefault(Locale.GERMANY);
     String how = new Scanner(System.in).nextLine();
     if (how.equals("runtime")) Runtime.getRuntime().exit(0);
     if (how.equals("thread")) { new Thread(() -> { for (;;) System.out.print(""); }).start(); System.exit(0); }
     System.out.close();`,
      "static int runs;",
    );
    const transcripts = ["a", "runtime", "thread", "a", "a"]
      .map((how) => `1 0.5 true\n<<${how}>>`);
    assert.deepEqual(
      await check(program, transcripts),
      Array(5).fill(undefined),
    );
  },
);

programTest(
  "Java: folders as students hand them in",
  ["javac"],
  async (check) => {
    const main = (call: string) =>
      `public class Game { public static void main(String[] a) { System.out.println(${call}); } }`;
    const bytes = (text: string) =>
      Uint8Array.from(text, (c) => c.charCodeAt(0));
    const folders: Record<string, string | Uint8Array>[] = [
      { "renamed (1).java": main("4") },
      { "Game.java": bytes(`\xef\xbb\xbf// caf\xe9\r\n${main("4")}`) },
      { "Game.java": main("4"), "Draft.java": "class Draft { oops" },
      {
        "Game.java": main("B.n"),
        "Both.java": "class B { static int n = 4; }",
      },
      {
        "src/a/Game.java": `package a; ${main("b.Die.n")}`,
        "src/b/Die.java":
          "package b; public class Die { public static int n = 4; }",
        "src/a/GameTest.java":
          "class GameTest { static void main(String[] a) {} }",
      },
    ];
    for (const files of folders) {
      assert.deepEqual(await check(files, ["4"]), [undefined]);
    }
  },
);

programTest(
  "Java: chance: own leaves Random alone",
  ["javac"],
  async (check) => {
    const program = java(
      "System.out.println(new Random(11223344).nextInt(6) + 1);",
    );
    const transcripts = ["---\nchance: own\n---\n2", "{{5}}"];
    assert.deepEqual(await check(program, transcripts), [undefined, undefined]);
  },
);

programTest(
  "Python: random calls and ways to read",
  ["python3"],
  async (check) => {
    const dice = [
      "random.randint(1, 6)",
      "randrange(6) + 1",
      "random.choice([1, 2, 3, 4, 5, 6])",
      "random.choices(range(1, 7))[0]",
      "int(random.random() * 6) + 1",
      "int(random.uniform(1, 7))",
      "random.Random(4).randint(1, 6)",
      "secrets.randbelow(6) + 1",
    ];
    const text = `import os, random, secrets, sys, time
from random import randrange
from helper import HI
print(HI, input("Name? "))
print("Name? ", end="")
print(HI, sys.stdin.readline().strip())
time.sleep(60); os.system("clear"); os.system("cls")
${dice.map((die) => `print(${die})`).join("\n")}`;
    const files = { "game.py": text, "helper.py": 'HI = "Hi"' };
    assert.deepEqual(await check(files, [transcriptFor(dice.length)]), [
      undefined,
    ]);
  },
);

const THROWS = `await new Promise((wake) => setTimeout(wake, 60000));
  console.log(Math.floor(Math.random() * 6) + 1); console.log(randomInt(1, 7));`;

for (
  const [file, tools, setUp, ask, tidyUp] of [
    ...["game.mjs", "game.ts"].flatMap((file) =>
      [
        [file, ["node"], "", 'prompt("Name?")', ""],
        [
          file,
          ["node"],
          `import rl from "node:readline/promises";
           const io = rl.createInterface({ input: process.stdin, output: process.stdout });`,
          'await io.question("Name? ")',
          "io.close();",
        ],
        [
          file,
          ["node"],
          `import rl from "node:readline";
           const io = rl.createInterface({ input: process.stdin });
           const lines = io[Symbol.asyncIterator]();`,
          '(process.stdout.write("Name? "), (await lines.next()).value)',
          "io.close();",
        ],
        [
          file,
          ["node"],
          'import { readSync } from "node:fs"; const b = Buffer.alloc(99);',
          '(process.stdout.write("Name? "), b.toString("utf8", 0, readSync(0, b, 0, 99) - 1))',
          "",
        ],
      ] as const
    ),
    [
      "deno.js",
      [],
      "const lines = Deno.stdin.readable.getReader();",
      '(process.stdout.write("Name? "), new TextDecoder().decode((await lines.read()).value).trim())',
      "",
    ],
  ] as const
) {
  programTest(`${file}: ${ask.slice(-44)}`, [...tools], async (check) => {
    const text = `import { randomInt } from "node:crypto"; ${setUp}
      for (const _ of [1, 2]) console.log("Hi", ${ask});
      ${THROWS} ${tidyUp}`;
    assert.deepEqual(await check({ [file]: text }, [transcriptFor(2)]), [
      undefined,
    ]);
  });
}

programTest("C: random calls and ways to read", ["gcc"], async (check) => {
  const files = {
    "game.c": `#include <stdio.h>
      #include <stdlib.h>
      #include <unistd.h>
      #include "die.h"
      int main(void) { char s[99];
        printf("Name? "); fgets(s, 99, stdin); printf("Hi %s", s);
        printf("Name? "); scanf("%[^\\n]", s); printf("Hi %s\\n", s);
        sleep(60); system("clear"); srand(1);
        printf("%d\\n", roll());
        printf("%ld\\n", random() % 6 + 1);
        printf("%d\\n", (int) (drand48() * 6) + 1);
        printf("%d\\n", (int) (rand() / (RAND_MAX + 1.0) * 6) + 1); }`,
    "die.h": "int roll(void);",
    "die.c": "#include <stdlib.h>\nint roll(void) { return rand() % 6 + 1; }",
  };
  assert.deepEqual(await check(files, [transcriptFor(4)]), [undefined]);
});

programTest("C++: random calls and ways to read", ["g++"], async (check) => {
  const text = `#include <bits/stdc++.h>
    using namespace std;
    int main() { ios::sync_with_stdio(false); cin.tie(nullptr); string s;
      cout << "Name? "; cin >> s; cin.ignore(); cout << "Hi " << s << "\\n";
      cout << "Name? "; getline(cin, s); cout << "Hi " << s << endl;
      this_thread::sleep_for(60s);
      mt19937 solver(random_device{}());
      cout << uniform_int_distribution<>(1, 6)(solver) << "\\n";
      cout << int(uniform_real_distribution<double>(1, 7)(solver)) << "\\n";
      cout << std::rand() % 6 + 1 << "\\n"; }`;
  assert.deepEqual(await check({ "a.cpp": text }, [transcriptFor(3)]), [
    undefined,
  ]);
});

for (
  const [file, tool, crashes, broken] of [
    [
      "Main.java",
      "javac",
      java("int n = 1 / args.length;")["Main.java"],
      "\n\nclass {",
    ],
    ["a.py", "python3", "def f():\n  pass\n  1 / 0\nf()", "\n\nprint("],
    ["a.js", "node", "\n\nnull.x", "\n\nlet let"],
    ["a.ts", "sh", "\n\n(null as any).x", "\n\nlet x: = 1"],
    [
      "a.c",
      "gcc",
      "int main() {\nint *p = 0;\nreturn *p; }",
      "int main() {\n\nx; }",
    ],
    ["a.cpp", "g++", "int main() {\n\nthrow 1; }", "int main() {\n\nx; }"],
  ]
) {
  programTest(
    `${file}: errors name the student's own line`,
    [tool],
    async (check) => {
      const [crash] = await check({ [file]: crashes }, ["Hello"]);
      assert.equal(crash?.kind, "crash");
      assert.ok(crash.cause.includes(`at ${file}:3: `), crash.cause);
      const [error] = await check({ [file]: broken }, ["Hello"]);
      const place = `${error?.file}:${error?.line} ${error?.cause}`;
      assert.ok(place.includes(`${file}:3`), place);
      assert.doesNotMatch(
        [...crash.errors, ...error!.errors].join(),
        /loaded-?dice/,
      );
    },
  );
}
