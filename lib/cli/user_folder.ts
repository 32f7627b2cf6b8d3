import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * Gives the folder where the user stands. `deno task` moves to the project's
 * folder and leaves the user's in INIT_CWD. Anywhere else that variable was
 * inherited from some other tool, and means nothing.
 */
export function userFolder(): string {
  return taskFolder() || Deno.cwd();
}

/** Gives the words that the user typed before the verb. */
export function ownCommand(): string[] {
  return taskFolder() ? ["deno", "task"] : ["loaded-dice"];
}

let folder: string | undefined;

/** It is found once, since the command then changes folder. */
function taskFolder(): string {
  return folder ??= fileURLToPath(Deno.mainModule) === resolve("main.ts") &&
      Deno.env.get("INIT_CWD") || "";
}
