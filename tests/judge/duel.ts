// A small game with a suite, and ways to mark it in this process.

import type { Price } from "../../lib/marking/prices.ts";
import { type Marks, marksOf } from "../../lib/marking/results.ts";
import { type Overrides, readSuite } from "../../lib/marking/suite.ts";
import { gameProgram } from "../../lib/transcript/game_program.ts";
import { judgeTests } from "../../lib/judge/judge.ts";
import type { Game } from "../../mod.ts";

export const RULE = "-".repeat(20);
const round = (
  name: string,
  call: string,
  a: number,
  b: number,
  coin: string,
  end: string,
) =>
  `Dice duel
${RULE}
Your name: <<${name}>>
Hello ${name}, call it [1-12]: <<${call}>>
Die 1: {{${a}}}
Die 2: {{${b}}}
${a} + ${b} = ${a + b}
Size: ${"*".repeat(a)}
The coin shows {{${coin} in heads|tails}}
${end}
Score: ${+call - a - b}
Grade ${a + b > 7 ? "A" : "B"}
Again? <<n>>`;
const TEXTS = {
  a: round("Tom", "7", 3, 4, "heads", "You Win!"),
  b: round("Mary", "5", 6, 5, "tails", "Too low"),
  c: round("Tom", "12", 1, 1, "tails", "Too high"),
  d: round("Ann", "3", 2, 6, "heads", "Too low"),
  e: round("Ann", "9", 2, 2, "heads", '{{not "You Win!"}}'),
};

export type Edit = (text: string) => string;

export function duel(edit: Edit): Game {
  return async (dialogue, chance) => {
    const say = (text: string) =>
      edit(text) !== "∅" && dialogue.say(edit(text));
    const read = (prompt: string) =>
      dialogue.read({ prompt: edit(prompt), parse: String });
    say("Dice duel");
    say(RULE);
    const call = +await read(
      `Hello ${await read("Your name: ")}, call it [1-12]: `,
    );
    chance.draw(1, 6); // Wasted, so that the dice have to be found.
    const [b, a] = [chance.draw(1, 6), chance.draw(1, 6)];
    say(`Die 1: ${a}`);
    say(`Die 2: ${b}`);
    say(`${a} + ${b} = ${a + b}`);
    say(`Size: ${"*".repeat(a)}`);
    say(`The coin shows ${["tails", "heads"][chance.draw(0, 1)]}`);
    say(call === a + b ? "You Win!" : call < a + b ? "Too low" : "Too high");
    say(`Score: ${call - a - b}`);
    say(`Grade ${a + b > 7 ? "A" : "B"}`);
    await read("Again? ");
  };
}

export const saying = (text: string): Game => (dialogue) =>
  Promise.resolve(dialogue.say(text));

export const replying =
  (reply: (typed: number) => string): Game => async (dialogue) =>
    dialogue.say(reply(+await dialogue.read({ prompt: "N: ", parse: String })));

export const swap = (from: string | RegExp, to: string): Edit => (text) =>
  text.replace(from, to);
export const both = (...edits: Edit[]): Edit => (text) =>
  edits.reduce((text, edit) => edit(text), text);

export async function marksFor(
  game: Game,
  texts: Record<string, string> = TEXTS,
  overrides: Overrides = {},
) {
  const chosen = Object.keys(texts).filter((name) => name !== "suite.json");
  const suite = readSuite({ root: "", texts, chosen }, overrides);
  const judged = await judgeTests(suite, suite.tests, gameProgram(game));
  const outcomes = suite.tests.map((test) => ({
    ...judged.find((each) => each.test === test)!.judgement,
    seconds: 0,
  }));
  return marksOf(suite, outcomes);
}

/** Gives the marks again, with one price for every fault. */
export function repriced({ scheme, results }: Marks, price: Price) {
  return marksOf(scheme, results, () => price);
}

export function kindsOf({ charges }: Marks) {
  return charges.map(({ fault }) => fault.kind);
}
