/**
 * `deno task install`. The launcher that `deno install` writes points at its
 * source, so the source is first bundled beside the launcher, where it outlives
 * the clone. It is bundled in pieces, so that a verb loads only what it needs.
 *
 * @module
 */

import "./old_deno.ts";
import { rmSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { bundleOf, WHOLE } from "./bundle.ts";
import { save } from "../save.ts";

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
  const main = import.meta.resolve("../../main.ts");
  const whole = bundleOf(main);
  const folder = join(root, "lib", "loaded-dice-bundle");
  rmSync(folder, { recursive: true, force: true });
  save(join(folder, WHOLE), whole);
  bundleOf(main, "--code-splitting", `--outdir=${folder}`);
  // An old Deno could not even parse the bundle, so it is asked its age first.
  const start = join(folder, "start.js");
  const guard = bundleOf(import.meta.resolve("./old_deno.ts"));
  save(
    start,
    `${new TextDecoder().decode(guard)}await import("./main.js");\n`,
  );
  const flags = ["--global", "--force", "--no-config", "--allow-all"];
  const { code } = new Deno.Command(Deno.execPath(), {
    args: [
      "install",
      ...flags,
      "--root",
      root,
      "--name",
      "loaded-dice",
      start,
    ],
    stdout: "inherit",
    stderr: "inherit",
  }).outputSync();
  // Deno's own names its folder in UTF-8, which cmd misreads for a user called Zoë.
  if (code === 0 && Deno.build.os === "windows") {
    const script = `%~dp0${relative(join(root, "bin"), start)}`;
    save(
      join(root, "bin", "loaded-dice.cmd"),
      `@deno run --no-config --allow-all "${script}" %*\r\n`,
    );
  }
  Deno.exit(code);
} catch (error) {
  console.error(`Cannot install. ${(error as Error).message}`);
  Deno.exit(2);
}
