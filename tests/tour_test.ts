// Every language and every command, once each, for the quick tier. The slow
// tier goes into them.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { unzipSync } from "fflate";
import { loadForms } from "../games/extras/games.ts";
import { gradebook } from "./marking/class.ts";
import { cli, systemTest, writeFiles } from "./support.ts";

const PYTHON = `import random
bonus = int(input("Bonus? "))
die = random.randint(1, 6)
print("Threw", die)
print("Total", die + bonus)
`;

const TRANSCRIPT = "Bonus? <<2>>\nThrew {{5}}\nTotal 7\n";

const withBug = (text: string) => text.replace("die + bonus", "die - bonus");

for (
  const [language, file, tool, text] of [
    ["Python", "a.py", "python3", PYTHON],
    [
      "Java",
      "A.java",
      "javac",
      `class A { public static void main(String[] args) {
        System.out.print("Bonus? ");
        int bonus = new java.util.Scanner(System.in).nextInt();
        int die = new java.util.Random().nextInt(6) + 1;
        System.out.println("Threw " + die + "\\nTotal " + (die + bonus)); } }`,
    ],
    [
      "JavaScript",
      "a.js",
      "node",
      `const bonus = Number(require("readline-sync").question("Bonus? "));
      const die = Math.floor(Math.random() * 6) + 1;
      console.log("Threw " + die + "\\nTotal " + (die + bonus));`,
    ],
    [
      "TypeScript",
      "a.ts",
      "deno",
      `const bonus: number = Number(prompt("Bonus?"));
      const die = Math.floor(Math.random() * 6) + 1;
      console.log("Threw " + die + "\\nTotal " + (die + bonus));`,
    ],
    [
      "C",
      "a.c",
      "gcc",
      `#include <stdio.h>\n#include <stdlib.h>
      int main() { int bonus; printf("Bonus? "); scanf("%d", &bonus);
        int die = rand() % 6 + 1;
        printf("Threw %d\\nTotal %d\\n", die, die + bonus); }`,
    ],
    [
      "C++",
      "a.cpp",
      "g++",
      `#include <cstdlib>\n#include <iostream>
      int main() { int bonus; std::cout << "Bonus? "; std::cin >> bonus;
        int die = rand() % 6 + 1;
        std::cout << "Threw " << die << "\\nTotal " << (die + bonus) << "\\n"; }`,
    ],
  ]
) {
  systemTest(`${language}: right passes, and wrong fails`, async (cwd) => {
    writeFiles(cwd, {
      "suite/a.transcript": TRANSCRIPT,
      [`class/right/${file}`]: text,
      [`class/wrong/${file}`]: withBug(text),
    });
    const { code, err } = await cli(["grade", "suite", "class"], { cwd });
    assert.equal(code, 0, err);
    const rows = gradebook(cwd, "Total", "Status", "Remark");
    assert.equal(rows.right, "1,marked,");
    assert.match(rows.wrong, /^0.75,marked,.*"3" where "7"/);
  }, [tool]);
}

systemTest("every command does its job", async (cwd) => {
  writeFiles(cwd, { "model.py": PYTHON, "class/wrong.py": withBug(PYTHON) });
  const tried = new Set<string>();
  const said = async (line: string, status = 0, input = "") => {
    const args = line.split(" ");
    const { code, out, err } = await cli(args, { cwd, input });
    assert.equal(code, status, `${line}\n${out}${err}`);
    tried.add(args[0]);
    return out;
  };

  assert.match(await said("play calculator21 --dice 4,5"), /threw 4 and 5/);
  assert.match(await said("hint crag --dice 6,6,1"), /keep 1 6 6/);
  await said("start crag mine");
  assert.ok(existsSync(`${cwd}/mine/harness.ts`));
  await said("learn", 2);

  // With a bonus of 0, the bug passes until the suite is strengthened.
  await said("record model.py suite/a.transcript --dice 2", 0, "0\n");
  const check = "check suite --program class/wrong.py";
  assert.match(await said(check), /1 passed, 0 failed/);
  assert.match(
    await said("replay suite/a.transcript --program model.py"),
    /Threw 2\n.*Total 2/,
  );
  await said("strengthen suite model.py");
  await said(check, 1);

  await said("export suite public");
  assert.match(await said("check public --program model.py"), /, 0 failed/);
  await said("autograder suite");
  const zip = unzipSync(Deno.readFileSync(`${cwd}/autograder.zip`));
  assert.ok(zip["run_autograder"]);

  await said("grade suite class");
  await said("review --student wrong --mark 0.5 --reason Late");
  assert.deepEqual(gradebook(cwd, "Total"), { wrong: "0.5" });

  const listed = (await cli(["--help"])).out.match(
    /(?<=^ {2})[a-z]+(?= {2})/gm,
  );
  assert.deepEqual(tried, new Set(listed));
}, ["python3"]);

Deno.test("play with no game has a picker", async () => {
  const formFor = await loadForms();
  const form = formFor({
    prompt: "",
    position: { kind: "picker" },
    parse: String,
  });
  assert.equal(form.ask, "What would you like to play?");
});
