// A transcript's driver calls the student's own functions, in every language.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { withoutOwnMain } from "../../lib/programs/drivers/own_main.ts";
import { submissionFrom } from "../../lib/programs/submission.ts";
import { gradebook } from "../marking/class.ts";
import { cli, systemTest, writeFiles } from "../support.ts";

interface Kit {
  tool: string;
  driver: [name: string, text: string];
  file: string;
  /** It has a main of its own, which reads and prints. */
  code: string;
  /** How to declare `twice` wrongly, where the language can tell. */
  misdeclared?: [string, string];
}

const SCRIPT =
  `export function roll() { return 1 + Math.floor(Math.random() * 6); }
export const twice = (n) => 2 * n;
const answer = prompt("Try: ");
console.log(twice(+answer));`;

const SCRIPT_DRIVER = (file: string) =>
  `import process from "node:process";
import { roll, twice } from "./${file}";
if (process.argv[2] === "roll") console.log("Rolled", roll());
else console.log("Doubled", twice(4));`;

const C_CODE = `#include <stdio.h>\n#include <stdlib.h>
int roll(void) { return 1 + rand() % 6; }
int twice(int n) { return 2 * n; }
int main(void) { getchar(); puts("Mine"); }`;

const C_DRIVER = (head: string) =>
  `#include <stdio.h>\n${head}
int main(int count, char **words) {
  if (words[1][0] == 'r') printf("Rolled %d\\n", roll());
  else printf("Doubled %d\\n", twice(4));
}`;

const KITS: Record<string, Kit> = {
  Python: {
    tool: "python3",
    driver: [
      "try_it.py",
      `import sys\nfrom tools import roll, twice
if sys.argv[1] == "roll": print("Rolled", roll())
else: print("Doubled", twice(4))`,
    ],
    file: "tools.py",
    code: `import random\nSIDES = 6
def main():
    print(twice(int(input("Try: "))))
def roll(): return random.randint(1, SIDES)
print("Testing", roll())
def twice(n): return 2 * n
main()`,
    misdeclared: ["twice(n)", "twice(n, m)"],
  },
  Java: {
    tool: "javac",
    driver: [
      "TryIt.java",
      `public class TryIt { public static void main(String[] args) {
  if (args[0].equals("roll")) System.out.println("Rolled " + Tools.roll());
  else { int doubled = Tools.twice(4);
    System.out.println("Doubled " + doubled); } } }`,
    ],
    file: "Tools.java",
    code: `package mine;\npublic class Tools {
  static int roll() { return 1 + (int) (Math.random() * 6); }
  static int twice(int n) { return 2 * n; }
  public static void main(String[] args) { System.out.println("Mine"); } }`,
    misdeclared: ["int twice", "double twice"],
  },
  JavaScript: {
    tool: "node",
    driver: ["try_it.mjs", SCRIPT_DRIVER("tools.mjs")],
    file: "tools.mjs",
    code: SCRIPT,
    misdeclared: [
      "export const twice = (n) =>",
      "function twice(n) {}\nexport const other = (n) =>",
    ],
  },
  TypeScript: {
    tool: "node",
    driver: ["try_it.ts", SCRIPT_DRIVER("tools.ts")],
    file: "tools.ts",
    code: SCRIPT,
  },
  C: {
    tool: "gcc",
    driver: ["try_it.c", C_DRIVER("int roll(void), twice(int);")],
    file: "tools.c",
    code: C_CODE,
  },
  "C++": {
    tool: "g++",
    driver: ["try_it.cpp", C_DRIVER('#include "tools.cpp"')],
    file: "tools.cpp",
    code: C_CODE,
    misdeclared: ["(int n)", "(int n, int m)"],
  },
};

const transcript = (driver: string, args: string, line: string) =>
  `---\ndriver: ${driver}\nargs: ${args}\n---\n${line}\n`;

for (
  const [name, { tool, driver, file, code, misdeclared }] of Object.entries(
    KITS,
  )
) {
  systemTest(
    `a ${name} driver costs only the transcripts that need a name`,
    async (cwd) => {
      writeFiles(cwd, {
        [`suite/${driver[0]}`]: driver[1],
        ...Object.fromEntries(
          [1, 2, 3, 4].map((
            n,
          ) => [
            `suite/roll/${n}.transcript`,
            transcript(`../${driver[0]}`, "roll", `Rolled {{${n}}}`),
          ]),
        ),
        "suite/twice.transcript": transcript(driver[0], "twice", "Doubled 8"),
        [`class/right/${file}`]: code,
        [`class/nested/src/${file}`]: code,
        [`class/renamed/${file.replace(".", "-1.")}`]: code,
        [`class/missing/${file}`]: code.replaceAll("twice", "twise"),
        [`class/narrow/${file}`]: code.replace("6", "5"),
        ...misdeclared &&
          { [`class/misdeclared/${file}`]: code.replace(...misdeclared) },
      });
      await cli(["grade", "suite", "class"], { cwd });
      assert.deepEqual(gradebook(cwd, "Total"), {
        ...{
          right: "5",
          nested: "5",
          renamed: "5",
          missing: "4",
          narrow: "3.75",
        },
        ...misdeclared && { misdeclared: "4" },
      });
      const feedback = (name: string) =>
        Deno.readTextFileSync(`${cwd}/grades/feedback/${name}.txt`);
      assert.match(
        feedback("missing"),
        /The program has no twice, which \S+ needs. It has twise./,
      );
      if (misdeclared) {
        assert.match(
          feedback("misdeclared"),
          /^twice is not declared in the way/m,
        );
      }
    },
    [tool],
  );
}

