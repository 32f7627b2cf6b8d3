// Plays a game on a plain screen, with a coach, from a list of answers.

import assert from "node:assert/strict";
import { loadCoaches, seat } from "../../games/extras/games.ts";
import { coached } from "../../lib/coach/coached.ts";
import type { Company } from "../../lib/coach/company.ts";
import type { Screen } from "../../lib/coach/screen.ts";
import {
  EndOfInput,
  type GameName,
  ScriptedChance,
  SeededChance,
} from "../../mod.ts";

const ALL = Object.values(await loadCoaches());

function screenTyping(lines: string[]) {
  const seen = {
    said: [] as string[],
    hints: [] as string[],
    results: [] as number[],
    review: "",
  };
  const screen: Screen = {
    say(text, view) {
      seen.said.push(text);
      if (view?.kind !== "result") return;
      seen.results.push(view.value);
      seen.review ||= view.review ?? "";
    },
    async read(_question, hint) {
      for (; lines[0] === "?"; lines.shift()) {
        seen.hints.push((await hint!())?.text ?? "none");
      }
      if (lines.length === 0) throw new EndOfInput();
      return lines.shift()!;
    },
    watch: () => Promise.resolve(),
  };
  return { screen, seen };
}

/** The answers are separated by commas. */
export async function play(
  game: GameName,
  dice: string,
  typed: string,
  company?: Partial<Company>,
) {
  const { screen, seen } = screenTyping(typed.split(","));
  const table = await seat(coached(screen, () => Promise.resolve(ALL), ALL), {
    game,
    seed: 1n,
    ...company,
  });
  const values = dice.match(/\d+/g)?.map(Number) ?? [];
  await table.game(
    table.screen,
    new ScriptedChance(values, new SeededChance(1n)),
  )
    .catch((error) => assert.ok(error instanceof EndOfInput, error));
  return seen;
}

export async function autoResults(game: GameName, games: number, easy = false) {
  const { screen, seen } = screenTyping([]);
  const chance = new SeededChance(2026n);
  for (let n = 0; n < games; n++, seen.said.length = 0) {
    const seed = BigInt(chance.draw(1, 2e9));
    const table = await seat(screen, { game, auto: true, easy, seed });
    await table.game(table.screen, chance);
  }
  return seen.results;
}
