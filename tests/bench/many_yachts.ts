// Replays a whole game of Yacht 1,000 times, for its peak memory.

import { assertTranscript, GAMES } from "../../mod.ts";
import text from "../../transcripts/reference/yacht/5-whole-game.transcript" with {
  type: "text",
};

for (let n = 0; n < 1000; n++) await assertTranscript(GAMES.yacht, text);
