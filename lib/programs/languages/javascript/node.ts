/**
 * Starts a program on Node. Most have many runs in one process, each in a realm of
 * its own. Any that might notice the difference gets a new process for each run.
 *
 * @module
 */

import { dirname, extname, join } from "node:path";
import { fileAround, writeTree } from "../../files.ts";
import type { BuildPlace, Launch } from "../../language.ts";
import { askTool, filesOfTool, findTool } from "../../tools.ts";
import { inspectorFlags } from "./inspector.ts";

/** An older one can run neither the shim nor what students write today. */
const OLDEST_NODE = 18;

/** The oldest Node must be able to answer this. */
const ABOUT_NODE = `[
  process.versions.node,
  process.execPath,
  Boolean(Object(require("vm").constants).DONT_CONTEXTIFY),
  Boolean(process.features.require_module),
].join("\\n")`;

/** Those that server.cjs puts back after a run, and those that have stand-ins. */
const PLAIN_MODULE =
  /^((node:)?(assert|events|fs|os|path|process|readline|url|util|(fs|readline|timers)\/promises)|(prompt|readline)-sync|\.\.?\/(?!.*node_modules).*)$/;

const NAMED = /(?:\brequire\s*\(|\bfrom|^\s*import)\s*["']([^"'\n]*)["']/gm;

const TYPE = /"type"\s*:\s*"(module|commonjs)"/;

/** What reaches past a realm, or needs the process to be its own. */
const UNUSUAL =
  /crypto|structuredClone|[dD]eep\w*Equal|uncaughtException|unhandledRejection|beforeExit|\bfetch\b|\bimport\s*\(|\brequire\b(?!\s*\(\s*["'][^"'\n]*["']\s*\)|\.main\b)|\bmodule\.(?!exports)|\bprocess\.(?!std(in|out|err)|argv|exit|env|cwd|platform|on\b|nextTick|hrtime)|\bwatch|\bwith\s*\{|["']node:timers["']/;

interface NodeInstallation {
  readonly version: number;
  /** Its real path. */
  readonly path: string;
  readonly hasRealms: boolean;
  /** Set if it runs a `.js` file that has imports as a module. */
  readonly detectsModules: boolean;
}

/** Finds the Node on the PATH, unless it is too old. */
export async function recentNode(): Promise<NodeInstallation | undefined> {
  const tool = findTool("node", "A JavaScript program needs Node.js");
  const said = await askTool(tool, "-p", ABOUT_NODE);
  const [version, [, path, ...can]] = [parseInt(said), said.split("\n")];
  const [hasRealms, detectsModules] = can.map((word) => word === "true");
  return version >= OLDEST_NODE
    ? { version, path, hasRealms, detectsModules }
    : undefined;
}

/** `heap` is V8's flag for the memory limit, and `preloads` are files of the `shim`. */
export function onNode(
  node: NodeInstallation,
  place: BuildPlace,
  shim: string,
  heap: string,
  preloads: readonly string[],
): Launch {
  // `import` looks in each folder above the program's, and this is one.
  for (const name of ["prompt-sync", "readline-sync"]) {
    const standIn = JSON.stringify(join(shim, `${name}.cjs`));
    writeTree(join(dirname(place.build), "node_modules", name), {
      "index.js": `module.exports = require(${standIn});`,
      "package.json": '{ "main": "index.js" }',
    });
  }
  const realm = realmFor(place, node);
  return {
    command: [
      ...[node.path, heap, ...place.debugging ? inspectorFlags("brk") : []],
      ...realm === "module" ? ["--experimental-vm-modules"] : [],
      ...(realm ? ["server.cjs"] : preloads)
        .flatMap((name) => ["--require", join(shim, name)]),
      `./${place.submission.entry.path}`,
    ],
    tools: filesOfTool(node.path),
    reusable: Boolean(realm),
    // A newer one claims more than the usual limit as it starts, though it uses little.
    limitsOwnMemory: node.version > 20,
  };
}

/** Says how a realm is to load the program, unless it must have a process of its own. */
function realmFor(
  { submission: { sources, entry }, work, debugging }: BuildPlace,
  { hasRealms, detectsModules }: NodeInstallation,
): "module" | "script" | undefined {
  const code = sources.map(({ text }) => text.replace(/^\s*(\/\/|\*).*/gm, ""))
    .join("\n");
  const names = [...code.matchAll(NAMED)].map(([, name]) => name);
  const isPlain = hasRealms && !debugging && !UNUSUAL.test(code) &&
    names.every((name) => PLAIN_MODULE.test(name)) &&
    sources.every(({ path }) => extname(path) === extname(entry.path));
  if (!isPlain) return undefined;

  const manifest = fileAround(work, entry.path, "package.json");
  const declared =
    { ".mjs": "module", ".cjs": "commonjs" }[extname(entry.path)] ??
      (manifest && Deno.readTextFileSync(manifest).match(TYPE)?.[1]);
  if (/^\s*(import|export)\b/m.test(code)) {
    const isModule = declared ? declared === "module" : detectsModules;
    return isModule && !/\b(require|exports)\b/.test(code)
      ? "module"
      : undefined;
  }
  const isScript = declared !== "module" && !/^(\S.*)?\bawait\b/m.test(code);
  return isScript ? "script" : undefined;
}
