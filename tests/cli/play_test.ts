import assert from "node:assert/strict";
import { BUNDLED } from "../../transcripts/index.ts";
import {
  cli,
  cliCommand,
  deno,
  readUntil,
  ROOT,
  start,
  systemTest,
} from "../support.ts";

systemTest("on a pipe, play reads exactly like the sample runs", async () => {
  for (const name of ["elimination", "calculator21", "crag", "horses-2"]) {
    const run = BUNDLED[`samples/${name}.transcript`]
      .replace(/^---\n[^]*?\n---\n|^{{#.*\n/gm, "");
    const all = (pattern: RegExp) =>
      [...run.matchAll(pattern)].map((m) => m[1]);
    const args = name === "horses-2"
      ? ["horses"]
      : [name, "--dice", all(/{{(\d+)/g).join(" ")];
    const input = all(/<<(.*)>>/g).join("\r\n") + "\r\n";
    assert.deepEqual(await cli(["play", ...args], { input }), {
      code: 0,
      out: run.replace(/{{(\d+).*?}}|<<(.*)>>/g, "$1$2"),
      err: "",
    });
  }
});

systemTest("a seed repeats a game, and another changes it", async () => {
  const [a, b, c] = await Promise.all(
    ["-5", "-5", "6"].map((seed) => cli(["play", "yacht", "--seed", seed])),
  );
  assert.equal(a.out, b.out);
  assert.notEqual(a.out, c.out);
});

systemTest("typed escape codes are echoed as text", async () => {
  const { out } = await cli(["play"], { input: "\x1b[2J\n" });
  assert.match(out, /game: ⟨esc⟩\[2J\nThat is not on the menu/);
});

systemTest("bad usage gets status 2 and one helpful line", async (cwd) => {
  Deno.writeTextFileSync(`${cwd}/essay.txt`, "precious");
  for (
    const [args, message] of [
      ["paly", /Did you mean play\?/],
      ["play yatch", /Did you mean yacht\?/],
      ["play chess", /Choose from menu, elimination/],
      ["play --sed 1", /Did you mean --seed\?/],
      ["play --seed", /needs a value/],
      ["play --seed 1 --seed 2", /twice/],
      ["play --plain=1", /takes no value/],
      ["play --seed x", /whole number/],
      ["play crag yacht", /too many/],
      ["play horses --seed 1", /good-luck number/],
      ["play crag --dice 4,x", /whole numbers/],
      ["play crag --dice 7", /is 7, but the game needs one from 1 to 6/],
      ["play --record essay.txt/a", /Cannot write essay.txt\/a/],
      ["play --record essay.txt", /left alone/],
    ] as const
  ) {
    const { code, err } = await cli(args.split(" "), { cwd });
    assert.equal(code, 2, args);
    assert.match(err, message);
    assert.equal(err.trim().split("\n").length, 1, err);
  }
  assert.equal(Deno.readTextFileSync(`${cwd}/essay.txt`), "precious");
});

systemTest("Ctrl-C gives 130 and keeps the recording", async (cwd) => {
  const args = [
    "calculator21",
    "--dice",
    "4 5 1 6",
    "--record",
    "a.transcript",
  ];
  const child = start(cliCommand("play", ...args), { cwd });
  await child.stdin.getWriter().write(new TextEncoder().encode("+5\n"));
  await readUntil(child.stdout, "1 and 6");
  child.kill("SIGINT");
  const { code, stderr } = await child.output();
  assert.deepEqual([code, stderr.length], [130, 0]);
  assert.match(
    Deno.readTextFileSync(`${cwd}/a.transcript`),
    /<<\+5>>\n\+ 5 = 5\nYou threw \{\{1}} and \{\{6}}\n\.\.\.\n$/,
  );
  assert.equal((await cli(["check", "a.transcript"], { cwd })).code, 0);
});

systemTest(
  "a closed pipe ends quietly and keeps the recording",
  async (cwd) => {
    const child = start(cliCommand("play", "--record", "a.transcript"), {
      cwd,
    });
    await readUntil(child.stdout, "select a game");
    await child.stdout.cancel();
    await new Blob(["g\nn\n"]).stream().pipeTo(child.stdin);
    assert.equal(await new Response(child.stderr).text(), "");
    assert.equal((await child.status).code, 0);
    assert.equal((await cli(["check", "a.transcript"], { cwd })).code, 0);
  },
);

systemTest(
  "the tasks have enough permissions, where the user stands",
  async (cwd) => {
    const task = ["task", "-q", "--config", `${ROOT}/deno.json`];
    const played = await deno([
      ...task,
      "play",
      "crag",
      "--record",
      "a.transcript",
    ], {
      cwd,
    });
    assert.deepEqual([played.code, played.err], [0, ""]);
    const checked = await deno([...task, "check", "a.transcript"], { cwd });
    assert.deepEqual([checked.code, checked.err], [0, ""]);
  },
);
