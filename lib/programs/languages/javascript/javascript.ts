/**
 * JavaScript runs on Node. TypeScript, and JavaScript that uses `Deno`, runs on
 * the Deno that the harness itself is running on, which also stands in for a
 * Node that is too old.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import loopHeads from "../../../judge/compare/loop_heads.ts" with {
  type: "text",
};
import { writeTree } from "../../files.ts";
import { type Language, stemOf, without } from "../../language.ts";
import { askTool, filesOfTool, findTool } from "../../tools.ts";
import { writeDenoConfig } from "./deno_config.ts";
import { crashIn, isSyntaxError, lackIn } from "./errors.ts";
import { howToAttach, INSPECTOR_TALK, inspectorFlags } from "./inspector.ts";
import { MISTAKES } from "./mistakes.ts";
import { realmFlags } from "./realms.ts";
import calls from "./shim/calls.cjs" with { type: "text" };
import chance from "./shim/chance.cjs" with { type: "text" };
import clock from "./shim/clock.cjs" with { type: "text" };
import cryptoShim from "./shim/crypto.cjs" with { type: "text" };
import cryptoModule from "./shim/crypto.mjs" with { type: "text" };
import firstStop from "./shim/first_stop.cjs" with { type: "text" };
import install from "./shim/install.cjs" with { type: "text" };
import instructions from "./shim/instructions.cjs" with { type: "text" };
import keyboard from "./shim/keyboard.cjs" with { type: "text" };
import main from "./shim/main.cjs" with { type: "text" };
import promptSync from "./shim/prompt-sync.cjs" with { type: "text" };
import protocol from "./shim/protocol.cjs" with { type: "text" };
import readlineSync from "./shim/readline-sync.cjs" with { type: "text" };
import realm from "./shim/realm.cjs" with { type: "text" };
import server from "./shim/server.cjs" with { type: "text" };
import spins from "./shim/spins.cjs" with { type: "text" };
import stdin from "./shim/stdin.cjs" with { type: "text" };
import timersPromisesModule from "./shim/timers_promises.mjs" with {
  type: "text",
};
import tracing from "./shim/tracing.cjs" with { type: "text" };

/** An older one can run neither the shim nor what students write today. */
const OLDEST_NODE = 18;

