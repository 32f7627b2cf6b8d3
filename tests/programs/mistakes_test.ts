// What is read from a failing program's source: its usual mistakes, and its loops.

import assert from "node:assert/strict";
import { loopAround } from "../../lib/judge/diagnosis/places.ts";
import { languageOf } from "../../lib/programs/languages/index.ts";
import { suspectsIn } from "../../lib/programs/mistakes.ts";
import { Syntax } from "../../lib/programs/syntax.ts";
import { systemTest } from "../support.ts";
import { programTest } from "./outside.ts";

async function mends(path: string, text: string) {
  const language = languageOf(path)!;
  const syntax = new Syntax((await language.grammar()).default, { path, text });
  return [...suspectsIn([syntax], language.mistakes!).values()].flat().map(
    (mend) => text.slice(0, mend.start) + mend.text + text.slice(mend.end),
  );
}

systemTest("each of Python's usual mistakes has its mend", async () => {
  for (
    const [wrong, right] of [
      ['if a is "y":', 'if a == "y":'],
      ["if a is not b:", "if a != b:"],
      [`if a == "y" or 'Y':`, `if a in ("y", 'Y'):`],
      ["if a == (1 or 2):", "if a in ((1, 2)):"],
      ['while a!="y" and "n":', 'while a not in ("y", "n"):'],
      ['while a != "or" or a != "n":', 'while a != "or" and a != "n":'],
      ['if a.lower == "y":', 'if a.lower() == "y":'],
      ["def go():\r\n pass\r\ngo # now", "def go():\r\n pass\r\ngo() # now"],
      [" a.strip()\r\n", " a = a.strip()\r\n"],
      ['n = input(")")\nif n == 1:', 'n = int(input(")"))\nif n == 1:'],
      ["total =+ die", "total += die"],
      [" done[n] == True", " done[n] = True"],
      ["def go(): pass\nwhile go:", "def go(): pass\nwhile go():"],
      ["def go(): pass\nn += go", "def go(): pass\nn += go()"],
      [`print("a", '{n} left')`, `print("a", f'{n} left')`],
      ["def a():\n return\nprint(a())", "def a():\n return\n(a())"],
      ['input(print("Go? ", end=""))', 'input("Go? ")'],
      ["random.randrange(1, 6)", "random.randint(1, 6)"],
      ["if _name_ == 'main':", 'if __name__ == "__main__":'],
      ["def main():\n pass", "def main():\n pass\nmain()"],
    ]
  ) {
    const all = await mends("a.py", wrong);
    assert.deepEqual(all.map((text) => text.replace(/ +/g, " ")), [right]);
  }
});

systemTest(
  "right Python, its strings and its comments hold no suspect",
  async () => {
    const text = `"""This is it: a == 1 or 2
a.lower"""
if a is None or b is not None:  # a is b, isn't it
    print('a is \\' b', a.lower(), sorted(b, key=str.lower))
if a == 1 or 2 == b: pass
name = input("Name? ")
if name == "Jo" or name != "Al":
    break
def main():
    print(f"{a}", "{a}".format(a=1), "{}", len(a))

    if a:
        return 1
if __name__ == '__main__':
    print(main())
    print(len(a))`;
    assert.deepEqual(await mends("a.py", text), []);
  },
);

systemTest("each of JavaScript's usual mistakes has its mend", async () => {
  // Each is written with [wrong→right] where it changes.
  for (
    const both of [
      "async function go() {}\n  [→await ]go();",
      "class A { async go() {} }\n  a = [→await ]this.game.go(f(1));",
      "const get = (q) => new Promise(f);\n a = [→(await ]get(')')[→)].trim();",
      "function get(q: string): Promise<string> {\n return new Promise(f) }\n [→await ]get();",
      'import "node:readline/promises";\nconst a = [→await ]io.question("?");',
      'n = [→Number(]prompt(")")[→)];\nif (n === 1) {}',
      "n = [→Number(]await io.question(`?`)[→)];\nsum += n;",
      "switch (a) { case 1: f()[→;break;]\n case 2: g() }",
      'if (a [=→===] "y") {}',
      `if (a.trim() === "y" || [→a.trim() === ]'Y') {}`,
      'while (a !== "||" [||→&&] a !== "n") {}',
      'if (a.toLowerCase[→()] === "y") {}',
      "f();\r\n [→a = ]a.trim();",
      "dice.sort([→(a, b) => a - b]);",
      "for (const die [in→of] dice) {}",
      "if ([n === NaN→Number.isNaN(n)]) {}",
      "if (f(a))[;→]\n{}",
      "total [=+→+=] die;",
    ]
  ) {
    const side = (which: string) => both.replace(/\[(.*?)→(.*?)\]/g, which);
    assert.deepEqual(await mends("a.ts", side("$1")), [side("$2")]);
  }
});

systemTest(
  "right JavaScript, its strings and its comments hold no suspect",
  async () => {
    const text = `async function main() { // if (a = 1) main();
  const name = await ask(\`it's
  if (a = 1) main()\`);
  if (name === "y" || 2 === b) console.log("Hi " + name.trim());
  do {} while (a);
  main().then(f);
  return main();
}
main();`;
    assert.deepEqual(await mends("a.ts", text), []);
  },
);

systemTest("each of Java's usual mistakes has its mend", async () => {
  for (
    const [around, wrong, right] of [
      ["String a; if (@) {}", "a != b", "!java.util.Objects.equals(a, b)"],
      ["n = @ + 1;", "(int) Math.random() * 6", "(int) (Math.random() * 6)"],
      ["class A { A(int n) { @ } }", "n = n;", "this.n = n;"],
      ["class A { private int n; A() { @ 1; } }", "int n =", "n ="],
      [
        "Scanner in; n = @; f(); a = in.nextLine();",
        "in.nextInt()",
        "loadeddice.Keyboard.withLineEnd(in.nextInt(), in)",
      ],
    ]
  ) {
    assert.deepEqual(
      await mends("A.java", around.replace("@", wrong)),
      [around.replace("@", right)],
    );
  }
});

