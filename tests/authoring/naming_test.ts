import assert from "node:assert/strict";
import type { Bug } from "../../lib/authoring/bugs.ts";
import { nameFor } from "../../lib/authoring/strengthen/naming.ts";

Deno.test("a sign names a transcript only where it is an operator", () => {
  const names = [
    'print("Again? (y/n)")',
    'input("y/n") == "y"',
    "total / 2",
    'op == "/"',
  ]
    .map((was) =>
      nameFor([{ kind: "condition", was, now: "x" } as Bug], new Set())
    );
  assert.deepEqual(names, [
    "says again y n",
    "input y n is y",
    "total divided by 2",
    "op is divided by",
  ]);
});
