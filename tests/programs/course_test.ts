// The course's small Java programs do what its chapters say.

import assert from "node:assert/strict";
import { ROOT, run, systemTest, writeFiles } from "../support.ts";
import { checkAsReleased } from "../verdicts.ts";

const COURSE = `${ROOT}/tests/fixtures/course`;

systemTest("the dice shop passes its transcript", async () => {
  const { code, out } = await checkAsReleased(
    COURSE,
    "shop.transcript",
    "DiceShop.java",
  );
  assert.equal(code, 0, out);
}, ["javac"]);

systemTest("a second Scanner loses input that is piped in", async (cwd) => {
  writeFiles(cwd, {
    "DiceShop.java": Deno.readTextFileSync(`${COURSE}/DiceShop.java`)
      .replace("answer = keyboard", "answer = new Scanner(System.in)"),
  });
  const input = "3\nwood\nyes\n";
  const { err } = await run(["java", "DiceShop.java"], { cwd, input });
  assert.match(err, /NoSuchElementException: No line found/);
}, ["javac"]);

systemTest("the course's test of Input passes", async (cwd) => {
  const plain = `${ROOT}/tests/fixtures/solutions/games-menu/plain`;
  const sources = [`${COURSE}/InputTest.java`, `${plain}/Input.java`];
  await run(["javac", "-d", cwd, ...sources]);
  const { out } = await run(["java", "-cp", cwd, "InputTest"]);
  assert.match(out, /^(ok .*\n){5}$/);
}, ["javac"]);
