/**
 * The `loaded-dice` command: picks the verb, and turns errors into a status.
 *
 * @module
 */

import { TranscriptError } from "../transcript/transcript.ts";
import { visible } from "../transcript/visible.ts";
import { OutputClosed, print, warn } from "../terminal/stdio.ts";
import { UserError } from "../user_error.ts";
import type { Catalog } from "./catalog.ts";
import { columns, type Command, runCommand } from "./command.ts";
import { allowSuspending } from "./signals.ts";
import { oneOf } from "./suggest.ts";
import { userFolder } from "./user_folder.ts";

/** Loads a command, or a function that makes one to suit the games. */
type Loader = () => Promise<
  { default: Command | ((catalog: Catalog) => Promise<Command>) }
>;

// Before it starts, Deno reads every module whose name it can see. `as string`
// hides one from it, though not from the bundler, at the cost of `--allow-read`.
const VERBS: Record<string, [string, Loader]> = {
  play: ["Play a game", () => import("./play.ts")],
  hint: ["Give the best play for real dice", () => import("./hint.ts")],
  start: [
    "Write the outline of a program, for you to fill in",
    () => import("./start.ts" as string),
  ],
  learn: [
    "Fill in that outline, a step at a time",
    () => import("./learn.ts" as string),
  ],
  check: [
    "Test a program, and say what is wrong",
    () => import("./check.ts" as string),
  ],
  replay: [
    "Show one whole run, or debug it",
    () => import("./replay.ts" as string),
  ],
  record: [
    "Save a program's run as a test (a transcript)",
    () => import("./record.ts" as string),
  ],
  export: [
    "Copy a suite of tests for students, without the hidden ones",
    () => import("./export.ts" as string),
  ],
  strengthen: [
    "Add transcripts that catch small bugs",
    () => import("./strengthen.ts" as string),
  ],
  grade: ["Mark a class", () => import("./grade.ts" as string)],
  review: [
    "Decide what grade could not, and change prices",
    () => import("./review.ts" as string),
  ],
  autograder: [
    "Build a zip for Gradescope",
    () => import("./autograder.ts" as string),
  ],
};

/** Only `deno task install` uses this, so it is not listed. */
const INSTALL: Loader = () => import("./install.ts" as string);

/** Runs a command line and gives its exit status. */
export async function main(args: string[], catalog: Catalog): Promise<number> {
  try {
    return await dispatch(args, catalog);
  } catch (error) {
    if (error instanceof OutputClosed) return args[0] === "play" ? 0 : 2;
    const expected = error instanceof UserError ||
      error instanceof TranscriptError;
    const message = expected ? error.message : `Loaded Dice failed: ${error}`;
    warn(message.split("\n").map(visible).join("\n"));
    return 2;
  }
}

async function dispatch(args: string[], catalog: Catalog): Promise<number> {
  const [word, ...words] = args;
  if (word === undefined) {
    Deno.chdir(userFolder());
    const { starterHere } = await import("./starter_folder.ts" as string);
    if (starterHere()) return dispatch(["learn"], catalog);
  }
  if (word === "help" && words.length > 0) {
    return dispatch([words[0], "--help"], catalog);
  }
  if (word === undefined || ["help", "--help", "-h"].includes(word)) {
    const rows = Object.entries(VERBS).map(([verb, [summary]]) =>
      [verb, summary] as const
    );
    print(`Usage: loaded-dice COMMAND [--help]\n\n${columns(rows)}`);
    return word === undefined ? 2 : 0;
  }

  const verb = word === "install"
    ? word
    : await oneOf("command", word, Object.keys(VERBS));
  // It may not read files, which changing folder counts as.
  if (verb !== "hint") Deno.chdir(userFolder());
  allowSuspending();
  const { default: loaded } = await (VERBS[verb]?.[1] ?? INSTALL)();
  const command = typeof loaded === "function" ? await loaded(catalog) : loaded;
  return await runCommand(verb, command, words, catalog);
}
