// Forms, filled in by keys, with no terminal.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { positionOf } from "../../games/extras/crag/game.ts";
import { cardForms } from "../../games/extras/crag/screen.ts";
import { EXTRAS, loadCoaches, loadForms } from "../../games/extras/games.ts";
import { adviceText } from "../../lib/coach/advice.ts";
import { coachFor } from "../../lib/coach/coach.ts";
import { board } from "../../lib/terminal/board.ts";
import { draftFor, press } from "../../lib/terminal/draft.ts";
import { diceLines } from "../../lib/terminal/pieces.ts";
import {
  CRAG,
  type Dialogue,
  EndOfInput,
  type GameName,
  GAMES,
  Refusal,
  ScriptedChance,
  SeededChance,
} from "../../mod.ts";
import { ScoreCard } from "../../games/score_card.ts";

const COACHES = await loadCoaches();
const formFor = await loadForms();

/** Plays by keys, and gives the strings that the game got and each board drawn. */
async function play(game: GameName, keys: string[], dice: number[] = []) {
  const [typed, boards, queued]: string[][] = [[], [], []];
  const dialogue: Dialogue = {
    say() {},
    read(question) {
      const form = formFor(question);
      const coach = coachFor(Object.values(COACHES), question.position);
      assert.equal(Boolean(form.coached), Boolean(coach));
      let draft = draftFor(form);
      let freelyTyped = false;
      while (queued.length === 0) {
        const note = coach &&
          adviceText(coach, coach.choices(question.position!));
        boards.push(board(form, draft, { note }));
        if (keys.length === 0) throw new EndOfInput();
        const next = press(form, draft, keys.shift()!);
        if ("answers" in next) queued.push(...next.answers);
        else draft = next;
        freelyTyped = "answers" in next && !("key" in next) &&
          form.control.kind === "line";
      }
      assert.ok(freelyTyped || !(question.parse(queued[0]) instanceof Refusal));
      typed.push(queued[0]);
      return Promise.resolve(queued.shift()!);
    },
  };
  await GAMES[game](dialogue, new ScriptedChance(dice, new SeededChance(1n)))
    .catch((error) => assert.ok(error instanceof EndOfInput, error));
  return { typed: typed.join(), boards, last: boards.at(-1)! };
}

const keys = (text: string) =>
  text.split(" ").map((key) => key === "_" ? " " : key);

Deno.test("each face has that many pips, and a kept die another border", () => {
  for (let face = 1; face <= 6; face++) {
    assert.equal(diceLines([face]).join().match(/●/g)!.length, face);
  }
  assert.equal(diceLines([1, 1], [true, false])[0], "╔═══════╗ ╭───────╮");
});

Deno.test("ticks answer every die's question, and an entry shows its points", async () => {
  const { typed, boards } = await play(
    "crag",
    keys(
      "1 9 right right _ enter 1 3 enter a a a enter down 9 backspace 2 enter",
    ),
    [6, 3, 1, 6],
  );
  assert.equal(typed, "n,y,n,13,n,n,n,2");
  assert.ok(boards.some((text) => /❯ 13 Crag +\+50/.test(text)));
  assert.match(boards.at(-1)!, /✓ Crag +50/);
});

Deno.test("Horses shows what to beat, and does not offer to stand on less", async () => {
  const name = "N".repeat(40);
  const { typed, boards } = await play(
    "horses",
    [..."3\nA\nB\n", ...name, ..."\n1\n\nn1\ny\n\n\n"].map((k) =>
      k === "\n" ? "enter" : k
    ),
    [..."52346", ..."5523", ..."55522", ..."55523"].map(Number),
  );
  assert.equal(typed, `3,A,B,${name},1,,No,1,1,Y,,Yes,,No,0,Y,,`);
  assert.match(boards.at(-1)!, /Score to beat: 3 5s \(tied\) +Rolls left: 1/);
  assert.match(boards.at(-1)!, /N{30}… has/);
});

Deno.test("a student's own card game gets a form too", () => {
  const mine = { ...CRAG, name: "Mine" };
  const position = positionOf(new ScoreCard(mine), [1, 2, 3], 0);
  const { covers, formFor } = cardForms(mine);
  assert.ok(covers(position));
  const { title, rules } = formFor(position, { prompt: "", parse: String });
  assert.deepEqual([title, rules], ["Mine", undefined]);
});

Deno.test("whatever is pressed, the board fits and a form's answers are accepted", async () => {
  const anyKeys = fc.array(
    fc.constantFrom(
      ...keys(
        "enter enter enter enter up down left _ 1 2 5 - a y n c g e backspace clear",
      ),
    ),
    { maxLength: 150, size: "max" },
  );
  const games = fc.constantFrom(...Object.keys(GAMES) as GameName[]);
  await fc.assert(
    fc.asyncProperty(games, anyKeys, async (game, pressed) => {
      const seated = game === "horses"
        ? keys("2 enter A enter B enter 1 enter")
        : [];
      for (const text of (await play(game, [...seated, ...pressed])).boards) {
        const lines = text.split("\n");
        assert.ok(lines.length <= 21, text);
        assert.ok(
          lines.every((line) => line.length <= 80 || line.includes("▏")),
          text,
        );
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

Deno.test("the rules fit on a page", () => {
  for (const [, { rules = "" }] of EXTRAS) {
    const lines = rules.split("\n");
    assert.ok(lines.length <= 18 && lines.every((line) => line.length < 80));
  }
});
