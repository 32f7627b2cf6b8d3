/**
 * Bundles the site's scripts. Browsers refuse to load a module or a worker from a
 * file, so these are plain scripts, and one of them holds its workers as text.
 *
 * @module
 */

import { globSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { TextFiles } from "../../lib/starter/starter.ts";
import { deno } from "./project.ts";

/** Gives each script, by its name in the site. */
export async function scripts(): Promise<TextFiles> {
  const [book, search, exercises, compile, run] = await Promise.all([
    "main",
    "search",
    "exercises/main",
    "exercises/compile_worker",
    "exercises/run_worker",
  ].map(bundled));
  const workers = {
    compile: given("DECLARATIONS", declarations(), compile),
    run,
  };
  return {
    "book.js": book,
    "search.js": search,
    "exercises.js": given("WORKERS", workers, exercises),
  };
}

function bundled(module: string): Promise<string> {
  return deno(
    ...["bundle", "--platform=browser", "--format=iife", "--minify"],
    "--config=docs/site/deno.json",
    `docs/site/browser/${module}.ts`,
  );
}

/** Puts a constant in front of a script. */
function given(name: string, value: unknown, script: string): string {
  return `{const ${name}=${JSON.stringify(value)};\n${script}}`;
}

/** Gives TypeScript's declarations of the language, less their comments. */
function declarations(): TextFiles {
  const cwd = dirname(createRequire(import.meta.url).resolve("typescript"));
  return Object.fromEntries(
    globSync("lib.{es,decorators}*.d.ts", { cwd }).map((name) => [
      name,
      Deno.readTextFileSync(join(cwd, name)).replace(/\/\*\*[^]*?\*\//g, ""),
    ]),
  );
}
