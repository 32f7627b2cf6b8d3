// What it costs to lead a student from a failure to their bug.

import { cpSync } from "node:fs";
import { findBundled } from "../../lib/marking/find.ts";
import { judgeOn } from "../../lib/marking/run_suite.ts";
import { readSuite } from "../../lib/marking/suite.ts";
import { replayerFor } from "../../lib/dice/dice_solver.ts";
import { withProgram } from "../../lib/programs/program.ts";
import { ScratchRoot } from "../../lib/programs/scratch_root.ts";
import { readSubmission } from "../programs/outside.ts";
import { BUNDLED } from "../../transcripts/index.ts";
import { cli, ROOT } from "../support.ts";
import { medians, reportRatio, time } from "./measure.ts";

const RIGHT = `${ROOT}/tests/fixtures/solutions/games-menu/tidy`;
const scratch = new ScratchRoot();
const suite = readSuite(findBundled("games-menu", BUNDLED)!);
const submission = readSubmission(RIGHT);

reportRatio(
  "A passing Java suite, ready to find every fault / verdicts alone",
  await medians(
    15,
    () => time(() => judgeOn(suite, suite.tests, submission, scratch)),
    () =>
      time(() =>
        withProgram(
          scratch,
          submission,
          suite.limits,
          async (runner) => {
            const replay = replayerFor((script) => runner.run(script));
            for (const { transcript } of suite.tests) {
              await replay(transcript, suite.tolerate);
            }
          },
        )
      ),
  ),
  "at most",
  1.1,
);

/** Each is a file, a right and a wrong text, and what `check` must then say. */
const SCORE = ["CragGame", "sum == 13 && !pair", "sum == 13", "a wrong value"];
const RANGE = ["Die", "nextInt(6)", "nextInt(7)", "a wrong draw"];
const LINE = [
  "CragGame",
  'System.out.println("Round: " + round);',
  "",
  "a missing",
];
const BUGS = {
  "a wrong score": [SCORE],
  "== on strings": [[
    "GamesDriver",
    "typed.equalsIgnoreCase(letter)",
    "typed.toUpperCase() == letter",
    "a.equals(b)",
  ]],
  "no break": [[
    "GamesDriver",
    "playCrag(); break;",
    "playCrag();",
    "no break",
  ]],
  "a wrong range, a missing line and a wrong score": [RANGE, LINE, SCORE],
};

function timeCheck(program: string, says: string[]): Promise<number> {
  return time(async () => {
    const { out } = await cli([
      "check",
      "games-menu",
      "--program",
      program,
      "--all",
    ]);
    if (!says.every((text) => out.includes(text))) throw new Error(out);
  });
}

const [passing, ...failing] = await medians(
  5,
  () => timeCheck(RIGHT, [" 0 failed"]),
  ...Object.values(BUGS).map((edits, n) => {
    const folder = `${scratch.path}/bug${n}`;
    cpSync(RIGHT, folder, { recursive: true });
    for (const [name, right, wrong] of edits) {
      const file = `${folder}/${name}.java`;
      Deno.writeTextFileSync(
        file,
        Deno.readTextFileSync(file).replace(right, wrong),
      );
    }
    return () => timeCheck(folder, edits.map(([, , , says]) => says));
  }),
);
for (const [n, name] of Object.keys(BUGS).entries()) {
  reportRatio(
    `A Java check with ${name} / passing`,
    [failing[n], passing],
    "at most",
    3,
  );
}
