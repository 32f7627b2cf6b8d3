/**
 * Starts a program on Deno, with its own settings and the shim's modules mapped in.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "jsonc-parser";
import { fileAround } from "../../files.ts";
import type { BuildPlace, Launch } from "../../language.ts";
import { inspectorFlags } from "./inspector.ts";

/** A name for a package that has a stand-in, such as `npm:prompt-sync@4`. */
const STAND_IN = /(?<=["'])(?:npm:)?((?:prompt|readline)-sync)(?:@[^"']*)?/g;

/** Says whether a program is TypeScript, or uses what only Deno has. */
export function isForDeno({ submission }: BuildPlace): boolean {
  return submission.entry.path.endsWith("ts") ||
    submission.sources.some(({ text }) =>
      /\bDeno\.\w|["'](npm|jsr):/.test(text)
    );
}

/** `heap` is V8's flag for the memory limit, and `preloads` are files of the `shim`. */
export function onDeno(
  place: BuildPlace,
  shim: string,
  heap: string,
  preloads: readonly string[],
): Launch {
  const { submission: { entry, sources }, work, debugging } = place;
  const code = sources.map(({ text }) => text).join("\n");
  // Deno would take a file with only a `for await` for CommonJS too.
  const mayBeCommonJs = /\b(require|exports)\b/.test(code) ||
    !isForDeno(place) && !/\bfor\s+await\b/.test(code);
  const hasPackages = existsSync(join(work, "node_modules"));
  return {
    command: [
      ...[Deno.execPath(), "run", "-A", "--cached-only", "--no-lock"],
      // A quiet Deno does not say where its inspector is.
      ...debugging ? inspectorFlags("wait") : ["-q"],
      "--unstable-sloppy-imports",
      ...mayBeCommonJs ? ["--unstable-detect-cjs"] : [],
      ...hasPackages ? ["--node-modules-dir=manual"] : [],
      ...[`--v8-flags=${heap}`, "--config", writeConfig(place, shim, code)],
      ...[...preloads, ...debugging ? ["first_stop.cjs"] : []]
        .flatMap((name) => ["--preload", join(shim, name)]),
      `./${entry.path}`,
    ],
    tools: [Deno.execPath()],
    limitsOwnMemory: true,
  };
}

/** Writes the settings, and gives their path. */
function writeConfig(place: BuildPlace, shim: string, code: string): string {
  const own = ownConfig(place);
  const url = (name: string): string => pathToFileURL(join(shim, name)).href;

  const imports = { ...own.imports };
  for (const [name, target] of Object.entries(imports)) {
    const [found] = `"${target}"`.matchAll(STAND_IN);
    if (found) imports[name] = url(`${found[1]}.cjs`);
  }
  for (const [name, bare] of code.matchAll(STAND_IN)) {
    imports[name] = url(`${bare}.cjs`);
  }
  const scopes: Record<string, Record<string, string>> = {};
  for (const name of ["crypto", "timers/promises"]) {
    const wrapper = url(`${name.replace("/", "_")}.mjs`);
    imports[name] = imports[`node:${name}`] = wrapper;
    scopes[wrapper] = { [`node:${name}`]: `node:${name}` };
  }
  const path = join(dirname(place.build), "deno.json");
  Deno.writeTextFileSync(path, JSON.stringify({ ...own, imports, scopes }));
  return path;
}

/** Reads the nearest `deno.json`, with its paths made absolute. */
function ownConfig(
  { work, submission }: BuildPlace,
): { imports?: Record<string, string>; [setting: string]: unknown } {
  const path = fileAround(
    work,
    submission.entry.path,
    "deno.json",
    "deno.jsonc",
  );
  if (!path) return {};
  try {
    const read = (file: string) => parse(Deno.readTextFileSync(file));
    const { imports: own, importMap, compilerOptions, unstable } = read(path);
    const base = importMap ? join(dirname(path), importMap) : path;
    const imports = own ?? read(base).imports ?? {};
    for (const name of Object.keys(imports)) {
      imports[name] = new URL(imports[name], pathToFileURL(base)).href;
    }
    return { imports, compilerOptions, unstable };
  } catch {
    return {}; // The program may well run without it.
  }
}
