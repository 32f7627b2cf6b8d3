// What goes wrong with the machine must not cost a mark.

import assert from "node:assert/strict";
import { cli, cliCommand, run, systemTest, writeFiles } from "../support.ts";
import { programTest } from "./outside.ts";

const limits = { seconds: 0.2 };

programTest(
  "time spent off the processor does not count",
  ["python3"],
  async (check) => {
    const text = 'import os; os.system("/bin/sleep 0.8"); print("Hi")';
    assert.deepEqual(await check({ "a.py": text }, ["Hi"], { limits }), [
      undefined,
    ]);
  },
);

programTest(
  "a loop is seen in the sandbox, and only twice run to the limit",
  ["python3", "bwrap"],
  async (check) => {
    const text = 'input("Name? ")\nif input("Go? ") == "y":\n  while 1: pass';
    const failures = await check(
      { "a.py": text },
      ["Ay", "By", "Cy", "Dn"].map(([a, b]) => `Name? <<${a}>>\nGo? <<${b}>>`),
      { limits: { seconds: 0.8 } },
    );
    assert.deepEqual(
      failures.map((f) => f && [f.kind, f.cause.includes("earlier runs")]),
      [["limit", false], ["limit", false], ["limit", true], undefined],
    );
  },
);

systemTest("when the total time is up, the rest is left to a person", async (
  cwd,
) => {
  writeFiles(cwd, {
    "suite/1.transcript": "Threw {{4}}\nBye",
    "suite/2.transcript": "Threw {{2}}\nBye",
    "a.py": `import os, random
print("Threw", random.randint(1, 6)); print("B", end="", flush=True)
os.system("/bin/sleep 99")`,
  });
  const args = "check suite --program a.py --total-limit 1 --json out";
  assert.equal((await cli(args.split(" "), { cwd })).code, 1);
  const { tests } = JSON.parse(Deno.readTextFileSync(`${cwd}/out`));
  assert.equal(tests.length, 2);
  for (const { failure } of tests) {
    assert.match(failure.kind, /unsupported|not-lined-up/);
    assert.match(JSON.stringify(failure), /The 1 s for checking/);
  }
}, ["python3"]);

systemTest("a full disk is nobody's zero", async (cwd) => {
  const write = 'open("big", "w").write("x" * 3000000)';
  writeFiles(cwd, {
    "suite/a.transcript": "Hi",
    "class/compiler.c": "char big[3000000] = {1}; int main() {}",
    "class/copy/a.py": 'print("Hi")',
    "class/copy/big.txt": "x".repeat(3000000),
    "class/crash.py": `${write}\nprint("Hi")`,
    "class/quiet.py": `try: ${write}; print("Hi")\nexcept OSError: pass`,
    "class/small.py": 'print("Hi")',
    "disk/.keep": "",
  });
  const { code, out, err } = await run([
    ...["bwrap", "--dev-bind", "/", "/", "--size", "2000000"],
    ...["--tmpfs", `${cwd}/disk`, "--setenv", "TMPDIR", `${cwd}/disk`],
    ...cliCommand("grade", "suite", "class", "--jobs", "1"),
  ], { cwd });
  assert.equal(code, 2);
  assert.equal(err.match(/The disk is full/g)?.length, 4, err);
  assert.match(out, /small .* marked/);
}, ["bwrap", "python3", "gcc"]);

systemTest("a forbidden sandbox says how to allow it", async (cwd) => {
  const refuse = "echo bwrap: setting up uid map: Permission denied >&2; false";
  writeFiles(cwd, { "bwrap": `#!/bin/sh\n${refuse}`, "a.py": "" });
  Deno.chmodSync(`${cwd}/bwrap`, 0o755);
  const args = ["check", "horses", "--program", "a.py", "--sandbox"];
  const { code, err } = await cli(args, { cwd, env: { PATH: cwd } });
  assert.equal(code, 2);
  assert.match(err, /Permission denied\n.*AppArmor[^]*apparmor_parser/);
});

systemTest("Deno stands in for a Node that is too old", async (cwd) => {
  writeFiles(cwd, {
    "node": "#!/bin/sh\necho 12.22.9; echo $0",
    "a.transcript": "{{4}}",
    // Only CommonJS lets a variable go undeclared.
    "a.js": "die = Math.ceil(Math.random() * 6); console.log(die ?? 0)",
  });
  Deno.chmodSync(`${cwd}/node`, 0o755);
  const args = ["check", "a.transcript", "--program", "a.js"];
  const { code, out } = await cli(args, { cwd, env: { PATH: cwd } });
  assert.equal(code, 0, out);
});
