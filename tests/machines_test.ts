// Other people's machines, as far as Linux can play their part.

import assert from "node:assert/strict";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import config from "../deno.json" with { type: "json" };
import { studentsIn } from "../lib/marking/download.ts";
import { filesIn } from "../lib/programs/files.ts";
import { java } from "./programs/outside.ts";
import {
  cli,
  deno,
  MAIN,
  ROOT,
  run,
  systemTest,
  writeFiles,
} from "./support.ts";

const DIE = {
  "die.transcript": "Go? <<é>>\né {{4}}",
  "py/a.py":
    'import os, random\nos.system("cls")\nprint(input("Go? "), random.randint(1, 6))',
  "java/Main.java": java(`System.out.print("Go? ");
String word = new Scanner(System.in).next();
System.out.printf("%s %d%n", word, new Random().nextInt(6) + 1);`)["Main.java"],
};

/** The files that the commands are made of. */
const product = () =>
  [...filesIn(ROOT), ".gitattributes"]
    .filter((path) => !/^(docs|tests)\//.test(path))
    .map((path) => [path, Deno.readTextFileSync(join(ROOT, path))]);

function treeIn(folder: string) {
  return Object.fromEntries(
    filesIn(folder).map((
      path,
    ) => [path, Deno.readTextFileSync(join(folder, path))]),
  );
}

function assertScriptsRun(zipFile: string) {
  const zip = unzipSync(Deno.readFileSync(zipFile));
  for (const name of ["setup.sh", "run_autograder"]) {
    assert.match(strFromU8(zip[name]), /^#![^\r]*$/);
  }
}

systemTest("a clone made with core.autocrlf=true works", async (cwd) => {
  writeFiles(`${cwd}/origin`, Object.fromEntries(product()));
  const script = `cd origin && git init -q && git add . &&
git -c user.name=a -c user.email=a@example.com commit -qm a &&
git clone -q -c core.autocrlf=true . ../clone`;
  assert.equal((await run(["sh", "-c", script], { cwd })).code, 0);
  assert.deepEqual(treeIn(`${cwd}/clone`), treeIn(`${cwd}/origin`));
  for (const words of ["start crag mine", "autograder horses"]) {
    const { code, err } = await deno(
      ["task", "--config", "clone/deno.json", ...words.split(" ")],
      { cwd },
    );
    assert.equal(code, 0, err);
  }
  const { out } = await deno(["test"], { cwd: `${cwd}/mine` });
  assert.match(out, /FAILED \| \d+ passed.* \| [1-9]\d* failed/);
  assertScriptsRun(`${cwd}/autograder.zip`);
}, ["git"]);

systemTest("a copy with CRLF in every file still works", async (cwd) => {
  for (const [path, text] of product()) {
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
  assertScriptsRun(`${cwd}/autograder.zip`);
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

// .ci/run installs Deno 2.7.14 under this name.
systemTest(
  "a real old Deno gets one sentence from every command",
  async (cwd) => {
    for (const [task, line] of Object.entries(config.tasks)) {
      if (!line.includes(" main.ts ")) continue;
      const { code, out, err } = await run(
        ["old-deno", "task", "-q", "--config", join(ROOT, "deno.json"), task],
        { cwd },
      );
      assert.deepEqual([code, out, err], [
        2,
        "",
        'Loaded Dice needs Deno 2.8.3 or later, and this is 2.7.14: run "deno upgrade".\n',
      ], task);
    }
  },
  ["old-deno"],
);

systemTest("Deno's age is compared part by part", async (cwd) => {
  const versions = { "1.46.3": 2, "2.7.14": 2, "2.8.2": 2, "2.8.3": 0 };
  const later = { "2.10.0": 0, "3.0.0-rc.1+abc": 0 };
  for (const [deno, status] of Object.entries({ ...versions, ...later })) {
    const { code, err } = await pretending(
      ...[cwd, { version: { deno } }, join(ROOT, "main.ts"), "--help"],
    );
    assert.equal(code, status, deno);
    assert.match(err, status ? /^Loaded Dice needs Deno 2.8.3.*\n$/ : /^$/);
  }
});

systemTest("a launcher on the PATH leads to the real tool", async (cwd) => {
  const check = async (program: string, tools: Record<string, string>) => {
    const bin = Deno.makeTempDirSync({ dir: cwd });
    for (const [name, text] of Object.entries(tools)) {
      Deno.writeTextFileSync(`${bin}/${name}`, `#!/bin/sh\n${text}`);
      Deno.chmodSync(`${bin}/${name}`, 0o755);
    }
    const env = { PATH: `${bin}:${Deno.env.get("PATH")}` };
    const words = ["check", "die.transcript", "--program", program];
    const { out, err } = await cli(words, { cwd, env });
    return out + err;
  };
  writeFiles(cwd, DIE);
  const real = (tool: string) => `PATH=\${PATH#*:} exec ${tool} "$@"`;
  const offer = 'echo "Install it first." >&2; exit 1';
  assert.match(await check("java", { javac: real("javac") }), /^ok/);
  assert.match(
    await check("py", { python3: offer, python: real("python3") }),
    /^ok/,
  );
  assert.match(
    await check("java", { javac: offer }),
    /^A Java program needs a JDK.*Install it first.\n$/,
  );
  assert.match(
    await check("py", { python3: offer, python: offer }),
    /^A Python program needs Python 3.*Install it first.\n$/,
  );
}, ["javac", "python3"]);

systemTest("Python has the packages of the user's environment", async (cwd) => {
  await run(["python3", "-m", "venv", "--without-pip", "env"], { cwd });
  const [version] = Deno.readDirSync(`${cwd}/env/lib`);
  writeFiles(cwd, {
    [`env/lib/${version.name}/site-packages/art.py`]: 'WORD = "Hi"',
    "a.py": "import art\nprint(art.WORD)",
    "hi.transcript": "Hi",
  });
  const env = { PATH: `${cwd}/env/bin:${Deno.env.get("PATH")}` };
  for (const flags of [[], ["--sandbox"]]) {
    const words = ["check", "hi.transcript", "--program", "a.py", ...flags];
    const { code, out, err } = await cli(words, { cwd, env });
    assert.equal(code, 0, out + err);
  }
}, ["python3", "bwrap"]);

systemTest(
  "names that differ only in case get files that do not",
  async (cwd) => {
    writeFiles(cwd, {
      "Jo Li_11_assignsubmission_file_/a.py": "",
      "jo li_12_assignsubmission_file_/a.py": "",
    });
    const names = (await studentsIn(cwd)).map(({ name }) => name);
    assert.deepEqual(names, ["Jo Li (11)", "jo li (12)"]);
  },
);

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
      assert.match(err, /(--user|sandbox) needs Linux, /);
    }
  }, ["python3", ...tools]);
}
