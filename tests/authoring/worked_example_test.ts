// Follows docs/instructors.md, and holds each command to what the page shows.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { cli, ROOT, systemTest, writeFiles } from "../support.ts";

systemTest("the instructors' worked example runs as shown", async (cwd) => {
  cpSync(`${ROOT}/tests/fixtures/assignments/pig`, cwd, { recursive: true });
  const page = Deno.readTextFileSync(`${ROOT}/docs/instructors.md`);
  const verbs = [];
  for (const [, kind, block] of page.matchAll(/^```(\w+)\n(.*?)^```/gms)) {
    if (kind === "json") {
      writeFiles(cwd, { "suite/suite.json": block });
      continue;
    }
    const [command, ...shown] = block.trimEnd().split("\n");
    const args = command.replace("$ loaded-dice ", "").split(" ");
    const { code, out, err } = await cli(args, { cwd, input: "a\n" });
    assert.equal(code, 0, err);
    const pattern = shown.map((line) =>
      line === "..." ? "(.*\n)*" : `${RegExp.escape(line)}\n`
    );
    // `record` tells of its progress and result on standard error.
    assert.match(out || err, new RegExp(`^${pattern.join("")}$`));
    verbs.push(args[0]);
  }
  assert.deepEqual(verbs, [
    "record",
    "strengthen",
    "export",
    "grade",
    "review",
  ]);
}, ["python3"]);
