/**
 * Makes a beginner's mistake in a copy of some code, to see what the harness says.
 *
 * @module
 */

import { cpSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type Failure,
  formatFailure,
} from "../../lib/judge/compare/failure.ts";
import { replay } from "../../lib/dice/games.ts";
import { UserError } from "../../lib/user_error.ts";
import { gameOf, read, ROOT, transcriptNamed } from "./project.ts";

/** Gives a transcript's failure, up to the first difference, without a fix to a file. */
export async function messageFor(
  file: string,
  diff: string,
  name: string,
): Promise<string> {
  const broken = unfixed(file, diff);
  const copy = Deno.makeTempDirSync();
  try {
    const failureOf = file.endsWith(".java") ? inJava : inGames;
    const failure = await failureOf(copy, file, broken, name);
    if (!failure) throw new UserError(`${name} does not catch this mistake.`);
    return folded(formatFailure({ ...failure, rest: [], errors: [] }));
  } finally {
    Deno.removeSync(copy, { recursive: true });
  }
}

async function inGames(
  copy: string,
  file: string,
  broken: string,
  name: string,
): Promise<Failure | undefined> {
  const transcript = transcriptNamed(name);
  for (const folder of ["games", "lib"]) {
    cpSync(join(ROOT, folder), join(copy, folder), { recursive: true });
  }
  Deno.writeTextFileSync(join(copy, file), broken);
  const { GAMES } = await import(
    `${pathToFileURL(copy)}/games/extras/games.ts`
  );
  return await replay(gameOf(transcript, GAMES), transcript);
}

/** Runs `check` in a copy of the file's folder, as its student would. */
async function inJava(
  copy: string,
  file: string,
  broken: string,
  name: string,
): Promise<Failure | undefined> {
  cpSync(join(ROOT, dirname(file)), copy, { recursive: true });
  Deno.writeTextFileSync(join(copy, basename(file)), broken);
  const { code, stderr } = await new Deno.Command(Deno.execPath(), {
    args: [
      ...["run", "-q", "-A", join(ROOT, "main.ts"), "check", name],
      ...["--program", ".", "--json", "report.json"],
    ],
    cwd: copy,
    env: { NO_COLOR: "1", INIT_CWD: copy },
  }).output();
  if (code > 1) throw new UserError(new TextDecoder().decode(stderr));
  const report = Deno.readTextFileSync(join(copy, "report.json"));
  const [{ failure }] = JSON.parse(report).tests;
  if (failure?.kind !== "compile-error") return failure;
  throw new UserError(`This mistake does not compile: ${failure.cause}`);
}

/** Folds long sentences, as a terminal would. Rows and code keep their columns. */
function folded(text: string): string {
  return text.replace(
    /^(?! |expected \|).{81,}/gm,
    (line) => line.replace(/(.{1,80})(?: |$)/g, "$1\n").trimEnd(),
  );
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
