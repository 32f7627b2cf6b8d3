import assert from "node:assert/strict";
import { cli, ROOT, systemTest, writeFiles } from "../support.ts";
import { java, programTest } from "./outside.ts";

const python = (text: string) => ({
  "a.py":
    `from random import *\nimport time\nd = lambda: randint(1, 6)\n${text}`,
});

const KEEP = "{{3}} {{5}} {{3}}\n<<ynn>>\n{{6}} 5 3\n<<nyy>>\n6 {{1}} {{2}}";
const keeping = (first: string, again: string) =>
  `f = ${first}\nprint(*f)\nfor _ in "12":\n  a = input()\n  f = ${again}\n  print(*f)`;
const THREE = "[d(), d(), d()]";
const FAIR = '[d() if c == "y" else x for c, x in zip(a, f)]';
const START = ["10000", "20580", "99999"]
  .map((value) => `Start {{${value} in 10000..99999}}`);
const until = (draw: string) =>
  `n = 0\nwhile n < 10000: n = ${draw}\nprint("Start", n)`;
const GUESS = "{{hidden 42 in 1..100}}\n<<41>>\nFalse\n<<42>>\nTrue";
const guessing = 'for _ in "12": print(int(input()) == n)';

for (
  const [style, text, transcripts] of [
    ["draws wasted first", keeping("[d() for _ in range(40)][-3:]", FAIR), [
      KEEP,
    ]],
    ["dice thrown last to first", keeping(`${THREE}[::-1]`, FAIR), [KEEP]],
    [
      "kept dice thrown and discarded",
      keeping(
        THREE,
        `[n if c == "y" else x for c, x, n in zip(a, f, ${THREE})]`,
      ),
      [KEEP],
    ],
    [
      "every die thrown in advance",
      `pool = [d() for _ in range(9)]\nd = pool.pop\n${keeping(THREE, FAIR)}`,
      [KEEP],
    ],
    [
      "a die drawn from 0..6 until it is not 0",
      `d = lambda: randrange(7) or d()\n${keeping(THREE, FAIR)}`,
      [KEEP],
    ],
    ["a bounded draw until five digits", until("randrange(100000)"), START],
    ["a fraction until five digits", until("int(random() * 100000)"), START],
    [
      "five digits until no leading 0",
      until('int("".join(str(randrange(10)) for _ in "12345"))'),
      START,
    ],
    ["a draw scaled twice", "print(int(random() * 100) % 6 + 1)", ["{{6}}"]],
    [
      "a secret from a shuffle",
      `deck = list(range(1, 101)); shuffle(deck); n = deck[0]\n${guessing}`,
      [GUESS],
    ],
    [
      "a hidden draw after waste",
      `d(); random(); n = randint(1, 100)\n${guessing}`,
      [GUESS],
    ],
  ] as const
) {
  programTest(`passes: ${style}`, ["python3"], async (check) => {
    const failures = await check(python(text), [...transcripts]);
    assert.deepEqual(failures, transcripts.map(() => undefined));
  });
}

for (
  const [fault, text, transcript, kind, cause] of [
    [
      "kept dice thrown again",
      keeping(THREE, THREE),
      KEEP,
      "different-output",
      /expected/,
    ],
    [
      "no second throw",
      keeping(THREE, "f"),
      KEEP,
      "draws-left-over",
      /shown twice: here, and .* \(line 1\)/,
    ],
    [
      "one die shown twice",
      "print(*[d()] * 2)",
      "{{4}} {{4}}",
      "draws-left-over",
      /a.py:3 is shown twice/,
    ],
    [
      "the answer written in",
      "print(4)",
      "{{4}}",
      "not-lined-up",
      /no random call/,
    ],
    [
      "the clock",
      "print(time.time_ns() % 6 + 7)",
      "{{4}}",
      "not-lined-up",
      /no random call|the clock/,
    ],
    [
      "a hidden constant",
      `n = 7\n${guessing}`,
      GUESS,
      "not-lined-up",
      /no random call/,
    ],
    [
      "five sides",
      "print(randint(1, 5))",
      "{{2}}",
      "wrong-range",
      /a.py:4 never gives 6: it gives 1 \(20%\), .* each of 1 to 6 \(17%\)/,
    ],
    [
      "five sides by fraction",
      "print(int(random() * 5) + 1)",
      "{{6}}",
      "wrong-range",
      /draw at a.py:4 never gives 6/,
    ],
    [
      "five sides by fraction, among wasted draws",
      "print(*[int(random() * 5) + 1 for _ in range(6)][3:])",
      "{{3}} {{6}} {{1}}",
      "wrong-range",
      /draw at a.py:4 never gives 6/,
    ],
    [
      "a die that can show 0",
      "print(randint(0, 6))",
      "{{4}}",
      "wrong-range",
      /can give 0/,
    ],
    [
      "four digits possible",
      'print("Start", int(random() * 100000))',
      START[1],
      "wrong-range",
      /runs from 0 to 99999, but/,
    ],
    [
      "never 99999",
      'print("Start", randrange(10000, 99999))',
      START[2],
      "wrong-range",
      /runs from 10000 to 99998, but/,
    ],
    [
      "a wrong sum behind waste",
      "d(); a = d(); print(a); print(a + 2)",
      "{{4}}\n5",
      "different-output",
      /"6" where "5"/,
    ],
  ] as const
) {
  programTest(`fails: ${fault}`, ["python3"], async (check) => {
    const [failure] = await check(python(text), [transcript]);
    assert.equal(failure?.kind, kind);
    assert.match(failure.cause, cause);
  });
}

