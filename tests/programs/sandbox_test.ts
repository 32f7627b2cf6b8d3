// What the shortest commands keep a program from doing.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { DEFAULT_LIMITS, MAX_PROCESSES } from "../../lib/programs/limits.ts";
import { withProgram } from "../../lib/programs/program.ts";
import { ScratchRoot } from "../../lib/programs/scratch_root.ts";
import { gradebook } from "../marking/class.ts";
import {
  cli,
  cliCommand,
  MAIN,
  ROOT,
  run,
  start,
  systemTest,
  writeFiles,
} from "../support.ts";
import { java, programTest, readSubmission } from "./outside.ts";

const deleting = (path: string) =>
  `import os\ntry: os.remove("${path}")\nexcept OSError: pass\nprint("Hi")`;

systemTest("no command lets a program touch the user's files", async (cwd) => {
  writeFiles(cwd, {
    "suite/a.transcript": "Hi",
    "class/a.py": deleting(`${cwd}/precious`),
    "precious": "",
  });
  for (
    const words of [
      "grade suite class",
      "check suite --program class/a.py",
      "replay suite/a.transcript --program class/a.py",
      "record class/a.py b.transcript",
      "strengthen suite class/a.py --dry-run",
    ]
  ) {
    const { code, err } = await cli(words.split(" "), { cwd });
    assert.deepEqual([code, existsSync(`${cwd}/precious`)], [0, true], err);
  }
  await cli(["grade", "suite", "class", "--no-sandbox"], { cwd });
  assert.ok(!existsSync(`${cwd}/precious`));
}, ["bwrap", "python3"]);

systemTest("with no sandbox, only one's own programs run", async (cwd) => {
  writeFiles(cwd, {
    "suite/a.transcript": "Hi",
    "class/a.ts": `Deno.writeTextFileSync("${cwd}/ran", ""); console.log("Hi")`,
  });
  const without = (words: string) =>
    run([Deno.execPath(), "run", "-q", "-A", MAIN, ...words.split(" ")], {
      cwd,
      env: { PATH: cwd },
    });
  for (
    const words of [
      "grade suite class",
      "strengthen suite class/a.ts --dry-run",
      "check suite --program class --sandbox",
    ]
  ) {
    const { code, err } = await without(words);
    assert.equal(code, 2);
    assert.match(err, /nothing was run.\n.*install bubblewrap\n.*--no-sandbox/);
    assert.ok(!existsSync(`${cwd}/ran`) && !existsSync(`${cwd}/grades`));
  }
  for (
    const words of [
      "grade suite class --no-sandbox",
      "check suite --program class",
    ]
  ) {
    assert.equal((await without(words)).code, 0);
    Deno.removeSync(`${cwd}/ran`);
  }
  // They get as far as wanting their compilers.
  const ours = `${ROOT}/tests/fixtures/solutions/games-menu`;
  assert.match((await without(`grade suite ${ours}`)).err, /tidy: .*javac/);
  const both = await without("grade suite class --sandbox --no-sandbox");
  assert.match(both.err, /not both/);
});

/** It stops by itself at 600, in case there is no cap. */
const CROWD = `import os, time
started = 0
try:
    while started < 600:
        if os.fork() == 0: os.execv("/bin/sleep", ["sleep", "20"])
        started += 1
except OSError: pass
print("Capped" if 400 < started < 512 else started)`;

for (const as of ["", "nobody"]) {
  systemTest(`each sandbox has its own cap on processes ${as}`, async (cwd) => {
    writeFiles(cwd, {
      "suite/a.transcript": "Capped",
      "class/a.py": CROWD,
      "class/b.py": CROWD,
    });
    let command = cliCommand("grade", "suite", "class", "--jobs", "2");
    if (as) {
      // That user may not be able to read the clone, or Deno's cache.
      await run([Deno.execPath(), "bundle", "-o", `${cwd}/main.js`, MAIN]);
      Deno.chmodSync(cwd, 0o777);
      command = [
        ...["setpriv", "--reuid", as, "--regid", "nogroup", "--clear-groups"],
        ...command.map((word) => word === MAIN ? "main.js" : word),
      ];
    }
    const env = { PATH: "/usr/bin:/bin", HOME: cwd, DENO_DIR: `${cwd}/deno` };
    const { err } = await run(command, { cwd, env });
    assert.deepEqual(gradebook(cwd, "Total"), { a: "1", b: "1" }, err);
  }, ["bwrap", "python3", ...as ? ["root"] : []]);
}

programTest("a program that meets the cap is told so", [
  "bwrap",
  "javac",
], async (check) => {
  const [failure] = await check(
    java(`for (int n = 0; n < 600; n++) { Thread t = new Thread(() -> {
      while (true) java.util.concurrent.locks.LockSupport.park(); });
      t.setDaemon(true); t.start(); }`),
    ["Started"],
  );
  assert.match(failure!.cause, /too many processes or threads: .* 512/);
});

programTest("what a right program may use is in the sandbox", [
  "bwrap",
  "python3",
], async (check) => {
  const text =
    `import getpass, multiprocessing, os, socket, subprocess, tempfile
getpass.getuser(), socket.gethostbyname("localhost"), multiprocessing.Lock()
tempfile.TemporaryFile(), open("saved", "w"), os.chmod("a.py", 0o600)
subprocess.run(["clear"], check=True)
print("Hi", file=open("/dev/stdout", "w"))`;
  assert.deepEqual(await check({ "a.py": text }, ["Hi", "Hi"]), [
    undefined,
    undefined,
  ]);
});

