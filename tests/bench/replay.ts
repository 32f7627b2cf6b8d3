// Start-up of `play`, and how replaying grows with a transcript.

import { type Game, parseTranscript, replay } from "../../mod.ts";
import { MAIN } from "../support.ts";
import {
  medians,
  peakMemory,
  report,
  reportRatio,
  time,
  timeDeno,
  timeEmptyScript,
} from "./measure.ts";

reportRatio(
  "play, to its first prompt and out / empty script",
  await medians(31, () => timeDeno("run", "-A", MAIN, "play"), timeEmptyScript),
  "at most",
  3.5,
);

function replaying(rounds: number, word: string): () => Promise<number> {
  const text = "You threw {{4}}\nAgain? <<y>>\n".repeat(rounds);
  const game: Game = async (dialogue, chance) => {
    for (let round = 0; round < rounds; round++) {
      dialogue.say(`You ${word} ${chance.draw(1, 6)}`);
      const prompt = word === "threw" ? "Again? " : "More? ";
      await dialogue.read({ prompt, parse: String });
    }
  };
  return () => time(() => replay(game, parseTranscript(text)));
}

for (const [name, word] of [["matching", "threw"], ["differing", "rolled"]]) {
  reportRatio(
    `5,000 / 500 ${name} lines`,
    await medians(101, replaying(2500, word), replaying(250, word)),
    "at most",
    12,
  );
}

const megabytes = peakMemory(import.meta.resolve("./many_yachts.ts"));
report("1,000 Yacht replays, MB", megabytes, "at most", 200);
