import assert from "node:assert/strict";
import { readLine } from "../../lib/core/dialogue.ts";
import { wronglyAccepted } from "../../lib/judge/compare/refusals.ts";
import { judgeInOrder } from "../../lib/judge/compare/replay.ts";
import { gameProgram } from "../../lib/transcript/game_program.ts";
import { parseTranscript } from "../../lib/transcript/parse.ts";
import { queueScript } from "../../lib/transcript/queue.ts";

/** Gives the advice for a program that adds up whatever `valueOf` allows. */
async function adviceOn(
  answers: string[],
  total: number,
  valueOf: (answer: string) => number | undefined,
) {
  const open = answers.map((answer) => `<<${answer}>>\n...\n`).join("");
  const transcript = parseTranscript(`Add\n${open}<<2>>\nTotal ${total}\n...`);
  const program = gameProgram(async (dialogue) => {
    dialogue.say("Add");
    for (let sum = 0;;) {
      const value = valueOf(await readLine(dialogue, ""));
      dialogue.say(value === undefined ? "No." : `Total ${sum += value}`);
    }
  });
  const run = await program(queueScript(transcript));
  const failure = (await judgeInOrder(transcript, run, []))!;
  return (await wronglyAccepted(program, transcript, run, failure, []))?.advice;
}

/** Crashes on a word. */
const upTo = (most: number) => (answer: string) =>
  BigInt(answer) <= most ? Number(answer) : undefined;

Deno.test("the first answer that was wrongly taken is named", async () => {
  assert.match(
    (await adviceOn(["9", "7", "8"], 2, upTo(8)))!,
    /^Without the answer "7" \(line 4\), the program gets this right/,
  );
});

Deno.test("it is named even if the next answer is a crash", async () => {
  assert.match(
    (await adviceOn(["9", "7", "x", "8"], 2, upTo(7)))!,
    /^It took "7" \(line 4\), and printed "Total 7"/,
  );
});

Deno.test("no answer is blamed for another mistake", async () => {
  assert.equal(await adviceOn(["9", "x"], 2, upTo(6)), undefined);
  assert.equal(await adviceOn(["9"], 3, upTo(6)), undefined);
  // These are good answers, whose replies are only left out.
  assert.equal(await adviceOn(["1", "3"], 7, upTo(6)), undefined);
  assert.equal(await adviceOn(["1", "x"], 3, upTo(6)), undefined);
});