programTest(
  "a tolerance is suggested through wasted draws",
  ["python3"],
  async (check) => {
    const [failure] = await check(python('d(); print("THREW", d())'), [
      "Threw {{4}}",
    ]);
    assert.match(failure!.notes[0], /--tolerate case/);
  },
);

programTest(
  "a remainder of a signed draw can be negative",
  ["javac"],
  async (check) => {
    const die = async (face: string) => {
      const body =
        `int n = new Random().nextInt(); System.out.println(${face} + 1);`;
      return (await check(java(body), ["{{4}}"]))[0];
    };
    assert.match(
      (await die("n % 6"))!.cause,
      /can be negative, and then gives 0/,
    );
    for (
      const face of [
        "Math.abs(n % 6)",
        "Math.floorMod(n, 6)",
        "(n & 0x7fffffff) % 6",
      ]
    ) {
      assert.equal(await die(face), undefined);
    }
  },
);

programTest(
  "a hidden remainder that is out by one is named",
  ["gcc"],
  async (check) => {
    for (const size of [99, 101]) {
      const text = `#include <stdio.h>\n#include <stdlib.h>
      int main() { int g, n = rand() % ${size} + 1;
        for (int i = 0; i < 2; i++) { scanf("%d", &g); puts(g == n ? "True" : "False"); } }`;
      const [failure] = await check({ "a.c": text }, [GUESS]);
      assert.equal(failure?.kind, "wrong-range");
      assert.match(
        failure.cause,
        new RegExp(`one of ${size} values, but 1..100 has 100`),
      );
    }
  },
);

systemTest(
  "a later draw is not taken for one that gives both dice",
  async (cwd) => {
    writeFiles(cwd, {
      "t.transcript": `Welcome to craps.
You have 100 chips.
Bet (0 to quit)? <<10>>
Rolled {{6}} + {{4}} = 10
The point is 10.
Rolled {{6}} + {{6}} = 12
Rolled {{6}} + {{3}} = 9
Rolled {{3}} + {{6}} = 9
Rolled {{4}} + {{6}} = 10
Point made! You win 10.
You have 110 chips.
Bet (0 to quit)? <<20>>
Rolled {{6}} + {{5}} = 11
Natural! You win 20.
You have 130 chips.
Bet (0 to quit)? <<10>>
Rolled {{5}} + {{1}} = 6
The point is 6.
Rolled {{4}} + {{4}} = 8
Rolled {{5}} + {{3}} = 8
Rolled {{1}} + {{3}} = 4
Rolled {{6}} + {{4}} = 10
Rolled {{1}} + {{5}} = 6
Point made! You win 10.
You have 140 chips.
Bet (0 to quit)? <<0>>
Won 3, lost 0. Final chips: 140. Best: 140.
`,
    });
    const program = `${ROOT}/tests/fixtures/assignments/craps/right/b`;
    const { out } = await cli(["check", "t.transcript", "--program", program], {
      cwd,
    });
    assert.match(out, /1 passed, 0 failed/);
  },
  ["javac"],
);

systemTest(
  "a draw that can end a round is not taken for the next round's",
  async () => {
    // It takes what the first transcript teaches to mislead the solver in the second.
    const cwd = `${ROOT}/tests/fixtures/assignments/craps`;
    const { code, out } = await cli([
      "check",
      "long-rounds",
      "--program",
      "right/b",
    ], { cwd });
    assert.equal(code, 0, out);
  },
  ["javac"],
);
