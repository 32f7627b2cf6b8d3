// The sample run and the worked examples in each task's comments are true.

import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { loadStarters } from "../../games/extras/starters.ts";
import { examplesOf } from "../../lib/starter/examples.ts";
import { gives } from "../../lib/starter/exercises.ts";
import {
  assertTranscript,
  Refusal,
  ScriptedChance,
  SeededChance,
} from "../../mod.ts";
import { ROOT, systemTest } from "../support.ts";

systemTest("the comments in games/ are true", async () => {
  const paths = globSync(`${ROOT}/games/{,horses/}*.ts`);
  const scope = Object.assign(
    { gives, Refusal, ScriptedChance, SeededChance },
    ...await Promise.all(paths.map((path) => import(`file://${path}`))),
  );
  const evaluated = (code: string) =>
    new Function(...Object.keys(scope), code)(...Object.values(scope));

  let examples = 0;
  for (const [task, starter] of Object.entries(await loadStarters())) {
    for (const { name, code } of examplesOf(starter)) {
      assert.match(code, /^gives\(/m, name);
      evaluated(code);
      examples++;
    }
    const [, run] = Object.values(starter.modules).at(-1)!
      .replace(/^ \* ?/gm, "").match(/^```transcript\n([^]*?)^```/m)!;
    const game = task === "elimination"
      ? "(dialogue) => new Elimination(dialogue, 20580).play()"
      : starter.game;
    await assertTranscript(evaluated(`return ${game}`), run, { file: task });
  }
  const all = paths.map((path) => Deno.readTextFileSync(path)).join("");
  assert.equal(examples, all.match(/```example/g)!.length);
});