systemTest(
  "a driver goes wherever its transcripts do, and no further",
  async (cwd) => {
    const { driver: [, text], code } = KITS.Python;
    writeFiles(cwd, {
      "tools.py": code,
      "suite/shown.py": text,
      "suite/secret.py": text,
      "suite/b.transcript": transcript("secret.py", "twice", "Doubled 8"),
      "suite/suite.json": '{ "hidden": ["b"] }',
    });
    await cli(
      "record tools.py suite/in/a.transcript --driver suite/shown.py --dice 5 -- roll"
        .split(" "),
      { cwd },
    );
    assert.equal(
      Deno.readTextFileSync(`${cwd}/suite/in/a.transcript`),
      "---\nformat: 1\ndriver: ../shown.py\nargs: roll\n---\nRolled {{5}}\n",
    );
    await cli(["export", "suite", "copy"], { cwd });
    assert.ok(!existsSync(`${cwd}/copy/secret.py`));
    assert.equal(
      (await cli(["check", "copy", "--program", "tools.py"], { cwd })).code,
      0,
    );
  },
  ["python3"],
);

systemTest("a class that is missing is named", async (cwd) => {
  writeFiles(cwd, {
    "suite/Try.java":
      "public class Try { static Die die; public static void main(String[] a) { die = new Die(); } }",
    "suite/a.transcript": "---\ndriver: Try.java\n---\nMade",
    "mine/Dice.java": "public class Dice {}",
  });
  const { out } = await cli(["check", "suite", "--program", "mine"], { cwd });
  assert.match(
    out,
    /The program has no Die, which Try.java:1 needs. It has Dice./,
  );
}, ["javac"]);

systemTest(
  "a bad driver, or a library for an entry, is refused",
  async (cwd) => {
    for (
      const [files, message] of [
        [
          { "a.transcript": "---\ndriver: lost.py\n---\nx" },
          /a.transcript:2: .*lost.py/,
        ],
        [
          { "a.transcript": "---\ndriver: a.txt\n---\nx" },
          /A driver is a source file/,
        ],
        [{
          "a.transcript": "x",
          "Try.java": "",
          "suite.json":
            '{ "libraries": ["Try.java"], "tasks": [{ "name": "A", "marks": 1, "entry": "Try", "transcripts": ["a"] }] }',
        }, /the entry "Try" is one of the libraries.*driver:/],
      ] as const
    ) {
      writeFiles(`${cwd}/suite`, files);
      const { code, err } = await cli(["export", "suite", "copy"], { cwd });
      assert.equal(code, 2);
      assert.match(err, message);
    }
  },
);

systemTest(
  "only the statements that try the code out are set aside",
  async () => {
    // A line that ends in `GO` must go, and every other must stay.
    const cases = {
      "a.py": `import math
try:
    import json
except ImportError:
    json = None
percent = 10
def rate():
    """Takes no input,
    and does not print."""
    return percent / 100
RATE = rate()
TABLE = []
for n in range(3): TABLE.append(n)
def fill():
    global count
    count = 0
fill()
class Bank:
    def show(self, nums, f=None):
        result = RATE * len(TABLE)
        print(result, nums, json, count)
def main(): Bank().show(int(input()))
percent = int(input()) # GO
nums = []
for i in range(3): nums.append(int(input())) # GO
mean = sum(nums) / len(nums) # GO
f = open("accounts.txt") # GO
result = Bank().show(1) # GO
assert rate() == 2 # GO
print(rate()) # GO
main() # GO
if __name__ == "__main__": main()`,
      "a.js": `const prompt = require("prompt-sync")();
const rl = require("readline").createInterface({ input: process.stdin }); // GO
let count = 0;
function greet() { console.log("Hi", count++); }
const ask = () => prompt("?");
const api = { greet, twice(input) { return 2 * input; } };
function Die() {}
Die.prototype.show = function () { console.log(1); };
rl.question("?", (text) => greet()); // GO
const answer = ask(); // GO
console.log(api.twice(answer)); // GO
greet(); // GO
(async () => { greet(); })(); // GO
if (typeof module !== "undefined") module.exports = { greet, api, Die };
if (require.main === module) ask(); else exports.ask = ask;`,
    };
    for (const [path, text] of Object.entries(cases)) {
      const files = new Map([[path, new TextEncoder().encode(text)]]);
      const driver = { path: path.replace("a", "driver"), text: "" };
      const { sources } = await withoutOwnMain(
        submissionFrom({ name: "", files }, { driver }),
      );
      const bare = (code: string) => code.replace(/ *(#|\/\/) GO/g, "");
      assert.equal(bare(sources[0].text), text.replace(/.* GO$/gm, ""));
    }
  },
);

systemTest("a main is set aside in a file with Windows line ends", async () => {
  const text = "#include <stdio.h>\r\nint main() {}\r\nint one() { return 1; }";
  const files = new Map([["a.c", new TextEncoder().encode(text)]]);
  const { sources } = await withoutOwnMain(
    submissionFrom({ name: "", files }, { driver: { path: "b.c", text: "" } }),
  );
  assert.equal(sources[0].text, text.replace("int main() {}", ""));
});
