/**
 * `install`. The launcher that `deno install` writes points at its source, so
 * the source is first bundled beside the launcher, where it outlives the clone.
 * It is bundled in pieces, so that a verb loads only what it needs.
 *
 * @module
 */

import { rmSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { save } from "../save.ts";
import { fileError, UserError } from "../user_error.ts";
import { bundleOf, WHOLE } from "./bundle.ts";
import { defineCommand } from "./command.ts";

export default defineCommand({
  arguments: "",
  help: () => "Installs the loaded-dice command from this clone.",
  flags: { root: { value: "FOLDER", help: "Install it here (~/.deno)" } },

  async run(_args, flags): Promise<number> {
    if (!Deno.mainModule.endsWith(".ts")) {
      throw new UserError("In the Loaded Dice folder, run: deno task install");
    }
    const home = Deno.env.get("HOME") ?? Deno.env.get("USERPROFILE") ?? ".";
    const root = resolve(
      flags.root ?? Deno.env.get("DENO_INSTALL_ROOT") ?? join(home, ".deno"),
    );
    const main = bundleInto(join(root, "lib", "loaded-dice-bundle"));
    const { code } = await new Deno.Command(Deno.execPath(), {
      args: [
        ...["install", "--global", "--force", "--no-config", "--allow-all"],
        ...["--root", root, "--name", "loaded-dice", main],
      ],
    }).spawn().status;
    // Deno's own names its folder in UTF-8, which cmd misreads for a user called Zoë.
    if (code === 0 && Deno.build.os === "windows") {
      const script = `%~dp0${relative(join(root, "bin"), main)}`;
      save(
        join(root, "bin", "loaded-dice.cmd"),
        `@deno run --no-config --allow-all "${script}" %*\r\n`,
      );
    }
    return code;
  },
});

/** Replaces all that a folder holds, and gives the piece to run. */
function bundleInto(folder: string): string {
  const whole = bundleOf(Deno.mainModule);
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch (error) {
    throw fileError("write", folder, error);
  }
  save(join(folder, WHOLE), whole);
  bundleOf(Deno.mainModule, "--code-splitting", `--outdir=${folder}`);
  return join(folder, "main.js");
}
