// The JavaScript shim: the protocol, and what runs with a plain Node or Deno.

import assert from "node:assert/strict";
import type { Run, Script } from "../../lib/transcript/run.ts";
import { DEFAULT_LIMITS } from "../../lib/programs/limits.ts";
import { withProgram } from "../../lib/programs/program.ts";
import { ScratchRoot } from "../../lib/programs/scratch_root.ts";
import { readSubmission } from "./outside.ts";
import { systemTest, writeFiles } from "../support.ts";
import { dice, listed, said } from "./scripts.ts";

type Runs = (
  files: Record<string, string>,
  script?: Partial<Script>,
) => Promise<Run>;

function test(
  name: string,
  fn: (run: Runs) => Promise<void>,
  tools: string[] = [],
) {
  systemTest(name, async (folder) => {
    const scratch = new ScratchRoot({ sandbox: tools.includes("bwrap") });
    const limits = { ...DEFAULT_LIMITS, seconds: 20 };
    try {
      await fn((files, script) => {
        const own = Deno.makeTempDirSync({ dir: folder });
        writeFiles(own, files);
        return withProgram(
          scratch,
          readSubmission(own),
          limits,
          (runner) => runner.run({ inputs: [], outcomes: [], ...script }),
        );
      });
    } finally {
      scratch.close();
    }
  }, ["node", ...tools]);
}

const READLINE = `import readline from "node:readline/promises";
  const io = readline.createInterface({ input: process.stdin, output: process.stdout });`;

