/**
 * The project's files, by their paths from its root.
 *
 * @module
 */

import { globSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type GameName, GAMES } from "../../games/extras/games.ts";
import type { Game } from "../../lib/core/chance.ts";
import { parseTranscript } from "../../lib/transcript/parse.ts";
import type { Transcript } from "../../lib/transcript/transcript.ts";
import { fileError, UserError } from "../../lib/user_error.ts";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

export function read(path: string): string {
  try {
    return Deno.readTextFileSync(join(ROOT, path)).replaceAll("\r\n", "\n");
  } catch (error) {
    throw fileError("read", path, error);
  }
}

/** Lists the Markdown files: the README, the manual and the course. */
export function documents(): string[] {
  const patterns = ["README.md", "docs/*.md", "docs/course/*.md"];
  return globSync(patterns, { cwd: ROOT }).sort();
}

/** Reads a bundled transcript, such as `samples/crag`. */
export function transcriptNamed(name: string): Transcript {
  const file = `${name}.transcript`;
  return parseTranscript(read(`transcripts/${file}`), file);
}

/** Finds a transcript's game. */
export function gameOf({ game }: Transcript, games = GAMES): Game {
  return games[game!.name as GameName];
}

/** Runs Deno in the project's root, and gives what it printed. */
export async function deno(...args: string[]): Promise<string> {
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args,
    cwd: ROOT,
    env: { NO_COLOR: "1" },
  }).output();
  const text = new TextDecoder().decode(success ? stdout : stderr);
  if (success) return text;
  throw new UserError(`deno ${args.join(" ")} failed:\n${text}`);
}

/** Runs a task's main work. A fault in a document gets no stack trace. */
export async function runTask(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(error.message);
    Deno.exit(2);
  }
}