export const JAVASCRIPT: Language = {
  names: ["JavaScript", "TypeScript"],
  shim: {
    "javascript/calls.cjs": calls,
    "javascript/chance.cjs": chance,
    "javascript/clock.cjs": clock,
    "javascript/crypto.cjs": cryptoShim,
    "javascript/crypto.mjs": cryptoModule,
    "javascript/first_stop.cjs": firstStop,
    "javascript/install.cjs": install,
    "javascript/instructions.cjs": instructions,
    "javascript/keyboard.cjs": keyboard,
    "javascript/loop_heads.mts": loopHeads,
    "javascript/main.cjs": main,
    "javascript/prompt-sync.cjs": promptSync,
    "javascript/protocol.cjs": protocol,
    "javascript/readline-sync.cjs": readlineSync,
    "javascript/realm.cjs": realm,
    "javascript/server.cjs": server,
    "javascript/spins.cjs": spins,
    "javascript/stdin.cjs": stdin,
    "javascript/timers_promises.mjs": timersPromisesModule,
    "javascript/tracing.cjs": tracing,
  },
  extension: /\.([cm]?[jt]s|JS)$/,

  startsIn(source, all) {
    const name = RegExp.escape(stemOf(source.path));
    const imported = new RegExp(`/${name}(\\.[cm]?[jt]s)?["']`);
    return !source.path.endsWith(".d.ts") &&
      !all.some(({ path, text }) =>
        path !== source.path && !/[._]test\./.test(path) && imported.test(text)
      );
  },

  crashIn,
  lackIn,
  isSyntaxError,
  mistakes: MISTAKES,
  driving: {
    ownMain: "statements",
    missing:
      /(\w+)(?:\(\.\.\.\))? is not a (?:function|constructor)|(?:Cannot find module|Module not found) ['"][^'"]*?([^'"/]+)['"]/,
    misdeclared: /is not a (function|constructor)/,
    // One name that cannot be imported must not keep the others from being called.
    fitted: (driver) =>
      driver.replace(
        /^import\s*(\{[\w\s,]*\})\s*from\s*(["']\.[^"']*["'])/gm,
        (all, names, file, at) =>
          /\b(as|type)\b/.test(names)
            ? all
            : `import * as $${at} from ${file}; const ${names} = $${at}`,
      ),
  },
  grammar: () => import("./grammar.ts" as string),

  async build(place) {
    const { scratch, submission, limits, debugging } = place;
    const shim = join(scratch.shims, "javascript");
    const has = (pattern: RegExp): boolean =>
      submission.sources.some(({ text }) => pattern.test(text));
    const preloads = ["main.cjs", ...has(/crypto/) ? ["crypto.cjs"] : []]
      .map((name) => join(shim, name));
    const entry = `./${submission.entry.path}`;
    const heap = `--max-old-space-size=${Math.round(limits.memoryMB / 2)}`;
    const tidyErrors = (errors: string): string =>
      without(
        /^\s+at .*(node:|ext:|loaded-dice:)/,
        without(INSPECTOR_TALK, errors.replaceAll(`${shim}/`, "loaded-dice:")),
      );

    const isForDeno = entry.endsWith("ts") || has(/\bDeno\.\w|["'](npm|jsr):/);
    const node = isForDeno ? undefined : await scratch.once("node", recentNode);
    if (!node) {
      // Deno would take a file with only a `for await` for CommonJS too.
      const mayBeCommonJs = has(/\brequire\b|\bexports\b/) ||
        !isForDeno && !has(/\bfor\s+await\b/);
      const deno = Deno.execPath();
      return {
        command: [
          ...[deno, "run", "-A", "--cached-only", "--no-lock"],
          // A quiet Deno does not say where its inspector is.
          ...debugging ? inspectorFlags("wait") : ["-q"],
          "--unstable-sloppy-imports",
          ...mayBeCommonJs ? ["--unstable-detect-cjs"] : [],
          ...existsSync(join(place.work, "node_modules"))
            ? ["--node-modules-dir=manual"]
            : [],
          ...[`--v8-flags=${heap}`, "--config", writeDenoConfig(place, shim)],
          ...preloads.flatMap((path) => ["--preload", path]),
          ...debugging ? ["--preload", join(shim, "first_stop.cjs")] : [],
          entry,
        ],
        tools: [deno],
        limitsOwnMemory: true,
        howToAttach: (said) => howToAttach(said, submission.entry.path),
        tidyErrors,
      };
    }

    // `import` looks in each folder above the program's, and this is one.
    for (const name of ["prompt-sync", "readline-sync"]) {
      const standIn = JSON.stringify(join(shim, `${name}.cjs`));
      writeTree(join(dirname(place.build), "node_modules", name), {
        "index.js": `module.exports = require(${standIn});`,
        "package.json": '{ "main": "index.js" }',
      });
    }
    const flags = node.hasRealms
      ? realmFlags(place, node.detectsModules)
      : undefined;
    return {
      command: [
        ...[
          node.path,
          heap,
          ...debugging ? inspectorFlags("brk") : [],
          ...flags ?? [],
        ],
        ...(flags ? [join(shim, "server.cjs")] : preloads).flatMap((
          path,
        ) => ["--require", path]),
        entry,
      ],
      tools: filesOfTool(node.path),
      reusable: Boolean(flags),
      // A newer one claims more than the usual limit as it starts, though it uses little.
      limitsOwnMemory: parseInt(node.version) > 20,
      howToAttach: (said) =>
        howToAttach(said, submission.entry.path, node.path),
      tidyErrors,
    };
  },
};

interface Node {
  readonly version: string;
  /** Its real path. */
  readonly path: string;
  readonly hasRealms: boolean;
  /** Set if it runs a `.js` file that has imports as a module. */
  readonly detectsModules: boolean;
}

/** The oldest Node must be able to answer this. */
const ABOUT_NODE = `[
  process.versions.node,
  process.execPath,
  Boolean(Object(require("vm").constants).DONT_CONTEXTIFY),
  Boolean(process.features.require_module),
].join("\\n")`;

/** Finds the Node on the PATH, unless it is too old. */
async function recentNode(): Promise<Node | undefined> {
  const tool = findTool("node", "A JavaScript program needs Node.js");
  const [version, path, ...can] = (await askTool(tool, "-p", ABOUT_NODE)).split(
    "\n",
  );
  const [hasRealms, detectsModules] = can.map((word) => word === "true");
  return parseInt(version) >= OLDEST_NODE
    ? { version, path, hasRealms, detectsModules }
    : undefined;
}
