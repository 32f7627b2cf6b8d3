// What mod.ts exports hands a dialogue the same words, views and positions as
// release 0.1.0. Each digest is of that release's trace: to see a difference,
// run this file in a checkout of ff3baa9 and print both traces.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import {
  CragGame,
  EndOfInput,
  type Game,
  GAMES,
  GamesDriver,
  playCalculator21,
  playElimination,
  playHorses,
  Refusal,
  SeededChance,
  YachtGame,
} from "../../mod.ts";

const LINES = [
  ...["y", "n", "n", "N", "", "e", "c", "g", "p", "q", "1 2", "5 3 4", "Ann"],
  ...["1 2 4 5", "5 4 3 2 1"],
  ...["-99", "/2", "/3", "-1", ...[..."123456"].map((face) => `+${face}`)],
  ...Array.from({ length: 14 }, (_, number) => String(number)),
];

/** Types at random, one time in eight without caring if it will be refused. */
async function trace(game: Game) {
  const events: unknown[] = [];
  for (let seed = 1n; seed <= 12n; seed++) {
    const typist = new SeededChance(seed * 7919n);
    const end = events.length + 900;
    let last: unknown;
    const result = await game({
      say: (text, view) => void events.push([text, view]),
      read({ prompt, promptAgain, position, parse }) {
        // A coach tells one decision from the next by the position's identity.
        events.push([prompt, promptAgain, position, position === last]);
        last = position;
        if (events.length > end) throw new EndOfInput();
        const careless = typist.draw(1, 8) === 1;
        const lines = LINES.filter((line) =>
          careless || !(parse(line) instanceof Refusal)
        );
        return Promise.resolve(lines[typist.draw(0, lines.length - 1)]);
      },
    }, new SeededChance(seed)).catch((error) => {
      if (!(error instanceof EndOfInput)) throw error;
    });
    events.push(result);
  }
  // Written only now, so that data which changes after it is sent shows up.
  return JSON.stringify(
    events,
    (_, value) =>
      value?.constructor === Object
        ? Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1)
        : value === Infinity
        ? "Infinity"
        : value,
  );
}

const RELEASED: Record<string, [Game, string]> = {
  "GAMES.menu": [GAMES.menu, "67b5b1b4b97d"],
  "GAMES.elimination": [GAMES.elimination, "70c7af2a461a"],
  "GAMES.calculator21": [GAMES.calculator21, "51dbd8032511"],
  "GAMES.crag": [GAMES.crag, "15d606060cee"],
  "GAMES.yacht": [GAMES.yacht, "52e617ab1579"],
  "GAMES.horses": [GAMES.horses, "93bb5b71314c"],
  GamesDriver: [(...ports) => new GamesDriver(...ports).run(), "67b5b1b4b97d"],
  playElimination: [
    (dialogue) => playElimination(dialogue, 198),
    "98d85228468b",
  ],
  playCalculator21: [playCalculator21, "5ec6817f9434"],
  CragGame: [(...ports) => new CragGame(...ports).play(), "fa9a6d451b5e"],
  YachtGame: [(...ports) => new YachtGame(...ports).play(), "8ae85a8157c4"],
  playHorses: [playHorses, "93bb5b71314c"],
};

for (const [name, [game, digest]] of Object.entries(RELEASED)) {
  Deno.test(`${name} gives the released views and positions`, async () => {
    const hash = createHash("sha256").update(await trace(game));
    assert.equal(hash.digest("hex").slice(0, 12), digest);
  });
}
