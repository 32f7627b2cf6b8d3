/**
 * Replays any transcript against a game in this process. Its draws must be
 * exactly the marked ones, unless the transcript leaves outcomes to be found.
 *
 * @module
 */

import type { Game } from "../core/chance.ts";
import type { Failure } from "../judge/compare/failure.ts";
import { gameProgram } from "../transcript/game_program.ts";
import { parseTranscript } from "../transcript/parse.ts";
import {
  assertPassed,
  replayInOrder,
  type ReplayOptions,
} from "../judge/compare/replay.ts";
import type { Transcript } from "../transcript/transcript.ts";
import { replayerFor } from "./dice_solver.ts";

/** Replays a transcript, and gives the first failure if there is one. */
export function replay(
  game: Game,
  transcript: Transcript,
  options: ReplayOptions = {},
): Promise<Failure | undefined> {
  const { chance, marks } = transcript;
  return chance === "any" || marks.some(({ words }) => words)
    ? replayerFor(gameProgram(game))(transcript, options.tolerate ?? [])
    : replayInOrder(game, transcript, options);
}

/**
 * Replays the text of a transcript, and throws an error that explains the
 * first failure. `file` is the name to call it by.
 *
 * ```ts
 * import type { Game } from "../core/chance.ts";
 *
 * const oneThrow: Game = async (dialogue, chance) => {
 *   await dialogue.read({ prompt: "Ready? ", parse: (answer) => answer });
 *   dialogue.say(`You threw ${chance.draw(1, 6)}`);
 * };
 * await assertTranscript(oneThrow, "Ready? <<yes>>\nYou threw {{4}}");
 * ```
 */
export async function assertTranscript(
  game: Game,
  text: string,
  options: ReplayOptions & { readonly file?: string } = {},
): Promise<void> {
  assertPassed(
    await replay(game, parseTranscript(text, options.file), options),
  );
}
