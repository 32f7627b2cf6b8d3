// Other people's machines, as far as Linux can play their part.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import config from "../deno.json" with { type: "json" };
import { filesIn } from "../lib/programs/files.ts";
import { java } from "./programs/outside.ts";
import { deno, MAIN, ROOT, run, systemTest, writeFiles } from "./support.ts";

const DIE = {
  "die.transcript": "Go? <<é>>\né {{4}}",
  "py/a.py":
    'import os, random\nos.system("cls")\nprint(input("Go? "), random.randint(1, 6))',
  "java/Main.java": java(`System.out.print("Go? ");
String word = new Scanner(System.in).next();
System.out.printf("%s %d%n", word, new Random().nextInt(6) + 1);`)["Main.java"],
};

systemTest("core.autocrlf leaves a clone as it is", async (cwd) => {
  cpSync(join(ROOT, ".gitattributes"), join(cwd, ".gitattributes"));
  writeFiles(cwd, { "a.sh": "a\n" });
  const script = `git init -q && git add . && rm a.sh &&
git -c core.autocrlf=true checkout -q a.sh && cat a.sh`;
  assert.equal((await run(["sh", "-c", script], { cwd })).out, "a\n");
}, ["git"]);

systemTest("a copy with CRLF in every file still works", async (cwd) => {
  for (const path of filesIn(ROOT)) {
    if (/^(docs|tests)\//.test(path)) continue;
    const text = Deno.readTextFileSync(join(ROOT, path));
    writeFiles(`${cwd}/copy`, { [path]: text.replace(/\r?\n/g, "\r\n") });
  }
  writeFiles(cwd, {
    ...DIE,
    "js/a.js": 'console.log(prompt("Go?"), Math.ceil(Math.random() * 6))',
    "c/a.c": `#include <stdio.h>\n#include <stdlib.h>
int main() { char s[9]; printf("Go? "); scanf("%8s", s); printf("%s %d", s, rand() % 6 + 1); }`,
  });
  for (
    const words of [
      "check",
      "play calculator21",
      "autograder horses",
      "start crag crlf",
      ...["py", "java", "js", "c"].map((p) =>
        `check die.transcript --program ${p}`
      ),
    ]
  ) {
    const args = ["run", "-q", "-A", "copy/main.ts", ...words.split(" ")];
    const { code, out, err } = await deno(args, { cwd });
    assert.equal(code, 0, `${words}: ${out}${err}`);
  }
  await deno(["run", "-A", `${ROOT}/main.ts`, "start", "crag", "lf"], { cwd });
  for (const file of ["crag.ts", "crag_test.ts", "harness.ts"]) {
    const read = (from: string) => Deno.readTextFileSync(join(cwd, from, file));
    assert.equal(read("crlf"), read("lf"));
  }
  const zip = unzipSync(Deno.readFileSync(`${cwd}/autograder.zip`));
  for (const name of ["setup.sh", "run_autograder"]) {
    assert.match(strFromU8(zip[name]), /^#![^\r]*$/);
  }
}, ["python3", "javac", "node", "gcc"]);

/** Runs a module in a Deno that has been told something else about itself. */
function pretending(cwd: string, facts: object, ...args: string[]) {
  writeFiles(cwd, {
    "pretend.js": `for (const [key, value] of Object.entries(${
      JSON.stringify(facts)
    })) Object.defineProperty(Deno, key, { value: { ...Deno[key], ...value } });`,
  });
  return deno(["run", "-q", "-A", "--preload", "./pretend.js", ...args], {
    cwd,
  });
}

systemTest("an old Deno gets one sentence", async (cwd) => {
  const versions = { "1.46.3": 2, "2.7.14": 2, "2.8.2": 2, "2.8.3": 0 };
  const later = { "2.10.0": 0, "3.0.0-rc.1+abc": 0 };
  for (const [deno, status] of Object.entries({ ...versions, ...later })) {
    const { code, err } = await pretending(
      ...[cwd, { version: { deno } }, join(ROOT, "lib/cli/old_deno.ts")],
    );
    assert.equal(code, status, deno);
    assert.match(err, status ? /^Loaded Dice needs Deno 2.8.3.*\n$/ : /^$/);
  }
});

systemTest("every task asks Deno's age before any text import", async () => {
  const entries = Object.values(config.tasks).map((task) =>
    task.match(/\S+\.ts/)![0]
  );
  for (const entry of new Set(entries)) {
    const { out } = await deno(["info", "--json", entry], { cwd: ROOT });
    const { roots, modules } = JSON.parse(out);
    const loaded = new Set<string>(roots);
    for (const url of loaded) {
      const { dependencies = [] } = modules.find((
        { specifier }: { specifier: string },
      ) => specifier === url) ?? {};
      for (const { code, isDynamic, assertionType } of dependencies) {
        assert.notEqual(assertionType, "text", url);
        if (code && !isDynamic) loaded.add(code.specifier);
      }
    }
    assert.match([...loaded].slice(0, 2).join(), /old_deno/, entry);
  }
});

for (const [os, tools] of [["darwin", ["ps"]], ["windows", []]] as const) {
  systemTest(`the harness's way for ${os}`, async (cwd) => {
    const check = (words: string) =>
      pretending(cwd, { build: { os } }, MAIN, "check", ...words.split(" "));
    writeFiles(cwd, {
      ...DIE,
      "loop.py": "while True: pass",
      "crash.py": "\n1 / 0",
      "nap.py": 'import os; os.system("/bin/sleep 1.5"); print("Hi")',
      "hi.transcript": "Hi",
    });
    assert.equal((await check("die.transcript --program py")).code, 0);
    assert.match(
      (await check("hi.transcript --program crash.py")).out,
      /crash.py:2: ZeroDivisionError/,
    );
    const hurried = async (name: string) =>
      (await check(`hi.transcript --time-limit 0.8 --program ${name}`)).out;
    assert.match(await hurried("loop.py"), /after 0.8 s.*\sloop/s);
    // Windows cannot tell waiting from working.
    if (os === "darwin") assert.match(await hurried("nap.py"), /^ok/);
    for (const flag of ["--sandbox", "--user nobody"]) {
      const { code, err } = await check(`hi.transcript --program py ${flag}`);
      assert.equal(code, 2);
      assert.match(err, /^--\w+ needs Linux, where/);
    }
  }, ["python3", ...tools]);
}
