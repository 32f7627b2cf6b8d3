import assert from "node:assert/strict";
import { GamesDriver } from "../games/games_driver.ts";
import {
  assertTranscript,
  type Game,
  type GameName,
  GAMES,
  parseTranscript,
} from "../mod.ts";
import { BUNDLED } from "../transcripts/index.ts";
import { indexSource } from "../transcripts/make_index.ts";
import { ROOT, run, systemTest } from "./support.ts";

const replayed: string[] = [];
for (const [path, text] of Object.entries(BUNDLED)) {
  if (!path.endsWith(".transcript")) continue;
  const file = `transcripts/${path}`;
  replayed.push(file);
  Deno.test(file, () => {
    const game = parseTranscript(text, file).game!.name as GameName;
    return assertTranscript(GAMES[game], text, { file });
  });
}

Deno.test("the menu plays every game without its extras too", async () => {
  for (const [file, text] of Object.entries(BUNDLED)) {
    if (!/^games-menu.*01-sample/.test(file)) continue;
    const plain: Game = (dialogue, chance) =>
      new GamesDriver(dialogue, chance).run();
    await assertTranscript(plain, text, { file });
  }
});

for (const n of [1, 2, 3]) {
  Deno.test(`Horses sample ${n} replays from its good-luck number alone`, () => {
    const text = BUNDLED[`samples/horses-${n}.transcript`]
      .replace("game: horses", "chance: own");
    return assertTranscript(GAMES.horses, text.replace(/{{(\d)}}/g, "$1"));
  });
}

systemTest("no transcript is left out (fix: deno task index)", async () => {
  const index = Deno.readTextFileSync(`${ROOT}/transcripts/index.ts`);
  assert.equal(index, indexSource());
  const { out } = await run(["find", "transcripts", "-iname", "*.transcript"], {
    cwd: ROOT,
  });
  assert.deepEqual(out.trim().split("\n").sort(), replayed.toSorted());
});
