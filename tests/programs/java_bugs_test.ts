// What leads from a failure to the bug in Java. Each line of a program here is
// counted by eye: the body starts on line 3.

import assert from "node:assert/strict";
import { formatFailure } from "../../lib/judge/compare/failure.ts";
import { java, programTest } from "./outside.ts";

const SCANNER = "static Scanner in = new Scanner(System.in);";

programTest(
  "a failure names the line, the dice and the typing",
  ["javac"],
  async (check) => {
    const [failure] = await check(
      java(
        `int secret = new Random().nextInt(9) + 1, die = new Random().nextInt(6) + 1;
      System.out.println("Die " + die);
      System.out.print("Add: ");
      int sum = die - in.nextInt();
      System.out.print("Sum ");
      show(sum);
      System.out.println(" of " + secret);`,
        `${SCANNER} static void show(int n) { System.out.print(n); }`,
      ),
      ["{{hidden 7 in 1..9}}\nDie {{5}}\nAdd: <<2>>\nSum 7 of 7"],
    );
    assert.deepEqual(failure?.origin?.calls, ["Main.java:2", "Main.java:8"]);
    assert.equal(failure?.history, 'drew in secret 7; drew 5; typed "2"');
    assert.equal(failure?.likely, undefined);
  },
);

for (
  const [name, body, transcript, line, advice] of [
    [
      "nextInt before nextLine",
      `int age = in.nextInt();
      String name = in.nextLine();
      System.out.println(name + " is " + age);`,
      "<<7>>\n<<Ada>>\nAda is 7",
      3,
      /next nextLine\(\) gets nothing/,
    ],
    [
      "== on strings",
      `String answer = in.nextLine();
      System.out.println(answer == "y" ? "Yes" : "No");`,
      "<<y>>\nYes",
      4,
      /a\.equals\(b\)/,
    ],
    [
      "a switch that falls through, beside one that is meant to",
      `int n = in.nextInt(), points = 0;
      switch (n) { case 1: points += 10;
        case 2: points += 5; }
      String word = "";
      switch (n) {
        case 1: word = "one";
        case 2: word = "two"; }
      System.out.println(word + " " + points);`,
      "<<1>>\none 15",
      8,
      /no break/,
    ],
    [
      "println for a prompt",
      `System.out.println("Name: ");
      in.nextLine();`,
      "Name: <<Ada>>",
      3,
      /not println/,
    ],
    [
      "a message on standard error",
      `in.nextLine();
      System.err.println("No such game");
      System.out.println("Menu");`,
      "<<X>>\n[..]\nMenu",
      4,
      /"No such game" went to standard error/,
    ],
  ] as const
) {
  programTest(`the likely cause: ${name}`, ["javac"], async (check) => {
    const [failure] = await check(java(body, SCANNER), [transcript]);
    assert.deepEqual(failure?.likely?.places, [`Main.java:${line}`]);
    assert.match(failure!.likely!.advice, advice);
  });
}

programTest(
  "what only looks like a mistake is not blamed",
  ["javac"],
  async (check) => {
    const [failure] = await check(
      java(
        `String mode = "easy";
      int n = in.nextInt(); in.nextLine();
      String name = in.nextLine();
      switch (n) { case 1: n += 10; case 2: n += 5; }
      System.err.println("debug " + n);
      if (mode == "easy") System.out.println(name + " " + (n + 1));`,
        SCANNER,
      ),
      ["<<1>>\n<<Ada>>\nAda 16"],
    );
    assert.deepEqual(failure?.origin?.calls, ["Main.java:8"]);
    assert.equal(failure?.likely, undefined);
  },
);

programTest(
  "an answer that should have been refused is named",
  ["javac"],
  async (check) => {
    const program = (condition: string, step: string) =>
      java(
        `int total = 10;
      while (true) {
        System.out.println("Total " + total);
        int n = in.nextInt();
        if (${condition}) System.out.println("No: 1 to 6."); else total += ${step};
      }`,
        SCANNER,
      );
    const transcript =
      "Total 10\n<<0>>\n[..]\n...\n<<7>>\n[..]\n...\n<<2>>\nTotal 12\n...";
    const [lax] = await check(program("n < 1", "n"), [transcript]);
    assert.match(lax!.likely!.advice, /Without the answer "7" \(line 5\)/);
    assert.deepEqual(lax!.origin?.calls, ["Main.java:6"]);
    const [strict] = await check(program("n < 1 || n > 6", "n + 1"), [
      transcript,
    ]);
    assert.deepEqual([strict?.line, strict?.likely], [9, undefined]);
  },
);

programTest(
  "an endless loop is named, silent or not",
  ["javac"],
  async (check) => {
    const failures = await check(
      java(
        `boolean loud = in.nextLine().equals("loud");
      for (int n = 0; n < 3; n++) twice(n);
      int left = 3;
      while (left > 0) {
        twice(left);
        if (loud) System.out.println(left);
      }`,
        `${SCANNER} static int twice(int n) { return 2 * n; }`,
      ),
      ["<<loud>>\n3\n2\n1", "<<quiet>>", "<<loud>>\n...\n<<>>"],
      { limits: { seconds: 1 } },
    );
    for (const failure of failures) {
      assert.match(
        formatFailure(failure!),
        /looping at Main.java:6:\n +while/,
      );
    }
  },
);

programTest("a crash in mid-line is a crash, and later errors are not shown", [
  "javac",
], async (check) => {
  const [crash, wrong] = await check(
    java(
      `int n = in.nextInt(), die = new Random().nextInt(6) + 1;
      System.out.print("Threw " + die + ", so ");
      System.out.println(die / n);
      System.err.println("before " + in.nextInt());`,
      SCANNER,
    ),
    ["<<0>>\nThrew {{4}}, so 0\n<<1>>", "<<2>>\nThrew {{4}}, so 8\n<<1>>"],
  );
  assert.match(crash!.cause, /crashed at Main.java:5/);
  assert.deepEqual([wrong?.origin?.calls, wrong?.errors], [
    ["Main.java:5"],
    [],
  ]);
});
