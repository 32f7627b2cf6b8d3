import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { unzipSync } from "fflate";
import { deno, ROOT, run, systemTest, writeFiles } from "../support.ts";

systemTest("the installed command outlives its clone", async (folder) => {
  const clone = `${folder}/clone`;
  cpSync(ROOT, clone, { recursive: true, filter: (p) => !p.endsWith(".git") });
  const env = { DENO_INSTALL_ROOT: `${folder}/root` };
  const installed = await deno(["task", "install"], { cwd: clone, env });
  assert.equal(installed.code, 0, installed.err);
  Deno.removeSync(clone, { recursive: true });

  const loadedDice = (...args: string[]) =>
    run([`${folder}/root/bin/loaded-dice`, ...args], { cwd: folder });
  const played = await loadedDice("play", "calculator21", "--dice", "4 5");
  assert.equal(played.out, "Playing Calculator 21\nYou threw 4 and 5\n");
  assert.match((await loadedDice("check")).out, /\d+ passed, 0 failed/);
  const hinted = await loadedDice("hint", "crag", "--dice", "6 6 1");
  assert.match(hinted.out, /keep 1 6 6/);

  await loadedDice("start", "crag", "mine");
  const tested = await deno(["test"], { cwd: `${folder}/mine` });
  assert.match(tested.out, /Next, write sum in faces.ts/);

  await loadedDice("start", "crag", "java", "--language", "java");
  assert.match(Deno.readTextFileSync(`${folder}/java/Die.java`), /void roll/);

  const built = await loadedDice("autograder", "horses");
  assert.equal(built.code, 0, built.err);
  const zip = unzipSync(Deno.readFileSync(`${folder}/autograder.zip`));
  writeFiles(folder, { "alone/it.js": zip["loaded-dice.js"] });
  const alone = await deno(["run", "-A", "alone/it.js", "check", "samples"], {
    cwd: folder,
  });
  assert.match(alone.out, /\d+ passed, 0 failed/, alone.err);
});
