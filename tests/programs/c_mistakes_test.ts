// The usual mistakes of C and C++, and their mends.

import assert from "node:assert/strict";
import { MISTAKES } from "../../lib/programs/languages/c/mistakes.ts";
import { programTest } from "./outside.ts";

function mends(text: string) {
  return MISTAKES.flatMap((mistake) => mistake.suspectsIn(text, [text])).map((
    { start, end, mended },
  ) => text.slice(0, start) + mended + text.slice(end));
}

Deno.test("each of C's usual mistakes has its mend", () => {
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
      mends(around.replace("@", wrong)),
      [around.replace("@", right)],
    );
  }
});

Deno.test("right C, its strings and its comments hold no suspect", () => {
  const text = `char a[9], c, *p; string s; int n, *m;
if (s == "yes" || a[0] == c || p == NULL || *p == c || c == 'y') {} // if (n = 1)
while ((c = getchar()) != EOF) puts("if (n = 1) cin >> n;");
for (auto &&each = s; n == 1;) {}
scanf("%d", m); getchar(); scanf(" %c", &c); while (getchar() != '\\n');
cin >> n; cin.ignore(); getline(cin >> ws, s);`;
  assert.deepEqual(mends(text), []);
  assert.deepEqual(mends('cin >> n; scanf("%d", &n);'), []);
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
