/**
 * `deno task install`. The launcher that `deno install` writes points at its
 * source, so the source is first bundled into one file beside the launcher,
 * where it outlives the clone.
 *
 * @module
 */

import { join, resolve } from "node:path";
import { parseArgs } from "node:util";

function deno(...args: string[]): void {
  const { success } = new Deno.Command(Deno.execPath(), {
    args,
    stdout: "inherit",
    stderr: "inherit",
  }).outputSync();
  if (!success) throw new Error(`deno ${args[0]} failed.`);
}

try {
  const { values } = parseArgs({
    args: Deno.args,
    options: { root: { type: "string" } },
  });
  const home = Deno.env.get("HOME") ?? Deno.env.get("USERPROFILE") ?? ".";
  const root = resolve(
    Deno.env.get("INIT_CWD") ?? ".",
    values.root ?? Deno.env.get("DENO_INSTALL_ROOT") ?? join(home, ".deno"),
  );
  const bundle = join(root, "lib", "loaded-dice.js");
  deno("bundle", "--quiet", "--output", bundle, "main.ts");
  const flags = ["--global", "--force", "--no-config", "--allow-all"];
  deno("install", ...flags, "--root", root, "--name", "loaded-dice", bundle);
} catch (error) {
  console.error(`Cannot install. ${(error as Error).message}`);
  Deno.exit(2);
}
