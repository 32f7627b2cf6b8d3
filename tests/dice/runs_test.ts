// How many runs the solver needs.

import assert from "node:assert/strict";
import { replayerFor } from "../../lib/dice/dice_solver.ts";
import { parseTranscript } from "../../mod.ts";
import { fake, type World } from "./fake.ts";

const die = (w: World) => w.below(6, "a.py:1") + 1;
const deck = (size: number) => Array.from({ length: size }, (_, n) => n + 1);

Deno.test("once its calls are known, a transcript takes one run, and two with waste", async () => {
  for (const waste of [0, 1]) {
    const program = fake((w) =>
      w.print(deck(3 + waste).map(() => die(w)).slice(waste).join(" / "))
    );
    const replay = replayerFor(program);
    assert.equal(
      await replay(parseTranscript("{{4}} / {{1}} / {{6}}"), []),
      undefined,
    );
    program.runs = 0;
    assert.equal(
      await replay(parseTranscript("{{2}} / {{5}} / {{3}}"), []),
      undefined,
    );
    assert.equal(program.runs, 1 + waste);
  }
});

Deno.test("a bad die is known again in three runs, and a good one on its line is not blamed", async () => {
  const program = fake((w) =>
    w.print(`${Math.floor(Number(w.read("")) * w.fraction("a:1")) + 1}`)
  );
  const replay = replayerFor(program);
  const first = await replay(parseTranscript("<<5>>\n{{2}}"), []);
  assert.match(first!.cause, /never gives 6/);
  program.runs = 0;
  assert.equal(
    (await replay(parseTranscript("<<5>>\n{{6}}"), []))?.cause,
    first!.cause,
  );
  assert.equal(program.runs, 3);
  assert.equal(await replay(parseTranscript("<<6>>\n{{1}}"), []), undefined);
});

Deno.test("two thousand dice, each after a wasted draw, take a few dozen runs", async () => {
  const program = fake((w) =>
    deck(2000).forEach(() => w.print(`Die ${die(w) && die(w)}`))
  );
  const text = deck(2000).map((n) => `Die {{${n * n % 7 % 6 + 1}}}`).join("\n");
  assert.equal(
    await replayerFor(program)(parseTranscript(text), []),
    undefined,
  );
  assert.ok(program.runs < 48, `${program.runs}`);
});

Deno.test("dice among wasted ones are found by their faces, in a few runs", async () => {
  const program = fake((w) => {
    for (const _ of deck(Number(w.read("")))) {
      const [a, , b] = deck(4).map(() => die(w));
      w.print(`${b} / ${a}`);
      w.read("");
    }
  });
  const replay = replayerFor(program);
  const text = (rounds: number) =>
    `<<${rounds}>>\n` +
    deck(rounds).map((n) => `{{${n % 6 + 1}}} / {{3}}\n<<>>`).join("\n");
  assert.equal(await replay(parseTranscript(text(30)), []), undefined);
  assert.ok(program.runs <= 7, `${program.runs}`);
});

Deno.test("a script is run again only to see that the program is steady", async () => {
  const scripts: string[] = [];
  const program = fake((w) => w.print(`${w.below(5, "a.py:1") + 1}`));
  const failure = await replayerFor((script) => {
    scripts.push(JSON.stringify(script));
    return program(script);
  })(parseTranscript("{{2}}"), []);
  assert.match(failure!.cause, /never gives 6/);
  const beforeTheCheck = scripts.slice(0, -3);
  assert.equal(new Set(beforeTheCheck).size, beforeTheCheck.length);
  assert.equal(new Set(scripts.slice(-3)).size, 1);
});
