/**
 * Leaves the words of each refusal to the student, as no handout gives them.
 *
 * @module
 */

import type { Game } from "../core/chance.ts";
import { gameProgram } from "../transcript/game_program.ts";
import { parseTranscript } from "../transcript/parse.ts";
import { queueScript } from "../transcript/queue.ts";
import type { Starter } from "./starter.ts";

/** Puts `[..]` for each line of a starter's transcripts in which the reference refuses an answer. */
export async function withAnyRefusals(
  starter: Starter,
  reference: Game,
): Promise<Starter> {
  const transcripts = { ...starter.transcripts };
  for (const [name, text] of Object.entries(transcripts)) {
    transcripts[name] = await opened(reference, text);
  }
  return { ...starter, transcripts };
}

async function opened(
  game: Game,
  text: string,
): Promise<string> {
  const reasons = new Set<string>();
  await gameProgram((dialogue, chance) =>
    game({
      read: (question) => dialogue.read(question),
      say(line, view): void {
        if (view?.kind === "refusal") reasons.add(line);
      },
    }, chance)
  )(queueScript(parseTranscript(text)));
  return text.replace(
    /.+/g,
    (line) =>
      reasons.has(line)
        ? `{{# Refuse it in any words, such as: ${line}}}\n[..]`
        : line,
  );
}
