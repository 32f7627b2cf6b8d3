// The solver, against generated programs in this process.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { record } from "../../lib/authoring/record/record.ts";
import { needsMarker } from "../../lib/judge/fault.ts";
import { inputsOf } from "../../lib/transcript/transcript.ts";
import { choicesOf } from "../../lib/dice/choices.ts";
import { otherwise } from "../../lib/dice/influence.ts";
import { replayerFor } from "../../lib/dice/dice_solver.ts";
import { withoutRedraws } from "../../lib/dice/redraws.ts";
import { Rerunner } from "../../lib/dice/trace.ts";
import { parseTranscript } from "../../mod.ts";
import { BUGS, programOf, rounds, style, transcriptOf } from "./assignments.ts";
import { fake } from "./fake.ts";

const settings = (numRuns: number) => ({
  seed: 8,
  numRuns,
  endOnFailure: true,
});

Deno.test("every right program passes, however it draws", () =>
  fc.assert(
    fc.asyncProperty(rounds, style, async (all, how) => {
      const failure = await replayerFor(programOf(all, how))(
        parseTranscript(transcriptOf(all)),
        [],
      );
      assert.equal(failure?.cause, undefined);
    }),
    settings(200),
  ));

Deno.test("with chance: any, every right program passes with no marks to go by", () =>
  fc.assert(
    fc.asyncProperty(rounds, style, async (all, how) => {
      const text = transcriptOf(all).replace("---\n", "---\nchance: any\n");
      assert.equal(
        (await replayerFor(programOf(all, how))(parseTranscript(text), []))
          ?.cause,
        undefined,
      );
    }),
    settings(80),
  ));

Deno.test("each program with one bug fails, and is not left to the marker", async (t) => {
  for (const [kind, bugs] of Object.entries(BUGS)) {
    for (const bug of bugs) {
      await t.step(`${kind}: ${bug}`, () =>
        fc.assert(
          fc.asyncProperty(rounds, style, async ([first], how) => {
            const all = [{ ...first, kind: kind as typeof first.kind }];
            const failure = await replayerFor(programOf(all, how, bug))(
              parseTranscript(transcriptOf(all)),
              [],
            );
            assert.ok(failure && !needsMarker(failure), failure?.cause);
          }),
          settings(10),
        ));
    }
  }
});

Deno.test("a simulation is recorded with ranges that fair coins keep to and loaded ones do not", async () => {
  const tossing = (odds: number) =>
    fake((w) =>
      w.print(
        `Heads ${
          Array.from({ length: 1600 }).filter(() => w.fraction("") < odds)
            .length
        }`,
      )
    );
  const model = tossing(0.5);
  const { text } = await record(model, {
    run: await model({ inputs: [], outcomes: [] }),
    inputs: [],
  }, "t");
  // The mean is 800 and the standard deviation 20.
  const [low, high] = parseTranscript(text).stretches[0].lines[0].between![0];
  assert.ok(660 < low && low < 730 && 870 < high && high < 940, text);
  assert.match(
    (await replayerFor(tossing(0.6))(parseTranscript(text), []))!.cause,
    /a number between/,
  );
});

Deno.test("a recording marks what shows, and passes a program in another style", () =>
  fc.assert(
    fc.asyncProperty(
      rounds,
      style,
      style,
      fc.integer({ min: 1e6, max: 2e9 }),
      async (all, how, other, seed) => {
        const byHand = parseTranscript(transcriptOf(all));
        const [model, inputs] = [programOf(all, how), inputsOf(byHand)];
        const run = await model({ inputs, outcomes: [], seed });
        const { text, failure } = await record(model, { run, inputs }, "t");
        const recorded = parseTranscript(text);
        const kinds = ({ marks }: typeof byHand) =>
          marks.map(({ low, high, hidden }) => [hidden, high - low + 1].join())
            .sort();
        assert.equal(failure, undefined);
        assert.deepEqual(kinds(recorded), kinds(byHand), text);
        assert.equal(
          (await replayerFor(programOf(all, other))(recorded, []))?.cause,
          undefined,
        );
      },
    ),
    settings(50),
  ));

Deno.test("a kept die that is thrown again fails, even if a throw can be made twice", async () => {
  const how = {
    call: "again",
    deal: "up",
    waste: 1,
    backwards: false,
    early: true,
    oneSite: true,
    turn: 0,
  } as const;
  for (let seed = 0; seed < 36; seed++) {
    const faces: [number, number, number, number] = [
      3,
      seed % 6 + 1,
      1,
      Math.floor(seed / 6) + 1,
    ];
    const all = (["keep", "picture", "cards", "word"] as const).map((kind) => ({
      kind,
      faces,
      number: 40,
    }));
    assert.ok(
      await replayerFor(programOf(all, how, "thrown again"))(
        parseTranscript(transcriptOf(all)),
        [],
      ),
      `${faces}`,
    );
  }
});

Deno.test("three ways to change a whole deck are three different orders", () => {
  for (let size = 4; size <= 60; size++) {
    const draws = Array.from({ length: size }, (_, ordinal) => ({
      stretch: 0,
      ordinal,
      offset: 0,
      site: "a",
      asked: { low: 0, high: size - 1 - ordinal, deal: true as const },
      outcome: { index: 0, count: 1 },
    }));
    const deck = choicesOf(draws, new Map());
    const tops = [0, 1, 2].map((way) => otherwise(deck, way)[0][1].index);
    assert.equal(new Set([deck[0].index, ...tops]).size, 4, `${size} cards`);
  }
});

Deno.test("taking out a draw that was thrown away leaves no copy of the last", async () => {
  const program = fake((w) => {
    let face = 0;
    while (face === 0) face = w.below(7, "a.py:1");
    w.print(`${face}`);
  });
  const outcomes = [[0, 4].map((index) => ({ index, count: 7 }))];
  const rerunner = new Rerunner(program, { inputs: [] }, [], new Map());
  const base = rerunner.adopt(await program({ inputs: [], outcomes }));
  const { draws } = base.run;
  const trace = await withoutRedraws(rerunner, base, ({ text }) => text, draws);
  assert.deepEqual(trace.given, [[{ index: 4, count: 7 }]]);
});
