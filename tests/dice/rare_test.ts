// A rare word may come of any outcome of its call, and not only of the first or last.

import assert from "node:assert/strict";
import { DiceSolver } from "../../lib/dice/dice_solver.ts";
import { parseTranscript } from "../../lib/transcript/parse.ts";
import { fake, type World } from "./fake.ts";

const CALLS: Record<string, (world: World, size: number) => number> = {
  "a bounded call": ({ below }, size) => below(size, "crit"),
  "a remainder": ({ integer }, size) => integer("crit") % size,
  "a scaled fraction": ({ fraction }, size) =>
    Math.floor(fraction("crit") * size),
};

/** Each attack draws its damage, and then whether it is critical. */
function attacking(isCritical: (world: World) => boolean) {
  return fake((world) => {
    while (world.read("Attack? ") === "y") {
      const damage = world.integer("damage") % 5 + 2;
      world.print(
        `${isCritical(world) ? "Critical" : "Plain"} hit for ${damage}.`,
      );
    }
  });
}

function transcriptOf(size: number, words: string[], isSecret = false) {
  return parseTranscript([
    `---\nlist hits: Critical${"|Plain".repeat(size - 1)}\n---`,
    ...words.map((word, n) =>
      `Attack? <<y>>\n${
        isSecret ? `{{hidden ${word} in hits}}\n${word}` : `{{${word} in hits}}`
      } hit for {{${n + 3} in 2..6}}.`
    ),
    "Attack? <<n>>",
  ].join("\n"));
}

for (const [name, call] of Object.entries(CALLS)) {
  for (const isSecret of [false, true]) {
    Deno.test(`a rare ${isSecret ? "secret" : "word"} passes at any outcome of ${name}`, async () => {
      const failed = [];
      for (const size of [8, 20]) {
        for (let rare = 0; rare < size; rare++) {
          for (const words of [["Plain", "Plain"], ["Plain", "Critical"]]) {
            const program = attacking((world) => call(world, size) === rare);
            const { failure } = await new DiceSolver(program)
              .verdict(transcriptOf(size, words, isSecret), []);
            if (failure) {
              failed.push(`${rare} of ${size}, ${words}: ${failure.kind}`);
            }
          }
        }
      }
      assert.deepEqual(failed, []);
    });
  }
}

Deno.test("a rare word that can never come is still a fault", async () => {
  const program = attacking((world) => world.below(8, "crit") === 8);
  const { failure } = await new DiceSolver(program)
    .verdict(transcriptOf(8, ["Plain", "Plain"]), []);
  assert.equal(failure?.kind, "draws-left-over");
});
