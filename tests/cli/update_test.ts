import assert from "node:assert/strict";
import { cli, systemTest, writeFiles } from "../support.ts";

const model = (last: string) =>
  `import random\nprint("Rolled", random.randint(1, 6))\nif input("More? ") == "y": ${last}\n`;
const FILES = {
  "s/1.transcript": "\ufeffThrew {{4}}\r\nMore? <<n>>\r\n",
  "s/2.transcript": "Threw {{2}}\nMore? <<y>>\nNo\n",
};

systemTest("--update rewrites every transcript, or none", async (cwd) => {
  const update = (path: string) =>
    cli(["check", path, "--program", "m.py", "--update"], { cwd });
  const first = () => Deno.readTextFileSync(`${cwd}/s/1.transcript`);

  writeFiles(cwd, { ...FILES, "m.py": model("1 / 0") });
  const refused = await update("s");
  assert.equal(refused.code, 1);
  assert.match(refused.out, /REFUSED s\/2.transcript:2\n.*ZeroDivisionError/);
  assert.equal(first(), FILES["s/1.transcript"]);

  writeFiles(cwd, { "m.py": model('print("No")') });
  const { code, out } = await update("s");
  assert.equal(code, 0);
  assert.match(out, /- +1 \| Threw \{\{4\}\}\n\+ +\| Rolled[^]*2 updated/);
  assert.equal(first(), "\ufeffRolled {{4}}\r\nMore? <<n>>\r\n");

  assert.match((await update("horses")).err, /is a bundled suite/);
}, ["python3"]);
