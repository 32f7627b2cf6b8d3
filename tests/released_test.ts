// Files that release 8febb45 stored on users' machines still mean the same. They
// are never made again: a new format gets a new fixture beside them.

import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { gradebook } from "./marking/class.ts";
import { cli, MAIN, ROOT, systemTest } from "./support.ts";
import { terminalTest } from "./terminal/pty.ts";

const RELEASED = `${ROOT}/tests/fixtures/released`;

// `grade` and `review` made it from high-roll/, where a win is worth 4, each of
// two misses 3, and a slip costs 0.5.
systemTest("a released grades folder keeps its marks", async (cwd) => {
  cpSync(`${RELEASED}/grades-1`, `${cwd}/grades`, { recursive: true });
  // The marks must be worked out again, and not merely left as they were.
  Deno.removeSync(`${cwd}/grades/grades.csv`);
  const { code, out, err } = await cli(["review", "--apply"], { cwd });
  assert.equal(code, 0, err);
  assert.deepEqual(gradebook(cwd, "Total", "Status", "If accepted", "Final"), {
    "broken": "0,marked,,0",
    "extra-line": "10,marked,,10", // Ruled "accept".
    "open-question": "4,check by hand,10,4", // It is in both misses.
    "reworded": "9.5,marked,,9.5", // Ruled "slip".
    "right": "10,marked,,14", // With 4 for style.
    "set-by-hand": "8,marked,,11", // It earned 6, and has 3 for style.
    "slip": "9.5,marked,,9.5", // Charged once for three transcripts.
    "wrong-value": "7,marked,,7", // Only the hidden miss shows it.
  });
  assert.doesNotMatch(out, /Changed:/);
  assert.deepEqual(
    readdirSync(`${cwd}/grades`, { recursive: true, encoding: "utf8" })
      .filter((path) => path.includes(".edited-")),
    [],
  );
});

// It was left in round 2 against the computer, after 1 and 1 were kept.
terminalTest(
  "a released kept game resumes where it was left",
  [
    ...[
      "sh",
      "-c",
      'unset LOADED_DICE_GAMES; XDG_STATE_HOME=$PWD exec "$@"',
      "sh",
    ],
    Deno.execPath(),
    "run",
    "-q",
    "-A",
    `--preload=${ROOT}/tests/terminal/released_storage.ts`,
    MAIN,
    "play",
    "crag",
    "--resume",
  ],
  async ({ press, folder }) => {
    const screen = await press("", /Enter: score/);
    assert.match(screen, /Round 2 of 13 +Rethrows left: 0/);
    assert.match(screen, /Ones +\+2 +2 [^]*Twos +\+2 [^]*kept +kept\n/);
    assert.match(screen, /Three of a kind +25 [^]*Total +25 +2\n/);
    await press("2 Enter", /Round 3 of 13[^]*✓ Twos +2 [^]*Total +27 /);
    assert.deepEqual(readdirSync(`${folder}/loaded-dice`), [
      "loaded-dice 1 crag.json",
    ]);
  },
  [],
);
