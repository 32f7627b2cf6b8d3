import assert from "node:assert/strict";
import { readModel } from "../../lib/authoring/bugs.ts";
import { languageOf } from "../../lib/programs/languages/index.ts";
import { ROOT, systemTest } from "../support.ts";

const read = (path: string, text: string) =>
  readModel(languageOf(path)!, [{ path, text }]);

/** Gives what each bug on a line turns it into. */
async function variants(path: string, lines: string[], line: number) {
  const text = lines.join("\n");
  const { bugs } = await read(path, text);
  return bugs.filter((bug) => bug.line === line).map((bug) => {
    const changed = (text.slice(0, bug.start) + bug.text + text.slice(bug.end))
      .split("\n");
    assert.equal(changed.length, lines.length);
    return changed[line - 1].trim();
  }).sort();
}

async function expect(
  path: string,
  lines: string[],
  wanted: Record<number, string[]>,
) {
  for (const [line, all] of Object.entries(wanted)) {
    assert.deepEqual(await variants(path, lines, +line), all.sort(), line);
  }
}

systemTest(
  "Python's bugs leave its messages and plumbing alone",
  () =>
    expect("pig.py", [
      "import random  # 1 + 2",
      "random.seed(4)",
      "total = 0",
      "turn = int(input('1 + 1? ').strip())",
      "if total >= 50:",
      "    total += turn",
      "elif not 1 < turn < 6 and ok():",
      "    print(f'{turn // 2:3} to go', '-' * 20)",
      "if __name__ == '__main__':",
      "    main()",
    ], {
      1: [],
      2: [],
      3: ["total = 1"],
      4: ["turn = int(input('1 + 1? '))"],
      5: [
        "True",
        "False",
        "turn >= 50",
        "total > 50",
        "total == 50",
        "total >= 49",
      ]
        .map((test) => `if ${test}:`),
      6: ["pass", "total = turn", "total -= turn"],
      7: [
        "if not 1 < turn < 6 and ok():",
        ...[
          "True",
          "False",
          "ok()",
          "not 1 < turn < 6",
          "not 1 < turn < 6 or ok()",
          "1 < turn < 6 and ok()",
          ...[
            "1 < turn",
            "turn < 6",
            "0 < turn < 6",
            "2 < turn < 6",
            "1 <= turn < 6",
            "1 < total < 6",
            "1 < turn <= 6",
            "1 < turn < 5",
          ].map((range) => `not ${range} and ok()`),
        ].map((test) => `elif ${test}:`),
      ],
      8: [
        "pass",
        ...["total // 2", "turn % 2", "turn / 2", "turn // 1", "turn // 3"]
          .map((sum) => `print(f'{${sum}:3} to go', '-' * 20)`),
      ],
      9: [],
      10: [],
    }),
);

for (
  const [path, lines, guarded] of [
    ["a.py", [
      "while True:",
      "    if roll():",
      "        pot += 1",
      "    elif hold():",
      "        bank[who] = pot",
      "    else:",
      "        say()",
    ], "    elif (hold()) and pot != 0:"],
    ["a.js", [
      "while (true) {",
      "    if (roll()) {",
      "        pot++;",
      "    } else if (hold()) {",
      "        bank[who] = pot;",
      "    } else {",
      "        say()",
      "} }",
    ], "} else if ((hold()) && pot != 0) {"],
  ] as const
) {
  systemTest(`${path} gets bugs in how it keeps score`, async () => {
    const declare = path === "a.js" ? "let " : "";
    const all = [`${declare}pot = 0`, `${declare}who = 0`, ...lines];
    const has = async (line: number, text: string) =>
      (await variants(path, all, line)).some((each) =>
        each.replace(/;$/, "") === text.trim()
      );
    assert.ok(await has(6, guarded));
    assert.ok(await has(7, "bank[0] = pot") && await has(7, "bank[1] = pot"));
    assert.ok(await has(9, "say(); pot = 0"));
    // The branch that fills the pot has to run while it is empty.
    assert.doesNotMatch((await variants(path, all, 4)).join(), /pot/);
  });
}

systemTest("Java's bugs are those that could compile", () =>
  expect("A.java", [
    "class A { int f(int a, int b, double c, String s) {",
    "  int best;",
    "  best = Math.max(a, 0);",
    "  while (true) {",
    '    if (s.equalsIgnoreCase("y"))',
    "      break;",
    '    s = "is " + c;',
    "    if (g()) return 0;",
    "  }",
    "  return b;",
    "} }",
  ], {
    2: [],
    3: ["min(a, 0)", "max(b, 0)", "max(a, 1)"].map((call) =>
      `best = Math.${call};`
    ),
    4: [],
    5: ["if (true)", "if (false)", 'if (s.equals("y"))'],
    6: [],
    7: ["{}"],
    8: [
      "if (true) return 0;",
      "if (false) return 0;",
      "if (g()) {}",
      "if (g()) return 1;",
    ],
    10: ["return a;"],
  }));

