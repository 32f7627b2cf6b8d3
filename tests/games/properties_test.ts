import assert from "node:assert/strict";
import * as fc from "fast-check";
import { assertTranscript, GAMES, Recorder } from "../../mod.ts";
import { anyLines, play } from "../typist.ts";

const seeds = fc.bigInt({ min: 0n, max: 1000n });

for (const [name, game] of Object.entries(GAMES)) {
  Deno.test(`${name}: nothing crashes it, and a refusal changes nothing`, () =>
    fc.assert(
      fc.asyncProperty(anyLines, seeds, async (lines, seed) => {
        const { said, refused } = await play(game, lines, seed);
        const accepted = lines.filter((_, index) => !refused.includes(index));
        const tidy = await play(game, accepted, seed);
        const isRefusal = (text: string) => text.startsWith("refused: ");
        assert.deepEqual(said.filter((text) => !isRefusal(text)), tidy.said);
        for (const line of said.filter(isRefusal)) {
          assert.match(line, /^refused: [ -~]{10,80}$/);
        }
      }),
      { seed: 1, numRuns: 60 },
    ));

  Deno.test(`${name}: a recorded game replays`, () =>
    fc.assert(
      fc.asyncProperty(anyLines, seeds, async (lines, seed) => {
        const recorder = new Recorder(game);
        await play((...ports) => recorder.play(...ports), lines, seed);
        await assertTranscript(game, await recorder.transcript());
      }),
      { seed: 2, numRuns: 25 },
    ));

  Deno.test(`${name}: long lines, huge numbers and Unicode are refused`, async () => {
    const long = ["9", " x", "0", "🎲"].map((text) => text.repeat(300_000));
    const lines = [
      ...long.map((text) => `${text}!`),
      "-" + long[0],
      "４",
      "ｙ",
    ];
    const { refused } = await play(game, lines);
    assert.equal(refused.length, lines.length);
  });
}