systemTest("each of C's usual mistakes has its mend", async () => {
  for (
    const [around, wrong, right] of [
      ["if (a[n].b @ 'y') {}", "=", "=="],
      ["while (a > 0 && b @ -1) {}", "=", "=="],
      ["char a[9]; if (@) {}", 'a == "no"', '__builtin_strcmp(a, "no") == 0'],
      ["char *a, b[9]; if (@) {}", "a != b", "__builtin_strcmp(a, b) != 0"],
      [
        "char *v[]; if (@) {}",
        'v[1] == "y"',
        '__builtin_strcmp(v[1], "y") == 0',
      ],
      ["char a; if (@) {}", 'a == "y"', "a == 'y'"],
      ["char a[9]; if (@ || b) {}", 'a[0] != "y"', "a[0] != 'y'"],
      ['scanf("@", &n);', "%d\\n", "%d"],
      ['int n; scanf("%d", @);', "n", "&n"],
      ['scanf("@", &a);', "%c", " %c"],
      ['#ifdef A\r\n#endif\r\nscanf("@", &a);\r\n', "%c", " %c"],
      ['scanf("@", a);', "%9[^\\n]", " %9[^\\n]"],
      ['scanf("@", &n); fflush(stdin); fgets(a, 9, stdin);', "%d", "%d%*c"],
      [
        "while (!(@)) {} getline(cin, a);",
        "std::cin >> n >> b[0]",
        "(std::cin >> n >> b[0]).ignore(1000, '\\n')",
      ],
      ["switch (n) { case 1: a();@ case 2: b(); }", "", ";break;"],
    ]
  ) {
    assert.deepEqual(
      await mends("a.c", around.replace("@", wrong)),
      [around.replace("@", right)],
    );
  }
});

systemTest(
  "right C, its strings and its comments hold no suspect",
  async () => {
    const text = `char a[9], c, *p; string s; int n, *m;
if (s == "yes" || a[0] == c || p == NULL || *p == c || c == 'y') {} // if (n = 1)
while ((c = getchar()) != EOF) puts("if (n = 1) cin >> n;");
for (auto &&each = s; n == 1;) {}
scanf("%d", m); getchar(); scanf(" %c", &c); while (getchar() != '\\n');
cin >> n; cin.ignore(); getline(cin >> ws, s);`;
    assert.deepEqual(await mends("a.c", text), []);
    assert.deepEqual(await mends("a.c", 'cin >> n; scanf("%d", &n);'), []);
  },
);

systemTest("a loop is the innermost that holds every look", async () => {
  const around = (path: string, text: string, ...lines: number[]) =>
    loopAround(lines.map((line) => [`${path}:${line}`]), [{ path, text }]);
  const java = `do {
    for (int n = 0; n < 9; n++) {
      a(); // while (true) {
    }
    b();
  }
  while (more);`;
  assert.deepEqual(await around("A.java", java, 2, 3), ["A.java:2"]);
  assert.deepEqual(await around("A.java", java, 3, 5), ["A.java:7"]);
  assert.equal(await around("A.java", java, 3, 9), undefined);
  const python = "while a:\n  for n in b:\n    c()\n\n  d()\ne()\n";
  assert.deepEqual(await around("a.py", python, 3), ["a.py:2"]);
  assert.deepEqual(await around("a.py", python, 3, 5), ["a.py:1"]);
  assert.equal(await around("a.py", python, 5, 6), undefined);
});

programTest("C: a suspect is named only where it matters", ["gcc"], async (
  check,
) => {
  const text = `#include <stdio.h>
    int main() { char first, second;
      printf("One? "); scanf("%c", &first);
      printf("Two? "); scanf("%c", &second);
      printf("Got %c%c\\n", first, second); }`;
  const [left, other] = await check({ "a.c": text }, [
    "One? <<a>>\nTwo? <<b>>\nGot ab",
    "Which animal, then? <<a>>",
  ]);
  assert.deepEqual(left!.likely!.places, ["a.c:4"]);
  assert.match(left!.likely!.advice, /Put a space before it/);
  assert.deepEqual([other!.origin!.calls, other!.likely], [
    ["a.c:3"],
    undefined,
  ]);
});

programTest(
  "C: a right program passes, though other dice would make it flood",
  ["gcc"],
  async (check) => {
    // With another secret, `scanf` is given the "n" for ever.
    const text = `#include <stdio.h>
      #include <stdlib.h>
      int main() { char again;
        do { int guess = 0, secret = 1 + rand() % 1000;
          printf("Guess: ");
          while (scanf("%d", &guess), guess != secret)
            printf(guess < secret ? "Too low\\nGuess: " : "Too high\\nGuess: ");
          printf("Yes! Again? "); scanf(" %c", &again);
        } while (again == 'y'); }`;
    const round = (secret: number, again: string) =>
      `{{hidden ${secret} in 1..1000}}
Guess: <<${secret - 1}>>
Too low
Guess: <<${secret + 1}>>
Too high
Guess: <<${secret}>>
Yes! Again? <<${again}>>`;
    const transcripts = [
      round(250, "n"),
      `${round(9, "y")}\n${round(880, "n")}`,
    ];
    assert.deepEqual(await check({ "a.c": text }, transcripts), [
      undefined,
      undefined,
    ]);
    const [wrong] = await check(
      { "a.c": text.replace("% 1000", "% 999") },
      transcripts,
    );
    assert.equal(wrong?.kind, "wrong-range");
  },
);
