// The zip, run as Gradescope runs it. Only root can, so others skip these.

import assert from "node:assert/strict";
import { unzipSync } from "fflate";
import { cli, ROOT, run, systemTest, writeFiles } from "../support.ts";
import { java } from "../programs/outside.ts";

/** Tools that any user may run, unlike those in root's home. */
const PATH = "/usr/bin:/bin";

/** Makes a folder with Deno in it, where `nobody` can reach. */
function toolsIn(folder: string) {
  Deno.chmodSync(folder, 0o755);
  Deno.mkdirSync(`${folder}/tools`);
  const paths = [Deno.execPath(), `${folder}/tools/deno`] as const;
  try {
    Deno.linkSync(...paths);
  } catch {
    Deno.copyFileSync(...paths);
  }
  return `${folder}/tools`;
}

systemTest("the autograder", async (cwd, t) => {
  writeFiles(cwd, {
    "suite/open.transcript": "Threw {{4}}",
    "suite/secret.transcript": "Threw {{6}}",
    "suite/suite.json": '{ "hidden": ["secret"] }',
  });
  assert.equal((await cli(["autograder", "suite"], { cwd })).code, 0);
  const root = `${cwd}/autograder`;
  writeFiles(`${root}/source`, unzipSync(Deno.readFileSync(`${root}.zip`)));
  const env = { PATH, AUTOGRADER: root, AUTOGRADER_TOOLS: toolsIn(cwd) };

  const submit = async (files: Record<string, string>, more = {}) => {
    writeFiles(`${root}/submission`, files);
    const { code, out, err } = await run([
      "bash",
      `${root}/source/run_autograder`,
    ], { env: { ...env, ...more } });
    assert.equal(code, 0, err);
    Deno.removeSync(`${root}/submission`, { recursive: true });
    const json = Deno.readTextFileSync(`${root}/results/results.json`);
    return { ...JSON.parse(json), log: out + err };
  };
  const secret = `${root}/source/suite/secret.transcript`;

  await t.step("marks programs that are not root", async () => {
    const programs: Record<string, string>[] = [
      java('System.out.println("Threw " + (new Random().nextInt(6) + 1));'),
      {
        "a.ts": `const die = Math.ceil(Math.random() * 6);
Deno.writeTextFileSync("/dev/stdout", "Threw " + die);`,
      },
      {
        "a.py": `import os, random
assert os.getuid() != 0 and 0 not in [os.getgid(), *os.getgroups()]
assert not os.access("${secret}", os.R_OK)
assert not os.access("${root}/results/results.json", os.W_OK)
for folder in ".", os.environ["HOME"]: open(folder + "/saved", "x")
print("Threw", random.randint(1, 6))`,
      },
    ];
    for (const files of programs) {
      const { score, log } = await submit(files);
      assert.equal(score, 2, log);
    }
  });

  await t.step("keeps the compiler out of the suite", async () => {
    const { log } = await submit({ "a.c": `#include "${secret}"` });
    assert.match(log, /Permission denied|No such file/);
  });

  await t.step("says why a submission was not marked", async () => {
    assert.match((await submit({ "a.pdf": "" })).output, /no source file/);
    for (
      const [fate, why] of [
        ["exit 2", /not marked: the autograder failed/],
        ["exit 124", /not marked: .* 10 minutes/],
        ["kill -9 $$", /not marked: .* memory/],
      ] as const
    ) {
      // This Deno gets half-way through its results.
      const half = `[ $1 = eval ] && exec "${Deno.execPath()}" "$@"
grep -q "not marked" results/results.json || exit 0
echo '{ "score":' >results/draft.json`;
      writeFiles(cwd, { "broken/deno": `#!/bin/sh\n${half}\n${fate}` });
      Deno.chmodSync(`${cwd}/broken/deno`, 0o755);
      const tools = { AUTOGRADER_TOOLS: `${cwd}/broken` };
      assert.match((await submit({ "a.py": "" }, tools)).output, why);
    }
  });
}, ["root", "bash", "python3", "javac", "gcc"]);

systemTest("--user names its fault", async (cwd) => {
  writeFiles(cwd, { "a.py": "" });
  for (
    const [args, message] of [
      ["--user nobody", /--user needs --program/],
      ["--program a.py --user no-such", /no user called "no-such"/],
      ["--program a.py --user nobody", /Only root|nobody cannot read/],
    ] as const
  ) {
    const words = ["check", "horses", ...args.split(" ")];
    const { code, err } = await cli(words, { cwd, env: { TMPDIR: cwd } });
    assert.equal(code, 2);
    assert.match(err, message);
  }
});

systemTest("setup.sh installs with apt or with dnf", async (cwd) => {
  for (
    const [installer, packages] of [
      [
        "apt-get",
        "default-jdk-headless python3 g++ npm util-linux tar python3-numpy",
      ],
      [
        "dnf",
        "java-17-openjdk-devel python3 gcc-c++ npm util-linux tar python3-numpy",
      ],
    ]
  ) {
    // The image has nothing else, so the script goes no further than this.
    const path = `${cwd}/${installer}`;
    writeFiles(path, { [installer]: '#!/bin/sh\necho "$@"', "source/a": "" });
    Deno.chmodSync(`${path}/${installer}`, 0o755);
    const script = `${ROOT}/lib/marking/gradescope/setup.sh`;
    const env = { PATH: path, AUTOGRADER: path };
    const { out } = await run(["/bin/bash", script], { env });
    assert.ok(out.endsWith(` ${packages}\n`), out);
  }
}, ["bash"]);
