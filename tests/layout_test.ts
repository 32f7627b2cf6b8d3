// The layout that docs/contributing.md describes.

import assert from "node:assert/strict";
import { cpSync, globSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { parseModule } from "../lib/starter/syntax.ts";
import { deno, ROOT, systemTest } from "./support.ts";

systemTest("a new game is one module, one folder and one line", async (cwd) => {
  for (
    const path of globSync("{deno.*,main.ts,games,lib,transcripts}", {
      cwd: ROOT,
    })
  ) {
    cpSync(`${ROOT}/${path}`, `${cwd}/${path}`, { recursive: true });
  }
  for (const path of ["games/stick.ts", "games/extras/stick"]) {
    cpSync(`${ROOT}/tests/fixtures/new_game/${path}`, `${cwd}/${path}`, {
      recursive: true,
    });
  }
  Deno.writeTextFileSync(
    `${cwd}/games/extras/list.ts`,
    'export { stick } from "./stick/mod.ts";\n',
    { append: true },
  );

  const output = async (args: string[], input?: string) => {
    const { code, out, err } = await deno(args, { cwd, input });
    assert.equal(code, 0, out + err);
    return out;
  };
  const task = (line: string, input?: string) =>
    output(["task", "-q", ...line.split(" ")], input);

  await output(["check", "games/extras/stick"]);
  assert.match(await task("play stick --dice 2,5", "n\n"), /on 2\?[^]*score 5/);
  assert.match(await task("play stick --auto --dice 3,1"), /score 1/);
  assert.match(await task("play stick --auto --dice 4,1"), /score 4/);
  assert.match(await task("hint stick --face 3"), /throw +3.5[^]*stick +3.0/);
  assert.match(
    await task("check games/extras/stick/run.transcript"),
    /1 passed, 0 failed/,
  );

  const [picker, form] = JSON.parse(
    await output([
      "eval",
      `
      const formFor = await (await import("./games/extras/games.ts")).loadForms();
      console.log(JSON.stringify([{ kind: "picker" }, { kind: "stick", face: 2 }]
        .map((position) => formFor({ position }))));`,
    ]),
  );
  assert.deepEqual(picker.control.options[6].answers, ["stick"]);
  assert.deepEqual(form.faces, [2]);
  assert.match(form.rules, /^STICK/);

  await task("start stick mine");
  const test = () => deno(["test", "--no-check"], { cwd: `${cwd}/mine` });
  assert.match((await test()).out, /Next, write Stick.constructor in stick.ts/);
  cpSync(`${cwd}/games/stick.ts`, `${cwd}/mine/stick.ts`);
  assert.equal((await test()).code, 0);
});

/** For each module, those that it imports before it runs, types included. */
function imports() {
  const files = globSync("{main.ts,mod.ts,{games,lib}/**/*.ts}", { cwd: ROOT });
  return new Map(files.map((file) => [
    file,
    parseModule(Deno.readTextFileSync(`${ROOT}/${file}`)).links
      .map(({ from }) => from[0] === "." ? join(dirname(file), from) : from),
  ]));
}

systemTest("imports go one way, and make no circle", () => {
  const graph = imports();
  const done = new Set<string>();
  const visit = (file: string, path: string[]) => {
    assert.ok(!path.includes(file), [...path, file].join(" → "));
    if (done.has(file)) return;
    for (const next of graph.get(file) ?? []) visit(next, [...path, file]);
    done.add(file);
  };
  for (const [file, targets] of graph) {
    visit(file, []);
    const allowed = /^games\/(?!extras\/)/.test(file)
      ? /^(lib\/core\/|games\/(?!extras\/))/
      : file.startsWith("lib/")
      ? /^(?!games\/)/
      : /./;
    for (const target of targets) {
      assert.match(target, allowed, `${file} imports ${target}`);
    }
  }
});

systemTest("only a TypeScript starter loads the parser", () => {
  const graph = [...imports()];
  // A loop over a set also visits what is added on the way.
  const users = new Set(["@babel/parser"]);
  for (const used of users) {
    for (const [file, all] of graph) if (all.includes(used)) users.add(file);
  }
  assert.ok(users.has("lib/starter/typescript.ts"));
  assert.deepEqual(
    [...users].filter((file) => !file.startsWith("lib/starter/")),
    ["@babel/parser"],
  );
});

systemTest("a type's name has one meaning in lib/", () => {
  const names = globSync("lib/**/*.ts", { cwd: ROOT }).flatMap((file) =>
    Deno.readTextFileSync(`${ROOT}/${file}`)
      .match(/(?<=^(export )?(interface|type|class) )\w+/gm) ?? []
  );
  assert.ok(names.includes("Transcript"));
  assert.deepEqual(names.filter((name, n) => names.indexOf(name) < n), []);
});
