// The marking suites, proved on test fixtures that were written from the
// handouts alone.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import bugs from "../fixtures/bugs.json" with { type: "json" };
import { gradebook, readGrades } from "../marking/class.ts";
import { cli, ROOT, systemTest } from "../support.ts";
import { assertGradedAsReleased } from "../verdicts.ts";

const SOLUTIONS = `${ROOT}/tests/fixtures/solutions`;

function totals(cwd: string) {
  return new Map(Object.entries(gradebook(cwd, "Total")));
}

for (
  const [suite, folder, full] of [
    ["games-menu", "games-menu", 90],
    ["games-menu/menu", "menu-only", 17.5],
    ["horses", "horses", 17],
  ] as const
) {
  systemTest(`${suite}: every correct style earns full marks`, async (cwd) => {
    const students = `${SOLUTIONS}/${folder}`;
    const { code, out } = await cli(["grade", suite, students], { cwd });
    assert.equal(code, 0);
    assert.deepEqual(new Set(totals(cwd).values()), new Set([`${full}`]), out);
    assertGradedAsReleased(cwd, suite);
  }, ["javac", "python3"]);

  systemTest(
    `${suite}: every seeded bug is one fault, and loses marks`,
    async (cwd) => {
      const seeded = bugs.filter(({ solution }) => solution.startsWith(folder));
      for (const [n, { solution, file, find, replace }] of seeded.entries()) {
        cpSync(`${SOLUTIONS}/${solution}`, `${cwd}/class/${n}`, {
          recursive: true,
        });
        const path = `${cwd}/class/${n}/${file}`;
        const pieces = Deno.readTextFileSync(path).split(find);
        assert.equal(pieces.length, 2);
        Deno.writeTextFileSync(path, pieces.join(replace));
      }
      assert.equal((await cli(["grade", suite, "class"], { cwd })).code, 0);
      const marks = totals(cwd);
      const missed = seeded.filter((_, n) => {
        const mark = Number(marks.get(`${n}`));
        return !(mark > 0 && mark < full);
      });
      assert.deepEqual(missed.map(({ name }) => name), []);
      // One comparison picks the winner, and also says who may stop throwing.
      const notOnce = seeded.filter(({ name }, n) =>
        readGrades(cwd, `feedback/${n}.txt`).match(/^Costs /gm)?.length !==
          (name === "pips outrank the count" ? 2 : 1)
      );
      assert.deepEqual(notOnce.map(({ name }) => name), []);
      // Every fixture words everything rightly, so no bug may pass for a slip.
      assert.deepEqual(
        new Set(Object.values(gradebook(cwd, "Slips"))),
        new Set(["0"]),
      );
      assertGradedAsReleased(cwd, suite, (n) => seeded[Number(n)].name);
    },
    ["javac"],
  );
}

systemTest(
  "a student who has finished two tasks earns just those",
  async (cwd) => {
    cpSync(`${SOLUTIONS}/games-menu/tidy`, `${cwd}/mine`, { recursive: true });
    const path = `${cwd}/mine/GamesDriver.java`;
    const unfinished = Deno.readTextFileSync(path).replace(
      /(void play(Calculator|Crag|Yacht)\(\) \{)/g,
      '$1 if (true) { System.out.println("Not implemented"); return; }',
    );
    Deno.writeTextFileSync(path, unfinished);
    const { out } = await cli(["check", "games-menu", "--program", "mine"], {
      cwd,
    });
    assert.match(
      out,
      /Menu: 17.5 of 17.5\nElimination: 17.5 of[^]*Total: 35 of 70/,
    );
  },
  ["javac"],
);
