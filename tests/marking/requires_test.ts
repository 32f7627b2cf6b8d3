// The classes and methods that a handout names.

import assert from "node:assert/strict";
import { missingOf } from "../../lib/marking/requires.ts";
import { parseSettings } from "../../lib/marking/settings.ts";
import { cli, ROOT, systemTest, writeFiles } from "../support.ts";
import { gradebook, readGrades, RIGHT, suiteWith } from "./class.ts";

Deno.test("what is missing is told once, with what may have been meant", () => {
  const declared = ["Dice", "Card", "Card.getscore", "Card.add", "Card.isOpen"];
  const sources = [{ path: "src/Cup.java", text: "" }];
  const requires =
    `Die Die.roll Cup Card.getScore Card.add Dice.add *.add *.show
    Card.open|Card.isOpen`.split(/\s+/);
  assert.deepEqual(missingOf(requires, declared, sources), [
    "Die (it has Dice)",
    "Cup (src/Cup.java is not in use)",
    "Card.getScore() (it has Card.getscore())",
    "Dice.add()",
    "show()",
  ]);
});

Deno.test("a requirement may be written as a call, but has no arguments", () => {
  const read = (text: string) =>
    parseSettings(JSON.stringify({ requires: [text] }), "suite.json").requires;
  assert.deepEqual(read(" Die.roll( ) "), ["Die.roll"]);
  assert.throws(() => read("Die.roll(int)"), /requires.*like "Die"/s);
});

systemTest(
  "compiled classes are checked, and no mark is taken",
  async (cwd) => {
    const main = (die: string, rest: string) =>
      `package games; public class Main { public static void main(String[] a) {
      System.out.println("Threw " + ${die} + "\\nBye"); } ${rest} }`;
    const roll = "1 + new java.util.Random().nextInt(6)";
    writeFiles(cwd, {
      ...suiteWith({
        byHand: [{ name: "Design", marks: 5 }],
        tasks: [{
          name: "A",
          marks: 9,
          transcripts: ["."],
          requires: ["Die.roll", "Die.toString"],
        }],
      }),
      "class/comment/Main.java": main(
        `(${roll})`,
        "/* class Die { int roll() } */",
      ),
      "class/inherits/Main.java": main(
        "new Die().roll()",
        `static class Toy { int roll() { return ${roll}; } } static class Die extends Toy {}`,
      ),
      "class/python/p.py": RIGHT,
    });
    await cli(["grade", "suite", "class"], { cwd });
    assert.deepEqual(gradebook(cwd, "Total", "Status", "Missing names"), {
      comment: "9,marked,Die",
      inherits: "9,marked,Die.toString()",
      python: "9,marked,not checked",
    });
    assert.match(readGrades(cwd, "feedback/comment.txt"), /lacks them: Die\./);
    assert.match(readGrades(cwd, "report.html"), /<td>Die<\/td><td>1: /);
    const review = await cli(["review"], { cwd, input: "q\n" });
    assert.match(review.out, /comment lacks Die\.\ncomment, Design/);
    const check = await cli(["check", "suite", "--program", "class/comment"], {
      cwd,
    });
    assert.deepEqual([check.code, /lacks them: Die\./.test(check.out)], [
      0,
      true,
    ]);
  },
  ["javac", "python3"],
);

systemTest("the bundled suites ask for what the handouts name", async () => {
  const lacked = async (suite: string, style: string) => {
    const program = `${ROOT}/tests/fixtures/solutions/${style}`;
    const { out } = await cli(["check", suite, "--program", program]);
    return out.match(/lacks them: (.*)/)?.[1] ?? "";
  };
  assert.equal(await lacked("horses", "horses/plain"), "");
  assert.match(
    await lacked("horses", "horses/simple"),
    /^SelectableDice, IntegerPair, HorsesPlayer,/,
  );
  assert.equal(
    await lacked("games-menu/crag/01-sample", "menu-only/returns"),
    "CragGame, Die.",
  );
}, ["javac"]);
