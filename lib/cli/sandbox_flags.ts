/**
 * Whether a command's programs must run in the sandbox.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { UserError } from "../user_error.ts";
import type { Given } from "./command.ts";

export const SANDBOX_FLAGS = {
  "sandbox": { help: "Refuse to run without a sandbox" },
  "no-sandbox": { help: "Let programs reach your files and the network" },
};

type SandboxFlags = Given<typeof SANDBOX_FLAGS>;

/** For the user's own program. With neither flag, it is confined where it can be. */
export function sandboxFrom(flags: SandboxFlags): boolean | undefined {
  if (flags.sandbox && flags["no-sandbox"]) {
    throw new UserError("Choose --sandbox or --no-sandbox, and not both.");
  }
  return flags["no-sandbox"] ? false : flags.sandbox;
}

/** For programs that the user did not write. Only our test fixtures are trusted. */
export function sandboxForOthers(
  flags: SandboxFlags,
  path: string,
): boolean | undefined {
  const ours = fileURLToPath(import.meta.resolve("../../tests/fixtures/"));
  const isOurs = existsSync(path) && Deno.realPathSync(path).startsWith(ours);
  return sandboxFrom(flags) ?? (isOurs ? undefined : true);
}
