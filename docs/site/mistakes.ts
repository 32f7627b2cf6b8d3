/**
 * Makes a beginner's mistake in a copy of the games, to see what the harness says.
 *
 * @module
 */

import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { formatFailure } from "../../lib/harness/failure.ts";
import { replay } from "../../lib/lineup/games.ts";
import { UserError } from "../../lib/user_error.ts";
import { gameOf, read, ROOT, transcriptNamed } from "./project.ts";

/** Gives a transcript's failure, up to the first difference, without a fix to a file. */
export async function messageFor(
  file: string,
  diff: string,
  name: string,
): Promise<string> {
  const transcript = transcriptNamed(name);
  const copy = Deno.makeTempDirSync();
  try {
    for (const folder of ["games", "lib"]) {
      cpSync(join(ROOT, folder), join(copy, folder), { recursive: true });
    }
    Deno.writeTextFileSync(join(copy, file), unfixed(file, diff));
    const { GAMES } = await import(
      `${pathToFileURL(copy)}/games/extras/games.ts`
    );
    const failure = await replay(gameOf(transcript, GAMES), transcript);
    if (!failure) throw new UserError(`${name} does not catch this mistake.`);
    return formatFailure({ ...failure, rest: [], errors: [] });
  } finally {
    Deno.removeSync(copy, { recursive: true });
  }
}

/** Undoes a fix, whatever its indentation. */
function unfixed(file: string, diff: string): string {
  const side = (signs: RegExp): string =>
    diff.split("\n").filter((line) => signs.test(line))
      .map((line) => line.slice(1).trim()).join("\n");
  const parts = read(file).replace(/^ +/gm, "").split(side(/^[+ ]/));
  if (parts.length !== 2) {
    throw new UserError(`The diff must fit just one place in ${file}.`);
  }
  return parts.join(side(/^[- ]/));
}
