// Solves one game from cold, and prints how long that and a later hint took.

import { loadCoaches } from "../../games/extras/games.ts";

const [game, dice] = Deno.args.slice(-2);
const { choices, hint } = (await loadCoaches())[game];
const position = hint.position({ dice });
const times = Array.from({ length: 22 }, () => {
  const start = performance.now();
  choices(position);
  return performance.now() - start;
});
console.log(JSON.stringify([times.shift(), times.sort((a, b) => a - b)[10]]));