for (const main of ["main.mjs", "main.ts"]) {
  test(`${main}: the generator takes over from the list`, async (run) => {
    const { output, draws } = await run({
      [main]: `import { roll } from "./my parts/die.mjs";
        console.log(process.argv.slice(2).join(), roll(), roll(), roll());
        prompt("");
        console.log(roll(), Math.ceil(Math.random() * 6));`,
      "my parts/die.mjs":
        "\nexport const roll = () => Math.floor(Math.random() * 6) + 1;",
    }, {
      setup: { args: ["-x", "a b"] },
      inputs: [""],
      outcomes: listed("5/6", "0/6"),
      seed: 99_999,
    });
    const [a, b, c] = dice(3, 99_999);
    assert.deepEqual(output, [`-x,a b 6 ${a} ${b}\n`, `1 ${c}\n`]);
    assert.deepEqual(draws.slice(-2).map(({ site }) => site), [
      "my parts/die.mjs:2",
      `${main}:4`,
    ]);
  });

  test(`${main}: a sort by chance is a deal`, async (run) => {
    const { output, draws } = await run({
      [main]: `const cards = [..."abc"];
        console.log(...cards.sort(() => Math.random() - 0.5));
        console.log(...cards.toSorted?.(function (a, b) { return 0.5 - Math.random(); }) ?? "bca", ...cards);
        console.log(...[2, 1].sort((a, b) => a - b + Math.random() / 9), ...[2, 1].sort(() => 0), ...[2, 1].sort());`,
    }, { outcomes: listed("2/3 0/2 0/1 2/3 0/2 0/1") });
    assert.deepEqual(output, ["c a b\nb c a c a b\n1 2 2 1 1 2\n"]);
    assert.deepEqual(draws[1].asked, { low: 0, high: 1, deal: true });
    assert.equal(draws[1].site, `${main}:2`);
    assert.equal(draws.at(-1)!.asked, "fraction");
  });

  test(`${main}: crypto`, async (run) => {
    const { output, draws } = await run({
      [main]: `import { randomBytes, randomInt, webcrypto } from "crypto";
        const [a, b] = (globalThis.crypto ?? webcrypto).getRandomValues(new Uint32Array(2));
        console.log(randomInt(1, 7), randomBytes(1)[0], a % 6, Math.floor(b / 2 ** 32 * 6));`,
    }, { outcomes: listed("4/6 3/6 5/6 77/256") });
    assert.deepEqual(output, ["6 77 4 3\n"]);
    assert.deepEqual(draws[2].asked, { low: 1, high: 6 });
    assert.equal(draws[2].site, `${main}:3`);
  });

  test(`${main}: timers keep their order and take no time`, async (run) => {
    const result = await run({
      [main]: `import { promisify } from "node:util";
        import { setTimeout as sleep } from "node:timers/promises";
        const began = Date.now();
        setTimeout(console.log, 90000, "late"); setTimeout(console.log, 1000, "soon");
        let left = 2;
        const id = setInterval(() => { console.log(left); if (--left === 0) clearInterval(id); }, 20000);
        await promisify(setTimeout)(60000); await sleep(60000);
        console.log(Math.floor((new Date() - began) / 60000));
        setInterval(console.log, 1, "never").unref();`,
    });
    assert.deepEqual([...result.output, said(result)], [
      "soon\n2\n1\nlate\n2\n",
      "finished",
    ]);
  });

  test(`${main}: an answer comes before its time limit`, async (run) => {
    const result = await run({
      [main]: `${READLINE}
        const ticking = setInterval(() => {}, 1000);
        for (const _ of [1, 2]) {
          const limit = setTimeout(console.log, 5000, "too slow");
          console.log(await io.question("? "));
          clearTimeout(limit);
          await new Promise((wake) => setTimeout(wake, 9000));
        }
        clearInterval(ticking);
        process.stdout.clearLine(0);
        process.stdin.unref();`,
    }, { inputs: ["a", "b"] });
    assert.deepEqual([...result.output, said(result)], [
      "? ",
      "a\n? ",
      "b\n",
      "finished",
    ]);
  });

  test(`${main}: a crash, a lack and a chosen status are told apart`, async (run) => {
    for (
      const [text, wanted] of [
        [
          'console.error("Error: bad\\nerror: bad"); process.exit(1);',
          /status 1/,
        ],
        ['throw "bad";', /crashed.*: "?bad/],
        [
          'console.error("Error: a"); await Promise.reject(new RangeError("b"));',
          /:1: RangeError: b/,
        ],
        ["if (true) {", /crashed.*(SyntaxError|parsed)/],
        ['import "./dice.js";', /^crash.*dice\.js/],
        ['import "chalk";', /^unsupported.*the package chalk/],
        ['document.write("a");', /^unsupported.*a web page/],
      ] as const
    ) assert.match(said(await run({ [main]: text })), wanted);
  });
}

test("a simulation's later draws follow the generator in silence", async (run) => {
  const { output } = await run({
    "main.js": `let sum = 0;
      for (let n = 0; n < 1e6; n++) sum += Math.ceil(Math.random() * 6);
      console.log(sum);`,
  }, { simulation: true });
  assert.deepEqual(output, [`${dice(1e6).reduce((a, b) => a + b)}\n`]);
});

const ASKING = `console.log(create({ sigint: true })("Name? ", "nobody"));
  console.log(sync.questionInt("Age? "), sync.keyInYN("Sure?"), sync.keyInSelect(["a", "b"], "Pick?"));`;
const REQUIRES =
  'const create = require("prompt-sync"), sync = require("readline-sync");';
const IMPORTS =
  'import create from "prompt-sync"; import sync, { question } from "readline-sync";';
const INSTALLED = {
  "node_modules/prompt-sync/index.js": 'throw "real";',
  "node_modules/readline-sync/index.js": 'exports.question = 1; throw "real";',
};

test("prompt-sync and readline-sync, installed or not", async (run) => {
  const programs: Record<string, string>[] = [
    { "main.js": REQUIRES + ASKING },
    { "main.js": REQUIRES + ASKING, ...INSTALLED },
    { "main.mjs": IMPORTS + ASKING },
    { "main.mjs": IMPORTS + ASKING, ...INSTALLED },
    { "main.ts": REQUIRES + ASKING },
    { "main.ts": IMPORTS + ASKING, ...INSTALLED },
    {
      "main.ts": IMPORTS.replace('"prompt-sync', '"npm:prompt-sync@4') + ASKING,
    },
  ];
  for (const files of programs) {
    const { output, errors } = await run(files, {
      inputs: ["", "x", "9", "Y", "2"],
    });
    assert.deepEqual(output, [
      "Name? ",
      "nobody\nAge? ",
      "Input valid number, please.\nAge? ",
      "Sure? [y/n]: ",
      "\n[1] a\n[2] b\n[0] CANCEL\n\nPick? [1, 2, 0]: ",
      "9 true 1\n",
    ], `${Object.keys(files)}: ${errors}`);
  }
}, ["bwrap"]);

test("Deno reads the program's own deno.json", async (run) => {
  const { output, errors } = await run({
    "deno.json": `{ // Settings.
      "imports": { "@/": "./parts/", "@std/assert": "jsr:@std/assert@1", },
      "compilerOptions": { "experimentalDecorators": true } }`,
    "main.ts": `import { Die } from "@/die.ts";
      class Game { @((...all: unknown[]) => console.log(all.length)) play() {} }
      Die.roll();`,
    "parts/die.ts":
      "interface A {\n  a: 1;\n}\n\nexport const Die = { roll: () => Math.random() };",
  });
  assert.deepEqual(output, ["3\n"], errors);
});

test("a package that is not installed is a lack", async (run) => {
  for (
    const [file, text, name] of [
      ["main.js", 'require("chalk");', "chalk"],
      ["main.ts", 'import "npm:chalk@5";', "chalk"],
      ["main.ts", 'import "jsr:@std/random";', "@std/random"],
    ]
  ) {
    assert.match(
      said(await run({ [file]: text })),
      new RegExp(`^unsupported.*package ${name}`),
    );
  }
  assert.match(said(await run({ "main.js": 'require("dice.js");' })), /^crash/);
});

test("a program may detach a child and delete its folder", async (run) => {
  const result = await run({
    "main.js": `const { spawn } = require("child_process");
      spawn("/bin/sleep", ["30"], { detached: true, stdio: "inherit" }).unref();
      require("fs").rmSync(process.cwd(), { recursive: true });
      console.log(prompt("?"), Math.ceil(Math.random() * 6));`,
  }, { inputs: ["a"] });
  assert.deepEqual([...result.output, said(result)], [
    "? ",
    `a ${dice(1)}\n`,
    "finished",
  ]);
});

test("Deno does not type while the program waits for a file", async (run) => {
  const { output } = await run({
    "main.ts": `${READLINE}
      for (const _ of [1, 2]) {
        for (let n = 0; n < 20; n++) await Deno.readTextFile("main.ts");
        console.clear();
        console.log(await io.question("? "));
      }
      io.close();`,
  }, { inputs: ["a", "b"] });
  assert.deepEqual(output, ["? ", "a\n? ", "b\n"]);
});

test("files as students hand them in", async (run) => {
  const programs: Record<string, string>[] = [
    { "MAIN.JS": "console.log(4);" },
    { "main.ts": "for await (const n of [4]) console.log(n);" },
    { "main.ts": "if (require.main === module) console.log(4);" },
    {
      "main.ts": 'import four from "four"; console.log(four);',
      "package.json": '{ "dependencies": { "four": "1" } }',
      "node_modules/four/package.json":
        '{ "name": "four", "version": "1.0.0" }',
      "node_modules/four/index.js": "module.exports = 4;",
    },
  ];
  for (const files of programs) {
    const { output, errors } = await run(files);
    assert.deepEqual(output, ["4\n"], errors);
  }
});