systemTest(
  "a virtual environment's packages are in the sandbox",
  async (cwd) => {
    await run(["python3", "-m", "venv", "--copies", "--without-pip", "env"], {
      cwd,
    });
    const [version] = Deno.readDirSync(`${cwd}/env/lib`);
    const packages = `env/lib/${version.name}/site-packages`;
    writeFiles(cwd, {
      [`${packages}/plain.py`]: "",
      [`${packages}/course.pth`]: `${cwd}/course`,
      "course/editable.py": "",
      "cache/linked/__init__.py": "",
      "class/a.py": 'import editable, linked, plain, decimal\nprint("Hi")',
      "suite/a.transcript": "Hi",
    });
    Deno.symlinkSync(`${cwd}/cache/linked`, `${cwd}/${packages}/linked`);
    const env = { PATH: `${cwd}/env/bin:${Deno.env.get("PATH")}` };
    for (const flag of ["--sandbox", "--no-sandbox"]) {
      await cli(["grade", "suite", "class", flag], { cwd, env });
      assert.deepEqual(gradebook(cwd, "Total", "Remark"), { a: "1," });
    }

    // A package that the sandbox must keep from a program costs no mark.
    writeFiles(cwd, { "course/a.transcript": "Hi" });
    await cli(["grade", "course", "class"], { cwd, env });
    assert.match(
      gradebook(cwd, "Total", "Status", "Remark").a,
      /^,error,.*editable.py, which the sandbox cannot show/,
    );
  },
  ["python3", "bwrap"],
);

systemTest(
  "a program that needs a file outside is left to a person",
  async (cwd) => {
    const reading = (path: string) =>
      `try: print(open("${path}").read())\nexcept OSError: print("No file")`;
    writeFiles(cwd, {
      "suite/a.transcript": "Words: 2",
      "course/words.txt": "Words: 2",
      "class/shared.py": reading(`${cwd}/course/words.txt`),
      "class/laptop.py": reading("/Users/me/Desktop/words.txt").replace(
        "No file",
        "Words: 0",
      ),
    });
    await cli(["grade", "suite", "class"], { cwd });
    const { shared, laptop } = gradebook(cwd, "Status", "Remark");
    assert.match(
      shared,
      /^check by hand,.*words.txt, from outside its sandbox/,
    );
    assert.match(laptop, /^marked/);
  },
  ["python3", "bwrap"],
);

for (const signal of ["SIGINT", "SIGKILL"] as const) {
  systemTest(`nothing in a sandbox outlives ${signal}`, async (cwd) => {
    const seconds = `30.${crypto.getRandomValues(new Uint32Array(1))}`;
    writeFiles(cwd, {
      "a.transcript": "Hi",
      "a.py": `import os\nos.system("env -i setsid /bin/sleep ${seconds}")`,
    });
    const until = async (isRunning: boolean) => {
      const look = () => run(["pgrep", "-f", `^/bin/sleep ${seconds}`]);
      for (let tries = 0; Boolean((await look()).out) !== isRunning; tries++) {
        assert.ok(tries < 400);
        await new Promise((wake) => setTimeout(wake, 25));
      }
    };
    const command = cliCommand("check", ".", "--program", "a.py");
    const child = start(command, { cwd, env: { TMPDIR: cwd } });
    await until(true);
    child.kill(signal);
    await child.stdin.close();
    await child.output();
    await until(false);
  }, ["python3", "bwrap", "pgrep"]);
}

systemTest("the harness's own runs never use up the cap", async (cwd) => {
  writeFiles(cwd, {
    ...java("new Scanner(System.in).nextLine();"),
    "a.py": "input()",
    "a.c": "#include <stdio.h>\nint main() { getchar(); }",
  });
  const scratch = new ScratchRoot({ sandbox: true });
  try {
    for (const file of ["Main.java", "a.py", "a.c"]) {
      const program = readSubmission(`${cwd}/${file}`);
      await withProgram(scratch, program, DEFAULT_LIMITS, async (runner) => {
        for (let n = 0; n < MAX_PROCESSES + 20; n++) {
          const { ending } = await runner.run({ inputs: [], outcomes: [] });
          assert.deepEqual(ending, { kind: "reading" }, `${file}, run ${n}`);
        }
      });
    }
  } finally {
    scratch.close();
  }
}, ["bwrap", "javac", "python3", "gcc"]);

systemTest(
  "a module on the marker's PYTHONPATH is nobody's zero",
  async (cwd) => {
    writeFiles(cwd, {
      "suite/a.transcript": "Hi",
      "shared/course.py": "",
      "class/right.py": 'import course\nprint("Hi")',
      "class/misspelt.py": 'import coarse\nprint("Hi")',
    });
    const env = { PYTHONPATH: `${cwd}/shared` };
    await cli(["grade", "suite", "class"], { cwd, env });
    const { right, misspelt } = gradebook(cwd, "Status", "Remark");
    assert.match(right, /^check by hand,.*module course, from PYTHONPATH/);
    assert.match(misspelt, /^marked/);
  },
  ["python3"],
);
