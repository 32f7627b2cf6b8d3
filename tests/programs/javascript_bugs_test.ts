// What leads from a failure to the bug on Node and Deno: a trace and the inspector.

import assert from "node:assert/strict";
import { withLoopHeads } from "../../lib/judge/compare/loop_heads.ts";
import type { Run } from "../../lib/transcript/run.ts";
import { isSyntaxError } from "../../lib/programs/languages/javascript/errors.ts";
import { DEFAULT_LIMITS } from "../../lib/programs/limits.ts";
import { withProgram } from "../../lib/programs/program.ts";
import type { Runner } from "../../lib/programs/runner.ts";
import { ScratchRoot } from "../../lib/programs/scratch_root.ts";
import { readSubmission } from "./outside.ts";
import { systemTest, writeFiles } from "../support.ts";
import { listed, said } from "./scripts.ts";

function test(
  name: string,
  files: Record<string, string>,
  use: (runner: Runner) => Promise<void>,
  debugging = false,
) {
  systemTest(name, async (folder) => {
    const scratch = new ScratchRoot({ sandbox: debugging ? false : undefined });
    writeFiles(folder, files);
    try {
      const limits = { ...DEFAULT_LIMITS, seconds: 20 };
      await withProgram(scratch, readSubmission(folder), limits, use, {
        debugging,
      });
    } finally {
      scratch.close();
    }
  }, ["node"]);
}

function stepsOf({ steps }: Run) {
  return steps!.filter(({ kind, calls }) => kind !== "spin" && calls[0])
    .map((step) =>
      [step.kind, `${step.stretch}+${step.offset}`, ...step.calls, step.text]
        .join(" ").trimEnd()
    );
}

for (const ext of ["mjs", "ts"]) {
  const [main, ask] = [`main.${ext}`, `my parts/ask.${ext}`];
  // Three lines that are gone from what Deno runs.
  const top = ext === "ts" ? "interface A {\n  a: 1;\n}" : "\n\n";

  test(`${main}: a trace names the line of each print, read and aside`, {
    [main]: `${top}
      import { ask } from "./${ask}";
      console.log("é", 1);
      await ask();
      console.error("bad", 1);
      prompt("Again?");
      process.stdout.write("a while (or so)");
      process.exit(0);`,
    [ask]: `${top}
      import readline from "node:readline/promises";
      export async function ask() {
        const io = readline.createInterface({ input: process.stdin, output: process.stdout });
        await io.question("Go? ");
        io.close();
      }`,
  }, async (runner) => {
    const script = { inputs: ["y", "n"], outcomes: [] };
    const traced = await runner.run({ ...script, traced: true });
    assert.deepEqual(stepsOf(traced), [
      `print 0+0 ${main}:5`,
      `print 0+4 ${ask}:7 ${main}:6`,
      `read 0+8 ${ask}:7 ${main}:6`,
      `aside 1+0 ${main}:7 bad 1`,
      `print 1+0 ${main}:8`,
      `read 1+7 ${main}:8`,
      `print 2+0 ${main}:9`,
    ]);
    assert.deepEqual(traced.output, [
      "é 1\nGo? ",
      "Again? ",
      "a while (or so)",
    ]);
    assert.equal(traced.errors, "bad 1\n");
    const plain = await runner.run(script);
    assert.deepEqual([plain.steps, plain.ending], [[], traced.ending]);
  });

  test(`${main}: a trace finds a loop, keeps a crash, and does not guess`, {
    [main]: `${top}
      import fs from "node:fs";
      function spin() {
        for (;;);
      }
      const way = prompt("");
      if (way === "loop") spin();
      if (way === "crash") JSON.parse("{");
      console.log("known");
      await new Promise((done) => fs.write(1, "unknown", done));`,
  }, async (runner) => {
    const traced = (way: string) =>
      runner.run({ inputs: [way], outcomes: [], traced: true });
    const { kind, calls } = (await traced("loop")).steps!.at(-1)!;
    assert.deepEqual([kind, calls], ["spin", [`${main}:6`, `${main}:9`]]);
    const crash = await traced("crash");
    assert.match(said(crash), /SyntaxError/);
    assert.ok(!isSyntaxError(crash.errors));
    const last = (await traced("other")).steps!
      .findLast(({ kind, offset }) => kind === "print" && offset <= 6)!;
    assert.deepEqual(last.calls, []);
  });

  for (const text of ["if (true) {", "let a; let a;"]) {
    test(
      `${main}: ${text} is a syntax error`,
      { [main]: text },
      async (runner) => {
        const { errors } = await runner.run({ inputs: [], outcomes: [] });
        assert.ok(isSyntaxError(errors), errors);
      },
    );
  }

  test(`${main}: the inspector holds it, and sees the scripted die`, {
    [main]: `const die = Math.ceil(Math.random() * 6);
      debugger;
      console.log("Rolled", die);`,
  }, async (runner) => {
    const held = Promise.withResolvers<readonly string[]>();
    const ran = runner.run({ inputs: [], outcomes: listed("3/6") }, {
      print() {},
      read: () => Promise.resolve(undefined),
      hold: held.resolve,
    });
    const [address] = (await held.promise).join().match(/127\.0\.0\.1:\d+/)!;
    const [target] = await (await fetch(`http://${address}/json`)).json();
    const socket = new WebSocket(target.webSocketDebuggerUrl);
    const send = (method: string, params = {}) =>
      socket.send(JSON.stringify({ id: 1, method, params }));
    socket.onopen = () =>
      ["Runtime.enable", "Debugger.enable", "Runtime.runIfWaitingForDebugger"]
        .forEach((method) => send(method));
    let die: unknown;
    socket.onmessage = ({ data }) => {
      const { method, params, result } = JSON.parse(data);
      die ??= result?.result?.value;
      if (die) return socket.close();
      if (method !== "Debugger.paused") return;
      const [{ callFrameId }] = params.callFrames;
      send("Debugger.evaluateOnCallFrame", { callFrameId, expression: "die" });
      send("Debugger.resume");
    };
    await new Promise((closed) => socket.onclose = closed);
    const { output, errors } = await ran;
    assert.deepEqual([die, output, errors], [4, ["Rolled 4\n"], ""]);
  }, true);
}

test("CommonJS on Deno has only its own calls", {
  "main.ts": `interface A {\n  a: 1;\n}
    const { EOL } = require("node:os");
    Deno.stdout.write(new TextEncoder().encode(EOL));
    while (EOL);`,
}, async (runner) => {
  const run = await runner.run({ inputs: [], outcomes: [], traced: true });
  assert.deepEqual(stepsOf(run), ["print 0+0 main.ts:5"]);
  assert.deepEqual(run.steps!.at(-1)!.calls, ["main.ts:6"]);
});

Deno.test("only the head of a loop gets the call", () => {
  for (
    const wanted of [
      "while (@a) do {} while(@b);",
      'for (const s of ["E) a;", /[)]/])# f(); for (s = ";";@ s;);',
      "for (let n = f(g(1));@ n < 2; n++) for (;@true;);",
      "for (const a of g(b))# f(); g(); a.while(1); meanwhile(1);",
      `"while (", 'while (', \`\nwhile (\`, /while (a)'/; while (@a) // while (`,
    ]
  ) {
    const source = wanted.replace(/@(true)?|#/g, "");
    assert.equal(
      withLoopHeads(source, "f()"),
      wanted.replaceAll("@", "f(),").replace("#", "if(f(),false);else "),
    );
  }
});
