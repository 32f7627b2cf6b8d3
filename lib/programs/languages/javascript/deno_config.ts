/**
 * Settings for Deno: the program's own, with the shim's modules mapped in.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { BuildPlace } from "../../language.ts";

/** A name for a package that has a stand-in, such as `npm:prompt-sync@4`. */
const STAND_IN = /(?<=["'])(?:npm:)?((?:prompt|readline)-sync)(?:@[^"']*)?/g;

/** Writes the settings, and gives their path. */
export function writeDenoConfig(place: BuildPlace, shim: string): string {
  const { work, build, submission } = place;
  const own = ownConfig(dirname(join(work, submission.entry.path)), work);
  const url = (name: string): string => pathToFileURL(join(shim, name)).href;

  const imports = { ...own.imports };
  for (const [name, target] of Object.entries(imports)) {
    const [found] = `"${target}"`.matchAll(STAND_IN);
    if (found) imports[name] = url(`${found[1]}.cjs`);
  }
  for (const { text } of submission.sources) {
    for (const [name, bare] of text.matchAll(STAND_IN)) {
      imports[name] = url(`${bare}.cjs`);
    }
  }
  const scopes: Record<string, Record<string, string>> = {};
  for (const name of ["crypto", "timers/promises"]) {
    const wrapper = url(`${name.replace("/", "_")}.mjs`);
    imports[name] = imports[`node:${name}`] = wrapper;
    scopes[wrapper] = { [`node:${name}`]: `node:${name}` };
  }
  const path = join(dirname(build), "deno.json");
  Deno.writeTextFileSync(path, JSON.stringify({ ...own, imports, scopes }));
  return path;
}

interface Config {
  readonly imports?: Record<string, string>;
  readonly compilerOptions?: unknown;
  readonly unstable?: unknown;
}

/** Reads the nearest `deno.json`, with its paths made absolute. */
function ownConfig(folder: string, work: string): Config {
  const path = ["deno.json", "deno.jsonc"].map((name) => join(folder, name))
    .find(existsSync);
  if (!path) return folder === work ? {} : ownConfig(dirname(folder), work);
  try {
    const { imports, importMap, compilerOptions, unstable } = readJsonc(path);
    const base = importMap ? join(folder, importMap) : path;
    const entries = Object.entries<string>(
      imports ?? readJsonc(base).imports ?? {},
    )
      .map((
        [name, target],
      ) => [name, new URL(target, pathToFileURL(base)).href]);
    return { imports: Object.fromEntries(entries), compilerOptions, unstable };
  } catch {
    return {}; // The program may well run without it.
  }
}

function readJsonc(path: string) {
  const json = Deno.readTextFileSync(path).replace(/^\uFEFF/, "")
    .replace(/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g, "$1")
    .replace(/("(?:\\.|[^"\\])*")|,(?=\s*[\]}])/g, "$1");
  return JSON.parse(json);
}
