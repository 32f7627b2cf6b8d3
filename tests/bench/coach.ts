// How soon the coach answers.

import { MAIN } from "../support.ts";
import {
  medians,
  peakMemory,
  report,
  reportRatio,
  timeDeno,
  timeEmptyScript,
} from "./measure.ts";

const DICE = "2 3 4 4 6";

function solve(game: string, dice: string): [number, number] {
  const args = ["run", `${import.meta.dirname}/solve.ts`, game, dice];
  const { stdout } = new Deno.Command(Deno.execPath(), { args }).outputSync();
  return JSON.parse(new TextDecoder().decode(stdout));
}

const [empty, yacht, later, crag, command] = await medians(
  31,
  timeEmptyScript,
  () => Promise.resolve(solve("yacht", DICE)[0]),
  () => Promise.resolve(solve("yacht", DICE)[1]),
  () => Promise.resolve(solve("crag", "2 5 5")[0]),
  () => timeDeno("run", "-A", MAIN, "hint", "yacht", "--dice", DICE),
);
reportRatio("Solving Yacht / empty script", [yacht, empty], "at most", 3);
reportRatio("Solving Crag / empty script", [crag, empty], "at most", 1.5);
reportRatio("hint yacht / empty script", [command, empty], "at most", 7);
reportRatio("A later hint / the first", [later, yacht], "at most", 0.01);
for (const args of [["yacht"], ["horses", "--players", "10"]]) {
  const megabytes = peakMemory(MAIN, "hint", ...args, "--dice", DICE);
  report(`hint ${args.join(" ")}, MB`, megabytes, "at most", 150);
}
