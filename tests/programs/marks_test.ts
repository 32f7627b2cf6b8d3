// Small faulty programs get a teacher's marks, and the same ones, in every language.

import assert from "node:assert/strict";
import { gradebook, readGrades } from "../marking/class.ts";
import { cli, systemTest, writeFiles } from "../support.ts";

interface Language {
  file: string;
  tool: string;
  whole(lines: string[]): string;
  /** Reads `n`. */
  ask(prompt: string): string;
  /** Draws `n` from 0 to 50. */
  draw: string;
  say(label: string, value: string): string;
  pause: string;
  exit: string;
}

const script = (file: string, tool: string, ask: string): Language => ({
  file,
  tool,
  whole: (lines) => lines.join("\n"),
  ask: (prompt) => `const n = Number(${ask}("${prompt}"));`,
  draw: "const n = Math.floor(Math.random() * 51);",
  say: (label, value) => `console.log("${label}" + (${value}));`,
  pause: `${ask}("Press Enter to close");`,
  exit: "process.exit(1);",
});

const LANGUAGES: Record<string, Language> = {
  Python: {
    file: "a.py",
    tool: "python3",
    whole: (lines) => ["import random", ...lines].join("\n"),
    ask: (prompt) => `n = int(input("${prompt}"))`,
    draw: "n = random.randint(0, 50)",
    say: (label, value) => `print("${label}" + str(${value}))`,
    pause: 'input("Press Enter to close")',
    exit: "exit(1)",
  },
  Java: {
    file: "A.java",
    tool: "javac",
    whole: (lines) =>
      `class A { public static void main(String[] args) {
      var in = new java.util.Scanner(System.in);\n${lines.join("\n")}\n} }`,
    ask: (prompt) =>
      `System.out.print("${prompt}"); int n = Integer.parseInt(in.nextLine());`,
    draw: "int n = new java.util.Random().nextInt(51);",
    say: (label, value) => `System.out.println("${label}" + (${value}));`,
    pause: 'System.out.print("Press Enter to close"); in.nextLine();',
    exit: "System.exit(1);",
  },
  JavaScript: script("a.js", "node", 'require("readline-sync").question'),
  TypeScript: script("a.ts", "deno", "prompt"),
  C: {
    file: "a.c",
    tool: "gcc",
    whole: (lines) =>
      `#include <stdio.h>\n#include <stdlib.h>\nint main() {\n${
        lines.join("\n")
      }\n}`,
    ask: (prompt) => `int n; printf("${prompt}"); scanf("%d", &n); getchar();`,
    draw: "int n = rand() % 51;",
    say: (label, value) => `printf("${label}%d\\n", ${value});`,
    pause: 'printf("Press Enter to close"); getchar();',
    exit: "return 1;",
  },
  "C++": {
    file: "a.cpp",
    tool: "g++",
    whole: (lines) =>
      `#include <cstdlib>\n#include <iostream>\nint main() {\n${
        lines.join("\n")
      }\n}`,
    ask: (prompt) =>
      `int n; std::cout << "${prompt}"; std::cin >> n; std::cin.ignore();`,
    draw: "int n = rand() % 51;",
    say: (label, value) => `std::cout << "${label}" << (${value}) << "\\n";`,
    pause: 'std::cout << "Press Enter to close"; std::cin.get();',
    exit: "return 1;",
  },
};

for (const [name, language] of Object.entries(LANGUAGES)) {
  const { file, tool, whole, ask, draw, say, pause, exit } = language;

  /** Grades programs with no flags, and gives each one's total and status. */
  const grade = async (
    cwd: string,
    transcripts: string[],
    programs: Record<string, string[]>,
  ) => {
    for (const [n, text] of transcripts.entries()) {
      writeFiles(cwd, { [`suite/${n}.transcript`]: text });
    }
    for (const [student, lines] of Object.entries(programs)) {
      writeFiles(cwd, { [`class/${student}/${file}`]: whole(lines) });
    }
    const { code, err } = await cli(["grade", "suite", "class"], { cwd });
    assert.equal(code, 0, err);
    return gradebook(cwd, "Total", "Status");
  };
  const faultsOf = (cwd: string, student: string) =>
    readGrades(cwd, `feedback/${student}.txt`).split(/^(?=FAIL|SLIP)/m).slice(
      1,
    );

  systemTest(`${name}: a space, a wrong sum and two endings`, async (cwd) => {
    const right = [ask("Side: "), say("Done. Area ", "n * n")];
    const marks = await grade(
      cwd,
      [0, 1, 2, 3].map((n) => `Side: <<${n}>>\nDone. Area ${n * n}`),
      {
        right,
        spaced: right.with(1, say("Done.  Area ", "n * n")),
        wrong: right.with(1, say("Done. Area ", "n + n")),
        pauses: [...right, pause],
        exits: [...right, exit],
      },
    );
    // Of 4 marks, a slip costs 2%, a small fault 10% and a fault of logic 25%.
    assert.deepEqual(marks, {
      right: "4,marked",
      spaced: "3.92,marked",
      pauses: "3.6,marked",
      exits: "3.6,marked",
      wrong: "3,marked",
    });
    for (const student of ["spaced", "wrong", "pauses", "exits"]) {
      assert.equal(faultsOf(cwd, student).length, 1, student);
    }
    assert.doesNotMatch(readGrades(cwd, "report.html"), /2 students/);
  }, [tool]);

  systemTest(`${name}: a wrong range hides nothing`, async (cwd) => {
    const range = [draw, say("Ticket: ", "n"), say("Twice that is ", "n * 2")];
    const marks = await grade(
      cwd,
      [21, 30, 45, 50].map((n) =>
        `Ticket: {{${n} in 20..50}}\nTwice that is ${n * 2}`
      ),
      {
        range,
        both: range.with(2, say("Twice that is ", "n + 2")),
        colon: range.with(1, say("Ticket ", "n")),
      },
    );
    assert.deepEqual(marks, {
      range: "3,marked",
      colon: "2.94,marked",
      both: "2.25,marked",
    });
    const [dice, total, ...others] = faultsOf(cwd, "both");
    assert.match(dice, /20 to 50[^]*a wrong draw/);
    assert.match(total, /"23" where "42"[^]*n \+ 2[^]*a wrong value/);
    assert.deepEqual(others, []);

    // Each has its own caret: one under the number, and one where the colon belongs.
    const carets = faultsOf(cwd, "colon").map((text) =>
      text.match(/\| ( *)\^/)?.[1].length
    );
    assert.deepEqual(carets, ["Ticket ".length, "Ticket".length]);
  }, [tool]);
}
