/**
 * Five dice and number games, and a checker that replays a sample run against
 * any game that is given a dialogue and a source of chance.
 *
 * ```ts
 * const callIt: Game = async (dialogue, chance) => {
 *   const guess = await ask(dialogue, {
 *     prompt: "Your guess? ",
 *     parse: (answer) => wholeNumber(answer, 1, 6) ?? new Refusal("1 to 6!"),
 *   });
 *   const face = chance.draw(1, 6);
 *   dialogue.say(`It is a ${face}. You ${face === guess ? "win" : "lose"}.`);
 * };
 *
 * await assertTranscript(callIt, "Your guess? <<4>>\nIt is a {{4}}. You win.");
 * ```
 *
 * @module
 */

// The dialogue and the source of chance, and what a game builds on them.
export {
  ask,
  type Dialogue,
  EndOfInput,
  type Question,
  Refusal,
  wholeNumber,
} from "./lib/core/dialogue.ts";
export type { CardRow, Position, View } from "./lib/core/views.ts";
export type { Chance, Game } from "./lib/core/chance.ts";
export { ScriptedChance } from "./lib/core/scripted_chance.ts";
export { SeededChance } from "./lib/core/seeded_chance.ts";
export { Die } from "./games/die.ts";
export type { Faces } from "./games/faces.ts";
export { type CardRules, type Entry, ScoreCard } from "./games/score_card.ts";

// The games.
export { GamesDriver } from "./games/extras/menu/game.ts";
export { drawStartingValue } from "./games/elimination.ts";
export { playElimination } from "./games/extras/elimination/game.ts";
export { playCalculator21 } from "./games/extras/calculator21/game.ts";
export { CRAG } from "./games/crag.ts";
export { CragGame } from "./games/extras/crag/game.ts";
export { YACHT } from "./games/yacht.ts";
export { YachtGame } from "./games/extras/yacht/game.ts";
export { playHorses } from "./games/extras/horses/game.ts";
export { HorsesPlayer, type Score } from "./games/horses/horses_player.ts";
export { IntegerPair } from "./games/horses/integer_pair.ts";
export { SelectableDice } from "./games/horses/selectable_dice.ts";
export { type GameName, GAMES } from "./games/extras/games.ts";

// The checker.
export { assertTranscript, replay } from "./lib/dice/games.ts";
export type { ReplayOptions } from "./lib/judge/compare/replay.ts";
export { parseTranscript } from "./lib/transcript/parse.ts";
export {
  type Line,
  type Mark,
  type Stretch,
  type Transcript,
  TranscriptError,
} from "./lib/transcript/transcript.ts";
export {
  type Clue,
  type DiffRow,
  type Failure,
  type FailureKind,
  formatFailure,
  type LikelyCause,
  type Origin,
  type Spot,
} from "./lib/judge/compare/failure.ts";
export type { Tolerance } from "./lib/transcript/tolerances.ts";
export { Recorder } from "./lib/transcript/recorder.ts";
