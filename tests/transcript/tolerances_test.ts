// What must hold of every tolerance, so that a new one cannot fail a right program.

import assert from "node:assert/strict";
import { DiceSolver } from "../../lib/dice/dice_solver.ts";
import { parseTranscript } from "../../lib/transcript/parse.ts";
import { ALL_TOLERANCES } from "../../lib/transcript/tolerances.ts";
import { fake } from "../dice/fake.ts";

const SIDES = ["Heads", "Tails"];

const program = fake(({ print, below }) => {
  const die = () => below(6, "die") + 1;
  const coin = () => SIDES[below(2, "coin")];
  print(`Dice: ${die()},${die()} - ${die()}.${die()}!`);
  print(`Coins: ${coin()},${coin()}`);
  print("Well done, Bo");
});

const RUN = `Dice: {{4}},{{2}} - {{6}}.{{1}}!
Coins: {{Heads in Heads|Tails}},{{Tails in Heads|Tails}}
Well done, Bo`;

for (const name of ALL_TOLERANCES) {
  const failureOn = async (text: string) =>
    (await new DiceSolver(program).verdict(parseTranscript(text), [name]))
      .failure;

  Deno.test(`a right program's dice are found under ${name}`, async () => {
    assert.equal(await failureOn(RUN), undefined);
  });

  Deno.test(`the caret is under the wrong letter under ${name}`, async () => {
    const failure = await failureOn(RUN.replace("Bo", "Al"));
    assert.equal(failure?.versus?.caret, "Well done, ".length);
  });
}