systemTest(
  "C's bugs reach its macros, and not its buffers or status",
  () =>
    expect("a.c", [
      "#define GOAL 50 // to win",
      "int main(void) { char line[80]; int won;",
      "  srand(time(0) + 1);",
      "  won = f() > 2;",
      "  won++;",
      "  return 0; }",
    ], {
      1: ["#define GOAL 49 // to win", "#define GOAL 51 // to win"],
      2: [],
      3: [],
      4: ["{}", "won = f() >= 2;", "won = f() > 3;"],
      5: ["{}", "won--;"],
      6: [],
    }),
);

systemTest(
  "TypeScript's bugs reach its templates, and not its types",
  () =>
    expect("a.ts", [
      "type Face = 1 | 2;",
      "for (const die of dice) {",
      "  if (done) continue;",
      "  say(`${die - 1} left`);",
      "}",
    ], {
      1: [],
      3: [
        "if (true) continue;",
        "if (false) continue;",
        "if (done) ;",
        "if (done) break;",
      ],
      4: [
        ";",
        ...["+ 1", "- 0", "- 2"].map((end) => `say(\`\${die ${end}} left\`);`),
      ],
    }),
);

systemTest("a bug is quoted on one line, and keeps the lines", async () => {
  const text = "if (a() and  # why\r\n    b()):\r\n    go(\r\n    )\r\n";
  const { bugs } = await read("a.py", text);
  assert.deepEqual(
    bugs.map(({ line, kind, was, now, text }) => [line, kind, was, now, text]),
    [
      [1, "condition", "if (a() and b())", "if (True)", "(True\n)"],
      [1, "condition", "if (a() and b())", "if (False)", "(False\n)"],
      [1, "condition", "a() and b()", "a()", "(a()\n)"],
      [1, "condition", "a() and b()", "b()", "(b()\n)"],
      [1, "operator", "a() and b()", "a() or b()", "or"],
      [3, "statement", "go( )", "", "pass\n"],
    ],
  );
});

systemTest(
  "a bug's line counts opening comments, and any line end",
  async () => {
    const text =
      "// One\r\n\r\n#ifndef A\r\n#define A 5\r\n#endif\r\nint b = 0;\r\n";
    const { bugs } = await read("a.c", text);
    assert.deepEqual(bugs.map(({ line }) => line), [4, 4, 6]);
  },
);

systemTest("words are what a model compares, not what it says", async () => {
  const models = {
    "a.py": `YES = ("y", "yes")\nMOVES = {"r": "Rock"}\nn = -3 + 2.5
s = ask("Your move? ", "go")\ndef ask(a, b): print("Hello")
if s in YES or s in "ab" or s == "quit": pass
if __name__ == "__main__": pass`,
    "A.java": `class A { static final String Q = "quit"; double n = -3 + 2.5;
      String[] all = {"y", "yes"}; void ask(String a, String b) {
      ask("Your move? ", "go"); System.out.println("Hello");
      for (String w : all) if (w.equals(a) || a.startsWith(A.Q)) {}
      switch (a) { case "r" -> "ab".indexOf(b); } } }`,
    "a.c":
      `#define Q "quit"\nconst char *ALL[] = {"y", "yes"}; double n = -3 + 2.5;
      void ask(char *a, char *b) { ask("Your move? ", "go"); puts("Hello");
      if (!strcmp(a, Q) || strcmp(a, ALL[i]) || strchr("ab", *a) || *a == 'r') {} }`,
    "a.js":
      `const MOVES = { r: "Rock" }, style = { color: "red" }, n = -3 + 2.5;
      function ask(a) { ask("Your move? ", "go"); say("Hello", MOVES[a]);
      return ["y", "yes"].includes(a) || "ab".includes(a) || a === "quit" || typeof a === "string"; }`,
  };
  for (const [path, text] of Object.entries(models)) {
    const { numbers, words } = (await read(path, text)).literals;
    assert.deepEqual(numbers, [-3, 2.5], path);
    assert.deepEqual(words.toSorted(), [
      "a",
      "b",
      "go",
      "quit",
      "r",
      "y",
      "yes",
    ], path);
  }
});

systemTest("syntax that is not known costs only its own bugs", async () => {
  const { bugs } = await read(
    "A.java",
    "class A { void f() { x = # @ ); } boolean g() { return a < b; } }",
  );
  assert.ok(bugs.some(({ now }) => now === "a <= b"));

  for (
    const path of [
      "programs/right/java-hook/Main.java",
      "programs/right/cpp-char-array/main.cpp",
      "programs/right/node-promptsync/main.js",
      "released/guess.py",
    ]
  ) {
    const whole = Deno.readTextFileSync(`${ROOT}/tests/fixtures/${path}`);
    for (let cut = 0; cut < whole.length; cut += 13) {
      const text = whole.slice(0, cut) + whole.slice(cut + 5);
      for (const { start, end } of (await read(path, text)).bugs) {
        assert.ok(start < end && end <= text.length);
      }
    }
  }
});

systemTest("in C, > binds before && and ||", async () => {
  const lines = ["int f(int a, int b) {", "return a < 0 || a > 9 && b;", "}"];
  const all = await variants("a.c", lines, 2);
  for (
    const rest of [
      "a < 0",
      "a > 9 && b",
      "a < 0 || a > 9",
      "a < 0 || b",
      "a < 0 || a >= 9 && b",
    ]
  ) {
    assert.ok(all.includes(`return ${rest};`), rest);
  }
  assert.ok(!all.includes("return a < 0 > 9 && b;"));
});
