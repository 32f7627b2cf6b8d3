// Plays games in this process from a list of lines.

import * as fc from "fast-check";
import { type Dialogue, EndOfInput, type Game, SeededChance } from "../mod.ts";

export function typist(lines: string[]) {
  const said: string[] = [];
  const refused: number[] = [];
  let typed = 0;
  const dialogue: Dialogue = {
    say(text, view) {
      if (view?.kind === "refusal") refused.push(typed - 1);
      said.push(view?.kind === "refusal" ? `refused: ${text}` : text);
    },
    read() {
      if (typed === lines.length) throw new EndOfInput();
      return Promise.resolve(lines[typed++]);
    },
  };
  return { dialogue, said, refused };
}

export async function play(game: Game, lines: string[], seed = 1n) {
  const player = typist(lines);
  try {
    await game(player.dialogue, new SeededChance(seed));
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  }
  return player;
}

/** Mostly answers that some question takes, so that games get somewhere. */
export const anyLines = fc.array(
  fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(..."ynynYNecgp", "", "1 2", "No") },
    { weight: 6, arbitrary: fc.nat(13).map(String) },
    { weight: 4, arbitrary: fc.stringMatching(/^[-+/] ?[0-6]{1,2}$/) },
    fc.constantFrom("...", "{{4}}", "<<a>>", "<", "[..]", "{", "9".repeat(400)),
    fc.string({ unit: "binary" }).map((text) => text.replace(/[\r\n]/g, "")),
  ),
  { maxLength: 300, size: "max" },
);
