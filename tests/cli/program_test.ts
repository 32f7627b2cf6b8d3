import assert from "node:assert/strict";
import {
  cli,
  cliCommand,
  readUntil,
  start,
  systemTest,
  writeFiles,
} from "../support.ts";

systemTest("--program finds the entry, or names the flag", async (cwd) => {
  writeFiles(cwd, {
    "t.transcript": "Hi",
    "p/one.py": "from words import hi\nprint(hi)",
    "p/words.py": "hi = 'Hi'",
    "p/two.py": "print('No')",
  });
  const check = (args: string) =>
    cli(["check", "t.transcript", "--program", ...args.split(" ")], { cwd });
  const undecided = await check("p");
  assert.equal(undecided.code, 2);
  assert.match(undecided.err, /one.py or two.py. Choose with --entry/);
  assert.equal((await check("p --entry one")).code, 0);
  assert.equal((await check("p/one.py")).code, 0);
  assert.equal((await check("p --entry two.py")).code, 1);
  assert.match(
    (await check("nothing")).err,
    /Cannot read nothing: no such file/,
  );
  assert.equal([...Deno.readDirSync(`${cwd}/p`)].length, 3);
}, ["python3"]);

systemTest("--watch checks again on save", async (cwd) => {
  writeFiles(cwd, { "t.transcript": "Hi", "a.py": "print('No')" });
  const child = start(
    cliCommand("check", ".", "--program", "a.py", "--watch"),
    { cwd },
  );
  assert.match(await readUntil(child.stdout, "Watching"), /0 passed, 1 failed/);
  writeFiles(cwd, { "a.py": "print('Hi')" });
  await readUntil(child.stdout, "1 passed, 0 failed");
  child.kill("SIGINT");
  await child.stdin.close();
  assert.equal((await child.output()).code, 130);
}, ["python3"]);
